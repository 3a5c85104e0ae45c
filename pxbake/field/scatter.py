"""Stamps strewn over the tile, at most one to a cell."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

import numpy as np

from pxbake.field.art import EMPTY, Art
from pxbake.field.drawing import Mask, Stamp, Tone, alternative
from pxbake.field.grid import Bits, Field, Grid, Integers, Truths
from pxbake.field.hashing import hash_points, stream, unit, variant_seed
from pxbake.field.operator import Accepts, Gives, Lazy, operator
from pxbake.field.placement import Drift, Jitter, Seed, Spacing, Stagger, crosses_border, drift_in_pixels, wrap

# A variant's stamp that lands on the border is thrown again this many times before it gives way to variant 0's.
_THROWS = 3
_DIGIT_BITS = np.uint32(0xFF)


class Scattered(NamedTuple):
    mask: Mask
    tone: Tone
    random: Annotated[Lazy, Gives("one number for the whole stamp; the higher lies on top", 0, 1)]


class _Stamps(NamedTuple):
    """Batch x cell rows x cell columns: each cell's stamp, with its top left in the tile's pixels."""

    present: Truths
    left: Integers
    top: Integers
    bits: Bits


def _counts(spacing: Spacing, size: tuple[int, int], stagger: float) -> tuple[int, int]:
    across, down = spacing.counts(*size, stagger > 0)
    return min(across, size[0]), min(down, size[1] + size[1] % 2 if stagger else size[1])


def _overdraw(arguments: Mapping[str, Any], size: tuple[int, int]) -> float:
    art = arguments["art"]
    across, down = _counts(Spacing(arguments.get("cell"), arguments.get("count")), size, arguments.get("stagger", 0))
    drawn = art.width * art.height * across * down * (1 + art.height / min(size[1], 8))
    return 8 * drawn * (len(art.drawings) if "phase" in arguments else 1) / (size[0] * size[1])


@operator("drawing", effort=_overdraw)
def scatter(
    grid: Grid,
    art: Stamp,
    *,
    spacing: Spacing,
    chance: Annotated[float, Accepts("number", "the share of cells that get a stamp", 0, 1)] = 1,
    jitter: Jitter = 1,
    stagger: Stagger = 0,
    seed: Seed = 0,
    inside: Annotated[
        int, Accepts("whole", "keeps them this many pixels off the border, so that variants move them all", 0, 64)
    ] = 0,
    phase: Annotated[Field | None, Accepts("field", "from 0 to 1, picks the alternative, which animates it")] = None,
    spread: Annotated[float, Accepts("number", "how far out of step with `phase` each stamp may be", 0, 1)] = 0,
    drift: Drift = (0, 0),
    plain: Annotated[
        float, Accepts("number", "the share of them that variant 0 keeps; 0 leaves it blank but for the border", 0, 1)
    ] = 1,
) -> Scattered:
    """A drawing strewn over the tile on whole pixels, at most one to a cell, wrapping: tufts, pebbles, leaves.

    Example: scatter(gem, cell=12, chance=0.8)
    """
    # Every drifting stamp crosses the border, so variants share them all.
    grid = (grid.plain() if any(drift) else grid).seeded(seed)
    across, down = _counts(spacing, (grid.width, grid.height), stagger)
    moved_x, moved_y = drift_in_pixels(grid, grid.width, drift[0]), drift_in_pixels(grid, grid.height, drift[1])
    # The cell rows whose stamps can reach the band, in this tile and its neighbours.
    slack = art.height + inside
    first = (grid.top - moved_y - slack) * down // grid.height
    repeat, row = np.divmod(first + np.arange((grid.rows + 2 * slack) * down // grid.height + 2)[:, None], down)
    column = np.arange(across).reshape(1, 1, -1)

    def throw(seed: Bits) -> _Stamps:
        bits = stream(hash_points(column, row, seed), 1)
        stray_x, stray_y = (0.5 + (unit(stream(bits, number)) - 0.5).astype(np.float64) * jitter for number in (2, 3))
        centre_x = (column + stray_x - (row & 1) * stagger) * grid.width / across
        left = _place(centre_x, art.width, grid.width, inside)
        top = _place((row + stray_y) * grid.height / down, art.height, grid.height, inside)
        return _Stamps(unit(stream(bits, 4)) < chance, left, top, bits)

    def crosses(stamps: _Stamps) -> Truths:
        reach = grid.reach
        over_x = crosses_border(stamps.left, art.width, grid.width, reach.left, reach.right)
        return stamps.present & (over_x | crosses_border(stamps.top, art.height, grid.height, reach.up, reach.down))

    stamps = throw(grid.seed)
    if grid.varies:
        free = ~crosses(stamps) & (grid.variant > 0)
        for attempt in range(_THROWS):
            fresh = throw(stream(variant_seed(grid), attempt))
            taken = free & ~crosses(fresh)
            stamps = _Stamps(*(np.where(taken, new, old) for new, old in zip(fresh, stamps, strict=True)))
            free = free & ~taken
    if plain < 1:
        kept = crosses(stamps) | (grid.variant > 0) | (unit(stream(stamps.bits, 6)) < plain)
        stamps = stamps._replace(present=stamps.present & kept)
    stamps = stamps._replace(left=stamps.left + moved_x, top=stamps.top + repeat * grid.height + moved_y - grid.top)

    count = len(art.drawings)
    own = (unit(stream(stamps.bits, 5)) * np.float32(count * (1 if phase is None else spread))).astype(np.int32)
    step = np.zeros((), np.int32) if phase is None else alternative(art, phase)
    if step.shape[1:] in ((), (1, 1)):
        keys = _paint(grid, art, stamps, (own + step) % count)
    else:
        keys = np.zeros((), np.uint32)
        for played in range(count):
            keys = np.where(step == played, _paint(grid, art, stamps, (own + played) % count), keys)
    return Scattered(
        mask=lambda: keys != 0,
        tone=lambda: (np.maximum(keys & _DIGIT_BITS, 1) - 1).astype(np.float32),
        random=lambda: unit(keys),
    )


def _place(centre: np.ndarray, length: int, size: int, inside: int) -> Integers:
    """Where a stamp starts. Those kept inside are drawn together evenly, so that none line up along the margin."""
    if inside:
        room = max(size - length - 2 * inside, 0)
        return np.floor(centre % size * (room + 1) / size).astype(np.int64).clip(0, room) + (size - length - room) // 2
    return np.floor(centre - length / 2 + 0.5).astype(np.int64)


def _paint(grid: Grid, art: Art, stamps: _Stamps, choice: Integers) -> Bits:
    """For each pixel, the topmost stamp's random bits with its digit + 1 in the low byte; 0 where there is none."""
    parts: Sequence[np.ndarray] = np.broadcast_arrays(*stamps, choice)
    present, left, top, bits, choice = parts
    present = present & (top > -art.height) & (top < grid.rows)
    tile = np.nonzero(present)[0]
    left, top, bits, choice = left[present], top[present], bits[present] & ~_DIGIT_BITS, choice[present]
    # Rows above and below the band catch what falls outside it.
    rows = grid.rows + 2 * art.height
    canvas = np.zeros(len(present) * rows * grid.width, np.uint32)
    starts = (tile * rows + top + art.height) * grid.width
    places = starts[:, None] + wrap(left[:, None] + np.arange(art.width), grid.width)
    stack = art.stacked(centred=True)
    for row in range(art.height):
        digits = stack[:, row][choice]
        keys = (bits[:, None] | (digits + 1).astype(np.uint32)) * (digits != EMPTY)
        np.maximum.at(canvas, (places + row * grid.width).ravel(), keys.ravel())
    return canvas.reshape(len(present), rows, grid.width)[:, art.height : art.height + grid.rows]
