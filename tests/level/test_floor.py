"""The floor is painted pile by pile, and must be what laying each tile in turn gives."""

import numpy as np
import pytest

from pxbake.level.blit import Stencils
from pxbake.level.floor import paint_floor
from pxbake.sheet.tile_map import EMPTY

CLEAR, BEHIND = 0, 9


@pytest.mark.parametrize("pixels_at_once", [1, 200, 2**22])
def test_piles_give_what_tiles_in_turn_do(monkeypatch, pixels_at_once):
    monkeypatch.setattr("pxbake.level.floor._PIXELS_AT_ONCE", pixels_at_once)
    dice = np.random.default_rng(1)
    tiles = dice.integers(0, 3, (5, 2, 3), np.uint8)
    tiles[0], tiles[1] = CLEAR, 7
    layers, places = dice.integers(EMPTY, 5, (4, 7, 11), np.int32), dice.permutation(5)
    expected, picture = np.full((14, 33), BEHIND, np.uint8), np.empty((14, 33), np.uint8)
    for layer, row, column in np.argwhere(layers != EMPTY):
        tile = tiles[places[layers[layer, row, column]]]
        np.copyto(expected[2 * row : 2 * row + 2, 3 * column : 3 * column + 3], tile, where=tile != CLEAR)
    paint_floor(picture, list(layers), Stencils(tiles, CLEAR, None), places, BEHIND)
    assert picture.tolist() == expected.tolist()
