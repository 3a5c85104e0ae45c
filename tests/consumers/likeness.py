"""How closely an engine must draw a level."""

from functools import cache
from unittest import mock

import numpy as np

import pxbake
from pxbake.level import mixer
from tests.support import rgba

_BLENDED_ONCE, _BLENDED_AGAIN = np.array([[255, 0, 254, 255], [255, 0, 253, 255]], np.uint8)


def assert_same(drawn, expected, folder=None):
    """But for one level, since each engine rounds a blend in its own way.

    Two roundings may add up. So given the `folder` of its level.txt, two levels pass where it has a blend on a blend.
    """
    assert drawn.shape == expected.shape
    levels = np.abs(drawn.astype(int) - expected).max(axis=2)
    if folder and levels.max() == 2:
        levels -= _blended_again(folder)
    wrong = np.argwhere(levels > 1)
    assert not len(wrong), f"{len(wrong)} pixels differ, from x, y = {wrong[0][::-1]}"


@cache
def _blended_again(folder):
    def mark(_above, below):
        is_blend = (below[:, None] == [_BLENDED_ONCE, _BLENDED_AGAIN]).all(axis=2).any(axis=1, keepdims=True)
        return np.where(is_blend, _BLENDED_AGAIN, _BLENDED_ONCE)

    with mock.patch.object(mixer, "over", mark):
        return (rgba(pxbake.bake_map(folder / "level.txt", folder / "world.toml")) == _BLENDED_AGAIN).all(axis=2)
