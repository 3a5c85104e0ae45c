import random

import numpy as np
import pytest

import pxbake
from pxbake.field.grid import Grid, Take
from pxbake.recipe.run import Run
from pxbake.tile.bands import bake_tiles
from pxbake.workers import Workers
from tests.generated import material_text
from tests.support import REFERENCE, joint_step, material, seam_ratio, write

MAPS = ("height", "glow")


def check_generated(dice):
    """Whether a random material baked. If it did, it must wrap, and not depend on how the work was cut up."""
    size = dice.choice([1, 5, 12, 27, 32]), dice.choice([3, 16, 45, 90])
    takes = [Take(dice.randrange(-9, 2**33), dice.choice([0, 0, 1, 5]), dice.randrange(8)) for _ in range(3)]
    try:
        loaded = material(write("m.toml", material_text(dice)), size=size)
        together = bake_tiles(loaded, takes, Workers(1), MAPS)
    except pxbake.PxbakeError:
        return False
    assert together.shades.max() <= loaded.clear
    in_bands = bake_tiles(loaded, takes, Workers(3), MAPS, band_pixels=size[0] * 2)
    assert all(np.array_equal(one, other) for one, other in zip(together, in_bands, strict=True))
    run = Run(loaded.program, loaded.program.outputs)
    here, elsewhere = (run(Grid.of(size, takes, 8, range(top, top + size[1]))) for top in (0, 2 * size[1] + 1))
    for name, values in here.items():
        assert np.array_equal(np.roll(values, -1, 1) if values.ndim else values, elsewhere[name])
    return True


@pytest.mark.parametrize("seed", range(6))
def test_a_generated_recipe_bakes_the_same_every_way_or_is_refused(seed):
    dice = random.Random(seed)
    assert sum(check_generated(dice) for _ in range(25)) >= 10


@pytest.mark.parametrize("name", REFERENCE)
@pytest.mark.parametrize("size", [(12, 12), (27, 45), (50, 19), (32, 32)])
def test_no_seam_at_any_size(name, size):
    assert (
        seam_ratio(bake_tiles(material(name, size=size), [Take(seed) for seed in range(128)], Workers()).shades) < 1.25
    )


def test_variants_of_the_reference_materials_meet_and_differ():
    shares = []
    for name in REFERENCE:
        plain, one, other = (
            bake_tiles(material(name), [Take(seed, variant) for seed in range(1, 65)], Workers()).shades
            for variant in range(3)
        )
        for left, right in ((one, other), (other, one), (plain, one), (one, plain)):
            assert joint_step(left, right) <= 1.1 * joint_step(plain, plain), name
        shares.append((one != other).mean())
    assert min(shares) >= 0.2
    assert np.mean(shares) >= 0.3
