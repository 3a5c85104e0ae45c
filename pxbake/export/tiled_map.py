"""A Tiled map: `.tmx`, which refers to the tile sets' files, or `.tmj`, which has them embedded, as Phaser needs."""

import json
from collections.abc import Iterator
from itertools import count, pairwise
from pathlib import Path

import numpy as np

from pxbake.color.rgb import to_hex
from pxbake.disk import marks
from pxbake.export import tiled
from pxbake.export.exporter import folder_from
from pxbake.export.tiled_xml import Data, document
from pxbake.sheet.description import TileSet
from pxbake.sheet.tile_map import MapLayer, TileMap, standing

_FIRST_TILE = 1
_DATA = '"data": null'


def tmx(path: Path, tile_map: TileMap, tile_set: TileSet, image: Path) -> str:
    folder = folder_from(path, image)
    files = tiled.tiles_file(image), tiled.props_file(image)
    sources = [{"source": tiled.as_source(folder + file.name)} for file in files]
    return document("map", _MapData(tile_map, tile_set).whole(sources, folder))


def tmj(path: Path, tile_map: TileMap, tile_set: TileSet, image: Path) -> str:
    folder = folder_from(path, image)
    tiles = tiled.tiles_data(tile_set, folder) if tile_set.tiles else {}
    props = tiled.props_data(tile_set, image, folder) if tile_set.props else {}
    data = {"type": "map", "meta": {"app": marks.APP}, **_MapData(tile_map, tile_set).whole([tiles, props], folder)}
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


class _MapData:
    def __init__(self, tile_map: TileMap, tile_set: TileSet) -> None:
        self._map, self._set = tile_map, tile_set
        # Tiled gives all layers one size, and tiles on the corners are one more each way.
        more = any(layer.on_corners for layer in tile_map.layers)
        self._size = tile_map.size[0] + more, tile_map.size[1] + more
        self._first_prop = _FIRST_TILE + (tiled.tile_count(tile_set.tiles.packing) if tile_set.tiles else 0)
        self._object_ids = count(1)

    def whole(self, tile_sets: list[Data], folder: str) -> Data:
        """`tile_sets` stand for that of the tiles and that of the props."""
        strata = [self._props(each) if each[0].holds_props else self._tiles(each[0]) for each in self._map.strata()]
        shown = {"x": 0, "y": 0, "opacity": 1, "visible": True}
        layers = [
            {"id": number, **shown, **layer} for number, layer in enumerate([*self._backdrops(folder), *strata], 1)
        ]
        sheets = zip((self._set.tiles, self._set.props), (_FIRST_TILE, self._first_prop), tile_sets, strict=True)
        return {
            "version": tiled.VERSION,
            "orientation": "orthogonal",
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

    def _backdrops(self, folder: str) -> Iterator[Data]:
        for backdrop in self._set.backdrops:
            yield {
                "type": "imagelayer",
                "name": backdrop.name,
                "offsetx": 0,
                "offsety": backdrop.top(self._map.size[1] * self._set.grid[1]),
                "parallaxx": backdrop.parallax,
                "repeatx": True,
                **tiled.image_data(folder + backdrop.image, backdrop.size),
            }

    def _tiles(self, layer: MapLayer) -> Data:
        sheet, (columns, rows) = self._set.tiles, self._size
        assert sheet
        # An empty cell, -1, takes the last.
        numbers = np.array(
            [*(str(_FIRST_TILE + tiled.tile_id(sheet.packing, t.cell)) for t in sheet.tiles), "0"], object
        )
        cells = np.pad(
            layer.cells, ((0, rows - len(layer.cells)), (0, columns - layer.cells.shape[1])), constant_values=-1
        )
        x, y = layer.offset(self._set.grid)
        return {
            "type": "tilelayer",
            "name": layer.name,
            "width": columns,
            "height": rows,
            **({"offsetx": x, "offsety": y} if x or y else {}),
            "data": ",\n".join(",".join(numbers[row]) for row in cells),
        }

    def _props(self, layers: list[MapLayer]) -> Data:
        """An object's place is its bottom left. Tiled can sort them by that, if it is also their order by foot."""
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
            for _, tile, left, top in standing(layers, self._set)
        ]
        is_sorted = all(one["y"] <= other["y"] for one, other in pairwise(objects))
        order = "topdown" if is_sorted else "index"
        return {"type": "objectgroup", "name": layers[0].name, "draworder": order, "objects": objects}
