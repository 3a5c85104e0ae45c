"""`pxbake new`."""

import shlex
from typing import Any

import click

from pxbake.cli import flags
from pxbake.cli.session import say
from pxbake.disk.plan import Plan, text_output
from pxbake.disk.runner import write_plan
from pxbake.read.inputs import FOLDERS, OWN_KINDS, Inputs
from pxbake.starter import starter


@click.command("new")
@click.argument("name")
@click.option("--from", metavar="NAME", help="Extend this one, with its knobs written out.")
@click.option("--kind", type=click.Choice(OWN_KINDS, False), help="Default: that of --from, or material.")
@click.option("--color", metavar="HEX", help="Grow the ramp from this colour.")
@flags.flags(flags.LOOK_UP)
def command(name: str, materials: tuple[str, ...], **given: Any) -> None:
    """Start a material, an edge, a sprite or a font of your own, under materials/.

    \b
    Examples:
      pxbake new clay --color b5651d
      pxbake new sandstone --from castle --color "#c9a36b"
      pxbake new birch --from oak
      pxbake new moat --kind edge
      pxbake new runes --from small
    """
    plan = Plan(Inputs(materials))
    path, text = starter(name, flags.as_table(given), plan.inputs)
    plan.outputs.append(text_output(path, lambda: text))
    write_plan(plan)
    name = path.with_suffix("").as_posix().removeprefix("materials/")
    if path.parent.name == FOLDERS["font"]:
        say(f"wrote {path}; try it with `pxbake font {shlex.quote(name)} --text Hello`")
    else:
        say(f"wrote {path}; edit it while you watch `pxbake preview {shlex.quote(name)}`")
