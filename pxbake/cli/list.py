"""`pxbake list`."""

import json
import sys
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import click

from pxbake.cli import flags
from pxbake.cli.session import say
from pxbake.color.rgb import to_hex
from pxbake.errors import PxbakeError, printable
from pxbake.fire.render import thumbnail
from pxbake.fire.scene import load_scene
from pxbake.picture import Picture
from pxbake.read.inputs import Inputs, Kind
from pxbake.read.table import Table
from pxbake.tile.order import order_tiles
from pxbake.workers import Workers

_PICTURE_SIDE = 16


class Listed(NamedTuple):
    facts: dict[str, Any]
    picture: Callable[[], Picture]

    @property
    def lines(self) -> list[str]:
        facts = self.facts
        traits = [f"{facts['frames']} frames"] * (facts["frames"] > 1) + ["see-through"] * facts["transparent"]
        knobs = " ".join(f"{name}={_knob(value)}" for name, value in facts["knobs"].items())
        about = " ".join(facts["description"].split()) + (f" ({', '.join(traits)})" if traits else "")
        colors = facts["colors"] if len(facts["colors"]) <= 12 else [facts["colors"][0], "...", facts["colors"][-1]]
        return [printable(line) for line in (facts["name"], about, knobs, " ".join(colors))]


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
@click.option("--palette", metavar="FILE", help="The palette, for materials whose ramps are indices.")
@flags.flags(flags.LOOK_UP)
def command(as_json: bool, materials: tuple[str, ...], **given: Any) -> None:
    """Show the materials and flame scenes, with their colours and knobs."""
    inputs, options = Inputs(materials), flags.as_table(given)
    sections = {
        "materials": list(_readable("material", _material, inputs, options)),
        "scenes": list(_readable("scene", _scene, inputs, options)),
    }
    if as_json:
        click.echo(json.dumps({title: [each.facts for each in listed] for title, listed in sections.items()}, indent=2))
    elif sys.stdout.isatty():
        from pxbake.cli.gallery import show_gallery

        for title, listed in sections.items():
            show_gallery(title, [(_picture(each), each.lines[:3]) for each in listed])
    else:
        for title, listed in sections.items():
            click.echo(f"{title}:")
            for each in listed:
                name, *rest = each.lines
                click.echo(f"  {name:<12} " + "  ".join(filter(None, rest)))


def _readable(
    kind: Kind, describe: Callable[[str, Inputs, Table], Listed], inputs: Inputs, options: Table
) -> Iterator[Listed]:
    """One broken file doesn't hide the rest."""
    for name, path in inputs.catalogue(kind).items():
        try:
            listed = describe(name, inputs, options)
        except PxbakeError as error:
            say(f"warning: left out {name}: {str(error).splitlines()[0]}")
        else:
            yield listed._replace(facts={"name": name, "path": str(path), **listed.facts})


def _material(name: str, inputs: Inputs, options: Table) -> Listed:
    (order,) = order_tiles([name], options, inputs)
    material = order.material
    facts = {
        "description": material.description,
        "size": material.size,
        "colors": [to_hex(color) for ink in material.inks for color in ink.colors],
        "knobs": material.knobs,
        "frames": material.loop_frames,
        "transparent": material.see_through,
    }
    small = order._replace(material=material._replace(size=(2 * _PICTURE_SIDE, 2 * _PICTURE_SIDE)))
    return Listed(facts, lambda: _corner(small.still(Workers())))


def _scene(name: str, inputs: Inputs, options: Table) -> Listed:
    scene = load_scene(name, inputs, options)
    facts = {
        "description": scene.description,
        "size": scene.size,
        "colors": [to_hex(color) for color in scene.ramp.colors] if scene.ramp else [],
        "knobs": scene.flame._asdict(),
        "frames": scene.frames,
        "transparent": scene.see_through,
    }
    return Listed(facts, lambda: thumbnail(scene, _PICTURE_SIDE))


def _corner(picture: Picture) -> Picture:
    return picture._replace(indices=picture.indices[: _PICTURE_SIDE * 3 // 4, :_PICTURE_SIDE])


def _picture(listed: Listed) -> Picture | None:
    try:
        return listed.picture()
    except PxbakeError:
        return None


def _knob(value: object) -> str:
    """As `--set` takes it."""
    if isinstance(value, tuple):
        return "x".join(map(_knob, value))
    return f"{value:g}" if isinstance(value, float) else str(value).lower()
