"""The arguments that noise and patterns share, and where they put each pixel among the cells."""

from typing import Annotated, Any, NamedTuple

import numpy as np

from pxbake import limits
from pxbake.field.grid import Field, Grid, Integers, Truths
from pxbake.field.operator import Accepts

ZERO: Any = np.float32(0)
ONE: Any = np.float32(1)
_DEFAULT_CELL = (8.0, 8.0)

Seed = Annotated[int, Accepts("whole", "is added to the bake's seed, for another pattern")]
Evolve = Annotated[int, Accepts("whole", "passes through this many patterns a loop, in place; 2 or more", 0, 1000)]
Jitter = Annotated[float, Accepts("number", "how far from its cell's centre each may stray", 0, 1)]
Stagger = Annotated[float, Accepts("number", "moves every other row left by this part of a cell", 0, 1)]
Drift = Annotated[tuple[int, int], Accepts("whole pair", "moves it right and down by whole tiles a loop", -64, 64)]


class Spacing(NamedTuple):
    cell: Annotated[
        tuple[float, float] | None,
        Accepts("pair", "the feature size in pixels (8), rounded so that a whole number fits the tile", 1, 1e6),
    ] = None
    count: Annotated[
        tuple[int, int] | None, Accepts("whole pair", "features a tile, in place of `cell`", 1, limits.TILE_SIDE)
    ] = None  # type: ignore[assignment]

    def counts(self, width: int, height: int, staggered: bool = False) -> tuple[int, int]:
        """Cells across and down. Staggered rows come in pairs, or the last would not meet the first."""
        cell = self.cell or _DEFAULT_CELL
        across, down = self.count or (width / cell[0], height / cell[1])
        step = 2 if staggered else 1
        return max(1, int(across + 0.5)), step * max(1, int(down / step + 0.5))


class Warp(NamedTuple):
    dx: Annotated[Field, Accepts("field", "pixels added to each sample's x: a field here warps")] = ZERO
    dy: Annotated[Field, Accepts("field", "pixels added to each sample's y")] = ZERO
    drift: Drift = (0, 0)

    @property
    def displaces(self) -> bool:
        return any(self.drift) or _is_set(self.dx) or _is_set(self.dy)


class Axis(NamedTuple):
    """Along one axis: each pixel's cell, not yet wrapped to `cells`, and how far through it the pixel is."""

    cell: Integers
    along: Field
    cells: int

    def halved(self) -> "Axis":
        """The same pixels among cells of half the size."""
        doubled = self.along + self.along
        upper = np.floor(doubled)
        return Axis(self.cell * 2 + upper.astype(np.int32), doubled - upper, self.cells * 2)


def locate(grid: Grid, counts: tuple[int, int], warp: Warp) -> tuple[Axis, Axis]:
    return (
        _locate(grid, grid.x, grid.period[0], counts[0], warp.dx, warp.drift[0]),
        _locate(grid, grid.y, grid.period[1], counts[1], warp.dy, warp.drift[1]),
    )


def whole_pixels(grid: Grid, warp: Warp) -> tuple[Integers, Integers]:
    """The pixel of the tile that each sample falls in."""
    x, y = (
        wrap(
            (position - drift_in_pixels(grid, size, drift)).astype(np.int32)
            + np.floor(_reduced(offset, size)).astype(np.int32),
            size,
        )
        for position, size, offset, drift in (
            (grid.x, grid.period[0], warp.dx, warp.drift[0]),
            (grid.y, grid.period[1], warp.dy, warp.drift[1]),
        )
    )
    return x, y


def drift_in_pixels(grid: Grid, size: int, drift: int) -> Integers:
    """How many whole pixels a drift has moved things, in each frame."""
    return -(_drifted(grid, np.zeros((1, 1, 1), np.int64), size, drift) // grid.frames)


def crosses_border(start: Integers, length: Integers | int, size: int, near: int, far: int) -> Truths:
    """Along one axis: whether something lies over the border, or shifts of `near` and `far` pixels carry it over."""
    return (start < near) | (start + length + far > size)


def wrap(index: Integers, period: int) -> Integers:
    # numpy divides by a constant several times faster than it takes a remainder.
    return index - index // period * period


def _locate(grid: Grid, position: Integers, size: int, cells: int, offset: Field, drift: int) -> Axis:
    # In integers: floor(x * (cells / size)) picks the wrong cell on some borders.
    cell, rest = np.divmod(_drifted(grid, position, size, drift) * cells, size * grid.frames)
    cell = cell.astype(np.int32)
    along = (rest / (size * grid.frames)).astype(np.float32)
    if not _is_set(offset):
        return Axis(cell, along, cells)
    along = along + _reduced(offset, size) * np.float32(cells / size)
    passed = np.floor(along)
    along -= passed
    return Axis(cell + passed.astype(np.int32), along, cells)


def _drifted(grid: Grid, position: Integers, size: int, drift: int) -> Integers:
    """Positions in units of 1 / frames of a pixel."""
    position = position * grid.frames
    return position - grid.frame * drift % grid.frames * size if drift else position


def _reduced(offset: Field, size: int) -> Field:
    """Whole tiles taken off, before they can eat the precision."""
    return offset if -size < offset.min() and offset.max() < size else np.fmod(offset, np.float32(size))


def _is_set(offset: Field) -> bool:
    return offset.ndim > 0 or bool(offset)
