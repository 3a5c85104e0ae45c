"""A source in a rectangle that was made for something of another size."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from pxbake.asset.wrapped import Derived
from pxbake.field.grid import Take, Truths
from pxbake.picture import Indices, Size
from pxbake.source import NO_MARGINS, Cels, Margins, clear_shade
from pxbake.workers import Workers


@dataclass(frozen=True)
class Fitted(Derived):
    """Another source, scaled to fit without changing its shape, and standing on the bottom centre."""

    rectangle: Size
    # Left empty around it.
    margins: Margins = NO_MARGINS

    see_through = True

    @property
    def size(self) -> Size:
        return self.rectangle

    def body(self, shades: Indices) -> Truths:
        return self.inner.body(shades)

    def cost(self, cels: int) -> int:
        return self.inner.cost(cels) + cels * self.size[0] * self.size[1]

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        own = self.inner.bake(takes, workers, extras)
        (own_width, own_height), (before, above, after, below) = self.inner.size, self.margins
        width, height = self.size[0] - before - after, self.size[1] - above - below
        zoom = min(1, width / own_width, height / own_height)
        columns, rows = (((np.arange(max(1, int(side * zoom))) + 0.5) / zoom).astype(int) for side in self.inner.size)
        left, top = (width - len(columns)) // 2, height - len(rows)
        frame = (0, 0), (above + top, below), (before + left, width - left - len(columns) + after)

        def fit(cels: np.ndarray, blank: int = 0) -> np.ndarray:
            shrunk = cels.take(rows, 1, mode="clip").take(columns, 2, mode="clip")
            return np.pad(shrunk, frame, constant_values=blank)

        return Cels(
            shades=fit(own.shades, clear_shade(self.inks)),
            height=None if own.height is None else fit(own.height),
            glow=None if own.glow is None else fit(own.glow),
            solid=None if own.solid is None else fit(own.solid),
        )
