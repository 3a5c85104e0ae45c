"""TexturePacker's JSON hash, as Phaser and PixiJS load it: one file for each page."""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from pxbake.disk import marks
from pxbake.disk.plan import Output, text_output
from pxbake.export.exporter import Bake, Exporter, beside, earlier_endings
from pxbake.sheet.description import Sheet, Tile, TileSet

_dumps = json.JSONEncoder(ensure_ascii=False).encode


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
    """One frame to a line, so that a change reads well in a diff."""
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
    frames = _members(frame for tile in tiles for frame in _frames(sheet, tile))
    animations = _members((tile.name, _dumps(tile.frame_names)) for tile in moving)
    return f'{{\n  "frames": {frames},\n  "animations": {animations},\n  "meta": {_dumps(meta)}\n}}\n'


def _frames(sheet: Sheet, tile: Tile) -> Iterator[tuple[str, str]]:
    size = f'"w": {tile.size[0]}, "h": {tile.size[1]}'
    untrimmed = (
        f'"rotated": false, "trimmed": false, "spriteSourceSize": {{"x": 0, "y": 0, {size}}}, "sourceSize": {{{size}}}'
    )
    extras = _extras(tile)
    durations = [f', "duration": {ms}' for ms in tile.timing.durations()] if tile.plays else [""]
    points = [f', "points": {_dumps(own)}' for own in tile.points] or [""] * len(durations)
    for name, cell, duration, own in zip(tile.frame_names, sheet.frame_cells(tile), durations, points, strict=True):
        x, y = sheet.packing.corner(cell)
        yield name, f'{{"frame": {{"x": {x}, "y": {y}, {size}}}, {untrimmed}{duration}{own}{extras}}}'


def _extras(tile: Tile) -> str:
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
    return f", {_dumps(extras)[1:-1]}" if extras else ""


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number


def _members(members: Iterable[tuple[str, str]]) -> str:
    lines = ",\n".join(f"    {_dumps(name)}: {value}" for name, value in members)
    return f"{{\n{lines}\n  }}" if lines else "{}"
