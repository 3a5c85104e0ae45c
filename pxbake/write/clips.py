"""Adds a clip to a plan, in the form that its destination asks for."""

import glob
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pxbake.codec.png import write_png
from pxbake.disk.marks import IMAGES
from pxbake.disk.plan import Output, Plan
from pxbake.errors import PxbakeError, located
from pxbake.picture import Clip
from pxbake.workers import Workers
from pxbake.write.destination import Destination
from pxbake.write.sheet_options import SheetOptions


class ClipFiles(NamedTuple):
    """Whether a clip became a sprite sheet, and whether any of its files says how fast it plays."""

    is_sheet: bool
    holds_rate: bool


def plan_clip(
    plan: Plan,
    to: Destination,
    clip: Clip,
    name: str,
    sheet: SheetOptions,
    is_map: bool = False,
    workers: Workers | None = None,
) -> ClipFiles:
    """`name` and `sheet` serve a sprite sheet, and `workers` a large still.

    Each writer is imported only when needed, for a quick start.
    """

    def write_still(file: BinaryIO) -> None:
        write_png(file, next(clip.pictures()), is_map, workers=workers)

    if to.is_animation and sheet.where:
        raise PxbakeError(f"this is for a sprite sheet, not {to.path}", where=sheet.where, hint="write -o x.png")
    with located(to.path):
        if to.form == "gif":
            from pxbake.codec.gif import check_gif

            check_gif(clip)
            plan.outputs.append(Output(to.path, partial(_write_gif, plan, to.path, clip), to.spelled))
        elif to.form == "webp":
            from pxbake.codec.webp import check_webp, write_webp

            check_webp(clip)
            plan.outputs.append(Output(to.path, partial(write_webp, clip=clip), to.spelled))
        elif to.form == "sequence":
            from pxbake.write.sequence import plan_sequence

            plan_sequence(plan, to.path, clip, is_map)
        elif clip.timing.moves or clip.animations or clip.slice or sheet.formats is not None:
            from pxbake.write.sprites import plan_sprite_sheet

            files_before = len(plan.outputs)
            plan_sprite_sheet(plan, to, clip, name, sheet, is_map)
            return ClipFiles(is_sheet=True, holds_rate=len(plan.outputs) > files_before + 1)
        else:
            plan.outputs.append(Output(to.path, write_still, to.spelled))
            _tend_earlier_exports(plan, to, clip, name, is_map)
    return ClipFiles(is_sheet=False, holds_rate=clip.timing.moves and to.form != "sequence")


def _write_gif(plan: Plan, path: Path, clip: Clip, file: BinaryIO) -> None:
    from pxbake.codec.gif import write_gif

    if pixels := write_gif(file, clip):
        plan.warnings.append(
            f"{path}: a GIF has no partial alpha, so {pixels:,} see-through pixels are left out or made opaque; "
            "a .webp or a .png keeps them"
        )


def _tend_earlier_exports(plan: Plan, to: Destination, still: Clip, name: str, is_map: bool) -> None:
    """To the exports of an earlier run, a still is a sheet of one cell. With no such file, no exporter is imported."""
    namesakes = glob.glob(f"{glob.escape(str(to.path.with_suffix('')))}.*")  # noqa: PTH207  (a name may be too long)
    if any(Path(other).suffix.lower() not in (*IMAGES, ".toml") for other in namesakes):
        from pxbake.write.sprites import plan_sprite_sheet

        as_sheet = Plan(plan.inputs)
        plan_sprite_sheet(as_sheet, to, still, name, SheetOptions(formats=()), is_map)
        plan.unasked += as_sheet.unasked
