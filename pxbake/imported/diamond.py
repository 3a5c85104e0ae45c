"""An isometric tile that the user has drawn as a diamond, with or without the sides of a block under it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pxbake.asset.wrapped import Wrapped
from pxbake.color.blend import opaque
from pxbake.field.grid import Take
from pxbake.imported.image import ImageSource
from pxbake.picture import Size
from pxbake.projection import Projection
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.source import Cels, Source, flat_cels
from pxbake.workers import Workers


def as_drawn_for(projection: Projection, image: ImageSource, options: Table) -> Source:
    """An image that is asked to be a tile may have the projection's shape already."""
    is_tile, cell = options.read("tile", values.switch, False), options.read("size", values.size, None)
    return DrawnDiamond(image) if is_tile and projection.has_depth and _is_diamond(image, cell) else image


def _is_diamond(image: ImageSource, cell: Size | None) -> bool:
    """It is twice as wide as the cell; or where the spec has no `size`, its upper corners are clear."""
    width, height = image.size
    # Some artists draw a diamond one row short, which tiles as well.
    if width % 2 or height < width // 2 - 1:
        return False
    return width == 2 * cell[0] if cell else bool((image.shades[:, 0, [0, -1]] == len(image.ink.colors)).all())


@dataclass(frozen=True)
class DrawnDiamond(Wrapped):
    """Its own tiles show `inner` as it is. Terrains and collisions work on squares, so it bakes as its top, squared."""

    inner: ImageSource

    @property
    def as_diamond(self) -> Source:
        return self.inner

    @property
    def size(self) -> Size:
        return self.inner.size[0] // 2, self.inner.size[0] // 2

    @cached_property
    def see_through(self) -> bool:
        return not opaque(self._squared(self.inner.shades), self.inks).all()

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        return flat_cels(self._squared(self.inner.bake(takes, workers).shades), len(self.inner.ink.colors), extras)

    def _squared(self, diamonds: np.ndarray) -> np.ndarray:
        side = self.size[0]
        rows, columns = np.indices(self.size)
        # A place between two pixels takes the one nearer the middle, so that the outline leaves no holes.
        y = np.minimum((columns + rows + (columns + rows < side)) // 2, self.inner.size[1] - 1)
        return diamonds[:, y, (side + columns - rows).clip(1, 2 * side - 2)]
