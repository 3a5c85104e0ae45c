"""`--- up` in a level: a layer that stands on the one before it."""

import re

from pxbake.errors import PxbakeError
from pxbake.level.parse import Level
from pxbake.sheet.depth import side_of
from pxbake.sheet.description import TileSet
from pxbake.sheet.tile_map import MapLayer

_UP = re.compile(r"up(?:\s+|$)", re.IGNORECASE)


def read_title(level: Level, number: int, tile_set: TileSet) -> tuple[str, bool]:
    """A layer's name, and whether it goes up."""
    title, _, first_line, _ = level.layers[number]
    up = _UP.match(title)
    if up and not tile_set.projection.has_depth:
        raise PxbakeError(
            "only an isometric level has raised layers",
            where=f"{level.name}: line {first_line - 1}",
            hint='leave out "up", or add projection = "isometric" at the top of the spec',
        )
    return title[up.end() if up else 0 :] or f"layer {number + 1}", bool(up and number)


def step_up(layers: list[MapLayer], tile_set: TileSet) -> int:
    """As much as their tallest block needs to stand on what is below; with none, the set's tallest, or half a cell."""
    tallest = max((tile.side for tile in tile_set.tiles.tiles), default=0) if tile_set.tiles else 0
    return max((side_of(layer, tile_set) for layer in layers), default=0) or tallest or tile_set.grid[1] // 2


def check_no_corners(level: Level, layers: list[MapLayer], tile_set: TileSet) -> None:
    """Tiles on the corners lie under four cells each, so they have no one place among things that hide each other."""
    if any(layer.on_corners for layer in layers) and any(layer.rise or side_of(layer, tile_set) for layer in layers):
        raise PxbakeError(
            "corner16 lies half a cell off, so it can't be in a level with blocks or raised layers",
            where=level.name,
            hint='give its terrains layout = "blob47"',
        )
