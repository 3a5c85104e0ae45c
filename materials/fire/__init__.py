"""The built-in flame scenes."""
