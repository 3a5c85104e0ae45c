"""Heat in a rectangle of the canvas. All work keeps to the box that burns."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Bounds(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def around(cls, boxes: Iterable["Bounds"]) -> "Bounds":
        tops, lefts, bottoms, rights = zip(*boxes, strict=True)
        return cls(min(tops), min(lefts), max(bottoms), max(rights))

    @property
    def shape(self) -> tuple[int, int]:
        return max(0, self.bottom - self.top), max(0, self.right - self.left)

    def grown(self, by: int) -> "Bounds":
        return Bounds(self.top - by, self.left - by, self.bottom + by, self.right + by)

    def within(self, other: "Bounds") -> "Bounds":
        top, left = max(self.top, other.top), max(self.left, other.left)
        return Bounds(top, left, max(top, min(self.bottom, other.bottom)), max(left, min(self.right, other.right)))

    def slices(self, top: int = 0, left: int = 0) -> tuple[slice, slice]:
        """Into an array whose first pixel is at `top`, `left`."""
        return slice(self.top - top, self.bottom - top), slice(self.left - left, self.right - left)


class Patch(NamedTuple):
    """Heat runs from 0 to 255, and is 0 everywhere outside."""

    top: int
    left: int
    heat: NDArray[np.uint8]

    @property
    def box(self) -> Bounds:
        return Bounds(self.top, self.left, self.top + self.heat.shape[0], self.left + self.heat.shape[1])

    def cut(self, box: Bounds) -> "Patch":
        kept = self.box.within(box)
        return Patch(kept.top, kept.left, self.heat[kept.slices(self.top, self.left)])

    def trimmed(self) -> "Patch":
        rows = np.flatnonzero(self.heat.max(axis=1, initial=0))
        if not len(rows):
            return COLD
        columns = np.flatnonzero(self.heat.max(axis=0))
        top, left = int(rows[0]), int(columns[0])
        return Patch(self.top + top, self.left + left, self.heat[top : rows[-1] + 1, left : columns[-1] + 1])

    def same_as(self, other: "Patch") -> bool:
        return self.box == other.box and np.array_equal(self.heat, other.heat)


COLD = Patch(0, 0, np.zeros((0, 0), np.uint8))


def hottest(patches: Iterable[Patch], box: Bounds) -> NDArray[np.uint8]:
    """The box's pixels, each as hot as the hottest patch makes it."""
    heat = np.zeros(box.shape, np.uint8)
    for patch in patches:
        part = patch.cut(box)
        if part.heat.size:
            region = heat[part.box.slices(box.top, box.left)]
            np.maximum(region, part.heat, out=region)
    return heat
