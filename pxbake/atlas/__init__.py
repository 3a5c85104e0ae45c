"""Tile sets: a spec, its lock, terrains, and the sheet that they bake into."""
