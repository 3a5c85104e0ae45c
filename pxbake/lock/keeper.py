"""Brings a spec and its lock together."""

from collections.abc import Iterable
from typing import NamedTuple

from pxbake.errors import PxbakeError, located
from pxbake.layout import Layout
from pxbake.lock import version1
from pxbake.lock.layouts import choose_layouts
from pxbake.lock.lock import AFRESH, Lock, Place, open_lock, read_lock
from pxbake.lock.pieces import Piece, nearest_piece, pieces_of
from pxbake.lock.places import check_old_cells, find_places, merge_repeats
from pxbake.lock.succession import hand_over
from pxbake.read.inputs import Inputs, folded
from pxbake.sheet.packing import FIRST_PAGE, Packing, Page
from pxbake.spec.spec import Spec


class Kept(NamedTuple):
    lock: Lock
    # As its file has it, if there is one.
    stored: Lock | None
    # Every place that shows something. An old one shows the nearest piece that its entry still has.
    shown: list[tuple[Place, Piece]]
    packings: dict[Page, Packing]


def keep_places(spec: Spec, inputs: Inputs, usual_layout: Layout) -> Kept:
    table = open_lock(spec.lock, inputs) if spec.lock else None
    if table and table["version"].value == 1:
        in_use = version1.layouts_of(table)
        layouts = choose_layouts(spec, in_use, in_use, usual_layout)
        pieces = pieces_of(spec.entries, layouts)
        lock = version1.upgraded(table, pieces)
    else:
        lock = read_lock(table) if table else Lock(projection=spec.projection)
        in_use = _layouts_of(place for place in lock.places if not (place.old or place.removed))
        layouts = choose_layouts(spec, in_use, _layouts_of(lock.places) | in_use, usual_layout)
        pieces = pieces_of(spec.entries, layouts)
    stored = lock.copy() if table else None
    with located(spec.lock or ""):
        if spec.columns and spec.columns != (columns := lock.columns.get(FIRST_PAGE, spec.columns)):
            moves = f"the sheet has {columns} columns, and {spec.columns} would move its tiles"
            raise PxbakeError(moves, hint=f"keep {columns}, {AFRESH}")
        hand_over(lock.places, spec)
        merge_repeats(lock)
        places, packings = find_places(lock, pieces, spec)
        check_old_cells(lock)
    shown = list(zip(places, pieces, strict=True))
    entries = {entry.name: entry for entry in spec.entries}
    for place in lock.places:
        if place.old and not place.removed:
            entry = entries[place.entry]
            shown.append((place, nearest_piece(entry, place.key, layouts.get(entry))))
    if lock.version == 1:
        inputs.remarks |= dict.fromkeys(version1.remarks_on_upgrade(lock, spec))
    return Kept(lock, stored, sorted(shown, key=lambda each: (each[0].page, each[0].cell)), packings)


def _layouts_of(places: Iterable[Place]) -> dict[str, Layout]:
    """By each entry's folded name. Its last place counts."""
    return {folded(place.entry): place.key.part.layout for place in places if place.key.part}
