"""Which reader a palette's file gets, and what they all must give."""

import re
from pathlib import Path

from pxbake.color.rgb import GamePalette
from pxbake.errors import PxbakeError
from pxbake.limits import INDEXED_COLORS
from pxbake.read import palette_binary, palette_text
from pxbake.read.palette_text import Rgba

_KNOWN = "pxbake reads .gpl, .hex, .pal (JASC, RIFF or raw), Paint.NET .txt, Adobe .ase and .act, and a PNG of swatches"
# A byte order mark, and a first letter that is half zero.
_UTF_16 = re.compile(rb"\xff\xfe.\0|\xfe\xff\0", re.DOTALL)
_NOT_TEXT = re.compile("[\0-\x08\x0e-\x1f\N{REPLACEMENT CHARACTER}]")


def parse_palette(data: bytes, path: Path) -> GamePalette:
    entries = _entries(data, path.suffix.lower())
    if not entries:
        raise PxbakeError("the palette has no colours")
    if len(entries) > INDEXED_COLORS:
        raise PxbakeError(f"the palette has {len(entries):,} colours; the limit is {INDEXED_COLORS}")
    clear = [index for index, entry in enumerate(entries) if entry[3] == 0]
    return GamePalette(tuple(entry[:3] for entry in entries), clear[0] if clear else None)


def _entries(data: bytes, suffix: str) -> list[Rgba]:
    if not data:
        return []
    if suffix == ".act":
        return palette_binary.color_table(data)
    if data.startswith(b"\x89PNG"):
        return palette_binary.swatch_image(data)
    if data.startswith(b"RIFF"):
        return palette_binary.riff(data)
    if data.startswith(b"ASEF"):
        return palette_binary.swatch_exchange(data)
    if _UTF_16.match(data):
        raise PxbakeError("the file is UTF-16 text", hint="save it as UTF-8")
    # Names and comments, which are of no use here, are often in an old code page. DOS ends a file with Ctrl-Z.
    text = data.decode("utf-8-sig", "replace").rstrip().rstrip("\x1a")
    start = text.lstrip().lower()
    if start.startswith("gimp palette"):
        return palette_text.gimp(text)
    if start.startswith("jasc-pal"):
        return palette_text.jasc(text)
    if suffix in (".hex", ".txt"):
        return palette_text.hex_lines(text, alpha_first=suffix == ".txt")
    if suffix == ".pal" and _NOT_TEXT.search(text) and not palette_text.has_rows(text):
        return palette_binary.triples(data)
    if data[4:6] == b"\xe0\xa5":
        raise PxbakeError(
            "this is an Aseprite sprite, not a palette", hint="in Aseprite, choose Save Palette and a .gpl name"
        )
    raise PxbakeError("this is not a palette in any known format", hint=_KNOWN)
