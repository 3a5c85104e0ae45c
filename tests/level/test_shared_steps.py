import random

import numpy as np
import pytest

from pxbake.level.autotile import autotile
from pxbake.level.parse import parse_level
from pxbake.recipe.shared_run import SharedSteps
from tests.level.worlds import GROUNDS, World, rows


def dressed(world, text, **how):
    tile_map = autotile(parse_level(text, "level.txt", world.atlas.spec), world.legend, **how)
    return [(layer.name, layer.cells.tolist()) for layer in tile_map.layers]


def test_rules_that_keep_their_steps_give_what_they_would_afresh(monkeypatch):
    world = World(
        GROUNDS
        + """
        [masks]
        inland = "depth(lawn, 3) > 1"
        [[rule]]
        where = "inland and noise(cell=3) > 0.5"
        put = "crops"
        [[rule]]
        where = "inland and not grow(props or forest)"
        put = ["oak", "forest"]
        apart = 2
        [[rule]]
        where = "grow(oak or forest) and not grow(solid and not props) and (1 / lawn if lawn else 0)"
        put = "flowers"
        """
    )
    steps, dice = SharedSteps(), random.Random(1)
    cells = np.full((9, 12), ".")

    for _ in range(12):
        cells[dice.randrange(9), dice.randrange(12)] = dice.choice("~:TF")
        text = rows(*map("".join, cells[:, : dice.choice([11, 12, 12])]))
        kept = dressed(world, text, steps=steps)
        with monkeypatch.context() as patch:
            patch.setattr("pxbake.level.rules._MOST_KEPT", 0)
            assert kept == dressed(world, text)


@pytest.mark.parametrize("seed", range(12))
def test_no_mask_is_stale_after_any_rule(monkeypatch, seed):
    dice, names = random.Random(seed), ["sea", "beach", "lawn", "path", "crops"]
    masks = [*names, *(f"has_{name}" for name in names), "solid", "empty", "props", "oak"]
    rules = (
        f'[[rule]]\nwhere = "({" + ".join(masks)} + 9 * white(seed={turn})) % 3 < 1"\nput = "{put}"\n'
        + "beneath = true\n" * (put in names and dice.random() < 0.3)
        for turn, put in enumerate(dice.choices([*names, "empty", "oak"], k=8))
    )
    world = World(GROUNDS + "".join(rules))
    text = rows(*("".join(dice.choices("~:.", k=12)) for _ in range(9)))
    kept = dressed(world, text)
    monkeypatch.setattr("pxbake.level.rules._MOST_KEPT", 0)
    assert kept == dressed(world, text)
