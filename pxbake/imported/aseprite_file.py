"""Parses an `.aseprite` file, leaving its pixels compressed. Numbers are little-endian."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from pxbake.errors import PxbakeError
from pxbake.imported.art import DIRECTIONS, Pixels, Point, Tag
from pxbake.picture import Size

_FILE_MAGIC, _FRAME_MAGIC = b"\xe0\xa5", 0xF1FA
_HEADER_BYTES = 128
_DEEPEST_GROUP = 100
# The kinds of chunk that bear on the picture.
_SHORT_PALETTE, _SIX_BIT_PALETTE, _PALETTE = 0x0004, 0x0011, 0x2019
_LAYER, _CEL, _TAGS, _SLICE, _TILESET = 0x2004, 0x2005, 0x2018, 0x2022, 0x2023
# Flags of the header, of a layer, of a slice and of a tileset.
_LAYERS_HAVE_OPACITY, _GROUPS_HAVE_OPACITY = 1, 2
_VISIBLE, _BACKGROUND, _REFERENCE = 1, 8, 64
_HAS_CENTER, _HAS_PIVOT = 1, 2
_LINKS_A_FILE, _HOLDS_TILES = 1, 2
# Kinds of layer, and of cel.
_GROUP, _TILEMAP = 1, 2
_RAW, _LINKED, _COMPRESSED, _TILES = range(4)


def is_aseprite(data: bytes) -> bool:
    return data[4:6] == _FILE_MAGIC


def damaged(reason: str) -> PxbakeError:
    return PxbakeError(f"the Aseprite file is damaged: {reason}")


class Layer(NamedTuple):
    name: str
    # The group that holds it, by its number among the layers.
    parent: int | None
    # False in a hidden group too.
    shows: bool
    is_background: bool
    blend_mode: int
    opacity: int
    tileset: int | None


class Bitmap(NamedTuple):
    """Pixels, or a tilemap's tiles. Then `masks` picks out each one's number, and its x, y and diagonal flips."""

    size: Size
    data: memoryview
    is_compressed: bool = True
    masks: tuple[int, ...] = ()


class Cel(NamedTuple):
    x: int
    y: int
    opacity: int
    # How many layers higher it is drawn, in this frame.
    z: int
    bitmap: Bitmap


class FileFrame(NamedTuple):
    milliseconds: int
    # By the number of the layer.
    cels: dict[int, Cel]
    # 256 x 4.
    palette: Pixels


class Tileset(NamedTuple):
    """`strip` has its tiles one under another. It is None if they lie in another file."""

    tile_size: Size
    strip: Bitmap | None


@dataclass
class Document:
    size: Size
    # 1 is indexed, 2 is grey with alpha, and 4 is RGBA.
    pixel_bytes: int
    clear_index: int
    layers: list[Layer] = field(default_factory=list)
    frames: list[FileFrame] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    pivots: dict[str, dict[int, Point]] = field(default_factory=dict)
    tilesets: dict[int, Tileset] = field(default_factory=dict)


class _Cursor:
    def __init__(self, data: memoryview) -> None:
        self.rest = data

    def take(self, length: int) -> memoryview:
        if not 0 <= length <= len(self.rest):
            raise damaged("a part of it is cut short")
        taken, self.rest = self.rest[:length], self.rest[length:]
        return taken

    def unpack(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack(f"<{layout}", self.take(struct.calcsize(f"<{layout}")))

    def text(self) -> str:
        return str(self.take(*self.unpack("H")), "utf-8", "replace")

    def block(self) -> "_Cursor":
        """A frame or a chunk. Its length comes first, and counts itself."""
        return _Cursor(self.take(self.unpack("I")[0] - 4))


def parse_aseprite(data: bytes) -> Document:
    file = _Cursor(memoryview(data))
    count, width, height, depth, flags, speed, clear_index = _Cursor(file.take(_HEADER_BYTES)).unpack("6x4HIH8xB")
    if depth not in (8, 16, 32) or not (count and width and height):
        raise damaged(f"it claims {count:,} frames of {width}x{height}, with {depth} bits a pixel")
    document = Document((width, height), depth // 8, clear_index)
    palette, has_full_palette = np.zeros((256, 4), np.uint8), False
    for _ in range(count):
        block = file.block()
        magic, few_chunks, milliseconds, many_chunks = block.unpack("3H2xI")
        if magic != _FRAME_MAGIC:
            raise damaged(f"frame {len(document.frames)} doesn't start as a frame does")
        palette = palette.copy()
        frame = FileFrame(milliseconds or speed or 100, {}, palette)
        for _ in range(many_chunks or few_chunks):
            chunk = block.block()
            (kind,) = chunk.unpack("H")
            if kind == _PALETTE:
                _read_palette(chunk, palette)
                has_full_palette = True
            elif kind in (_SHORT_PALETTE, _SIX_BIT_PALETTE) and not has_full_palette:
                _read_short_palette(chunk, palette, kind == _SIX_BIT_PALETTE)
            elif kind == _LAYER:
                document.layers.append(_layer(chunk, document.layers, flags))
            elif kind == _CEL:
                _read_cel(chunk, frame, document)
            elif kind == _TAGS:
                document.tags += _tags(chunk)
            elif kind == _SLICE:
                document.pivots |= _pivot(chunk)
            elif kind == _TILESET:
                document.tilesets |= _tileset(chunk)
        document.frames.append(frame)
    return document


def _read_palette(chunk: _Cursor, palette: Pixels) -> None:
    first, last = chunk.unpack("4xII8x")
    for index in range(first, min(last + 1, len(palette))):
        flags, *palette[index] = chunk.unpack("H4B")
        if flags & 1:
            chunk.text()


def _read_short_palette(chunk: _Cursor, palette: Pixels, has_six_bits: bool) -> None:
    start = 0
    for _ in range(*chunk.unpack("H")):
        skipped, count = chunk.unpack("BB")
        colors = np.frombuffer(chunk.take(3 * (count or 256)), np.uint8).reshape(-1, 3)
        start += skipped
        if start + len(colors) > len(palette):
            raise damaged("its palette runs past 256 colours")
        palette[start : start + len(colors), :3] = colors << 2 | colors >> 4 if has_six_bits else colors
        palette[start : start + len(colors), 3] = 255
        start += len(colors)


def _layer(chunk: _Cursor, earlier: list[Layer], file_flags: int) -> Layer:
    flags, kind, level, blend_mode, opacity = chunk.unpack("3H4xHB3x")
    name = chunk.text()
    parent = _parent(earlier, level)
    if flags & _BACKGROUND or (kind == _GROUP and not file_flags & _GROUPS_HAVE_OPACITY):
        blend_mode, opacity = 0, 255
    return Layer(
        name=name,
        parent=parent,
        shows=flags & (_VISIBLE | _REFERENCE) == _VISIBLE and (parent is None or earlier[parent].shows),
        is_background=bool(flags & _BACKGROUND),
        blend_mode=blend_mode,
        opacity=opacity if file_flags & _LAYERS_HAVE_OPACITY else 255,
        tileset=chunk.unpack("I")[0] if kind == _TILEMAP else None,
    )


def _parent(earlier: list[Layer], level: int) -> int | None:
    """Layers are listed as an outline is, each with how many groups lie round it."""
    if not level:
        return None
    outermost_first = lineage(earlier, len(earlier) - 1)[::-1] if earlier else []
    if level > min(len(outermost_first), _DEEPEST_GROUP):
        raise damaged(f"a layer claims to lie {level:,} groups deep")
    return outermost_first[level - 1]


def lineage(layers: list[Layer], number: int) -> list[int]:
    """The layer, its group, that one's group, and so on."""
    numbers = [number]
    while (parent := layers[numbers[-1]].parent) is not None:
        numbers.append(parent)
    return numbers


def _read_cel(chunk: _Cursor, frame: FileFrame, document: Document) -> None:
    layer, x, y, opacity, kind, z = chunk.unpack("HhhBHh5x")
    if layer >= len(document.layers):
        raise damaged(f"frame {len(document.frames)} has a cel on a layer that isn't there")
    if kind == _LINKED:
        (linked,) = chunk.unpack("H")
        if linked >= len(document.frames) or layer not in document.frames[linked].cels:
            raise damaged(f"frame {len(document.frames)} links to a cel that isn't there")
        bitmap = document.frames[linked].cels[layer].bitmap
    elif kind in (_RAW, _COMPRESSED):
        bitmap = Bitmap(chunk.unpack("HH"), chunk.rest, kind == _COMPRESSED)
    elif kind == _TILES:
        columns, rows, bits, *masks = chunk.unpack("3H4I10x")
        if bits != 32 or not masks[0]:
            raise damaged(f"frame {len(document.frames)} has a tilemap that can't be read")
        bitmap = Bitmap((columns, rows), chunk.rest, masks=tuple(masks))
    else:
        raise PxbakeError(f"frame {len(document.frames)} has a cel of kind {kind}, which pxbake doesn't know")
    frame.cels[layer] = Cel(x, y, opacity, z, bitmap)


def _tags(chunk: _Cursor) -> Iterator[Tag]:
    for _ in range(*chunk.unpack("H8x")):
        first, last, direction, repeat = chunk.unpack("HHBH10x")
        yield Tag(chunk.text(), first, last, DIRECTIONS[direction if direction < len(DIRECTIONS) else 0], repeat)


def _pivot(chunk: _Cursor) -> dict[str, dict[int, Point]]:
    count, flags = chunk.unpack("II4x")
    name = chunk.text()
    if not flags & _HAS_PIVOT:
        return {}
    keys = (chunk.unpack("IiiI4x16xii" if flags & _HAS_CENTER else "IiiI4xii") for _ in range(count))
    # A key with no width hides the slice.
    places = {frame: (left + x, top + y) for frame, left, top, width, x, y in keys if width}
    return {name: places} if places else {}


def _tileset(chunk: _Cursor) -> dict[int, Tileset]:
    number, flags, tiles, width, height = chunk.unpack("3I2H16x")
    chunk.text()
    if flags & _LINKS_A_FILE:
        chunk.take(8)
    strip = Bitmap((width, height * tiles), chunk.take(*chunk.unpack("I"))) if flags & _HOLDS_TILES else None
    if not (width and height):
        raise damaged("a tileset's tiles have no size")
    return {number: Tileset((width, height), strip)}
