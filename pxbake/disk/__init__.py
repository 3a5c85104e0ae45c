"""A `Plan` of outputs, and the runner that puts it on disk or checks it."""
