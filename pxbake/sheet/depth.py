"""Where things lie on an isometric map, and in what order they hide one another.

A cell's *depth* is its column plus its row: cells of one depth lie side by side on the screen. The floor is drawn
first, and then all else by depth, then by layer, then from the left. That is also how Godot's y-sort draws.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.picture import Size
from pxbake.projection import ISOMETRIC
from pxbake.sheet.description import TileSet
from pxbake.sheet.tile_map import EMPTY, MapLayer, Standing, TileMap

_FAR_ABOVE = -(2**30)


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
        yield from _diagonals(tile_map, numbers, tile_set.grid)


def _diagonals(tile_map: TileMap, numbers: list[int], grid: Size) -> Iterator[Diagonal]:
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


def strata(tile_map: TileMap, tile_set: TileSet) -> list[MapLayer | list[Standing]]:
    """For editors that draw one whole layer after another: the map's layers, split only where they must be."""
    floor = floor_of(tile_map, tile_set)
    others = [number for number in range(len(tile_map.layers)) if number not in floor]
    splitter = _Splitter(tile_map, tile_set)
    for diagonal in _diagonals(tile_map, others, tile_set.grid):
        splitter.add(diagonal)
    return [*(tile_map.layers[number] for number in floor), *splitter.strata()]


class _Splitter:
    """Puts each thing into the earliest stratum of its kind that is not before anything that it covers.

    Strata come in rounds, each with one for every layer of tiles and then one for the props, and are numbered so.
    """

    def __init__(self, tile_map: TileMap, tile_set: TileSet) -> None:
        self._map, self._set, self._frame = tile_map, tile_set, frame_of(tile_map, tile_set)
        self._round = len(tile_map.layers) + 1
        self._sides = [side_of(layer, tile_set) for layer in tile_map.layers]
        self._tiles: dict[int, MapLayer] = {}
        self._props: dict[int, list[Standing]] = {}
        # For each stratum and each column of pixels, where what it has so far ends. Things come from the top down.
        self._bottoms: dict[int, np.ndarray] = {}
        half = tile_set.grid[1] // tile_set.scale
        from_middle = np.abs(2 * np.arange(-half, half) + 1) // 2
        # For each column of a diamond, the rows above it, which are as many as those below it.
        self._inset = ((from_middle + 1) // 2 * tile_set.scale).repeat(tile_set.scale)

    def add(self, diagonal: Diagonal) -> None:
        if self._map.layers[diagonal.layer].holds_props:
            for prop in diagonal.standing(self._set):
                self._add_prop(prop)
        else:
            self._add_tiles(diagonal)

    def strata(self) -> Iterator[MapLayer | list[Standing]]:
        return (self._tiles.get(number) or self._props[number] for number in sorted(self._bottoms))

    def _add_prop(self, prop: Standing) -> None:
        (width, height), left = prop.tile.size, prop.left - self._frame.left
        columns = np.arange(left, left + width)[None]
        (stratum,) = self._earliest(self._round - 1, columns, prop.top).tolist()
        self._props.setdefault(stratum, []).append(prop)
        self._reach(stratum, columns, prop.top + height)

    def _add_tiles(self, diagonal: Diagonal) -> None:
        (width, height), layer = self._set.grid, self._map.layers[diagonal.layer]
        filled = np.flatnonzero(diagonal.cells != EMPTY)
        columns = diagonal.left - self._frame.left + filled[:, None] * width + np.arange(width)
        chosen = self._earliest(diagonal.layer, columns, diagonal.top + self._inset)
        for stratum in np.unique(chosen).tolist():
            if stratum not in self._tiles:
                self._check_room()
                self._tiles[stratum] = layer._replace(cells=np.full_like(layer.cells, EMPTY))
            own = filled[chosen == stratum]
            self._tiles[stratum].cells[diagonal.rows[own], diagonal.columns[own]] = diagonal.cells[own]
            self._reach(
                stratum, columns[chosen == stratum], diagonal.top + height - self._inset + self._sides[diagonal.layer]
            )

    def _earliest(self, kind: int, columns: np.ndarray, top: np.ndarray | int) -> np.ndarray:
        """`columns` has a row for each thing."""
        latest = np.zeros(len(columns), int)
        for stratum in sorted(self._bottoms):
            latest[(self._bottoms[stratum][columns] > top).any(axis=1)] = stratum
        return latest + (kind - latest) % self._round

    def _reach(self, stratum: int, columns: np.ndarray, bottom: np.ndarray | int) -> None:
        if stratum not in self._bottoms:
            self._bottoms[stratum] = np.full(self._frame.size[0], _FAR_ABOVE, np.int32)
        self._bottoms[stratum][columns] = np.maximum(self._bottoms[stratum][columns], bottom)

    def _check_room(self) -> None:
        cells = self._map.size[0] * self._map.size[1]
        if (len(self._tiles) + 1) * cells > limits.LEVEL_CELLS:
            raise PxbakeError(
                f"for its props to stand behind its blocks, Tiled would need more than {len(self._tiles):,} layers "
                f"of {cells:,} cells; the limit is {limits.LEVEL_CELLS:,} cells in all",
                hint="split the level, or write a .tscn, since Godot sorts by itself",
            )
