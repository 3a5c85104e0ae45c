"""`pxbake new`."""

import shlex
from typing import Any

import click

from pxbake.cli import flags
from pxbake.cli.session import say
from pxbake.disk.plan import Plan, text_output
from pxbake.disk.runner import write_plan
from pxbake.read.inputs import Inputs
from pxbake.tile.starter import starter


@click.command("new")
@click.argument("name")
@click.option("--from", metavar="MATERIAL", help="Extend this material, with its knobs written out.")
@click.option("--color", metavar="HEX", help="Grow the ramp from this colour.")
@flags.flags(flags.LOOK_UP)
def command(name: str, materials: tuple[str, ...], **given: Any) -> None:
    """Start a material of your own, as materials/NAME.toml.

    \b
    Examples:
      pxbake new clay --color b5651d
      pxbake new sandstone --from castle --color "#c9a36b"
    """
    plan = Plan(Inputs(materials))
    path, text = starter(name, flags.as_table(given), plan.inputs)
    plan.outputs.append(text_output(path, lambda: text))
    write_plan(plan)
    say(f"wrote {path}; edit it while you watch `pxbake preview {shlex.quote(path.stem)}`")
