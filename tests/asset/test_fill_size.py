"""The size at which a sprite's fills are baked."""

import numpy as np
import pytest

from pxbake.asset.bands import bake_tiles
from pxbake.errors import PxbakeError
from pxbake.field.grid import Take
from pxbake.workers import Workers
from tests.support import material, write


def wall(keys):
    write("materials/sprites/wall.toml", f'kind = "sprite"\nsize = 64\n{keys}\n[[layer]]\nmaterial = "brick"\n')
    return material("wall", "sprite")


def shades(asset):
    return bake_tiles(asset, [Take(1, 0, 0)], Workers()).shades[0]


@pytest.mark.parametrize(("keys", "side"), [("", 32), ("fill_size = 16", 16)])
def test_a_fill_repeats_at_the_fill_size_or_else_its_own(keys, side):
    tile = shades(material("brick", size=side))
    assert (shades(wall(keys)) == np.tile(tile, (64 // side, 64 // side))).all()


def test_a_sprite_that_wraps_refuses_a_fill_size():
    with pytest.raises(PxbakeError, match="the fills of a sprite that wraps have its size"):
        wall('wrap = "x"\nfill_size = 24')
