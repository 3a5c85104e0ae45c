"""`pxbake tile`."""

from typing import Any

import click

from pxbake.cli import flags
from pxbake.cli.session import Session
from pxbake.errors import PxbakeError
from pxbake.tile.order import order_tiles
from pxbake.tile.shade import SHADE_OPTIONS
from pxbake.write.clips import plan_clip


@click.command("tile")
@click.argument("names", metavar="MATERIAL...", nargs=-1, required=True)
@flags.flags(
    flags.output("x.png, x.gif, x.webp, x_%03d.png or a folder/. Default: MATERIAL.png here."),
    flags.SHARED,
    [
        click.option("--variant", type=int, metavar="K", help="Another tile that meets the plain one. Default: 0."),
        click.option("--repeat", type=int, metavar="N", help="Lay the tile N x N times, to see how it repeats."),
    ],
    flags.SHADING,
    flags.EXPORT,
    flags.RUN,
)
def command(names: tuple[str, ...], **given: Any) -> None:
    """Bake materials into seamless tiles.

    A MATERIAL is a name from `pxbake list`, or the path of a TOML file.

    \b
    Examples:
      pxbake tile stone --size 32
      pxbake tile stone grass wood --size 16 -o art/
      pxbake tile stone --set crack_width=0.15 --repeat 3 --scale 4 -o look.png
      pxbake tile water -o water.gif
    """
    session = Session(given)
    plan, to, options = session.plan, session.destination, session.options
    if len(names) > 1 and to.form != "folder":
        raise PxbakeError(
            f"{len(names)} materials can't all be written to {to.path}",
            hint="give -o a folder, ending in /, or put them on one sheet with `pxbake atlas`",
        )
    orders = order_tiles(names, options, session.inputs, to.is_animation)
    if not any(order.material.is_shaded for order in orders):
        unheeded = options.only(*SHADE_OPTIONS).values()
        plan.warnings += [
            f"{flag.where} changes nothing: a recipe that gives `tone` draws its own light" for flag in unheeded
        ]
    for order in orders:
        if order.maps.names and to.form in ("gif", "webp"):
            raise PxbakeError("maps are PNG files", where="--maps", hint="write a sheet (x.png) or frames (x_%03d.png)")
        name = order.material.name
        own = to.file_for(name, session.loop_form("png") if order.frames > 1 else "png")
        plan_clip(plan, own, order.clip(session.workers), name, options)
        for map_name in order.maps.names:
            plan_clip(plan, own.companion(map_name), order.clip(session.workers, map_name), name, options, is_map=True)
        plan.work += order.work
        plan.warnings += order.warnings()
    session.finish()
