"""One file a format, and the runner that puts a `Plan` on disk."""
