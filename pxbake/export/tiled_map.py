"""A Tiled map: `.tmx`, which refers to the tile sets' files, or `.tmj`, which has them embedded, as Phaser needs."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

import numpy as np

from pxbake.color.rgb import to_hex
from pxbake.disk import marks
from pxbake.export import tiled
from pxbake.export.exporter import BakedMap, folder_from
from pxbake.export.json_lines import Encoded, json_pieces, line
from pxbake.export.tiled import Data
from pxbake.export.tiled_strata import Stratum, strata
from pxbake.export.tiled_xml import document
from pxbake.projection import ISOMETRIC, SQUARE
from pxbake.sheet import depth
from pxbake.sheet.backdrops import placed_backdrops
from pxbake.sheet.description import TileSet
from pxbake.sheet.packing import Page
from pxbake.sheet.tile_map import EMPTY, Numbers, Role, TileLayer, unique_names

_FIRST_TILE = 1
_ORIENTATIONS = {SQUARE: "orthogonal", ISOMETRIC: "isometric"}
_OBJECTS_AT_ONCE = 4096
# The map, its layers, a layer, and its objects.
_LEVELS_OF_LINES = 4
_BETWEEN = ",\n" + "  " * _LEVELS_OF_LINES


def tmx(path: Path, level: BakedMap) -> Iterator[str]:
    folder, sheets = folder_from(path, level.image), tiled.sheets_of(level.baked.tile_set)
    sources = [{"source": tiled.as_source(folder + tiled.file_of(sheet, level.image).name)} for sheet in sheets]
    prop_ids = {sheet.page: {cell: cell for cell in sheet.kept_frames} for sheet in sheets}
    return document("map", _MapData(level, prop_ids).whole(sources, folder))


def tmj(path: Path, level: BakedMap) -> Iterator[str]:
    folder = folder_from(path, level.image)
    embedded, prop_ids = _embedded(level.baked.tile_set, level.image, folder)
    data = _MapData(level, prop_ids).whole(embedded, folder)
    return json_pieces({"type": "map", "meta": {"app": marks.APP}, **data}, _LEVELS_OF_LINES)


@lru_cache(maxsize=1)
def _strata(level: BakedMap) -> list[Stratum]:
    """They are the same in both of its files."""
    return list(strata(level.tile_map, level.baked))


@lru_cache(maxsize=1)
def _embedded(tile_set: TileSet, image: Path, folder: str) -> tuple[list[Data], dict[Page, dict[int, int]]]:
    """Its pages, and their props' ids. They are the same in all of a build's levels."""
    # Excalibur needs ids with no gaps. They may change as the set grows, since no other file refers to them.
    sheets = tiled.sheets_of(tile_set)
    ids = {sheet.page: {cell: number for number, cell in enumerate(sorted(sheet.kept_frames))} for sheet in sheets}
    pages = [tiled.data_of(sheet, tile_set, image, folder, ids[sheet.page].__getitem__) for sheet in sheets]
    for page in pages:
        page |= {
            key: [Encoded(_BETWEEN.join(map(line, own)))] for key, own in page.items() if own and type(own) is list
        }
    return pages, ids


class _MapData:
    """`prop_ids` leads from a page of props, and a cell of it, to the id in that tile set."""

    def __init__(self, level: BakedMap, prop_ids: Mapping[Page, Mapping[int, int]]) -> None:
        tile_map, tile_set = level.tile_map, level.baked.tile_set
        self._map, self._strata, self._set, self._prop_ids = tile_map, _strata(level), tile_set, prop_ids
        # Tiled gives all layers one size, and tiles on the corners are one more each way.
        more = any(layer.on_corners for layer in tile_map.tile_layers)
        self._size = tile_map.size[0] + more, tile_map.size[1] + more
        sheets = tiled.sheets_of(tile_set)
        counts = (
            max(prop_ids[sheet.page].values()) + 1 if sheet.page.holds_props else tiled.tile_count(sheet.packing)
            for sheet in sheets
        )
        self._first_gids = dict(
            zip((sheet.page for sheet in sheets), accumulate(counts, initial=_FIRST_TILE), strict=False)
        )
        ids = {sheet.page: tiled.tile_ids(sheet.packing) for sheet in sheets}
        # An empty cell, -1, takes the last.
        self._gids = np.full(len(tile_set.tiles) + 1, "0", object)
        for number in tile_map.used(props=False):
            tile = tile_set.tiles[number]
            self._gids[number] = str(self._first_gids[tile.page] + ids[tile.page](tile.cell))
        self._next_object = 1

    def whole(self, tile_sets: list[Data], folder: str) -> Data:
        """`tile_sets` stand for its pages."""
        drawn = [
            self._tiles(each) if isinstance(each, TileLayer) else self._object_layer(*each) for each in self._strata
        ]
        backdrops = list(self._backdrops(folder))
        named = [*drawn, *backdrops]
        for layer, name in zip(named, unique_names([layer["name"] for layer in named]), strict=True):
            layer["name"] = name
        layers = [*backdrops, *drawn]
        sheets = zip(self._first_gids.values(), tile_sets, strict=True)
        return {
            "version": tiled.VERSION,
            "tiledversion": f"{tiled.VERSION}.0",
            "orientation": _ORIENTATIONS[self._set.projection],
            "renderorder": "right-down",
            "width": self._size[0],
            "height": self._size[1],
            "tilewidth": self._set.grid[0],
            "tileheight": self._set.grid[1],
            "infinite": False,
            **({"backgroundcolor": to_hex(self._set.background)} if self._set.background else {}),
            "nextlayerid": len(layers) + 1,
            "nextobjectid": self._next_object,
            "tilesets": [{"firstgid": first, **data} for first, data in sheets],
            "layers": [{"id": number, **tiled.PLAIN_LAYER, **layer} for number, layer in enumerate(layers, 1)],
        }

    def _backdrops(self, folder: str) -> Iterator[Data]:
        if not self._set.backdrops:
            return
        left, top, (_, height) = depth.frame_of(self._map, self._set)
        for backdrop, down in placed_backdrops(self._map, self._set, height):
            yield {
                "type": "imagelayer",
                "name": backdrop.name,
                "offsetx": left - self._set.projection.frame(self._size, self._set.grid).left,
                "offsety": top + down,
                "parallaxx": backdrop.parallax,
                "repeatx": True,
                **tiled.image_data(folder + backdrop.image, backdrop.size),
            }

    def _tiles(self, layer: TileLayer) -> Data:
        columns, rows = self._size
        x, y = depth.offset_of(layer, self._set)
        # The tile set's own offset leaves its tiles too high, by half of their room for sides.
        y += self._set.room_for_sides // 2
        return {
            "type": "tilelayer",
            "name": layer.name,
            "width": columns,
            "height": rows,
            **({"offsetx": x, "offsety": y} if x or y else {}),
            "data": self._rows(layer.cells),
        }

    def _rows(self, cells: Numbers) -> Iterator[Encoded]:
        """Each is made as it is written, so that a large map's layers aren't all held twice."""
        (columns, rows), (height, width) = self._size, cells.shape
        whole = np.full((rows, columns), EMPTY, cells.dtype)
        whole[:height, :width] = cells
        blank = Encoded(",".join("0" * columns))
        for row, has_tiles in enumerate((whole != EMPTY).any(axis=1).tolist()):
            yield Encoded(",".join(self._gids.take(whole[row]).tolist())) if has_tiles else blank

    def _object_layer(self, name: str, objects: depth.Objects) -> Data:
        """An object's place is its bottom left. Tiled can sort them by that, if it is also their order by foot."""
        x, y = objects.left, objects.top + self._set.prop_boxes[objects.numbers, 1]
        layer: Data = {"type": "objectgroup", "name": name, "draworder": "index"}
        if self._set.projection is ISOMETRIC:
            # Objects are placed along the map's own axes. Phaser puts them half a cell further left than Tiled does,
            # but takes a layer's offset to be along those axes too, where Tiled takes it on the screen. With this
            # offset the two differences cancel.
            offset = -self._set.grid[1]
            x, y = (y - offset) + (x - offset) / 2, (y - offset) - (x - offset) / 2
            layer |= {"offsetx": offset, "offsety": offset}
        elif (np.diff(y[objects.numbers != EMPTY]) >= 0).all():
            layer["draworder"] = "topdown"
        ids = np.arange(len(x)) + self._next_object
        self._next_object += len(ids)
        return layer | {"objects": self._objects(ids, x, y, objects.numbers, objects.roles)}

    def _objects(self, *columns: np.ndarray) -> Iterator[Data]:
        for first in range(0, len(columns[0]), _OBJECTS_AT_ONCE):
            yield from map(self._object, *(column[first : first + _OBJECTS_AT_ONCE].tolist() for column in columns))

    def _object(self, number: int, x: float, y: float, picture: int, role: Role | None) -> Data:
        tile = self._set.props[picture] if picture != EMPTY else None
        data = {"id": number, **tiled.PLAIN_OBJECT, "x": x, "y": y}
        if tile:
            gid = self._first_gids[tile.page] + self._prop_ids[tile.page][tile.cell]
            data |= {"name": tile.name, "gid": gid, "width": tile.size[0], "height": tile.size[1]}
        else:
            data["point"] = True
        if role:
            data |= {
                "name": role.kind or data["name"],
                "type": role.kind,
                **tiled.properties(role.properties_with(tile)),
            }
        return data
