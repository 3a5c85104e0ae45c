"""Assembles a spec's tiles into sheets, and bakes them."""
