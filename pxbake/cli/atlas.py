"""`pxbake atlas`."""

from pathlib import Path
from typing import Any

import click

from pxbake.cli import flags
from pxbake.cli.session import Session
from pxbake.layout import LAYOUTS
from pxbake.spec.asked import Asked, ask_for, open_spec
from pxbake.spec.spec_file import read_spec
from pxbake.write.atlas import plan_atlas, plan_sample, prepare_atlas
from pxbake.write.destination import Destination
from pxbake.write.exports import read_formats
from pxbake.write.lock import LockFlags

SHEET_FLAGS = [
    *flags.SHARED,
    *flags.SHADING,
    *flags.BLOCKS,
    click.option("--variants", type=int, metavar="N", help="Tiles of each material that all meet one another."),
    *flags.EXPORT,
    click.option("--padding", type=int, metavar="N", help="Empty pixels between cells."),
    click.option("--extrude", type=int, metavar="N", help="Repeat each tile's border, against bleeding."),
    click.option("--page-size", type=int, metavar="PX", help="A larger sheet goes on to further pages. Default: 4096."),
    flags.switch("pot", "Pad the sheet to a power of two."),
    click.option("--lock", metavar="FILE", help="Keep every tile in its place. Default: SPEC.lock beside a spec."),
    *flags.REPACK,
    click.option("--was", multiple=True, metavar="NEW=OLD", help="Hand a locked entry's cells to another. Repeatable."),
    click.option("--removed", multiple=True, metavar="NAME", help="Empty a locked entry's cells. Repeatable."),
    click.option("--sample", metavar="FILE", help="Also paint a small map with the set: .png, .gif or .webp."),
    click.option(
        "--layout",
        type=click.Choice(list(LAYOUTS), False),
        help="Of terrains. Default: corner16, or blob47 with an edge, a symbol or Godot.",
    ),
    click.option("--ragged", type=float, metavar="PX", help="How far a terrain's edge wanders. Default: up to 2."),
    click.option("--roundness", type=float, metavar="X", help="Of corners: 0 is cut off, 1 bulges. Default: 0.6."),
    click.option("--rim", type=int, metavar="PX", help="Width of the edge's lit and dark rim. Default: 1."),
    click.option("--shadow", type=int, metavar="PX", help="Width of the edge's shadow. Default: up to 2."),
    *flags.RUN,
]


@click.command("atlas")
@click.argument("names", metavar="[MATERIAL]...", nargs=-1)
@flags.flags(
    [click.option("--spec", metavar="FILE", help="A TOML file that lists the tiles. Flags override it.")],
    flags.output("The sheet, x.png; its exports go beside it. Default: the spec's, or atlas.png."),
    SHEET_FLAGS,
)
def command(names: tuple[str, ...], spec: str | None, **given: Any) -> None:
    """Bake many tiles into one sheet that engines load.

    \b
    Examples:
      pxbake atlas stone grass water --size 16 --variants 4
      pxbake atlas --spec world.toml -o build/world.png --format json,tiled,godot
      pxbake atlas --spec world.toml -o build/world.png --check
    """
    if bool(names) == (spec is not None):
        raise click.UsageError("name some materials, or give --spec FILE, but not both")
    session = Session(given)
    asked = ask_for(names, session.options) if spec is None else open_spec(Path(spec), session.options, session.inputs)
    write_atlas(session, asked, "atlas", given["check"])


def write_atlas(session: Session, asked: Asked, default_name: str, is_check: bool) -> None:
    plan, options, run = session.plan, asked.options, LockFlags.read(session.options)._replace(is_check=is_check)
    formats = read_formats(options)
    to = Destination.read(options, "output").file_for(default_name, "png")
    spec = read_spec(asked, session.inputs)
    with session.turn_at(spec.lock):
        planned = prepare_atlas(plan, spec, to.path, formats, session.workers, run.repack)
        plan_atlas(plan, to, planned, formats, session.workers, run)
        plan_sample(plan, planned, options)
        session.finish()
