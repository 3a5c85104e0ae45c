"""The built-in fonts."""
