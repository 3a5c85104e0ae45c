"""The symbols that a level gives itself, under `--- [legend]`. They cost the sheet nothing."""

from typing import NamedTuple

from pxbake.errors import PxbakeError, located, quote
from pxbake.level.level import Meaning
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.inputs import parse_toml
from pxbake.read.table import Table
from pxbake.spec import parsers
from pxbake.spec.entry import Entry
from pxbake.spec.markers import read_marker
from pxbake.spec.spec import Spec

CELLS = "cells"


class OwnLegend(NamedTuple):
    symbols: dict[str, Meaning]
    # The level's least size, since its rows can't end in empty cells.
    cells: Size


def read_own_legend(toml: str, level: str, spec: Spec) -> OwnLegend:
    with located(level):
        legend = Table.of(parse_toml(toml), f"{level}: legend.")
    symbols = {}
    for written, entry in legend.without(CELLS).items():
        with located(entry.where):
            symbols[parsers.symbol(written)] = _meaning(legend.table(written), spec)
    return OwnLegend(symbols, legend.read(CELLS, values.size, (0, 0)))


def _meaning(table: Table, spec: Spec) -> Meaning:
    if "is" not in table:
        table.require("object", values.text, 'write is = "D" for an entry of the spec, or object = "spawn"')
        return Meaning(read_marker(table.allow("object", "scene", "properties", "on")), on=_on(table, spec))
    name = table.allow("is", "properties", "on").require("is", values.text)
    with located(table["is"].where):
        thing = spec.symbols.get(name) or spec.thing_named(name)
    properties = parsers.traits(table).properties
    if properties and isinstance(thing, Entry) and not thing.anchor:
        raise PxbakeError(
            f"{quote(thing.name)} is a tile, whose properties are the same in every cell",
            where=table["properties"].where,
            hint='give them to an object in that place: { object = "trigger", properties = ... }',
        )
    if isinstance(thing, Entry) and not (thing.anchor or thing.stands):
        table.refuse(["on"], f"{quote(thing.name)} is a ground, which stands on nothing")
    return Meaning(thing, properties, _on(table, spec))


def _on(table: Table, spec: Spec) -> tuple[str, ...]:
    def known(written: object) -> tuple[str, ...]:
        spec.grounds_named(names := parsers.names(written))
        return names

    return table.read("on", known, ())
