"""A level for a figure to walk about: what stops it, what hides it, and where it starts."""

from functools import cache
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from pxbake.preview.cel_sheet import packed
from pxbake.preview.world.placing import loop_of, placed
from pxbake.preview.world.survey import VOID, Survey
from pxbake.preview.world.world_set import WorldSet
from pxbake.sheet.depth import all_at_once
from pxbake.sheet.description import Tile
from pxbake.sheet.tile_map import EMPTY, ObjectLayer, TileMap

# The class of the object whose place the walker takes.
_PLAYER = "player"
_OPEN, _ONE_WAY, _SOLID = range(3)


def is_side_view(world: WorldSet) -> bool:
    """By its figures, its edges, or what only a side view has."""
    tile_set, spec = world.atlas.tile_set, world.atlas.spec
    if "facings" in world.top:
        return bool(world.top["facings"].value == 2)
    has_side_edge = any(entry.terrain.transition.view == "side" for entry in spec.entries if entry.terrain)
    has_platform = any(tile.collision.one_way for tile in tile_set.tiles)
    return spec.projection.has_side_view and (has_side_edge or has_platform or bool(tile_set.backdrops))


def stage_for_walker(survey: Survey, world: WorldSet) -> dict[str, Any]:
    """The level's picture. `walls` has a byte for each pixel; on an isometric map, for each cell.

    `depths` are those of the last places: the walker is drawn before the first that is deeper than itself.
    """
    tile_map, start = _without_player(survey.tile_map)
    picture = placed(tile_map, survey, world, loop_of(tile_map, world))
    tile_set = world.atlas.tile_set
    projection, grid = tile_set.projection, tile_set.grid
    # The page counts them from the map's first corner, and not from the foot of its first cell.
    depths = all_at_once(tile_map, tile_set).depths + projection.depth(0, 0, projection.foot_of(0, 0, grid)[1], grid)
    walls = (
        _blocked_cells(tile_map, survey, world) if projection.props_keep_to_a_cell else _blocked_pixels(tile_map, world)
    )
    return picture | {
        "walk": {
            "walls": packed(walls),
            "wallsSize": walls.shape[::-1],
            "depths": depths.tolist(),
            "start": start,
            "falls": is_side_view(world),
            "step": max((tile.side for tile in tile_set.tiles), default=0),
        }
    }


def _without_player(tile_map: TileMap) -> tuple[TileMap, list[int]]:
    """And its cell, or else the middle one."""
    start, layers = [side // 2 for side in tile_map.size], []
    for layer in tile_map.layers:
        if isinstance(layer, ObjectLayer):
            for number in (number for number, role in layer.roles.items() if role.kind == _PLAYER):
                start, pictures = layer.cells[number].tolist(), layer.pictures.copy()
                pictures[number] = EMPTY
                layer = layer._replace(pictures=pictures)
        layers.append(layer)
    return tile_map._replace(layers=layers), start


def _blocked_pixels(tile_map: TileMap, world: WorldSet) -> np.ndarray:
    tile_set = world.baked.tile_set
    width, height = tile_set.projection.frame(tile_map.size, tile_set.grid).size
    walls = np.full((height, width), _OPEN, np.uint8)

    @cache
    def shape_of(is_prop: bool, number: int) -> np.ndarray | None:
        return _filled((tile_set.props if is_prop else tile_set.tiles)[number])

    for is_prop, number, left, top, _ in np.transpose(all_at_once(tile_map, tile_set)).tolist():
        if (shape := shape_of(is_prop, number)) is not None:
            there = walls[max(top, 0) : max(top + len(shape), 0), max(left, 0) : max(left + shape.shape[1], 0)]
            np.maximum(there, shape[max(-top, 0) :, max(-left, 0) :][: len(there), : there.shape[1]], out=there)
    return walls


def _filled(tile: Tile) -> np.ndarray | None:
    """Its collision. Pillow counts a polygon's edge as inside it, so this samples a larger picture."""
    if not tile.collision.polygons:
        return None
    image = Image.new("L", (4 * tile.size[0], 4 * tile.size[1]), _OPEN)
    for polygon in tile.collision.polygons:
        corners = [(4 * x, 4 * y) for x, y in polygon]
        ImageDraw.Draw(image).polygon(corners, _ONE_WAY if tile.collision.one_way else _SOLID)
    return np.asarray(image)[2::4, 2::4]


def _blocked_cells(tile_map: TileMap, survey: Survey, world: WorldSet) -> np.ndarray:
    """Only what lies on a cell's top counts, so that one can climb a hill."""
    tile_set, (columns, rows) = world.baked.tile_set, tile_map.size
    tiles, props = (
        np.array([*(bool(tile.collision.polygons) for tile in each), False])
        for each in (tile_set.tiles, tile_set.props)
    )
    blocked = survey.tops == VOID
    for layer in tile_map.tile_layers:
        blocked |= tiles[layer.cells[:rows, :columns]] & (survey.tops == layer.rise)
    for objects in tile_map.object_layers:
        across, down = objects.cells[props[objects.pictures]].T
        blocked[down, across] = True
    return (blocked * _SOLID).astype(np.uint8)
