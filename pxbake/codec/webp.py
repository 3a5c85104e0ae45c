"""Lossless animated WebP."""

from typing import BinaryIO

from pxbake.disk import marks
from pxbake.errors import PxbakeError
from pxbake.picture import Clip

_LONGEST_SIDE = 16_383


def check_webp(clip: Clip) -> None:
    if max(clip.size) > _LONGEST_SIDE:
        raise PxbakeError(f"a WebP can't be {max(clip.size):,} pixels a side; the limit is {_LONGEST_SIDE:,}")


def write_webp(file: BinaryIO, clip: Clip) -> None:
    pictures = clip.pictures()
    reel = next(pictures).to_rgba().copy()

    def seek(frame: int) -> None:
        if frame:
            reel.paste(next(pictures).to_rgba())

    # Pillow keeps every image of `append_images` in memory, but seeks through a many-framed one in order.
    vars(reel).update(n_frames=clip.timing.frames, seek=seek)
    durations = clip.timing.durations()
    plays = 0 if clip.timing.loop else 1
    reel.save(file, "WEBP", save_all=True, duration=durations, loop=plays, lossless=True, kmin=0, kmax=0, xmp=marks.XMP)
