"""Adds a level to a plan: as pictures, and as map files with the sheet that they need."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from pxbake.atlas.bake import bake_for_picture
from pxbake.disk.marks import IMAGES, author
from pxbake.disk.plan import Output, Plan, text_output
from pxbake.errors import PxbakeError, located, quote
from pxbake.export import FORMATS
from pxbake.export.exporter import MAP_FILES, BakedMap, exporter, map_writer
from pxbake.level.autotile import autotile
from pxbake.level.draw import check_drawable, draw
from pxbake.level.legend import Legend
from pxbake.level.level import Level
from pxbake.level.parse import level_text
from pxbake.lock.owner import is_same, owner_of
from pxbake.read.inputs import Inputs
from pxbake.read.table import Located, Table
from pxbake.recipe.shared_run import SharedSteps
from pxbake.sheet.tile_map import TileMap
from pxbake.spec.spec import Spec
from pxbake.workers import Workers
from pxbake.write.atlas import WAYS_OUT_BY_THE_SPEC, Planned, plan_atlas, prepare_atlas, sheet_destination
from pxbake.write.clips import plan_clip
from pxbake.write.destination import Destination
from pxbake.write.earlier_sheet import would_look_the_same
from pxbake.write.exports import read_formats
from pxbake.write.lock import LockFlags
from pxbake.write.scenes import check_scenes, godot_project
from pxbake.write.sheet_options import SheetOptions

_TEXT = ".txt"


def plan_level(
    plan: Plan,
    make_level: Callable[[Legend], Level],
    spec: Spec,
    targets: Sequence[Path],
    options: Table,
    workers: Workers,
    run: LockFlags,
) -> None:
    """`options` are those at the top of the spec. A picture alone writes no sheet and no lock."""
    if unknown := [path for path in targets if path.suffix.lower() not in (*IMAGES, *MAP_FILES, _TEXT)]:
        raise PxbakeError(
            f"unknown file type {quote(unknown[0].suffix or str(unknown[0]))}",
            where="-o",
            hint="end the name in .png, .gif or .webp for a picture, .tmx or .tmj for Tiled, or .tscn for Godot",
        )
    assert spec.path
    map_files = [path for path in targets if path.suffix.lower() in MAP_FILES]
    sheet, is_named = sheet_destination(spec.path, options, (map_files or targets)[0].parent), "output" in options
    formats = [*read_formats(options), *(MAP_FILES[path.suffix.lower()].needs for path in map_files)]
    if map_files and run.flags and not run.repack and _is_trial(spec, map_files, sheet.path, is_named, run, workers):
        real, run = sheet.path, run._replace(is_trial=True)
        sheet = Destination(_trial_sheet(map_files[0], real), "png", False)
        plan.warnings.append(
            f"{map_files[0]} is a trial of {run.flags}, so its sheet is {sheet.path}, and {real} stays as it is; "
            f"to keep this look, write it in {spec.path}"
        )
    planned = prepare_atlas(plan, spec, sheet.path, formats, workers, run.repack)
    legend = Legend(planned.atlas)
    level = make_level(legend)
    for project in filter(None, (godot_project(path) for path in map_files if path.suffix.lower() == ".tscn")):
        check_scenes(level, spec, project)
    LevelWriter(legend, planned, sheet.path, workers, bool(map_files)).plan_files(plan, level, targets)
    if map_files:
        first = len(plan.outputs)
        plan_atlas(plan, sheet, planned, formats, workers, run)
        plan.outputs[first:] = [output._replace(ways_out=WAYS_OUT_BY_THE_SPEC) for output in plan.outputs[first:]]
    elif spec.lock and not os.path.lexists(spec.lock):
        # To Make, a prerequisite that is never written is always new.
        del plan.inputs.paths[spec.lock]


class LevelWriter(NamedTuple):
    """All that the levels of one set need. `sheet` is the path of its first image."""

    legend: Legend
    planned: Planned
    sheet: Path
    workers: Workers
    # Without it, a picture bakes just what it shows.
    bakes_all: bool = True
    steps: SharedSteps | None = None

    def plan_files(self, plan: Plan, level: Level, targets: Sequence[Path]) -> None:
        atlas, bake = self.planned
        for path in (path for path in targets if path.suffix.lower() in IMAGES):
            with located(path):
                _refuse_a_sheet(path)
                check_drawable(level.size, atlas.tile_set)
        tile_map = autotile(level, self.legend, steps=self.steps)
        baked_map = cache(lambda: BakedMap(tile_map, bake(), self.sheet))

        def map_text(path: Path) -> Iterator[str]:
            return map_writer(path)(path, baked_map())

        for path in targets:
            if path.suffix.lower() in MAP_FILES:
                # An editor may have saved it since, so naming it is not enough to replace it.
                plan.outputs.append(text_output(path, partial(map_text, path)))
            elif path.suffix.lower() == _TEXT:
                plan.outputs.append(_land_output(path, level, atlas.spec))
            else:
                self._plan_picture(plan, tile_map, path)

    def _plan_picture(self, plan: Plan, tile_map: TileMap, path: Path) -> None:
        (atlas, bake), to = self.planned, Destination.read(Table({"output": Located(str(path), "-o")}), "output")
        bake_part = partial(bake_for_picture, atlas, tile_map, to.is_animation, self.workers, plan.warnings)
        with located(path):
            clip = draw(tile_map, atlas, bake if self.bakes_all else bake_part, to.is_animation)
        plan_clip(plan, to, clip, path.stem, SheetOptions(), workers=self.workers)


def _land_output(path: Path, level: Level, spec: Spec) -> Output:
    """From here on it is the user's own level, with no mark, so only --force replaces it with another."""
    if level.locate:
        raise PxbakeError(
            "only land that --cells makes is saved as text", where=str(path), hint="name a picture or a map"
        )
    return text_output(path, partial(level_text, level, spec))


def _is_trial(spec: Spec, maps: Sequence[Path], sheet: Path, is_named: bool, run: LockFlags, workers: Workers) -> bool:
    """Whether the flags would change the real sheet for the sake of a map that isn't one of the game's."""
    owner = owner_of(spec.lock)
    # Those that the sheet was last baked with, if the lock knows.
    usual = owner.flags if owner else None
    if run.flags == usual or not (is_named or not owner or owner.keeps(sheet)):
        return False
    may_be_a_build = run.is_build or usual != "" or any(is_same(path.parent, sheet.parent) for path in maps)
    is_rebake = any(os.path.lexists(path) and not os.path.lexists(_trial_sheet(path, sheet)) for path in maps)
    if may_be_a_build and (is_rebake or not os.path.lexists(sheet)):
        return False
    return usual is not None or not would_look_the_same(
        sheet, prepare_atlas(Plan(Inputs()), spec, sheet, (), workers).bake
    )


def _trial_sheet(map_file: Path, real: Path) -> Path:
    is_taken = is_same(map_file.parent, real.parent)
    return map_file.with_name(f"{map_file.stem}_{real.name}" if is_taken else real.name)


def _refuse_a_sheet(picture: Path) -> None:
    """A level and its spec often share a name, and then so would the picture and the sheet."""
    if picture.suffix.lower() != ".png" or not os.path.lexists(picture):
        return
    for export in (path for name in FORMATS for path in exporter(name).earlier_files(picture)):
        if os.path.isfile(export) and author(export) != "other":  # noqa: PTH113
            raise PxbakeError(
                f"this is the sheet that {export} describes, so maps that are painted with it would show the level",
                hint="give the picture another name with -o",
            )
