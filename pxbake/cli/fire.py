"""`pxbake fire`."""

from typing import Any

import click

from pxbake.cli import flags
from pxbake.cli.session import Session
from pxbake.cli.unheeded import unheeded, unheeded_by_files
from pxbake.fire.backdrop import backdrop_moves
from pxbake.fire.render import flame_steps, render, scene_warnings
from pxbake.fire.scene import DEFAULT_SCENE, Scene, load_scene
from pxbake.fire.sources import Line, Stencil
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.write.clips import plan_clip
from pxbake.write.sheet_options import SheetOptions


@click.command("fire")
@click.argument("name", metavar="[SCENE]", default=DEFAULT_SCENE)
@flags.flags(
    flags.output("x.gif, x.webp, a sprite sheet x.png, x_%03d.png or a folder/. Default: fire.gif."),
    flags.SHARED,
    [
        click.option("--background", metavar="WHAT", help='transparent, a "#colour" or a material.'),
        click.option("--stroke", multiple=True, metavar='"X,Y X,Y"', help="A line that burns. Repeatable."),
        click.option(
            "--path", multiple=True, metavar='"X,Y X,Y"', help="A pointer goes round it once a loop. Repeatable."
        ),
        click.option(
            "--image", multiple=True, metavar="FILE", help="Its opaque part burns; with no alpha, its bright part."
        ),
        flags.switch("invert", "Burn the rest of each image: a black logo on white."),
        click.option("--width", type=float, metavar="N", help="Of strokes and paths, in pixels."),
    ],
    flags.EXPORT,
    flags.RUN,
)
def command(name: str, **given: Any) -> None:
    """Render a flame as a perfect loop.

    SCENE is a name from `pxbake list`, or the path of a TOML file; the default is sketch.
    --stroke, --path and --image replace the scene's sources.

    \b
    Examples:
      pxbake fire --frames 120 -o fire.gif
      pxbake fire torch -o torch.png --format json,godot
      pxbake fire --image logo.png --background "#101018"
      pxbake fire --stroke "132,400 332,400" --set cooling=0.05 -o frames/
    """
    session = Session(given)
    options = session.options
    scene = load_scene(name, session.inputs, options)
    clip = render(scene, session.workers, options.read("scale", values.multiplier, 1))
    to = session.destination.file_for("fire", session.loop_form("gif"))
    written = plan_clip(session.plan, to, clip, scene.path.stem, SheetOptions.read(options))
    session.plan.warnings += unheeded_by_files(options, [written], backdrop_moves(scene))
    session.plan.warnings += _unheeded_by_scene(options, scene) + scene_warnings(scene)
    session.plan.work = flame_steps(scene)
    session.finish()


def _unheeded_by_scene(options: Table, scene: Scene) -> list[str]:
    kinds = {type(source) for source in scene.sources}
    warnings = []
    if Line not in kinds:
        warnings += unheeded(options, ["width"], "it is for strokes and paths, and only images burn here")
    if Stencil not in kinds:
        warnings += unheeded(options, ["invert"], "it is for images, and none burns here")
    if not scene.ramp:
        warnings += unheeded(options.table("set"), ["edge", "core"], "it places a ramp, and the scene has none")
    return warnings
