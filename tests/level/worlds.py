"""Small specs of flat colours, and a level's map as names, so that tests can say what lies where."""

from pathlib import Path

import numpy as np

from pxbake.atlas.assemble import open_atlas
from pxbake.level.autotile import autotile
from pxbake.level.legend import Legend
from pxbake.level.parse import parse_level
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from tests.support import write

GROUNDS = """
size = 16
[legend]
"~" = { material = "sea", solid = true, frames = 1 }
":" = { material = "beach", edge = "shore", frames = 1 }
"=" = { material = "path", edge = "ragged" }
"." = { material = "lawn", edge = "fringe" }
"%" = { material = "crops" }
"w" = { material = "stone", name = "river", edge = "square", joins = ["sea"], solid = true }
"b" = { material = "boards", name = "bridge", edge = "square", covers = true, on = "river" }
"#" = { material = "boards", name = "fence", edge = "fence", solid = true }
"T" = { sprite = "oak", solid = true }
"H" = { sprite = "house", solid = true }
"*" = { sprite = "flowers" }
"v" = { sprite = "boat", on = ["sea", "river"] }
"F" = { zone = "forest" }
"S" = { object = "spawn", properties = { team = 1 } }
"""


class World:
    def __init__(self, spec=GROUNDS, **flags):
        self.atlas = open_atlas(Path(write("world.toml", spec)), Table.of(flags), Inputs())
        self.legend = Legend(self.atlas)

    def map(self, text):
        return autotile(parse_level(text, "level.txt", self.atlas.spec), self.legend)

    def tiles(self, text, column, row):
        """The names of the tiles in one cell, the lowest first."""
        numbers = (layer.cells[row, column] for layer in self.map(text).tile_layers)
        return [self.atlas.tiles[number].tile.name for number in numbers if number >= 0]

    def grounds(self, text, column, row):
        return [name.split("_")[0] for name in self.tiles(text, column, row)]

    def props(self, text, name):
        """Where each picture of this entry stands, as a mask."""
        tile_map = self.map(text)
        found = np.zeros(tile_map.size[::-1], bool)
        for layer in tile_map.object_layers:
            for (column, row), picture in zip(layer.cells, layer.pictures, strict=True):
                found[row, column] |= picture >= 0 and self.atlas.props[picture].piece.entry.name == name
        return found


def rows(*lines):
    return "\n".join(lines) + "\n"


def field_of(symbol, columns, count):
    return rows(*[symbol * columns] * count)
