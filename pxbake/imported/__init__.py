"""The user's own art, as sources. `load.py` is the way in, and the readers of files give it a `Drawing`."""
