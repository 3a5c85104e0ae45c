"""Bitmap fonts: their files, their accents, their sheet of glyphs, and text that is set in them."""
