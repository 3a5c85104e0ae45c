"""A Godot scene, `.tscn`: TileMapLayers and the game's objects, in front of the backdrops. It needs Godot 4.3."""

import base64
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np

from pxbake.disk import marks
from pxbake.export.exporter import BakedMap, folder_from
from pxbake.export.godot import source_id, tile_set_file
from pxbake.export.godot_objects import ObjectNodes
from pxbake.export.godot_text import Node, Resources, Setting, color, literal
from pxbake.sheet import depth
from pxbake.sheet.backdrops import placed_backdrops
from pxbake.sheet.description import BackdropImage, TileSet
from pxbake.sheet.tile_map import EMPTY, Layer, ObjectLayer, TileLayer, TileMap, counts_of, places_of

_NEAREST = 1
_BEHIND_ALL = -100
# A screen this wide is covered by a backdrop's repeats.
_WIDEST_VIEW = 4096
_DATA_VERSION = b"\0\0"
_HOME = "props"
# Joining takes Godot the square of a quadrant's cells: one of 256 x 256 loads in 9 s, and one of 64 x 64 in 45 ms.
_CELLS_IN_A_QUADRANT, _LEAST_QUADRANT = 8192, 64


def tscn(path: Path, level: BakedMap) -> Iterator[str]:
    resources = Resources(folder_from(path, level.image))
    nodes = list(_Scene(level.tile_map, level.baked.tile_set, level.image, resources).nodes(path.stem))
    yield f"[gd_scene format=4]\n; {marks.COMMENT}\n\n"
    yield from resources.sections()
    yield from nodes


class _Scene:
    def __init__(self, tile_map: TileMap, tile_set: TileSet, image: Path, resources: Resources) -> None:
        self._map, self._set, self._image, self._resources = tile_map, tile_set, image, resources
        self._frame, self._object_nodes = depth.frame_of(tile_map, tile_set), ObjectNodes(tile_set, image, resources)
        self._tile_addresses, self._prop_addresses = _addresses(tile_set)

    def nodes(self, name: str) -> Iterator[str]:
        root = Node(name)
        yield root.text("Node2D", texture_filter=_NEAREST, **{"metadata/size": self._frame.size})
        # Named first, so that no layer or backdrop takes the name.
        home = root.child(_HOME)
        if self._set.background:
            behind, sky = root.child("background"), color(self._set.background, 6)
            yield behind.text("CanvasLayer", layer=_BEHIND_ALL)
            yield behind.child("color").text(
                "ColorRect", anchor_right=1.0, anchor_bottom=1.0, mouse_filter=2, color=sky
            )
        for backdrop, top in placed_backdrops(self._map, self._set, self._frame.size[1]):
            yield from self._backdrop(backdrop, top, root)
        groups = depth.groups(self._map, self._set)
        if not any(isinstance(group, list) for group in groups):
            groups.append([])
        of_characters = max((group for group in reversed(groups) if isinstance(group, list)), key=self._liveliness)
        for group in groups:
            if isinstance(group, TileLayer):
                yield self._tiles(group, root)
                continue
            parent = home if group is of_characters else root.child(f"{group[0].name} group")
            yield parent.text("Node2D", y_sort_enabled=True)
            for layer in group:
                if isinstance(layer, TileLayer):
                    yield self._tiles(layer, parent)
                else:
                    yield from self._objects(layer, parent)

    def _liveliness(self, group: list[Layer]) -> tuple[int, int]:
        """A character belongs among the game's objects, or else among what it can bump into."""
        layers = [layer for layer in group if isinstance(layer, ObjectLayer)]
        props = self._set.props
        counts = (pair for layer in layers for pair in zip(props, counts_of(layer.pictures).tolist(), strict=False))
        solid = sum(count for tile, count in counts if tile.collision.polygons)
        return sum(len(layer.roles) for layer in layers), solid

    def _backdrop(self, backdrop: BackdropImage, top: int, root: Node) -> Iterator[str]:
        node, width = root.child(backdrop.name), backdrop.size[0]
        yield node.text(
            "Parallax2D",
            scroll_scale=(backdrop.parallax, 1),
            repeat_size=(width, 0),
            repeat_times=2 * -(-_WIDEST_VIEW // width) + 1,
        )
        yield node.child("picture").text(
            "Sprite2D",
            position=(0, top),
            texture=self._resources.beside("Texture2D", backdrop.image),
            centered=False,
        )

    def _tiles(self, layer: TileLayer, parent: Node) -> str:
        rows, columns = places_of(layer.cells != EMPTY)
        return parent.child(layer.name).text(
            "TileMapLayer",
            **self._placing(*depth.offset_of(layer, self._set)),
            y_sort_enabled=self._set.projection.has_depth or None,
            y_sort_origin=layer.rise or None,
            physics_quadrant_size=self._quadrant(layer),
            tile_map_data=_cells(self._tile_addresses, columns, rows, layer.cells[rows, columns]),
        )

    def _quadrant(self, layer: TileLayer) -> int | None:
        """Godot joins collisions only within a quadrant, and a sliding body catches on the seam between two."""
        if not any(self._set.tiles[number].collision.polygons for number in layer.used()):
            return None
        return max(_LEAST_QUADRANT, _CELLS_IN_A_QUADRANT // min(layer.cells.shape))

    def _objects(self, layer: ObjectLayer, parent: Node) -> Iterator[str]:
        """Plain props that are off the grid by the same offset are cells too, of a layer that is moved by that much."""
        batches, (columns, rows) = layer.batches(), layer.cells.T
        order = np.argsort(batches, kind="stable")
        on_grid = [parent.child(layer.name)]
        for members in np.split(order, np.flatnonzero(np.diff(batches[order])) + 1) if len(order) else ():
            first = int(members[0])
            right, down = layer.offsets[first].tolist()
            # It sorts this far below where it is drawn: on an isometric map, by its cell alone.
            lift = layer.rise - down + self._set.projection.depth(0, 0, down, self._set.grid)
            if first in layer.roles:
                column, row = layer.cells[first].tolist()
                x, y = self._set.projection.foot_of(column, row, self._set.grid)
                foot = x + right - self._frame.left, y + down - layer.rise - self._frame.top
                yield from self._object_nodes.of(layer.roles[first], int(layer.pictures[first]), parent, foot, lift)
                continue
            lead = self._set.grid[1] // 2 if layer.leads is not None and layer.leads[first] else 0
            node = (
                on_grid.pop() if on_grid and not (right or down) else parent.child(f"{layer.name} {right:+} {down:+}")
            )
            # A prop's origin is whole pixels from its cell's centre, which in a cell of odd size lies between two.
            x, y = (-0.5 if side % 2 else 0 for side in self._set.grid)
            yield node.text(
                "TileMapLayer",
                **self._placing(x + right, y + down - layer.rise),
                y_sort_enabled=True,
                y_sort_origin=lift + lead or None,
                **({"metadata/height": lift} if lead else {}),
                tile_map_data=_cells(self._prop_addresses, columns[members], rows[members], layer.pictures[members]),
            )

    def _placing(self, right: float, down: float) -> dict[str, Setting]:
        """The scene's origin is the picture's top left. A layer's own is the top left of its first cell's box."""
        left, top = self._set.projection.box_of(0, 0, self._set.grid)
        position = left + right - self._frame.left, top + down - self._frame.top
        tile_set = self._resources.beside("TileSet", tile_set_file(self._image).name)
        return {"tile_set": tile_set, "position": position if any(position) else None}


@lru_cache(maxsize=1)
def _addresses(tile_set: TileSet) -> list[np.ndarray]:
    """Of each tile, and then of each prop: its source, and its column and row there."""
    return [
        np.array([(source_id(tile.page), *tile_set.pages[tile.page].packing.column_and_row(tile.cell)) for tile in own])
        for own in (tile_set.tiles, tile_set.props)
    ]


def _cells(addresses: np.ndarray, columns: np.ndarray, rows: np.ndarray, numbers: np.ndarray) -> str:
    """Six numbers of 16 bits a cell: x, y, the source, the tile's column and row in it, and its alternative."""
    cells = np.zeros((len(rows), 6), "<u2")
    cells[:, 0], cells[:, 1], cells[:, 2:5] = columns, rows, addresses[numbers]
    return f"PackedByteArray({literal(base64.b64encode(_DATA_VERSION + cells.tobytes()).decode())})"
