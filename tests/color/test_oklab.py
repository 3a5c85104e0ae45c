"""OKLab for a whole image."""

import numpy as np

from pxbake.color.oklab import all_to_oklab, to_oklab


def test_many_colours_convert_as_each_does_alone():
    colors = np.random.default_rng(1).integers(0, 256, (3_000, 3), np.uint8)
    colors[:3] = [(0, 0, 0), (0, 0, 1), (255, 255, 255)]
    assert all_to_oklab(colors).tolist() == [list(to_oklab(tuple(color))) for color in colors.tolist()]
