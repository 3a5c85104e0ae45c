"""What each form, key and function of a figure's file draws."""

import numpy as np
import pytest

from pxbake.errors import PxbakeError
from pxbake.workers import Workers
from tests.figure.support import box, colors, drawn, figure, takes_of
from tests.support import write

OUTLINE, LINE, SHADE, PLAIN, LIGHT = range(1, 6)
RAMPS = """
ramps.a = ["#000001", "#000002", "#000003", "#000004", "#000005"]
ramps.b = ["#000011", "#000012", "#000013", "#000014", "#000015"]
"""
B = 0x10


def parts(*written, rest="", **options):
    """Seen level from the side, and facing right, unless `options` say otherwise."""
    listed = ", ".join(f"{{ {part}{'' if 'ramp' in part else ', ramp = ' + repr('a')} }}" for part in written)
    source = drawn(f"{RAMPS}part = [{listed}]\n{rest}", **(options or {"facings": 2}))
    return colors(source)


def body(cel):
    return cel % B > OUTLINE


@pytest.mark.parametrize(
    ("part", "expected", "pixels"),
    [
        ('ball = "(0, 0, 10)", radius = 5', (11, 11, 10, 10), 80),
        ('ball = "(0, 0, 10)", radius = 5, square = 1', (11, 11, 10, 10), 96),
        ('ball = [0, 3, 10], radius = "(1, 6, 3)"', (13, 13, 12, 6), 56),
        ('box = "(0, 0, 4)", size = "(2, 6, 8)"', (13, 18, 6, 8), 48),
        ('box = "turn((0, 0, 4), pitch=90)", size = "(2, 6, 8)"', (12, 19, 8, 6), 48),
        ('cone = ["(0, 0, 0)", "(0, 0, 6)"], radius = 4, depth = 0.5', (14, 20, 4, 6), 24),
        ('cone = ["(0, 0, 0)", "(0, 0, 8)"], radius = [4, 0]', (12, 19, 8, 7), 32),
        ('limb = ["(0, 0.5, 0.5)", "(0, 8.5, 5.5)"], radius = 0.5', (16, 20, 9, 6), 9),
        ('flat = ["(0, 0.5, 0.5)", "(0, 5.5, 0.5)", "(0, 5.5, 3.5)", "(0, 0.5, 3.5)"]', (16, 22, 6, 4), 24),
        ('flat = ["(-4, 0.5, 0.5)", "(4, 0.5, 0.5)", "(0, 0.5, 5.5)"]', (16, 20, 1, 6), 6),
        ('ball = "(0, 0, 10)", radius = 5, where = "z > 0"', (11, 11, 10, 5), 40),
        ('ball = "(0, 4 * copy, 1)", radius = 1, copies = 3', (15, 24, 10, 2), 12),
    ],
)
def test_a_shape_has_its_size_and_place(part, expected, pixels):
    shown = body(parts(part)[0])
    assert (box(shown), shown.sum()) == (expected, pixels)


def test_a_polygon_may_be_hollow():
    shown = body(parts('flat = ["(0, -8, 0)", "(0, 0, 8)", "(0, 8, 0)", "(0, 0, 16)"]')[0])
    assert shown[14, 16]
    assert not shown[22, 16]


def test_facings_turn_it_and_what_is_nearer_is_lower():
    cels = parts('ball = "(0, 6, 10)", radius = 1', facings=4)
    assert [box(body(cel))[:2] for cel in cels] == [(15, 17), (21, 15), (15, 13), (9, 15)]


def test_the_nearer_part_hides_the_other_and_draws_a_line_on_it():
    right, left = parts('ball = "(0, 0, 10)", radius = 7', 'ball = "(-9, 0, 10)", radius = 3, ramp = "b"')
    assert right[16, 16] > B > left.max()
    assert right[16, 12] == right[16, 19] == LINE


def test_light_comes_from_the_side_asked_for():
    for light, sign in (("left", -1), ("right", 1)):
        cel = parts('ball = "(0, 0, 10)", radius = 7', facings=2, light=light)[0]
        assert sign * (np.nonzero(cel == LIGHT)[1].mean() - np.nonzero(cel == SHADE)[1].mean()) > 5


def test_paint_recolours_a_region_and_keeps_the_shape():
    trunk = 'name = "trunk", cone = ["(0, 0, 0)", "(0, 0, 8)"], radius = 4'
    plain, belted = parts(trunk)[0], parts(trunk, 'paint = "trunk", where = "2 < z < 4", tone = 3, ramp = "b"')[0]
    assert np.array_equal(plain > 0, belted > 0)
    assert box(belted == B + PLAIN) == (12, 22, 8, 2)


def test_a_stamp_is_mirrored_turns_away_and_has_a_drawing_for_each_size():
    written = (
        'name = "head", ball = "(0, 0, 10)", radius = 6',
        'stamp = "eye", at = "(3 * side, 4.5, 10)", on = "head", mirror = true, ramp = "b"',
    )
    rest = 'stamps.eye = ["14", "222 222"]'
    down, _, up, _ = parts(*written, rest=rest, facings=4)
    assert (down[down > B + OUTLINE] - B).tolist() == [LIGHT, LINE, LINE, LIGHT]
    assert up.max() < B
    assert [(parts(*written, rest=rest, size=size)[0] == B + SHADE).sum() for size in (64, 128)] == [12, 48]


def test_a_pose_moves_a_joint_and_shows_a_part():
    rest = 'recipe = { up = 0, low = "lag(up, 1)" }\naction.hop = { up = [0, 4, 8] }\naction.rest = {}'
    cels = parts('ball = "(0, 0, 1 + up)", radius = 1', 'ball = "(0, 6, low)", radius = 1, when = "low"', rest=rest)
    assert [box(body(cel)) for cel in cels[[0, 1, 2, 6]]] == [
        (15, 17, 8, 9),
        (15, 20, 2, 2),
        (15, 16, 8, 7),
        (15, 24, 2, 2),
    ]


def test_a_snapped_joint_keeps_its_pixels_as_it_moves():
    rest = "recipe.up = 0\naction.bob.up = [0, 0.3, 1.6, 2.45]"
    for joint, is_steady in (("snap((0, up, 9 + up))", True), ("(0, up, 9 + up)", False)):
        cels = parts(f'ball = "{joint}", radius = 5.2', rest=rest)[:4]
        assert (len({cel[cel > 0].tobytes() for cel in cels}) == 1) == is_steady


def test_gear_has_names_of_its_own_hides_parts_and_replaces_an_action_at_the_wearers_length():
    write(
        "hat.toml",
        'kind = "gear"\nhides = "hair"\nrecipe.wide = 4\nramps.felt = "b"\naction.nod.down = [0, 6]\n'
        'part = [{ box = "head", size = "(2, wide, 2)", ramp = "felt" }]',
    )
    rest = (
        'wear.hat = "hat"\nrecipe = { wide = 9, down = 0, head = "(0, 0, 11 - down)" }\naction.nod.down = [0, 0, 0, 0]'
    )
    hair = 'name = "hair", ball = "head", radius = "wide"'
    cels = parts(hair, rest=rest)[:4]
    assert [box(body(cel)) for cel in cels] == [(14, 14, 4, 2)] * 2 + [(14, 20, 4, 2)] * 2
    changed = parts(hair, rest=rest, facings=2, set={"hat.wide": 6, "hat.felt": "a"})[0]
    assert box(body(changed))[2] == 6
    assert changed.max() < B
    assert box(body(parts(hair, rest=rest, facings=2, set={"hat": "none"})[0]))[2] == 18


def test_a_ramp_grown_from_one_colour_shows_mostly_that_colour():
    for color in (0x3A82CC, 0xFAFAFA, 0x101018):
        cel = parts(f'ball = "(0, 0, 10)", radius = 7, ramp = "#{color:06x}"')[0]
        assert (cel == color).sum() > 0.4 * 150


def test_a_cel_is_the_same_in_any_batch_and_any_choice_of_actions():
    whole, few = figure("knight", facings=8), figure("knight", actions=["die", "walk"])
    takes = [*takes_of(few), *takes_of(few, variant=3)][::-7]
    together = whole.bake(takes, Workers(1), ["normal"])
    for number, take in enumerate(takes[:5]):
        alone = few.bake([take], Workers(1), ["normal"])
        assert np.array_equal(alone.shades[0], together.shades[number])
        assert np.array_equal(alone.tilt[0], together.tilt[number])


def test_figures_are_equal_if_they_bake_alike():
    assert figure(set={"hat": "helm"}) == figure(set={"hat": "helm", "unknown": 1})
    assert figure(set={"hat": "helm"}) != figure(set={"hat": "helm", "hat.plume": "shirt"})
    assert figure() != figure(set={"legs": 4})


def test_what_lags_in_an_action_that_plays_once_starts_at_its_first_frame():
    rest = "recipe.up = 0\naction.hop = { up = [0, 4, 8], loop = false }"
    cels = parts('ball = "(0, 0, 1 + lag(up, 1))", radius = 1', rest=rest)
    assert [box(body(cel))[1] for cel in cels[:3]] == [24, 24, 20]


def test_a_setting_wins_over_what_gear_asks_of_its_wearer():
    write("stilts.toml", 'kind = "gear"\nwearer.up = 8')
    rest = 'recipe.up = 0\nwear.legs = "stilts.toml"'
    cels = [parts('ball = "(0, 0, 1 + up)", radius = 1', rest=rest, facings=2, set=own)[0] for own in ({}, {"up": 4})]
    assert [box(body(cel))[1] for cel in cels] == [16, 20]


def test_another_seed_is_another_crowd():
    wardrobe = figure().wardrobe
    assert len({tuple(worn.ink for worn in wardrobe.outfit(seed, 1).parts) for seed in range(4)}) == 4


def test_the_largest_choice_of_each_slot_counts_toward_the_limit():
    write(
        "quills.toml",
        f'kind = "gear"\n{RAMPS}' + '[[part]]\nball = [0, 0, 1]\nradius = 1\nramp = "a"\ncopies = 30\n' * 10,
    )
    rest = 'wear = { back = ["none", "quills.toml"], head = ["none", "quills.toml"] }'
    with pytest.raises(PxbakeError, match="601 shapes"):
        parts("ball = [0, 0, 1], radius = 1", rest=rest)
