"""What particular operators give."""

import numpy as np
import pytest

from pxbake.field.grid import Take
from pxbake.field.hashing import unit
from pxbake.field.trig import sine
from tests.support import field

DOT = {"dot": ["5"], "steps": ["1", "2", "3", "4"], "bar": ["12 3."]}


def test_the_hash_never_reaches_one():
    assert unit(np.array([2**32 - 1], np.uint32))[0] < 1


def test_sine_is_accurate():
    turns = np.linspace(-3, 3, 10001, dtype=np.float32)
    assert np.abs(sine(turns) - np.sin(2 * np.pi * turns.astype(float))).max() < 4e-7


def test_a_cell_border_falls_on_its_exact_pixel():
    assert np.flatnonzero(field("bricks(count=2, stagger=0).x", (82, 2))[0, 0] == 0).tolist() == [0, 41]


def test_staggered_rows_come_in_pairs():
    assert (field("bricks(cell=8).y", (24, 24))[0, :, 0] == 0).sum() == 4


def test_a_shift_of_many_tiles_keeps_its_precision():
    assert np.array_equal(field("fbm(dx=32 * 2 ** 8 * 2 ** 8 * 2 ** 8)"), field("fbm()"))


def test_dx_is_added_to_the_sample():
    assert np.array_equal(field("noise(dx=3, dy=1)"), np.roll(field("noise()"), (-1, -3), (1, 2)))


@pytest.mark.parametrize("call", ["noise({})", "white({})", "bricks({}).random", "scatter(gem, {}).tone"])
def test_drift_moves_right_and_down(call):
    first, second = field(call.format("drift=(1, 2)"), takes=[Take(), Take(frame=1)], frames=8)
    assert np.array_equal(second, np.roll(first, (8, 4), (0, 1)))


def test_evolve_starts_from_the_still_pattern():
    assert np.array_equal(field("fbm(evolve=3)", frames=6), field("fbm()"))


def test_seeds_add_modulo_two_to_the_32():
    assert np.array_equal(field("white(seed=5)", takes=[Take(2**32 - 2)]), field("white()", takes=[Take(3)]))
    assert not np.array_equal(field("white()", takes=[Take(1, 1)]), field("white()", takes=[Take(2)]))


def test_a_warp_of_nothing_takes_the_slow_path_to_the_same_bits():
    # Coarse cells are looked up in a table, and those as fine as pixels are hashed for each pixel.
    coarse = "fbm(cell=5, {})", "perlin(octaves=3, {})", "worley(stagger=0.5, {}).edge"
    for call in (*coarse, "fbm(cell=1.5, {})", "worley(cell=1, {}).edge"):
        assert np.array_equal(field(call.format("dx=0 * white()"), (27, 45)), field(call.format(""), (27, 45)))


def test_perlin_has_the_spread_of_the_sketchs():
    levels = np.floor(255 * field("perlin(cell=24, octaves=2)", (960, 960)))
    assert (levels.mean(), levels.std()) == pytest.approx((127, 30), abs=2)


def test_worley_coordinates_are_pixels_from_the_point():
    x, y, distance = (field(f"worley(cell=(8, 4)).{name}") for name in ("x", "y", "distance"))
    assert np.allclose(np.hypot(x / 8, y / 4), distance, atol=1e-5)
    assert field("worley(cell=8, jitter=0).x")[0, 4, 1:8].tolist() == [-3, -2, -1, 0, 1, 2, 3]


def test_stamp_draws_at_a_bricks_own_coordinates():
    tone = field("stamp(bar, b.x - 1, b.y).tone", (4, 3), stamps=DOT, b="bricks(count=1, stagger=0)")
    assert tone[0].tolist() == [[0, 1, 2, 0], [0, 3, 0, 0], [0, 0, 0, 0]]


def test_scatter_puts_one_stamp_in_each_cell():
    mask = field("scatter(dot, cell=8).mask", stamps=DOT)[0]
    assert (mask.reshape(4, 8, 4, 8).sum(axis=(1, 3)) == 1).all()
    assert field("scatter(dot, cell=2, chance=0.25).mask", (128, 128), stamps=DOT).sum() == pytest.approx(1024, rel=0.1)


def test_inside_keeps_stamps_off_the_border():
    mask = field("scatter(gem, cell=4, inside=1).mask", (16, 16), [Take(seed, seed % 4) for seed in range(40)])
    assert mask.sum() == mask[:, 1:-1, 1:-1].sum() > 0


def test_phase_plays_the_alternatives_in_order():
    frames = field("scatter(steps, phase=cycle()).tone", takes=[Take(frame=n) for n in range(4)], frames=4, stamps=DOT)
    assert frames.max(axis=(1, 2)).tolist() == [1, 2, 3, 4]


def test_a_stamp_whose_shadow_crosses_the_border_is_shared_by_variants():
    shadows = field("shift(scatter(dot, cell=4).mask, 0, 2)", takes=[Take(1, n) for n in range(8)], stamps=DOT)
    assert (shadows[:, :2] == shadows[0, :2]).all()
    assert shadows[0, :2].any()
    assert (shadows != shadows[0]).any()


def test_plain_thins_out_variant_0_but_for_what_crosses_its_border():
    takes = [Take(seed, variant) for seed in range(24) for variant in (0, 1)]
    usual, thinned = (field(f"scatter(gem, cell=8, plain={share}).mask", takes=takes) for share in (1, 0))
    assert np.array_equal(usual[1::2], thinned[1::2])
    assert not thinned[::2, 5:-5, 5:-5].any()
    assert thinned[::2].any()
