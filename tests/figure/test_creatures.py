"""The built-in monsters, animals and machines."""

from itertools import combinations

import numpy as np
import pytest

from pxbake.workers import Workers
from tests.figure.support import colors, drawn, figure, takes_of

HOSTILE = "alien bat creature dragon drone ghost goblin mummy ogre robot scorpion skeleton slime spider wolf yeti"
CREATURES = [*HOSTILE.split(), "camel", "cat", "hen", "horse", "sheep"]
WHITE = 0xF6F6EE


def runs(row):
    return (row[1:] & ~row[:-1]).sum()


@pytest.mark.parametrize("name", CREATURES)
def test_it_stays_inside_its_frame(name):
    """The facings to the left are mirror images."""
    for facings in (2, 8):
        source = figure(name, facings=facings)
        takes = takes_of(source, *(each for each in source.animations if "left" not in each))
        assert not source.warnings(takes, source.bake(takes, Workers(1)).shades)


@pytest.mark.parametrize("name", HOSTILE.split())
def test_a_hostile_one_strikes_flinches_and_falls_once(name):
    animations = figure(name).animations
    assert [animations[f"{action}_up"].loop for action in ("walk", "attack", "hurt", "die")] == [True, *[False] * 3]


@pytest.mark.parametrize("name", sorted(set(CREATURES) - {"drone"}))
def test_both_eyes_show_from_the_front_and_none_from_behind(name):
    source = figure(name, facings=8, actions=["walk"], set={"iris": ["#000002"] * 5})
    seen = {
        facing: {runs((cel == 2).any(axis=0)) for cel in colors(source, f"walk_{facing}")}
        for facing in ("down", "right", "up_right", "up")
    }
    # These turn their whole faces to the viewer.
    in_profile = 2 if name in ("cat", "robot") else 1
    assert seen == {"down": {2}, "right": {in_profile}, "up_right": {0}, "up": {0}}


@pytest.mark.parametrize(("name", "speed"), [("wolf", 24), ("cat", 12), ("sheep", 12), ("horse", 36), ("camel", 36)])
def test_a_planted_paw_stays_put_at_the_manuals_speed(name, speed):
    """The near hind paw is down for the first four frames. Far paws are a step darker."""
    source = figure(name, facings=2, set={"paw": ["#000001", "#000001", "#000001", "#000002", "#000002"]})
    step, ground = speed / source.animations["walk_right"].fps, source.stands_at[1] - 1
    cels = np.roll(colors(source, "walk_right"), 3 * (name == "camel"), axis=0)[:4]
    heels = [np.flatnonzero(cel[ground] == 2)[0] + frame * step for frame, cel in enumerate(cels)]
    assert np.ptp(heels) <= 1


def test_one_of_several_parts_that_share_a_paint_can_be_hidden():
    """The wolf's tail and body both flash white when it is hurt."""
    tailed, docked = (colors(drawn(f'extends = "wolf"\n{hides}'), "hurt_right")[0] for hides in ("", 'hides = "tail"'))
    assert (tailed == WHITE).sum() > (docked == WHITE).sum() > 100


@pytest.mark.parametrize("name", CREATURES)
def test_each_mood_has_a_face_of_its_own(name):
    moods = ["calm", "happy", "angry", "sad", "surprised"]
    faces = colors(figure(name, portrait=True), *moods)
    assert min((one != other).sum() for one, other in combinations(faces, 2)) >= 10
