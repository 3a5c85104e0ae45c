"""Regular patterns."""

from functools import cache
from typing import Annotated, Any, NamedTuple

import numpy as np

from pxbake.field.grid import Field, Grid, Integers
from pxbake.field.hashing import hash_points, unit, variant_seed
from pxbake.field.operator import Accepts, Gives, Lazy, Unit, operator
from pxbake.field.placement import Seed, Spacing, Stagger, Warp, crosses_border, locate, whole_pixels, wrap
from pxbake.field.trig import sine


@operator("patterns")
def stripes(
    grid: Grid,
    *,
    spacing: Spacing,
    across: Annotated[int, Accepts("whole", "1 runs the sine across the tile, for upright stripes", 0, 1)] = 0,
    slant: Annotated[float, Accepts("number", "tilts the stripes: 1 is /, -1 is \\", -8, 8)] = 0,
    warp: Warp,
) -> Unit:
    """A sine down the tile, or across it: grain, ripples, furrows.

    Example: stripes(cell=16, slant=0.5)
    """
    columns, rows = spacing.counts(grid.width, grid.height)
    tilt = abs(slant) * (columns * grid.height / grid.width if across else rows * grid.width / grid.height)
    tilted = int(tilt + 0.5)
    x, y = locate(grid, (columns, tilted) if across else (tilted, rows), warp)
    main, other = (x, y) if across else (y, x)
    turns = main.along + other.along * np.float32(1 if slant > 0 else -1) if tilted else main.along
    height = sine(turns)
    height *= 0.5
    height += 0.5
    return height


class Bricks(NamedTuple):
    mortar: Annotated[Lazy, Gives("1 on each brick's top row and left column", 0, 1)]
    random: Annotated[Lazy, Gives("one number for the whole brick", 0, 1)]
    edge: Annotated[Lazy, Gives("pixels to the nearest mortar", 0)]
    x: Annotated[Lazy, Gives("pixels from the brick's left", 0)]
    y: Annotated[Lazy, Gives("pixels from the brick's top", 0)]
    width: Annotated[Lazy, Gives("the brick's width in pixels, mortar included", 1)]
    height: Annotated[Lazy, Gives("the brick's height in pixels, mortar included", 1)]
    parity: Annotated[Lazy, Gives("0 and 1 like a chessboard; 0 all over where a count is odd", 0, 1)]


class _Course(NamedTuple):
    """Along one axis: which brick a pixel is in, how far in, and that brick's length."""

    number: Integers
    offset: Integers
    length: Integers

    @classmethod
    def of(cls, position: Integers, count: int, size: int) -> "_Course":
        number = position * count // size
        start, end = ((edge * size + count - 1) // count for edge in (number, number + 1))
        return cls(number, position - start, end - start)

    def straddles(self, position: Integers, size: int, near: int, far: int) -> np.ndarray:
        return crosses_border(position - self.offset, self.length, size, near, far)


@operator("patterns")
def bricks(grid: Grid, *, spacing: Spacing, stagger: Stagger = 0.5, seed: Seed = 0, warp: Warp) -> Bricks:
    """Rows of rectangles, each with its own coordinates: walls, planks, tiles, panels.

    Example: bricks(cell=(16, 8))
    """
    grid = grid.seeded(seed)
    across, down = spacing.counts(grid.width, grid.height, stagger > 0)
    pixel_x, pixel_y = whole_pixels(grid, warp)
    y = _Course.of(pixel_y, down, grid.height)
    # Where all the pixel rows of a course are alike, work out each course once and deal it to its rows.
    row, dealt = y.number, None
    if pixel_x.shape[1] == 1 and row.size == row.shape[1]:
        courses, dealt = np.unique(row.ravel(), return_inverse=True)
        row = courses.reshape(1, -1, 1)

    @cache
    def x() -> _Course:
        staggered = pixel_x + (row & 1) * int(stagger * grid.width / across + 0.5)
        return _Course.of(wrap(staggered, grid.width), across, grid.width)

    def by_row(values: np.ndarray) -> Any:
        values = values.astype(np.float32, copy=False)
        return values if dealt is None else values.take(dealt, 1)

    def random() -> Field:
        plain = by_row(unit(hash_points(x().number, row, grid.seed)))
        # A warp or a drift can carry any brick over the border.
        if not grid.varies or any(warp.drift) or warp.dx.ndim or warp.dy.ndim:
            return plain
        left, up, right, below = grid.reach
        shared = np.logical_or(
            by_row(x().straddles(grid.x, grid.width, left, right)),
            y.straddles(grid.y % grid.height, grid.height, up, below),
        )
        return np.where(shared, plain, by_row(unit(hash_points(x().number, row, variant_seed(grid)))))

    def to_mortar(course: _Course) -> Integers:
        return np.minimum(course.offset, course.length - course.offset)

    return Bricks(
        mortar=lambda: np.maximum(by_row(x().offset == 0), (y.offset == 0).astype(np.float32)),
        random=random,
        edge=lambda: np.minimum(by_row(to_mortar(x())), to_mortar(y).astype(np.float32)),
        x=lambda: by_row(x().offset),
        y=lambda: y.offset.astype(np.float32),
        width=lambda: by_row(x().length),
        height=lambda: y.length.astype(np.float32),
        parity=lambda: by_row((x().number + row) & (0 if across % 2 or down % 2 else 1)),
    )
