"""Expressions: parsed, checked, compiled to a flat list of steps, and run."""
