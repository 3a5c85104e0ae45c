"""`pxbake figure`."""

from typing import Any

import click

from pxbake.cli import flags
from pxbake.cli.session import Session
from pxbake.cli.sprite import PROP_FLAGS
from pxbake.cli.tile import TILE_FLAGS, check_room, plan_standalones
from pxbake.cli.unheeded import unheeded
from pxbake.figure.standalone import load_figures
from pxbake.read.table import Table

_FIGURE_FLAGS = [
    click.option(
        "--action", "actions", metavar="LIST", help="Such as walk,attack; or a portrait's moods. Default: all."
    ),
    click.option("--facings", type=int, metavar="2|4|8", help="2 is for a side view. Default: 4."),
    click.option("--portrait", is_flag=True, default=None, help="Its face, for a dialog box, in each of its moods."),
]


@click.command("figure")
@click.argument("names", metavar="FIGURE...", nargs=-1, required=True)
@flags.flags(
    flags.output("x.png, x.gif, x.webp, x_%03d.png or a folder/. Default: FIGURE.png here."),
    _FIGURE_FLAGS,
    PROP_FLAGS,
    TILE_FLAGS,
)
def command(names: tuple[str, ...], **given: Any) -> None:
    """Bake people and creatures that walk, fight and fall.

    A FIGURE is a name from `pxbake list figures`, or the path of a TOML file. Its sheet has a row for each action in
    each facing. --set changes a knob, a ramp or a piece of gear, and --size redraws it at that width.

    \b
    Examples:
      pxbake figure wizard
      pxbake figure person --set hat=helm --set held=axe --facings 8 -o knight.png
      pxbake figure person --variant 5 --action walk --scale 4 -o walker.gif
      pxbake figure pirate --portrait -o face.png
    """
    session = Session(given)
    options = session.options
    if "actions" in options:
        options = Table({**options, "actions": options["actions"]._replace(where="--action")})
    check_room(names, "figure", session)
    plan_standalones(load_figures(names, options, session.inputs), session)
    warnings = session.plan.warnings
    warnings += unheeded(options, ["dither", "emboss"], "a figure is lit in flat steps")
    warnings += unheeded(options, ["frames"], "each action has its own")
    if given["portrait"]:
        warnings += unheeded(options, ["facings"], "a portrait has one")
    session.finish()
