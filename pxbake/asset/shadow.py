"""The shadow that a prop casts on the ground.

A picture has no depth, so one is guessed: each stretch of a row is a level disc, or a slab if the prop has a wide, flat
foot. Every disc falls on the ground further from the light the higher it is.
"""

from math import ceil
from typing import NamedTuple

import numpy as np

from pxbake.asset.shade import LIGHTS
from pxbake.color.rgb import Color
from pxbake.field.grid import Truths
from pxbake.picture import Size
from pxbake.projection import Projection
from pxbake.source import Margins

# On screen, a disc on the ground is this much as deep as it is wide, and a slab this much.
_DISC_DEPTH, _SLAB_DEPTH = 0.42, 0.16
# A slab's front is lit, so a light from one side throws its shadow back from its front corner.
_SLAB_RISE = -0.3
# A shadow shows this far round a foot, so that the prop is seen to stand on the ground.
_RIM = 1.4
_NARROWEST_SLAB = 12
# How many rows at the bottom are the foot; and how many must have upright sides, in a slab.
_FOOT, _WALL = 5, 12


class Footing(NamedTuple):
    """Where a prop meets the ground: the row of a slab's front, or of the middle of a round foot."""

    row: float
    is_slab: bool

    @classmethod
    def of(cls, silhouette: Truths, anchor_row: int) -> "Footing":
        """On its lowest rows; or on its anchor, if that is a little higher."""
        rows = np.flatnonzero(silhouette.any(axis=1))
        if not len(rows):
            return cls(anchor_row, False)
        bottom = int(rows[-1]) + 1
        drawn = silhouette[rows]
        spans = silhouette.shape[1] - drawn.argmax(axis=1) - drawn[:, ::-1].argmax(axis=1)
        foot, wall, widest = spans[-_FOOT:], spans[-min(_WALL, len(spans) * 2 // 3 + 1) :], int(spans.max())
        if wall.min() >= max(_NARROWEST_SLAB, 0.6 * widest, wall.max() - 2):
            return cls(bottom, True)
        behind = int(foot.max()) * _DISC_DEPTH / 2
        return cls(max(min(bottom - behind, anchor_row), bottom - widest * _DISC_DEPTH), False)


class Shadow(NamedTuple):
    """`right` and `down` are how far a point's shadow lies from the ground under it, for each pixel of its height."""

    color: Color
    right: float
    down: float

    @classmethod
    def away_from(cls, light: str, color: Color, projection: Projection) -> "Shadow":
        return cls(color, *projection.shadow_step(*LIGHTS[light]))

    def margins(self, size: Size) -> Margins:
        """Room for the shadow of anything that a frame of this size can hold."""
        width, height = size
        across = ceil(abs(self.right) * height + _RIM)
        below = ceil(max(self.down, 0) * height + width * _DISC_DEPTH / 2 + _RIM)
        rim = ceil(_RIM)
        return across if self.right < 0 else rim, 0, across if self.right > 0 else rim, below

    def cast(self, silhouette: Truths, footing: Footing) -> Truths:
        """Of one cel, which has its margins already."""
        height, width = silhouette.shape
        # Each stretch is a pixel longer at both ends, for the rim.
        widened = silhouette | np.roll(silhouette, 1, 1) | np.roll(silhouette, -1, 1)
        columns = np.arange(width)
        before = np.maximum.accumulate(np.where(widened, -1, columns), axis=1)
        after = np.minimum.accumulate(np.where(widened, width, columns)[:, ::-1], axis=1)[:, ::-1]
        y, x = np.nonzero(widened)
        to_left, to_right = x - before[y, x] - 0.5, after[y, x] - x - 0.5
        above = np.maximum(footing.row - y - 0.5, 0)
        if footing.is_slab:
            half_depth = (to_left + to_right) * (_SLAB_DEPTH / 2)
            middle = footing.row - half_depth + above * (_SLAB_RISE if self.right else self.down)
        else:
            half_depth = np.sqrt(to_left * to_right) * _DISC_DEPTH
            middle = footing.row + above * self.down
        column = np.floor(x + above * self.right + 0.5).astype(np.intp).clip(0, width - 1)
        top, bottom = (
            np.floor(edge + 0.5).astype(np.intp).clip(0, height) * width + column
            for edge in (middle - half_depth - _RIM / 2, middle + half_depth + _RIM / 2)
        )
        changes = np.bincount(top, minlength=(height + 1) * width) - np.bincount(bottom, minlength=(height + 1) * width)
        return changes.reshape(-1, width).cumsum(axis=0)[:-1] > 0
