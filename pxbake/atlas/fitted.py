"""A source in a rectangle that was made for something of another size."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from pxbake.color.shared import Ink
from pxbake.field.grid import Take, Truths
from pxbake.picture import Indices, Size
from pxbake.source import NO_MARGINS, Cels, Margins, Source, clear_shade
from pxbake.timing import Timing
from pxbake.workers import Workers


@dataclass(frozen=True)
class Fitted(Source):
    """Another source, scaled to fit without changing its shape, and standing on the bottom centre."""

    source: Source
    size: Size
    # Left empty around it.
    margins: Margins = NO_MARGINS

    @property
    def timing(self) -> Timing:
        return self.source.timing

    @property
    def inks(self) -> tuple[Ink, ...]:
        return self.source.inks

    @property
    def see_through(self) -> bool:
        return True

    def body(self, shades: Indices) -> Truths:
        return self.source.body(shades)

    def cost(self, cels: int) -> int:
        return self.source.cost(cels) + cels * self.size[0] * self.size[1]

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        own = self.source.bake(takes, workers, extras)
        (own_width, own_height), (before, above, after, below) = self.source.size, self.margins
        width, height = self.size[0] - before - after, self.size[1] - above - below
        zoom = min(1, width / own_width, height / own_height)
        columns, rows = (((np.arange(max(1, int(side * zoom))) + 0.5) / zoom).astype(int) for side in self.source.size)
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
