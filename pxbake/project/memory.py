"""What earlier builds made, kept in `.pxbake/` beside the spec. To lose any of it costs only time.

A *key* is a digest of all that went into something. Dates count for nothing: an output is right if its bytes are those
that were once made for the same key.
"""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import BinaryIO

import numpy as np

import pxbake
from pxbake.disk.plan import Output
from pxbake.disk.staging import Staging
from pxbake.errors import PxbakeError
from pxbake.picture import Picture
from pxbake.sheet.description import BakedSet, Collision, Tile, TileSet

FOLDER = ".pxbake"


def digest(*parts: str | bytes) -> str:
    summed = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode("utf-8", "surrogatepass")
        summed.update(b"%d:" % len(data))
        summed.update(data)
    return summed.hexdigest()[:32]


@cache
def program_key() -> str:
    """The version alone would miss a change to a checkout's code."""
    return digest(pxbake.__version__, *sorted(_source_dates(pxbake.__path__[0])))


def _source_dates(folder: str) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(".py"):
                yield f"{entry.path} {entry.stat().st_mtime_ns} {entry.stat().st_size}"
            elif entry.is_dir() and entry.name != "__pycache__":
                yield from _source_dates(entry.path)


class Memory:
    """With `is_blank`, it recalls nothing."""

    def __init__(self, spec: Path, is_blank: bool) -> None:
        self._folder = spec.parent / FOLDER
        self._seals_file, self._baked_file = (self._folder / f"{spec.name}.{end}" for end in ("json", "npz"))
        self._is_blank = is_blank
        # For each output, a digest of its key and its bytes.
        self._earlier: dict[str, str] = {}
        if not is_blank:
            with suppress(OSError, ValueError, TypeError, RecursionError):
                self._earlier = dict(json.loads(self._seals_file.read_bytes()))
        self._seals = dict(self._earlier)

    def is_right(self, path: Path, key: str) -> bool:
        return str(path) in self._seals and self._seals[str(path)] == _seal(path, key)

    def note(self, paths: Iterable[Path], key: str) -> None:
        self._seals |= {str(path): seal for path in paths if (seal := _seal(path, key))}

    def save(self, outputs: Iterable[Path]) -> None:
        """It forgets all but these."""
        self._seals = {name: self._seals[name] for name in map(str, outputs) if name in self._seals}
        if self._seals != self._earlier:
            self._store(Output(self._seals_file, lambda file: file.write(json.dumps(self._seals).encode())))
            self._earlier = dict(self._seals)

    def recall_baked(self, key: str, unbaked: TileSet) -> BakedSet | None:
        if self._is_blank:
            return None
        # A damaged file can make a decoder raise nearly anything.
        with suppress(Exception), self._baked_file.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
            if arrays["key"].item() == key:
                collisions, transparents = json.loads(arrays["notes"].tobytes())
                sheets = [
                    sheet._replace(tiles=list(map(_with_collision, sheet.tiles, own)))
                    for sheet, own in zip(unbaked.sheets, collisions, strict=True)
                ]
                pictures = {
                    name: Picture(arrays[f"indices{number}"], arrays[f"palette{number}"], transparent)
                    for number, (name, transparent) in enumerate(transparents.items())
                }
                return BakedSet(replace(unbaked, sheets=sheets), pictures)
        return None

    def keep_baked(self, key: str, baked: BakedSet) -> None:
        self._store(Output(self._baked_file, partial(_write_baked, key, baked)))

    def _store(self, output: Output) -> None:
        ignore = self._folder / ".gitignore"
        # A folder that can't be written is no reason not to build.
        with suppress(PxbakeError), Staging() as staging:
            if not os.path.lexists(ignore):
                staging.stage(Output(ignore, lambda file: file.write(b"*\n")))
            staging.commit(last=staging.stage(output))


def _seal(path: Path, key: str) -> str | None:
    with suppress(OSError):
        if path.is_file():
            return digest(key, path.read_bytes())
    return None


def _write_baked(key: str, baked: BakedSet, file: BinaryIO) -> None:
    collisions = [[tile.collision for tile in sheet.tiles] for sheet in baked.tile_set.sheets]
    transparents = {name: picture.transparent for name, picture in baked.pictures.items()}
    arrays = {"key": np.array(key), "notes": np.frombuffer(json.dumps([collisions, transparents]).encode(), np.uint8)}
    for number, picture in enumerate(baked.pictures.values()):
        arrays |= {f"indices{number}": picture.indices, f"palette{number}": picture.palette}
    np.savez(file, **arrays)  # type: ignore[arg-type]


def _with_collision(tile: Tile, stored: tuple[list[list[tuple[float, float]]], bool, bool]) -> Tile:
    polygons, one_way, follows_art = stored
    collision = Collision(tuple(tuple((x, y) for x, y in polygon) for polygon in polygons), one_way, follows_art)
    return tile if collision == tile.collision else replace(tile, collision=collision)
