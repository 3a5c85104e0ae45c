"""TexturePacker's JSON hash, as Phaser and PixiJS load it."""

import json
from collections.abc import Iterable, Iterator

from pxbake.disk import marks
from pxbake.sheet import Sheet, Tile
from pxbake.timing import Timing

_dumps = json.JSONEncoder(ensure_ascii=False).encode


def packer_json(sheet: Sheet, image: str) -> str:
    """One frame to a line, so that a change reads well in a diff."""
    width, height = sheet.layout.size
    moving = [tile for tile in sheet.tiles if tile.frames > 1 or sheet.sprite]
    meta = {
        "app": marks.APP,
        "image": image,
        "format": "RGBA8888",
        "size": {"w": width, "h": height},
        # PixiJS reads this as a resolution, so it stays 1 however the art is scaled.
        "scale": "1",
        "fps": {tile.name: int(tile.fps) if tile.fps == int(tile.fps) else tile.fps for tile in moving},
    }
    frames = _members(_frames(sheet))
    animations = _members((tile.name, _dumps(tile.frame_names)) for tile in moving)
    return f'{{\n  "frames": {frames},\n  "animations": {animations},\n  "meta": {_dumps(meta)}\n}}\n'


def _frames(sheet: Sheet) -> Iterator[tuple[str, str]]:
    size = '"w": {}, "h": {}'.format(*sheet.layout.cell)
    untrimmed = (
        f'"rotated": false, "trimmed": false, "spriteSourceSize": {{"x": 0, "y": 0, {size}}}, "sourceSize": {{{size}}}'
    )
    for tile in sheet.tiles:
        extras = _extras(tile)
        durations = (
            [f', "duration": {ms}' for ms in Timing(tile.frames, tile.fps).durations()] if tile.frames > 1 else [""]
        )
        for name, cell, duration in zip(tile.frame_names, tile.cells, durations, strict=True):
            x, y = sheet.layout.corner(cell)
            yield name, f'{{"frame": {{"x": {x}, "y": {y}, {size}}}, {untrimmed}{duration}{extras}}}'


def _extras(tile: Tile) -> str:
    extras: dict[str, object] = {}
    if tile.joins and tile.joins.layout:
        extras |= {"layout": tile.joins.layout, "mask": tile.joins.mask}
    if tile.collisions:
        extras["solid"] = True
    if tile.properties:
        extras["properties"] = dict(tile.properties)
    return f", {_dumps(extras)[1:-1]}" if extras else ""


def _members(members: Iterable[tuple[str, str]]) -> str:
    lines = ",\n".join(f"    {_dumps(name)}: {value}" for name, value in members)
    return f"{{\n{lines}\n  }}" if lines else "{}"
