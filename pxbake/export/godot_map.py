"""A Godot scene, `.tscn`: a TileMapLayer for each layer, in front of the backdrops. It needs Godot 4.3."""

import base64
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from pxbake.disk import marks
from pxbake.export.exporter import folder_from
from pxbake.export.godot import PROPS_SOURCE, TILES_SOURCE, literal, tile_set_file
from pxbake.sheet import depth
from pxbake.sheet.description import BackdropImage, TileSet
from pxbake.sheet.tile_map import EMPTY, MapLayer, TileMap

_NEAREST = 1
_BEHIND_ALL = -100
# A screen this wide is covered by a backdrop's repeats.
_WIDEST_VIEW = 4096
_DATA_VERSION = b"\0\0"


def tscn(path: Path, tile_map: TileMap, tile_set: TileSet, image: Path) -> str:
    folder = folder_from(path, image)
    lines = ["[gd_scene format=4]", f"; {marks.COMMENT}", ""]
    lines.append(f'[ext_resource type="TileSet" path={literal(folder + tile_set_file(image).name)} id="tiles"]')
    for number, backdrop in enumerate(tile_set.backdrops):
        lines.append(f'[ext_resource type="Texture2D" path={literal(folder + backdrop.image)} id="backdrop_{number}"]')
    scene = (_IsometricScene if tile_set.projection.has_depth else _Scene)(tile_map, tile_set)
    return "\n".join([*lines, *scene.nodes(path.stem), ""])


class _Scene:
    def __init__(self, tile_map: TileMap, tile_set: TileSet) -> None:
        self._map, self._set = tile_map, tile_set
        self._names: set[str] = set()

    def nodes(self, name: str) -> Iterator[str]:
        yield f'\n[node name={literal(self._name(name))} type="Node2D"]\ntexture_filter = {_NEAREST}'
        self._names.clear()
        if self._set.background:
            red, green, blue = (round(channel / 255, 6) for channel in self._set.background)
            behind = self._name("background")
            yield _node(behind, "CanvasLayer", ".") + f"layer = {_BEHIND_ALL}"
            yield _node("color", "ColorRect", behind) + "anchor_right = 1.0\nanchor_bottom = 1.0\nmouse_filter = 2"
            yield f"color = Color({red}, {green}, {blue}, 1)"
        for number, backdrop in enumerate(self._set.backdrops):
            yield from self._backdrop(backdrop, number)
        yield from self._layers()

    def _height(self) -> int:
        return self._map.size[1] * self._set.grid[1]

    def _layers(self) -> Iterator[str]:
        for layers in self._map.strata():
            parent = "."
            if layers[0].holds_props:
                # A character that is added here sorts with the props.
                parent = self._name("props")
                yield _node(parent, "Node2D", ".") + "y_sort_enabled = true"
            for layer in layers:
                yield from self._layer(layer, parent)

    def _backdrop(self, backdrop: BackdropImage, number: int) -> Iterator[str]:
        name, width = self._name(backdrop.name), backdrop.size[0]
        yield _node(name, "Parallax2D", ".") + f"scroll_scale = Vector2({backdrop.parallax:g}, 1)"
        yield f"repeat_size = Vector2({width}, 0)\nrepeat_times = {2 * -(-_WIDEST_VIEW // width) + 1}"
        yield (_node("picture", "Sprite2D", name) + f"position = Vector2(0, {backdrop.top(self._height())})")
        yield f'texture = ExtResource("backdrop_{number}")\ncentered = false'

    def _layer(self, layer: MapLayer, parent: str) -> Iterator[str]:
        yield _node(self._name(layer.name), "TileMapLayer", parent) + 'tile_set = ExtResource("tiles")'
        yield from self._placing(layer)
        yield f'tile_map_data = PackedByteArray("{base64.b64encode(self._cells(layer)).decode()}")'

    def _placing(self, layer: MapLayer) -> Iterator[str]:
        if layer.holds_props:
            yield "y_sort_enabled = true"
            # A prop's origin is whole pixels from its cell's centre, which in a cell of odd size lies between two.
            x, y = (-0.5 if side % 2 else 0 for side in self._set.grid)
            if x or y:
                yield f"position = Vector2({x}, {y})"
        if layer.on_corners:
            yield f"position = Vector2{layer.offset(self._set.grid)}"

    def _cells(self, layer: MapLayer) -> bytes:
        """Six numbers of 16 bits a cell: x, y, the source, the tile's column and row in it, and its alternative."""
        sheet = self._set.props if layer.holds_props else self._set.tiles
        assert sheet
        rows, columns = np.nonzero(layer.cells != EMPTY)
        places = np.array([sheet.packing.place(tile.cell) for tile in sheet.tiles], np.uint16)
        cells = np.zeros((len(rows), 6), "<u2")
        cells[:, 0], cells[:, 1], cells[:, 2] = columns, rows, PROPS_SOURCE if layer.holds_props else TILES_SOURCE
        cells[:, 3:5] = places[layer.cells[rows, columns]]
        return _DATA_VERSION + cells.tobytes()

    def _name(self, wanted: str) -> str:
        """Without the characters that a node path gives a meaning, and unlike any other."""
        name = re.sub(r'[.:@/"%\\]', "_", wanted)
        while name in self._names:
            name += "_"
        self._names.add(name)
        return name


class _IsometricScene(_Scene):
    """All that is not floor sorts together, by where it would lie if it weren't raised."""

    def __init__(self, tile_map: TileMap, tile_set: TileSet) -> None:
        super().__init__(tile_map, tile_set)
        self._frame = depth.frame_of(tile_map, tile_set)

    def _height(self) -> int:
        return self._frame.size[1]

    def _layers(self) -> Iterator[str]:
        floor = depth.floor_of(self._map, self._set)
        for number in floor:
            yield from self._layer(self._map.layers[number], ".")
        parent = self._name("props")
        yield _node(parent, "Node2D", ".") + "y_sort_enabled = true"
        for number, layer in enumerate(self._map.layers):
            if number not in floor:
                yield from self._layer(layer, parent)

    def _placing(self, layer: MapLayer) -> Iterator[str]:
        """The scene's origin is the picture's top left. A layer's own is the top left of its first cell's box."""
        x, y = depth.offset_of(layer, self._set.grid)
        yield f"position = Vector2({x - self._set.grid[0] // 2 - self._frame.left}, {y - self._frame.top})"
        yield "y_sort_enabled = true"
        if layer.rise:
            yield f"y_sort_origin = {layer.rise}"


def _node(name: str, kind: str, parent: str) -> str:
    return f'\n[node name={literal(name)} type="{kind}" parent={literal(parent)}]\n'
