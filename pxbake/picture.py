"""What a bake gives: a still `Picture` or a moving `Clip`, as indices into a palette."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pxbake.limits import INDEXED_COLORS
from pxbake.timing import Timing

Indices = NDArray[np.unsignedinteger[Any]]
Colors = NDArray[np.uint8]
Size = tuple[int, int]

_PIECE = 2**16


def index_type(colors: int) -> np.dtype[Any]:
    """The narrowest type that indexes a palette of this length."""
    return np.min_scalar_type(max(colors - 1, 0))


def as_colors(colors: Iterable[tuple[int, int, int]]) -> Colors:
    return np.array(list(colors), np.uint8).reshape(-1, 3)


def recolor(indices: Indices, table: Indices) -> Indices:
    """`table[indices]`, a piece at a time: numpy widens every index to 8 bytes first. It may give `indices` itself."""
    if indices.dtype == table.dtype:
        used = int(indices.max(initial=0)) + 1
        if np.array_equal(table[:used], np.arange(used)):
            return indices
    result = np.empty(indices.shape, table.dtype)
    source, target = indices.reshape(-1), result.reshape(-1)
    for start in range(0, indices.size, _PIECE):
        table.take(source[start : start + _PIECE], out=target[start : start + _PIECE], mode="clip")
    return result


def enlarge(indices: Indices, scale: int, repeat: int = 1) -> Indices:
    """Make each pixel of the last two axes a square of `scale`, then lay the result `repeat` times each way."""
    if scale > 1:
        indices = indices.repeat(scale, -1).repeat(scale, -2)
    return np.tile(indices, (repeat, repeat)) if repeat > 1 else indices


class Picture(NamedTuple):
    """`indices` is height x width, `palette` is colours x RGB, and `transparent` is the index that isn't drawn."""

    indices: Indices
    palette: Colors
    transparent: int | None = None

    @property
    def size(self) -> Size:
        return self.indices.shape[1], self.indices.shape[0]

    def thinned(self, side: int) -> "Picture":
        """With pixels dropped until it fits a square."""
        every = -(-max(self.size) // side)
        return self._replace(indices=self.indices[every // 2 :: every, every // 2 :: every])

    def to_image(self) -> Image.Image:
        """A Pillow image: indexed while the palette fits, RGBA beyond."""
        if len(self.palette) > INDEXED_COLORS:
            return self.to_rgba()
        image = Image.fromarray(np.ascontiguousarray(self.indices, np.uint8))
        image.putpalette(self.palette.tobytes())
        if self.transparent is not None:
            image.info["transparency"] = self.transparent
        return image

    def to_rgba(self) -> Image.Image:
        table = np.full((len(self.palette), 4), 255, np.uint8)
        table[:, :3] = self.palette
        if self.transparent is not None:
            table[self.transparent] = 0
        pixels = recolor(self.indices, table.view(np.uint32)[:, 0])
        return Image.fromarray(np.ascontiguousarray(pixels).view(np.uint8).reshape(*self.indices.shape, 4))


class Clip(NamedTuple):
    """An animation. Each call of `frames` makes them afresh, one by one."""

    size: Size
    palette: Colors
    transparent: int | None
    timing: Timing
    frames: Callable[[], Iterator[Indices]]
    # How many colours at the palette's start must survive a reduction unchanged.
    exact: int = 0
    # Where a sprite stands, in pixels from its top left.
    anchor: tuple[int, int] | None = None

    def pictures(self) -> Iterator[Picture]:
        return (Picture(frame, self.palette, self.transparent) for frame in self.frames())

    def enlarged(self, scale: int, repeat: int = 1) -> "Clip":
        width, height = self.size
        return self._replace(
            size=(width * scale * repeat, height * scale * repeat),
            anchor=self.anchor and (self.anchor[0] * scale, self.anchor[1] * scale),
            frames=lambda: (enlarge(frame, scale, repeat) for frame in self.frames()),
        )
