"""Takes a PNG apart into its chunks, and puts one together."""

import struct
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

SIGNATURE = b"\x89PNG\r\n\x1a\n"


class Chunk(NamedTuple):
    """`whole` has its length, its name and its checksum too."""

    name: bytes
    whole: bytes

    @classmethod
    def of(cls, name: bytes, body: bytes) -> "Chunk":
        return cls(name, struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body)))

    @property
    def body(self) -> bytes:
        return self.whole[8:-4]


def png_chunks(data: bytes) -> Iterator[Chunk]:
    """Those before the closing one. Nothing is checked: the decoder does that."""
    start = len(SIGNATURE)
    while start + 8 <= len(data):
        length, name = struct.unpack_from(">I4s", data, start)
        if name == b"IEND":
            return
        yield Chunk(name, data[start : start + length + 12])
        start += length + 12


def joined_png(chunks: Iterable[Chunk]) -> bytes:
    return b"".join([SIGNATURE, *(chunk.whole for chunk in chunks), Chunk.of(b"IEND", b"").whole])
