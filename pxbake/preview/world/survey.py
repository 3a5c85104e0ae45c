"""What lies where in one version of a level."""

from functools import cached_property

import numpy as np

from pxbake.level.autotile import autotile, planes_of
from pxbake.level.legend import Legend
from pxbake.level.level import NOTHING, Cells, Fault, Meaning
from pxbake.level.parse import parse_level
from pxbake.level.plane import Plane
from pxbake.preview.world.text import Cell, LevelText
from pxbake.recipe.shared_run import SharedSteps
from pxbake.sheet.tile_map import EMPTY, TileMap
from pxbake.spec.entry import Thing

# The height of a cell that has no tile.
VOID = -1


class Survey:
    """A cell that can't be drawn joins `faults`. Layers are known by their place in the text."""

    def __init__(self, text: str, name: str, legend: Legend, rules: SharedSteps | None) -> None:
        """With no `rules` to keep their steps in, none is run."""
        self.text, self.legend, self._rules = text, legend, rules
        self.faults: list[Fault] = []
        self.level = parse_level(text, name, legend.spec, None, self.faults)
        # To read, and not to change.
        self.typed = LevelText(text, legend.spec.empty)

    @cached_property
    def tile_map(self) -> TileMap:
        return autotile(self.level, self.legend, self.faults, bool(self._rules), self._rules)

    @cached_property
    def planes(self) -> list[Plane]:
        return planes_of(self.level, self.legend)

    @cached_property
    def grounds(self) -> Cells:
        """Layers x rows x columns: the ground that each shows."""
        return np.stack([plane.topmost() for plane in self.planes])

    @cached_property
    def ground_layers(self) -> Cells:
        """For each cell, the last layer that has ground there, or else the first."""
        return ((self.grounds != NOTHING) * np.arange(len(self.grounds))[:, None, None]).max(axis=0)

    @cached_property
    def tops(self) -> Cells:
        """How many pixels above the floor each cell's highest tile lies, or `VOID`."""
        columns, rows = self.level.size
        tops = np.full((rows, columns), VOID, np.int32)
        for layer in self.tile_map.tile_layers:
            np.maximum(tops, layer.rise, out=tops, where=layer.cells[:rows, :columns] != EMPTY)
        return tops

    @cached_property
    def symbols(self) -> dict[str, Meaning]:
        """The spec's, and then the level's own."""
        written = [*self.legend.spec.symbols, *(key for key in self.typed.definitions() if len(key) == 1)]
        return dict(zip(dict.fromkeys(written), self.level.meanings, strict=False))

    def meaning_at(self, layer: int, cell: Cell) -> Meaning | None:
        number = int(self.level.layers[layer].cells[cell[1], cell[0]])
        return self.level.meanings[number] if number >= 0 else None

    def stands(self, thing: Thing) -> bool:
        """Whether it has ground under it, and so can be picked up and moved."""
        ground = self.legend.ground_of(thing)
        return ground == NOTHING or bool(self.legend.stands[ground])

    def standing_at(self, layer: int, cell: Cell) -> Meaning | None:
        meaning = self.meaning_at(layer, cell)
        return meaning if meaning and self.stands(meaning.thing) else None

    def standing(self, layer: int) -> np.ndarray:
        """The cells of a layer in which something stands."""
        # The three last are for slopes and nothing.
        stands = [self.stands(meaning.thing) for meaning in self.level.meanings] + [False] * 3
        return np.array(stands)[self.level.layers[layer].cells]

    def has(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.level.size[0] and 0 <= cell[1] < self.level.size[1]
