"""`--- up` in a level: a layer that stands on the one before it."""

from pxbake.errors import PxbakeError
from pxbake.level.level import Level, LevelLayer
from pxbake.sheet.depth import side_of
from pxbake.sheet.description import TileSet
from pxbake.sheet.tile_map import Layer, TileLayer


def rise_of(given: LevelLayer, before: int, layers: list[Layer], tile_set: TileSet) -> int:
    """In pixels above the floor. `layers` are its own, and `before` is the rise of the one before it."""
    if not given.goes_up:
        return before
    if not tile_set.projection.has_depth:
        raise PxbakeError(
            "only an isometric level has raised layers",
            where=given.where,
            hint='leave out "up", or add projection = "isometric" at the top of the spec',
        )
    own = max((side_of(layer, tile_set) for layer in layers), default=0)
    rise = before + (given.pixels_up * tile_set.scale if given.pixels_up else step_up(layers, tile_set))
    if rise < own:
        raise PxbakeError(
            f"this layer is {rise // tile_set.scale} pixels up, "
            f"so its blocks of {own // tile_set.scale} would sink into the floor",
            where=given.where,
            hint="leave out the number, or lower their side_height",
        )
    return rise


def step_up(layers: list[Layer], tile_set: TileSet) -> int:
    """As much as their tallest block needs to stand on what is below; with none, the set's tallest, or half a cell."""
    tallest = max((tile.side for tile in tile_set.tiles), default=0)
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
