"""A Tiled tileset, `.tsx`."""

from pathlib import PurePath
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pxbake.color.rgb import to_hex
from pxbake.disk import marks
from pxbake.sheet import Layout, Property, Sheet, TerrainSet, Tile
from pxbake.timing import Timing

_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


def tiled_tileset(sheet: Sheet, image: str) -> str:
    layout = sheet.layout
    width, height = layout.size
    root = _add(
        None,
        "tileset",
        version="1.8",
        name=PurePath(image).stem,
        tilewidth=layout.cell[0],
        tileheight=layout.cell[1],
        spacing=layout.spacing,
        margin=layout.extrude,
        tilecount=layout.fitting(0) * layout.fitting(1),
        columns=layout.fitting(0),
    )
    # Tiled takes a name with a colon for a URL, unless it starts as a path.
    _add(root, "image", source=f"./{image}" if ":" in image else image, width=width, height=height)
    for tile in sheet.tiles:
        _add_tile(root, layout, tile)
    if sheet.terrain_sets:
        wang_sets = _add(root, "wangsets")
        for terrains in sheet.terrain_sets:
            _add_wang_set(wang_sets, sheet, terrains)
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<!-- {marks.COMMENT} -->\n{tostring(root, "unicode")}\n'


def _id(layout: Layout, cell: int) -> int:
    column, row = layout.place(cell)
    return row * layout.fitting(0) + column


def _add_tile(root: Element, layout: Layout, tile: Tile) -> None:
    # With no centre to a wang id, the lone island looks like the plain base to the brush, which must not pick it.
    is_island = tile.joins and tile.joins.centre not in tile.joins.around
    element = _add(root, "tile", id=_id(layout, tile.cell), type=tile.name)
    if is_island or tile.probability != 1:
        element.set("probability", "0" if is_island else f"{tile.probability:.6g}")
    # Phaser takes collisions from a property, not from shapes.
    if properties := {**({"solid": True} if tile.collisions else {}), **tile.properties}:
        listed = _add(element, "properties")
        for name, value in properties.items():
            _add(listed, "property", name=name, type=_PROPERTY_TYPES[type(value)], value=value)
    if tile.collisions:
        group = _add(element, "objectgroup", draworder="index")
        for number, box in enumerate(tile.collisions, 1):
            x, y, width, height = (f"{halves * side / 2:g}" for halves, side in zip(box, layout.cell * 2, strict=True))
            _add(group, "object", id=number, x=x, y=y, width=width, height=height)
    if tile.frames > 1:
        animation = _add(element, "animation")
        for cell, duration in zip(tile.cells, Timing(tile.frames, tile.fps).durations(), strict=True):
            _add(animation, "frame", tileid=_id(layout, cell), duration=duration)


def _add_wang_set(parent: Element, sheet: Sheet, terrains: TerrainSet) -> None:
    corners_only = terrains.layout == "corner16"
    element = _add(parent, "wangset", name=terrains.layout, type="corner" if corners_only else "mixed", tile=-1)
    numbers = {name: number for number, name in enumerate(terrains.colors, 1)}
    joined = [(_id(sheet.layout, tile.cell), tile.joins) for tile in sheet.tiles if tile.joins and terrains.holds(tile)]
    for name, color in terrains.colors.items():
        icon = next((tile for tile, joins in joined if {joins.centre, *joins.around} == {name}), -1)
        _add(element, "wangcolor", name=name, color=to_hex(color), tile=icon, probability=1)
    for tile, joins in joined:
        slots = [0 if corners_only and slot % 2 == 0 else numbers[name] for slot, name in enumerate(joins.around)]
        _add(element, "wangtile", tileid=tile, wangid=",".join(map(str, slots)))


def _add(parent: Element | None, tag: str, /, **attributes: Property) -> Element:
    texts = {key: str(value).lower() if isinstance(value, bool) else str(value) for key, value in attributes.items()}
    return Element(tag, texts) if parent is None else SubElement(parent, tag, texts)
