"""`pxbake new`."""

import shlex
from typing import Any

import click

from pxbake.asset.keys import KINDS
from pxbake.asset.starter import starter
from pxbake.cli import flags
from pxbake.cli.session import say
from pxbake.disk.plan import Plan, text_output
from pxbake.disk.runner import write_plan
from pxbake.read.inputs import Inputs


@click.command("new")
@click.argument("name")
@click.option("--from", metavar="NAME", help="Extend this one, with its knobs written out.")
@click.option("--kind", type=click.Choice(KINDS, False), help="Default: that of --from, or material.")
@click.option("--color", metavar="HEX", help="Grow the ramp from this colour.")
@flags.flags(flags.LOOK_UP)
def command(name: str, materials: tuple[str, ...], **given: Any) -> None:
    """Start a material, an edge or a sprite of your own, under materials/.

    \b
    Examples:
      pxbake new clay --color b5651d
      pxbake new sandstone --from castle --color "#c9a36b"
      pxbake new birch --from oak
      pxbake new moat --kind edge
    """
    plan = Plan(Inputs(materials))
    path, text = starter(name, flags.as_table(given), plan.inputs)
    plan.outputs.append(text_output(path, lambda: text))
    write_plan(plan)
    name = path.with_suffix("").as_posix().removeprefix("materials/")
    say(f"wrote {path}; edit it while you watch `pxbake preview {shlex.quote(name)}`")
