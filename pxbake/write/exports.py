"""The files that describe a sheet to engines and editors."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from pxbake.disk.plan import Plan, text_output
from pxbake.errors import PxbakeError, quote
from pxbake.export.godot import godot_resource
from pxbake.export.packer_json import packer_json
from pxbake.export.tiled import tiled_tileset
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.sheet import Sheet

# An exporter takes the sheet and its image's file name.
EXPORTERS: dict[str, tuple[str, Callable[[Sheet, str], str]]] = {
    "json": (".json", packer_json),
    "tiled": (".tsx", tiled_tileset),
    "godot": (".tres", godot_resource),
}


def read_formats(options: Table) -> tuple[str, ...]:
    return options.read("formats", values.several(EXPORTERS), ("json",))


def plan_exports(plan: Plan, image: Path, sheet: Sheet, formats: Iterable[str]) -> None:
    for name in formats:
        for text in (image.name, sheet.tiles[0].name):
            if values.UNWRITABLE.search(text):
                raise PxbakeError(f"the name {quote(text)} has a character that an export can't hold")
        suffix, export = EXPORTERS[name]
        plan.outputs.append(text_output(image.with_suffix(suffix), partial(export, sheet, image.name)))
