"""What can be walked to, for the rules that make a level's land."""

import numpy as np

from pxbake.field.grid import Grid, Truths, as_mask
from pxbake.field.masks import Mask
from pxbake.field.operator import Holds, operator

_MOST_TURNS = 128


@operator("rules", effort=lambda *_: 4 * _MOST_TURNS, only_in="rule", takes_truths=True)
def connected(grid: Grid, mask: Mask, start: Mask) -> Holds:
    """The part of a mask that can be reached from `start` without leaving it, in 128 turns at most. For `[[land]]`.

    Example: connected(noise(cell=8) > 0.45, canvas().x < 1)
    """
    shape = np.broadcast_shapes(mask.shape, start.shape, (1, grid.rows, grid.width))
    inside = np.broadcast_to(as_mask(mask), shape)
    reached = inside & as_mask(start)
    across, down = _stretches(inside), _stretches(inside.swapaxes(1, 2)).swapaxes(1, 2)
    for _ in range(_MOST_TURNS // 2):
        before = np.count_nonzero(reached)
        for stretches in (across, down):
            is_reached = np.zeros(stretches.max() + 1, bool)
            is_reached[stretches[reached]] = True
            reached = is_reached[stretches]
        if np.count_nonzero(reached) == before:
            break
    return reached


def _stretches(inside: Truths) -> np.ndarray:
    """A number for each unbroken stretch of a row, from 1, and 0 outside the mask."""
    starts = inside.copy()
    starts[..., 1:] &= ~inside[..., :-1]
    return np.cumsum(starts, dtype=np.int32).reshape(inside.shape) * inside
