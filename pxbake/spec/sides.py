"""The blocks of a spec, and what its projection rules out."""

from collections.abc import Sequence

from pxbake.asset.blocks import check_side_keys, refuse_sides_of_prop
from pxbake.asset.diamond import Side
from pxbake.errors import PxbakeError
from pxbake.projection import Projection
from pxbake.read.table import Table
from pxbake.spec.declared import Declared
from pxbake.spec.looks import Looks
from pxbake.spec.spec import Entry


def side_keys(entry: Declared, looks: Looks) -> Table:
    """The entry's keys, over what the top of the spec says of sides. A `side` there reaches only materials."""
    if entry.shown.key == "sprite" and entry.is_prop:
        refuse_sides_of_prop(entry.table)
    inherited = ["light", "side_height", "overhang"]
    if entry.shown.key == "material":
        inherited.append("side")
    table = looks.options.only(*inherited).overridden(entry.table)
    check_side_keys(entry.table, looks.projection, "side" in table)
    return table


def sides_of(entries: Sequence[Entry]) -> list[Side]:
    grounds = [entry.ground for entry in entries] + [entry.terrain.base for entry in entries if entry.terrain]
    return [ground.side for ground in grounds if ground and ground.side]


def check_projected(
    options: Table, entries: Sequence[Entry], written: Sequence[Declared], projection: Projection
) -> None:
    check_side_keys(options, projection, any("side" in table for table in (options, *(each.table for each in written))))
    for entry, table in zip(entries, (each.table for each in written), strict=True):
        if entry.anchor:
            refuse_sides_of_prop(table)
        if projection.has_depth and entry.terrain and entry.terrain.slopes:
            raise PxbakeError(
                "slopes are seen from the side, so an isometric terrain has none",
                where=table["slopes"].where,
                hint="leave them out; in a level, `--- up` raises a layer of blocks",
            )
        if projection.has_depth and entry.ground.traits.solid == "one-way":
            raise PxbakeError(
                "a one-way platform is seen from the side, so an isometric set has none",
                where=table["solid"].where if "solid" in table else entry.where,
                hint="write solid = true",
            )
