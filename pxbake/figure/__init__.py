"""Figures: built once in three dimensions, and drawn in any action, facing, size and gear."""
