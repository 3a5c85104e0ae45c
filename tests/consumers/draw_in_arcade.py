"""Run by a Python that has Arcade: the manual's code, a width and a height, then maps. Each gets a PNG beside it."""

import sys
from pathlib import Path

import arcade

code, width, height, *maps = sys.argv[1:]
manual = {}
exec(code, manual)
arcade.Window(int(width), int(height), antialiasing=False, visible=False)
for path in maps:
    manual["draw_level"](manual["load_level"](Path(path)))
    arcade.get_image().save(f"{path}.png")
