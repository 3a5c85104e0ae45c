"""An isometric map for Tiled, which draws one whole layer after another, and so can't sort by depth across them."""

from collections.abc import Iterator

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.sheet.depth import Diagonal, diagonals, floor_of, frame_of, side_of
from pxbake.sheet.description import TileSet
from pxbake.sheet.tile_map import EMPTY, MapLayer, Standing, TileMap

_FAR_ABOVE = -(2**30)


def strata(tile_map: TileMap, tile_set: TileSet) -> list[MapLayer | list[Standing]]:
    """The map's layers, split only where they must be."""
    floor = floor_of(tile_map, tile_set)
    others = [number for number in range(len(tile_map.layers)) if number not in floor]
    splitter = _Splitter(tile_map, tile_set)
    for diagonal in diagonals(tile_map, others, tile_set.grid):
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
