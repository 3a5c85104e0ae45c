"""Levels: parsed from text, autotiled into a `TileMap`, and drawn."""
