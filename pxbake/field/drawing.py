"""Drawing on whole pixels: stamps at given coordinates, and shifts."""

from typing import Annotated, NamedTuple

import numpy as np

from pxbake import limits
from pxbake.field.art import EMPTY, Art
from pxbake.field.grid import Field, Grid, Integers, Reach
from pxbake.field.operator import Accepts, Gives, Lazy, Value, operator
from pxbake.field.placement import ZERO

Stamp = Annotated[Art, Accepts("stamp", "a name from `[stamps]`")]
Mask = Annotated[Lazy, Gives("1 where a stamp has a pixel", 0, 1)]
Tone = Annotated[Lazy, Gives("that pixel's digit or its letter's code, and 0 elsewhere", 0, ord("z"))]


class Stamped(NamedTuple):
    mask: Mask
    tone: Tone


@operator("drawing")
def stamp(
    art: Stamp,
    x: Annotated[Field, Accepts("field", "pixels from the drawing's left: a brick's or a cell's own `.x`")],
    y: Annotated[Field, Accepts("field", "pixels from the drawing's top")],
    pick: Annotated[Field, Accepts("field", "from 0 to 1, chooses the alternative")] = ZERO,
) -> Stamped:
    """The drawing's pixel at `x`, `y`.

    Example: stamp(gem, bricks(cell=16).x - 4, bricks(cell=16).y - 4, pick=bricks(cell=16).random)
    """
    framed = np.pad(art.stacked(centred=False), ((0, 0), (1, 1), (1, 1)), constant_values=EMPTY)
    column, row = (
        np.clip(np.floor(at), -1, size).astype(np.int32) + 1 for at, size in ((x, art.width), (y, art.height))
    )
    digits = framed[alternative(art, pick), row, column]
    return Stamped(mask=lambda: digits != EMPTY, tone=lambda: np.maximum(digits, 0).astype(np.float32))


def alternative(art: Art, pick: Field) -> Integers:
    count = len(art.drawings)
    # The nudge keeps a phase of exactly k / count from rounding down to the drawing before.
    return np.minimum(np.clip(pick, 0, 1) * count + np.float32(1e-4), count - 1).astype(np.int32)


@operator("drawing", reach=lambda given: Reach.of_shift(given.get("dx", 0), given.get("dy", 0)), takes_truths=True)
def shift(
    grid: Grid,
    field: Value,
    dx: Annotated[int, Accepts("whole", "pixels to the right", -limits.SHIFT, limits.SHIFT)] = 0,
    dy: Annotated[int, Accepts("whole", "pixels down", -limits.SHIFT, limits.SHIFT)] = 0,
) -> Field:
    """`field`, moved by whole pixels: shadows, highlights, outlines. In a sprite, 0 comes in over the border.

    Example: shift(worley(cell=16).random, 2, 2) - worley(cell=16).random
    """
    if grid.stage.beyond == ("wrap", "wrap"):
        return np.roll(field, (dy, dx), (1, 2)) if field.ndim else field
    shape = len(field) if field.ndim else 1, grid.rows, grid.width
    moved = field if field.shape == shape else np.broadcast_to(field, shape)
    for axis, by, beyond in ((2, dx, grid.stage.beyond[0]), (1, dy, grid.stage.beyond[1])):
        if by:
            moved = np.roll(moved, by, axis) if beyond == "wrap" else _slid(moved, by, axis, beyond == "edge")
    return moved


def _slid(field: Field, by: int, axis: int, repeats_edge: bool) -> Field:
    slid = np.empty(field.shape, field.dtype)
    old, new = field.swapaxes(0, axis), slid.swapaxes(0, axis)
    if by > 0:
        new[by:], new[:by] = old[:-by], old[0] if repeats_edge else 0
    else:
        new[:by], new[by:] = old[-by:], old[-1] if repeats_edge else 0
    return slid
