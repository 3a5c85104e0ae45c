"""Tiled's tile sets, `.tsx`: one cut from each page of tiles, and a collection of images for each page of props."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path, PurePath
from typing import Any, BinaryIO

from pxbake import limits
from pxbake.codec.png import write_png
from pxbake.color.rgb import to_hex
from pxbake.disk.plan import Output, text_output
from pxbake.errors import PxbakeError
from pxbake.export.exporter import Bake, Exporter, beside, earlier_endings
from pxbake.sheet.description import Brush, Property, Sheet, Tile, TileSet
from pxbake.sheet.packing import Packing
from pxbake.sheet.polygons import Polygon, is_rectangle

Data = dict[str, Any]
VERSION = "1.8"
# Tiled does without most of these, but pytiled-parser and Excalibur need them in JSON.
PLAIN_LAYER = {"x": 0, "y": 0, "opacity": 1, "visible": True}
PLAIN_OBJECT = {"name": "", "type": "", "x": 0, "y": 0, "width": 0, "height": 0, "rotation": 0, "visible": True}
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}
# With one more in any wang set, Tiled drops them all.
_MOST_COLORS = 254
_NOTE = "tiled_columns"


class _Tiled(Exporter):
    def fit(self, packing: Packing, notes: dict[str, int], is_asked: bool) -> Packing:
        """Past the first row, a tile's id depends on how many columns would fit the image, which must never change."""
        agreed = _with_one_count(packing)
        if not is_asked:
            return agreed if notes.get(_NOTE) == _fitting(agreed) and agreed.size[0] <= limits.IMAGE_SIDE else packing
        if packing.used[1] > 1 and notes.setdefault(_NOTE, _fitting(agreed)) != _fitting(agreed):
            raise _renumbering_error(packing, agreed, notes[_NOTE])
        return agreed

    def outputs(self, image: Path, tile_set: TileSet, bake: Bake) -> list[Output]:
        def text(sheet: Sheet) -> str:
            # Imported only when needed: every sheet is fitted to Tiled, whether or not it is asked for.
            from pxbake.export.tiled_xml import document

            baked = bake().tile_set
            return "".join(document("tileset", data_of(baked.pages[sheet.page], baked, image)))

        def write_frame(sheet: Sheet, cell: int, file: BinaryIO) -> None:
            picture = bake().pictures[sheet.image]
            cut = sheet.packing.cut(picture.indices, cell, sheet.kept_frames[cell])
            write_png(file, picture._replace(indices=cut), frame=(f"{cell}.png", cell))

        outputs = []
        for sheet in sheets_of(tile_set):
            outputs.append(text_output(file_of(sheet, image), partial(text, sheet)))
            folder = beside(image, sheet.page.ending)
            outputs += [Output(folder / f"{cell}.png", partial(write_frame, sheet, cell)) for cell in sheet.kept_frames]
        return outputs

    def earlier_files(self, image: Path) -> list[Path]:
        endings = earlier_endings(image)
        folders = [beside(image, ending) for ending in endings if ending.startswith("_props")]
        frames = (path for folder in folders for path in sorted(folder.glob("[0-9]*.png")))
        return [*(beside(image, f"{ending}.tsx") for ending in endings), *frames]


EXPORTER = _Tiled()


def sheets_of(tile_set: TileSet) -> list[Sheet]:
    """Each is a tile set to Tiled. A page of props that only the game's code plays is none."""
    return [sheet for sheet in tile_set.sheets if sheet.kept_frames or not sheet.page.holds_props]


def file_of(sheet: Sheet, image: Path) -> Path:
    return beside(image, f"{sheet.page.ending}.tsx")


def data_of(sheet: Sheet, tile_set: TileSet, image: Path, folder: str = "", id_of: Callable[[int], int] = int) -> Data:
    """`folder` leads to the sheet from the file that this goes into, and is empty or ends in a slash.

    `id_of` leads from a prop's cell to its id.
    """
    if sheet.page.holds_props:
        return _props_data(sheet, beside(image, sheet.page.ending).name, folder, id_of)
    return _tiles_data(sheet, tile_set, folder)


def tile_ids(packing: Packing) -> Callable[[int], int]:
    """From a cell to its id, which counts the columns that fit the image, and not those in use."""
    columns = _fitting(packing)
    return lambda cell: cell // packing.columns * columns + cell % packing.columns


def tile_count(packing: Packing) -> int:
    return _fitting(packing) * _fitting(packing, axis=1)


def as_source(path: str) -> str:
    """Tiled takes a name with a colon for a URL, unless it starts as a path."""
    return f"./{path}" if ":" in path.partition("/")[0] else path


def _tiles_data(sheet: Sheet, tile_set: TileSet, folder: str) -> Data:
    packing = sheet.packing
    id_of = tile_ids(packing)
    brushes = [brush for brush in tile_set.brushes if any(map(brush.holds, sheet.tiles))]
    in_step = _keeping_step(tile_set.tiles)
    tiles = (
        {"id": id_of(tile.cell), **_tile(tile, [id_of(cell) for cell in sheet.frame_cells(tile)], in_step)}
        for tile in sheet.tiles
        if tile.is_paintable
    )
    return {
        "version": VERSION,
        "name": PurePath(sheet.image).stem,
        "tilewidth": packing.cell[0],
        "tileheight": packing.cell[1],
        "spacing": packing.spacing,
        "margin": packing.extrude,
        "tilecount": tile_count(packing),
        "columns": _fitting(packing),
        # Tiled stands a tall tile on its cell and Phaser hangs it. This offset moves it opposite ways, so they meet.
        **({"tileoffset": {"x": 0, "y": tile_set.room_for_sides // 2}} if tile_set.room_for_sides else {}),
        **image_data(folder + sheet.image, packing.size),
        "tiles": list(tiles),
        "wangsets": [wang_set for brush in brushes for wang_set in _wang_sets(sheet, brush)],
    }


def _props_data(sheet: Sheet, name: str, folder: str, id_of: Callable[[int], int]) -> Data:
    """Tiled 1.8 cuts only equal tiles from a sheet, so each frame of a prop is an image in the folder `name`.

    It is named for its cell, which the lock keeps, so that a map with its tile sets embedded lasts too.
    """
    props = {
        tile.cell: _tile(tile, list(map(id_of, sheet.frame_cells(tile)))) for tile in sheet.tiles if tile.is_paintable
    }
    # A removed prop keeps an empty image: where it has none, Tiled draws a red cross.
    tiles = [
        {
            "id": id_of(cell),
            **props.get(cell, {"probability": 0}),
            **image_data(f"{folder}{name}/{cell}.png", size),
        }
        for cell, size in sorted(sheet.kept_frames.items())
    ]
    return {
        "version": VERSION,
        "name": name,
        "tilewidth": max(width for width, _ in sheet.kept_frames.values()),
        "tileheight": max(height for _, height in sheet.kept_frames.values()),
        "spacing": 0,
        "margin": 0,
        "tilecount": len(tiles),
        "columns": 0,
        # On an isometric map too, since it is all that Phaser knows.
        "objectalignment": "bottomleft",
        "tiles": tiles,
    }


def image_data(path: str, size: tuple[int, int]) -> Data:
    return {"image": as_source(path), "imagewidth": size[0], "imageheight": size[1]}


def properties(values: Mapping[str, Property]) -> Data:
    listed = [{"name": name, "type": _PROPERTY_TYPES[type(value)], "value": value} for name, value in values.items()]
    return {"properties": listed} if listed else {}


def _keeping_step(tiles: Sequence[Tile]) -> set[str | None]:
    """The grounds whose tiles play at several rates, where one joins another. Rounding would make them drift apart."""
    rates: dict[str | None, set[float]] = defaultdict(set)
    for tile in tiles:
        for ground in (tile.joins.centre, *tile.joins.around) if tile.joins and tile.timing.moves else ():
            rates[ground].add(tile.timing.fps)
    return {ground for ground, own in rates.items() if ground and len(own) > 1}


def _tile(tile: Tile, frame_ids: list[int], in_step: Collection[str | None] = ()) -> Data:
    data: Data = {"type": tile.name}
    # With no centre to a wang id, the lone island looks like the plain base to the brush, which must not pick it.
    probability = 0 if tile.joins and tile.joins.is_lone_island else tile.probability
    if probability != 1:
        data["probability"] = float(probability)
    polygons, one_way, _ = tile.collision
    # Phaser takes collisions from a property, not from shapes.
    switches = {"solid": True} if polygons else {}
    if one_way:
        switches["one_way"] = True
    if not tile.timing.loop:
        switches["loop"] = False
    data |= properties({**switches, **tile.properties})
    if polygons:
        objects = [{"id": number, **PLAIN_OBJECT, **_shape(polygon)} for number, polygon in enumerate(polygons, 1)]
        data["objectgroup"] = {
            "type": "objectgroup",
            "name": "",
            **PLAIN_LAYER,
            "draworder": "index",
            "objects": objects,
        }
    if tile.timing.moves:
        # bevy_ecs_tiled plays only frames of one length, so 12 a second are 83 ms each, and not 83, 83 and 84.
        even = [round(1000 / tile.timing.fps)] * tile.timing.frames
        is_exact = tile.timing.uneven or (tile.joins and any(ground in in_step for ground in tile.joins.around))
        durations = zip(frame_ids, tile.timing.durations() if is_exact else even, strict=True)
        data["animation"] = [{"tileid": frame, "duration": duration} for frame, duration in durations]
    return data


def _shape(polygon: Polygon) -> Data:
    if is_rectangle(polygon):
        (left, top), _, (right, bottom), _ = polygon
        return {"x": left, "y": top, "width": right - left, "height": bottom - top}
    return {"polygon": [{"x": x, "y": y} for x, y in polygon]}


def _wang_sets(sheet: Sheet, brush: Brush) -> Iterator[Data]:
    """Where the grounds are too many for one set, those that join no other go on in further ones."""
    by_ground: dict[str | None, list[Tile]] = {name: [] for name in brush.colors}
    for tile in filter(brush.holds, sheet.tiles):
        assert tile.joins
        by_ground[tile.joins.centre].append(tile)
    names = list(brush.colors)
    if len(names) > _MOST_COLORS:
        joined = {
            name
            for tile in sheet.tiles
            if tile.joins and tile.joins.layout is brush.layout
            for name in tile.joins.around
        }
        if len(joined) > _MOST_COLORS:
            raise PxbakeError(
                f"terrains join {len(joined):,} grounds, and Tiled's brush takes {_MOST_COLORS}", hint="split the spec"
            )
        names.sort(key=lambda name: name not in joined)
    remaining, number = iter(names), 1
    while some := list(islice(remaining, _MOST_COLORS)):
        title = brush.layout.name + (f" {number}" if number > 1 else "")
        yield _wang_set(title, sheet.packing, brush, {name: by_ground[name] for name in some})
        number += 1


def _wang_set(title: str, packing: Packing, brush: Brush, by_ground: dict[str | None, list[Tile]]) -> Data:
    numbers = {name: number for number, name in enumerate(by_ground, 1)}
    id_of = tile_ids(packing)
    colors: list[Data] = []
    wang_tiles: list[Data] = []
    for name, tiles in by_ground.items():
        joined = [(id_of(tile.cell), tile.joins) for tile in tiles if tile.joins]
        icon = next((tile for tile, joins in joined if joins.is_one_ground), -1)
        colors.append(
            {"name": name or "transparent", "color": to_hex(brush.colors[name]), "tile": icon, "probability": 1}
        )
        for tile, joins in joined:
            ids = [numbers[each] if way in brush.layout.directions else 0 for way, each in enumerate(joins.around)]
            wang_tiles.append({"tileid": tile, "wangid": ids})
    kind = "corner" if brush.layout.on_corners else "mixed"
    wang_tiles.sort(key=lambda wang_tile: wang_tile["tileid"])
    return {"name": title, "type": kind, "tile": -1, "colors": colors, "wangtiles": wang_tiles}


def _fitting(packing: Packing, axis: int = 0, margins: int = 1) -> int:
    """Columns or rows, counted from the image: padded to a power of two, it has more than it fills."""
    return (packing.size[axis] - margins * packing.extrude + packing.spacing) // (packing.cell[axis] + packing.spacing)


def _with_one_count(packing: Packing) -> Packing:
    """Tiled takes one margin off the width and Phaser two. Where they then count differently, the image doubles."""
    while _fitting(packing) != _fitting(packing, margins=2) and packing.size[0] <= limits.IMAGE_SIDE:
        packing = packing._replace(least_width=2 * packing.size[0])
    return packing


def _renumbering_error(packing: Packing, agreed: Packing, locked: int) -> PxbakeError:
    afresh = f"if no map is painted yet, remove {_NOTE} from the lock"
    by_phaser = _fitting(packing, margins=2)
    if _fitting(packing) != locked:
        return PxbakeError(
            f"Tiled would count {_fitting(agreed)} columns, not {locked}, and renumber the tiles",
            hint=f"keep --pot, the size, padding and extrusion as they were, or {afresh}",
        )
    others = (
        packing._replace(extrude=extrude, padding=padding)
        for extrude in range(packing.extrude, -1, -1)
        for padding in range(65)
    )
    fixes = (other for other in others if _fitting(other) == _fitting(other, margins=2) == locked)
    ways = [f"--extrude {fix.extrude} --padding {fix.padding} keeps every tile's id" for fix in islice(fixes, 1)]
    return PxbakeError(
        f"Tiled counts {locked} columns and Phaser {by_phaser}, so Phaser would draw the wrong tiles",
        hint="; or ".join([*ways, afresh]),
    )
