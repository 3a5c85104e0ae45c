"""Adds an atlas to a plan: its sheets, exports, maps, sample and lock."""

import os
from collections.abc import Collection
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pxbake import limits
from pxbake.asset.light_maps import MAPS, LightMaps
from pxbake.atlas.assemble import Atlas, assemble, companion_image
from pxbake.atlas.bake import bake_atlas
from pxbake.atlas.lookalikes import lookalike_warnings
from pxbake.codec.png import write_png
from pxbake.disk.plan import Output, Plan
from pxbake.errors import PxbakeError, located
from pxbake.export import FORMATS
from pxbake.export.exporter import Bake, earlier_endings, exporter
from pxbake.lock.lock import open_lock
from pxbake.lock.owner import owner_of
from pxbake.read.table import Table
from pxbake.sheet.description import BakedSet, TileSet
from pxbake.spec.spec import Spec
from pxbake.workers import Workers
from pxbake.write.clips import plan_clip
from pxbake.write.destination import Destination
from pxbake.write.exports import plan_exports
from pxbake.write.light_maps import has_green_down
from pxbake.write.lock import LockFlags, plan_lock
from pxbake.write.sheet_options import SheetOptions
from pxbake.write.ui import plan_ui

# For a command that has no --format, and whose -o doesn't name the sheet.
WAYS_OUT_BY_THE_SPEC = "move it away, give the spec another `output`, or replace it with --force"


class Planned(NamedTuple):
    atlas: Atlas
    bake: Bake


def sheet_destination(spec: Path, options: Table, folder: Path) -> Destination:
    """The spec's `output`; or with none, a sheet of the spec's name in this folder."""
    asked = Destination.read(options, "output") if "output" in options else Destination(folder, "folder", False)
    return asked.file_for(spec.stem, "png")


def prepare_atlas(
    plan: Plan, spec: Spec, image: Path, formats: Collection[str], workers: Workers, repack: bool = False
) -> Planned:
    """Assembles it for these formats, and adds no file yet."""
    asked = [exporter(name) for name in FORMATS if name in formats]
    unasked = [exporter(name) for name in FORMATS if name not in formats]
    if repack and spec.lock:
        if not owner_of(spec.lock):
            open_lock(spec.lock, plan.inputs)  # Refuses a file that is not a lock.
        plan.inputs.paths[spec.lock] = None
    placed = replace(spec, lock=None) if repack else spec
    atlas = assemble(placed, plan.inputs, image, asked, unasked)._replace(spec=spec)
    plan.work += atlas.work
    plan.warnings += lookalike_warnings(atlas)
    return Planned(atlas, cache(partial(bake_atlas, atlas, workers, plan.warnings)))


def plan_atlas(
    plan: Plan, to: Destination, planned: Planned, formats: Collection[str], workers: Workers, run: LockFlags
) -> None:
    if to.form != "png":
        raise PxbakeError(
            f"an atlas is one PNG, so it can't be {to.path}", hint="for a moving picture, use --sample map.gif"
        )
    atlas, bake = planned
    tile_set, maps = atlas.tile_set, atlas.spec.maps

    def picture(name: str, bake: Bake, is_map: bool = False) -> Output:
        def write(file: BinaryIO) -> None:
            write_png(file, bake().pictures[name], is_map, workers=workers)

        return Output(to.path.with_name(name), write, to.spelled and name == to.path.name)

    @cache
    def bake_every_map() -> BakedSet:
        green_down = has_green_down(to.companion("normal").path)
        return bake_atlas(atlas._replace(spec=replace(atlas.spec, maps=LightMaps(MAPS, green_down))), workers, [])

    plan.outputs += [picture(sheet.image, bake) for sheet in tile_set.sheets]
    plan.outputs += [picture(backdrop.image, bake) for backdrop in tile_set.backdrops]
    plan.dropped += _dropped_pictures(to.path, tile_set)
    plan_exports(plan, to.path, tile_set, bake, formats)
    for sheet in tile_set.sheets:
        plan.outputs += [picture(companion_image(sheet.image, name), bake, True) for name in maps.names]
        unasked = (
            picture(companion_image(sheet.image, name), bake_every_map, True) for name in MAPS if name not in maps.names
        )
        plan.unasked += [output for output in unasked if os.path.isfile(output.path)]  # noqa: PTH113
    if maps.green_down and "normal" in maps.names and "godot" in formats:
        plan.warnings.append("Godot's normal maps have green up, so with green_down its lights will come from below")
    plan_ui(plan, atlas.spec, to.path, formats, workers)
    plan_lock(plan, atlas, bake, to.path, run)


def _dropped_pictures(sheet: Path, tile_set: TileSet) -> list[Path]:
    """The backdrops, and the pages with their light maps, that it may have had and has no more."""
    later = range(len(tile_set.backdrops) + 1, limits.BACKDROPS + 1)
    names = [companion_image(sheet.name, f"backdrop{number}") for number in later]
    for page in (sheet.stem + ending + sheet.suffix for ending in earlier_endings(sheet) if "_page" in ending):
        if all(page != each.image for each in tile_set.sheets):
            names += [page, *(companion_image(page, name) for name in MAPS)]
    return [sheet.with_name(name) for name in names]


def plan_sample(plan: Plan, planned: Planned, options: Table) -> None:
    if "sample" not in options:
        return
    from pxbake.level.draw import draw
    from pxbake.level.sample import sample_map

    atlas, bake = planned
    to = Destination.read(options, "sample").file_for("sample", "png")
    with located(options["sample"].where):
        clip = draw(sample_map(atlas), atlas, bake, to.is_animation, as_sample=True)
    plan_clip(plan, to, clip, "sample", SheetOptions())
