"""Materials, and baking them into tiles."""
