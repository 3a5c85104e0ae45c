"""The lock file, which gives each tile its place for good: painted maps refer to a tile by its place."""

import json
import os
import re
from dataclasses import dataclass, field, fields, replace
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from pxbake import limits
from pxbake.asset.blocks import read_projection
from pxbake.errors import PxbakeError, quote
from pxbake.layout import Layout
from pxbake.lock.key import TWINS, TileKey
from pxbake.picture import Size
from pxbake.projection import SQUARE, Projection
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.sheet.packing import FIRST_PAGE, Page
from pxbake.source import NO_MARGINS, Margins
from pxbake.spec import parsers

VERSION = 3
MARK = "# Kept by pxbake"
AFRESH = "or pack the sheet afresh with --repack, which moves tiles under painted maps"
_OF_ANY_LINE = "page cell entry key variant mirrored animation twin frames room paintable old removed".split()  # noqa: SIM905
_OF_A_PAGE = re.compile(r"(props_)?(page\d+_)?columns")
_FIRST_OF_PROPS = Page(holds_props=True)
cell_number = values.whole(0, limits.PIXELS)
_variant = values.whole(0, limits.CELLS)
_quoted = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(slots=True)
class Place:
    """Cells that were given to one tile of an entry. A prop's have its `size`, and lie on a page of props."""

    cell: int
    entry: str
    key: TileKey = field(default=TileKey())
    size: Size | None = None
    # How much of that size is for a shadow or a halo.
    margins: Margins = NO_MARGINS
    # The most frames that it has shown, and the cells that are kept for it, which an old lock may have more of.
    frames: int = 1
    room: int = 1
    # The entry has no such tile now, or has it elsewhere: these cells only serve maps that are painted already.
    old: bool = False
    removed: bool = False
    # Whether editors have ever listed it.
    paintable: bool = True
    page: Page = FIRST_PAGE

    @property
    def shape(self) -> tuple[str, TileKey, Size | None, Margins]:
        """What a piece must have in common with it, to lie in it."""
        return self.entry, self.key, self.size, self.margins

    @property
    def name(self) -> str:
        return self.key.name(self.entry)


@dataclass
class Lock:
    columns: dict[Page, int] = field(default_factory=dict)
    places: list[Place] = field(default_factory=list)
    # What exporters need kept, by a name that starts with its page's prefix and ends in `_columns`.
    notes: dict[str, int] = field(default_factory=dict)
    # The spec and the sheet that it belongs to, from the lock's own folder.
    spec: str | None = None
    sheet: str | None = None
    projection: Projection = SQUARE
    # How that sheet was baked. A lock older than version 3 doesn't know.
    size: Size | None = None
    scale: int = 1
    flags: str = ""
    # That of the file which it was read from.
    version: int = VERSION

    def copy(self) -> "Lock":
        # `replace` would take several times as long for each.
        values_of = attrgetter(*(each.name for each in fields(Place)))
        places = [Place(*values_of(place)) for place in self.places]
        return replace(self, columns=dict(self.columns), places=places, notes=dict(self.notes))

    def by_page(self) -> dict[Page, list[Place]]:
        """The pages and their places, both in order."""
        in_order = sorted(self.places, key=lambda place: (place.page, place.cell))
        return {page: list(places) for page, places in groupby(in_order, lambda place: place.page)}

    def text(self) -> str:
        """One line a tile, so that a merge can't part a tile from its cell."""
        lines = [f"{MARK}, so that no tile moves. Commit it.", f"version = {VERSION}"]
        texts = {"spec": self.spec, "sheet": self.sheet, "flags": self.flags}
        lines += [f"{key} = {_string(text)}" for key, text in texts.items() if text]
        lines += [f"size = {list(self.size)}", f"scale = {self.scale}"] if self.size else []
        lines += [f'projection = "{self.projection.name}"'] if self.projection is not SQUARE else []
        columns = {f"{prefix_of(page)}columns": number for page, number in sorted(self.columns.items())}
        lines += [f"{key} = {number}" for key, number in (columns | self.notes).items()]
        in_order = [place for places in self.by_page().values() for place in places]
        if tiles := [place for place in in_order if not place.size]:
            lines += ["", "tiles = [", *map(_line, tiles), "]"]
        if props := [place for place in in_order if place.size]:
            lines += ["", "props = [", *map(_line, props), "]"]
        return "\n".join(lines) + "\n"


def prefix_of(page: Page) -> str:
    """Of its keys in the file: nothing, `page2_`, `props_` or `props_page2_`."""
    return f"{page.ending}_"[1:]


def usual_columns(page: Page) -> int:
    return 64 if page.holds_props else 16


def open_lock(path: Path, inputs: Inputs) -> Table | None:
    """Its table, if there is one yet."""
    inputs.paths[path] = None
    if not os.path.lexists(path):
        return None
    try:
        table = inputs.toml(path, limits.LOCK_BYTES)
    except PxbakeError as error:
        if error.excerpt and error.excerpt.line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            error.hint = "a merge left its markers here: take those lines out, and keep both sides"
        elif error.excerpt:
            error.hint = "if a merge left a key or a list twice, make one of the two; else restore the lock as it was"
        raise
    version = table.require("version", values.whole(1), "this is not a pxbake lock")
    if version > VERSION:
        raise PxbakeError(
            f"the lock is version {version}, from a newer pxbake", where=table.where, hint="upgrade pxbake"
        )
    return table


def read_lock(table: Table) -> Lock:
    numbers = {key: table.require(key, values.columns) for key in table if key.endswith("columns")}
    table.allow("version", "spec", "sheet", "flags", "size", "scale", "projection", "tiles", "props", *numbers)
    places = [_place(line, key == "props") for key in ("tiles", "props") for line in table.tables(key)]
    # Version 2 leaves out the columns of the props.
    numbers.setdefault("props_columns", usual_columns(_FIRST_OF_PROPS))
    keys = {page: f"{prefix_of(page)}columns" for page in {place.page for place in places}}
    return Lock(
        columns={page: numbers.get(key) or table.require(key, values.columns) for page, key in keys.items()},
        places=places,
        notes={key: number for key, number in numbers.items() if not _OF_A_PAGE.fullmatch(key)},
        spec=table.read("spec", values.text, None),
        sheet=table.read("sheet", values.text, None),
        projection=read_projection(table),
        size=table.read("size", values.size, None),
        scale=table.read("scale", values.multiplier, 1),
        flags=table.read("flags", values.text, ""),
        version=table["version"].value,
    )


def _place(line: Table, is_prop: bool) -> Place:
    place = Place(line.require("cell", cell_number), line.require("entry", values.text))
    # Most lines have only these keys, and a lock may have tens of thousands.
    if len(line) == 2 + ("variant" in line) and not is_prop:
        place.key = TileKey(None, line.read("variant", _variant, 0))
        return place
    line.allow(*_OF_ANY_LINE, *(("size", "margins") if is_prop else ("layout", "part")))
    place.page, place.key = Page(is_prop, line.read("page", values.whole(1, limits.PAGES), 1)), _key(line)
    place.size = line.require("size", values.size) if is_prop else None
    place.margins = line.read("margins", lambda written: _margins(written, place.size), NO_MARGINS)
    place.frames = line.read("frames", values.frames, 1)
    place.room = max(place.frames, line.read("room", values.frames, 1))
    place.old, place.removed = (line.read(flag, values.switch, False) for flag in ("old", "removed"))
    place.paintable = line.read("paintable", values.switch, True)
    return place


def _key(line: Table) -> TileKey:
    layout = line.read("layout", parsers.layout, None)
    # Version 2 has the part and the variant as one word, and a merge may bring such a line into any lock.
    word = "key" if "key" in line else "part"
    key = line.read(word, lambda written: _parsed_key(written, layout), TileKey())
    return TileKey(
        key.part,
        line.read("variant", _variant, key.variant),
        line.read("mirrored", values.switch, False),
        line.read("animation", values.text, ""),
        line.read("twin", values.choice(TWINS), ""),
    )


def _parsed_key(written: object, layout: Layout | None) -> TileKey:
    if (key := TileKey.parse(values.text(written), layout)) is None:
        raise PxbakeError(f"{quote(written)} is no tile of {f'a {layout.name} terrain' if layout else 'a plain entry'}")
    return key


def _margins(written: object, size: Size | None) -> Margins:
    if isinstance(written, list) and len(written) == 4 and size:
        left, top, right, bottom = map(cell_number, written)
        if left + right < size[0] and top + bottom < size[1]:
            return left, top, right, bottom
    raise PxbakeError("expected [left, top, right, bottom], which leave some of the `size`")


def _line(place: Place) -> str:
    part, variant, mirrored, animation, twin = place.key
    words = [f"page = {place.page.number}"] if place.page.number > 1 else []
    words += [f"cell = {place.cell}", f"entry = {_string(place.entry)}"]
    words += [f'layout = "{part.layout.name}"', f'part = "{part.name}"'] if part else []
    words += [f"variant = {variant}"] if variant else []
    words += ["mirrored = true"] if mirrored else []
    words += [f'twin = "{twin}"'] if twin else []
    words += [f"animation = {_string(animation)}"] if animation else []
    words += [f"size = {list(place.size)}"] if place.size else []
    words += [f"margins = {list(place.margins)}"] if any(place.margins) else []
    words += [f"frames = {place.frames}"] if place.frames > 1 else []
    words += [f"room = {place.room}"] if place.room > place.frames else []
    words += [] if place.paintable else ["paintable = false"]
    words += ["removed = true"] if place.removed else ["old = true"] if place.old else []
    return f"  {{ {', '.join(words)} }},"


def _string(text: str) -> str:
    """JSON's escapes are TOML's too, but JSON leaves DEL as it is."""
    return _quoted(text).replace("\x7f", "\\u007f")
