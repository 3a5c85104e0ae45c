"""PNG: indexed while the palette fits, RGBA beyond."""

import io
import struct
import zlib
from typing import BinaryIO

import numpy as np
from PIL import PngImagePlugin

from pxbake.disk import marks
from pxbake.limits import INDEXED_COLORS
from pxbake.picture import Picture, has_partial_alpha, recolor, rgba_table

# zlib's default costs several times the bake itself on a large noisy sheet, and saves little.
_QUICK_LEVEL, _THOROUGH_LEVEL = 1, 6
_LARGE = 2**17
_SIGNATURE, _RGBA = b"\x89PNG\r\n\x1a\n", 6
_CHUNK_OVERHEAD = 12
_PIXELS_AT_ONCE = 2**16


def write_png(file: BinaryIO, picture: Picture, is_map: bool = False, frame: tuple[str, int] | None = None) -> None:
    """A map holds measurements, so it is written as greys or RGB, never with a palette.

    `frame` is the file name and the number of a frame in a sequence.
    """
    notes = {marks.PNG_ROLE_KEY: "map" if is_map else "picture"}
    if frame:
        notes |= {marks.PNG_FRAME_KEY: frame[0].encode(errors="replace").decode(), marks.PNG_NUMBER_KEY: str(frame[1])}
    if picture.indices.size <= _LARGE:
        _save(file, picture, is_map, notes, _THOROUGH_LEVEL)
        return
    whole, picture = io.BytesIO(), picture.compacted()
    if has_partial_alpha(picture.palette) and len(picture.palette) > INDEXED_COLORS:
        _save_blended(whole, picture, notes)
    else:
        _save(whole, picture, is_map, notes, _QUICK_LEVEL)
    # With a checksum of its bytes, the next bake needn't decode it to see that nobody has edited it.
    unended = whole.getbuffer()[:-_CHUNK_OVERHEAD]
    file.write(unended)
    file.write(marks.png_ending(unended))


def _save(file: BinaryIO, picture: Picture, is_map: bool, notes: dict[str, str], level: int) -> None:
    image = picture.to_image()
    if is_map:
        image = image.convert("RGB" if len(picture.palette) > INDEXED_COLORS else "L")
    image.save(file, "PNG", pnginfo=_marked(notes, marks.pixel_checksum(image)), compress_level=level)


def _save_blended(file: BinaryIO, picture: Picture, notes: dict[str, str]) -> None:
    """As RGBA with no filter. Pillow would try four on each row, which takes three times as long for no gain."""
    (width, height), table = picture.size, rgba_table(picture.palette, picture.transparent)
    packed = table.view(np.uint32)[:, 0] * (table[:, 3] > 0)
    packer, checksum, packed_rows = zlib.compressobj(_QUICK_LEVEL), width, []
    at_once = max(1, _PIXELS_AT_ONCE // width)
    for top in range(0, height, at_once):
        pixels = recolor(picture.indices[top : top + at_once], packed)
        checksum = zlib.crc32(pixels.data, checksum)
        packed_rows.append(packer.compress(np.pad(pixels.view(np.uint8), ((0, 0), (1, 0))).data))
    file.write(_SIGNATURE)
    PngImagePlugin.putchunk(file, b"IHDR", struct.pack(">IIBBxxx", width, height, 8, _RGBA))
    for kind, data, _ in _marked(notes, f"{checksum:08x}").chunks:
        PngImagePlugin.putchunk(file, kind, data)
    PngImagePlugin.putchunk(file, b"IDAT", *packed_rows, packer.flush())
    PngImagePlugin.putchunk(file, b"IEND")


def _marked(notes: dict[str, str], checksum: str) -> PngImagePlugin.PngInfo:
    marked = PngImagePlugin.PngInfo()
    for key, text in {marks.PNG_KEY: marks.APP, marks.PNG_CHECKSUM_KEY: checksum, **notes}.items():
        marked.add_text(key, text)
    return marked
