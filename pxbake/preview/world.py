"""The views of a spec: its level, which is painted, and its sheets."""

import os
from typing import Any

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError, located
from pxbake.level.autotile import autotile
from pxbake.level.draw import draw
from pxbake.level.level import Fault, Level
from pxbake.level.parse import parse_level
from pxbake.picture import Clip, Picture
from pxbake.preview.cel_sheet import staged
from pxbake.preview.controls import Control
from pxbake.preview.library import Library, Thing
from pxbake.preview.placing import placed
from pxbake.preview.takeaway import Text, command_line, picture_name
from pxbake.preview.view import Shown
from pxbake.preview.world_set import WorldSet
from pxbake.read import values
from pxbake.read.inputs import decode
from pxbake.read.table import Table
from pxbake.sheet.tile_map import TileMap
from pxbake.timing import STILL, Timing

_NEW_LEVEL = (20, 12)
# Where loops never come round together, the page plays this long before it starts again.
_LONG_PLAY = Timing(1800, 30)


class LevelView:
    """Its edits are the `level`'s whole text, and the `room` to paint in where that is more than the text fills."""

    def __init__(self, thing: Thing, library: Library, world: WorldSet) -> None:
        self._thing, self._library, self._world = thing, library, world
        inputs = library.inputs()
        inputs.watch(thing.path)
        is_new = not os.path.exists(thing.path)  # noqa: PTH110  (Path.exists raises on a name that is too long)
        with located(thing.path):
            self._saved = "" if is_new else decode(inputs.read(thing.path))
        self.controls: list[Control] = []
        self.facts = {
            "description": f"There is no {thing.path} yet: paint it, and download it." if is_new else "",
            "remarks": world.remarks,
            "level": self._saved,
            # A file that is away for a while takes no painting with it.
            "given": {} if is_new else {"level": self._saved},
        }

    def show(self, edits: Table) -> Shown:
        world, text = self._world, edits.read("level", values.text, self._saved)
        faults = list[Fault]()
        level = self._parsed(text, faults)
        size = level.size if level else (0, 0)
        wanted = edits.read("room", values.pair(values.whole(1, limits.LEVEL_SIDE)), size if level else _NEW_LEVEL)
        room = max(wanted[0], size[0]), max(wanted[1], size[1])
        tile_map = autotile(level, world.legend, faults) if level else TileMap(size, [])
        timing = self._joint_timing(tile_map) if level else STILL
        file = picture_name(self._thing.name, timing or STILL)
        picture = {
            "sheetId": world.id,
            **placed(tile_map, world, room),
            "timing": (timing or _LONG_PLAY)._asdict(),
            "faults": [
                {"layer": layer, "row": row, "column": column, "text": _without_excerpt(error)}
                for layer, row, column, error in faults
            ],
        }
        texts = [Text("Command", self._command(file, text, timing)), Text("Level", text, self._thing.path.name)]
        return Shown(picture, texts, file, lasting=world.lasting)

    def clip(self, edits: Table) -> Clip:
        world = self._world
        level = parse_level(edits.read("level", values.text, self._saved), str(self._thing.path), world.atlas.spec)
        tile_map = autotile(level, world.legend)
        return draw(tile_map, world.atlas, lambda: world.baked, self._joint_timing(tile_map) is not None)

    def thumbnail(self) -> Picture:
        """Of the file, faults and all."""
        world, level = self._world, self._parsed(self._saved, [])
        if level is None:
            return Picture(np.zeros((1, 1), np.uint8), world.stacked.palette, 0)
        tile_map = autotile(level, world.legend, [])
        return next(draw(tile_map, world.atlas, lambda: world.baked).pictures())

    def _parsed(self, text: str, faults: list[Fault]) -> Level | None:
        """None where nothing is painted yet."""
        has_symbols = any(line.strip() and not line.strip().startswith("---") for line in text.splitlines())
        return parse_level(text, str(self._thing.path), self._world.atlas.spec, None, faults) if has_symbols else None

    def _joint_timing(self, tile_map: TileMap) -> Timing | None:
        try:
            return draw(tile_map, self._world.atlas, lambda: self._world.baked, animated=True).timing
        except PxbakeError:
            return None

    def _command(self, file: str, text: str, timing: Timing | None) -> str:
        flags = ["--spec", self._thing.reference, *self._library.flags(), "-o", file]
        first = "" if text == self._saved else "# Download the level first, and save it under this name\n"
        still = "" if timing else "# A still, since the level's loops take too long to come round together\n"
        return first + still + command_line("map", [self._thing.path.as_posix()], flags)


class SheetView:
    """The sheets as `pxbake atlas` writes them, one under the other."""

    def __init__(self, thing: Thing, library: Library, world: WorldSet) -> None:
        self._thing, self._library, self._world = thing, library, world
        self.controls: list[Control] = []
        counts = len(world.atlas.tiles), len(world.atlas.props)
        self.facts: dict[str, Any] = {
            "description": "{:,} tiles and {:,} props".format(*counts),
            "remarks": world.remarks,
        }

    def show(self, edits: Table) -> Shown:
        world = self._world
        command = command_line("atlas", [], ["--spec", self._thing.reference, *self._library.flags()])
        picture = staged([_still(world.stacked)], [(0, 0, 0)])
        return Shown(picture, [Text("Command", command)], world.atlas.tile_set.sheets[0].image)

    def clip(self, edits: Table) -> Clip:
        world = self._world
        return _still(world.baked.pictures[world.atlas.tile_set.sheets[0].image])


def _still(picture: Picture) -> Clip:
    return Clip(picture.size, picture.palette, picture.transparent, STILL, lambda: iter([picture.indices]))


def _without_excerpt(error: PxbakeError) -> str:
    return str(PxbakeError(error.message, where=error.where, hint=error.hint))
