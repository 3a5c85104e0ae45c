"""A large level's picture as an RGBA PNG, packed in strips on several threads.

Its rows have no filter. Pillow would try four on each, which on flat colours takes three times as long for no gain.
"""

import io
import struct
import zlib
from collections.abc import Iterator

import numpy as np
from PIL.PngImagePlugin import putchunk

from pxbake.picture import Indices, Picture, recolor, rgba_table
from pxbake.workers import Workers

_SIGNATURE, _RGBA = b"\x89PNG\r\n\x1a\n", 6
# What opens a zlib stream, and an empty last block.
_ZLIB_HEAD, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_PRIME = 65_521
_STRIP_PIXELS, _PIXELS_AT_ONCE = 2**20, 2**16


def encoded_in_strips(picture: Picture, workers: Workers) -> tuple[memoryview, str]:
    """A PNG with no notes, and the checksum of its pixels, as `marks.pixel_checksum` gives it."""
    (width, height), table = picture.size, rgba_table(picture.palette, picture.transparent)
    colors = table.view(np.uint32)[:, 0] * (table[:, 3] > 0)
    strips = list(_bands(picture.indices, _STRIP_PIXELS))
    packed, checksum = [(b"", 1)] * len(strips), width

    def perform(strip: int | None) -> int:
        nonlocal checksum
        if strip is not None:
            packed[strip] = _packed(strips[strip], colors)
            return 0
        for band in _bands(picture.indices, _PIXELS_AT_ONCE):
            checksum = zlib.crc32(recolor(band, colors).data, checksum)
        return 0

    workers.run(perform, [None, *range(len(strips))])
    adler = 1
    for strip, (_, own) in zip(strips, packed, strict=True):
        adler = _joined(adler, own, len(strip) * (1 + 4 * width))
    file = io.BytesIO()
    file.write(_SIGNATURE)
    putchunk(file, b"IHDR", struct.pack(">IIBBxxx", width, height, 8, _RGBA))
    putchunk(file, b"IDAT", _ZLIB_HEAD, *(blocks for blocks, _ in packed), _LAST_BLOCK, adler.to_bytes(4))
    putchunk(file, b"IEND")
    return file.getbuffer(), f"{checksum:08x}"


def _bands(indices: Indices, pixels: int) -> Iterator[Indices]:
    rows = max(1, pixels // indices.shape[1])
    return (indices[top : top + rows] for top in range(0, len(indices), rows))


def _packed(strip: Indices, colors: Indices) -> tuple[bytes, int]:
    """Deflate blocks that end on a whole byte, so that others may follow; and the Adler-32 of what they hold."""
    packer, blocks, adler = zlib.compressobj(1, wbits=-zlib.MAX_WBITS), [], 1
    for band in _bands(strip, _PIXELS_AT_ONCE):
        # Each row starts with its filter, 0.
        rows = np.pad(recolor(band, colors).view(np.uint8), ((0, 0), (1, 0))).data
        blocks.append(packer.compress(rows))
        adler = zlib.adler32(rows, adler)
    return b"".join([*blocks, packer.flush(zlib.Z_SYNC_FLUSH)]), adler


def _joined(first: int, second: int, second_length: int) -> int:
    """The Adler-32 of two runs of bytes, from that of each."""
    (first_high, first_low), (high, low) = divmod(first, 2**16), divmod(second, 2**16)
    high += first_high + second_length * (first_low - 1)
    return (high % _ADLER_PRIME) << 16 | (first_low + low - 1) % _ADLER_PRIME
