"""Where and when a sprite's pixel is, and how a round thing is lit."""

from math import sqrt
from typing import Annotated, NamedTuple

import numpy as np

from pxbake.field.grid import Field, Grid
from pxbake.field.hashing import hash_points, stream, unit
from pxbake.field.operator import Accepts, Gives, Lazy, Unit, operator
from pxbake.field.placement import ZERO, Seed

Point = tuple[Field, Field]
Covers = Annotated[Lazy, Gives("1 on the shape", 0, 1)]
Light = Annotated[Lazy, Gives("0 facing away from `[shade] light`, and 1 facing it", 0, 1)]
TINY = np.float32(1e-3)
# The way to a light in a corner: more above than beside, and about as much in front.
_LIGHT_ACROSS, _LIGHT_DOWN, _LIGHT_FRONT = 0.5, 0.6, 0.62


class Canvas(NamedTuple):
    x: Annotated[Lazy, Gives("the pixel's centre, from the left", 0)]
    y: Annotated[Lazy, Gives("the pixel's centre, from the top", 0)]
    t: Annotated[Lazy, Gives("frame / frames", 0, 1, moves=True)]


@operator("sprites", only_in="sprite")
def canvas(grid: Grid) -> Canvas:
    """The pixel's place and time. Places are in pixels of the file's own `size`, so `--size` redraws the shapes.

    Example: canvas()
    """
    x, y = position(grid)
    return Canvas(x=lambda: x, y=lambda: y, t=lambda: grid.lap(1)[1])


@operator("sprites", only_in="sprite")
def roll(grid: Grid, seed: Seed = 0) -> Unit:
    """One random number for the whole sprite, and another in each variant.

    Example: roll(1) > canvas().x / 64
    """
    return dice(grid.seeded(seed), 1, 0)[:, :, None]


@operator("sprites", only_in="sprite")
def deal(
    grid: Grid, choices: Annotated[int, Accepts("whole", "how many there are", 1, 256)]
) -> Annotated[Field, Gives(low=0, high=255)]:
    """0 for the plain sprite, 1 for its first variant, and so on round `choices`: none repeats until all have come.

    Example: deal(3) + 32 < canvas().x
    """
    return (grid.dealt % choices).astype(np.float32)


def dice(grid: Grid, count: int, throw: int) -> Field:
    """Random numbers from 0 to 1, as batch x `count`."""
    return unit(stream(hash_points(np.arange(count), np.array([throw]), stream(grid.seed[:, 0], 1)), 2))


def position(grid: Grid) -> Point:
    across, down = grid.stage.zoom
    if margins := grid.stage.slice:
        x = _between_margins(grid.x + 0.5, grid.width, across, margins.left, margins.right)
        y = _between_margins(grid.y + 0.5, grid.height, down, margins.top, margins.bottom)
    else:
        x, y = (grid.x + 0.5) / across, (grid.y + 0.5) / down
    return x.astype(np.float32), y.astype(np.float32)


def _between_margins(at: np.ndarray, side: int, zoom: float, before: int, after: int) -> np.ndarray:
    """Places along a side of which only the middle is stretched."""
    middle, own_middle = side - before - after, round(side / zoom) - before - after
    within = np.clip(at - before, 0, middle)
    return at - within + within * own_middle / middle


def offset_from(grid: Grid, point: Point, to_middle: Field = ZERO) -> Point:
    """Each pixel's way from a point of a shape; in a sprite that wraps, of the copy whose middle is nearest."""
    x, y = position(grid)
    x = x - point[0]
    if grid.stage.beyond[0] == "wrap":
        period = np.float32(grid.width / grid.stage.zoom[0])
        x = x - period * np.floor((x - to_middle) / period + 0.5)
    return x, y - point[1]


def ball_light(grid: Grid, x: Field, y: Field) -> Field:
    """On a ball of radius 1, at `x`, `y` from its centre. Beyond the ball, as on its rim."""
    right, down = grid.stage.light
    way = right * _LIGHT_ACROSS, down * _LIGHT_DOWN, _LIGHT_FRONT
    to_right, to_below, to_front = (np.float32(part / sqrt(sum(each * each for each in way))) for part in way)
    squared = x * x + y * y
    facing = (x * to_right + y * to_below) / np.sqrt(np.maximum(squared, 1))
    return np.clip(0.5 + 0.5 * (facing + np.sqrt(np.maximum(1 - squared, 0)) * to_front), 0, 1)
