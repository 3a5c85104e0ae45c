"""A level's randomness. Each cell's hangs on its place and the seed alone, so an edit changes nothing else."""

import numpy as np

from pxbake.field.grid import Bits
from pxbake.field.hashing import hash_points, stream
from pxbake.picture import Size


def cell_bits(size: Size, seed: int) -> Bits:
    """Rows x columns. Each use of them takes a `stream` of its own."""
    columns, rows = (np.arange(count) for count in size)
    return hash_points(columns, rows[:, None], stream(np.array([seed % 2**32], np.uint32), 1))
