"""Adds an atlas to a plan: its sheet, exports, maps, sample and lock."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import BinaryIO

from pxbake.atlas.arrange import Atlas
from pxbake.atlas.lock import Lock
from pxbake.atlas.paint import paint
from pxbake.codec.png import write_png
from pxbake.disk.plan import Output, Plan, text_output
from pxbake.errors import PxbakeError, located
from pxbake.picture import Clip, Picture, as_colors
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.workers import Workers
from pxbake.write.clips import plan_clip
from pxbake.write.destination import Destination
from pxbake.write.exports import plan_exports

_LOCK_HEADING = "# Kept by pxbake, so that no tile moves. Commit it; delete it to pack the sheet afresh.\n"


def plan_atlas(
    plan: Plan, to: Destination, atlas: Atlas, formats: Sequence[str], options: Table, workers: Workers
) -> None:
    if to.form != "png":
        raise PxbakeError(
            f"an atlas is one PNG, so it can't be {to.path}", hint="for a moving picture, use --sample map.gif"
        )

    @cache
    def pictures() -> dict[str | None, Picture]:
        painted = paint(atlas, workers)
        plan.warnings += painted.warnings
        return painted.pictures

    def write(name: str | None, file: BinaryIO) -> None:
        write_png(file, pictures()[name], is_map=name is not None)

    plan.outputs.append(Output(to.path, partial(write, None), to.spelled))
    plan_exports(plan, to.path, atlas.sheet, formats)
    plan.outputs += [Output(to.companion(name).path, partial(write, name)) for name in atlas.maps.names]
    if "sample" in options:
        _plan_sample(plan, atlas, options, lambda: pictures()[None])
    if atlas.lock.path and atlas.lock.has_changed:
        plan.lock = text_output(atlas.lock.path, partial(_lock_text, atlas.lock))
    plan.work += atlas.work


def _plan_sample(plan: Plan, atlas: Atlas, options: Table, sheet: Callable[[], Picture]) -> None:
    from pxbake.atlas.sample import SampleMap

    to = Destination.read(options, "sample").file_for("sample", "png")
    sample = SampleMap(atlas.sheet, options.read("seed", values.seed, 1))
    with located(options["sample"].where):
        timing = sample.timing(to.is_animation)
    colors, clear = as_colors(atlas.palette.colors), atlas.palette.transparent
    clip = Clip(sample.size, colors, clear, timing, lambda: sample.frames(sheet(), timing))
    plan_clip(plan, to, clip, "sample", Table())


def _lock_text(lock: Lock) -> str:
    import tomli_w

    return _LOCK_HEADING + tomli_w.dumps(lock.document())
