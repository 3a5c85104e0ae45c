"""A sheet as every exporter sees it: where its cells lie, what is in them, and what collides."""
