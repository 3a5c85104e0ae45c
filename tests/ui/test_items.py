"""The built-in items, and a user's own that extends them."""

import numpy as np
import pytest

import pxbake
from tests.support import ROOT, material, rgba, write
from tests.ui.built_ins import ITEMS, SLICED

PALETTE = {tuple(bytes.fromhex(line)) for line in (ROOT / "pxbake/kits/palette.hex").read_text().split()}


def pixels(name, **knobs):
    return rgba(pxbake.bake(f"sprites/{name}", set=knobs))


def test_there_are_many_and_no_two_are_alike():
    assert len({pixels(name).tobytes() for name in ITEMS}) == len(ITEMS) >= 48


@pytest.mark.parametrize("name", ITEMS)
def test_an_item_fits_a_cell_with_a_whole_dark_outline(name):
    outlined, bare = pixels(name), pixels(name, outline=0)[..., 3] > 0
    assert outlined.shape == (16, 16, 4)
    assert bare.sum() == bare[1:-1, 1:-1].sum() >= 24
    beside = np.any([np.roll(bare, way, axis) for way in (1, -1) for axis in (0, 1)], 0)
    assert ((outlined[..., 3] > 0) == bare | beside).all()
    assert outlined[beside & ~bare][:, :3].mean(1).max() < 72


@pytest.mark.parametrize("name", ITEMS + SLICED)
def test_it_is_described_and_keeps_to_the_kits_palette(name):
    asset = material(name, "sprite")
    assert asset.about.description
    assert asset.about.ranges.keys() == asset.about.knobs.keys()
    assert {color for ink in asset.inks for color in ink.colors} <= PALETTE


@pytest.mark.parametrize(("name", "knob", "values"), [("potion", "shape", 3), ("gem", "cut", 3)])
def test_each_value_of_a_knob_is_another_shape(name, knob, values):
    assert len({pixels(name, **{knob: value})[..., 3].tobytes() for value in range(values)}) == values


@pytest.mark.parametrize("name", ["heart", "potion"])
def test_each_quarter_adds_red_and_keeps_the_shape(name):
    quarters = [pixels(name, full=quarter / 4) for quarter in range(5)]
    reds = [(each == (0xD2, 0x47, 0x3C, 255)).all(2).sum() for each in quarters]
    assert reds[0] == 0
    assert reds == sorted(set(reds))
    assert len({each[..., 3].tobytes() for each in quarters}) == 1


def test_ones_own_drawing_gets_the_outline_of_the_ramp_that_it_touches():
    write("materials/sprites/pin.toml", 'extends = "item"\nramp = ["#100", "#f00"]\n[stamps]\nart = ["1..9"]')
    assert [f"{bytes(pixel).hex()}" for pixel in pixels("pin")[1, :7]] == [
        *("110000ff", "ff0000ff", "110000ff"),
        *("3a2230ff", "fde470ff", "3a2230ff"),
        "00000000",
    ]
