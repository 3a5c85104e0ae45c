"""Paints the tile layers that lie under all else. Cells repeat, so each distinct pile of tiles is blended once."""

from collections.abc import Sequence

import numpy as np

from pxbake.level.blit import Stencils
from pxbake.picture import Indices
from pxbake.sheet.tile_map import EMPTY, Numbers

_PIXELS_AT_ONCE = 2**22


def paint_floor(picture: Indices, layers: Sequence[Numbers], tiles: Stencils, places: np.ndarray, behind: int) -> None:
    """The layers' cells fill the picture. `places` leads from a tile's number to its place among `tiles`."""
    (count, height, width), (rows, columns) = tiles.pixels.shape, layers[0].shape
    band = max(1, _PIXELS_AT_ONCE // (columns * width * height))
    for first in range(0, rows, band):
        bands = [layer[first : first + band].ravel() for layer in layers]
        # The pictures of the piles so far, and which of them each cell has.
        piles, of_cell = np.full((1, height, width), behind, picture.dtype), np.zeros(len(bands[0]), np.intp)
        for numbers in bands:
            cells = (numbers != EMPTY).nonzero()[0]
            which = places.take(numbers.take(cells))
            beneath = of_cell.take(cells) * ~tiles.hides_all.take(which)
            pairs, pair_of_cell = np.unique(beneath * count + which, return_inverse=True)
            added = piles.take(pairs // count, 0)
            tiles.cover(added, pairs % count)
            of_cell[cells] = len(piles) + pair_of_cell
            piles = np.concatenate([piles, added])
        # A row of a tile is copied as one item, which is far quicker than pixel by pixel.
        lines = piles.view(f"V{width * piles.itemsize}").ravel()
        of_line = of_cell.reshape(-1, 1, columns) * height + np.arange(height)[:, None]
        picture[first * height : (first + band) * height] = lines.take(of_line.reshape(-1, columns)).view(piles.dtype)
