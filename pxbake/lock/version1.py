"""Opens a version 1 lock, which has only tile names, in three tables."""

import re
from collections.abc import Mapping

from pxbake.errors import PxbakeError, quote
from pxbake.layout import Layout
from pxbake.lock.lock import Lock, Place, cell_number, is_key
from pxbake.lock.pieces import Piece
from pxbake.read import values
from pxbake.read.inputs import folded
from pxbake.read.table import Table
from pxbake.spec import declared

_IN_A_TERRAIN = re.compile(r"(.*)_((?:m\d+|base)(?:_v[1-9]\d*)?)", re.DOTALL)
_VARIANT = re.compile(r"(.*)_(v[1-9]\d{0,8})", re.DOTALL)


def layouts_of(table: Table) -> dict[str, Layout]:
    layouts = table.table("layouts")
    return {name: layouts.require(name, declared.layout) for name in layouts}


def upgraded(table: Table, pieces: Mapping[str, Piece]) -> Lock:
    """`pieces` are the spec's, by name. An old removal looks like a new one, so all that they lack is removed."""
    table.allow("version", "columns", "tiled_columns", "cells", "frames", "layouts")
    cells, frames, layouts = table.table("cells"), table.table("frames"), layouts_of(table)
    if stray := [name for name in frames if name not in cells]:
        raise PxbakeError(
            f"{quote(stray[0])} has frames but no cell",
            where=frames[stray[0]].where,
            hint="a merge can put a tile's line under [frames]: move it up to [cells]",
        )
    # The release took a name in another letter case for a new tile, and emptied the old one.
    by_folded = {folded(name): piece for name, piece in pieces.items() if name not in cells}
    places = []
    for name in cells:
        room = frames.read(name, values.frames, 1)
        place = Place(cells.require(name, cell_number), name, frames=room, room=room)
        if piece := pieces.get(name) or by_folded.pop(folded(name), None):
            place.entry, place.key = piece.entry.name, piece.key
            place.layout, place.frames = piece.part and piece.part.layout, min(room, piece.timing.frames)
        else:
            place.entry, place.key, place.layout = _split(name, layouts)
            place.removed = True
        places.append(place)
    notes = {key: table.require(key, values.columns) for key in table.only("tiled_columns")}
    return Lock(table.require("columns", values.columns), places, notes)


def _split(name: str, layouts: Mapping[str, Layout]) -> tuple[str, str, Layout | None]:
    if (match := _IN_A_TERRAIN.fullmatch(name)) and match[1] in layouts and is_key(match[2], layouts[match[1]]):
        return match[1], match[2], layouts[match[1]]
    if match := _VARIANT.fullmatch(name):
        return match[1], match[2], None
    return name, "", None
