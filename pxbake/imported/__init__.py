"""The user's own art, as sources."""
