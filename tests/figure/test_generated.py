"""Figures and gear that are made at random."""

import random

import numpy as np
import tomli_w

from pxbake.errors import PxbakeError
from tests.figure.support import colors, figure
from tests.generated_worlds import some
from tests.support import write

NUMBERS = (0, 1, 1, 2, 3, 5, -4, 0.01, 40, "up", "side", "copy", "t", "1 / (up + 0.01)", "sqrt(up - 1)", "lag(up, 2)")
JOINTS = ("{}", "{}", "head + {}", "snap({})", "turn({}, yaw=up * 45, roll=90)", "mix(head, {}, t)", "tilted({}, 0)")
RADII = (0, 0.5, 1, 3, 6, 90, "up")


def joint(dice):
    return dice.choice(JOINTS).format("({}, {}, {})".format(*dice.choices(NUMBERS, k=3)))


def part(dice):
    joints, radius = [joint(dice) for _ in range(3)], dice.choice(RADII)
    shapes = (
        {"ball": joints[0], "radius": radius, **some(dice, 0.3, square=[1], where=["z > 0", "x * y < up"])},
        {dice.choice(["limb", "cone"]): dice.choices(joints, k=2), "radius": radius},
        {"box": joints[0], "size": radius},
        {"flat": dice.choices(joints, k=3)},
        {"stamp": "eye", "at": joints[0]},
        {"paint": "head", "where": "z < up"},
    )
    shape = dice.choice(shapes) | {"ramp": "skin"} | some(dice, 0.15, when=["up"])
    return shape if "paint" in shape else shape | some(dice, 0.15, mirror=[True], copies=[3])


def check_figure(dice):
    """Whether it baked. If so, an action is the same when it is baked alone."""
    stamps, head = {"eye": ["12 3."]}, {"name": "head", "ball": "head", "radius": 4, "ramp": "skin"}
    body = {
        "kind": "figure",
        "ramps": {"skin": dice.choice([["#111", "#444", "#999", "#fff"], ["#111", "#fff8"]])},
        "recipe": {"up": 0, "head": "(0, 0, 9 + up)"},
        "stamps": stamps,
        "part": [head, *(part(dice) for _ in range(3))],
        "action": {"idle": {}, "hop": {"up": [0, 2, -1], **some(dice, 0.5, loop=[False])}},
        "wear": {"hat": ["g.toml", "none"]},
        **some(dice, 0.2, size=[[9, 40], 4], flips=[True]),
    }
    gear = {"kind": "gear", "stamps": stamps, "part": [part(dice)], **some(dice, 0.3, wearer=[{"up": 3}])}
    write("g.toml", tomli_w.dumps(gear))
    path, facings = write("f.toml", tomli_w.dumps(body)), dice.choice([2, 4, 8])
    try:
        among_all = colors(figure(path, facings=facings))
    except PxbakeError:
        return False
    assert np.array_equal(colors(figure(path, facings=facings, actions=["hop"])), among_all[facings:])
    return True


def test_a_figure_is_refused_or_bakes_each_action_as_it_would_alone():
    assert sum(check_figure(random.Random(seed)) for seed in range(16)) >= 6
