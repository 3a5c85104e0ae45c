"""A spec as it is written, in a file or as names and flags, before anything in it is loaded."""

import os
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from pxbake.errors import PxbakeError, located
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.table import Located, Table
from pxbake.spec import parsers
from pxbake.spec.draft import EDGE_KEYS
from pxbake.spec.keys import AT_THE_TOP, ON_AN_ENTRY
from pxbake.spec.sources import kind_of_name

# The spec that a level is drawn with, if none is named.
USUAL_SPEC = "world.toml"
_NEVER_INHERITED = ("output", "lock", "levels", "sample")
_AT_THE_TOP = "at the top of the spec"
_HOMES = {name: _AT_THE_TOP for name in AT_THE_TOP if name not in ON_AN_ENTRY}


class Asked(NamedTuple):
    """A spec as it is written: what stands at its top, with the flags laid over it, and its entries."""

    options: Table
    entries: list[Table]
    path: Path | None = None


def open_spec(path: Path, flags: Table, inputs: Inputs) -> Asked:
    chain = [_open_one(link, inputs) for link in inputs.chain(path, None)]
    options, entries, _ = reduce(_extended, reversed(chain))
    return Asked(options.overridden(flags), entries, path)


def usual_spec_of(level: Path) -> Path:
    """The one beside it, or else the one a folder up."""
    beside, above = level.with_name(USUAL_SPEC), Path(os.path.normpath(level.parent / ".." / USUAL_SPEC))
    return above if os.path.lexists(above) and not os.path.lexists(beside) else beside


def _open_one(path: Path, inputs: Inputs) -> Asked:
    written = inputs.toml(path)
    if "recipe" in written:
        raise PxbakeError("this is not an atlas spec but a material", where=str(path), hint="name it without --spec")
    table = Table({"formats" if key == "format" else key: entry for key, entry in written.items()}, written.where)
    table.allow("tile", "legend", *AT_THE_TOP)
    entries = [*map(_without_strays, table.tables("tile")), *_legend_entries(table.table("legend"))]
    if "materials" in table:
        folders = table["materials"].value
        with located(table["materials"].where):
            for folder in folders if isinstance(folders, list) else [folders]:
                inputs.also_look_in(table["materials"]._replace(value=values.text(folder) or ".").path())
    return Asked(table, entries, path)


def _extended(parent: Asked, child: Asked) -> Asked:
    inherited = parent.options.without(*_NEVER_INHERITED)
    joined = {
        key: written._replace(value=[*inherited.tables(key), *child.options.tables(key)])
        for key, written in child.options.only("rule", "land").items()
    }
    options = Table({**inherited.overridden(child.options), **joined}, child.options.where)
    return Asked(options, _joined_entries(parent.entries, child.entries), child.path)


def _joined_entries(inherited: list[Table], own: list[Table]) -> list[Table]:
    """One with the same symbol, or else the same name, takes an inherited one's place: grounds stack in this order."""
    entries = list(inherited)
    places = {label: place for place, entry in enumerate(inherited) for label in _labels(entry)}
    for entry in own:
        place = next((places[label] for label in _labels(entry) if label in places), None)
        if place is not None and entries[place] is inherited[place]:
            entries[place] = entry
        else:
            entries.append(entry)
    return entries


def _labels(entry: Table) -> list[tuple[str, str]]:
    of_key = {"symbol": parsers.symbol, "name": parsers.name}
    return [(key, entry.require(key, parse)) for key, parse in of_key.items() if key in entry]


def _without_strays(entry: Table) -> Table:
    """A line that is added at the end of the file lands in its last table."""
    homes = _HOMES | {key: "under [legend]" for key in entry if len(key) == 1}
    return entry.refuse_misplaced(homes, "in a [[tile]]")


def _legend_entries(legend: Table) -> list[Table]:
    """`T = { sprite = "oak" }` is short for a `[[tile]]` with that symbol."""
    legend.refuse_misplaced(dict.fromkeys(AT_THE_TOP, _AT_THE_TOP), "under [legend]")
    entries = []
    for symbol, written in legend.items():
        entry = legend.table(symbol)
        entry.refuse(["symbol"], "under [legend], its key is its symbol", "leave it out")
        entries.append(Table({**entry, "symbol": written._replace(value=symbol)}, entry.where))
    return entries


def ask_for(names: Sequence[str], flags: Table, over: str | None = None) -> Asked:
    """One entry for each material or image; with `over`, each is a terrain."""
    terrain = {"over": Located(over, ""), **flags.only(*EDGE_KEYS)} if over else {}
    return Asked(
        flags, [Table({kind_of_name(name): Located(name, ""), **terrain, **flags.only("solid")}) for name in names]
    )
