"""Palette files that are binary: RIFF, bare triples, Adobe's two formats, and an image of swatches."""

import struct
from typing import Any

import numpy as np
from PIL import Image

from pxbake.errors import PxbakeError
from pxbake.limits import INDEXED_COLORS
from pxbake.read.image import decode_image
from pxbake.read.palette_text import OPAQUE, Rgba

_TABLE_BYTES = 768
_COLOR_BLOCK = 1
_VGA_BRIGHTEST = 63


def riff(data: bytes) -> list[Rgba]:
    if _unpack("4s", data, 8) != (b"PAL ",):
        raise PxbakeError("this RIFF file is not a palette")
    offset = 12
    while (chunk := _unpack("<4sI", data, offset))[0] != b"data":
        offset += 8 + chunk[1] + chunk[1] % 2
    (count,) = _unpack("<H", data, offset + 10)
    # An entry's fourth byte is flags, not alpha.
    return [_opaque(*_unpack("3Bx", data, offset + 12 + 4 * index)) for index in range(count)]


def triples(data: bytes) -> list[Rgba]:
    """A byte each of red, green and blue, and nothing else, as emulators and console tools save."""
    convert = "save it as a .gpl or a PNG of swatches"
    if len(data) % 3:
        raise PxbakeError(f"a raw .pal file has 3 bytes a colour, and this one has {len(data):,} bytes", hint=convert)
    if max(data) <= _VGA_BRIGHTEST:
        raise PxbakeError("no level is above 63, so this may be a 6-bit VGA palette or a very dark one", hint=convert)
    return [_opaque(*color) for color in struct.iter_unpack("3B", data)]


def color_table(data: bytes) -> list[Rgba]:
    if len(data) not in (_TABLE_BYTES, _TABLE_BYTES + 4):
        raise PxbakeError(f"an .act file has 768 or 772 bytes, and this one has {len(data):,}")
    count, clear = _unpack(">HH", data, _TABLE_BYTES) if len(data) > _TABLE_BYTES else (256, 0)
    # Many tools write 0 for "no transparent entry", so a 0 is not believed.
    return [
        (data[3 * index], data[3 * index + 1], data[3 * index + 2], 0 if clear and index == clear else OPAQUE)
        for index in range(min(count or 256, 256))
    ]


def swatch_exchange(data: bytes) -> list[Rgba]:
    (blocks,) = _unpack(">I", data, 8)
    offset = 12
    entries = []
    for _ in range(blocks):
        kind, length = _unpack(">HI", data, offset)
        (block,) = _unpack(f"{min(length, len(data))}s", data, offset + 6)
        offset += 6 + length
        if kind == _COLOR_BLOCK:
            entries.append(_swatch(block))
    return entries


def _swatch(block: bytes) -> Rgba:
    model_at = 2 + 2 * _unpack(">H", block, 0)[0]
    model = _unpack("4s", block, model_at)[0].strip().upper()
    if model not in (b"RGB", b"GRAY"):
        raise PxbakeError(
            f"a swatch is in {model.decode('latin-1')!r}, which has no one meaning on a screen",
            hint="convert the swatches to RGB and save them again",
        )
    levels = _unpack(">3f", block, model_at + 4) if model == b"RGB" else _unpack(">f", block, model_at + 4) * 3
    if not all(-0.001 <= level <= 1.001 for level in levels):
        raise PxbakeError("a swatch is damaged: its levels are not between 0 and 1")
    return _opaque(*(int(level * 255 + 0.5) for level in levels))


def swatch_image(data: bytes) -> list[Rgba]:
    """Each colour once, in reading order. All that is see-through counts as one entry."""
    pixels = np.array(decode_image(data).convert("RGBA")).reshape(-1, 4)
    clear = pixels[:, 3] == 0
    pixels[clear] = pixels[clear.argmax()]
    pixels[~clear, 3] = OPAQUE
    # Before the sort, which would take many seconds over a large photograph.
    if Image.fromarray(pixels[None]).getcolors(INDEXED_COLORS) is None:
        raise PxbakeError(f"the image has more than {INDEXED_COLORS} colours, which is the limit of a palette")
    packed = pixels.view(np.uint32)[:, 0]
    pixels = pixels[np.concatenate([[True], packed[1:] != packed[:-1]])]
    _, firsts = np.unique(pixels.view(np.uint32), return_index=True)
    return [(red, green, blue, alpha) for red, green, blue, alpha in pixels[np.sort(firsts)].tolist()]


def _opaque(red: int, green: int, blue: int) -> Rgba:
    return red, green, blue, OPAQUE


def _unpack(layout: str, data: bytes, offset: int) -> tuple[Any, ...]:
    try:
        return struct.unpack_from(layout, data, offset)
    except struct.error:
        raise PxbakeError(f"the palette is cut short after {len(data):,} bytes") from None
