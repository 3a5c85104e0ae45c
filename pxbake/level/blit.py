"""Lays one picture on another."""

import numpy as np

from pxbake.level.mixer import Mixer
from pxbake.picture import Indices
from pxbake.sheet.description import BakedSet


class Blitter:
    """One cel, ready to be laid many times. `mixer` is None where no colour is partly see-through."""

    def __init__(self, cel: Indices, clear: int | None, mixer: Mixer | None) -> None:
        self._cel, self._clear, self._mixer = cel, clear, mixer
        self._opaque = mixer.is_opaque[cel] if mixer else cel != clear
        self._partial = mixer.is_partial[cel] if mixer and mixer.is_partial[cel].any() else None
        self._keys = np.empty(0) if self._partial is None else Mixer.keys(cel[self._partial])

    def lay(self, picture: Indices, left: int, top: int) -> None:
        height, width = self._cel.shape
        region = picture[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        if region.shape == self._cel.shape:
            self.cover(region)
        elif region.size:
            shown = self._cel[max(-top, 0) :, max(-left, 0) :][: region.shape[0], : region.shape[1]]
            Blitter(shown, self._clear, self._mixer).cover(region)

    def cover(self, region: Indices) -> None:
        """`region` has the cel's shape."""
        if self._mixer and self._partial is not None:
            region[self._partial] = self._mixer.mixed(self._keys, region[self._partial])
        np.copyto(region, self._cel, where=self._opaque)


def blit_backdrops(picture: Indices, baked: BakedSet, clear: int | None, mixer: Mixer | None) -> None:
    for backdrop in baked.tile_set.backdrops:
        pixels = baked.pictures[backdrop.image].indices
        across = pixels[:, np.arange(picture.shape[1]) % pixels.shape[1]]
        Blitter(across, clear, mixer).lay(picture, 0, backdrop.top(len(picture)))
