"""Opens a version 1 lock, which has only tile names, in three tables."""

from collections.abc import Iterator, Mapping, Sequence

from pxbake.errors import PxbakeError, quote
from pxbake.layout import Layout
from pxbake.lock.key import TileKey
from pxbake.lock.lock import Lock, Place, cell_number
from pxbake.lock.pieces import Piece
from pxbake.lock.succession import listed, ways_on
from pxbake.read import values
from pxbake.read.inputs import folded
from pxbake.read.table import Table
from pxbake.sheet.packing import FIRST_PAGE
from pxbake.spec import parsers
from pxbake.spec.spec import Spec


def layouts_of(table: Table) -> dict[str, Layout]:
    layouts = table.table("layouts")
    return {folded(name): layouts.require(name, parsers.layout) for name in layouts}


def upgraded(table: Table, pieces: Sequence[Piece]) -> Lock:
    """`pieces` are the spec's. An old removal looks like a new one, so all that they lack is removed."""
    table.allow("version", "columns", "tiled_columns", "cells", "frames", "layouts")
    cells, frames, layouts = table.table("cells"), table.table("frames"), layouts_of(table)
    if stray := [name for name in frames if name not in cells]:
        raise PxbakeError(
            f"{quote(stray[0])} has frames but no cell",
            where=frames[stray[0]].where,
            hint="a merge can put a tile's line under [frames]: move it up to [cells]",
        )
    # The release took a name in another letter case for a new tile, and emptied the old one.
    by_folded = {folded(piece.name): piece for piece in pieces if piece.name not in cells}
    by_name = {piece.name: piece for piece in pieces}
    places = []
    for name in cells:
        room = frames.read(name, values.frames, 1)
        place = Place(cells.require(name, cell_number), name, frames=room, room=room)
        if piece := by_name.get(name) or by_folded.pop(folded(name), None):
            place.entry, place.key, place.frames = piece.entry.name, piece.key, min(room, piece.timing.frames)
        else:
            place.entry, place.key = _split(name, layouts)
            place.removed = True
        places.append(place)
    notes = {key: table.require(key, values.columns) for key in table.only("tiled_columns")}
    return Lock({FIRST_PAGE: table.require("columns", values.columns)}, places, notes, version=1)


def _split(name: str, layouts: Mapping[str, Layout]) -> tuple[str, TileKey]:
    """A tile's name as its entry and its key, which is two words at most."""
    for entry in (name.rsplit("_", words)[0] for words in (2, 1)):
        if key := TileKey.parse(name[len(entry) + 1 :], layouts.get(folded(entry))):
            return entry, key
    return name, TileKey()


def remarks_on_upgrade(lock: Lock, spec: Spec) -> Iterator[str]:
    said = {folded(name) for name in (*spec.removed, *(entry.name for entry in spec.entries))}
    gone = [place for place in lock.places if place.removed]
    if names := list(dict.fromkeys(place.entry for place in gone if folded(place.entry) not in said)):
        renamed, _ = ways_on(names, None, spec)
        yield f"{spec.lock} has {listed(names)}, now taken as removed, with empty cells; if renamed, {renamed}"
    in_spec = {entry.name for entry in spec.entries}
    if dropped := [place for place in gone if place.entry in in_spec]:
        restored, _ = ways_on([dropped[0].entry], dropped[0].entry, spec)
        tiles = listed([place.name for place in dropped])
        yield f"{spec.lock} has {tiles}, now taken as removed, with empty cells; if maps use them, {restored}"
