"""A `TileMap` as a picture, still or moving."""

from collections.abc import Callable, Iterator

import numpy as np

from pxbake import limits
from pxbake.atlas.assemble import Atlas
from pxbake.level.blit import blit, blit_backdrops
from pxbake.level.draw_isometric import IsometricPainter
from pxbake.picture import Clip, Colors, Indices, Size, index_type
from pxbake.sheet.depth import frame_of
from pxbake.sheet.description import BakedSet, TileSet
from pxbake.sheet.tile_map import EMPTY, MapLayer, TileMap, counts_of, standing
from pxbake.timing import STILL, Timing, together

_PIXELS_AT_ONCE = 2**20
# What laying one prop costs beyond its pixels.
_WORK_A_PROP = 4_000
_SMALLER_LEVEL = "lower `size` or --scale, or write a map file"


def draw(
    tile_map: TileMap, atlas: Atlas, bake: Callable[[], BakedSet], animated: bool = False, as_sample: bool = False
) -> Clip:
    """`bake` is first called when a frame is drawn. A sample has the loop of the whole set, and no backdrop."""
    tile_set = atlas.tile_set
    size = tile_map.size[0] * tile_set.grid[0], tile_map.size[1] * tile_set.grid[1]
    make_painter: type[_Painter | IsometricPainter] = _Painter
    if tile_set.projection.has_depth:
        size, make_painter = frame_of(tile_map, tile_set).size, IsometricPainter
    limits.check_image(size, hint="lower --size or --scale, or leave out --sample" if as_sample else _SMALLER_LEVEL)
    timing = _joint_timing(tile_map, atlas, as_sample) if animated else STILL
    limits.check_effort(size[0] * size[1] * timing.frames, _work_a_frame(tile_map, tile_set, size) * timing.frames)
    background = None if as_sample else atlas.palette.background
    colors, clear = _palette(atlas, needs_transparency=background is None and not _is_covered(tile_map))

    def frames() -> Iterator[Indices]:
        painter = make_painter(tile_map, bake(), index_type(len(colors)), atlas.palette.transparent)
        for tick in range(timing.frames):
            yield painter.frame(tick, timing.fps, (clear or 0) if background is None else background, not as_sample)

    # A level that has a colour behind it is opaque, which lets a GIF store only what changes.
    return Clip(size, colors, clear if background is None else None, timing, frames)


def check_drawable(cells: Size, tile_set: TileSet) -> None:
    """Refuses a picture that is too large for its cells alone, before they are autotiled."""
    (columns, rows), (width, height) = cells, tile_set.grid
    if tile_set.projection.has_depth:
        columns = rows = (columns + rows) // 2
    limits.check_image((columns * width, rows * height), hint=_SMALLER_LEVEL)


def _work_a_frame(tile_map: TileMap, tile_set: TileSet, size: Size) -> int:
    """The pixels that are laid, however many are covered again."""
    work = size[0] * size[1] * len(tile_set.backdrops)
    for layer in tile_map.layers:
        sheet = tile_set.props if layer.holds_props else tile_set.tiles
        counts = counts_of(layer.cells).tolist()
        for tile, count in zip(sheet.tiles if sheet else (), counts, strict=False):
            work += count * (tile.size[0] * tile.size[1] + _WORK_A_PROP * layer.holds_props)
    return work


def _joint_timing(tile_map: TileMap, atlas: Atlas, of_whole_set: bool) -> Timing:
    names: dict[Timing, dict[str, None]] = {}
    for slots, are_props in ((atlas.tiles, False), (atlas.props, True)):
        for number in range(len(slots)) if of_whole_set else sorted(tile_map.used(are_props)):
            tile, piece, *_ = slots[number]
            if tile.timing.moves and not tile.is_stand_in:
                names.setdefault(tile.timing, {})[piece.entry.name] = None
    rates = "; ".join(f"{', '.join(own)}: {timing.frames} at {timing.fps:g}" for timing, own in sorted(names.items()))
    return together(
        names, hint=f"change `frames` or `fps`, so that the rates share a multiple and the loops are as long ({rates})"
    )


def _is_covered(tile_map: TileMap) -> bool:
    return any(not layer.holds_props and layer.cells.min() != EMPTY for layer in tile_map.layers)


def _palette(atlas: Atlas, needs_transparency: bool) -> tuple[Colors, int | None]:
    colors, clear = atlas.palette.colors, atlas.palette.transparent
    if needs_transparency and clear is None:
        return np.concatenate([colors, np.zeros((1, 3), np.uint8)]), len(colors)
    return colors, clear


class _Painter:
    def __init__(self, tile_map: TileMap, baked: BakedSet, dtype: np.dtype, clear: int | None) -> None:
        self._map, self._baked, self._dtype, self._clear = tile_map, baked, dtype, clear
        self._grid = baked.tile_set.grid
        # Tiles on the corners hang over the map by half a cell.
        self._margin = self._grid if any(layer.on_corners for layer in tile_map.layers) else (0, 0)
        self._strata = [
            list(standing(layers, baked.tile_set)) if layers[0].holds_props else layers[0]
            for layers in tile_map.strata()
        ]

    def frame(self, tick: int, fps: float, behind: int, with_backdrops: bool) -> Indices:
        (columns, rows), (width, height), (left, top) = self._map.size, self._grid, self._margin
        canvas = np.full((rows * height + 2 * top, columns * width + 2 * left), behind, self._dtype)
        picture = canvas[top : top + rows * height, left : left + columns * width]
        if with_backdrops:
            blit_backdrops(picture, self._baked, self._clear)
        for stratum in self._strata:
            if isinstance(stratum, MapLayer):
                self._lay_tiles(canvas, stratum, tick, fps)
                continue
            props = self._baked.tile_set.props
            assert props
            cels: dict[int, tuple[Indices, np.ndarray]] = {}
            for number, tile, x, y in stratum:
                if number not in cels:
                    cel = self._baked.cel(props, tile, tile.timing.frame_at(tick, fps)).indices
                    cels[number] = cel, cel != self._clear
                blit(picture, *cels[number], x, y)
        return picture

    def _lay_tiles(self, canvas: Indices, layer: MapLayer, tick: int, fps: float) -> None:
        sheet, (width, height), (rows, columns) = self._baked.tile_set.tiles, self._grid, layer.cells.shape
        assert sheet
        used = layer.used()
        if not len(used):
            return
        tiles = [sheet.tiles[number] for number in used]
        cels = np.stack([self._baked.cel(sheet, tile, tile.timing.frame_at(tick, fps)).indices for tile in tiles])
        is_opaque = (cels != self._clear).all()
        cel_of = np.zeros(used[-1] + 1, np.intp)
        cel_of[used] = range(len(used))
        left, top = (margin + offset for margin, offset in zip(self._margin, layer.offset(self._grid), strict=True))
        grid = canvas[top : top + rows * height, left : left + columns * width].reshape(rows, height, columns, width)
        band = max(1, _PIXELS_AT_ONCE // (columns * width * height))
        for first in range(0, rows, band):
            down, across = np.nonzero(layer.cells[first : first + band] != EMPTY)
            down += first
            pixels = cels[cel_of[layer.cells[down, across]]]
            grid[down, :, across] = (
                pixels if is_opaque else np.where(pixels != self._clear, pixels, grid[down, :, across])
            )
