"""The cells that a prop's solid part stands on."""

from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from pxbake.field.grid import Take, Truths
from pxbake.spec.entry import Entry
from pxbake.spec.spec import Spec
from pxbake.workers import Workers

# A prop that reaches less far than this into a cell leaves room to pass.
_GRAZE = 0.3
_FURTHEST = 12
_SHAPES_KEPT = 256


class Footprint(NamedTuple):
    """How many cells it reaches past its own, each way."""

    left: int = 0
    up: int = 0
    right: int = 0
    down: int = 0

    @property
    def steps(self) -> list[tuple[int, int]]:
        """To each of its cells: right and down."""
        return [(x, y) for y in range(-self.up, self.down + 1) for x in range(-self.left, self.right + 1)]

    @lru_cache(_SHAPES_KEPT)  # noqa: B019
    def offsets(self, width: int) -> np.ndarray:
        """The same steps, as a column, among cells that are numbered along rows of this width."""
        return np.array([[y * width + x] for x, y in self.steps])

    @lru_cache(_SHAPES_KEPT)  # noqa: B019
    def ring(self, width: int) -> tuple[np.ndarray, np.ndarray]:
        """Such steps to the cells round it, clockwise from one until it comes again; and which are the corners."""
        left, up, right, down = -self.left - 1, -self.up - 1, self.right + 1, self.down + 1
        sides = (
            [(x, up) for x in range(left, right)],
            [(right, y) for y in range(up, down)],
            [(x, down) for x in range(right, left, -1)],
            [(left, y) for y in range(down, up, -1)],
        )
        steps = [[y * width + x] for side in (sides[-1][-1:], *sides) for x, y in side]
        return np.array(steps), np.cumsum([1, *map(len, sides[:3])])

    def mark(self, cells: Truths, rows: np.ndarray, columns: np.ndarray) -> None:
        for step in self.steps:
            cells[_stepped(cells, rows, columns, step)] = True

    def meets(self, cells: Truths, rows: np.ndarray, columns: np.ndarray) -> Truths:
        return reduce(np.logical_or, (cells[_stepped(cells, rows, columns, step)] for step in self.steps))


def footprint_of(entry: Entry, spec: Spec) -> Footprint:
    """From its first picture. What isn't solid, and any prop on a diamond, has only its own cell."""
    if entry.anchor is None or not entry.ground.is_solid or spec.projection.props_keep_to_a_cell:
        return Footprint()
    lit, seed = entry.ground.look
    source, (left, top, _, _) = lit.bare, lit.margins
    cels = source.bake([Take(seed, animation=next(iter(source.animations), ""))], Workers(1), ["solid"])
    solid = None if entry.ground.traits.solid == "shape" else cels.solid
    rows, columns = np.nonzero(source.body(cels.shades[0]) if solid is None else solid[0])
    if not len(rows):
        return Footprint()
    x, y, (width, height) = entry.anchor[0] - left, entry.anchor[1] - top, spec.cell
    past = (
        (x - columns.min()) / width - 0.5,
        (y - rows.min()) / height - 1,
        (columns.max() + 1 - x) / width - 0.5,
        (rows.max() + 1 - y) / height,
    )
    return Footprint(*(min(max(int(np.ceil(cells - _GRAZE)), 0), _FURTHEST) for cells in past))


def _stepped(cells: Truths, rows: np.ndarray, columns: np.ndarray, step: tuple[int, int]) -> tuple[np.ndarray, ...]:
    """A step past the border stops at it, which is still within the footprint."""
    return _moved(rows, step[1], cells.shape[0]), _moved(columns, step[0], cells.shape[1])


def _moved(places: np.ndarray, by: int, count: int) -> np.ndarray:
    return np.minimum(places + by, count - 1) if by > 0 else np.maximum(places + by, 0) if by else places
