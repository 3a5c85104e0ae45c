"""Lossless animated WebP."""

import io
import zlib
from typing import BinaryIO

from PIL import ImageFile

from pxbake.disk import marks
from pxbake.errors import PxbakeError
from pxbake.limits import WEBP_FPS
from pxbake.picture import Clip

_LONGEST_SIDE = 16_383
_XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="%s00000000"/>' % marks.BYTE_CHECKSUM


def check_webp(clip: Clip) -> None:
    if max(clip.size) > _LONGEST_SIDE:
        raise PxbakeError(f"a WebP can't be {max(clip.size):,} pixels a side; the limit is {_LONGEST_SIDE:,}")
    if clip.timing.moves and clip.timing.fastest > WEBP_FPS:
        raise PxbakeError(
            f"browsers can't play a WebP at {clip.timing.fastest:g} frames a second; the limit is {WEBP_FPS}",
            hint="lower --fps, or write a sprite sheet, x.png",
        )


def write_webp(file: BinaryIO, clip: Clip) -> None:
    """A frame at a time: Pillow would keep every image of `append_images` in memory."""
    durations = clip.timing.durations()
    plays = 0 if clip.timing.loop else 1
    encoded = io.BytesIO()
    _Reel(clip).save(
        encoded, "WEBP", save_all=True, duration=durations, loop=plays, lossless=True, kmin=0, kmax=0, xmp=_XMP
    )
    # The XMP is the file's last chunk.
    before, label, after = encoded.getvalue().rpartition(marks.BYTE_CHECKSUM)
    file.writelines([before, label, b"%08x" % zlib.crc32(label, zlib.crc32(before)), after[8:]])


class _Reel(ImageFile.ImageFile):
    """A clip as a many-framed image, through the interface of Pillow's plugins: `_open`, `n_frames`, `seek`, `tell`."""

    def __init__(self, clip: Clip) -> None:
        self._clip = clip
        self._pictures = enumerate(clip.pictures())
        self._frame = -1
        super().__init__(io.BytesIO())
        self.seek(0)

    def _open(self) -> None:
        self._mode, self._size = "RGBA", self._clip.size
        self.n_frames = self._clip.timing.frames

    def tell(self) -> int:
        return self._frame

    def seek(self, frame: int) -> None:
        """Only forwards. The encoder seeks back once, when it has every frame."""
        while self._frame < frame:
            self._frame, picture = next(self._pictures)
            self.im = picture.to_rgba().copy().im
