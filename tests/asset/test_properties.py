import random

import numpy as np
import pytest

import pxbake
from pxbake.asset.bands import bake_tiles
from pxbake.asset.keys import KINDS
from pxbake.field.grid import Grid, Take
from pxbake.layout import BLOB47, LAYOUTS, SLOPES, Part
from pxbake.recipe.run import Run
from pxbake.source import Cels
from pxbake.terrain.edged import Edged
from pxbake.workers import Workers
from tests.generated import file_text
from tests.support import REFERENCE, joint_step, material, seam_ratio, write

EXTRAS = ("height", "glow", "solid")
PARTS = [Part(layout, mask) for layout in LAYOUTS.values() for mask in layout.masks]
PARTS += [Part(BLOB47, slope=slope) for slopes in SLOPES.values() for slope in slopes]


def check_generated(dice, kind):
    """Whether a random file baked. If it did, its pixels must not depend on how the work was cut up."""
    size = dice.choice([1, 5, 12, 27, 32]), dice.choice([4, 16, 45, 90 if kind == "material" else 7])
    takes = [Take(dice.randrange(-9, 2**33), dice.choice([0, 0, 1, 5]), dice.randrange(8)) for _ in range(3)]
    if kind == "edge":
        takes = [take._replace(part=dice.choice(PARTS)) for take in takes]
    try:
        asset = material(write("m.toml", file_text(dice, kind)), kind, size=size)
        source = Edged(asset) if kind == "edge" else asset
        together = source.bake(takes, Workers(1), EXTRAS)
    except pxbake.PxbakeError:
        return False
    assert together.shades.shape == (len(takes), *size[::-1])
    assert together.shades.max() <= (asset.clear if asset.see_through else asset.clear - 1)
    check_same(together, Cels.joined([source.bake([take], Workers(3), EXTRAS) for take in takes]))
    if kind != "edge":
        check_same(together, bake_tiles(asset, takes, Workers(3), EXTRAS, band_pixels=size[0] * 2))
    if kind == "material":
        check_wraps(asset, takes)
    return True


def check_same(cels, others):
    assert all(np.array_equal(one, other) for one, other in zip(cels, others, strict=True))


def check_wraps(asset, takes):
    run, (_, height) = Run(asset.program, asset.program.outputs), asset.size
    here, elsewhere = (run(Grid.of(asset.size, takes, 8, range(top, top + height))) for top in (0, 2 * height + 1))
    for name, values in here.items():
        assert np.array_equal(np.roll(values, -1, 1) if values.ndim else values, elsewhere[name])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(4))
def test_a_generated_recipe_bakes_the_same_every_way_or_is_refused(seed, kind):
    dice = random.Random(seed)
    assert sum(check_generated(dice, kind) for _ in range(30)) >= 8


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
