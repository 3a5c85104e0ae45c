"""Chooses which of a rule's cells get something, so that things keep apart and no way is blocked."""

from collections.abc import Mapping

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.field.grid import Bits, Truths
from pxbake.layout import framed
from pxbake.level.footprint import Footprint, spread
from pxbake.level.level import Cells

# Cells this near each other never have the same turn.
_DISTINCT = 64
# What it costs each cell of the level, in steps of a recipe, that one more candidate waits for its turn.
_STEPS_A_TURN = 16


class Ways:
    """The open cells of a level, which solid things may fill but not part. Past the border is blocked."""

    def __init__(
        self,
        blocked: Truths,
        rises: Cells | None,
        solids: Mapping[int, Footprint],
        rows: np.ndarray,
        columns: np.ndarray,
        choices: Cells,
    ) -> None:
        """Each candidate has a row, a column and a choice. `solids` has the footprints of the choices that are."""
        margin = max(map(max, solids.values())) + 1
        # Candidates further apart than this can't be in each other's way.
        self.reach = 2 * margin - 1
        self._width = blocked.shape[1] + 2 * margin
        self._is_open = framed(~blocked, margin, False).ravel()
        self._rises = None if rises is None else framed(rises, margin, 0).ravel()
        self._places = (rows + margin) * self._width + columns + margin
        self._solids = {footprint: np.zeros(len(choices), bool) for footprint in solids.values()}
        for number, footprint in solids.items():
            self._solids[footprint] |= choices == number

    def fill(self, candidates: np.ndarray) -> Truths:
        """With those of them that part no open cells; and gives which those are. They are out of each other's reach."""
        accepted = np.ones(len(candidates), bool)
        for footprint, has_it in self._solids.items():
            own = has_it.take(candidates)
            places = self._places.take(candidates[own])
            accepted[own] = fits = ~self._would_part(places, footprint)
            self._is_open[places[fits] + footprint.offsets(self._width)] = False
        return accepted

    def _would_part(self, places: np.ndarray, footprint: Footprint) -> Truths:
        steps, corners = footprint.ring(self._width)
        is_open = self._is_open.take(ring := places + steps)
        if self._rises is not None:
            # The way round a prop must not lead up or down a cliff.
            is_open &= self._rises.take(ring) == self._rises.take(places)
        # A corner is a way round only if both of its sides are open, and else was no way across either.
        is_open[corners] &= is_open[corners - 1] & is_open[corners + 1]
        return (is_open[1:] > is_open[:-1]).sum(axis=0) > 1


def in_turns(
    shape: tuple[int, ...], rows: np.ndarray, columns: np.ndarray, bits: Bits, apart: int, ways: Ways | None
) -> Truths:
    """Which of these cells are taken, as if each had its turn by `bits`, the highest first.

    Those out of each other's reach go at once, so what happens in one cell hangs on the few around it, and not on the
    order of a scan.
    """
    reach = ways.reach if ways else 0
    _check_work(shape, rows, columns, apart, reach)
    turns = ((bits >> 13) * _DISTINCT**2 + rows % _DISTINCT * _DISTINCT + columns % _DISTINCT + 1).astype(np.uint32)
    waiting, taken = np.arange(len(turns)), np.zeros(len(turns), bool)
    while len(waiting):
        at, own = (rows.take(waiting), columns.take(waiting)), turns.take(waiting)
        grid = np.zeros(shape, np.uint32)
        grid[at] = own
        is_done = spread(grid, max(reach, apart - 1))[at] == own
        due = waiting[is_done]
        due = due[ways.fill(due)] if ways else due
        taken[due] = True
        if apart > 1:
            newly_taken = np.zeros(shape, bool)
            newly_taken[rows.take(due), columns.take(due)] = True
            is_done |= spread(newly_taken, apart - 1)[at]
        waiting = waiting[~is_done]
    return taken


def _check_work(shape: tuple[int, ...], rows: np.ndarray, columns: np.ndarray, apart: int, reach: int) -> None:
    """Those within reach of each other go one after another, so the thickest crowd tells how many turns it takes."""
    side, a_turn = 2 * reach + 1, _STEPS_A_TURN * shape[0] * shape[1]
    turns = (side // apart) ** 2
    if turns * a_turn <= limits.WORK:
        return
    crowds = np.bincount(rows // side * shape[1] + columns // side)
    if (work := min(turns, int(crowds.max())) * a_turn) > limits.WORK:
        raise PxbakeError(
            f"making room for so many large solid props would take {work:,} steps x cells; "
            f"the limit is {limits.WORK:,}",
            hint="raise `apart`, lower `chance`, or split the level",
        )
