"""Lays one picture on another."""

from functools import cached_property

import numpy as np

from pxbake.field.grid import Truths
from pxbake.level.mixer import Mixer
from pxbake.picture import Indices
from pxbake.sheet.backdrops import placed_backdrops
from pxbake.sheet.description import BakedSet
from pxbake.sheet.tile_map import TileMap

# A cel up to this size is laid through a list of its pixels, which is quicker than a mask, but takes more memory.
_MOST_LISTED = 2**14


class Stencils:
    """Pictures of one size, as pictures x rows x columns, and how each pixel is laid on another."""

    def __init__(self, pixels: Indices, clear: int | None, mixer: Mixer | None) -> None:
        """`mixer` is None where no colour is partly see-through."""
        self.pixels, self.mixer = pixels, mixer
        self.opaque = mixer.is_opaque.take(pixels) if mixer else pixels != clear
        self.partial = mixer.is_partial.take(pixels) if mixer else np.zeros_like(self.opaque)

    def cover(self, below: Indices, which: np.ndarray | tuple[int | slice, ...]) -> None:
        """With what `which` picks, which has the shape of `below`."""
        pixels = self.pixels[which]
        if self.mixer and (partial := self.partial[which]).any():
            below[partial] = self.mixer.mixed(self.mixer.keys(pixels[partial]), below[partial])
        np.copyto(below, pixels, where=self.opaque[which])

    @cached_property
    def hides_all(self) -> Truths:
        return self.opaque.all(axis=(1, 2))

    def blit(self, picture: Indices, left: int, top: int) -> None:
        """The first of them, as far as it lies on the picture."""
        _, height, width = self.pixels.shape
        region = picture[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        y, x = max(-top, 0), max(-left, 0)
        self.cover(region, np.s_[0, y : y + region.shape[0], x : x + region.shape[1]])


class Blitter:
    """One cel, ready to be laid many times on one canvas, which is contiguous."""

    def __init__(self, canvas: Indices, cel: Indices, clear: int | None, mixer: Mixer | None) -> None:
        self._canvas, self._stencil, self._mixer = canvas, Stencils(cel[None], clear, mixer), mixer
        self._flat, self._width, self._is_listed = canvas.reshape(-1), canvas.shape[1], cel.size <= _MOST_LISTED
        self._room = canvas.shape[1] - cel.shape[1], canvas.shape[0] - cel.shape[0]

    def lay(self, left: int, top: int) -> None:
        if not (self._is_listed and 0 <= left <= self._room[0] and 0 <= top <= self._room[1]):
            self._stencil.blit(self._canvas, left, top)
            return
        pixels = self._flat[top * self._width + left :]
        opaque, colors, partial, keys = self._listed
        if self._mixer and len(partial):
            pixels[partial] = self._mixer.mixed(keys, pixels.take(partial))
        pixels[opaque] = colors

    @cached_property
    def _listed(self) -> tuple[np.ndarray, Indices, np.ndarray, np.ndarray]:
        """The opaque pixels' places from its top left, and their colours; then the same of those that blend."""
        cel, opaque, partial = self._stencil.pixels[0], self._stencil.opaque[0], self._stencil.partial[0]
        places = np.arange(len(cel))[:, None] * self._width + np.arange(cel.shape[1])
        return places[opaque], cel[opaque].astype(self._canvas.dtype), places[partial], Mixer.keys(cel[partial])


def blit_backdrops(
    picture: Indices, tile_map: TileMap, baked: BakedSet, clear: int | None, mixer: Mixer | None
) -> None:
    for backdrop, top in placed_backdrops(tile_map, baked.tile_set, len(picture)):
        pixels = baked.pictures[backdrop.image].indices
        across = pixels[:, np.arange(picture.shape[1]) % pixels.shape[1]]
        Stencils(across[None], clear, mixer).blit(picture, 0, top)
