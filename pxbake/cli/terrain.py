"""`pxbake terrain`."""

from pathlib import Path
from typing import Any

import click

from pxbake.asset.load import TRANSPARENT
from pxbake.cli import flags
from pxbake.cli.atlas import SHEET_FLAGS, write_atlas
from pxbake.cli.session import Session
from pxbake.read.inputs import is_path
from pxbake.spec.asked import ask_for
from pxbake.spec.sources import kind_of_name


@click.command("terrain")
@click.argument("top")
@click.argument("base", default=TRANSPARENT, metavar="[BASE]")
@flags.flags(
    flags.output("The sheet, x.png; its exports go beside it. Default: TOP-BASE.png."),
    [
        click.option("--edge", metavar="NAME", help="How the terrain ends, from `pxbake list edges`. Default: ragged."),
        click.option("--trim", metavar="MATERIAL", help="What the edge draws its cap or face with. Default: its own."),
        click.option("--slopes", metavar="LIST", help="Add slopes of the edge: 1:1, 1:2 or both."),
        click.option("--edge-variants", type=int, metavar="N", help="Tiles of each of the edge's straight sides."),
        click.option("--solid", is_flag=True, default=None, help="Give the top a collision shape."),
    ],
    SHEET_FLAGS,
)
def command(top: str, base: str, **given: Any) -> None:
    """Bake every transition from one material to another.

    With no BASE, TOP lies over transparency. Either may be a PNG of your own.

    \b
    Examples:
      pxbake terrain grass dirt --format tiled --sample map.png
      pxbake terrain sand water --size 16 --variants 4 --format godot
      pxbake terrain snow --ragged 3 --rim 2
      pxbake terrain earth --size 16 --edge cap --trim lawn --slopes 1:1,1:2 --solid
    """
    session = Session(given)
    name = "-".join(Path(each).stem if is_path(each) or kind_of_name(each) == "image" else each for each in (top, base))
    write_atlas(session, ask_for([top], session.options, base), name, given["check"])
