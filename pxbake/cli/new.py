"""`pxbake new`."""

import shlex
import tomllib
from typing import Any

import click

from pxbake.cli import flags
from pxbake.cli.session import say
from pxbake.disk.plan import Plan, text_output
from pxbake.disk.runner import write_plan
from pxbake.read.inputs import Inputs
from pxbake.read.kinds import FOLDERS
from pxbake.starter import STARTED_KINDS, starter


@click.command("new")
@click.argument("name")
@click.option("--from", metavar="NAME", help="Extend this one, with its knobs written out.")
@click.option("--kind", type=click.Choice(STARTED_KINDS, False), help="Default: that of --from, or material.")
@click.option("--color", metavar="HEX", help="Grow the ramp from this colour.")
@flags.flags(flags.LOOK_UP)
def command(name: str, materials: tuple[str, ...], **given: Any) -> None:
    """Start a material, an edge, a sprite, a font, a figure or gear of your own, under materials/.

    \b
    Examples:
      pxbake new clay --color b5651d
      pxbake new sandstone --from castle --color "#c9a36b"
      pxbake new birch --from oak
      pxbake new moat --kind edge
      pxbake new sheriff --from person
      pxbake new fez --kind gear
      pxbake new runes --from small
    """
    plan = Plan(Inputs(materials))
    path, text = starter(name, flags.as_table(given), plan.inputs)
    plan.outputs.append(text_output(path, lambda: text))
    write_plan(plan)
    name = path.with_suffix("").as_posix().removeprefix("materials/")
    if path.parent.name == FOLDERS["font"]:
        say(f"wrote {path}; try it with `pxbake font {shlex.quote(name)} --text Hello`")
    elif path.parent.name == FOLDERS["figure"]:
        say(f"wrote {path}; try it with `pxbake figure {shlex.quote(path.stem)} --scale 4 -o look.gif`")
    elif path.parent.name == FOLDERS["gear"]:
        setting = shlex.quote(f"{tomllib.loads(text)['slot']}={path.stem}")
        say(f"wrote {path}; try it on with `pxbake figure person --set {setting} --scale 4 -o look.gif`")
    else:
        say(f"wrote {path}; edit it while you watch `pxbake preview {shlex.quote(name)}`")
