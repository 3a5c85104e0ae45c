"""The ramps that recipes share."""
