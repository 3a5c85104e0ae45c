"""A spec's `[ui]`: its fonts, and the pictures of its panels, buttons, bars, slots, cursors and icons."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pxbake import limits
from pxbake.asset.knobs import check_settings_apply, settings_of
from pxbake.asset.sprite import check_room, parse_slice
from pxbake.errors import PxbakeError, located, quote, suggest
from pxbake.font.font import Font
from pxbake.font.load import load_font
from pxbake.read import values
from pxbake.read.inputs import folded
from pxbake.read.table import Located, Table
from pxbake.slices import Slice
from pxbake.source import Look
from pxbake.spec.keys import AT_THE_TOP, IMAGE, SPRITE
from pxbake.spec.sources import Sources, kind_of_name

FONT, ICONS = "font", "icons"
# For each role, its pictures: the end of each one's name, and the knobs that give it.
_STATES: dict[str, dict[str, dict[str, int]]] = {
    "panel": {"": {}},
    "button": {
        "": {"state": 0},
        "_hover": {"state": 1},
        "_pressed": {"state": 2},
        "_disabled": {"state": 3},
        "_focus": {"focus": 1},
    },
    "bar": {"": {"full": 0}, "_fill": {"full": 1, "frame": 0}},
    "slot": {"": {}, "_selected": {"selected": 1}},
    "cursor": {"": {}, "_right": {"shape": 1}, "_down": {"shape": 2}},
}
_STRETCHED = ("panel", "button", "bar", "slot")
_USUAL_FONT = "dialog"
# All that Godot allows in a Theme.
_NAME = re.compile(r"[A-Za-z0-9_]+")


class Face(NamedTuple):
    """One picture of the interface: the first frame of `look`."""

    look: Look
    slice: Slice | None
    # Of a cursor: its tip.
    anchor: tuple[int, int] | None = None


class Ui(NamedTuple):
    """Each is by its name, which is its key in the spec, and for a state goes on: `button_hover`."""

    fonts: Mapping[str, Font]
    faces: Mapping[str, Face]
    # Of every key and icon that has pictures.
    roles: Mapping[str, str]


def read_ui(table: Table, sources: Sources) -> Ui:
    table.refuse_misplaced(dict.fromkeys(AT_THE_TOP, "at the top of the spec"), "under [ui]")
    fonts: dict[str, Font] = {}
    faces: dict[str, Face] = {}
    roles: dict[str, str] = {}
    taken: set[str] = set()
    for name, role, written in _named(table, sources):
        if not _NAME.fullmatch(name):
            raise PxbakeError(
                f"{quote(name)} can't be a name in a Theme",
                where=written.where,
                hint="use the letters A to Z, digits and _" + (", with `name`" if role == ICONS else ""),
            )
        own = {} if role == FONT else dict(_faces(name, role, written, sources))
        names = {folded(each) for each in own or [name]}
        if twice := sorted(names & taken):
            raise PxbakeError(f"two are called {quote(twice[0])}", where=written.where, hint="rename one")
        taken |= names
        if role == FONT:
            fonts[name] = _font(written, sources)
        else:
            faces |= own
            roles[name] = role
    return Ui(fonts, faces, roles)


def _named(table: Table, sources: Sources) -> Iterator[tuple[str, str, Table]]:
    """Each one's name, role and keys. A key is a role, or ends in one: `bar`, `mana_bar`."""
    icons = table.read(ICONS, _list, [])
    if len(table) + len(icons) > limits.UI_ENTRIES:
        raise PxbakeError(f"{len(table) + len(icons):,} entries; the limit is {limits.UI_ENTRIES}", where=table.where)
    for key, entry in table.items():
        role = key.rpartition("_")[2]
        if role in (FONT, *_STATES):
            yield key, role, _spelled_out(entry, role)
        elif key != ICONS:
            known = [FONT, *_STATES, ICONS]
            hint = suggest(key, known, f"choose from {', '.join(known)}; a second bar is named like mana_bar")
            raise PxbakeError(f"unknown key {quote(key)}", where=entry.where, hint=hint)
    for number, icon in enumerate(icons, 1):
        written = _spelled_out(Located(icon, f"{table[ICONS].where}[{number}]", table[ICONS].file), ICONS)
        kind = _kind(written)
        yield written.read("name", values.text, sources.file(kind, written[kind]).stem), ICONS, written


def _list(written: object) -> list[object]:
    if not isinstance(written, list):
        raise values.wrong_type("a list", written, 'for example: icons = ["heart", "key"]')
    return written


def _spelled_out(entry: Located, role: str) -> Table:
    """A name is short for a table that has it, and a table that names nothing means the role's own built-in."""
    key = FONT if role == FONT else SPRITE
    if isinstance(entry.value, str):
        return Table({IMAGE if role != FONT and kind_of_name(entry.value) == IMAGE else key: entry}, entry.where)
    if not isinstance(entry.value, Mapping):
        with located(entry.where):
            raise values.wrong_type("a name in quotes, or a table", entry.value)
    table = Table({key: entry}).table(key)
    if table.only(key, IMAGE):
        return table
    if role == ICONS:
        table.require(SPRITE, values.text, 'for example: { sprite = "heart", name = "life" }')
    return Table({**table, key: entry._replace(value=_USUAL_FONT if role == FONT else role)}, entry.where)


def _kind(written: Table) -> str:
    return IMAGE if IMAGE in written else SPRITE


def _font(written: Table, sources: Sources) -> Font:
    written.allow(FONT, "set", "ramp")
    return load_font(sources.inputs.find_written(written[FONT], "font"), sources.inputs, written, sources.palette)


def _faces(name: str, role: str, written: Table, sources: Sources) -> Iterator[tuple[str, Face]]:
    """A state is left out if the sprite lacks its knobs."""
    kind = _kind(written)
    of_kind = ("set", "ramp", "size", "seed") if kind == SPRITE else ("slice", "region", "key", "swap")
    written.allow(kind, *of_kind, *["name"] * (role == ICONS))
    # An interface goes with its font, which the spec's `zoom` doesn't reach.
    written = Table({**written, "zoom": Located(1, written.where)}, written.where)
    source = sources.look(kind, written).source
    settings = settings_of(written)
    check_settings_apply(settings, source.knobs)
    margins = written.read("slice", parse_slice, source.slice)
    if "slice" in written and margins:
        check_room(margins, source.size, written["slice"].where, "narrow the slice")
    if role in _STRETCHED and not margins:
        raise PxbakeError(
            f"a {role} is stretched, and this {kind} has no slice",
            where=written[kind].where,
            hint=f"give {'its file' if kind == SPRITE else 'it'} slice = [left, top, right, bottom]",
        )
    if role == "bar" and not source.knobs >= {"full", "frame"}:
        raise PxbakeError(
            "a bar needs the knobs 'full' and 'frame'",
            where=written[kind].where,
            hint='name a sprite that extends "bar"',
        )
    for ending, knobs in _STATES.get(role, {"": {}}).items():
        if not ending or source.knobs >= knobs.keys():
            turned = settings.overridden(Table.of(knobs, f"{written.where}: ").only(*source.knobs))
            look = sources.look(kind, Table({**written, "set": Located(turned, written.where)}, written.where))
            anchor = look.source.anchor if role == "cursor" and kind == SPRITE else None
            yield name + ending, Face(look, look.source.slice or margins, anchor)
