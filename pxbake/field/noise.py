"""Smooth and white noise."""

from collections.abc import Callable
from functools import cache
from typing import Annotated

import numpy as np

from pxbake import limits
from pxbake.field.grid import Bits, Field, Grid, Integers, ease
from pxbake.field.hashing import hash_points, pattern_seeds, unit, variant_seed
from pxbake.field.lattice import Draw, Point, evolving, rows_around
from pxbake.field.operator import Accepts, Unit, operator
from pxbake.field.placement import Axis, Evolve, Seed, Spacing, Warp, locate, whole_pixels
from pxbake.field.trig import cosine, sine

Octaves = Annotated[int, Accepts("whole", "layers, each half the size and strength of the last", 1, limits.OCTAVES)]
_OCTAVE_SEED_STEP = 17
# This near the border, variants have hardly parted, and a fade of two pixels hides what a shift brings over it.
_SLIGHT_SHIFT = 3


@operator("noise")
def noise(grid: Grid, *, spacing: Spacing, seed: Seed = 0, warp: Warp, evolve: Evolve = 0) -> Unit:
    """Soft blotches (value noise).

    Example: noise(cell=8)
    """
    return fbm(grid, spacing=spacing, octaves=1, seed=seed, warp=warp, evolve=evolve)


@operator("noise")
def fbm(grid: Grid, *, spacing: Spacing, octaves: Octaves = 3, seed: Seed = 0, warp: Warp, evolve: Evolve = 0) -> Unit:
    """Blotches with finer ones on them: the grain of most natural things.

    Example: fbm(cell=16)
    """
    total = _octaves(grid.seeded(seed), spacing, octaves, warp, evolve, _value_octave)
    total /= np.float32(2 - 2 / 2**octaves)
    return total


@operator("noise")
def perlin(
    grid: Grid, *, spacing: Spacing, octaves: Octaves = 1, seed: Seed = 0, warp: Warp, evolve: Evolve = 0
) -> Unit:
    """Rolling hills around 0.5 (gradient noise): rounder than `noise`, with less contrast.

    Example: perlin(cell=16, octaves=2)
    """
    total = _octaves(grid.seeded(seed), spacing, octaves, warp, evolve, _gradient_octave)
    return np.clip(0.5 + 0.5 * total, 0, 1)


@operator("noise")
def white(grid: Grid, *, seed: Seed = 0, warp: Warp, evolve: Evolve = 0) -> Unit:
    """A random number for each pixel: specks and sparkle.

    Example: white()
    """
    grid = grid.seeded(seed)
    own = variant_seed(grid, grid.varies and grid.interior() == 0)
    return unit(hash_points(*whole_pixels(grid, warp), pattern_seeds(grid, own, evolve)[0] if evolve > 1 else own))


def _octaves(
    grid: Grid,
    spacing: Spacing,
    octaves: int,
    warp: Warp,
    evolve: int,
    octave: Callable[[Grid, Axis, Axis, int, float], Field],
) -> Field:
    axes = locate(grid, spacing.counts(*grid.period), warp)

    def total_of(grid: Grid) -> Field:
        x, y = axes
        total = octave(grid, x, y, evolve, 1)
        for level in range(1, octaves):
            x, y = x.halved(), y.halved()
            total += octave(grid.seeded(_OCTAVE_SEED_STEP * level), x, y, evolve, 1 / 2**level)
        return total

    if grid.varies and grid.stage.side_axis is not None:
        plain, other = total_of(grid.plain()), total_of(grid.plain()._replace(seed=variant_seed(grid)))
        return plain + (other - plain) * grid.between_ends()
    if not (grid.varies and (warp.displaces or any(grid.reach))):
        return total_of(grid)
    # Variants share only the lattice lines on the border. A warp takes the samples off those, and a shift brings
    # more than those over it, so fade into variant 0 there.
    plain = total_of(grid.plain())
    is_slight = not warp.displaces and max(grid.reach) <= _SLIGHT_SHIFT
    return plain + (total_of(grid) - plain) * grid.interior(2 if is_slight else None)


def _drawing(grid: Grid, evolve: int, from_bits: Callable[[Bits], Point]) -> Draw:
    def draw(column: Integers, row: Integers) -> Point:
        seed = variant_seed(grid, grid.varies and (column == 0) | (row == 0))
        return evolving(grid, seed, evolve, lambda seed: from_bits(hash_points(column, row, seed)))

    return draw


def _value_octave(grid: Grid, x: Axis, y: Axis, evolve: int, strength: float) -> Field:
    draw = _drawing(grid, evolve, lambda bits: (unit(bits, strength),))
    # Where cells are a pixel or less, every pixel may lie on a lattice line, and need no blend along that axis.
    columns, rows = ((0, 1) if axis.along.any() else (0,) for axis in (x, y))
    blend = ease(x.along)

    def across(ends: list[Point]) -> Point:
        return (_lerp(ends[0][0], ends[1][0], blend),) if len(ends) > 1 else ends[0]

    upper, *lower = (next(line) for line in rows_around(x, y, columns, rows, draw, across))
    return _lerp(upper, lower[0], ease(y.along)) if lower else upper


def _gradient_octave(grid: Grid, x: Axis, y: Axis, evolve: int, strength: float) -> Field:
    blend = ease(x.along)

    def across(ends: list[Point]) -> Point:
        (left_x, left_y), (right_x, right_y) = ends
        return _lerp(left_x * x.along, right_x * (x.along - 1), blend), _lerp(left_y, right_y, blend)

    draw = _drawing(
        grid, evolve, lambda bits: tuple((part * np.float32(strength))[bits >> np.uint32(24)] for part in _directions())
    )
    (upper, upper_slope), (lower, lower_slope) = rows_around(x, y, (0, 1), (0, 1), draw, across)
    return _lerp(upper + upper_slope * y.along, lower + lower_slope * (y.along - 1), ease(y.along))


@cache
def _directions() -> Point:
    turns = np.arange(256, dtype=np.float32) / 256
    return cosine(turns), sine(turns)


def _lerp(start: Field, end: Field, blend: Field) -> Field:
    """Overwrites `end`."""
    end -= start
    end *= blend
    end += start
    return end
