"""Regular patterns."""

from typing import Annotated, NamedTuple

import numpy as np

from pxbake.field.grid import Field, Grid, Integers
from pxbake.field.hashing import hash_points, unit, variant_seed
from pxbake.field.operator import Accepts, Gives, Lazy, Unit, operator
from pxbake.field.placement import Seed, Spacing, Stagger, Warp, locate, whole_pixels, wrap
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
    return 0.5 + 0.5 * sine(turns)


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
        position = position.astype(np.int32)
        number = position * count // size
        start, end = ((edge * size + count - 1) // count for edge in (number, number + 1))
        return cls(number, position - start, end - start)

    def straddles(self, position: Integers, size: int) -> np.ndarray:
        start = position - self.offset
        return (start < 0) | (start + self.length > size)


@operator("patterns")
def bricks(grid: Grid, *, spacing: Spacing, stagger: Stagger = 0.5, seed: Seed = 0, warp: Warp) -> Bricks:
    """Rows of rectangles, each with its own coordinates: walls, planks, tiles, panels.

    Example: bricks(cell=(16, 8))
    """
    grid = grid.seeded(seed)
    across, down = spacing.counts(grid.width, grid.height, stagger > 0)
    pixel_x, pixel_y = whole_pixels(grid, warp)
    y = _Course.of(pixel_y, down, grid.height)
    # Unwarped, there are only two kinds of row: work them out once, then deal them to the band's rows.
    two_kinds = pixel_x.shape[1] == 1 and y.number.size == y.number.shape[1]
    odd = np.arange(2).reshape(1, 2, 1) if two_kinds else y.number & 1
    x = _Course.of(wrap(pixel_x + odd * int(stagger * grid.width / across + 0.5), grid.width), across, grid.width)
    if two_kinds:
        x = _Course(*(part.take(y.number.ravel() & 1, 1) for part in x))

    def random() -> Field:
        # A warp or a drift can carry any brick over the border.
        wanders = any(warp.drift) or warp.dx.ndim > 0 or warp.dy.ndim > 0
        shared = grid.varies and (
            wanders or x.straddles(grid.x, grid.width) | y.straddles(grid.y % grid.height, grid.height)
        )
        return unit(hash_points(x.number, y.number, variant_seed(grid, shared)))

    def to_mortar(course: _Course) -> Integers:
        return np.minimum(course.offset, course.length - course.offset)

    return Bricks(
        mortar=lambda: ((x.offset == 0) | (y.offset == 0)).astype(np.float32),
        random=random,
        edge=lambda: np.minimum(to_mortar(x), to_mortar(y)).astype(np.float32),
        x=lambda: x.offset.astype(np.float32),
        y=lambda: y.offset.astype(np.float32),
        width=lambda: x.length.astype(np.float32),
        height=lambda: y.length.astype(np.float32),
        parity=lambda: ((x.number + y.number) & (1 - (across | down) % 2)).astype(np.float32),
    )
