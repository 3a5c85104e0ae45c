"""Worley cells: every pixel belongs to the nearest of some scattered points."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, NamedTuple

import numpy as np

from pxbake.field.grid import Field, Grid, Integers, Truths
from pxbake.field.hashing import hash_points, stream, unit, variant_seed
from pxbake.field.lattice import Point, evolving, rows_around
from pxbake.field.noise import noise
from pxbake.field.operator import Gives, Lazy, operator
from pxbake.field.placement import ZERO, Evolve, Jitter, Seed, Spacing, Stagger, Warp, locate

_ROWS = (-1, 0, 1)
# With fewer cells than this clear of the border, reseeding them is too little to tell variants apart.
_ENOUGH_FREE_CELLS = 0.25
# More than this folds the cells over themselves.
_BEND_IN_CELLS = 0.6


class Cells(NamedTuple):
    distance: Annotated[Lazy, Gives("to the cell's point, in cells", 0, 1.6)]
    edge: Annotated[Lazy, Gives("0 on the border between two cells, rising inwards, in cells", 0, 2)]
    random: Annotated[Lazy, Gives("one number for the whole cell", 0, 1)]
    x: Annotated[Lazy, Gives("pixels right of the cell's point")]
    y: Annotated[Lazy, Gives("pixels below the cell's point")]


@operator("noise")
def worley(
    grid: Grid,
    *,
    spacing: Spacing,
    jitter: Jitter = 1,
    stagger: Stagger = 0,
    seed: Seed = 0,
    warp: Warp,
    evolve: Evolve = 0,
) -> Cells:
    """Cells around scattered points: stones, cracks, scales, crystals.

    Example: worley(cell=16)
    """
    grid = grid.seeded(seed)
    across, down = spacing.counts(grid.width, grid.height, stagger > 0)
    cell_width, cell_height = np.float32(grid.width / across), np.float32(grid.height / down)
    columns = (-1, 0, 1, 2) if stagger else (-1, 0, 1)

    bend_x = bend_y = ZERO
    free = max(0, across - 2 - 0.5 * (stagger > 0)) * max(0, down - 2) / (across * down)
    if grid.varies and (warp.displaces or free < _ENOUGH_FREE_CELLS):
        bend_x, bend_y = _bend(grid, (across, down), 1) * cell_width, _bend(grid, (across, down), 2) * cell_height
        # A warp can carry any cell to the border, so then the bend is all that variants have.
        grid = grid.plain() if warp.displaces else grid
        warp = Warp(warp.dx + bend_x, warp.dy + bend_y, warp.drift)
    x, y = locate(grid, (across, down), warp)

    def reaches_border(column: Integers, row: Integers) -> Truths:
        first_free = 1 + (row & 1) * (stagger > 0)
        return (column < first_free) | (column == across - 1) | (row == 0) | (row == down - 1)

    def draw(column: Integers, row: Integers, with_random: bool) -> Point:
        own = variant_seed(grid, grid.varies and reaches_border(column, row))
        right, below = evolving(
            grid, own, evolve, lambda seed: tuple(unit(hash_points(column, row, seed + np.uint32(n))) for n in (0, 1))
        )
        if jitter != 1:
            right, below = ((part - 0.5) * np.float32(jitter) + 0.5 for part in (right, below))
        if stagger:
            right = right - (row & 1).astype(np.float32) * np.float32(stagger)
        return (right, below, unit(stream(hash_points(column, row, own), 1))) if with_random else (right, below)

    def neighbours(named: bool) -> Iterator[Point]:
        """For each point near a pixel, its squared distance; if `named`, also the way to it and its number."""

        def along_row(points: list[Point]) -> list[Field]:
            parts = []
            for column, (right, below, *random) in zip(columns, points, strict=True):
                right += column - x.along
                parts += [right * right, below, *([right, *random] if named else [])]
            return parts

        lines = rows_around(x, y, columns, _ROWS, lambda column, row: draw(column, row, named), along_row)
        for row, parts in zip(_ROWS, lines, strict=True):
            to_row = row - y.along
            for _ in columns:
                squared, below = next(parts), next(parts)
                below += to_row
                squared += np.multiply(below, below, out=None if named else below)
                yield (squared, next(parts), below, next(parts)) if named else (squared,)

    @cache
    def two_nearest() -> tuple[Field, Field]:
        candidates = neighbours(named=False)
        (one,), (other,) = next(candidates), next(candidates)
        first, second = np.minimum(one, other), np.maximum(one, other)
        for (squared,) in candidates:
            np.minimum(second, squared, out=second)
            np.maximum(second, first, out=second)
            np.minimum(first, squared, out=first)
        return np.sqrt(first, out=first), np.sqrt(second, out=second)

    @cache
    def owner() -> Point:
        candidates = neighbours(named=True)
        best = next(candidates)
        for candidate in candidates:
            nearer = candidate[0] < best[0]
            best = tuple(np.where(nearer, new, old) for new, old in zip(candidate, best, strict=True))
        return best

    return Cells(
        distance=lambda: two_nearest()[0],
        edge=lambda: two_nearest()[1] - two_nearest()[0],
        random=lambda: owner()[3],
        x=lambda: -owner()[1] * cell_width - bend_x,
        y=lambda: -owner()[2] * cell_height - bend_y,
    )


def _bend(grid: Grid, counts: tuple[int, int], number: int) -> Field:
    """A variant's own displacement of the cells, in cells: none on the border, and none at all for variant 0."""
    own = grid.plain()._replace(seed=stream(variant_seed(grid), number))
    wobble = noise(own, spacing=Spacing(count=counts), warp=Warp()) - 0.5
    return wobble * grid.interior() * ((grid.variant > 0) * np.float32(_BEND_IN_CELLS * min(1, min(counts) / 2)))
