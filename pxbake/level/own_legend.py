"""The symbols that a level gives itself, under `--- [legend]`. They cost the sheet nothing."""

from pxbake.errors import PxbakeError, located, quote
from pxbake.level.level import Meaning
from pxbake.read import values
from pxbake.read.inputs import parse_toml
from pxbake.read.table import Table
from pxbake.spec import declared
from pxbake.spec.markers import read_marker
from pxbake.spec.spec import Entry, Spec


def own_symbols(toml: str, level: str, spec: Spec) -> dict[str, Meaning]:
    with located(level):
        legend = Table.of(parse_toml(toml), f"{level}: legend.")
    symbols = {}
    for written, entry in legend.items():
        with located(entry.where):
            symbols[declared.symbol(written)] = _meaning(legend.table(written), spec)
    return symbols


def _meaning(table: Table, spec: Spec) -> Meaning:
    if "is" not in table:
        table.require("object", values.text, 'write is = "D" for an entry of the spec, or object = "spawn"')
        return Meaning(read_marker(table.allow("object", "scene", "properties")))
    name = table.allow("is", "properties").require("is", values.text)
    with located(table["is"].where):
        thing = spec.symbols.get(name) or spec.thing_named(name)
    properties = declared.traits(table).properties
    if properties and isinstance(thing, Entry) and not thing.anchor:
        raise PxbakeError(
            f"{quote(thing.name)} is a tile, whose properties are the same in every cell",
            where=table["properties"].where,
            hint='give them to an object in that place: { object = "trigger", properties = ... }',
        )
    return Meaning(thing, properties)
