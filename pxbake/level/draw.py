"""A `TileMap` as a picture, still or moving."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from math import prod

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pxbake import limits
from pxbake.atlas.assemble import Atlas
from pxbake.level.blit import Blitter, Stencils, blit_backdrops
from pxbake.level.floor import paint_floor
from pxbake.level.mixer import Mixer
from pxbake.picture import Clip, Colors, Indices, Size, has_partial_alpha, index_type, with_spare_entry
from pxbake.projection import Frame
from pxbake.sheet.depth import Tiles, back_to_front, frame_of
from pxbake.sheet.description import BakedSet, Tile, TileSet
from pxbake.sheet.tile_map import EMPTY, Layer, TileLayer, TileMap
from pxbake.timing import STILL, Timing, together

_PIXELS_AT_ONCE = 2**17
# What laying one prop costs beyond its pixels.
_WORK_A_PROP = 4_000
_USUAL_BLENDS = 2**16
_SMALLER_LEVEL = "lower `size` or --scale, or write a map file"


def draw(
    tile_map: TileMap, atlas: Atlas, bake: Callable[[], BakedSet], animated: bool = False, as_sample: bool = False
) -> Clip:
    """`bake` is first called when a frame is drawn. A sample has the loop of the whole set, and no backdrop."""
    tile_set = atlas.tile_set
    frame = frame_of(tile_map, tile_set)
    size = frame.size
    limits.check_image(size, hint="lower --size or --scale, or leave out --sample" if as_sample else _SMALLER_LEVEL)
    timing = joint_timing(tile_map, atlas, as_sample) if animated else STILL
    limits.check_effort(size[0] * size[1] * timing.frames, _work_a_frame(tile_map, tile_set, size) * timing.frames)
    background = None if as_sample else atlas.palette.background
    colors, clear = _palette(atlas, needs_transparency=background is None and not _is_covered(tile_map))
    mixer = Mixer(colors, clear) if has_partial_alpha(colors) else None

    def frames() -> Iterator[Indices]:
        painter = _Painter(tile_map, bake(), frame, len(colors), atlas.palette.transparent, mixer)
        for tick, fps in map(timing.moment, range(timing.frames)):
            yield painter.frame(tick, fps, (clear or 0) if background is None else background, not as_sample)

    # A level that has a colour behind it is opaque, which lets a GIF store only what changes.
    return Clip(
        size,
        colors,
        clear if background is None else None,
        timing,
        frames,
        grown_palette=mixer.palette if mixer else None,
    )


def check_drawable(cells: Size, tile_set: TileSet) -> None:
    """Refuses a picture that is too large for its cells alone, before they are autotiled."""
    limits.check_image(tile_set.projection.frame(cells, tile_set.grid).size, hint=_SMALLER_LEVEL)


def _work_a_frame(tile_map: TileMap, tile_set: TileSet, size: Size) -> int:
    """The pixels that are laid, however many are covered again."""
    work, tile_pixels = size[0] * size[1] * len(tile_set.backdrops), prod(tile_set.sheets[0].packing.cell)
    work += sum(int(np.count_nonzero(layer.cells != EMPTY)) for layer in tile_map.tile_layers) * tile_pixels
    for layer in tile_map.object_layers:
        widths, heights = tile_set.prop_boxes[layer.pictures[layer.pictures != EMPTY], :2].T.astype(np.int64)
        work += int((widths * heights + _WORK_A_PROP).sum())
    return work


def joint_timing(tile_map: TileMap, atlas: Atlas, of_whole_set: bool = False) -> Timing:
    names: dict[Timing, dict[str, None]] = {}
    for inlays, are_props in ((atlas.tiles, False), (atlas.props, True)):
        for number in range(len(inlays)) if of_whole_set else sorted(tile_map.used(are_props)):
            tile, piece, *_ = inlays[number]
            if tile.timing.moves and inlays[number].is_for_levels:
                names.setdefault(tile.timing, {})[piece.entry.name] = None
    rates = "; ".join(f"{', '.join(own)}: {timing.frames} at {timing.fps:g}" for timing, own in sorted(names.items()))
    return together(
        names, hint=f"change `frames` or `fps`, so that the rates share a multiple and the loops are as long ({rates})"
    )


def _is_covered(tile_map: TileMap) -> bool:
    return any(layer.cells.min() != EMPTY for layer in tile_map.tile_layers)


def _palette(atlas: Atlas, needs_transparency: bool) -> tuple[Colors, int | None]:
    colors, clear = atlas.palette.colors, atlas.palette.transparent
    if needs_transparency and clear is None:
        return with_spare_entry(colors)
    return colors, clear


class _Painter:
    def __init__(
        self, tile_map: TileMap, baked: BakedSet, frame: Frame, colors: int, clear: int | None, mixer: Mixer | None
    ) -> None:
        self._baked, self._frame, self._clear, self._mixer = baked, frame, clear, mixer
        self._dtype = index_type(max(colors, _USUAL_BLENDS) if mixer else colors)
        self._tiles, self._props = (sorted(tile_map.used(props)) for props in (False, True))
        self._map = tile_map
        self._places = np.zeros(len(baked.tile_set.tiles), np.intp)
        self._places[self._tiles] = range(len(self._tiles))
        floor = list(takewhile(self._fills_its_cells, tile_map.layers))
        self._floor = [layer.cells for layer in floor]
        self._runs = list(back_to_front(tile_map._replace(layers=tile_map.layers[len(floor) :]), baked.tile_set))
        # Tiles hang over the picture: those on the corners by half a cell, and blocks by their room for a side.
        # With no margin at its sides, the picture is written without being copied.
        has_corners = any(layer.on_corners for layer in tile_map.tile_layers)
        x, y = baked.tile_set.grid if has_corners else (0, 0)
        self._margin = x, y + baked.tile_set.room_for_sides

    def _fills_its_cells(self, layer: Layer) -> bool:
        """Whether each of its tiles lies on just one cell, and no backdrop shows through it."""
        tile_set = self._baked.tile_set
        is_plain = not (tile_set.projection.has_depth or tile_set.backdrops)
        return is_plain and isinstance(layer, TileLayer) and not layer.on_corners and bool(self._tiles)

    def frame(self, tick: int, fps: float, behind: int, with_backdrops: bool) -> Indices:
        picture = self._painted(tick, fps, behind, with_backdrops)
        if self._mixer and self._mixer.count - 1 > np.iinfo(self._dtype).max:
            # It blended more colours than its indices could tell apart.
            self._dtype = index_type(self._mixer.count)
            return self._painted(tick, fps, behind, with_backdrops)
        return picture

    def _painted(self, tick: int, fps: float, behind: int, with_backdrops: bool) -> Indices:
        tile_set, (left, top, (width, height)) = self._baked.tile_set, self._frame
        x, y = self._margin
        canvas = np.empty((height + 2 * y, width + 2 * x), self._dtype)
        if not self._floor or x or y:
            canvas.fill(behind)
        picture = canvas[y : y + height, x : x + width]
        if with_backdrops:
            blit_backdrops(picture, self._map, self._baked, self._clear, self._mixer)
        if self._tiles:
            pixels = np.array(self._cels(tile_set.tiles, self._tiles, tick, fps), self._dtype)
            tiles = Stencils(pixels, self._clear, self._mixer)
            windows = sliding_window_view(canvas, pixels.shape[1:], writeable=True)
        if self._floor:
            paint_floor(picture, self._floor, tiles, self._places, behind)
        cels = self._cels(tile_set.props, self._props, tick, fps)
        props = {
            number: Blitter(canvas, cel, self._clear, self._mixer)
            for number, cel in zip(self._props, cels, strict=True)
        }
        for run in self._runs:
            if isinstance(run, Tiles):
                _lay_tiles(windows, tiles, self._places.take(run.numbers), run.left + (x - left), run.top + (y - top))
                continue
            for number, *place in zip(
                run.numbers.tolist(), (run.left - left + x).tolist(), (run.top - top + y).tolist(), strict=True
            ):
                if number != EMPTY:
                    props[number].lay(*place)
        return picture

    def _cels(self, listed: list[Tile], numbers: list[int], tick: int, fps: float) -> list[Indices]:
        tiles = (listed[number] for number in numbers)
        return [self._baked.cel(tile, tile.timing.frame_at(tick, fps)).indices for tile in tiles]


def _lay_tiles(windows: Indices, tiles: Stencils, which: np.ndarray, left: np.ndarray, top: np.ndarray) -> None:
    """`windows` has the canvas's pixels from each top left. The tiles don't overlap, so many are laid at once."""
    at_once = max(1, _PIXELS_AT_ONCE // tiles.pixels[0].size)
    for first in range(0, len(which), at_once):
        some, at = which[first : first + at_once], (top[first : first + at_once], left[first : first + at_once])
        if tiles.hides_all.take(some).all():
            windows[at] = tiles.pixels.take(some, 0)
        else:
            tiles.cover(below := windows[at], some)
            windows[at] = below
