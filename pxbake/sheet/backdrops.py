"""Where a set's backdrops lie behind a level."""

from collections.abc import Iterator

import numpy as np

from pxbake.sheet.description import BackdropImage, TileSet
from pxbake.sheet.tile_map import EMPTY, TileMap


def placed_backdrops(tile_map: TileMap, tile_set: TileSet, height: int) -> Iterator[tuple[BackdropImage, int]]:
    """Each with its top, in pixels below that of the level's picture, which is `height` tall."""
    for backdrop in tile_set.backdrops:
        if backdrop.above is not None:
            yield backdrop, _horizon(tile_map, tile_set, height) - backdrop.above
        else:
            yield backdrop, height - backdrop.size[1] if backdrop.y is None else backdrop.y


def _horizon(tile_map: TileMap, tile_set: TileSet, height: int) -> int:
    """The median height at which the open sky ends on a tile. With no such place, it is the level's bottom."""
    columns, rows = tile_map.size
    is_tiled = np.zeros((rows, columns), bool)
    for layer in tile_map.tile_layers:
        is_tiled |= layer.cells[:rows, :columns] != EMPTY
    # It is 0 in a column that has no sky, and in one that has no tile.
    sky = is_tiled.argmax(axis=0)
    ends = np.sort(sky[sky > 0])
    return int(ends[len(ends) // 2]) * tile_set.grid[1] if len(ends) and tile_set.projection.has_side_view else height
