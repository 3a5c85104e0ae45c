"""Godot 4 resources, `.tres`: a TileSet for tiles and props, and SpriteFrames for whatever plays on its own."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pxbake.disk import marks
from pxbake.disk.plan import Output, text_output
from pxbake.errors import PxbakeError, quote
from pxbake.export.exporter import Bake, Exporter, beside
from pxbake.layout import BLOB47
from pxbake.picture import Size
from pxbake.projection import ISOMETRIC, SQUARE
from pxbake.sheet.description import Brush, Property, Sheet, Tile, TileSet

TILES_SOURCE, PROPS_SOURCE = 0, 1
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
# The same neighbours, by where they lie on a diamond.
_ISOMETRIC_PEERING_BITS = (
    "top_right_side",
    "right_corner",
    "bottom_right_side",
    "bottom_corner",
    "bottom_left_side",
    "left_corner",
    "top_left_side",
    "top_corner",
)
_BITS = {SQUARE: _PEERING_BITS, ISOMETRIC: _ISOMETRIC_PEERING_BITS}
# The isometric shape, laid out as "diamond down", which numbers cells as Tiled does.
_SHAPES = {SQUARE: "", ISOMETRIC: "tile_shape = 1\ntile_layout = 5\n"}
_MATCH_CORNERS_AND_SIDES, _MATCH_CORNERS = 0, 1
_VARIANT_TYPES = {bool: 1, int: 2, float: 3, str: 4}
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"})


class _Godot(Exporter):
    # Its brush paints cells, and can't fit corner16 to a thin shape.
    layout = BLOB47

    def outputs(self, image: Path, tile_set: TileSet, bake: Bake) -> list[Output]:
        if tile_set.is_clip:
            return [
                text_output(tile_set_file(image), lambda: _sprite_frames(tile_set.sheets[0], tile_set.sheets[0].tiles))
            ]
        outputs = [text_output(tile_set_file(image), lambda: _TileSetWriter(bake().tile_set).text())]
        if (props := tile_set.props) and (moving := [t for t in props.tiles if t.timing.moves and not t.is_stand_in]):
            outputs.append(text_output(beside(image, "_frames.tres"), lambda: _sprite_frames(props, moving)))
        return outputs

    def earlier_files(self, image: Path) -> list[Path]:
        return [tile_set_file(image), beside(image, "_frames.tres")]


EXPORTER = _Godot()


def tile_set_file(image: Path) -> Path:
    return beside(image, ".tres")


def literal(value: Property) -> str:
    return f'"{value.translate(_ESCAPES)}"' if isinstance(value, str) else str(value).lower()


def _resource(kind: str, textures: "_Textures", body: Iterator[str]) -> str:
    head = [f'[gd_resource type="{kind}" format=3]', f"; {marks.COMMENT}", ""]
    return "\n".join([*head, *textures.external, "", *textures.lit, *body, ""])


class _Textures:
    """Each sheet's image; with a normal map, the two as one CanvasTexture."""

    def __init__(self, sheets: Sequence[Sheet]) -> None:
        self.external: list[str] = []
        self.lit: list[str] = []
        self.of: dict[str, str] = {}
        for number, sheet in enumerate(sheets):
            self.of[sheet.image] = colors = self._file(sheet.image)
            if sheet.normal_map:
                self.lit.append(f'[sub_resource type="CanvasTexture" id="lit_{number}"]\ndiffuse_texture = {colors}')
                self.lit.append(f"normal_texture = {self._file(sheet.normal_map)}\n")
                self.of[sheet.image] = f'SubResource("lit_{number}")'

    def _file(self, name: str) -> str:
        number = len(self.external) + 1
        self.external.append(f'[ext_resource type="Texture2D" path={literal(name)} id="{number}"]')
        return f'ExtResource("{number}")'


def _sprite_frames(sheet: Sheet, tiles: Sequence[Tile]) -> str:
    textures = _Textures([sheet])

    def animation(tile: Tile) -> str:
        frames = ",\n".join(
            f'{{"duration": 1.0, "texture": SubResource("frame_{cell}")}}' for cell in sheet.frame_cells(tile)
        )
        _, fps, loop = tile.timing
        playing = f'"loop": {literal(loop)},\n"name": &{literal(tile.name)},\n"speed": {float(fps)}'
        return f'{{\n"frames": [\n{frames}\n],\n{playing}\n}}'

    def body() -> Iterator[str]:
        for tile in tiles:
            for cell in sheet.frame_cells(tile):
                yield f'[sub_resource type="AtlasTexture" id="frame_{cell}"]\natlas = {textures.of[sheet.image]}'
                yield f"region = Rect2{(*sheet.packing.corner(cell), *tile.size)}\n"
        yield f"[resource]\nanimations = [{', '.join(map(animation, tiles))}]"
        # An AnimatedSprite2D with this offset has the anchor at its position.
        if offsets := [f"{literal(tile.name)}: {_offset(tile.size, tile.anchor)}" for tile in tiles if tile.anchor]:
            yield f"metadata/offsets = {{{', '.join(offsets)}}}"

    return _resource("SpriteFrames", textures, body())


def _offset(size: Size, anchor: tuple[int, int]) -> str:
    return f"Vector2({size[0] / 2 - anchor[0]:g}, {size[1] / 2 - anchor[1]:g})"


class _TileSetWriter:
    def __init__(self, tile_set: TileSet) -> None:
        self._set = tile_set
        self._textures = _Textures(tile_set.sheets)
        self._tiles = [tile for sheet in tile_set.sheets for tile in sheet.tiles]
        self._brushes = tile_set.tiles.brushes if tile_set.tiles else ()
        self._terrains = list(map(_terrain_numbers, self._brushes))
        self._data_types = _data_types(self._tiles)
        self._data_layers = {name: number for number, name in enumerate(self._data_types)}

    def text(self) -> str:
        return _resource("TileSet", self._textures, self._lines())

    def _lines(self) -> Iterator[str]:
        sheets = ((TILES_SOURCE, "atlas", self._set.tiles), (PROPS_SOURCE, "props", self._set.props))
        sources = [(number, name, sheet) for number, name, sheet in sheets if sheet]
        for _, name, sheet in sources:
            yield from self._source(name, sheet)
        yield f"[resource]\n{_SHAPES[self._set.projection]}tile_size = Vector2i{self._set.grid}"
        if any(tile.collision.polygons for tile in self._tiles):
            yield "physics_layer_0/collision_layer = 1"
        for number, (brush, terrains) in enumerate(zip(self._brushes, self._terrains, strict=True)):
            mode = _MATCH_CORNERS if brush.layout.on_corners else _MATCH_CORNERS_AND_SIDES
            yield f"terrain_set_{number}/mode = {mode}"
            for ground, index in terrains.items():
                red, green, blue = (round(channel / 255, 4) for channel in brush.colors[ground])
                yield f"terrain_set_{number}/terrain_{index}/name = {literal(str(ground))}"
                yield f"terrain_set_{number}/terrain_{index}/color = Color({red}, {green}, {blue}, 1)"
        for number, (name, kind) in enumerate(self._data_types.items()):
            yield f"custom_data_layer_{number}/name = {literal(name)}"
            yield f"custom_data_layer_{number}/type = {_VARIANT_TYPES[kind]}"
        yield from (f'sources/{number} = SubResource("{name}")' for number, name, _ in sources)

    def _source(self, name: str, sheet: Sheet) -> Iterator[str]:
        packing = sheet.packing
        # Godot applies lines in order, and checks each tile against the texture: these must come first.
        yield f'[sub_resource type="TileSetAtlasSource" id="{name}"]\ntexture = {self._textures.of[sheet.image]}'
        yield f"margins = Vector2i({packing.extrude}, {packing.extrude})"
        yield f"separation = Vector2i({packing.spacing}, {packing.spacing})"
        yield f"texture_region_size = Vector2i{packing.cell}"
        if sheet is self._set.props and packing.spacing:
            # Godot would copy the props onto a grid with gaps of 2, where those that span wider gaps overlap.
            yield "use_texture_padding = false"
        for tile in sheet.tiles:
            column, row = packing.place(tile.cell)
            yield from (f"{column}:{row}/{line}" for line in self._tile(sheet, tile))
        yield ""

    def _tile(self, sheet: Sheet, tile: Tile) -> Iterator[str]:
        packing, (frames, fps, _), grid = sheet.packing, tile.timing, self._set.grid
        span = packing.span(tile.size)
        if span != (1, 1):
            yield f"size_in_atlas = Vector2i{span}"
        if frames > (across := packing.frames_across(tile.size, frames)):
            yield f"animation_columns = {across}"
        if frames > 1:
            yield from (f"animation_frame_{frame}/duration = {1 / fps:.9f}" for frame in range(frames))
        yield "0 = 0"
        # Where the cell's centre lies in the picture. A prop stands, and so sorts, `foot` below it.
        foot = self._set.projection.foot(grid)
        centre = (tile.anchor[0], tile.anchor[1] - foot) if tile.anchor else (grid[0] / 2, grid[1] / 2)
        if tile.anchor:
            region = (
                cells * (side + packing.spacing) - packing.spacing
                for cells, side in zip(span, packing.cell, strict=True)
            )
            x, y = (round(at - side / 2) for at, side in zip(centre, region, strict=True))
            yield f"0/texture_origin = Vector2i({x}, {y})"
            yield f"0/y_sort_origin = {foot}"
        elif self._set.room_for_sides:
            yield f"0/texture_origin = Vector2i(0, {-self._set.room_for_sides // 2})"
        if tile.probability != 1:
            yield f"0/probability = {tile.probability:.9f}"
        for number, polygon in enumerate(tile.collision.polygons):
            points = ", ".join(f"{x - centre[0]:g}, {y - centre[1]:g}" for x, y in polygon)
            yield f"0/physics_layer_0/polygon_{number}/points = PackedVector2Array({points})"
            if tile.collision.one_way:
                yield f"0/physics_layer_0/polygon_{number}/one_way = true"
        yield from self._terrain(tile)
        for name, value in tile.properties.items():
            yield f"0/custom_data_{self._data_layers[name]} = {literal(value)}"

    def _terrain(self, tile: Tile) -> Iterator[str]:
        """Godot gives a tile one terrain set, so a plain tile joins the first that has its terrain."""
        number = next((number for number, brush in enumerate(self._brushes) if brush.holds(tile)), None)
        if number is None or not tile.joins or tile.joins.centre is None:
            return
        terrains = self._terrains[number]
        yield f"0/terrain_set = {number}"
        yield f"0/terrain = {terrains[tile.joins.centre]}"
        for slot in self._brushes[number].layout.slots:
            if (name := tile.joins.around[slot]) is not None:
                yield f"0/terrains_peering_bit/{_BITS[self._set.projection][slot]} = {terrains[name]}"


def _terrain_numbers(brush: Brush) -> dict[str | None, int]:
    """To Godot, transparency is simply no terrain."""
    return {name: index for index, name in enumerate(name for name in brush.colors if name is not None)}


def _data_types(tiles: Sequence[Tile]) -> dict[str, type]:
    types: dict[str, type] = {}
    for tile in tiles:
        for name, value in tile.properties.items():
            kinds = {types.get(name, type(value)), type(value)}
            if len(kinds) > 1 and kinds != {int, float}:
                raise PxbakeError(
                    f"the property {quote(name)} has values of different types, and Godot gives a property one type",
                    where=tile.name,
                )
            types[name] = float if len(kinds) > 1 else type(value)
    return dict(sorted(types.items()))
