"""The built-in edges."""
