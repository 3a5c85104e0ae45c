"""Colours: hex text, OKLab, ramps, and fitting ramps to a palette."""
