"""Gives one cell properties or a ground of its own, through a symbol in the level's legend."""

import string
from collections.abc import Iterator, Mapping
from typing import Any

from pxbake.errors import PxbakeError
from pxbake.level.level import Meaning
from pxbake.preview.world.text import Cell, LevelText, TypedLayer
from pxbake.sheet.description import Property
from pxbake.spec.entry import Entry, Thing
from pxbake.spec.spec import Spec

# The Greek and Cyrillic letters are as wide as any other in an editor.
_SPARE = "1234567890" + string.ascii_letters + "".join(map(chr, [*range(0x3B1, 0x3CA), *range(0x410, 0x450)]))


def given_properties(thing: Thing) -> dict[str, Property]:
    """Those that it has wherever it stands."""
    of_picture = thing.ground.traits.properties if isinstance(thing, Entry) else {}
    return {**of_picture, **(thing.role.properties if thing.role else {})}


def properties_of(meaning: Meaning) -> dict[str, Property]:
    return {**given_properties(meaning.thing), **meaning.properties}


def can_have_properties(thing: Thing) -> bool:
    return bool(thing.anchor) if isinstance(thing, Entry) else not thing.is_zone


def amend(text: LevelText, layer: TypedLayer, cell: Cell, keys: Mapping[str, Any], spec: Spec) -> None:
    """`keys` are `properties` or `on`, and an empty one is taken out. Other cells of that symbol stay as they are."""
    old, defined = text.symbol_at(layer, cell), text.definitions()
    wanted = {key: value for key, value in (defined.get(old, {"is": old}) | dict(keys)).items() if value}
    if wanted == defined.get(old):
        return
    is_alone = old in defined and old not in spec.symbols and text.count(old) == 1
    if wanted.keys() == {"is"} and wanted["is"] in spec.symbols.keys() - defined.keys():
        new = wanted["is"]
    elif not (new := next((symbol for symbol, each in defined.items() if each == wanted), "")):
        new = old if is_alone else next(_unused(text, spec))
        text.define(new, wanted)
    text.put(layer, cell, new)
    if is_alone and new != old:
        text.define(old, None)


def _unused(text: LevelText, spec: Spec) -> Iterator[str]:
    taken = {*spec.symbols, *spec.empty, *text.definitions()}
    yield from (symbol for symbol in _SPARE if symbol not in taken and not text.count(symbol))
    raise PxbakeError("the level has no symbol to spare", hint="take some out of its [legend]")
