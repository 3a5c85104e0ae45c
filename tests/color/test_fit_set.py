"""`fit = "set"`: all of a spec's ramps move onto the palette together."""

import random
from itertools import pairwise

import numpy as np
import pytest

import pxbake
from pxbake.color.fit_set import fit_set
from pxbake.color.oklab import to_oklab
from pxbake.color.rgb import GamePalette, parse_hex
from tests.atlas.specs import write_spec
from tests.support import rgba, write


def colors(text):
    return tuple(map(parse_hex, text.split()))


def test_a_colour_that_the_palette_has_stays_and_the_transparent_entry_is_never_chosen():
    palette = GamePalette(colors("111 555 999 ddd"), transparent=0)
    fitted = fit_set([colors("101010 555 565656 ddd")], palette)
    assert [fitted[color] for color in colors("101010 555 ddd")] == [1, 1, 3]


@pytest.mark.parametrize(
    ("wanted", "worse", "better"),
    [("408040", "807030", "60b060"), ("687084", "5070b0", "707070")],
    ids=["a lighter green, not an olive", "a plain grey, not a vivid blue"],
)
def test_a_foreign_hue_and_a_grey_turned_vivid_are_the_worst_misses(wanted, worse, better):
    assert list(fit_set([colors(wanted)], GamePalette(colors(f"{worse} {better}"))).values()) == [1]


def test_neighbours_with_one_nearest_colour_stay_apart_if_another_is_near():
    palette, ramp = GamePalette(colors("000 606060 808080 fff")), colors("747474 868686")
    assert list(fit_set([ramp[:1], ramp[1:]], palette).values()) == [2, 2]
    assert list(fit_set([ramp], palette).values()) == [1, 2]


def test_no_ramp_is_turned_round_and_their_order_makes_no_difference():
    dice = random.Random(3)
    palette = GamePalette(tuple(tuple(dice.randbytes(3)) for _ in range(32)))
    shared = [tuple(dice.randbytes(3)) for _ in range(30)]
    ramps = [tuple(sorted(dice.sample(shared, 5), key=to_oklab)) for _ in range(12)]
    fitted = fit_set(ramps, palette)
    assert fit_set(reversed(ramps), palette) == fitted
    for ramp in ramps:
        assert all(dark <= light for dark, light in pairwise(to_oklab(palette.colors[fitted[c]])[0] for c in ramp))


def test_a_patch_in_the_colour_of_the_floor_comes_out_as_the_floor():
    write("p.hex", "000000\n606060\n808080\nffffff\n")
    write("floor.toml", 'ramp = ["#5c5c5c", "#707070"]\nrecipe.tone = 1')
    write("patch.toml", 'ramp = ["#707070", "#868686"]\nrecipe.tone = 0')
    entries = {"material": "floor.toml", "symbol": "."}, {"material": "patch.toml", "symbol": ":"}

    def shown(**top):
        return len(np.unique(rgba(pxbake.bake_map(".:\n", write_spec(*entries, palette="p.hex", **top)))[..., 0]))

    assert (shown(), shown(fit="ramp"), shown(fit="set")) == (2, 2, 1)


def test_a_backdrop_stays_apart_from_the_sky_behind_it():
    write("p.hex", "000000\n606060\n808080\nffffff\n")
    write("hill.toml", 'kind = "sprite"\nsize = 4\nwrap = "x"\nramp = ["#747474", "#747474"]\nrecipe.tone = 0')
    top = {"palette": "p.hex", "fit": "set", "background": "#868686", "backdrop": [{"sprite": "hill.toml"}]}
    spec = write_spec({"material": "stone", "symbol": ".", "ramp": [0, 3]}, **top)
    assert rgba(pxbake.bake_map(" .\n", spec))[[0, -1], 0, 0].tolist() == [0x80, 0x60]


def test_a_ramp_of_indices_is_kept():
    write("p.hex", "000000\n606060\n606060\nffffff\n")
    entry = {"material": "stone", "symbol": ".", "ramp": [2, 3]}
    assert set(pxbake.bake_map(".\n", write_spec(entry, palette="p.hex", fit="set")).indices.ravel()) == {2, 3}
