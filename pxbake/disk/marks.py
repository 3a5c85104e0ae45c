"""The mark in every file that pxbake writes, which tells it from someone's own work.

An exporter writes the plain mark. `sealed` adds a checksum of the content, which an edit breaks. Release 0.1.0 wrote no
checksum, and 0.2.0 none in a GIF or a WebP: there the mark alone counts.
"""

import os
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import Any, Literal

import numpy as np
from PIL import Image

from pxbake.read.image import loaded_as_shown

APP = "pxbake"
# Editors drop comments when they save, so a file that one has touched loses this.
COMMENT = "Baked by pxbake."
# In a GIF or a WebP, the last of these is followed by the checksum of every byte before it. Decoding each frame, to
# sum its pixels as a PNG's are, would take longer than baking it.
BYTE_CHECKSUM = b"pxbake checksum "
PNG_KEY = "Software"
PNG_CHECKSUM_KEY = "pxbake checksum"
# "map" or "picture": lava_glow.png may be the glow of lava.png, or a material of that name.
PNG_ROLE_KEY = "pxbake role"
# A frame holds its file name and its number: a copy under another name, or frame 0 of x1%d.png, is not x%d.png's.
PNG_FRAME_KEY = "pxbake frame"
PNG_NUMBER_KEY = "pxbake number"

IMAGES = (".png", ".gif", ".webp")
Author = Literal["pxbake", "edited", "other"]

_COMMENT_REACH = 512
_PNG_BYTES_KEY = b"pxbake bytes"
_XMP_WITH_NO_CHECKSUM = b'<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="pxbake"/>'
_WHOLE_COMMENT = re.compile(r"Baked by pxbake\. (?:Checksum: ([0-9a-f]{8})|Edits here are lost at the next bake\.)")
_JSON_MARK = re.compile(r'("meta"\s*:\s*\{[^{}]*?"app"\s*:\s*"pxbake")(?:\s*,\s*"checksum"\s*:\s*"([^"]*)")?')
_ANY_CHECKSUM = re.compile(rb'[Cc]hecksum[\0": ]+([0-9a-f]{8})')
_MARK_REACH = 2048
_PIXELS_AT_ONCE = 2**16
_LETTERS_AT_ONCE = 2**20


def author(path: Path) -> Author:
    """Whose the file's content is. "edited" began as ours."""
    if path.suffix.lower() in IMAGES:
        return _image_author(path)
    with path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
        # A map may be too large to hold whole, and has its mark near the start.
        text = file.read(_LETTERS_AT_ONCE)
        is_map = not is_godot_resource(text) and (not is_json(text) or _JSON_MARK.search(text, endpos=_MARK_REACH))
        return _text_author(path, text if is_map else text + file.read(), iter(lambda: file.read(_LETTERS_AT_ONCE), ""))


def _text_author(path: Path, text: str, rest: Iterator[str]) -> Author:
    if is_json(text):
        return _json_author(text, rest)
    mark = _WHOLE_COMMENT.search(text, endpos=_COMMENT_REACH)
    if mark and mark[1] in (None, _text_checksum(chain([unsealed(text)], rest))):
        return "pxbake"
    if is_godot_resource(text):
        from pxbake.disk import godot_resource

        if godot_resource.is_marked(text):
            return "pxbake" if godot_resource.is_intact(text, path) else "edited"
    return "edited" if mark else "other"


def stated_checksum(data: bytes) -> bytes | None:
    """The one in the mark of a file of any kind."""
    found = _ANY_CHECKSUM.search(data, endpos=_MARK_REACH)
    return found and found[1]


def is_godot_resource(text: str) -> bool:
    return text.startswith("[gd_resource")


def is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def sealed(pieces: Sequence[str]) -> list[str]:
    """A text, with a checksum beside its mark if its first piece has one."""
    first, *rest = pieces
    if is_json(first):
        mark = _JSON_MARK.search(first)
        first = first.replace(mark[0], f'{mark[0]}, "checksum": "{_json_checksum(pieces)}"', 1) if mark else first
    elif COMMENT in first[:_COMMENT_REACH]:
        if is_godot_resource(first):
            from pxbake.disk import godot_resource

            first, rest = godot_resource.sealed("".join(pieces)), []
        first = first.replace(COMMENT, f"{COMMENT} Checksum: {_text_checksum([first, *rest])}", 1)
    return [first, *rest]


def unsealed(text: str) -> str:
    mark = _WHOLE_COMMENT.search(text)
    return text.replace(mark[0], COMMENT, 1) if mark else text


def unsealed_data(text: str) -> Any:
    import json

    data = json.loads(text)
    if isinstance(data, dict) and isinstance(data.get("meta"), dict):
        data["meta"].pop("checksum", None)
    return data


def pixel_checksum(image: Image.Image) -> str:
    """Of what is seen, which an optimiser keeps, whatever it does to the palette and the bit depth."""
    checksum = image.width
    rows = max(1, _PIXELS_AT_ONCE // image.width)
    for top in range(0, image.height, rows):
        checksum = zlib.crc32(seen(image.crop((0, top, image.width, min(top + rows, image.height)))).data, checksum)
    return f"{checksum:08x}"


def png_ending(*before: bytes | memoryview) -> bytes:
    """A large PNG's last two chunks, the first of which has the checksum of all the bytes before it."""
    checksum = reduce(lambda so_far, part: zlib.crc32(part, so_far), before, 0)
    chunks = b"tEXt" + _PNG_BYTES_KEY + b"\0%08x" % checksum, b"IEND"
    return b"".join((len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks)


def seen(image: Image.Image) -> np.ndarray:
    """Each pixel's RGBA as one number; 0 where it is see-through."""
    channels = np.asarray(image.convert("RGBA"))
    pixels = channels.view(np.uint32)[..., 0]
    return pixels * (channels[..., 3] > 0) if image.has_transparency_data else pixels


def is_picture(path: Path) -> bool:
    """An image in its own right: not a map of another, a frame or an export."""
    if path.suffix.lower() not in IMAGES:
        return False
    notes = image_notes(path)
    # Release 0.1.0 wrote no role, but only its maps are greys or RGB.
    role = notes.get(PNG_ROLE_KEY, "map" if notes.get("mode") in ("L", "RGB") else "picture")
    return role == "picture" and PNG_FRAME_KEY not in notes


def open_image(path: Path, file: object = None) -> Image.Image:
    """As the type that its name gives. `Image.open` would refuse the largest sheets as too large."""
    kind = {".gif": "Gif", ".webp": "WebP"}.get(path.suffix.lower(), "Png")
    # Only that type's reader is imported: every bake over an old file comes through here.
    return getattr(import_module(f"PIL.{kind}ImagePlugin"), f"{kind}ImageFile")(file or path)


def image_notes(path: Path) -> Mapping[object, object]:
    """What an image says of itself before its pixels, with its "mode" and "size"."""
    if not os.path.isfile(path):  # noqa: PTH113  (a name may be too long)
        return {}
    try:
        with open_image(path) as image:
            return dict(image.info.items()) | {"mode": image.mode, "size": image.size}
    except Exception:  # Whatever Pillow can't read is not ours.
        return {}


def _image_author(path: Path) -> Author:
    notes = image_notes(path)
    if PNG_CHECKSUM_KEY in notes:
        data, ending = memoryview(path.read_bytes()), len(png_ending())
        if data[-ending:] == png_ending(data[:-ending]):
            return "pxbake"
        try:
            with open_image(path) as image:
                return "pxbake" if pixel_checksum(loaded_as_shown(image)) == notes[PNG_CHECKSUM_KEY] else "edited"
        except (OSError, SyntaxError):  # Ours, and damaged: there is no work in it to lose.
            return "pxbake"
    note = notes.get("comment") or notes.get("xmp")
    note = note if isinstance(note, bytes) else b""
    if BYTE_CHECKSUM in note:
        before, label, after = path.read_bytes().rpartition(BYTE_CHECKSUM)
        return "pxbake" if after.startswith(b"%08x" % zlib.crc32(label, zlib.crc32(before))) else "edited"
    return "pxbake" if notes.get(PNG_KEY) == APP or note in (APP.encode(), _XMP_WITH_NO_CHECKSUM) else "other"


def _json_author(text: str, rest: Iterator[str]) -> Author:
    mark = _JSON_MARK.search(text)
    if not mark:
        return "other"
    unmarked = chain([text.replace(mark[0], mark[1], 1)], rest)
    return "pxbake" if mark[2] is None or mark[2] == _json_checksum(unmarked) else "edited"


def encoded(pieces: Iterable[str]) -> Iterator[bytes]:
    """A little at a time, since a large map's text fills much of the memory by itself."""
    for piece in pieces:
        for first in range(0, len(piece), _LETTERS_AT_ONCE):
            yield piece[first : first + _LETTERS_AT_ONCE].encode("utf-8", "surrogateescape")


def _json_checksum(pieces: Iterable[str]) -> str:
    """Of all but its white space, which a formatter may lay out as it likes."""
    checksum = 0
    for each in encoded(pieces):
        checksum = zlib.crc32(each.translate(None, b" \t\r\n"), checksum)
    return f"{checksum:08x}"


def _text_checksum(pieces: Iterable[str]) -> str:
    """Whatever ends its lines, and without the white space at its end."""
    checksum, space = 0, b""
    for each in encoded(piece.replace("\r\n", "\n").replace("\r", "\n") for piece in pieces):
        if kept := each.rstrip():
            checksum, space = zlib.crc32(space + kept, checksum), b""
        space += each[len(kept) :]
    return f"{checksum:08x}"
