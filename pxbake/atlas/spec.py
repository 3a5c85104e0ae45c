"""An atlas as it is asked for: by a spec file, or by names and flags."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pxbake.atlas.edge import EDGE_OPTIONS
from pxbake.errors import PxbakeError, located
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.table import Entry, Table
from pxbake.tile.maps import MAP_OPTIONS
from pxbake.tile.shade import SHADE_OPTIONS

# What the whole atlas may set, and an entry set again for itself.
INHERITED = ("seed", "variants", "frames", "fps", "set", "layout", *SHADE_OPTIONS, *EDGE_OPTIONS)
_ENTRY_KEYS = ("material", "name", "ramp", "over", "solid", "properties", *INHERITED)
_SHEET_KEYS = ("size", "scale", "palette", "transparent_index", "columns", "padding", "extrude", "pot", "formats")
_FILE_KEYS = ("output", "lock", "sample", "materials")


class AtlasSpec(NamedTuple):
    options: Table
    entries: list[Table]
    lock: Path | None


def read_spec(path: Path, flags: Table, inputs: Inputs) -> AtlasSpec:
    written = inputs.toml(path)
    if "recipe" in written:
        raise PxbakeError("this is not an atlas spec but a material", where=str(path), hint="name it without --spec")
    table = Table({"formats" if key == "format" else key: entry for key, entry in written.items()}, written.where)
    table.allow("tile", *_SHEET_KEYS, *_FILE_KEYS, *MAP_OPTIONS, *INHERITED)
    entries = [entry.allow(*_ENTRY_KEYS) for entry in table.tables("tile")]
    if not entries:
        raise PxbakeError("the spec has no tiles", where=str(path), hint='add a [[tile]] with material = "stone"')
    if "materials" in table:
        folders = table["materials"].value
        with located(table["materials"].where):
            for folder in folders if isinstance(folders, list) else [folders]:
                inputs.also_look_in(path.parent / values.text(folder))
    options = table.overridden(flags)
    return AtlasSpec(options, entries, options.path("lock") if "lock" in options else path.with_suffix(".lock"))


def spec_of(names: Sequence[str], flags: Table, over: str | None = None) -> AtlasSpec:
    """One entry for each material; with `over`, each is a terrain."""
    base = {"over": Entry(over, "")} if over else {}
    entries = [Table({"material": Entry(name, ""), **base}) for name in names]
    return AtlasSpec(flags, entries, flags.path("lock") if "lock" in flags else None)
