"""The built-in sprites."""
