"""The built-in person and its gear."""

from hashlib import sha256
from itertools import combinations

import numpy as np
import pytest

from pxbake.read.inputs import BUILT_IN
from pxbake.workers import Workers
from tests.figure.support import FIGURES, GEAR, box, colors, figure, reached, slot_of, takes_of
from tests.test_built_ins import DIGESTS

ACTIONS = "idle walk run attack shoot cast hurt die jump fall climb carry sit"
PLAIN = {"hair": "short_hair", "hat": "none", "clothes": "tunic"}
MARKED = ["#000001", "#000002", "#000002", "#000002", "#000002"]
WHITE = 0xF6F6EE


def test_the_library_is_large_and_in_the_kits_colours():
    assert len(GEAR) >= 40
    assert list(figure().wardrobe.actions) == ACTIONS.split()
    palette = {tuple(bytes.fromhex(line)) for line in (BUILT_IN.parent / "pxbake/kits/palette.hex").read_text().split()}
    for name in FIGURES:
        source = figure(name)
        assert {"idle_down", "walk_left"} <= set(source.animations), name
        assert {color[:3] for ink in source.inks for color in ink.colors} <= palette, name


@pytest.mark.parametrize("gear", GEAR)
def test_gear_stays_inside_the_frame_and_on_its_wearer_and_keeps_its_pixels(gear):
    """On the tallest and widest of the crowd. The facings to the left are mirror images."""
    source = figure(facings=8, set=PLAIN | {slot_of(gear): gear, "legs": 7, "girth": 1})
    takes = takes_of(source, *(name for name in source.animations if "left" not in name))
    cels = source.bake(takes, Workers(1), ["glow"])
    assert not source.warnings(takes, cels.shades)

    shown, heads = cels.shades < cels.shades.max(), np.zeros(cels.shades.shape, bool)
    for head, take in zip(heads, takes, strict=True):
        x, y = source.points(take)["head"]
        head[y, x] = True
    adrift = shown & ~reached(shown, heads) & (cels.glow == 0)
    assert [f"{take.animation}_{take.frame}" for take, cel in zip(takes, adrift, strict=True) if cel.any()] == []

    palette = np.array([*(color for ink in source.inks for color in ink.colors), (0, 0, 0)], np.uint8)
    assert sha256(palette[cels.shades].tobytes()).hexdigest()[:32] == DIGESTS.get(f"gear {gear}")


def test_it_is_about_16_by_24_and_stands_on_its_anchor():
    left, top, width, height = box(colors(figure(), "idle_down")[0])
    assert (left + width / 2, top + height - 1, width) == (24, 36, 16)
    assert 23 <= height <= 25


@pytest.mark.parametrize("facings", [2, 8])
def test_both_eyes_show_from_the_front_one_from_the_side_and_none_from_behind(facings):
    source = figure(facings=facings, set={"eye": MARKED[1:], "hair": "none"})
    for name in source.animations:
        action, facing = name.split("_", 1)
        if action in ("idle", "walk", "run"):
            eyes = 2 if "down" in facing else 0 if "up" in facing else 1
            for cel in colors(source, name):
                columns = (cel == 2).any(axis=0)
                assert (columns[1:] & ~columns[:-1]).sum() == eyes, name


def test_a_head_keeps_its_pixels_as_it_bobs():
    source = figure(facings=8)
    for name in source.animations:
        if name.startswith(("idle", "walk", "run")):
            places = [source.points(take)["head"] for take in takes_of(source, name)]
            heads = {
                cel[y - 9 : y + 2, x - 9 : x + 9].tobytes()
                for cel, (x, y) in zip(colors(source, name), places, strict=True)
            }
            assert (len(heads), len(set(places)) > 1) == (1, True), name


@pytest.mark.parametrize(("action", "speed", "planted"), [("walk", 36, 4), ("run", 70, 2), ("carry", 20, 4)])
def test_a_planted_foot_stays_put_at_the_manuals_speed(action, speed, planted):
    """The near boot is the only thing of its colour."""
    boots = ["#000001", "#000001", "#000001", "#000002", "#000002"]
    source = figure(facings=2, set={"boots": boots, "load": "none"})
    step = speed / source.animations[f"{action}_right"].fps
    soles = [np.flatnonzero(cel[35] == 2) for cel in colors(source, f"{action}_right")[:planted]]
    assert np.ptp([sole.mean() + frame * step for frame, sole in enumerate(soles)]) <= 1


@pytest.mark.parametrize("facing", ["down", "right", "up", "down_right"])
def test_a_strike_has_a_wind_up_a_smear_and_a_follow_through(facing):
    source = figure(facings=8, set={"held": "sword", "held.trail": MARKED})
    smears = (colors(source, f"attack_{facing}") == 2).sum(axis=(1, 2))
    assert smears[2] > smears[3] > 0 == smears[[0, 1, 4, 5]].sum()
    hands = np.array([source.points(take)["hand"] for take in takes_of(source, f"attack_{facing}")])
    moves = np.hypot(*np.diff(hands, axis=0).T)
    assert moves[1] > max(moves[0], moves[2]) > 0


def test_an_attack_suits_what_is_held_and_always_takes_as_long():
    sources = [figure(set={"held": held}) for held in ("none", "sword", "spear", "bow", "blaster")]
    paths = {str([source.points(take)["hand"] for take in takes_of(source, "attack_right")]) for source in sources}
    assert len(paths) == len(sources)
    assert all(source.animations == sources[0].animations for source in sources)


def test_twelve_variants_are_twelve_different_people():
    source = figure(actions=["idle"])
    people = [colors(source, "idle_down", variant=variant)[0] for variant in range(12)]
    for one, other in combinations(people, 2):
        assert (one != other).sum() > 0.45 * ((one > 0) | (other > 0)).sum()
    assert len({(person > 0).tobytes() for person in people}) >= 11


def test_twice_the_size_is_redrawn_with_an_outline_of_one_pixel():
    ramps = dict.fromkeys(("skin", "locks", "shirt", "trousers", "boots", "clothes.belt"), MARKED)
    small, large = (colors(figure(size=size, set=ramps), "idle_up")[0] for size in (48, 96))
    inner = large == 2
    beside = np.any([np.roll(inner, step, axis) for step in (-1, 1) for axis in (0, 1)], axis=0)
    assert np.array_equal(large == 1, beside & ~inner)
    assert inner.sum() == pytest.approx(4 * (small == 2).sum(), rel=0.1)
    assert not np.array_equal(inner[::2], inner[1::2])


@pytest.mark.parametrize("name", ["person", "wizard", "king"])
def test_each_mood_has_a_face_of_its_own(name):
    source = figure(name, portrait=True)
    faces = [colors(source, mood)[0] for mood in ("calm", "happy", "angry", "sad", "surprised")]
    assert all((one != other).sum() >= 15 for one, other in combinations(faces, 2))
    assert (faces[0] == WHITE).any()
