"""Nine-slices: the built-in ones, `--size`, and what the JSON says."""

import numpy as np
import pytest

import pxbake
from tests.support import GREYS, material, read_json, rgba, write
from tests.ui.built_ins import SLICED, family, stretched

STYLES = ("", "stone_", "scifi_")
# A bar that is partly full is a picture in its own right, and is not stretched.
STATES = {"hollow": [1], "state": [1, 2, 3], "focus": [1], "full": [0], "frame": [0], "selected": [1]}


def pixels(name, size=None, **knobs):
    return rgba(pxbake.bake(f"sprites/{name}", size, set=knobs))


def states(name):
    return [{}, *({knob: value} for knob in material(name, "sprite").about.knobs for value in STATES[knob])]


@pytest.mark.parametrize("role", ["panel", "button", "bar", "slot", "cursor"])
def test_every_style_has_every_part(role):
    assert {style + role for style in STYLES} <= set(family(role))


@pytest.mark.parametrize("name", SLICED)
def test_its_middle_is_even_so_that_it_is_clean_at_any_size(name):
    left, top, right, bottom = material(name, "sprite").slice
    pictures = [pixels(name, **knobs) for knobs in states(name)]
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)
    for picture in pictures:
        assert (picture[:, left:-right] == picture[:, [left]]).all()
        assert (picture[top:-bottom] == picture[[top]]).all()


@pytest.mark.parametrize("name", SLICED)
def test_size_stretches_only_the_middle(name):
    margins = left, top, right, bottom = material(name, "sprite").slice
    for size in [(left + right + 1, top + bottom + 1), (37, 29), (203, 18)]:
        assert np.array_equal(pixels(name, size), stretched(pixels(name), margins, size))


@pytest.mark.parametrize("name", SLICED)
def test_a_ramp_recolours_it_and_keeps_its_shape(name):
    write("materials/sprites/pink.toml", f'extends = "{name}"\nramp = {{ base = "#e040c0" }}')
    own, pink = pixels(name), pixels("pink")
    assert np.array_equal(own[..., 3], pink[..., 3])
    assert (own != pink).any(2).mean() > 0.2


def test_the_json_has_the_slice_for_both_engines_at_the_scale_asked_for(cli):
    cli(
        "sprite",
        "--scale=2",
        write("box.toml", f'kind = "sprite"\n{GREYS}size = [10, 12]\nslice = [1, 2, 3, 4]\nrecipe.tone = 1'),
    )
    frame = read_json("box.json")["frames"]["box"]
    assert frame["borders"] == {"left": 2, "top": 4, "right": 6, "bottom": 8}
    assert frame["scale9Borders"] == {"x": 2, "y": 4, "w": 12, "h": 12}


def test_a_prop_keeps_its_slice_and_has_no_shadow(cli):
    write(
        "w.toml",
        'size = 16\ndrop_shadow = 0.3\ntile = [{ material = "stone" }, { sprite = "panel" }, { sprite = "oak" }]',
    )
    cli("atlas --spec w.toml -o w.png")
    frames = read_json("w_props.json")["frames"]
    assert frames["panel"]["borders"] == dict.fromkeys(("left", "top", "right", "bottom"), 8)
    assert frames["panel"]["sourceSize"] == {"w": 24, "h": 24}
    assert "borders" not in frames["oak"]
