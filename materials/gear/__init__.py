"""The built-in gear."""
