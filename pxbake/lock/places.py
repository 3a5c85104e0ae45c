"""Finds each tile its place: the one that the lock has for it, or a new one after all others."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError, quote
from pxbake.lock.lock import AFRESH, Lock, Place
from pxbake.lock.pieces import Piece
from pxbake.sheet.packing import Packing

# The sheet of props has a grid of its own, so that no change of the tiles' size moves a prop.
PROP_GRID = Packing(cell=(16, 16), columns=64, used=(0, 0))
_AFTER_A_MERGE = (
    "two branches gave out the same cells: delete one side's lines, and its tiles get new ones; "
    "a map that was painted with them on that branch must be painted again there"
)


def merge_repeats(lock: Lock) -> None:
    """A merge that keeps both sides can leave one place on two lines. Any other overlap is a clash."""
    merged: dict[tuple[object, ...], Place] = {}
    for place in lock.places:
        kept = merged.setdefault((place.cell, place.shape), place)
        kept.frames, kept.room = max(kept.frames, place.frames), max(kept.room, place.room)
        kept.old, kept.removed = kept.old and place.old, kept.removed and place.removed
        kept.paintable |= place.paintable
    lock.places = list(merged.values())
    _check_tiles(sorted((place for place in lock.places if not place.size), key=lambda place: place.cell), lock.columns)
    _check_props([place for place in lock.places if place.size])


def find_places(lock: Lock, pieces: Sequence[Piece]) -> list[Place]:
    """Each piece's place. The lock gains the new ones, and those that no piece has are marked as old."""
    known: dict[tuple[object, ...], list[Place]] = defaultdict(list)
    for place in sorted(lock.places, key=lambda place: (place.removed, place.old)):
        known[place.shape].append(place)
        place.old = not place.removed
    tiles, props = _TileCells(lock), _PropCells(lock)
    wanted = [_wanted(piece) for piece in pieces]
    found = [tiles.reuse(known.get(new.shape, []), new.frames) for new in wanted]
    for kept, new in zip(found, wanted, strict=True):
        if kept:
            kept.frames, kept.old, kept.removed = max(kept.frames, new.frames), False, False
            kept.paintable |= new.paintable
        else:
            new.cell = (props if new.size else tiles).take(new)
            lock.places.append(new)
    return [place or new for place, new in zip(found, wanted, strict=True)]


def check_old_cells(lock: Lock) -> None:
    """They are baked too, and are limited apart, so that a full set can always shrink."""
    cells = sum(place.frames for place in lock.places if place.old)
    if cells > limits.CELLS:
        raise PxbakeError(
            f"it keeps {cells:,} cells only for maps that are painted already; the limit is {limits.CELLS:,}",
            hint=f"list some entries under `removed`, {AFRESH}",
        )


def _wanted(piece: Piece) -> Place:
    source, frames = piece.look.source, piece.timing.frames
    size = source.size if piece.entry.anchor else None
    return Place(0, piece.entry.name, piece.key, size, source.margins, frames, frames, paintable=piece.is_paintable)


class _TileCells:
    """An animation keeps to one row, or takes whole rows, which is where Godot looks for its frames."""

    def __init__(self, lock: Lock) -> None:
        self._columns = lock.columns
        places = [place for place in lock.places if not place.size]
        self._starts = {place.cell for place in places}
        self._end = max(map(self._after, places), default=0)

    def reuse(self, candidates: list[Place], frames: int) -> Place | None:
        """The first that has room, or that can be given it."""
        for place in candidates:
            if place.room >= frames:
                return place
            in_the_way = self._starts.intersection(range(place.cell + 1, place.cell + frames))
            if not (place.size or in_the_way) and _fits(place.cell, frames, self._columns):
                place.room = frames
                self._end = max(self._end, self._after(place))
                return place
        return None

    def take(self, place: Place) -> int:
        fits = _fits(self._end, place.room, self._columns)
        place.cell = self._end if fits else self._end + -self._end % self._columns
        self._end = self._after(place)
        return place.cell

    def _after(self, place: Place) -> int:
        return place.cell + place.room + (-place.room % self._columns if place.room > self._columns else 0)


class _PropCells:
    """Each new block of cells drops onto the others, where it comes to lie highest in the image."""

    def __init__(self, lock: Lock) -> None:
        self._filled_to = np.zeros(PROP_GRID.columns, int)
        for place in lock.places:
            if place.size:
                self._fill(place)

    def take(self, place: Place) -> int:
        columns, _ = block_of(place)
        tops = np.lib.stride_tricks.sliding_window_view(self._filled_to, columns).max(axis=1)
        place.cell = int(tops.min()) * PROP_GRID.columns + int(tops.argmin())
        self._fill(place)
        return place.cell

    def _fill(self, place: Place) -> None:
        (column, row), (columns, rows) = PROP_GRID.place(place.cell), block_of(place)
        if (row + rows) * PROP_GRID.cell[1] > limits.IMAGE_SIDE:
            raise PxbakeError(
                f"with {quote(place.name)}, the sheet of props would be taller than {limits.IMAGE_SIDE:,} pixels, "
                "which is the limit",
                hint="ask for smaller props, or fewer variants or frames",
            )
        self._filled_to[column : column + columns] = self._filled_to[column : column + columns].clip(row + rows)


def block_of(place: Place) -> tuple[int, int]:
    """The columns and rows that all of a prop's frames cover."""
    assert place.size
    columns, rows = PROP_GRID.span(place.size)
    if columns > PROP_GRID.columns:
        widest = PROP_GRID.columns * PROP_GRID.cell[0]
        raise PxbakeError(f"{quote(place.entry)} is {place.size[0]:,} pixels wide; the limit for a prop is {widest:,}")
    across = PROP_GRID.frames_across(place.size, place.room)
    return columns * across, rows * -(-place.room // across)


def _fits(cell: int, frames: int, columns: int) -> bool:
    return cell % columns == 0 or cell % columns + frames <= columns


def _clash(one: Place, other: Place) -> PxbakeError:
    return PxbakeError(f"{quote(one.name)} and {quote(other.name)} both have cell {other.cell}", hint=_AFTER_A_MERGE)


def _check_tiles(places: list[Place], columns: int) -> None:
    for place, following in pairwise(places):
        if place.cell + place.room > following.cell:
            raise _clash(place, following)
    if astray := [place for place in places if not _fits(place.cell, place.room, columns)]:
        raise PxbakeError(f"the frames of {quote(astray[0].name)} run past the end of their row", hint=_AFTER_A_MERGE)


def _check_props(places: list[Place]) -> None:
    """Down each column of the sheet, every block must end before the next begins."""
    last: dict[int, tuple[Place, int]] = {}
    for place in sorted(places, key=lambda place: place.cell):
        (column, row), (columns, rows) = PROP_GRID.place(place.cell), block_of(place)
        if column + columns > PROP_GRID.columns:
            raise PxbakeError(f"{quote(place.name)} runs past the side of the sheet", hint=_AFTER_A_MERGE)
        for each in range(column, column + columns):
            if each in last and last[each][1] > row:
                raise _clash(last[each][0], place)
            last[each] = place, row + rows
