"""Transitions from a top to a base: the ragged one, and those that an edge draws."""
