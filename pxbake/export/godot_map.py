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
from pxbake.sheet.description import BackdropImage, Sheet, TileSet
from pxbake.sheet.tile_map import EMPTY, Layer, ObjectLayer, TileLayer, TileMap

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
    return "\n".join([*lines, *_Scene(tile_map, tile_set).nodes(path.stem), ""])


class _Scene:
    def __init__(self, tile_map: TileMap, tile_set: TileSet) -> None:
        self._map, self._set, self._frame = tile_map, tile_set, depth.frame_of(tile_map, tile_set)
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
        for group in depth.groups(self._map, self._set):
            if isinstance(group, TileLayer):
                yield from self._tiles(group, ".")
                continue
            # A character that is added here sorts with the props.
            parent = self._name("props")
            yield _node(parent, "Node2D", ".") + "y_sort_enabled = true"
            for layer in group:
                yield from self._tiles(layer, parent) if isinstance(layer, TileLayer) else self._props(layer, parent)

    def _backdrop(self, backdrop: BackdropImage, number: int) -> Iterator[str]:
        name, width = self._name(backdrop.name), backdrop.size[0]
        yield _node(name, "Parallax2D", ".") + f"scroll_scale = Vector2({backdrop.parallax:g}, 1)"
        yield f"repeat_size = Vector2({width}, 0)\nrepeat_times = {2 * -(-_WIDEST_VIEW // width) + 1}"
        yield (_node("picture", "Sprite2D", name) + f"position = Vector2(0, {backdrop.top(self._frame.size[1])})")
        yield f'texture = ExtResource("backdrop_{number}")\ncentered = false'

    def _tiles(self, layer: TileLayer, parent: str) -> Iterator[str]:
        rows, columns = np.nonzero(layer.cells != EMPTY)
        cells = _cells(self._set.tiles, TILES_SOURCE, columns, rows, layer.cells[rows, columns])
        yield from self._layer(layer, parent, depth.offset_of(layer, self._set), cells, self._set.projection.has_depth)

    def _props(self, layer: ObjectLayer, parent: str) -> Iterator[str]:
        # A prop's origin is whole pixels from its cell's centre, which in a cell of odd size lies between two.
        x, y = (-0.5 if side % 2 else 0 for side in self._set.grid)
        cells = _cells(self._set.props, PROPS_SOURCE, layer.cells[:, 0], layer.cells[:, 1], layer.pictures)
        yield from self._layer(layer, parent, (x, y - layer.rise), cells, True)

    def _layer(self, layer: Layer, parent: str, offset: tuple[float, float], cells: str, sorts: bool) -> Iterator[str]:
        """The scene's origin is the picture's top left. A layer's own is the top left of its first cell's box."""
        left, top = self._set.projection.box_of(0, 0, self._set.grid)
        yield _node(self._name(layer.name), "TileMapLayer", parent) + 'tile_set = ExtResource("tiles")'
        if any(position := (left + offset[0] - self._frame.left, top + offset[1] - self._frame.top)):
            yield f"position = Vector2{position}"
        if sorts:
            yield "y_sort_enabled = true"
        if layer.rise:
            # It sorts by where it would lie if it weren't raised.
            yield f"y_sort_origin = {layer.rise}"
        yield f'tile_map_data = PackedByteArray("{cells}")'

    def _name(self, wanted: str) -> str:
        """Without the characters that a node path gives a meaning, and unlike any other."""
        name = re.sub(r'[.:@/"%\\]', "_", wanted)
        while name in self._names:
            name += "_"
        self._names.add(name)
        return name


def _cells(sheet: Sheet | None, source: int, columns: np.ndarray, rows: np.ndarray, numbers: np.ndarray) -> str:
    """Six numbers of 16 bits a cell: x, y, the source, the tile's column and row in it, and its alternative."""
    assert sheet
    cells = np.zeros((len(rows), 6), "<u2")
    cells[:, 0], cells[:, 1], cells[:, 2] = columns, rows, source
    cells[:, 3:5] = np.array([sheet.packing.place(tile.cell) for tile in sheet.tiles], np.uint16)[numbers]
    return base64.b64encode(_DATA_VERSION + cells.tobytes()).decode()


def _node(name: str, kind: str, parent: str) -> str:
    return f'\n[node name={literal(name)} type="{kind}" parent={literal(parent)}]\n'
