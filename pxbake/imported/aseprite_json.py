"""Reads a sheet that Aseprite has exported, by its JSON: a hash or an array of frames, which may be trimmed."""

import json
import os
import re
from collections import Counter
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError, located, quote
from pxbake.imported.animated import still_pixels
from pxbake.imported.art import DIRECTIONS, Drawing, Pixels, Point, Tag, blank_frames
from pxbake.read import values
from pxbake.read.image import IMAGE_BYTES
from pxbake.read.inputs import Inputs, decode
from pxbake.read.table import Table

# As Aseprite names a frame unless told otherwise, or as Phaser has it told to.
_NUMBERED_NAME = re.compile(r"(?:(.*) )?([0-9]{1,9})(?(1)\.ase(?:prite)?)")
_place = values.whole(-limits.IMAGE_SIDE, limits.IMAGE_SIDE)
_length = values.whole(0, limits.IMAGE_SIDE)
_milliseconds = values.number(1, limits.FRAME_MILLISECONDS)


def read_exported(path: Path, inputs: Inputs) -> Drawing:
    document = Table.of(_parse(inputs.read(path, limits.LOCK_BYTES)), f"{path}: ", path)
    meta = document.table("meta")
    tags = tuple(map(_tag, meta.tables("frameTags")))
    listed = _listed_frames(document, bool(tags))
    sheet_path = _sheet_path(path, meta)
    with located(meta.where):
        data = inputs.read(sheet_path, IMAGE_BYTES)
    with located(sheet_path):
        sheet = still_pixels(data)
    if "size" in meta and (size := _size(meta.table("size"))) != sheet.shape[1::-1]:
        raise PxbakeError(
            f"it describes a sheet of {size[0]}x{size[1]}, but {sheet_path.name} is {sheet.shape[1]}x{sheet.shape[0]}",
            hint="export the two again, together",
        )
    frames = blank_frames(len(listed), _whole_size(listed[0]))
    for canvas, frame in zip(frames, listed, strict=True):
        with located(frame.where):
            _paste(frame, sheet, canvas)
    is_timed = any("duration" in frame for frame in listed)
    durations = tuple(frame.require("duration", _milliseconds) for frame in listed) if is_timed else ()
    return Drawing(frames, durations, tags=tags, pivots=_pivots(meta))


def _parse(data: bytes) -> dict[str, Any]:
    try:
        document = json.loads(decode(data), object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise PxbakeError(f"bad JSON: {error}") from None
    if not isinstance(document, dict) or not document.get("frames"):
        raise PxbakeError(
            "this JSON lists no frames", hint="in Aseprite, use File > Export Sprite Sheet, and tick JSON Data"
        )
    return document


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(table := dict(pairs)) < len(pairs):
        name = Counter(name for name, _ in pairs).most_common(1)[0][0]
        raise PxbakeError(f"it lists {quote(name)} twice", hint="export it as an array, or with {frame} in each name")
    return table


def _listed_frames(document: Table, has_tags: bool) -> list[Table]:
    """In the order of the file, unless their names number them."""
    if isinstance(document["frames"].value, list):
        frames = document.tables("frames")
        names = [frame.read("filename", values.text, "") for frame in frames]
    else:
        names = list(document.table("frames"))
        frames = [document.table("frames").table(name) for name in names]
    if not frames:
        raise PxbakeError("this JSON lists no frames")
    matches = [match for name in names if (match := _NUMBERED_NAME.fullmatch(name))]
    if len(matches) < len(names):
        return frames
    if others := [match[0] for match in matches if match[1] != matches[0][1]]:
        raise PxbakeError(
            f"{quote(names[0])} and {quote(others[0])} are not frames of one animation",
            hint="export one sprite, without Split Layers and Split Tags",
        )
    numbers = [int(match[2]) for match in matches]
    if has_tags and max(numbers) - min(numbers) >= len(numbers):
        raise PxbakeError("frames are left out, so the tags count wrongly", hint="export it without Ignore Empty")
    return [frame for _, frame in sorted(zip(numbers, frames, strict=True), key=lambda pair: pair[0])]


def _sheet_path(path: Path, meta: Table) -> Path:
    """Older versions write the whole path that the sheet had on the artist's machine, so only its name counts."""
    written = PureWindowsPath(meta.read("image", values.text, ""))
    if not written.name:
        return path.with_suffix(".png")
    relative = path.parent / written.as_posix()
    return relative if not written.anchor and os.path.lexists(relative) else path.parent / written.name


def _size(table: Table) -> tuple[int, int]:
    return table.require("w", _length), table.require("h", _length)


def _point(table: Table) -> Point:
    return table.require("x", _place), table.require("y", _place)


def _whole_size(frame: Table) -> tuple[int, int]:
    """Before it was trimmed."""
    size = _size(frame.table("sourceSize" if "sourceSize" in frame else "frame"))
    if not all(size):
        raise PxbakeError("the frame has no size", where=frame.where)
    return size


def _paste(frame: Table, sheet: Pixels, canvas: Pixels) -> None:
    (width, height), first = _whole_size(frame), canvas.shape[1::-1]
    if (width, height) != first:
        raise PxbakeError(
            f"this frame is {width}x{height}, but the first is {first[0]}x{first[1]}",
            hint="an entry is one sprite: give the sheet's PNG, and take a piece of it with `region`",
        )
    (x, y), (width, height) = _point(frame.table("frame")), _size(frame.table("frame"))
    is_rotated = frame.read("rotated", values.switch, False)
    piece = np.rot90(sheet[y : y + width, x : x + height]) if is_rotated else sheet[y : y + height, x : x + width]
    if min(x, y) < 0 or piece.shape[:2] != (height, width):
        raise PxbakeError(f"this frame lies outside the sheet, which is {sheet.shape[1]}x{sheet.shape[0]}")
    left, top = 0, 0
    if "spriteSourceSize" in frame:
        kept = frame.table("spriteSourceSize")
        (left, top), (kept_width, kept_height) = _point(kept), _size(kept)
        # Aseprite's Inner Padding is counted in the frame's box, and not in this one.
        padding = max(0, min(width - kept_width, height - kept_height) // 2)
        piece = piece[padding : height - padding, padding : width - padding]
    place = canvas[top : top + piece.shape[0], left : left + piece.shape[1]]
    if min(left, top) < 0 or place.shape != piece.shape:
        raise PxbakeError("this frame doesn't fit its own sourceSize")
    place[:] = piece


def _tag(table: Table) -> Tag:
    return Tag(
        table.require("name", values.text),
        table.require("from", values.whole()),
        table.require("to", values.whole()),
        table.read("direction", values.choice(DIRECTIONS), "forward"),
        table.read("repeat", _repeat, 0),
    )


def _repeat(value: object) -> int:
    """Aseprite writes this number in quotes."""
    is_quoted = isinstance(value, str) and re.fullmatch("[0-9]{1,9}", value)
    return values.whole(0)(int(str(value)) if is_quoted else value)


def _pivots(meta: Table) -> dict[str, dict[int, Point]]:
    pivots: dict[str, dict[int, Point]] = {}
    for piece in meta.tables("slices"):
        for key in piece.tables("keys"):
            if "pivot" in key and all(_size(key.table("bounds"))):
                (left, top), (x, y) = _point(key.table("bounds")), _point(key.table("pivot"))
                places = pivots.setdefault(piece.require("name", values.text), {})
                places[key.read("frame", values.whole(0), 0)] = left + x, top + y
    return pivots
