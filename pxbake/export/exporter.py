"""What every format has in common."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from pxbake.disk.plan import Output
from pxbake.errors import PxbakeError
from pxbake.export import FORMATS
from pxbake.sheet.description import BakedSet, Reader, TileSet
from pxbake.sheet.tile_map import TileMap


class MapFile(NamedTuple):
    # It has a function that is named as the ending.
    module: str
    # The format of the tile set that it needs, and the one of a spec's `formats` for which a build writes it.
    needs: str
    built_for: str


MAP_FILES = {
    ".tmx": MapFile("tiled_map", "tiled", "tiled"),
    ".tmj": MapFile("tiled_map", "tiled", "phaser"),
    ".tscn": MapFile("godot_map", "godot", "godot"),
}
# Bakes the set, the first time that it is called.
Bake = Callable[[], BakedSet]


@dataclass(frozen=True, eq=False)
class BakedMap:
    """What a map file is written from. `image` is the path of the sheet."""

    tile_map: TileMap
    baked: BakedSet
    image: Path


class Exporter(Reader, ABC):
    """It owns the names of its files, what is in them, and their mark: see `disk/marks.py`."""

    @abstractmethod
    def outputs(self, image: Path, tile_set: TileSet, bake: Bake) -> list[Output]:
        """Its files, beside `image`."""

    @abstractmethod
    def earlier_files(self, image: Path) -> list[Path]:
        """Every file that it may have written for `image`, whatever the set was like then."""


@cache
def exporter(name: str) -> Exporter:
    return import_module(f"pxbake.export.{FORMATS[name]}").EXPORTER


def map_writer(path: Path) -> Callable[[Path, BakedMap], Iterator[str]]:
    """It takes the file's own path and the map, and yields the text in pieces."""
    ending = path.suffix.lower()
    return getattr(import_module(f"pxbake.export.{MAP_FILES[ending].module}"), ending[1:])


def folder_from(file: Path, image: Path) -> str:
    """The way from one file to the folder of another: empty, or ending in a slash."""
    try:
        way = Path(os.path.relpath(image.parent, file.parent)).as_posix()
    except ValueError:
        raise PxbakeError(f"no relative path leads from {file} to {image}", hint="keep them on one drive") from None
    return "" if way == "." else f"{way}/"


def earlier_endings(image: Path) -> list[str]:
    """`Page.ending` of the two first pages, and of each further one that has a file beside `image`."""
    of_a_page = re.compile(rf"{re.escape(image.stem)}((?:_props)?_page\d+)(?:\.\w+)?")
    found = (of_a_page.fullmatch(path.name) for path in image.parent.glob("*_page*"))
    return ["", "_props", *sorted({match[1] for match in found if match})]


def beside(image: Path, ending: str) -> Path:
    return image.with_name(image.stem + ending)
