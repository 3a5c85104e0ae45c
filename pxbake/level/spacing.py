"""Chooses which of a rule's cells get something, so that things keep apart and no way is blocked."""

from collections.abc import Callable

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.field.grid import Bits, Truths
from pxbake.level.footprint import Footprint

# Cells this near each other never have the same turn.
_DISTINCT = 64
# What it costs each cell of the level, in steps of a recipe, that one more candidate waits for its turn.
_STEPS_A_TURN = 16

# Is given the rows and columns whose turn has come, and says which of them are taken.
Accept = Callable[[np.ndarray, np.ndarray], Truths]


def spread(values: np.ndarray, reach: int) -> np.ndarray:
    """The largest value within `reach` cells of each, diagonals too. Of a mask, that grows it."""
    for axis in (0, 1):
        values, done = np.swapaxes(values, 0, axis), 0
        while done < reach:
            step, wider = min(done + 1, reach - done), values.copy(order="K")
            np.maximum(wider[step:], values[:-step], out=wider[step:])
            np.maximum(wider[:-step], values[step:], out=wider[:-step])
            values, done = wider, done + step
        values = np.swapaxes(values, 0, axis)
    return values


def in_turns(candidates: Truths, bits: Bits, apart: int, reach: int, accept: Accept) -> Truths:
    """As if each took its turn by `bits`, the highest first. Those further than `reach` from each other go at once.

    So what happens in one cell hangs on the few around it, and not on the order of a scan.
    """
    _check_work(candidates, apart, reach)
    rows, columns = (np.arange(count, dtype=np.uint32) % _DISTINCT for count in candidates.shape)
    turns = (bits >> np.uint32(13)) * np.uint32(_DISTINCT**2) + rows[:, None] * np.uint32(_DISTINCT) + columns + 1
    turns *= candidates
    taken = np.zeros_like(candidates)
    while turns.any():
        down, across = np.nonzero((turns == spread(turns, max(reach, apart - 1))) & (turns > 0))
        turns[down, across] = 0
        accepted = accept(down, across)
        taken[down[accepted], across[accepted]] = True
        if apart > 1:
            turns *= ~spread(taken, apart - 1)
    return taken


def _check_work(candidates: Truths, apart: int, reach: int) -> None:
    """Those within reach of each other go one after another, so the thickest crowd tells how many turns it takes."""
    side = 2 * reach + 1
    turns = (side // apart) ** 2
    if turns * _STEPS_A_TURN * candidates.size <= limits.WORK:
        return
    crowds = candidates
    for axis in (1, 0):
        crowds = np.add.reduceat(crowds, range(0, crowds.shape[axis], side), axis, np.int32)
    if (work := min(turns, int(crowds.max())) * _STEPS_A_TURN * candidates.size) > limits.WORK:
        raise PxbakeError(
            f"making room for so many large solid props would take {work:,} steps x cells; "
            f"the limit is {limits.WORK:,}",
            hint="raise `apart`, lower `chance`, or split the level",
        )


def would_part(blocked: Truths, rows: np.ndarray, columns: np.ndarray, footprint: Footprint) -> Truths:
    """Whether a solid thing in each of these cells would part the open cells round it. Past the border is blocked."""
    ring, corners = footprint.ring()
    down, across = rows + ring[:, 1:], columns + ring[:, :1]
    is_inside = (down >= 0) & (down < blocked.shape[0]) & (across >= 0) & (across < blocked.shape[1])
    is_open = is_inside & ~blocked[down * is_inside, across * is_inside]
    # A corner is a way round only if both of its sides are open, and else was no way across either.
    is_open[corners] &= is_open[corners - 1] & is_open[corners + 1]
    return (is_open & ~np.roll(is_open, 1, axis=0)).sum(axis=0) > 1
