"""Image formats: pixels in, bytes out."""
