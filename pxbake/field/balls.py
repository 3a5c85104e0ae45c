"""Many lit balls at once: standing in a clump, or flying apart."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

import numpy as np

from pxbake import limits
from pxbake.field.canvas import TINY, Covers, Light, Point, ball_light, dice, offset_from
from pxbake.field.grid import Field, Grid
from pxbake.field.operator import Accepts, Gives, Lazy, operator
from pxbake.field.placement import ONE, ZERO, Seed
from pxbake.field.trig import cosine, sine

_GOLDEN_TURN = np.float32(0.381966)
_JITTER_IN_TURNS = np.float32(0.08)
_SIZE_AT_BIRTH = np.float32(0.4)

Count = Annotated[int, Accepts("whole", "how many", 1, limits.BALLS)]
Radius = Annotated[Point, Accepts("point", "each one's radius: one, or a range to draw from")]
Rough = Annotated[Field, Accepts("field", "is added to every radius: noise makes the rims ragged")]
Random = Annotated[Lazy, Gives("one number for the whole ball", 0, 1)]
Across = Annotated[Lazy, Gives("-1 to 1, right of the ball's centre", -1, 1)]
Down = Annotated[Lazy, Gives("-1 to 1, below the ball's centre", -1, 1)]
# From a table of batch x balls, it takes one ball's number, or for each pixel that of the ball on it.
Pick = Callable[[Field], Field]
# Each pixel's way from a ball's centre, across and down, and the ball's radius.
Ball = Callable[[Pick], tuple[Field, Field, Field]]


class Clumps(NamedTuple):
    mask: Covers
    light: Light
    random: Random
    x: Across
    y: Down


@operator("sprites", effort=lambda given, _: 30 + 4 * given["count"], only_in="sprite")
def clumps(
    grid: Grid,
    at: Annotated[Point, Accepts("point", "their centre")],
    spread: Annotated[Point, Accepts("point", "how far from it their centres lie: one, or across and down")],
    radius: Radius,
    count: Count,
    *,
    rough: Rough = ZERO,
    squash: Annotated[float, Accepts("number", "each one's height, as a multiple of its width", 0.1, 10)] = 1,
    seed: Seed = 0,
) -> Clumps:
    """Overlapping lit balls, the higher in front: crowns, bushes, rocks, clouds.

    Example: clumps(at=(32, 32), spread=(18, 14), radius=(7, 11), count=11)
    """
    grid = grid.seeded(seed)
    number = np.arange(count, dtype=np.float32)
    turns = dice(grid, 1, 1) + number * _GOLDEN_TURN + dice(grid, count, 2) * _JITTER_IN_TURNS
    out = np.sqrt((number + dice(grid, count, 3) * (count > 1)) / np.float32(count))
    right, below = out * sine(turns), -out * cosine(turns)
    back_to_front = np.argsort(-below, axis=1, kind="stable")
    right, below = (np.take_along_axis(table, back_to_front, 1) for table in (right, below))
    sizes = dice(grid, count, 4)

    def ball(pick: Pick) -> tuple[Field, Field, Field]:
        x, y = offset_from(grid, (at[0] + pick(right) * spread[0], at[1] + pick(below) * spread[1]))
        return x, y / np.float32(squash), _between(radius, pick(sizes)) + rough

    mask, pick, x, y = _frontmost(count, ball)
    return Clumps(
        mask=lambda: mask,
        light=lambda: ball_light(grid, x, y) * mask,
        random=lambda: pick(dice(grid, count, 5)) * mask,
        x=lambda: x,
        y=lambda: y,
    )


class Burst(NamedTuple):
    mask: Covers
    light: Light
    age: Annotated[Lazy, Gives("0 at the particle's birth and 1 at its end", 0, 1)]
    random: Random
    x: Across
    y: Down


@operator("sprites", effort=lambda given, _: (given["count"] + 3) * 12, only_in="sprite", moves=True)
def burst(
    grid: Grid,
    at: Annotated[Point, Accepts("point", "where they start")],
    count: Count,
    reach: Annotated[Point, Accepts("point", "pixels that each travels: one, or a range")],
    radius: Radius,
    life: Annotated[Point, Accepts("point", "each one's share of the animation: one, or a range")] = (ONE, ONE),
    delay: Annotated[float, Accepts("number", "their births are spread over this share of it", 0, 1)] = 0,
    angle: Annotated[Point, Accepts("point", "the range of their directions, in turns clockwise from up")] = (
        ZERO,
        ONE,
    ),
    gravity: Annotated[Field, Accepts("field", "pixels that each has fallen at its end")] = ZERO,
    *,
    drag: Annotated[float, Accepts("number", "1 starts fast and slows to a stop; 0 keeps its speed", 0, 1)] = 1,
    swell: Annotated[float, Accepts("number", "the age at which each is full grown", 0, 1)] = 0.15,
    shrink: Annotated[float, Accepts("number", "the age at which each starts to shrink away", 0, 1)] = 0.5,
    streak: Annotated[float, Accepts("number", "the length of each one's tail, in pixels", 0, 64)] = 0,
    squash: Annotated[float, Accepts("number", "their upright travel, as a multiple of `reach`", 0, 10)] = 1,
    jitter: Annotated[float, Accepts("number", "0 spaces their directions evenly, and 1 lets them crowd", 0, 1)] = 1,
    rough: Rough = ZERO,
    seed: Seed = 0,
) -> Burst:
    """Particles that fly from a point, swell and shrink away. In a sprite that loops, each is born again every loop.

    Example: burst(at=(32, 32), count=12, reach=(14, 24), radius=(4, 7))
    """
    grid = grid.seeded(seed)
    slots = np.argsort(dice(grid, count, 1), axis=1, kind="stable").astype(np.float32)
    headings = (slots + 0.5 + (dice(grid, count, 2) - 0.5) * np.float32(jitter)) / np.float32(count)
    reaches, sizes, lives = (dice(grid, count, throw) for throw in (3, 4, 5))
    births = (np.arange(count) * delay / count).astype(np.float32)[None]
    now = grid.lap(1)[1]

    def age_of(pick: Pick) -> Field:
        lived = now - pick(births)
        return (lived - np.floor(lived) if grid.stage.loops else lived) / np.maximum(_between(life, pick(lives)), TINY)

    def ball(pick: Pick) -> tuple[Field, Field, Field]:
        unclipped = age_of(pick)
        age = np.clip(unclipped, 0, 1)
        left = 1 - age
        heading, distance = _between(angle, pick(headings)), _between(reach, pick(reaches))
        right, below = sine(heading) * distance, -cosine(heading) * distance * np.float32(squash)
        travel = age + (1 - left * left * left - age) * np.float32(drag)
        x, y = offset_from(grid, (at[0] + right * travel, at[1] + below * travel + gravity * age * age))
        if streak:
            speed = 1 + (3 * left * left - 1) * np.float32(drag)
            tail = np.minimum(np.float32(streak) * left, np.abs(distance) * travel)
            x, y = _from_tail(x, y, (right * speed, below * speed + 2 * gravity * age), tail)
        grown = np.minimum(_SIZE_AT_BIRTH + (1 - _SIZE_AT_BIRTH) * (age + TINY) / (np.float32(swell) + TINY), 1)
        kept = np.sqrt(np.minimum(left / np.maximum(np.float32(1 - shrink), TINY), 1))
        return x, y, (_between(radius, pick(sizes)) + rough) * (grown * kept * (unclipped >= 0))

    mask, pick, x, y = _frontmost(count, ball)
    return Burst(
        mask=lambda: mask,
        light=lambda: ball_light(grid, x, y) * mask,
        age=lambda: np.clip(age_of(pick), 0, 1) * mask,
        random=lambda: pick(dice(grid, count, 6)) * mask,
        x=lambda: x,
        y=lambda: y,
    )


def _between(ends: Point, share: Field) -> Field:
    return ends[0] + (ends[1] - ends[0]) * share


def _from_tail(x: Field, y: Field, velocity: Point, length: Field) -> Point:
    """The way from a particle's centre, made the way from the nearest point of the tail behind it."""
    speed = np.maximum(np.sqrt(velocity[0] * velocity[0] + velocity[1] * velocity[1]), TINY)
    right, below = velocity[0] / speed, velocity[1] / speed
    along = np.minimum(np.maximum(x * right + y * below, -length), 0)
    return x - along * right, y - along * below


def _frontmost(count: int, ball: Ball) -> tuple[Field, Pick, Field, Field]:
    """Where any ball lies, a `Pick` of the last one on each pixel, and the pixel's place on it in radii."""
    owner = np.full((1, 1, 1), -1, np.int16)
    for number in range(count):
        x, y, radius = ball(lambda table: table[:, number, None, None])  # noqa: B023
        owner = np.where(x * x + y * y < radius * np.abs(radius), np.int16(number), owner)
    mask = (owner >= 0).astype(np.float32)

    def pick(table: Field) -> Field:
        return table[np.arange(len(table))[:, None, None], owner]

    x, y, radius = ball(pick)
    across, down = (np.clip(part / np.maximum(radius, TINY), -1, 1) * mask for part in (x, y))
    return mask, pick, across, down
