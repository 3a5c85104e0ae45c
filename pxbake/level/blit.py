"""Lays one picture on another."""

from functools import cached_property

import numpy as np

from pxbake.level.mixer import Mixer
from pxbake.picture import Indices
from pxbake.sheet.backdrops import placed_backdrops
from pxbake.sheet.description import BakedSet
from pxbake.sheet.tile_map import TileMap

# A cel up to this size is laid through a list of its pixels, which is quicker than a mask, but takes more memory.
_MOST_LISTED = 2**14


def cover(region: Indices, cel: Indices, clear: int | None, mixer: Mixer | None) -> None:
    """They have one shape. `mixer` is None where no colour is partly see-through."""
    if mixer:
        partial = mixer.is_partial[cel]
        region[partial] = mixer.mixed(mixer.keys(cel[partial]), region[partial])
    np.copyto(region, cel, where=mixer.is_opaque[cel] if mixer else cel != clear)


def blit(picture: Indices, cel: Indices, left: int, top: int, clear: int | None, mixer: Mixer | None) -> None:
    region = picture[max(top, 0) : max(top + cel.shape[0], 0), max(left, 0) : max(left + cel.shape[1], 0)]
    cover(region, cel[max(-top, 0) :, max(-left, 0) :][: region.shape[0], : region.shape[1]], clear, mixer)


class Blitter:
    """One cel, ready to be laid many times on one canvas, which is contiguous."""

    def __init__(self, canvas: Indices, cel: Indices, clear: int | None, mixer: Mixer | None) -> None:
        self._canvas, self._cel, self._clear, self._mixer = canvas, cel, clear, mixer
        self._flat = canvas.reshape(-1)
        self._room = canvas.shape[1] - cel.shape[1], canvas.shape[0] - cel.shape[0]

    def lay(self, left: int, top: int) -> None:
        if self._cel.size > _MOST_LISTED or not (0 <= left <= self._room[0] and 0 <= top <= self._room[1]):
            blit(self._canvas, self._cel, left, top, self._clear, self._mixer)
            return
        pixels = self._flat[top * self._canvas.shape[1] + left :]
        opaque, colors, partial, keys = self._listed
        if self._mixer and len(partial):
            pixels[partial] = self._mixer.mixed(keys, pixels.take(partial))
        pixels[opaque] = colors

    @cached_property
    def _listed(self) -> tuple[np.ndarray, Indices, np.ndarray, np.ndarray]:
        """The opaque pixels' places from its top left, and their colours; then the same of those that blend."""
        cel, mixer = self._cel, self._mixer
        places = np.arange(len(cel))[:, None] * self._canvas.shape[1] + np.arange(cel.shape[1])
        opaque = mixer.is_opaque[cel] if mixer else cel != self._clear
        partial = mixer.is_partial[cel] if mixer else np.zeros_like(opaque)
        return places[opaque], cel[opaque].astype(self._canvas.dtype), places[partial], Mixer.keys(cel[partial])


def blit_backdrops(
    picture: Indices, tile_map: TileMap, baked: BakedSet, clear: int | None, mixer: Mixer | None
) -> None:
    for backdrop, top in placed_backdrops(tile_map, baked.tile_set, len(picture)):
        pixels = baked.pictures[backdrop.image].indices
        across = pixels[:, np.arange(picture.shape[1]) % pixels.shape[1]]
        blit(picture, across, 0, top, clear, mixer)
