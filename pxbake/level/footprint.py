"""The cells that a prop's solid part stands on."""

from functools import lru_cache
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

    @lru_cache(_SHAPES_KEPT)  # noqa: B019
    def offsets(self, width: int) -> np.ndarray:
        """The steps to each of its cells, as a column, among cells that are numbered along rows of this width."""
        return (np.arange(-self.up, self.down + 1)[:, None] * width + np.arange(-self.left, self.right + 1)).reshape(
            -1, 1
        )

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
        """Makes true the cells that it covers, standing in each of these."""
        marked = np.zeros_like(cells) if any(self) else cells
        marked[rows, columns] = True
        if any(self):
            cells |= Footprint(self.right, self.down, self.left, self.up).largest_of(marked)

    def largest_of(self, values: np.ndarray) -> np.ndarray:
        """For each cell, among those that it covers when it stands there. No value is negative."""
        if not any(self):
            return values
        (rows, columns), wide, tall = values.shape, self.left + 1 + self.right, self.up + 1 + self.down
        width = columns + wide - 1
        # As one long row, which numpy passes over many times faster than over short ones.
        largest = np.zeros((rows + tall) * width, values.dtype)
        largest.reshape(-1, width)[self.up : self.up + rows, self.left : self.left + columns] = values
        for side, stride in ((wide, 1), (tall, width)):
            covered = 1
            while step := min(covered, side - covered):
                largest, covered = np.maximum(largest[: -step * stride], largest[step * stride :]), covered + step
        return largest[: rows * width].reshape(rows, width)[:, :columns]


def spread(values: np.ndarray, reach: int) -> np.ndarray:
    """The largest value within `reach` cells of each, diagonals too. Of a mask, that grows it."""
    return Footprint(reach, reach, reach, reach).largest_of(values)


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
