"""TexturePacker's JSON hash, as Phaser and PixiJS load it: one file for each page."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pxbake.disk import marks
from pxbake.disk.plan import Output, text_output
from pxbake.export.exporter import Bake, Exporter, beside, earlier_endings
from pxbake.export.json_lines import Encoded, json_pieces, line
from pxbake.sheet.description import Sheet, Tile, TileSet


class _PackerJson(Exporter):
    def outputs(self, image: Path, tile_set: TileSet, bake: Bake) -> list[Output]:
        def text(number: int) -> str:
            return _document(bake().tile_set.sheets[number], tile_set.is_clip)

        return [
            text_output(image.with_name(sheet.image).with_suffix(".json"), partial(text, number))
            for number, sheet in enumerate(tile_set.sheets)
        ]

    def earlier_files(self, image: Path) -> list[Path]:
        return [beside(image, f"{ending}.json") for ending in earlier_endings(image)]


EXPORTER = _PackerJson()


def _document(sheet: Sheet, is_clip: bool) -> str:
    width, height = sheet.packing.size
    tiles = [tile for tile in sheet.tiles if not tile.is_stand_in]
    moving = [tile for tile in tiles if tile.plays or is_clip]
    meta = {
        "app": marks.APP,
        "image": sheet.image,
        "format": "RGBA8888",
        "size": {"w": width, "h": height},
        # PixiJS reads this as a resolution, so it stays 1 however the art is scaled.
        "scale": "1",
        "fps": {tile.name: _plain(tile.timing.fps) for tile in moving},
    }
    if once := {tile.name: False for tile in moving if not tile.timing.loop}:
        meta["loop"] = once
    frames = dict(frame for tile in tiles for frame in _frames(sheet, tile))
    animations = {tile.name: tile.frame_names for tile in moving}
    return "".join(json_pieces({"frames": frames, "animations": animations, "meta": meta}, levels=2))


def _frames(sheet: Sheet, tile: Tile) -> Iterator[tuple[str, Encoded]]:
    """The boxes are spelled out here: through the encoder, they would be a tenth of a large sheet's bake."""
    size = f'"w": {tile.size[0]}, "h": {tile.size[1]}'
    untrimmed = (
        f'"rotated": false, "trimmed": false, "spriteSourceSize": {{"x": 0, "y": 0, {size}}}, "sourceSize": {{{size}}}'
    )
    extras, durations = _members(_extras(tile)), tile.timing.durations() if tile.plays else []
    for number, (name, cell) in enumerate(zip(tile.frame_names, sheet.frame_cells(tile), strict=True)):
        x, y = sheet.packing.corner(cell)
        own = f', "duration": {durations[number]}' if durations else ""
        own += _members({"points": tile.points[number]}) if tile.points else ""
        yield name, Encoded(f'{{"frame": {{"x": {x}, "y": {y}, {size}}}, {untrimmed}{own}{extras}}}')


def _members(more: dict[str, object]) -> str:
    return f", {line(more)[1:-1]}" if more else ""


def _extras(tile: Tile) -> dict[str, object]:
    extras: dict[str, object] = {}
    polygons, one_way, follows_art = tile.collision
    if tile.anchor:
        extras["anchor"] = {
            axis: _plain(at / side) for axis, at, side in zip("xy", tile.anchor, tile.size, strict=True)
        }
    if tile.slice:
        # Phaser reads the first, which is the middle, and PixiJS the second.
        (left, top, right, bottom), (width, height) = tile.slice, tile.size
        extras["scale9Borders"] = {"x": left, "y": top, "w": width - left - right, "h": height - top - bottom}
        extras["borders"] = tile.slice._asdict()
    if tile.part:
        extras["layout"] = tile.part.layout.name
        extras |= {"slope": tile.part.slope.name} if tile.part.slope else {"mask": tile.part.mask}
    if polygons:
        extras["solid"] = True
    if one_way:
        extras["one_way"] = True
    if polygons and follows_art:
        extras["polygons"] = [[[_plain(x), _plain(y)] for x, y in polygon] for polygon in polygons]
    if tile.properties:
        extras["properties"] = dict(tile.properties)
    return extras


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number
