"""Adds to a plan the files that describe a tile set to engines and editors."""

import os
from collections.abc import Collection
from pathlib import Path

from pxbake.disk.plan import WAYS_OUT, Plan
from pxbake.errors import PxbakeError, quote
from pxbake.export import FORMATS
from pxbake.export.exporter import MAP_FILES, Bake, exporter
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.sheet.description import TileSet

USUAL_FORMATS = ("json",)
_PHASER_NEEDS = ("json", "tiled")
_WAYS_OUT = f"leave it out with --format, {WAYS_OUT}; collisions and properties can live in a spec"


def read_formats(options: Table) -> tuple[str, ...]:
    """Those that describe the sheet."""
    named = _named_formats(options)
    needed = {*named, *(_PHASER_NEEDS if "phaser" in named else ())}
    return tuple(name for name in FORMATS if name in needed)


def read_map_endings(options: Table) -> list[str]:
    """Of the map files that a build writes for each level."""
    return [end for name in _named_formats(options) for end, file in MAP_FILES.items() if file.built_for == name]


def _named_formats(options: Table) -> tuple[str, ...]:
    """`phaser` is about levels, so only a spec may name it."""
    is_in_spec = "formats" in options and options["formats"].file
    return options.read("formats", values.several([*FORMATS, "phaser"] if is_in_spec else FORMATS), USUAL_FORMATS)


def plan_exports(plan: Plan, image: Path, tile_set: TileSet, bake: Bake, formats: Collection[str]) -> None:
    """A format that isn't asked for, but that an earlier run left, is kept up to date."""
    if formats:
        for text in (image.name, *(tile.name for sheet in tile_set.sheets for tile in sheet.tiles[:1])):
            if values.UNWRITABLE.search(text):
                raise PxbakeError(f"the name {quote(text)} has a character that an export can't hold")
    for name in FORMATS:
        earlier = list(filter(os.path.isfile, exporter(name).earlier_files(image)))
        if name not in formats and not earlier:
            continue
        outputs = [output._replace(ways_out=_WAYS_OUT) for output in exporter(name).outputs(image, tile_set, bake)]
        (plan.outputs if name in formats else plan.unasked).extend(outputs)
        current = {output.path for output in outputs}
        plan.obsolete += [path for path in earlier if path not in current]
