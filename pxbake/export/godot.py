"""A Godot 4 resource, `.tres`: a TileSet for tiles, SpriteFrames for a sprite."""

from collections.abc import Iterator

from pxbake.disk import marks
from pxbake.errors import PxbakeError, quote
from pxbake.sheet import TRANSPARENT, Property, Sheet, TerrainSet, Tile

_PEERING_BITS = (
    "top_side",
    "top_right_corner",
    "right_side",
    "bottom_right_corner",
    "bottom_side",
    "bottom_left_corner",
    "left_side",
    "top_left_corner",
)
_TERRAIN_MODES = {"blob47": 0, "corner16": 1}
_VARIANT_TYPES = {bool: 1, int: 2, float: 3, str: 4}
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"})


def godot_resource(sheet: Sheet, image: str) -> str:
    kind, body = ("SpriteFrames", _sprite_frames(sheet)) if sheet.sprite else ("TileSet", _tile_set(sheet))
    texture = f'[ext_resource type="Texture2D" path={_literal(image)} id="1"]'
    return "\n".join([f'[gd_resource type="{kind}" format=3]', f"; {marks.COMMENT}", "", texture, "", *body, ""])


def _sprite_frames(sheet: Sheet) -> Iterator[str]:
    (tile,) = sheet.tiles
    for cell in tile.cells:
        yield f'[sub_resource type="AtlasTexture" id="frame_{cell}"]\natlas = ExtResource("1")'
        yield f"region = Rect2{(*sheet.layout.corner(cell), *sheet.layout.cell)}\n"
    frames = ",\n".join(f'{{"duration": 1.0, "texture": SubResource("frame_{cell}")}}' for cell in tile.cells)
    yield f'[resource]\nanimations = [{{\n"frames": [\n{frames}\n],\n"loop": true,'
    yield f'"name": &{_literal(tile.name)},\n"speed": {float(tile.fps)}\n}}]'


def _tile_set(sheet: Sheet) -> Iterator[str]:
    layout = sheet.layout
    layers = _data_layers(sheet)
    # Godot applies lines in order, and checks each tile against the texture: these must come first.
    yield '[sub_resource type="TileSetAtlasSource" id="atlas"]\ntexture = ExtResource("1")'
    yield f"margins = Vector2i({layout.extrude}, {layout.extrude})"
    yield f"separation = Vector2i({layout.spacing}, {layout.spacing})"
    yield f"texture_region_size = Vector2i{layout.cell}"
    for tile in sheet.tiles:
        column, row = layout.place(tile.cell)
        yield from (f"{column}:{row}/{line}" for line in _tile(sheet, tile, list(layers)))
    yield f"\n[resource]\ntile_size = Vector2i{layout.cell}"
    if any(tile.collisions for tile in sheet.tiles):
        yield "physics_layer_0/collision_layer = 1"
    for number, terrains in enumerate(sheet.terrain_sets):
        yield f"terrain_set_{number}/mode = {_TERRAIN_MODES[terrains.layout]}"
        for name, index in _terrain_numbers(terrains).items():
            red, green, blue = (round(channel / 255, 4) for channel in terrains.colors[name])
            yield f"terrain_set_{number}/terrain_{index}/name = {_literal(name)}"
            yield f"terrain_set_{number}/terrain_{index}/color = Color({red}, {green}, {blue}, 1)"
    for number, (name, kind) in enumerate(layers.items()):
        yield f"custom_data_layer_{number}/name = {_literal(name)}"
        yield f"custom_data_layer_{number}/type = {_VARIANT_TYPES[kind]}"
    yield 'sources/0 = SubResource("atlas")'


def _tile(sheet: Sheet, tile: Tile, layers: list[str]) -> Iterator[str]:
    if tile.frames > sheet.layout.columns:
        yield f"animation_columns = {sheet.layout.columns}"
    if tile.frames > 1:
        yield from (f"animation_frame_{frame}/duration = {1 / tile.fps:.9f}" for frame in range(tile.frames))
    yield "0 = 0"
    if tile.probability != 1:
        yield f"0/probability = {tile.probability:.9f}"
    for number, (left, top, width, height) in enumerate(tile.collisions):
        corners = (left, top), (left + width, top), (left + width, top + height), (left, top + height)
        points = (
            f"{(at - 1) * side / 2:g}" for corner in corners for at, side in zip(corner, sheet.layout.cell, strict=True)
        )
        yield f"0/physics_layer_0/polygon_{number}/points = PackedVector2Array({', '.join(points)})"
    yield from _terrain(sheet, tile)
    for name, value in tile.properties.items():
        yield f"0/custom_data_{layers.index(name)} = {_literal(value)}"


def _terrain(sheet: Sheet, tile: Tile) -> Iterator[str]:
    """Godot gives a tile one terrain set, so a plain tile joins the first that has its terrain."""
    number = next((number for number, terrains in enumerate(sheet.terrain_sets) if terrains.holds(tile)), None)
    if number is None or not tile.joins or tile.joins.centre == TRANSPARENT:
        return
    terrains = sheet.terrain_sets[number]
    indices = _terrain_numbers(terrains)
    yield f"0/terrain_set = {number}"
    yield f"0/terrain = {indices[tile.joins.centre]}"
    for bit, name in zip(_PEERING_BITS, tile.joins.around, strict=True):
        if name in indices and (terrains.layout == "blob47" or bit.endswith("corner")):
            yield f"0/terrains_peering_bit/{bit} = {indices[name]}"


def _terrain_numbers(terrains: TerrainSet) -> dict[str, int]:
    """To Godot, transparency is simply no terrain."""
    return {name: index for index, name in enumerate(name for name in terrains.colors if name != TRANSPARENT)}


def _data_layers(sheet: Sheet) -> dict[str, type]:
    layers: dict[str, type] = {}
    for tile in sheet.tiles:
        for name, value in tile.properties.items():
            kinds = {layers.get(name, type(value)), type(value)}
            if len(kinds) > 1 and kinds != {int, float}:
                raise PxbakeError(
                    f"the property {quote(name)} has values of different types, and Godot gives a property one type",
                    where=tile.name,
                )
            layers[name] = float if len(kinds) > 1 else type(value)
    return dict(sorted(layers.items()))


def _literal(value: Property) -> str:
    return f'"{value.translate(_ESCAPES)}"' if isinstance(value, str) else str(value).lower()
