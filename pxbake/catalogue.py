"""What `pxbake list`, the gallery and the preview say of each thing that can be named."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pxbake.asset.load import load_asset
from pxbake.asset.standalone import load_standalones
from pxbake.color.rgb import GamePalette, to_hex
from pxbake.figure.load import load_figure
from pxbake.figure.model import read_model
from pxbake.figure.standalone import load_figures
from pxbake.figure.wardrobe import NOTHING
from pxbake.fire.render import thumbnail
from pxbake.fire.scene import load_scene
from pxbake.font.load import load_font
from pxbake.font.text import specimen
from pxbake.picture import Picture
from pxbake.read import values
from pxbake.read.inputs import BUILT_IN, Inputs, Kind, Name
from pxbake.read.palette import read_palette
from pxbake.read.table import Located, Table
from pxbake.source import Source
from pxbake.terrain.trial_map import SMALL, edge_clip
from pxbake.workers import Workers

_SMALL_SIDE = 32


class Listed(NamedTuple):
    """`facts` are as `list --json` has them. `picture` bakes a small still."""

    facts: dict[str, Any]
    picture: Callable[[], Picture]


def _facts(description: str, source: Source, knobs: Mapping[str, object]) -> dict[str, Any]:
    return {
        "description": description,
        "size": source.size,
        "colors": [to_hex(color) for ink in source.inks for color in ink.colors],
        "knobs": dict(knobs),
        "fills": {},
        "frames": source.timing.frames,
        "transparent": source.see_through,
    }


def describe(name: Name, kind: Kind, inputs: Inputs, options: Table) -> Listed:
    """Of `options`, this heeds the palette."""
    if kind == "scene":
        return _scene(name, inputs, options)
    game = read_palette(options, inputs)
    if kind == "font":
        return _font(name, inputs, game)
    if kind in ("figure", "gear"):
        return _figure_or_gear(name, kind, inputs, options, game)
    asset = load_asset(inputs.find(name, kind), inputs, Table(), game, kind)
    facts = _facts(asset.about.description, asset, asset.about.knobs)
    facts["fills"] = {name: fill for name, fill in asset.about.fills.items() if name in asset.about.settable}

    def picture() -> Picture:
        if kind == "edge":
            return next(edge_clip(asset, 1, game, SMALL).pictures())
        sized = Table({**options, "size": Located(_SMALL_SIDE, "")}) if kind == "material" else options
        (standalone,) = load_standalones([name], sized, inputs, kind=kind)
        # An effect starts as next to nothing.
        frame = 0 if asset.timing.loop else asset.timing.frames // 3
        return standalone.still(Workers(1), frame)

    return Listed(facts, picture)


def _figure_or_gear(name: Name, kind: Kind, inputs: Inputs, options: Table, game: GamePalette | None) -> Listed:
    """Gear is shown on the built-in person."""
    path = inputs.find(name, kind)
    model = read_model(path, kind, inputs, Table())
    description = model.table.read("description", values.text, "")
    facts: dict[str, Any] = {"description": description, "knobs": model.knobs, "fills": {}}
    if kind == "figure":
        figure = load_figure(path, inputs, Table(), game)
        worn = {
            slot: choices[0].path.stem if choices[0] else NOTHING for slot, choices in figure.wardrobe.slots.items()
        }
        colors = list(dict.fromkeys(to_hex(color) for ink in figure.inks for color in ink.colors))
        facts |= {"size": figure.size, "colors": colors, "wear": worn, "actions": list(figure.wardrobe.actions)}
    else:
        slot = model.table.read("slot", values.text, "held")
        facts |= {"size": None, "colors": [], "slot": slot}
        options, path = Table({**options, **Table.of({"set": {slot: str(path)}})}), BUILT_IN / "figures/person.toml"
    facts |= {"ramps": list(model.ramps), "frames": 1, "transparent": True}
    return Listed(facts, lambda: _trimmed(load_figures([path], options, inputs)[0].still(Workers(1))))


def _trimmed(picture: Picture) -> Picture:
    """A figure's frame has room for its widest swing."""
    rows, columns = (picture.indices != picture.transparent).nonzero()
    if not len(rows):
        return picture
    return picture._replace(indices=picture.indices[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1])


def _font(name: Name, inputs: Inputs, game: GamePalette | None) -> Listed:
    font = load_font(inputs.find(name, "font"), inputs, Table(), game)
    return Listed(_facts(font.description, font, font.style._asdict()), lambda: specimen(font, game))


def _scene(name: Name, inputs: Inputs, options: Table) -> Listed:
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
    return Listed(facts, lambda: thumbnail(scene, _SMALL_SIDE))
