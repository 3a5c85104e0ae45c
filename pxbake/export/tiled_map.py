"""A Tiled map: `.tmx`, which refers to the tile sets' files, or `.tmj`, which has them embedded, as Phaser needs."""

import json
from collections.abc import Iterator
from itertools import count, pairwise
from pathlib import Path

import numpy as np

from pxbake.color.rgb import to_hex
from pxbake.disk import marks
from pxbake.export import tiled, tiled_strata
from pxbake.export.exporter import folder_from
from pxbake.export.tiled_xml import Data, document
from pxbake.projection import ISOMETRIC, SQUARE
from pxbake.sheet import depth
from pxbake.sheet.description import TileSet
from pxbake.sheet.tile_map import TileLayer, TileMap, unique_names

_FIRST_TILE = 1
_DATA = '"data": null'


def tmx(path: Path, tile_map: TileMap, tile_set: TileSet, image: Path) -> str:
    folder = folder_from(path, image)
    files = tiled.tiles_file(image), tiled.props_file(image)
    sources = [{"source": tiled.as_source(folder + file.name)} for file in files]
    return document("map", _map_data(tile_map, tile_set).whole(sources, folder))


def tmj(path: Path, tile_map: TileMap, tile_set: TileSet, image: Path) -> str:
    folder = folder_from(path, image)
    tiles = tiled.tiles_data(tile_set, folder) if tile_set.tiles else {}
    props = tiled.props_data(tile_set, image, folder) if tile_set.props else {}
    data = {"type": "map", "meta": {"app": marks.APP}, **_map_data(tile_map, tile_set).whole([tiles, props], folder)}
    # Cells go in as text, a row to a line: as a list of numbers, a large map would take many times the memory.
    cells = [layer.pop("data") for layer in data["layers"] if "data" in layer]
    data["layers"] = [layer | ({"data": None} if layer["type"] == "tilelayer" else {}) for layer in data["layers"]]
    members = ",\n".join(f"{json.dumps(key)}: {_json(value)}" for key, value in data.items())
    first, *rest = members.split(_DATA)
    return "{" + first + "".join(f'"data": [\n{rows}]{after}' for rows, after in zip(cells, rest, strict=True)) + "}\n"


def _json(value: object) -> str:
    """One layer or tile set to a line."""
    if isinstance(value, list):
        return "[\n" + ",\n".join(json.dumps(each, ensure_ascii=False) for each in value) + "\n]"
    return json.dumps(value, ensure_ascii=False)


def _map_data(tile_map: TileMap, tile_set: TileSet) -> "_MapData":
    return {SQUARE: _MapData, ISOMETRIC: _IsometricMapData}[tile_set.projection](tile_map, tile_set)


class _MapData:
    orientation = "orthogonal"

    def __init__(self, tile_map: TileMap, tile_set: TileSet) -> None:
        self._map, self._set = tile_map, tile_set
        # Tiled gives all layers one size, and tiles on the corners are one more each way.
        more = any(layer.on_corners for layer in tile_map.tile_layers)
        self._size = tile_map.size[0] + more, tile_map.size[1] + more
        self._first_prop = _FIRST_TILE + (tiled.tile_count(tile_set.tiles.packing) if tile_set.tiles else 0)
        self._object_ids = count(1)

    def whole(self, tile_sets: list[Data], folder: str) -> Data:
        """`tile_sets` stand for that of the tiles and that of the props."""
        strata = self._strata()
        shown = {"x": 0, "y": 0, "opacity": 1, "visible": True}
        layers = [
            {"id": number, **shown, **layer} for number, layer in enumerate([*self._backdrops(folder), *strata], 1)
        ]
        sheets = zip((self._set.tiles, self._set.props), (_FIRST_TILE, self._first_prop), tile_sets, strict=True)
        return {
            "version": tiled.VERSION,
            "orientation": self.orientation,
            "renderorder": "right-down",
            "width": self._size[0],
            "height": self._size[1],
            "tilewidth": self._set.grid[0],
            "tileheight": self._set.grid[1],
            "infinite": False,
            **({"backgroundcolor": to_hex(self._set.background)} if self._set.background else {}),
            "nextlayerid": len(layers) + 1,
            "nextobjectid": next(self._object_ids),
            "tilesets": [{"firstgid": first, **data} for sheet, first, data in sheets if sheet],
            "layers": layers,
        }

    def _strata(self) -> list[Data]:
        layers = [
            self._tiles(each) if isinstance(each, TileLayer) else self._props(*each)
            for each in tiled_strata.strata(self._map, self._set)
        ]
        names = unique_names([layer["name"] for layer in layers])
        return [layer | {"name": name} for layer, name in zip(layers, names, strict=True)]

    def _backdrops(self, folder: str) -> Iterator[Data]:
        for backdrop in self._set.backdrops:
            left, top, (_, height) = depth.frame_of(self._map, self._set)
            yield {
                "type": "imagelayer",
                "name": backdrop.name,
                "offsetx": left - self._set.projection.frame(self._size, self._set.grid).left,
                "offsety": top + backdrop.top(height),
                "parallaxx": backdrop.parallax,
                "repeatx": True,
                **tiled.image_data(folder + backdrop.image, backdrop.size),
            }

    def _tiles(self, layer: TileLayer) -> Data:
        sheet, (columns, rows) = self._set.tiles, self._size
        assert sheet
        id_of = tiled.tile_ids(sheet.packing)
        # An empty cell, -1, takes the last.
        numbers = np.array([*(str(_FIRST_TILE + id_of(tile.cell)) for tile in sheet.tiles), "0"], object)
        cells = np.pad(
            layer.cells, ((0, rows - len(layer.cells)), (0, columns - layer.cells.shape[1])), constant_values=-1
        )
        x, y = depth.offset_of(layer, self._set)
        # The tile set's own offset leaves its tiles too high, by half of their room for sides.
        y += self._set.room_for_sides // 2
        return {
            "type": "tilelayer",
            "name": layer.name,
            "width": columns,
            "height": rows,
            **({"offsetx": x, "offsety": y} if x or y else {}),
            "data": ",\n".join(",".join(numbers[row]) for row in cells),
        }

    def _props(self, name: str, props: depth.Objects) -> Data:
        """An object's place is its bottom left. Tiled can sort them by that, if it is also their order by foot."""
        tiles = self._set.props.tiles if self._set.props else []
        objects: list[Data] = [
            {
                "id": next(self._object_ids),
                "name": tile.name,
                "gid": self._first_prop + tile.cell,
                "x": left,
                "y": top + tile.size[1],
                "width": tile.size[0],
                "height": tile.size[1],
                "visible": True,
            }
            for tile, left, top in zip(
                (tiles[number] for number in props.numbers), props.left.tolist(), props.top.tolist(), strict=True
            )
        ]
        is_sorted = all(one["y"] <= other["y"] for one, other in pairwise(objects))
        order = "topdown" if is_sorted else "index"
        return {"type": "objectgroup", "name": name, "draworder": order, "objects": objects}


class _IsometricMapData(_MapData):
    orientation = "isometric"

    def _props(self, name: str, props: depth.Objects) -> Data:
        """Objects are placed along the map's own axes.

        Phaser puts them half a cell further left than Tiled does, but takes a layer's offset to be along those axes
        too, where Tiled takes it on the screen. With this offset the two differences cancel.
        """
        layer, offset = super()._props(name, props), -self._set.grid[1]
        for each in layer["objects"]:
            x, y = each["x"] - offset, each["y"] - offset
            each |= {"x": y + x / 2, "y": y - x / 2}
        return layer | {"draworder": "index", "offsetx": offset, "offsety": offset}
