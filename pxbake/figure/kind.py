"""Figures and gear, as a spec shows them and as the catalogue lists them."""

from pathlib import Path
from typing import Any

from pxbake.catalogue import Listed
from pxbake.color.rgb import GamePalette, to_hex
from pxbake.figure.load import load_figure
from pxbake.figure.model import read_model
from pxbake.figure.standalone import load_figures
from pxbake.figure.wardrobe import NOTHING
from pxbake.picture import Picture
from pxbake.projection import Projection
from pxbake.read import values
from pxbake.read.inputs import BUILT_IN, Inputs, Name
from pxbake.read.kinds import Kind
from pxbake.read.palette import read_palette
from pxbake.read.table import Table
from pxbake.source import Source
from pxbake.workers import Workers


def load_source(
    path: Path, kind: Kind, inputs: Inputs, options: Table, palette: GamePalette | None, projection: Projection
) -> Source:
    return load_figure(path, inputs, options, palette, projection)


def describe(name: Name, kind: Kind, inputs: Inputs, options: Table) -> Listed:
    """Gear is shown on the built-in person."""
    game, path = read_palette(options, inputs), inputs.find(name, kind)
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
