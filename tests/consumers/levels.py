"""The levels that every engine is to draw: the kits, and small ones that each hold something awkward."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from tests.consumers.worlds import ODD_NAME
from tests.support import ROOT, write

KITS = [
    spec.parent.name
    for spec in sorted(ROOT.glob("pxbake/kits/*/world.toml"))
    if not re.search(r"^projection\s*=\s*.isometric", spec.read_text("utf-8"), re.MULTILINE)
]
# Godot can import no image with a double quote in its name.
ODD_FILE = "a:b #1 & <c> 'd' 50% é"


class Level(NamedTuple):
    spec: str
    text: str
    stem: str = "level"
    spec_stem: str = "world"


_PROPS = """
tile = [
  { material = "stone", symbol = "." },
  { image = "odd.png", symbol = "a" },
  { image = "odd.png", name = "hung", anchor = [2, 5], symbol = "b" },
  { image = "strip.png", frames = 3, fps = 5, anchor = [9, 18], symbol = "c" },
  { image = "long.png", frames = 8, fps = 5, symbol = "d" },
  { sprite = "oak", variants = 2, symbol = "T" },
]
"""
# Props overlap within a row, across rows and across layers, and hang over each border.
_CROWD = "a  T   b\n aTb cc\n  baT  d\nc      a\n---\n\n  c a\n b\n"
_ON_A_FLOOR = "........\n" * 4 + "---\n" + _CROWD
_CORNERS = """
size = 16
layout = "corner16"
variants = 3
tile = [
  { material = "water", symbol = "~", frames = 1 },
  { material = "sand", over = "water", symbol = "." },
  { material = "grass", over = "sand", symbol = "g" },
  { material = "snow", over = "transparent", symbol = "*" },
  { sprite = "pine", symbol = "T" },
]
"""
_ISLAND = "~~~~~....\n~...~.gg.\n~.g...g..\n~...~...~\n~~~~~~.~~\n---\n*\n  T  **\n *    *T\n"
_BACKDROPS = """
size = 16
background = "#9edcf2"
backdrop = [{ image = "far.png", y = 3, parallax = 0.25 }, { image = "near.png", parallax = 0.5 }]
tile = [{ material = "stone", symbol = "#" }]
"""
_ODD_NAMES = f"""
size = 16
backdrop = [{{ image = "far.png" }}]
tile = [
  {{ material = "stone", name = '{ODD_NAME}', symbol = "&", variants = 2 }},
  {{ image = "strip.png", name = '"data": null{ODD_NAME}', frames = 3, symbol = "<" }},
]
"""
_DRESSED = """
size = 16
drop_shadow = 0.3
rule = [{ where = "lawn", put = ["oak", "bush"], chance = 0.4, jitter = 4, flip = "random" }]
tile = [
  { material = "sea", symbol = "~", solid = true },
  { material = "beach", edge = "shore", symbol = ":" },
  { material = "lawn", edge = "fringe", symbol = "." },
  { sprite = "oak" },
  { sprite = "bush" },
  { object = "villager", figure = "person", actions = ["idle"], symbol = "@" },
  { object = "door", sprite = "door", solid = true, symbol = "D" },
]
"""

LEVELS = {
    "dressed": Level(_DRESSED, "~~::......\n~::..D....\n~:...@....\n~~~.......\n~~~~::....\n"),
    "props": Level(f"size = 16{_PROPS}", _ON_A_FLOOR),
    "props_padded": Level(f"size = 16\npadding = 3{_PROPS}", _ON_A_FLOOR),
    "props_scaled": Level(f"size = 16\nscale = 3\nextrude = 1\npadding = 1\npot = true{_PROPS}", _ON_A_FLOOR),
    "props_in_odd_cells": Level(f"size = [15, 13]{_PROPS}", _ON_A_FLOOR),
    "props_alone": Level(_PROPS.replace('{ material = "stone", symbol = "." },', ""), _CROWD),
    "corner16": Level(_CORNERS, _ISLAND),
    "corner16_in_odd_cells": Level(_CORNERS.replace("size = 16", "size = 15"), _ISLAND),
    "blob47": Level(_CORNERS.replace("corner16", "blob47"), _ISLAND),
    "backdrops": Level(_BACKDROPS, "\n\n\n" + "# " * 8 + "\n"),
    "odd_names": Level(_ODD_NAMES, f"--- {ODD_NAME} [x] $a/b:c\n&& &\n& <\n--- ..\n <\n", ODD_FILE, ODD_FILE),
}


def noise(size, seed):
    """A drawing in which a shift of one pixel shows. A fifth of it is see-through."""
    colors = np.array([[0, 0, 0, 0], *([50 * seed, 60 * step, 255 - 40 * step, 255] for step in range(4))], np.uint8)
    return Image.fromarray(colors[np.random.default_rng(seed).integers(0, 5, size[::-1])])


def bake_level(cli, name, folder):
    """Writes it as every kind of map file, and gives their path without its ending."""
    folder, level = Path(folder), LEVELS[name]
    spec, text = folder / f"{level.spec_stem}.toml", folder / "level.txt"
    write(spec, level.spec)
    write(text, level.text)
    sizes = {"odd": (21, 27), "strip": (3 * 17, 19), "long": (8 * 131, 5), "far": (40, 30), "near": (23, 21)}
    for seed, (stem, size) in enumerate(sizes.items()):
        noise(size, seed).save(folder / f"{stem}.png")
    base = folder / f"{level.stem}_map"
    outputs = [f"-o{base}{ending}" for ending in (".png", ".tmx", ".tmj", ".tscn")]
    cli("map", str(text), "--spec", str(spec), *outputs)
    return base
