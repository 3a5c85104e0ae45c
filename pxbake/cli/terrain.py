"""`pxbake terrain`."""

from pathlib import Path
from typing import Any

import click

from pxbake.atlas.spec import spec_of
from pxbake.cli import flags
from pxbake.cli.atlas import SHEET_FLAGS, bake_atlas
from pxbake.cli.session import Session
from pxbake.read.inputs import is_path
from pxbake.sheet import TRANSPARENT


@click.command("terrain")
@click.argument("top")
@click.argument("base", default=TRANSPARENT, metavar="[BASE]")
@flags.flags(flags.output("The sheet, x.png; its exports go beside it. Default: TOP-BASE.png."), SHEET_FLAGS)
def command(top: str, base: str, **given: Any) -> None:
    """Bake every transition from one material to another.

    With no BASE, TOP lies over transparency.

    \b
    Examples:
      pxbake terrain grass dirt --format tiled --sample map.png
      pxbake terrain sand water --size 16 --variants 4 --format godot
      pxbake terrain snow --ragged 3 --rim 2
    """
    session = Session(given)
    name = "-".join(Path(each).stem if is_path(each) else each for each in (top, base))
    bake_atlas(session, spec_of([top], session.options, base), name)
