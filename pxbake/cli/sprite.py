"""`pxbake sprite`."""

from typing import Any

import click

from pxbake.cli import flags
from pxbake.cli.tile import TILE_FLAGS, bake_each

PROP_FLAGS = [
    click.option("--flip", is_flag=True, default=None, help="Mirror it."),
    click.option("--drop-shadow", type=float, metavar="X", help="Cast a shadow of this strength, such as 0.3."),
    click.option("--halo", metavar="COLOR", help="Lay a pool of light of this colour round it, such as fab43e."),
    click.option("--halo-radius", type=float, metavar="PX", help="Of the pool of light. Default: 20."),
    *flags.PROJECTION,
]


@click.command("sprite")
@click.argument("names", metavar="SPRITE...", nargs=-1, required=True)
@flags.flags(
    flags.output("x.png, x.gif, x.webp, x_%03d.png or a folder/. Default: SPRITE.png here."), PROP_FLAGS, TILE_FLAGS
)
def command(names: tuple[str, ...], **given: Any) -> None:
    """Bake sprites: trees, houses, explosions.

    A SPRITE is a name from `pxbake list`, or the path of a TOML file. One that moves is written with all of its frames.
    --size redraws it at that width, and --scale only makes its pixels larger.

    \b
    Examples:
      pxbake sprite oak --variant 3
      pxbake sprite oak pine rock -o art/
      pxbake sprite oak --size 64 -o great_oak.png
      pxbake sprite lamp_post --drop-shadow 0.3 --halo fab43e
      pxbake sprite explosion -o boom.gif
    """
    bake_each(names, "sprite", given)
