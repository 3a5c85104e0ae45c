"""`--palette FILE` and `--transparent-index`: which reader a file gets, and what they all must give."""

from pathlib import Path

from pxbake.color.rgb import GamePalette
from pxbake.errors import PxbakeError, located
from pxbake.limits import INDEXED_COLORS
from pxbake.read import palette_binary, palette_text, values
from pxbake.read.inputs import Inputs, decode
from pxbake.read.palette_text import Rgba
from pxbake.read.table import Table

_KNOWN = "pxbake reads .gpl, .hex, .pal (JASC or RIFF), Paint.NET .txt, Adobe .ase and .act, and a PNG of swatches"


def read_palette(options: Table, inputs: Inputs) -> GamePalette | None:
    if "palette" not in options:
        if "transparent_index" in options:
            raise PxbakeError("there is no palette to take it from", where=options["transparent_index"].where)
        return None
    path = options.path("palette")
    with located(options["palette"].where):
        data = inputs.read(path)
    with located(path):
        palette = parse_palette(data, path)
        named = options.read("transparent_index", values.whole(0, len(palette.colors) - 1), palette.transparent)
        if len(palette.colors) == 1 and named is not None:
            raise PxbakeError("the palette's only entry is transparent")
    return palette._replace(transparent=named)


def parse_palette(data: bytes, path: Path) -> GamePalette:
    entries = _entries(data, path.suffix.lower())
    if not entries:
        raise PxbakeError("the palette has no colours")
    if len(entries) > INDEXED_COLORS:
        raise PxbakeError(f"the palette has {len(entries):,} colours; the limit is {INDEXED_COLORS}")
    clear = [index for index, entry in enumerate(entries) if entry[3] == 0]
    return GamePalette(tuple(entry[:3] for entry in entries), clear[0] if clear else None)


def _entries(data: bytes, suffix: str) -> list[Rgba]:
    if suffix == ".act":
        return palette_binary.color_table(data)
    if data.startswith(b"\x89PNG"):
        return palette_binary.swatch_image(data)
    if data.startswith(b"RIFF"):
        return palette_binary.riff(data)
    if data.startswith(b"ASEF"):
        return palette_binary.swatch_exchange(data)
    if data[4:6] == b"\xe0\xa5":
        raise PxbakeError(
            "this is an Aseprite sprite, not a palette", hint="in Aseprite, choose Save Palette and a .gpl name"
        )
    start = data.removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    if start.startswith(b"gimp palette"):
        # Names and comments, which are of no use here, are often in an old code page.
        return palette_text.gimp(data.decode("utf-8-sig", "replace"))
    if start.startswith(b"jasc-pal"):
        return palette_text.jasc(decode(data))
    if suffix in (".hex", ".txt"):
        return palette_text.hex_lines(decode(data), alpha_first=suffix == ".txt")
    raise PxbakeError("this is not a palette in any known format", hint=_KNOWN)
