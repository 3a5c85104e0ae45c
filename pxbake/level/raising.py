"""`--- up` in a level: a layer that stands on the one before it."""

import re
from typing import NamedTuple

from pxbake.errors import PxbakeError
from pxbake.level.parse import Level
from pxbake.sheet.depth import side_of
from pxbake.sheet.description import TileSet
from pxbake.sheet.tile_map import Layer, TileLayer

_UP = re.compile(r"up(?:\s+([0-9]+))?(?:\s+|$)", re.IGNORECASE)
_MOST_DIGITS = 3


class Title(NamedTuple):
    """What follows a layer's dashes: `up`, then by how many pixels, then its name. Each may be left out."""

    name: str
    goes_up: bool
    pixels: int | None
    where: str

    @classmethod
    def read(cls, level: Level, number: int, tile_set: TileSet) -> "Title":
        layer = level.layers[number]
        up, where = _UP.match(layer.title), f"{level.name}: line {layer.first_line - 1}"
        name = layer.title[up.end() if up else 0 :] or f"layer {number + 1}"
        if up and not tile_set.projection.has_depth:
            raise PxbakeError(
                "only an isometric level has raised layers",
                where=where,
                hint='leave out "up", or add projection = "isometric" at the top of the spec',
            )
        if up and up[1] and (len(up[1]) > _MOST_DIGITS or not int(up[1])):
            raise PxbakeError(f"a layer goes up by 1 to {'9' * _MOST_DIGITS} pixels", where=where)
        return cls(name, bool(up), int(up[1]) if up and up[1] else None, where)

    def rise(self, before: int, layers: list[Layer], tile_set: TileSet) -> int:
        """In pixels above the floor. `layers` are its own."""
        if not self.goes_up:
            return before
        own = max((side_of(layer, tile_set) for layer in layers), default=0)
        rise = before + (self.pixels * tile_set.scale if self.pixels else step_up(layers, tile_set))
        if rise < own:
            raise PxbakeError(
                f"this layer is {rise // tile_set.scale} pixels up, "
                f"so its blocks of {own // tile_set.scale} would sink into the floor",
                where=self.where,
                hint="leave out the number, or lower their side_height",
            )
        return rise


def step_up(layers: list[Layer], tile_set: TileSet) -> int:
    """As much as their tallest block needs to stand on what is below; with none, the set's tallest, or half a cell."""
    tallest = max((tile.side for tile in tile_set.tiles.tiles), default=0) if tile_set.tiles else 0
    return max((side_of(layer, tile_set) for layer in layers), default=0) or tallest or tile_set.grid[1] // 2


def check_no_corners(level: Level, layers: list[Layer], tile_set: TileSet) -> None:
    """Tiles on the corners lie under four cells each, so they have no one place among things that hide each other."""
    on_corners = any(isinstance(layer, TileLayer) and layer.on_corners for layer in layers)
    if on_corners and any(layer.rise or side_of(layer, tile_set) for layer in layers):
        raise PxbakeError(
            "corner16 lies half a cell off, so it can't be in a level with blocks or raised layers",
            where=level.name,
            hint='give its terrains layout = "blob47"',
        )
