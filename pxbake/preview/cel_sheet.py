"""A picture as the page gets it: baked cels, and where each is to be copied."""

import base64
import io
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from pxbake import limits
from pxbake.codec.png import write_png
from pxbake.color.rgb import to_hex
from pxbake.color.shared import Ink, SharedPalette
from pxbake.errors import PxbakeError
from pxbake.picture import Clip, Picture, Size, recolor, rgba_table
from pxbake.timing import STILL, Timing

_MOST_PIXELS = 2**24
_SMALLER = "lower the size, the frames or the variants"
# A tile's number, and the x and y of its top left.
CelAt = tuple[int, int, int]


def check_live(size: Size, frames: int = 1, clips: int = 1, hint: str = _SMALLER) -> None:
    width, height = size[0] * frames, size[1] * clips
    if width * height > _MOST_PIXELS or max(width, height) > limits.IMAGE_SIDE:
        raise PxbakeError("this is too large to show live", hint=hint)


class Stored(NamedTuple):
    """One picture among a sheet's pixels."""

    first: int
    width: int


class CelSheet:
    """Pictures end to end, as RGBA. A browser would round the see-through colours of a PNG."""

    def __init__(self) -> None:
        self._pixels: list[np.ndarray] = []
        self._count = 0
        self._tiles: list[dict[str, Any]] = []

    def page(self, picture: Picture) -> Stored:
        colors = rgba_table(picture.palette, picture.transparent).view(np.uint32)[:, 0]
        self._pixels.append(recolor(picture.indices, colors).ravel())
        self._count += picture.indices.size
        return Stored(self._count - picture.indices.size, picture.size[0])

    def cut(self, page: Stored, size: Size, corners: Iterable[tuple[int, int]], timing: Timing = STILL) -> int:
        """A tile whose frames lie on a page. Gives its number."""
        frames = [page.first + y * page.width + x for x, y in corners]
        self._tiles.append({"size": size, "stride": page.width, "frames": frames, "timing": timing._asdict()})
        return len(self._tiles) - 1

    def add(self, frames: Sequence[Picture], timing: Timing = STILL, is_free: bool = False) -> int:
        """A tile of these frames. One that `is_free` keeps its own time, and not the picture's. Gives its number."""
        (first, *_), size = list(map(self.page, frames)), frames[0].size
        number = self.cut(first, size, [(0, frame * size[1]) for frame in range(len(frames))], timing)
        self._tiles[number]["isFree"] = is_free
        return number

    def sent(self) -> dict[str, Any]:
        return {"sheet": packed(np.concatenate(self._pixels)), "tiles": self._tiles}

    def staged(self, places: Sequence[CelAt], timing: Timing = STILL) -> dict[str, Any]:
        """A picture that is just large enough."""
        ends = [np.add((x, y), self._tiles[number]["size"]) for number, x, y in places]
        return self.sent() | {
            "size": np.max(ends, axis=0).tolist(),
            "timing": timing._asdict(),
            "places": sent_places(places),
        }


def sent_places(places: ArrayLike) -> str:
    """As 32-bit numbers in base 64. A level has tens of thousands, and JSON would take a tenth of a stroke's time."""
    return base64.b64encode(np.asarray(places, "<i4").tobytes()).decode()


def packed(array: np.ndarray) -> str:
    """Its bytes, deflated, in base 64."""
    return base64.b64encode(zlib.compress(array.tobytes(), 1)).decode()


def ramps_in(pictures: Iterable[Picture], inks: Sequence[Ink], palette: SharedPalette) -> list[list[str]]:
    """Each ramp as the palette has it, with only the colours that these pictures show."""
    used = {index for picture in pictures for index in np.unique(picture.indices).tolist()} - {palette.transparent}
    places = iter(palette.places[0])
    ramps = [[next(places) for _ in ink.colors] for ink in inks]
    shown = (tuple(dict.fromkeys(to_hex(palette.colors[index]) for index in ramp if index in used)) for ramp in ramps)
    return [list(ramp) for ramp in dict.fromkeys(shown) if ramp]


def clip_of(still: Picture) -> Clip:
    return Clip(still.size, still.palette, still.transparent, STILL, lambda: iter([still.indices]))


def png_of(picture: Picture) -> bytes:
    file = io.BytesIO()
    write_png(file, picture)
    return file.getvalue()
