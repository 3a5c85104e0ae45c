"""What a bake gives: a still `Picture` or a moving `Clip`, as indices into a palette."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from pxbake.limits import INDEXED_COLORS
from pxbake.slices import Slice
from pxbake.timing import Timing

Indices = NDArray[np.unsignedinteger[Any]]
# Colours x RGB; or colours x RGBA, if any is partly see-through.
Colors = NDArray[np.uint8]
Size = tuple[int, int]
# Named places in one frame, such as `hand`, in pixels from its top left.
Points = Mapping[str, tuple[float, float]]

_PIECE = 2**16


def index_type(colors: int) -> np.dtype[Any]:
    """The narrowest type that indexes a palette of this length."""
    return np.min_scalar_type(max(colors - 1, 0))


def as_colors(colors: Iterable[Sequence[int]]) -> Colors:
    rgba = np.array([(*color, 255)[:4] for color in colors], np.uint8).reshape(-1, 4)
    return rgba if (rgba[:, 3] < 255).any() else np.ascontiguousarray(rgba[:, :3])


def has_partial_alpha(palette: Colors) -> bool:
    return palette.shape[1] == 4


def rgba_table(palette: Colors, transparent: int | None) -> Colors:
    """Colours x RGBA, always."""
    table = np.full((len(palette), 4), 255, np.uint8)
    table[:, : palette.shape[1]] = palette
    if transparent is not None:
        table[transparent] = 0
    return table


def with_spare_entry(palette: Colors) -> tuple[Colors, int]:
    """And that entry's index, to serve as the transparent one."""
    return np.concatenate([palette, np.zeros((1, palette.shape[1]), np.uint8)]), len(palette)


def pixel_counts(indices: Indices, colors: int) -> NDArray[np.intp]:
    """How many pixels have each index. A piece at a time, as `recolor` is."""
    flat, counts, piece = indices.reshape(-1), np.zeros(colors, np.intp), max(_PIECE, colors)
    for start in range(0, flat.size, piece):
        counts += np.bincount(flat[start : start + piece], minlength=colors)
    return counts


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


def scaled(pair: tuple[int, int], scale: int) -> tuple[int, int]:
    return pair[0] * scale, pair[1] * scale


def scaled_points(frames: Sequence[Points], scale: int) -> list[Points]:
    """Empty if no frame has any."""
    return [{name: (x * scale, y * scale) for name, (x, y) in own.items()} for own in frames] if any(frames) else []


class Picture(NamedTuple):
    """`indices` is height x width, and `transparent` is the index that isn't drawn.

    `palette` is colours x RGB; or colours x RGBA, if any is partly see-through.
    """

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
        indices, palette, transparent = self.compacted()
        if len(palette) > INDEXED_COLORS:
            return self.to_rgba()
        image = Image.fromarray(np.ascontiguousarray(indices, np.uint8))
        image.putpalette(palette[:, :3].tobytes())
        if has_partial_alpha(palette):
            image.info["transparency"] = rgba_table(palette, transparent)[:, 3].tobytes()
        elif transparent is not None:
            image.info["transparency"] = transparent
        return image

    def compacted(self) -> "Picture":
        """Blending makes colours that no pixel has. They are left out where that lets the rest fit an indexed PNG."""
        if len(self.palette) <= INDEXED_COLORS or not has_partial_alpha(self.palette):
            return self
        is_kept, rows = np.zeros(len(self.palette), bool), max(1, _PIECE // self.size[0])
        for band in (self.indices[top : top + rows] for top in range(0, self.size[1], rows)):
            if not (is_known := is_kept.take(band, mode="clip")).all():
                is_kept[band[~is_known]] = True
            if np.count_nonzero(is_kept) > INDEXED_COLORS:
                return self
        place = (np.cumsum(is_kept) - 1).astype(np.uint8)
        return Picture(recolor(self.indices, place), rgba_table(self.palette, self.transparent)[is_kept])

    def to_rgba(self) -> Image.Image:
        pixels = recolor(self.indices, rgba_table(self.palette, self.transparent).view(np.uint32)[:, 0])
        return Image.fromarray(np.ascontiguousarray(pixels).view(np.uint8).reshape(*self.indices.shape, 4))


class Animation(NamedTuple):
    """A named run of a clip's frames."""

    name: str
    timing: Timing
    points: Sequence[Points] = ()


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
    # Where drawing blends new colours: `palette`, followed by those of the frames that have been drawn so far.
    grown_palette: Callable[[], Colors] | None = None
    # If it has these, its frames are theirs in turn.
    animations: Sequence[Animation] = ()
    slice: Slice | None = None

    def pictures(self) -> Iterator[Picture]:
        for frame in self.frames():
            yield Picture(frame, self.grown_palette() if self.grown_palette else self.palette, self.transparent)

    def enlarged(self, scale: int, repeat: int = 1) -> "Clip":
        return self._replace(
            size=scaled(self.size, scale * repeat),
            anchor=self.anchor and scaled(self.anchor, scale),
            slice=self.slice and self.slice.scaled(scale),
            animations=[each._replace(points=scaled_points(each.points, scale)) for each in self.animations],
            frames=lambda: (enlarge(frame, scale, repeat) for frame in self.frames()),
        )
