"""Adds clips, atlases and maps to a `Plan`, in the form that `-o` asks for."""
