"""Flames, as a spec shows them and as the catalogue lists them."""

from pathlib import Path

from pxbake.catalogue import SMALL_SIDE, Listed
from pxbake.color.rgb import GamePalette, to_hex
from pxbake.fire.render import thumbnail
from pxbake.fire.scene import load_scene
from pxbake.fire.source import FlameSource
from pxbake.projection import Projection
from pxbake.read.inputs import Inputs, Name
from pxbake.read.kinds import Kind
from pxbake.read.table import Table
from pxbake.source import Source


def load_source(
    path: Path, kind: Kind, inputs: Inputs, options: Table, palette: GamePalette | None, projection: Projection
) -> Source:
    return FlameSource(load_scene(path, inputs, options))


def describe(name: Name, kind: Kind, inputs: Inputs, options: Table) -> Listed:
    scene = load_scene(name, inputs, options)
    facts = {
        "description": scene.description,
        "size": scene.size,
        "colors": [to_hex(color) for color in scene.ramp.colors] if scene.ramp else [],
        "knobs": scene.flame._asdict(),
        "fills": {},
        "frames": scene.frames,
        "transparent": scene.see_through,
    }
    return Listed(facts, lambda: thumbnail(scene, SMALL_SIDE))
