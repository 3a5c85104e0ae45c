"""Where the things of a map lie, in pixels from its first corner, and in what order they hide one another.

Layers are drawn in groups. Within a group, things go by their *depth* (see `Projection.depth`), then by layer, then by
batch (see `ObjectLayer.batches`), then from the left. That is also how Godot's y-sort draws.
"""

from collections.abc import Iterator, Sequence
from heapq import merge
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from pxbake.projection import Frame
from pxbake.sheet.description import TileSet
from pxbake.sheet.tile_map import EMPTY, Layer, ObjectLayer, TileLayer, TileMap, places_of

_CELLS_AT_ONCE = 2**16
FLOOR = -(2**20)


class Tiles(NamedTuple):
    """Tiles of one layer that don't overlap. Each array has an item for each, and `numbers` are places in the set."""

    layer: TileLayer
    columns: np.ndarray
    rows: np.ndarray
    numbers: np.ndarray
    left: np.ndarray
    top: np.ndarray


class Objects(NamedTuple):
    """Objects from the back to the front. One with no picture has the number `EMPTY`, and its top left is its foot."""

    numbers: np.ndarray
    left: np.ndarray
    top: np.ndarray
    # Each a `Role`, or None.
    roles: np.ndarray

    def at(self, which: slice | np.ndarray) -> "Objects":
        return Objects(*(each[which] for each in self))


class Laid(NamedTuple):
    """Every tile, and every object that has a picture, from the back to the front. Each array has an item for each."""

    is_prop: np.ndarray
    numbers: np.ndarray
    left: np.ndarray
    top: np.ndarray
    # `FLOOR` for what hides nothing that stands.
    depths: np.ndarray


def side_of(layer: Layer, tile_set: TileSet) -> int:
    """The tallest of its blocks' sides."""
    if isinstance(layer, ObjectLayer) or not tile_set.room_for_sides:
        return 0
    return max(int(tile_set.tile_sizes[:, 1].take(layer.cells).max()) - tile_set.grid[1], 0)


def offset_of(layer: Layer, tile_set: TileSet) -> tuple[int, int]:
    on_corners = isinstance(layer, TileLayer) and layer.on_corners
    x, y = tile_set.projection.to_corners(tile_set.grid) if on_corners else (0, 0)
    return x, y - layer.rise


def groups(tile_map: TileMap, tile_set: TileSet) -> list[TileLayer | list[Layer]]:
    """From the lowest: a layer that hides nothing of those above it, or a list of layers that sort among each other."""
    if not tile_set.projection.has_depth:
        found: list[TileLayer | list[Layer]] = []
        for layer in tile_map.layers:
            if isinstance(layer, TileLayer):
                found.append(layer)
            elif found and isinstance(found[-1], list):
                found[-1].append(layer)
            else:
                found.append([layer])
        return found
    floor = [layer for layer in tile_map.tile_layers if not layer.rise]
    if any(side_of(layer, tile_set) for layer in floor[1:]):
        floor = []
    others = [layer for layer in tile_map.layers if not any(layer is each for each in floor)]
    return [*floor, *([others] if others else [])]


def frame_of(tile_map: TileMap, tile_set: TileSet) -> Frame:
    """The picture of a map. A square one ends at its cells; an isometric one holds whatever reaches past them."""
    frame = tile_set.projection.frame(tile_map.size, tile_set.grid)
    if not tile_set.projection.has_depth:
        return frame
    boxes = [(frame.left, frame.top, frame.left + frame.size[0], frame.top + frame.size[1])]
    for layer in tile_map.layers:
        if isinstance(layer, ObjectLayer):
            runs: Iterator[Tiles | Objects] = iter([_objects(layer, tile_set).at(layer.pictures != EMPTY)])
            sizes = tile_set.prop_boxes[:, :2]
        else:
            runs, sizes = _bands(layer, tile_set), tile_set.tile_sizes
        for run in (run for run in runs if len(run.numbers)):
            width, height = sizes.take(run.numbers, 0).T
            boxes.append((run.left.min(), run.top.min(), (run.left + width).max(), (run.top + height).max()))
    (left, top, _, _), (_, _, right, bottom) = np.min(boxes, axis=0).tolist(), np.max(boxes, axis=0).tolist()
    return Frame(left, top, (right - left, bottom - top))


def back_to_front(tile_map: TileMap, tile_set: TileSet) -> Iterator[Tiles | Objects]:
    for group in groups(tile_map, tile_set):
        if isinstance(group, TileLayer) and not tile_set.projection.has_depth:
            yield from _bands(group, tile_set)
        else:
            yield from by_depth([group] if isinstance(group, TileLayer) else group, tile_set)


def all_at_once(tile_map: TileMap, tile_set: TileSet) -> Laid:
    """In the order of `back_to_front`. For a small map this is far quicker, and for a large one far larger."""
    laid = [np.zeros((len(Laid._fields), 0), np.int64)]
    for group in groups(tile_map, tile_set):
        layers: Sequence[Layer] = [group] if isinstance(group, TileLayer) else group
        parts = [
            _laid_tiles(layer, number, len(layers), tile_set)
            for number, layer in enumerate(layers)
            if isinstance(layer, TileLayer)
        ]
        if len(parts) < len(layers):
            objects, turns = _sorted_objects(layers, tile_set)
            parts.append(np.array([np.ones_like(turns), *objects[:3], turns]).compress(objects.numbers != EMPTY, 1))
        own = np.concatenate(parts, axis=1)
        if tile_set.projection.has_depth:
            own = own.take(np.argsort(own[-1], kind="stable"), 1)
        own[-1] = FLOOR if isinstance(group, TileLayer) else own[-1] // len(layers)
        laid.append(own)
    return Laid(*np.concatenate(laid, axis=1))


def _laid_tiles(layer: TileLayer, number: int, layers: int, tile_set: TileSet) -> np.ndarray:
    """As the rows of a `Laid`, with turns for depths. It has this number among a group of so many layers."""
    columns, rows = places_of((layer.cells != EMPTY).T)
    tiles, turns = _tiles(layer, columns, rows, tile_set), (columns + rows) * layers + number
    return np.array([np.zeros_like(turns), tiles.numbers, tiles.left, tiles.top, turns])


def by_depth(layers: Sequence[Layer], tile_set: TileSet) -> Iterator[Tiles | Objects]:
    """Of one group. Only on an isometric map are tiles among them: each diagonal of cells has one depth."""
    objects, turns = _sorted_objects(layers, tile_set)
    of_layers = (
        _diagonals(layer, number, len(layers), tile_set)
        for number, layer in enumerate(layers)
        if isinstance(layer, TileLayer)
    )
    drawn = 0
    for turn, tiles in merge(*of_layers, key=itemgetter(0)):
        if (behind := int(turns.searchsorted(turn))) > drawn:
            yield objects.at(slice(drawn, behind))
            drawn = behind
        yield tiles
    if drawn < len(turns):
        yield objects.at(slice(drawn, None))


def _diagonals(layer: TileLayer, number: int, layers: int, tile_set: TileSet) -> Iterator[tuple[int, Tiles]]:
    """From the back, each with its turn."""
    columns, rows = (each.astype(np.int32) for each in places_of((layer.cells != EMPTY).T))
    order = np.argsort(diagonals := columns + rows, kind="stable")
    arrays, counts = _tiles(layer, columns[order], rows[order], tile_set)[1:], np.bincount(diagonals).tolist()
    return (
        (diagonal * layers + number, Tiles(layer, *[each[end - count : end] for each in arrays]))
        for diagonal, (count, end) in enumerate(zip(counts, accumulate(counts), strict=True))
        if count
    )


def _sorted_objects(layers: Sequence[Layer], tile_set: TileSet) -> tuple[Objects, np.ndarray]:
    """With each one's turn: its depth and then its layer, as one number."""
    parts = []
    for number, layer in enumerate(layers):
        if isinstance(layer, ObjectLayer):
            columns, rows = layer.cells.T
            depth = tile_set.projection.depth(columns, rows, layer.offsets[:, 1], tile_set.grid).astype(np.int64)
            depth += 0 if layer.leads is None else layer.leads
            parts.append((columns, layer.batches(), depth * len(layers) + number, *_objects(layer, tile_set)))
    if not parts:
        return Objects(*np.zeros((4, 0), int)), np.zeros(0, int)
    columns, batches, turns, *objects = map(np.concatenate, zip(*parts, strict=True))
    order = np.lexsort((columns, batches, turns))
    return Objects(*objects).at(order), turns[order]


def _objects(layer: ObjectLayer, tile_set: TileSet) -> Objects:
    x, y = tile_set.projection.foot_of(layer.cells[:, 0], layer.cells[:, 1], tile_set.grid)
    right, down = (layer.offsets - tile_set.prop_boxes.take(layer.pictures, 0)[:, 2:]).T
    roles = np.full(len(x), None, object)
    for number, role in layer.roles.items():
        roles[number] = role
    return Objects(layer.pictures, x + right, y + down - layer.rise, roles)


def _bands(layer: TileLayer, tile_set: TileSet) -> Iterator[Tiles]:
    """A few rows at a time, so that a large map takes little memory."""
    band = max(1, _CELLS_AT_ONCE // layer.cells.shape[1])
    for first in range(0, len(layer.cells), band):
        rows, columns = places_of(layer.cells[first : first + band] != EMPTY)
        if len(rows):
            yield _tiles(layer, columns, rows + first, tile_set)


def _tiles(layer: TileLayer, columns: np.ndarray, rows: np.ndarray, tile_set: TileSet) -> Tiles:
    (left, top), (x, y) = tile_set.projection.box_of(columns, rows, tile_set.grid), offset_of(layer, tile_set)
    return Tiles(layer, columns, rows, layer.cells.take(rows * layer.cells.shape[1] + columns), left + x, top + y)
