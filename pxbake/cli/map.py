"""`pxbake map`."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import click

from pxbake.cli import flags
from pxbake.cli.session import Session
from pxbake.disk.marks import IMAGES
from pxbake.errors import located
from pxbake.export.exporter import MAP_FILES
from pxbake.level.draw import check_drawable
from pxbake.level.land import make_land
from pxbake.level.legend import Legend
from pxbake.level.level import Level
from pxbake.level.parse import parse_level, read_text
from pxbake.project import FOLDER
from pxbake.read import values
from pxbake.spec.asked import USUAL_SPEC, open_spec, usual_spec_of
from pxbake.spec.spec_file import read_spec
from pxbake.write.level import plan_level
from pxbake.write.lock import LockFlags


@click.command("map")
@click.argument("level", required=False, type=click.Path(path_type=Path))
@flags.flags(
    [
        click.option(
            "--spec",
            metavar="FILE",
            help=f"The tile set, with its symbols. Default: {USUAL_SPEC} beside LEVEL, or else one folder up.",
        ),
        click.option("--cells", metavar="WxH", help="In place of LEVEL: make one with the spec's [[land]] rules."),
        click.option(
            "-o",
            "--output",
            "targets",
            multiple=True,
            metavar="FILE",
            help="x.png, x.gif or x.webp for a picture, x.tmx for Tiled, x.tmj for Phaser, x.tscn for Godot. "
            "Repeatable. With --cells, x.txt saves the land as a level. Default: LEVEL.png here.",
        ),
    ],
    flags.named("seed", "set", "palette", "transparent-index", "scale"),
    flags.PROJECTION,
    flags.REPACK,
    flags.RUN,
)
def command(level: Path | None, spec: str | None, targets: tuple[str, ...], **given: Any) -> None:
    """Autotile a level that is typed as text.

    A map file comes with the sheet that it needs: the spec's `output`, or else one named after the spec, beside it.

    \b
    Examples:
      pxbake map level.txt --spec world.toml -o level.png --scale 3
      pxbake map level.txt -o level.gif --seed 7
      pxbake map level.txt -o build/level.tmx -o build/level.tscn
      pxbake map --cells 80x44 --seed 3 -o island.png -o island.txt
    """
    if (level is None) == (given["cells"] is None):
        raise click.UsageError("name a LEVEL, or give --cells WxH, but not both")
    session = Session(given)
    inputs = session.inputs
    text = "" if level is None else read_text(level, inputs)

    def make_level(legend: Legend) -> Level:
        if level:
            return parse_level(text, str(level), legend.spec, inputs.remarks)
        cells = session.options.require("cells", values.size)
        if pictures := [path for path in paths if path.suffix.lower() in IMAGES]:
            with located(pictures[0]):
                check_drawable(cells, legend.tile_set)
        return make_land(cells, legend)

    named = level or Path("level")
    spec_path = usual_spec_of(named) if spec is None else Path(spec)
    paths = [Path(target) for target in targets] or [Path(f"{named.stem}.png")]
    with ExitStack() as stack:
        if not _drawn_with_built_set(session, spec_path, make_level, paths):
            asked = open_spec(spec_path, session.options, inputs)
            resolved, run = read_spec(asked, inputs), LockFlags.read(session.options)
            if any(path.suffix.lower() in MAP_FILES for path in paths):
                stack.enter_context(session.turn_at(resolved.lock))
            plan_level(session.plan, make_level, resolved, paths, asked.options, session.workers, run)
        if not targets:
            session.plan.outputs[0] = session.plan.outputs[0]._replace(spelled=False)
        session.finish()


def _drawn_with_built_set(
    session: Session, spec: Path, make_level: Callable[[Legend], Level], paths: list[Path]
) -> bool:
    """Plans pictures with what `pxbake build` has baked already, if that still holds."""
    is_afresh = any(session.options[flag].value for flag in ("check", "force", "repack"))
    is_built = os.path.isdir(spec.parent / FOLDER)  # noqa: PTH112  (a name may be too long)
    if is_afresh or not is_built or any(path.suffix.lower() not in IMAGES for path in paths):
        return False
    # Imported only when needed, for a quick start.
    from pxbake.project.pickling import SourceNeeded
    from pxbake.project.sheets import built_sheets

    with suppress(SourceNeeded):
        if sheets := built_sheets(spec, session.options, session.plan):
            sheets.writer(session.workers).plan_files(session.plan, make_level(sheets.legend), paths)
            return True
    return False
