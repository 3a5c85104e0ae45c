"""The page: plain HTML, CSS and JavaScript."""
