"""Adds a clip to a plan, in the form that its destination asks for."""

from functools import partial

from pxbake.codec.png import write_png
from pxbake.disk.plan import Output, Plan
from pxbake.errors import PxbakeError, located
from pxbake.picture import Clip
from pxbake.read.table import Table
from pxbake.write.destination import Destination


def plan_clip(plan: Plan, to: Destination, clip: Clip, name: str, options: Table, is_map: bool = False) -> None:
    """`name` and `options` serve a sprite sheet. Each writer is imported only when needed, for a quick start."""
    for key in options.only("formats", "columns") if to.is_animation else ():
        raise PxbakeError(f"this is for a sprite sheet, not {to.path}", where=options[key].where, hint="write -o x.png")
    with located(to.path):
        if to.form == "gif":
            from pxbake.codec.gif import check_gif, write_gif

            check_gif(clip)
            plan.outputs.append(Output(to.path, partial(write_gif, clip=clip), to.spelled))
        elif to.form == "webp":
            from pxbake.codec.webp import check_webp, write_webp

            check_webp(clip)
            plan.outputs.append(Output(to.path, partial(write_webp, clip=clip), to.spelled))
        elif to.form == "sequence":
            from pxbake.write.sequence import plan_sequence

            plan_sequence(plan, to.path, clip, is_map)
        elif clip.timing.frames > 1 or "formats" in options:
            from pxbake.write.sprites import plan_sprite_sheet

            plan_sprite_sheet(plan, to, clip, name, options, is_map)
        else:
            plan.outputs.append(
                Output(to.path, lambda file: write_png(file, next(clip.pictures()), is_map), to.spelled)
            )
