"""The plain shapes that sprites are drawn with."""

from functools import reduce
from typing import Annotated, NamedTuple

import numpy as np

from pxbake.field.canvas import TINY, Covers, Light, Point, ball_light, offset_from
from pxbake.field.grid import Field, Grid, Truths
from pxbake.field.operator import Accepts, Gives, Lazy, operator
from pxbake.field.placement import ONE, ZERO
from pxbake.field.trig import bearing

Centre = Annotated[Point, Accepts("point", "its centre")]


class DiscResults(NamedTuple):
    mask: Covers
    light: Light
    x: Annotated[Lazy, Gives("pixels right of the centre")]
    y: Annotated[Lazy, Gives("pixels below the centre")]
    distance: Annotated[Lazy, Gives("pixels from the centre", 0)]
    angle: Annotated[Lazy, Gives("turns, clockwise from up", 0, 1)]


@operator("sprites", effort=lambda *_: 12, only_in="sprite")
def disc(grid: Grid, at: Centre, radius: Annotated[Point, Accepts("point", "one, or across and down")]) -> DiscResults:
    """A circle or an ellipse, lit as a ball.

    Example: disc(at=(32, 32), radius=(24, 16))
    """
    x, y = offset_from(grid, at)
    across, down = x / np.maximum(radius[0], TINY), y / np.maximum(radius[1], TINY)
    return DiscResults(
        mask=lambda: (across * across + down * down < 1) & (np.minimum(*radius) > 0),
        light=lambda: ball_light(grid, across, down),
        x=lambda: x,
        y=lambda: y,
        distance=lambda: np.sqrt(x * x + y * y),
        angle=lambda: bearing(x, y),
    )


class BoxResults(NamedTuple):
    mask: Covers
    x: Annotated[Lazy, Gives("whole pixels from its left: 0 in its first column")]
    y: Annotated[Lazy, Gives("whole pixels from its top")]


@operator("sprites", effort=lambda *_: 8, only_in="sprite")
def box(
    grid: Grid,
    at: Annotated[Point, Accepts("point", "its top left")],
    size: Annotated[Point, Accepts("point", "its width and height")],
    round: Annotated[Field, Accepts("field", "the radius of its corners")] = ZERO,
) -> BoxResults:
    """A rectangle.

    Example: box(at=(12, 16), size=(40, 28), round=6)
    """
    half_width, half_height = size[0] / 2, size[1] / 2
    x, y = offset_from(grid, (at[0] + half_width, at[1] + half_height))

    def mask() -> Truths:
        inside = (-half_width <= x) & (x < half_width) & (-half_height <= y) & (y < half_height)
        past_x, past_y = np.maximum(np.abs(x) - half_width + round, 0), np.maximum(np.abs(y) - half_height + round, 0)
        return inside & (past_x * past_x + past_y * past_y <= round * round)

    return BoxResults(mask=mask, x=lambda: np.floor(x + half_width), y=lambda: np.floor(y + half_height))


class LineResults(NamedTuple):
    mask: Covers
    light: Light
    along: Annotated[Lazy, Gives("0 at `a` and 1 at `b`", 0, 1)]
    across: Annotated[Lazy, Gives("-1 to 1 from side to side; on a line drawn downward, 1 is its left")]


@operator("sprites", effort=lambda *_: 20, only_in="sprite")
def line(
    grid: Grid,
    a: Annotated[Point, Accepts("point", "its start")],
    b: Annotated[Point, Accepts("point", "its end")],
    width: Annotated[Point, Accepts("point", "one, or at `a` and at `b`")] = (ONE, ONE),
) -> LineResults:
    """A stroke with square ends, lit as a rod: trunks, branches, blades.

    Example: line((14, 12), (48, 52), width=(4, 14))
    """
    x, y = offset_from(grid, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
    run, fall = b[0] - a[0], b[1] - a[1]
    length = np.maximum(np.sqrt(run * run + fall * fall), TINY)
    run, fall = run / length, fall / length
    reached = (x * run + y * fall) / length + 0.5
    along = np.clip(reached, 0, 1)
    half = (width[0] + (width[1] - width[0]) * along) / 2
    across = (y * run - x * fall) / np.maximum(half, TINY)
    return LineResults(
        mask=lambda: (reached == along) & (across > -1) & (across <= 1) & (half > 0) & (length > TINY),
        light=lambda: ball_light(grid, -across * fall, across * run),
        along=lambda: along,
        across=lambda: across,
    )


class PolygonResults(NamedTuple):
    mask: Covers
    x: Annotated[Lazy, Gives("pixels right of its first point")]
    y: Annotated[Lazy, Gives("pixels below its first point")]


@operator("sprites", effort=lambda given, _: 4 * given["points"], only_in="sprite")
def polygon(
    grid: Grid, points: Annotated[tuple[Field, ...], Accepts("points", "its corners, in order")]
) -> PolygonResults:
    """Any shape with straight sides: roofs, facets, blades.

    Example: polygon(((32, 8), (56, 52), (32, 40), (8, 52)))
    """
    corners = [(x - points[0], y - points[1]) for x, y in zip(points[::2], points[1::2], strict=True)]
    middle = (reduce(np.minimum, points[::2]) + reduce(np.maximum, points[::2])) / 2
    x, y = offset_from(grid, (points[0], points[1]), middle - points[0])

    def mask() -> Truths:
        """A pixel is inside if an odd number of sides pass to its right."""
        inside = np.zeros((), bool)
        for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True):
            turn = (x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)
            inside = inside ^ ((y0 > y) != (y1 > y)) & np.where(y1 > y0, turn < 0, turn > 0)
        return inside

    return PolygonResults(mask=mask, x=lambda: x, y=lambda: y)
