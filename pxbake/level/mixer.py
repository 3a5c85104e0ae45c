"""Blends pictures that are indices, by adding each new colour to their palette."""

import numpy as np

from pxbake.color.blend import over
from pxbake.color.rgb import OPAQUE
from pxbake.picture import Colors, Indices, rgba_table

# Each pair of colours has one slot in which its blend is remembered, until another pair takes that.
_SLOTS = 2**18
_SPREAD = 1_021
_ABOVE = 2**32


class Mixer:
    """An index keeps its colour as the palette grows."""

    def __init__(self, palette: Colors, clear: int | None) -> None:
        self._rgba = rgba_table(palette, clear)
        alpha = self._rgba[:, 3]
        # For each index of the palette that it began with.
        self.is_opaque, self.is_partial = alpha == OPAQUE, (alpha > 0) & (alpha < OPAQUE)
        self.count = len(palette)
        packed = self._rgba.view(np.uint32)[:, 0].tolist()
        self._index_of = dict(zip(reversed(packed), reversed(range(self.count)), strict=True))
        self._pairs, self._blends = np.full(_SLOTS, -1, np.int64), np.zeros(_SLOTS, np.uint32)

    def palette(self) -> Colors:
        return self._rgba[: self.count]

    @staticmethod
    def keys(above: Indices) -> np.ndarray:
        """Pixels that are partly see-through, in the form that `mixed` takes: a prop's are laid many times."""
        return above.astype(np.int64) * (_ABOVE + _SPREAD)

    def mixed(self, keys: np.ndarray, below: Indices) -> Indices:
        """Both are flat."""
        pairs = keys + below
        slots = pairs & _SLOTS - 1
        blends = self._blends.take(slots)
        if np.count_nonzero(is_new := self._pairs.take(slots) != pairs):
            new, places = np.unique(pairs[is_new], return_inverse=True)
            made = self._indices(*np.divmod(new, _ABOVE + _SPREAD))
            blends[is_new] = made[places]
            slots, first = np.unique(new & _SLOTS - 1, return_index=True)
            self._pairs[slots], self._blends[slots] = new[first], made[first]
        return blends

    def _indices(self, above: np.ndarray, below: np.ndarray) -> Indices:
        colors = over(self._rgba[above], self._rgba[below])
        if self.count + len(colors) > len(self._rgba):
            self._rgba = np.pad(self._rgba, ((0, self.count + len(colors)), (0, 0)))
        indices = []
        for packed in colors.view(np.uint32)[:, 0].tolist():
            indices.append(self._index_of.setdefault(packed, self.count))
            self.count += indices[-1] == self.count
        self._rgba[indices] = colors
        return np.array(indices, np.uint32)
