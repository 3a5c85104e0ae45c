"""A spec in the preview: its sheets, and its levels, which are painted and walked about."""
