"""Finds each tile its place: the one that the lock has for it, or a new one after all others."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from math import isqrt

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.lock.lock import AFRESH, Lock, Place, usual_columns
from pxbake.lock.pages import PROP_CELL, PageCells, PropCells, TileCells
from pxbake.lock.pieces import Piece
from pxbake.picture import scaled
from pxbake.sheet.packing import Packing, Page
from pxbake.spec.spec import Spec

_ANY_SIZE = (limits.PIXELS, limits.PIXELS)


def merge_repeats(lock: Lock) -> None:
    """A merge that keeps both sides can leave one place on two lines."""
    merged: dict[tuple[object, ...], Place] = {}
    for place in lock.places:
        kept = merged.setdefault((place.page, place.cell, place.shape), place)
        kept.frames, kept.room = max(kept.frames, place.frames), max(kept.room, place.room)
        kept.old, kept.removed = kept.old and place.old, kept.removed and place.removed
        kept.paintable |= place.paintable
    lock.places = list(merged.values())


def find_places(lock: Lock, pieces: Sequence[Piece], spec: Spec) -> tuple[list[Place], dict[Page, Packing]]:
    """Each piece's place, and each page's packing. The lock gains new places, and those that no piece has are old."""
    known: dict[tuple[object, ...], list[Place]] = defaultdict(list)
    for place in sorted(lock.places, key=lambda place: (place.removed, place.old)):
        known[place.shape].append(place)
        place.old = not place.removed
    tiles, props = _Pages(lock, spec, holds_props=False), _Pages(lock, spec, holds_props=True)
    found, new = [], []
    for wanted in map(_wanted, pieces):
        pages = props if wanted.size else tiles
        place = next((place for place in known.get(wanted.shape, ()) if pages.make_room(place, wanted.frames)), wanted)
        place.frames, place.old, place.removed = max(place.frames, wanted.frames), False, False
        place.paintable |= wanted.paintable
        found.append(place)
        new += [place] if place is wanted else []
    tiles.add([place for place in new if not place.size])
    props.add([place for place in new if place.size])
    lock.places += new
    packings = tiles.packings() | props.packings()
    lock.columns |= {page: packing.columns for page, packing in packings.items()}
    return found, packings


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


class _Pages:
    """Those of the tiles, or those of the props."""

    def __init__(self, lock: Lock, spec: Spec, holds_props: bool) -> None:
        self._first = Page(holds_props)
        self._kind = PropCells if holds_props else TileCells
        self._empty = _prop_packing(spec) if holds_props else Packing(spec.tile_size, 1, (0, 0), *spec.gaps)
        self._asked_columns = None if holds_props else spec.columns
        columns, rows = self._empty.cells_within(spec.page_size)
        self._most = self._asked_columns or columns, rows
        self._first_columns = self._asked_columns or lock.columns.get(self._first) or usual_columns(self._first)
        self._cells: dict[Page, PageCells] = {
            page: self._kind(lock.columns[page], places, self._most)
            for page, places in lock.by_page().items()
            if page.holds_props == holds_props
        }

    def make_room(self, place: Place, frames: int) -> bool:
        if place.room < frames and self._cells[place.page].widen(place, frames):
            place.room = frames
        return place.room >= frames

    def add(self, places: Sequence[Place]) -> None:
        """A sheet that fits one page has the usual columns. Any other page has as many as fill it."""
        if places and (self._cells or not self._open(self._kind(self._first_columns, (), self._most), places)):
            for _, of_one_entry in groupby(places, lambda place: place.entry):
                self._add_together(list(of_one_entry))

    def packings(self) -> dict[Page, Packing]:
        return {
            page: self._empty._replace(columns=cells.columns, used=cells.used) for page, cells in self._cells.items()
        }

    def _add_together(self, places: Sequence[Place]) -> None:
        """On one page if they can be, since a brush in Tiled, and a texture anywhere, has only one."""
        if any(self._put(page, cells, places) for page, cells in self._cells.items()):
            return
        if self._open(self._kind(self._most[0], (), self._most), places):
            return
        if len(places) > 1:
            for place in places:
                self._add_together([place])
            return
        # No engine plays an animation from two images, so one that no page holds has a larger page to itself.
        columns = self._asked_columns or self._columns_of_a_square(places[0])
        self._open(self._kind(columns, (), _ANY_SIZE), places)
        self._cells[places[0].page] = self._kind(columns, places)

    def _columns_of_a_square(self, place: Place) -> int:
        width, height = place.size or self._empty.cell
        columns = Packing(PROP_CELL, 1).span(place.size)[0] if place.size else 1
        return columns * min(place.room, isqrt((place.room - 1) * height // width) + 1)

    def _open(self, cells: PageCells, places: Sequence[Place]) -> bool:
        page = self._first._replace(number=max((page.number for page in self._cells), default=0) + 1)
        if page.number > limits.PAGES:
            raise PxbakeError(f"the sheet would have more than {limits.PAGES} pages", hint="raise `page_size`")
        if has_room := self._put(page, cells, places):
            self._cells[page] = cells
        return has_room

    @staticmethod
    def _put(page: Page, cells: PageCells, places: Sequence[Place]) -> bool:
        if has_room := cells.take(places):
            for place in places:
                place.page = page
        return has_room


def _prop_packing(spec: Spec) -> Packing:
    """Props are parted by a gap, never extruded. It is even, so that a block of cells has its middle on a pixel."""
    gap = 2 * spec.gaps.extrude + spec.gaps.padding
    return Packing(scaled(PROP_CELL, spec.scale), 1, (0, 0), gap + gap % 2, 0, spec.gaps.pot)
