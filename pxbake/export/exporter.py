"""What every format has in common, and the list of them."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from pxbake.disk.plan import Output
from pxbake.errors import PxbakeError
from pxbake.layout import Layout
from pxbake.sheet.description import BakedSet, TileSet
from pxbake.sheet.packing import Packing
from pxbake.sheet.tile_map import TileMap

# By the name that `--format` takes: the module that has its `EXPORTER`, imported only when needed.
FORMATS = {"json": "packer_json", "tiled": "tiled", "godot": "godot"}


class MapFile(NamedTuple):
    """The module that writes it, with a function named as its ending, and the format of the tile set that it needs."""

    module: str
    needs: str


MAP_FILES = {
    ".tmx": MapFile("tiled_map", "tiled"),
    ".tmj": MapFile("tiled_map", "tiled"),
    ".tscn": MapFile("godot_map", "godot"),
}
# Bakes the set, the first time that it is called.
Bake = Callable[[], BakedSet]


class Exporter(ABC):
    """It owns the names of its files, what is in them, and their mark."""

    # The layout that its brush paints best, if it minds.
    layout: Layout | None = None

    def fit(self, packing: Packing, notes: dict[str, int], is_asked: bool) -> Packing:
        """The sheet as it needs it. It may keep numbers in `notes`, which go into the lock."""
        return packing

    @abstractmethod
    def outputs(self, image: Path, tile_set: TileSet, bake: Bake) -> list[Output]:
        """Its files, beside `image`."""

    @abstractmethod
    def earlier_files(self, image: Path) -> list[Path]:
        """Every file that it may have written for `image`, whatever the set was like then."""


@cache
def exporter(name: str) -> Exporter:
    return import_module(f"pxbake.export.{FORMATS[name]}").EXPORTER


def map_writer(path: Path) -> Callable[[Path, TileMap, TileSet, Path], Iterator[str]]:
    """It takes the map's own path, the map, its baked set and the path of the sheet, and yields the text in pieces."""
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
