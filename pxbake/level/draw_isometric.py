"""Paints an isometric `TileMap`, from the back to the front."""

import numpy as np

from pxbake.level.blit import blit, blit_backdrops
from pxbake.picture import Indices
from pxbake.sheet.depth import back_to_front, frame_of
from pxbake.sheet.description import BakedSet
from pxbake.sheet.tile_map import TileMap


class IsometricPainter:
    def __init__(self, tile_map: TileMap, baked: BakedSet, dtype: np.dtype, clear: int | None) -> None:
        self._map, self._baked, self._dtype, self._clear = tile_map, baked, dtype, clear
        self._frame = frame_of(tile_map, baked.tile_set)
        self._diagonals = list(back_to_front(tile_map, baked.tile_set))

    def frame(self, tick: int, fps: float, behind: int, with_backdrops: bool) -> Indices:
        (left, top, size), tile_set = self._frame, self._baked.tile_set
        picture = np.full(size[::-1], behind, self._dtype)
        if with_backdrops:
            blit_backdrops(picture, self._baked, self._clear)
        tiles = self._tiles(tick, fps)
        for diagonal in self._diagonals:
            if not self._map.layers[diagonal.layer].holds_props:
                strip = tiles.take(diagonal.cells, axis=1).reshape(len(tiles), -1)
                blit(picture, strip, strip != self._clear, diagonal.left - left, diagonal.top - top)
                continue
            assert tile_set.props
            for _, tile, x, y in diagonal.standing(tile_set):
                cel = self._baked.cel(tile_set.props, tile, tile.timing.frame_at(tick, fps)).indices
                blit(picture, cel, cel != self._clear, x - left, y - top)
        return picture

    def _tiles(self, tick: int, fps: float) -> Indices:
        """Rows x tiles x columns. The last tile is blank, for an empty cell."""
        sheet = self._baked.tile_set.tiles
        if not sheet:
            return np.empty(0, self._dtype)
        cels = [self._baked.cel(sheet, tile, tile.timing.frame_at(tick, fps)).indices for tile in sheet.tiles]
        return np.stack([*cels, np.full(sheet.packing.cell[::-1], self._clear, self._dtype)], axis=1)
