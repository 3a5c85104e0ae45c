"""How places lie on a page: tiles along its rows, and props in blocks of cells."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pxbake.errors import PxbakeError, quote
from pxbake.lock.lock import Place
from pxbake.picture import Size
from pxbake.sheet.packing import Packing

# Props have a grid of their own, so that no change of the tiles' size moves one.
PROP_CELL = (16, 16)
_AFTER_A_MERGE = (
    "two branches gave out the same cells: delete one side's lines, and its tiles get new ones; "
    "a map that was painted with them on that branch must be painted again there"
)


class PageCells(ABC):
    """One page's, which hold `places` already. It grows no further than `most` columns and rows, or than it is."""

    def __init__(self, columns: int, places: Sequence[Place] = (), most: Size = (0, 0)) -> None:
        self.columns = columns
        self._hold(sorted(places, key=lambda place: place.cell))
        self._most = max(most[0], self.used[0]), max(most[1], self.used[1])

    @property
    @abstractmethod
    def used(self) -> Size:
        """Columns and rows."""

    @abstractmethod
    def take(self, places: Sequence[Place]) -> bool:
        """Gives each of them a cell, if there is room for all."""

    def widen(self, place: Place, frames: int) -> bool:
        """Gives a place room for more frames, if it can have that where it is."""
        return False

    @abstractmethod
    def _hold(self, places: Sequence[Place]) -> None:
        """Raises if two overlap."""


class TileCells(PageCells):
    """An animation keeps to one row, or takes whole rows, which is where Godot looks for its frames."""

    @property
    def used(self) -> Size:
        return self._extent(self._end)

    def take(self, places: Sequence[Place]) -> bool:
        end = self._end
        for place in places:
            place.cell = end if self._is_aligned(end, place.room) else end + -end % self.columns
            end = self._after(place.cell, place.room)
        return self._grow_to(end)

    def widen(self, place: Place, frames: int) -> bool:
        is_free = self._starts.isdisjoint(range(place.cell + 1, place.cell + frames))
        return is_free and self._is_aligned(place.cell, frames) and self._grow_to(self._after(place.cell, frames))

    def _hold(self, places: Sequence[Place]) -> None:
        for place, following in pairwise(places):
            if place.cell + place.room > following.cell:
                raise _clash(place, following)
        if astray := [place for place in places if not self._is_aligned(place.cell, place.room)]:
            past = f"the frames of {quote(astray[0].name)} run past the end of their row"
            raise PxbakeError(past, hint=_AFTER_A_MERGE)
        self._starts = {place.cell for place in places}
        self._end = self._after(places[-1].cell, places[-1].room) if places else 0

    def _grow_to(self, end: int) -> bool:
        columns, rows = self._extent(end)
        if has_room := columns <= self._most[0] and rows <= self._most[1]:
            self._end = max(self._end, end)
        return has_room

    def _extent(self, end: int) -> Size:
        return min(self.columns, end), -(-end // self.columns)

    def _is_aligned(self, cell: int, frames: int) -> bool:
        return cell % self.columns == 0 or cell % self.columns + frames <= self.columns

    def _after(self, cell: int, frames: int) -> int:
        return cell + frames + (-frames % self.columns if frames > self.columns else 0)


class PropCells(PageCells):
    """Each new block of cells drops onto the others, where it comes to lie highest in the image."""

    # For each column, the first row that is free.
    _filled_to: np.ndarray

    @property
    def used(self) -> Size:
        return int(np.flatnonzero(self._filled_to).max(initial=-1)) + 1, int(self._filled_to.max())

    def take(self, places: Sequence[Place]) -> bool:
        filled_to = self._filled_to.copy()
        within = filled_to[: self._most[0]]
        for place in places:
            columns, rows = self._block(place)
            if columns > len(within):
                return False
            tops = sliding_window_view(within, columns).max(axis=1)
            column, row = int(tops.argmin()), int(tops.min())
            if row + rows > self._most[1]:
                return False
            place.cell, within[column : column + columns] = row * self.columns + column, row + rows
        self._filled_to = filled_to
        return True

    def _hold(self, places: Sequence[Place]) -> None:
        self._filled_to = np.zeros(self.columns, int)
        lowest: dict[int, Place] = {}
        for place in places:
            (row, column), (columns, rows) = divmod(place.cell, self.columns), self._block(place)
            if column + columns > self.columns:
                raise PxbakeError(f"{quote(place.name)} runs past the side of the sheet", hint=_AFTER_A_MERGE)
            under = self._filled_to[column : column + columns]
            if under.max() > row:
                raise _clash(lowest[column + int(under.argmax())], place)
            under[:] = row + rows
            lowest |= dict.fromkeys(range(column, column + columns), place)

    def _block(self, place: Place) -> Size:
        """The columns and rows that all of a prop's frames cover."""
        assert place.size
        grid = Packing(PROP_CELL, self.columns)
        (columns, rows), across = grid.span(place.size), grid.frames_across(place.size, place.room)
        return columns * across, rows * -(-place.room // across)


def _clash(one: Place, other: Place) -> PxbakeError:
    return PxbakeError(f"{quote(one.name)} and {quote(other.name)} both have cell {other.cell}", hint=_AFTER_A_MERGE)
