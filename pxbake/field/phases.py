"""A band's pixels, sorted by their place within a cell, for cells that are whole pixels wide and high."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pxbake.field.grid import Field, Grid, Integers
from pxbake.field.placement import Axis

# With fewer cells than this, or smaller or larger ones, sorting the pixels back costs more than is saved.
_FEWEST_CELLS, _SIDES = 1024, range(4, 33)


class Phases(NamedTuple):
    """Its arrays are rows of a cell x columns of a cell x batch x rows of cells x columns of cells."""

    grid: Grid
    # Of one cell, in pixels; and how many rows and columns of cells the band touches.
    width: int
    height: int
    cells: tuple[int, int]

    @classmethod
    def of(cls, grid: Grid, counts: tuple[int, int]) -> "Phases | None":
        (width, spare_x), (height, spare_y) = map(divmod, grid.period, counts)
        is_whole = not (spare_x or spare_y) and grid.width >= width and grid.rows >= height
        if not (is_whole and width in _SIDES and height in _SIDES):
            return None
        rows, columns = -(-(grid.top % height + grid.rows) // height), -(-grid.width // width)
        is_worth_it = rows * columns * max(len(grid.seed), len(grid.variant)) >= _FEWEST_CELLS
        return cls(grid, width, height, (rows, columns)) if is_worth_it else None

    def alongs(self, x: Axis, y: Axis) -> tuple[Field, Field]:
        """How far through its cell each column and each row of one is."""
        down = np.roll(y.along.ravel()[: self.height], self.grid.top)
        return x.along.ravel()[: self.width].reshape(1, -1, 1, 1, 1), down.reshape(-1, 1, 1, 1, 1)

    def lattice(self, x: Axis, y: Axis, columns: Sequence[int], rows: Sequence[int]) -> tuple[Integers, Integers]:
        """The columns and rows of its cells, and of those at these offsets from them."""
        across = np.arange(columns[0], self.cells[1] + columns[-1]) % x.cells
        down = (np.arange(rows[0], self.cells[0] + rows[-1]) + self.grid.top // self.height) % y.cells
        return across.reshape(1, 1, -1), down.reshape(1, -1, 1)

    def as_pixels(self, values: np.ndarray) -> np.ndarray:
        """As batch x rows x columns."""
        pixels, top = values.transpose(2, 3, 0, 4, 1), self.grid.top % self.height
        return pixels.reshape(len(pixels), self.cells[0] * self.height, -1)[
            :, top : top + self.grid.rows, : self.grid.width
        ]
