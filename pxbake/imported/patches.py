"""Takes a GIF or an APNG apart into its frames, each a still of its own that is laid on those before it.

Pillow would lay them itself, but unlike a browser: it gets an APNG's blended alpha wrong, and loses the transparency
of a GIF whose first frame has none.
"""

import io
import struct
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pxbake.errors import PxbakeError
from pxbake.read.png_chunks import Chunk, joined_png, png_chunks

# What becomes of a frame's rectangle before the next is drawn.
Disposal = Literal["kept", "cleared", "undone"]
_PNG_DISPOSALS: dict[int, Disposal] = {1: "cleared", 2: "undone"}
_GIF_DISPOSALS: dict[int, Disposal] = {2: "cleared", 3: "undone"}
# How a GIF's blocks begin.
_PICTURE, _EXTENSION, _END = b",", b"!", b";"
_CONTROL = b"\xf9"
_NO_CONTROL = b"\4\0\0\0\0\0"


class FramePatch(NamedTuple):
    # Left, top, right and bottom.
    box: tuple[int, int, int, int]
    milliseconds: float
    disposal: Disposal
    # Whether what is there shows through it.
    blends: bool
    file: bytes


def png_patches(data: bytes) -> tuple[list[FramePatch], bool]:
    """None for a plain PNG; and whether they loop."""
    shared: dict[bytes, Chunk] = {}
    frames: list[tuple[bytes, list[bytes]]] = []
    for chunk in png_chunks(data):
        if chunk.name == b"fcTL":
            frames.append((chunk.body, []))
        elif chunk.name in (b"IDAT", b"fdAT") and frames:
            frames[-1][1].append(chunk.body[4:] if chunk.name == b"fdAT" else chunk.body)
        else:
            shared.setdefault(chunk.name, chunk)
    if b"acTL" not in shared:
        return [], True
    count, plays = struct.unpack(">II", shared[b"acTL"].body)
    if count != len(frames):
        raise PxbakeError(f"the file is not whole: it has {len(frames):,} of its {count:,} frames")
    return [_png_patch(control, b"".join(parts), shared) for control, parts in frames], plays != 1


def _png_patch(control: bytes, compressed: bytes, shared: dict[bytes, Chunk]) -> FramePatch:
    width, height, x, y, ticks, ticks_a_second, disposal, blends = struct.unpack(">4x4I2HB?", control)
    header = Chunk.of(b"IHDR", struct.pack(">II", width, height) + shared[b"IHDR"].body[8:])
    colors = [shared[name] for name in (b"PLTE", b"tRNS") if name in shared]
    return FramePatch(
        box=(x, y, x + width, y + height),
        milliseconds=1000 * ticks / (ticks_a_second or 100),
        disposal=_PNG_DISPOSALS.get(disposal, "kept"),
        blends=blends,
        file=joined_png([header, *colors, Chunk.of(b"IDAT", compressed)]),
    )


def gif_patches(data: bytes) -> Iterator[FramePatch]:
    file = io.BytesIO(data)
    # What follows the size in the header, with the palette that the frames share.
    screen = file.read(13)[10:]
    screen += file.read(_palette_bytes(screen[0]))
    control = _NO_CONTROL
    while (start := file.read(1)) not in (_END, b""):
        if start == _EXTENSION:
            label, blocks = file.read(1), _sub_blocks(file)
            control = blocks if label == _CONTROL else control
        elif start == _PICTURE:
            x, y, width, height, flags = struct.unpack("<4HB", file.read(9))
            size = struct.pack("<HH", width, height)
            picture = bytes(4) + size + bytes([flags]) + file.read(_palette_bytes(flags) + 1) + _sub_blocks(file)
            how, hundredths = struct.unpack_from("<xBH", control)
            still = b"".join([b"GIF89a", size, screen, _EXTENSION, _CONTROL, control, _PICTURE, picture, _END])
            disposal = _GIF_DISPOSALS.get(how >> 2 & 7, "kept")
            yield FramePatch((x, y, x + width, y + height), 10 * hundredths, disposal, True, still)
            control = _NO_CONTROL


def _palette_bytes(flags: int) -> int:
    return 6 << (flags & 7) if flags & 128 else 0


def _sub_blocks(file: io.BytesIO) -> bytes:
    """Each begins with its length, and the last is empty."""
    blocks = [file.read(1)]
    while blocks[-1] != b"\0":
        if not blocks[-1]:
            raise PxbakeError("the file is not whole: it ends in the middle of a frame")
        blocks += [file.read(blocks[-1][0]), file.read(1)]
    return b"".join(blocks)
