import random

import numpy as np
import pytest

import pxbake
from pxbake.color.fit import fit_ramp
from pxbake.color.oklab import from_oklab, to_oklab
from pxbake.color.ramp import gradient, grow
from pxbake.color.rgb import GamePalette, parse_hex
from tests.support import REFERENCE, write

SIXTEEN = (
    "14101c 38284c 2c4c8c 4c90d8 a0dce8 24503c 48983c a8d458 5c3028 985430 d89858 b82c34 f07830 f8e070 787c88 f0ece4"
)
COLORS = [tuple(random.Random(seed).randbytes(3)) for seed in range(60)] + [(0, 0, 0), (255, 255, 255)]


def lightness(ramp):
    return [to_oklab(color)[0] for color in ramp]


def test_oklab_has_the_published_values_and_comes_back():
    assert to_oklab((255, 0, 0)) == pytest.approx((0.62796, 0.22486, 0.12585), abs=1e-4)
    assert [from_oklab(to_oklab(color)) for color in COLORS] == COLORS


@pytest.mark.parametrize("steps", [2, 3, 5, 9])
def test_a_grown_ramp_holds_its_base_and_runs_dark_to_light(steps):
    for base in COLORS:
        ramp = grow(base, steps)
        assert len(set(ramp)) == steps
        assert base in ramp
        assert lightness(ramp) == sorted(lightness(ramp))


def test_shadows_are_cooler_and_lights_warmer():
    shadow, _, base, _, light = (to_oklab(color)[2] for color in grow((120, 120, 120), 5))
    assert shadow < base < light


def test_a_gradient_passes_through_its_stops():
    assert gradient(((0, 0, 0), (100, 0, 0), (100, 50, 0)), 5) == (
        (0, 0, 0),
        (50, 0, 0),
        (100, 0, 0),
        (100, 25, 0),
        (100, 50, 0),
    )


def test_a_fitted_ramp_still_runs_dark_to_light():
    palette = GamePalette(tuple(map(parse_hex, SIXTEEN.split())))
    for base in COLORS:
        fitted = lightness(palette.colors[index] for index in fit_ramp(grow(base, 6), palette))
        assert fitted == sorted(fitted)


def test_steps_merge_sooner_than_take_a_foreign_hue():
    sand = tuple(map(parse_hex, ["c8a068", "d8b478", "e8c888"]))
    assert set(fit_ramp(sand, GamePalette(tuple(map(parse_hex, ["d8b478", "00e8ff", "ff40ff", "000"]))))) == {0}


@pytest.mark.parametrize("name", REFERENCE)
def test_sixteen_colours_leave_a_material_at_least_three(name):
    picture = pxbake.bake(name, palette=write("p.hex", SIXTEEN.replace(" ", "\n")))
    assert len(np.unique(picture.indices)) >= 3
