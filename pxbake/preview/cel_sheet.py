"""A picture as the page gets it: a sheet of baked cels, and where each is to be copied."""

import base64
import io
from collections.abc import Sequence
from typing import Any

import numpy as np

from pxbake import limits
from pxbake.codec.png import write_png
from pxbake.errors import PxbakeError
from pxbake.picture import Clip, Picture, Size

_MOST_PIXELS = 2**24
_SMALLER = "lower the size, the frames or the variants"


def check_live(size: Size, frames: int = 1, clips: int = 1, hint: str = _SMALLER) -> None:
    width, height = size[0] * frames, size[1] * clips
    if width * height > _MOST_PIXELS or max(width, height) > limits.IMAGE_SIDE:
        raise PxbakeError("this is too large to show live", hint=hint)


def staged(clips: Sequence[Clip], places: Sequence[tuple[int, int, int]]) -> dict[str, Any]:
    """The clips differ only in their pixels. A place is a clip's number, and the x and y of its top left."""
    first = clips[0]
    width, height = first.size
    check_live(first.size, first.timing.frames, len(clips))
    sheet = Picture(np.block([list(clip.frames()) for clip in clips]), first.palette, first.transparent)
    return {
        "size": (max(x for _, x, _ in places) + width, max(y for _, _, y in places) + height),
        "timing": first.timing._asdict(),
        "sheet": data_url(sheet),
        "tiles": [
            {"size": first.size, "frames": [(frame * width, row * height) for frame in range(first.timing.frames)]}
            for row in range(len(clips))
        ],
        "places": [number for place in places for number in place],
    }


def data_url(picture: Picture) -> str:
    return "data:image/png;base64," + base64.b64encode(png_of(picture)).decode()


def png_of(picture: Picture) -> bytes:
    file = io.BytesIO()
    write_png(file, picture)
    return file.getvalue()
