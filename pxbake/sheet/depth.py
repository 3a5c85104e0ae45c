"""Where things lie on an isometric map, and in what order they hide one another.

A cell's *depth* is its column plus its row: cells of one depth lie side by side on the screen. The floor is drawn
first, and then all else by depth, then by layer, then from the left. That is also how Godot's y-sort draws.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pxbake.picture import Size
from pxbake.projection import ISOMETRIC
from pxbake.sheet.description import TileSet
from pxbake.sheet.tile_map import EMPTY, MapLayer, Standing, TileMap


class Diagonal(NamedTuple):
    """One layer's cells at one depth, from its first that isn't empty to its last.

    `left` and `top` are those of the first one's diamond, in pixels from the map's top corner.
    """

    layer: int
    columns: np.ndarray
    rows: np.ndarray
    cells: np.ndarray
    left: int
    top: int

    def standing(self, tile_set: TileSet) -> Iterator[Standing]:
        """Of a layer of props."""
        assert tile_set.props
        (width, height), tiles = tile_set.grid, tile_set.props.tiles
        for place in np.flatnonzero(self.cells != EMPTY).tolist():
            number = int(self.cells[place])
            x, y = tiles[number].anchor or (0, 0)
            yield Standing(
                number, tiles[number], self.left + place * width + width // 2 - x, self.top + height // 2 - y
            )


class Frame(NamedTuple):
    """The picture of a map. Its top left is in pixels from the map's top corner."""

    left: int
    top: int
    size: Size


def side_of(layer: MapLayer, tile_set: TileSet) -> int:
    """The tallest of its blocks' sides."""
    if layer.holds_props or not tile_set.tiles:
        return 0
    return max((tile_set.tiles.tiles[number].side for number in layer.used()), default=0)


def floor_of(tile_map: TileMap, tile_set: TileSet) -> list[int]:
    """The layers that can hide nothing: those of tiles that aren't raised, unless their blocks lie among each other."""
    floor = [number for number, layer in enumerate(tile_map.layers) if not (layer.holds_props or layer.rise)]
    return [] if any(side_of(tile_map.layers[number], tile_set) for number in floor[1:]) else floor


def offset_of(layer: MapLayer, grid: Size) -> tuple[int, int]:
    return 0, -layer.rise - layer.on_corners * grid[1] // 2


def frame_of(tile_map: TileMap, tile_set: TileSet) -> Frame:
    """The map's whole diamond, and whatever reaches past it."""
    (columns, rows), (width, height) = tile_map.size, tile_set.grid
    boxes = [(-rows * width // 2, 0, columns * width // 2, (columns + rows) * height // 2)]
    for layer in tile_map.layers:
        down, across = np.nonzero(layer.cells != EMPTY)
        if not len(down):
            continue
        x, y = ISOMETRIC.point(across, down, tile_set.grid)
        y = y + offset_of(layer, tile_set.grid)[1] + height // 2
        # From the middle of a diamond to the left, top, right and bottom of what it shows.
        if layer.holds_props:
            assert tile_set.props
            anchors = np.array([tile.anchor for tile in tile_set.props.tiles])
            reaches = np.hstack([-anchors, np.array([tile.size for tile in tile_set.props.tiles]) - anchors])
        else:
            assert tile_set.tiles
            half = width // 2, height // 2
            reaches = np.array([(-half[0], -half[1], half[0], half[1] + tile.side) for tile in tile_set.tiles.tiles])
        left, top, right, bottom = reaches[layer.cells[down, across]].T
        boxes.append((int((x + left).min()), int((y + top).min()), int((x + right).max()), int((y + bottom).max())))
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Frame(min(lefts), min(tops), (max(rights) - min(lefts), max(bottoms) - min(tops)))


def back_to_front(tile_map: TileMap, tile_set: TileSet) -> Iterator[Diagonal]:
    floor = floor_of(tile_map, tile_set)
    others = [number for number in range(len(tile_map.layers)) if number not in floor]
    for numbers in (*([number] for number in floor), others):
        yield from diagonals(tile_map, numbers, tile_set.grid)


def diagonals(tile_map: TileMap, numbers: list[int], grid: Size) -> Iterator[Diagonal]:
    for depth in range(sum(tile_map.size) + 1):
        for number in numbers:
            layer = tile_map.layers[number]
            height, width = layer.cells.shape
            columns = np.arange(max(depth - height + 1, 0), min(depth + 1, width))
            cells = layer.cells[depth - columns, columns]
            if len(filled := np.flatnonzero(cells != EMPTY)):
                columns, cells = (each[filled[0] : filled[-1] + 1] for each in (columns, cells))
                x, y = ISOMETRIC.point(int(columns[0]), depth - int(columns[0]), grid)
                yield Diagonal(number, columns, depth - columns, cells, x - grid[0] // 2, y + offset_of(layer, grid)[1])
