"""`pxbake map`."""

from pathlib import Path
from typing import Any

import click

from pxbake.cli import flags
from pxbake.cli.session import Session
from pxbake.export.exporter import MAP_FILES
from pxbake.level.parse import read_level
from pxbake.spec.asked import USUAL_SPEC, open_spec
from pxbake.spec.spec_file import read_spec
from pxbake.write.destination import Destination
from pxbake.write.exports import read_formats
from pxbake.write.level import plan_level
from pxbake.write.lock import Run


@click.command("map")
@click.argument("level", type=click.Path(path_type=Path))
@flags.flags(
    [
        click.option(
            "--spec", metavar="FILE", help=f"The tile set, with its symbols. Default: {USUAL_SPEC} beside LEVEL."
        ),
        click.option(
            "-o",
            "--output",
            "targets",
            multiple=True,
            metavar="FILE",
            help="x.png, x.gif or x.webp for a picture, x.tmx or x.tmj for Tiled, x.tscn for Godot. Repeatable. "
            "Default: LEVEL.png here.",
        ),
    ],
    flags.named("seed", "set", "palette", "transparent-index", "scale"),
    flags.PROJECTION,
    flags.REPACK,
    flags.RUN,
)
def command(level: Path, spec: str | None, targets: tuple[str, ...], **given: Any) -> None:
    """Autotile a level that is typed as text.

    A map file comes with the sheet that it needs: the spec's `output`, or else one named after the spec, beside it.

    \b
    Examples:
      pxbake map level.txt --spec world.toml -o level.png --scale 3
      pxbake map level.txt -o level.gif --seed 7
      pxbake map level.txt -o build/level.tmx -o build/level.tscn
    """
    session = Session(given)
    inputs = session.inputs
    parsed = read_level(level, inputs)
    asked = open_spec(level.with_name(USUAL_SPEC) if spec is None else Path(spec), session.options, inputs)
    sheet = Destination.read(asked.options, "output") if "output" in asked.options else None
    paths = [Path(target) for target in targets] or [Path(f"{level.stem}.png")]
    formats = read_formats(asked.options)
    resolved = read_spec(asked, inputs)
    writes_sheet = any(path.suffix.lower() in MAP_FILES for path in paths)
    with session.turn_at(resolved.lock if writes_sheet else None):
        plan_level(session.plan, parsed, resolved, paths, sheet, formats, session.workers, Run.read(session.options))
        if not targets:
            session.plan.outputs[0] = session.plan.outputs[0]._replace(spelled=False)
        session.finish()
