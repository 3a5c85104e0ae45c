"""The game's objects, as nodes of a Godot scene."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from pxbake.errors import PxbakeError, quote
from pxbake.export.godot import frames_file
from pxbake.export.godot_text import Node, Resources, Setting, literal, outline, region
from pxbake.sheet.description import Property, Tile, TileSet
from pxbake.sheet.tile_map import EMPTY, Role


class ObjectNodes:
    def __init__(self, tile_set: TileSet, image: Path, resources: Resources) -> None:
        self._set, self._image, self._resources = tile_set, image, resources

    def of(self, role: Role, picture: int, parent: Node, foot: tuple[int, int], lift: int) -> Iterator[str]:
        """It is drawn at `foot`, and sorts `lift` pixels below that."""
        tile = self._set.props[picture] if picture != EMPTY else None
        name = role.kind or (tile.name if tile else "object")
        if lift:
            # A node sorts by its own position, so one that is raised hangs from another.
            parent = parent.child(name)
            yield parent.text("Node2D", position=(foot[0], foot[1] + lift))
            foot = 0, -lift
        node = parent.child(name)
        settings = {"position": foot, **_metadata(role.properties_with(tile), name)}
        if role.scene:
            yield node.text(self._resources.file("PackedScene", role.scene), role.kind, **settings)
        elif tile:
            yield node.text(
                "AnimatedSprite2D" if tile.plays else "Sprite2D", role.kind, **self._shown(tile), **settings
            )
            yield from _body(tile, node)
        else:
            yield node.text("Marker2D", role.kind, **settings)

    def _shown(self, tile: Tile) -> dict[str, Setting]:
        sheet = self._set.pages[tile.page]
        x, y = tile.anchor or (0, 0)
        on_its_anchor: dict[str, Setting] = {"centered": False, "offset": (-x, -y)}
        if tile.plays:
            return {
                "sprite_frames": self._resources.beside("SpriteFrames", frames_file(self._image).name),
                "animation": f"&{literal(tile.name)}",
                # What plays once, such as a chest's lid, waits for the game.
                "autoplay": literal(tile.name) if tile.timing.loop else None,
                **on_its_anchor,
            }
        return {
            "texture": self._resources.texture(sheet),
            "region_enabled": True,
            "region_rect": region(sheet, tile.cell, tile.size),
            **on_its_anchor,
        }


def _body(tile: Tile, sprite: Node) -> Iterator[str]:
    if not tile.collision.polygons:
        return
    body = sprite.child("body")
    yield body.text("StaticBody2D")
    for polygon in tile.collision.polygons:
        yield body.child("shape").text(
            "CollisionPolygon2D",
            polygon=outline(polygon, tile.anchor or (0, 0)),
            one_way_collision=tile.collision.one_way or None,
        )


def _metadata(properties: Mapping[str, Property], owner: str) -> dict[str, Setting]:
    """Godot drops metadata whose name is not an ASCII identifier."""
    names: dict[str, str] = {}
    for name in properties:
        key = re.sub(r"\W|^(?=\d|$)", "_", name, flags=re.ASCII)
        if names.setdefault(key, name) != name:
            raise PxbakeError(
                f"the properties {quote(names[key])} and {quote(name)} would both be {quote(key)} in Godot",
                where=owner,
                hint="name them with ASCII letters, digits and _",
            )
    return {f"metadata/{key}": literal(properties[name]) for key, name in names.items()}
