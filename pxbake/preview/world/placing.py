"""Where a level's tiles and cells lie on the page's canvas, which has room to paint in beyond the level's picture."""

from typing import Any

import numpy as np

from pxbake.errors import PxbakeError
from pxbake.level.draw import joint_timing
from pxbake.level.raising import step_up
from pxbake.preview.cel_sheet import check_live, sent_places
from pxbake.preview.world.survey import Survey
from pxbake.preview.world.world_set import WorldSet
from pxbake.projection import Frame
from pxbake.sheet.backdrops import placed_backdrops
from pxbake.sheet.depth import all_at_once, frame_of
from pxbake.sheet.tile_map import TileMap
from pxbake.timing import Timing

# Headroom grows by this many blocks at a time, so that the canvas seldom changes.
_BLOCKS_OF_HEADROOM = 3
# Where loops never come round together, the page plays this long before it starts again.
_LONG_PLAY = Timing(1800, 30)


def placed(tile_map: TileMap, survey: Survey, world: WorldSet, loop: Timing | None) -> dict[str, Any]:
    """`bounds` is the part of the canvas that `pxbake map` writes. `places` is tile, x, y, from back to front."""
    tile_set = world.atlas.tile_set
    projection, grid = tile_set.projection, tile_set.grid
    picture = frame_of(tile_map, tile_set)
    canvas = _isometric_canvas(tile_map, world) if projection.has_depth else picture
    check_live(canvas.size, hint="split the level, or lower the spec's scale; `pxbake map` takes far larger ones")
    laid = all_at_once(tile_map, tile_set)
    cels = np.stack([laid.numbers + laid.is_prop * world.first_prop, laid.left, laid.top], axis=1)
    places = np.concatenate([_backdrop_places(tile_map, picture, world), cels])
    return {
        "sheetId": world.id,
        "size": canvas.size,
        "background": world.background,
        "timing": (loop or _LONG_PLAY)._asdict(),
        "bounds": (picture.left - canvas.left, picture.top - canvas.top, *picture.size),
        "places": sent_places(places - (0, canvas.left, canvas.top)),
        "grid": {
            "cells": tile_map.size,
            # The first cell's first corner, the steps from it to its neighbours', and to where a prop stands.
            "origin": (-canvas.left, -canvas.top),
            "across": projection.point(1, 0, grid),
            "down": projection.point(0, 1, grid),
            "foot": projection.foot_of(0, 0, grid),
            "tops": survey.tops.ravel().tolist() if projection.has_depth else None,
        },
    }


def loop_of(tile_map: TileMap, world: WorldSet) -> Timing | None:
    """None where the loops of what it uses take too long to come round together."""
    try:
        return joint_timing(tile_map, world.atlas)
    except PxbakeError:
        return None


def _isometric_canvas(tile_map: TileMap, world: WorldSet) -> Frame:
    """Whatever is painted in its cells fits."""
    tile_set, jitter = world.atlas.tile_set, _furthest_stray(world)
    (columns, rows), (width, height) = tile_map.size, tile_set.grid
    reaches = [
        (max(tile.anchor[0], tile.size[0] - tile.anchor[0]), tile.anchor[1], tile.size[1] - tile.anchor[1])
        for tile in tile_set.props
        if tile.anchor and tile.is_paintable
    ]
    # From a cell's middle. Tiles on the corners hang over by half a cell.
    beside, above, below = (np.max([(width, height, height + tile_set.room_for_sides), *reaches], 0) + jitter).tolist()
    blocks = _BLOCKS_OF_HEADROOM * step_up([], tile_set)
    above += -(-max(tile_map.rises, default=0) // blocks) * blocks + int(world.legend.rises.max())
    beside, above, below = beside - width // 2, above - height // 2, below - height // 2
    size = (columns + rows) * width // 2 + 2 * beside, (columns + rows) * height // 2 + above + below
    return Frame(-rows * width // 2 - beside, -above, size)


def _furthest_stray(world: WorldSet) -> int:
    spec = world.atlas.spec
    return (
        max([0, *(max(entry.jitter) for entry in spec.entries), *(max(rule.jitter) for rule in spec.rules)])
        * spec.scale
    )


def _backdrop_places(tile_map: TileMap, picture: Frame, world: WorldSet) -> np.ndarray:
    width, height = picture.size
    backdrops = placed_backdrops(tile_map, world.atlas.tile_set, height)
    places = [
        (number, left, picture.top + top)
        for number, (backdrop, top) in enumerate(backdrops, world.first_backdrop)
        for left in range(picture.left, picture.left + width, backdrop.size[0])
    ]
    return np.array(places, int).reshape(-1, 3)
