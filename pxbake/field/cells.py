"""Worley cells: every pixel belongs to the nearest of some scattered points."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, NamedTuple

import numpy as np

from pxbake.field.grid import Bits, Field, Grid, Integers, Truths
from pxbake.field.hashing import hash_points, stream, unit, variant_seed
from pxbake.field.lattice import Draw, Point, evolving, point_in, rows_around
from pxbake.field.noise import noise
from pxbake.field.operator import Gives, Lazy, operator
from pxbake.field.phases import Phases
from pxbake.field.placement import ZERO, Axis, Evolve, Jitter, Seed, Spacing, Stagger, Warp, locate

_ROWS = (-1, 0, 1)
# With fewer cells than this clear of the border, reseeding them is too little to tell variants apart.
_ENOUGH_FREE_CELLS = 0.25
# More than this folds the cells over themselves.
_BEND_IN_CELLS = 0.6
# A shift of up to this many pixels, and up to half a cell, leaves the join well inside the border's own cells.
_SHIFT_ABSORBED = 6


class Cells(NamedTuple):
    distance: Annotated[Lazy, Gives("to the cell's point, in cells", 0, 1.6)]
    edge: Annotated[Lazy, Gives("0 on the border between two cells, rising inwards, in cells", 0, 2)]
    random: Annotated[Lazy, Gives("one number for the whole cell", 0, 1)]
    x: Annotated[Lazy, Gives("pixels right of the cell's point")]
    y: Annotated[Lazy, Gives("pixels below the cell's point")]


class _Nearest(NamedTuple):
    """Each pixel's two least squared distances, and which of its candidates has the least, if that was asked for."""

    first: Field
    second: Field
    owner: Integers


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
    across, down = spacing.counts(*grid.period, stagger > 0)
    cell_width, cell_height = np.float32(grid.period[0] / across), np.float32(grid.period[1] / down)
    columns = (-1, 0, 1, 2) if stagger else (-1, 0, 1)

    bend_x = bend_y = ZERO
    free_columns = _free_cells(across, grid.width, grid.reach.left, grid.reach.right)
    free_rows = _free_cells(down, grid.height, grid.reach.up, grid.reach.down)
    free = max(0, len(free_columns) - 0.5 * (stagger > 0)) * len(free_rows) / (across * down)
    if grid.varies and (warp.displaces or free < _ENOUGH_FREE_CELLS):
        bend_x, bend_y = _bend(grid, (across, down), 1) * cell_width, _bend(grid, (across, down), 2) * cell_height
        # A warp can carry any cell to the border, so then the bend is all that variants have.
        grid = grid.plain() if warp.displaces else grid
        warp = Warp(warp.dx + bend_x, warp.dy + bend_y, warp.drift)
    x, y = locate(grid, (across, down), warp)

    def reaches_border(column: Integers, row: Integers) -> Truths:
        first_free = free_columns.start + (row & 1) * (stagger > 0)
        return (column < first_free) | (column >= free_columns.stop) | (row < free_rows.start) | (row >= free_rows.stop)

    def seed_of(column: Integers, row: Integers) -> Bits:
        return variant_seed(grid, grid.varies and reaches_border(column, row))

    def draw_point(column: Integers, row: Integers) -> Point:
        right, below = evolving(
            grid,
            seed_of(column, row),
            evolve,
            lambda seed: tuple(unit(hash_points(column, row, seed + np.uint32(n))) for n in (0, 1)),
        )
        if jitter != 1:
            right, below = ((part - 0.5) * np.float32(jitter) + 0.5 for part in (right, below))
        if stagger:
            right = right - (row & 1).astype(np.float32) * np.float32(stagger)
        return right, below

    def draw_random(column: Integers, row: Integers) -> Point:
        return (unit(stream(hash_points(column, row, seed_of(column, row)), 1)),)

    @cache
    def search(with_owner: bool) -> _Nearest:
        if phases := not warp.displaces and Phases.of(grid, (across, down)):
            nearest = _nearest(_squared_by_phase(phases, x, y, columns, draw_point), with_owner)
            return _Nearest._make(phases.as_pixels(each) if each.ndim else each for each in nearest)
        return _nearest(_squared_distances(x, y, columns, draw_point), with_owner)

    @cache
    def two_nearest() -> tuple[Field, Field]:
        # A warped search costs so much that noting the owner, in case it is wanted, is better than searching twice.
        nearest = search(warp.displaces)
        return np.sqrt(nearest.first, out=nearest.first), np.sqrt(nearest.second, out=nearest.second)

    def of_owner(draw: Draw) -> tuple[Integers, Integers, Point]:
        """How many columns and rows away each pixel's owner is, and what `draw` gives there."""
        place = search(True).owner
        row = place // len(columns)
        column, row = place - row * len(columns) + columns[0], row + _ROWS[0]
        return column, row, point_in(x._replace(cell=x.cell + column), y._replace(cell=y.cell + row), draw)

    @cache
    def to_owner() -> tuple[Field, Field]:
        column, row, (right, below) = of_owner(draw_point)
        return right + (column - x.along), below + (row - y.along)

    return Cells(
        distance=lambda: two_nearest()[0],
        edge=lambda: two_nearest()[1] - two_nearest()[0],
        random=lambda: of_owner(draw_random)[2][0],
        x=lambda: to_owner()[0] * -cell_width - bend_x,
        y=lambda: to_owner()[1] * -cell_height - bend_y,
    )


def _free_cells(count: int, size: int, near: int, far: int) -> range:
    """Along one axis, the cells that a variant may reseed: clear of the border, wherever shifts move it."""
    cell = size / count
    absorbed = min(cell / 2, _SHIFT_ABSORBED)
    before, after = (1 + math.ceil((reach - absorbed) / cell) for reach in (near, far))
    return range(before, count - after)


def _squared_distances(x: Axis, y: Axis, columns: Sequence[int], draw: Draw) -> Iterator[Field]:
    """From each pixel to each point around it, in reading order."""
    to_columns = [column - x.along for column in columns]

    def along_row(points: list[Point]) -> Iterator[Field]:
        for to_column, (right, below) in zip(to_columns, points, strict=True):
            right += to_column
            yield np.square(right, out=right)
            yield below

    for row, parts in zip(_ROWS, rows_around(x, y, columns, _ROWS, draw, along_row), strict=True):
        to_row = row - y.along
        for _ in columns:
            squared, below = next(parts), next(parts)
            below += to_row
            squared += np.square(below, out=below)
            yield squared


def _squared_by_phase(phases: Phases, x: Axis, y: Axis, columns: Sequence[int], draw: Draw) -> Iterator[Field]:
    """The same, in half of the work: a way across is that of a whole column of a cell, and a way down of a row."""
    (across, down), (rows, width) = phases.alongs(x, y), phases.cells
    lattice = phases.lattice(x, y, columns, _ROWS)
    right, below = np.broadcast_arrays(*draw(*lattice))
    for top, row in enumerate(_ROWS):
        for left, column in enumerate(columns):
            own = np.s_[:, top : top + rows, left : left + width]
            to_x, to_y = right[own].copy() + (column - across), below[own].copy() + (row - down)
            yield np.square(to_x, out=to_x) + np.square(to_y, out=to_y)


def _nearest(candidates: Iterator[Field], with_owner: bool) -> _Nearest:
    """Of equals, the earlier is the owner."""
    one, other = next(candidates), next(candidates)
    owner = (other < one).view(np.int8) if with_owner else np.zeros((), np.int8)
    first, second = np.minimum(one, other), np.maximum(one, other, out=other)
    del one
    for place, squared in enumerate(candidates, 2):
        if with_owner:
            # Places only rise, so the highest that was ever nearer is the nearest. np.where is far slower.
            np.maximum(owner, (squared < first).view(np.int8) * np.int8(place), out=owner)
        np.minimum(second, squared, out=second)
        np.maximum(second, first, out=second)
        np.minimum(first, squared, out=first)
    return _Nearest(first, second, owner)


def _bend(grid: Grid, counts: tuple[int, int], number: int) -> Field:
    """A variant's own displacement of the cells, in cells: none on the border, and none at all for variant 0."""
    own = grid.plain()._replace(seed=stream(variant_seed(grid), number))
    wobble = noise(own, spacing=Spacing(count=counts), warp=Warp()) - 0.5
    return wobble * grid.interior() * ((grid.variant > 0) * np.float32(_BEND_IN_CELLS * min(1, min(counts) / 2)))
