"""Materials and sprites, as a spec shows them and as the catalogue lists them."""

from pathlib import Path
from typing import Any

from pxbake.asset.asset import Asset
from pxbake.asset.load import load_asset
from pxbake.catalogue import SMALL_SIDE, Listed, facts_of
from pxbake.color.rgb import GamePalette
from pxbake.picture import Picture
from pxbake.projection import Projection
from pxbake.read.inputs import Inputs, Name
from pxbake.read.kinds import Kind
from pxbake.read.palette import read_palette
from pxbake.read.table import Located, Table
from pxbake.source import Source
from pxbake.workers import Workers


def load_source(
    path: Path, kind: Kind, inputs: Inputs, options: Table, palette: GamePalette | None, projection: Projection
) -> Source:
    return load_asset(path, inputs, options, palette, kind)


def describe(name: Name, kind: Kind, inputs: Inputs, options: Table) -> Listed:
    asset = load_asset(inputs.find(name, kind), inputs, Table(), read_palette(options, inputs), kind)

    def picture() -> Picture:
        # Imported only when needed, for a quick start.
        from pxbake.asset.standalone import load_standalones

        sized = Table({**options, "size": Located(SMALL_SIDE, "")}) if kind == "material" else options
        (standalone,) = load_standalones([name], sized, inputs, kind=kind)
        # An effect starts as next to nothing.
        return standalone.still(Workers(1), 0 if asset.timing.loop else asset.timing.frames // 3)

    return Listed(facts_of_asset(asset), picture)


def facts_of_asset(asset: Asset) -> dict[str, Any]:
    fills = {name: fill for name, fill in asset.about.fills.items() if name in asset.about.settable}
    return facts_of(asset.about.description, asset, asset.about.knobs) | {"fills": fills}
