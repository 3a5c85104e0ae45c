"""Tile sets: a spec, its lock, and the sheets that they bake into."""
