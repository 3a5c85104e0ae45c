"""What every sprite operator promises, from its signature, and what each of them draws."""

import numpy as np
import pytest

import pxbake
from pxbake.field import OPERATORS
from pxbake.field.grid import Stage, Take
from tests.support import field, rgba, write

OF_SPRITES = [operator for operator in OPERATORS.values() if operator.only_in == "sprite"]
BACKDROP = Stage(("wrap", "constant"))
ONCE = Stage(("constant", "constant"), loops=False)
SIZE = (64, 64)
# For every argument that may be a field: nothing, less than nothing, and something that differs at each pixel.
ODD_FIELDS = ["0", "-3", "(40 * noise(cell=9) - 5)"]


def spelled(parameter, value):
    forms = {"field": value, "point": f"({value}, 20)", "points": f"(({value}, 3), (50, {value}), (9, 9), (9, 9))"}
    return f"{parameter.name}={forms[parameter.accepts.kind]}"


def calls(operator):
    """Its example, and then each argument at its ends."""
    yield operator.example
    fields = [each for each in operator.parameters.values() if each.accepts.kind in ("field", "point", "points")]
    numbers = [each for each in operator.parameters.values() if each.accepts.kind == "number"]
    count = ["count=3"] * ("count" in operator.parameters)
    for value, end in zip(ODD_FIELDS * bool(fields), ("low", "high", "high"), strict=False):
        ends = [f"{each.name}={getattr(each.accepts, end)}" for each in numbers]
        yield f"{operator.name}({', '.join([*(spelled(each, value) for each in fields), *ends, *count])})"


CASES = {
    f"{call}.{result}".rstrip("."): gives
    for operator in OF_SPRITES
    for call in calls(operator)
    for result, gives in operator.results.items()
}
# Each lies about X, and is nearly as wide as a backdrop of 64.
PLACED = {
    "disc": "disc((X, 30), (29, 12))",
    "box": "box((X - 29, 9), (58, 20), round=5)",
    "line": "line((X - 24, 20), (X + 24, 40), (3, 9))",
    "polygon": "polygon(((X - 29, 50), (X + 3, 7), (X + 29, 50)))",
    "clumps": "clumps((X, 30), (20, 9), (4, 8), 9)",
    "burst": "burst((X, 30), 9, (9, 22), (3, 6), streak=3)",
}


def drawn(expression, size=SIZE, takes=(Take(),), frames=1, stage=None, **names):
    return field(expression, size, takes, frames, kind="sprite", stage=stage, **names)


def picture(expression, size):
    return " ".join("".join(".#"[int(pixel)] for pixel in row) for row in drawn(expression, size)[0])


@pytest.mark.parametrize("case", CASES)
def test_keeps_its_type_and_range_alone_and_in_a_batch(case):
    takes = [Take(7, 0, 0), Take(-1, 0, 1), Take(7, 0, 3)]
    for size, stage in ((SIZE, None), ((1, 1), ONCE), ((27, 45), BACKDROP._replace(zoom=(0.5, 1.5)))):
        values = drawn(case, size, takes, 4, stage)
        assert values.dtype == np.float32
        assert CASES[case].low <= values.min() <= values.max() <= CASES[case].high
        assert np.array_equal(values, np.concatenate([drawn(case, size, [take], 4, stage) for take in takes]))


def test_every_shape_is_tried_on_a_backdrop():
    assert set(PLACED) == {operator.name for operator in OF_SPRITES if "mask" in operator.results}


@pytest.mark.parametrize("name", PLACED)
def test_a_shape_goes_on_over_a_backdrops_seam(name):
    takes = [Take(seed, 0, 2) for seed in range(4)]
    whole = drawn(f"{PLACED[name]}.mask", SIZE, takes, 4, X=32)
    assert whole.any()
    for x in (32, 0, 60, -70):
        wrapped = drawn(f"{PLACED[name]}.mask", SIZE, takes, 4, BACKDROP, X=x)
        # A place a whole period away may round differently, at a pixel or two of the rim.
        assert (wrapped != np.roll(whole, x - 32, 2)).sum() <= 2


@pytest.mark.parametrize("name", PLACED)
def test_a_shape_drawn_twice_the_size_is_the_same_shape_with_a_finer_rim(name):
    takes, mask = [Take(1, 0, 2)], f"{PLACED[name]}.mask"
    doubled = drawn(mask, SIZE, takes, 4, X=32).repeat(2, 1).repeat(2, 2)
    redrawn = drawn(mask, (128, 128), takes, 4, ONCE._replace(zoom=(2, 2)), X=32)
    assert 0 < (doubled != redrawn).sum() < 0.15 * doubled.sum()


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ("disc((2.5, 2), (2.5, 1.5))", "..... ##### ##### ....."),
        ("disc((2.5, 1.5), 0)", "..... ..... ..... ....."),
        ("disc((2.5, 1.5), -2)", "..... ..... ..... ....."),
        ("box((1, 1), (3, 2))", "..... .###. .###. ....."),
        ("box((0, 0), (5, 4), round=2)", ".###. ##### ##### .###."),
        ("line((1, 0), (1, 3), 2)", "##... ##... ##... ....."),
        ("line((2.5, 0), (2.5, 4), (0, 5))", "..#.. ..#.. .###. #####"),
        ("line((0, 0), (4, 4))", "#.... .#... ..#.. ...#."),
        ("line((2, 2), (2, 2), 3)", "..... ..... ..... ....."),
        ("polygon(((0, 0), (4.2, 0), (0, 4.2)))", "####. ###.. ##... #...."),
        ("polygon(((0, 4.2), (4.2, 0), (0, 0)))", "####. ###.. ##... #...."),
    ],
)
def test_a_shape_covers_the_pixels_whose_centres_it_holds(shape, expected):
    assert picture(f"{shape}.mask", (5, 4)) == expected


def test_polygons_that_share_a_side_neither_overlap_nor_leave_a_gap():
    halves = "polygon(((0, 0), (8, 0), (8, 8))).mask + polygon(((0, 0), (8, 8), (0, 8))).mask"
    assert (drawn(halves, (8, 8)) == 1).all()


def test_a_polygons_own_place_is_from_its_first_point():
    for stage in (None, BACKDROP):
        x = drawn("polygon(((3, 9), (60, 9), (30, 0))).x", stage=stage)
        assert x[0, 0, [3, 59]].tolist() == [0.5, 56.5]


def test_a_box_counts_its_own_pixels_from_its_top_left():
    x, y = (drawn(f"box((1, 2), (4, 2)).{axis}", (6, 5))[0] for axis in "xy")
    assert (x[2, 1:5].tolist(), y[2:4, 1].tolist()) == ([0, 1, 2, 3], [0, 1])


def test_canvas_gives_centres_and_the_share_of_the_frames():
    assert drawn("canvas().x + 10 * canvas().y", (2, 2)).tolist() == [[[5.5, 6.5], [15.5, 16.5]]]
    frames = [Take(frame=frame) for frame in range(4)]
    assert drawn("canvas().t", (1, 1), frames, 4).ravel().tolist() == [0, 0.25, 0.5, 0.75]


def test_a_disc_counts_its_angle_clockwise_from_up():
    angle = drawn("disc((1.5, 1.5), 1).angle", (3, 3))[0]
    assert np.allclose(angle[[0, 0, 1, 2, 1], [1, 2, 2, 1, 0]], [0, 0.125, 0.25, 0.5, 0.75], atol=0.002)


@pytest.mark.parametrize(("light", "brightest"), [((-1, -1), (-1, -1)), ((1, 0), (1, 0)), ((0, 1), (0, 1))])
def test_a_ball_is_brightest_toward_the_light(light, brightest):
    lit = drawn("disc((10.5, 10.5), 10).light", (21, 21), stage=ONCE._replace(light=light))[0]
    y, x = np.unravel_index(lit.argmax(), lit.shape)
    assert (np.sign(x - 10), np.sign(y - 10)) == brightest


@pytest.mark.parametrize("ends", ["(4, 0), (4, 8)", "(4, 8), (4, 0)", "(0, 4), (8, 4)", "(8, 4), (0, 4)"])
def test_a_rod_is_brightest_toward_the_light_whichever_way_it_is_drawn(ends):
    lit = drawn(f"line({ends}, 8).light", (8, 8), stage=ONCE._replace(light=(-1, -1)))[0]
    assert lit[1, 1] > lit[6, 6]


def test_roll_is_one_even_number_for_a_sprite_and_another_for_each_seed():
    seeds = [Take(seed) for seed in range(400)]
    one, other = (drawn(f"roll({seed})", (3, 3), seeds) for seed in (0, 1))
    assert not np.ptp(one, axis=(1, 2)).any()
    assert np.histogram(one[:, 0, 0], 4, (0, 1))[0].min() > 75
    assert abs(np.corrcoef(one.ravel(), other.ravel())[0, 1]) < 0.15


def test_clumps_keep_within_their_spread_and_radius():
    masks = drawn("clumps((32, 32), (20, 10), (2, 5), 12).mask", takes=[Take(seed) for seed in range(50)])
    _, y, x = np.nonzero(masks)
    assert 20 < np.abs(x + 0.5 - 32).max() < 25
    assert 10 < np.abs(y + 0.5 - 32).max() < 15


def test_squash_is_a_clumps_height_over_its_width():
    mask = drawn("clumps((32, 32), 0, 10, 1, squash=0.5).mask")[0]
    assert (mask.any(axis=0).sum(), mask.any(axis=1).sum()) == (20, 10)


def test_the_higher_clump_is_in_front():
    """So the topmost is whole, and its own `y` runs on down to its lower rim."""
    for y in drawn("clumps((32, 32), (0, 6), 12, 3).y", takes=[Take(seed) for seed in range(8)])[:, :, 32]:
        top = np.flatnonzero(y)[0]
        assert np.allclose(np.diff(y[top : top + 23]), 1 / 12, atol=0.001)


def centres(expression, frames, stage=ONCE):
    """Of a mask in each frame, or None."""
    masks = drawn(expression, SIZE, [Take(frame=frame) for frame in range(frames)], frames, stage)
    return [tuple(np.round(np.argwhere(mask).mean(0)[::-1] + 0.5)) if mask.any() else None for mask in masks]


def test_a_particle_flies_its_reach_falls_and_ends_with_its_life():
    particle = "burst((8, 8), 1, reach=32, radius=3, life=0.8, angle=0.25, gravity=16, drag=0, shrink=1).mask"
    assert centres(particle, 5) == [(8, 8), (16, 9), (24, 12), (32, 17), None]


def test_a_streak_trails_behind_its_particle():
    particle = "burst((8, 8), 1, reach=32, radius=3, angle=0.25, drag=0, streak=20).mask"
    columns = np.flatnonzero(drawn(particle, takes=[Take(frame=1)], frames=2)[0].any(axis=0))
    # Halfway, it is at 24 and has half of its tail.
    assert (columns[0], columns[-1] + 1) == (24 - 10 - 3, 24 + 3)


def test_a_late_particle_comes_round_in_a_loop_and_not_in_an_effect():
    late = "burst((8, 8), 2, reach=32, radius=3, delay=1, angle=0.25, drag=0, swell=0, shrink=1).mask"
    assert centres(late, 4)[0] == (8, 8)
    assert centres(late, 4, ONCE._replace(loops=True))[0] == (16, 8)


def test_without_jitter_particles_are_evenly_spaced():
    ring = drawn("burst((32, 32), 4, reach=20, radius=5, jitter=0).mask", takes=[Take(3, 0, 1)], frames=2)[0]
    assert ring.any()
    assert np.array_equal(ring, np.rot90(ring))


@pytest.mark.parametrize(
    ("call", "early", "late"),
    [
        ("disc((32, 32), knob)", ".x", ".mask"),
        ("box((9, 9), 40, round=knob)", ".x", ".mask"),
        ("burst((32, 32), 5, 9, 9, life=knob)", ".mask", ".age"),
        ("shift(knob)", "", ""),
    ],
)
def test_later_arithmetic_does_not_write_over_an_argument_that_is_still_needed(call, early, late):
    def of(expression):
        return drawn(expression, takes=[Take(frame=1)], frames=2, knob="5 + 9 * noise()", made=call)

    assert np.array_equal(of(f"0 * made{early} + 0 * (knob * 3) + made{late}"), of(f"made{late}"))


@pytest.mark.parametrize("seed", [1, 2])
def test_deal_gives_each_choice_in_turn(seed):
    recipe = write("dealt.toml", 'kind = "sprite"\nramp = ["000", "888", "fff"]\nrecipe.tone = "deal(3)"')
    reds = [rgba(pxbake.bake(recipe, seed=seed, variant=variant))[0, 0, 0] for variant in range(5)]
    assert reds == [0x00, 0x88, 0xFF, 0x00, 0x88]
