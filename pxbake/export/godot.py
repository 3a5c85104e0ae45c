"""Godot 4 resources, `.tres`: a TileSet for tiles and props, and SpriteFrames for whatever plays on its own."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pxbake.disk.plan import Output, text_output
from pxbake.errors import PxbakeError, quote
from pxbake.export.exporter import Bake, Exporter, beside
from pxbake.export.godot_text import Resources, color, literal, outline, region
from pxbake.layout import BLOB47
from pxbake.picture import Points, Size
from pxbake.projection import ISOMETRIC, SQUARE, Projection
from pxbake.sheet.description import Brush, Sheet, Tile, TileSet
from pxbake.sheet.packing import Page

_WAYS = ("top", "top_right", "right", "bottom_right", "bottom", "bottom_left", "left", "top_left")
# The name of each neighbour's peering bit. On a diamond, each lies an eighth of a turn further round.
_BITS: dict[Projection, list[str]] = {
    projection: [f"{_WAYS[(way + turn) % 8]}_{'corner' if way % 2 else 'side'}" for way in range(8)]
    for projection, turn in ((SQUARE, 0), (ISOMETRIC, 1))
}
# The isometric shape, laid out as "diamond down", which numbers cells as Tiled does.
_SHAPES = {SQUARE: "", ISOMETRIC: "tile_shape = 1\ntile_layout = 5\n"}
_MATCH_CORNERS_AND_SIDES, _MATCH_CORNERS = 0, 1
_VARIANT_TYPES = {bool: 1, int: 2, float: 3, str: 4}


class _Godot(Exporter):
    # Its brush paints cells, and can't fit corner16 to a thin shape.
    layout = BLOB47

    def outputs(self, image: Path, tile_set: TileSet, bake: Bake) -> list[Output]:
        if tile_set.is_clip:
            return [text_output(tile_set_file(image), lambda: _sprite_frames(tile_set, tile_set.tiles))]
        outputs = [text_output(tile_set_file(image), lambda: _TileSetWriter(bake().tile_set).text())]
        if playing := list(filter(_plays_alone, tile_set.tiles + tile_set.props)):
            outputs.append(text_output(frames_file(image), lambda: _sprite_frames(tile_set, playing)))
        return outputs

    def earlier_files(self, image: Path) -> list[Path]:
        return [tile_set_file(image), frames_file(image)]


EXPORTER = _Godot()


def tile_set_file(image: Path) -> Path:
    return beside(image, ".tres")


def source_id(page: Page) -> int:
    """Tiles have the even ones and props the odd, so that a new page renumbers none."""
    return 2 * (page.number - 1) + page.holds_props


def frames_file(image: Path) -> Path:
    return beside(image, "_frames.tres")


def _plays_alone(tile: Tile) -> bool:
    return not tile.is_stand_in and bool(tile.animation or (tile.anchor and tile.timing.moves))


def _sprite_frames(tile_set: TileSet, playing: Sequence[Tile]) -> str:
    resources = Resources()
    animations, offsets, points = [], [], []
    for tile in playing:
        sheet, frames = tile_set.pages[tile.page], []
        for cell, hold in zip(sheet.frame_cells(tile), tile.timing.holds, strict=True):
            # Those of the first page keep the ids of 0.2.0, by which a file that Godot has saved is known for ours.
            frame = f"frame_{cell}" if tile.page == playing[0].page else f"frame_{source_id(tile.page)}_{cell}"
            shown = region(sheet, cell, tile.size)
            texture = resources.inner("AtlasTexture", frame, atlas=resources.texture(sheet), region=shown)
            frames.append(f'{{"duration": {hold}, "texture": {texture}}}')
        name, listed = literal(tile.name), ",\n".join(frames)
        pace = f'"loop": {literal(tile.timing.loop)},\n"name": &{name},\n"speed": {float(tile.timing.fps)}'
        animations.append(f'{{\n"frames": [\n{listed}\n],\n{pace}\n}}')
        # An AnimatedSprite2D with this offset has the anchor at its position, and these points lie round that.
        if tile.anchor:
            offsets.append(f"{name}: {_offset(tile.size, tile.anchor)}")
        if tile.points:
            points.append(f"{name}: [{', '.join(_points(own, tile.anchor or (0, 0)) for own in tile.points)}]")
    body = [f"[resource]\nanimations = [{', '.join(animations)}]"]
    body += [f"metadata/offsets = {{{', '.join(offsets)}}}"] if offsets else []
    body += ["metadata/points = {\n" + ",\n".join(points) + "\n}"] if points else []
    return resources.document("SpriteFrames", body)


def _points(points: Points, anchor: tuple[int, int]) -> str:
    each = (f"{literal(name)}: Vector2({x - anchor[0]:g}, {y - anchor[1]:g})" for name, (x, y) in points.items())
    return f"{{{', '.join(each)}}}"


def _offset(size: Size, anchor: tuple[int, int]) -> str:
    return f"Vector2({size[0] / 2 - anchor[0]:g}, {size[1] / 2 - anchor[1]:g})"


class _TileSetWriter:
    def __init__(self, tile_set: TileSet) -> None:
        self._set = tile_set
        self._resources = Resources()
        self._tiles = tile_set.tiles + tile_set.props
        self._brushes = tile_set.brushes
        self._terrains = list(map(_terrain_numbers, self._brushes))
        self._data_types = _data_types(self._tiles)
        self._data_layers = {name: number for number, name in enumerate(self._data_types)}

    def text(self) -> str:
        return self._resources.document("TileSet", self._lines())

    def _lines(self) -> Iterator[str]:
        sources = {sheet.page.ending[1:] or "atlas": sheet for sheet in self._set.sheets}
        for name, sheet in sources.items():
            yield from self._source(name, sheet)
        yield f"[resource]\n{_SHAPES[self._set.projection]}tile_size = Vector2i{self._set.grid}"
        if any(tile.collision.polygons for tile in self._tiles):
            yield "physics_layer_0/collision_layer = 1"
        for number, (brush, terrains) in enumerate(zip(self._brushes, self._terrains, strict=True)):
            mode = _MATCH_CORNERS if brush.layout.on_corners else _MATCH_CORNERS_AND_SIDES
            yield f"terrain_set_{number}/mode = {mode}"
            for ground, index in terrains.items():
                yield f"terrain_set_{number}/terrain_{index}/name = {literal(str(ground))}"
                yield f"terrain_set_{number}/terrain_{index}/color = {color(brush.colors[ground], 4)}"
        for number, (name, kind) in enumerate(self._data_types.items()):
            yield f"custom_data_layer_{number}/name = {literal(name)}"
            yield f"custom_data_layer_{number}/type = {_VARIANT_TYPES[kind]}"
        yield from (f'sources/{source_id(sheet.page)} = SubResource("{name}")' for name, sheet in sources.items())

    def _source(self, name: str, sheet: Sheet) -> Iterator[str]:
        packing = sheet.packing
        # Godot applies lines in order, and checks each tile against the texture: these must come first.
        yield f'[sub_resource type="TileSetAtlasSource" id="{name}"]\ntexture = {self._resources.texture(sheet)}'
        yield f"margins = Vector2i({packing.extrude}, {packing.extrude})"
        yield f"separation = Vector2i({packing.spacing}, {packing.spacing})"
        yield f"texture_region_size = Vector2i{packing.cell}"
        if sheet.page.holds_props and packing.spacing:
            # Godot would copy the props onto a grid with gaps of 2, where those that span wider gaps overlap.
            yield "use_texture_padding = false"
        for tile in (tile for tile in sheet.tiles if tile.is_paintable):
            column, row = packing.column_and_row(tile.cell)
            yield f"{column}:{row}/" + f"\n{column}:{row}/".join(self._tile(sheet, tile))
        yield ""

    def _tile(self, sheet: Sheet, tile: Tile) -> Iterator[str]:
        packing, frames, grid = sheet.packing, tile.timing.frames, self._set.grid
        span = packing.span(tile.size)
        if span != (1, 1):
            yield f"size_in_atlas = Vector2i{span}"
        if frames > (across := packing.frames_across(tile.size, frames)):
            yield f"animation_columns = {across}"
        if frames > 1:
            seconds = [ms / 1000 for ms in tile.timing.uneven] or [1 / tile.timing.fps] * frames
            yield from (f"animation_frame_{frame}/duration = {each:.9f}" for frame, each in enumerate(seconds))
        yield "0 = 0"
        # Where the cell's centre lies in the picture. A prop stands, and so sorts, `foot` below it.
        foot = self._set.projection.foot(grid)
        centre = (tile.anchor[0], tile.anchor[1] - foot) if tile.anchor else (grid[0] / 2, grid[1] / 2)
        if tile.anchor:
            block = (
                cells * (side + packing.spacing) - packing.spacing
                for cells, side in zip(span, packing.cell, strict=True)
            )
            x, y = (round(at - side / 2) for at, side in zip(centre, block, strict=True))
            yield f"0/texture_origin = Vector2i({x}, {y})"
            yield f"0/y_sort_origin = {foot}"
        elif self._set.room_for_sides:
            yield f"0/texture_origin = Vector2i(0, {-self._set.room_for_sides // 2})"
        if tile.probability != 1:
            yield f"0/probability = {tile.probability:.9f}"
        for number, polygon in enumerate(tile.collision.polygons):
            yield f"0/physics_layer_0/polygon_{number}/points = {outline(polygon, centre)}"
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
        bits, around = _BITS[self._set.projection], tile.joins.around
        for way in self._brushes[number].layout.directions:
            if around[way] is not None:
                yield f"0/terrains_peering_bit/{bits[way]} = {terrains[around[way]]}"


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
