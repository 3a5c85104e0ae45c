from pathlib import Path

import numpy as np
import pytest

import pxbake
from tests.support import GREYS, rgba, write

CLEAN = 'ramp = ["#aabbcc", "#112233", "#ffeedd"]\n[recipe]\nk = 0.5\nvalue = "k * fbm(cell=4) + 0.3 * white()"\n'


def flat(level):
    return f"{GREYS}[recipe]\ntone = {level}\n"


def tone_of(name, **options):
    return int(pxbake.bake(name, 1, **options).indices[0, 0])


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("bom.toml", "\ufeff" + CLEAN),
        ("crlf.toml", CLEAN.replace("\n", "\r\n")),
        ("hex.toml", CLEAN.replace("#aabbcc", "#ABC").replace("#112233", "123").replace("ffeedd", "FFEEDD")),
        (
            "lines.toml",
            CLEAN.replace(
                '"k * fbm(cell=4) + 0.3 * white()"', '"""\r\n  k * fbm(cell=4)  # grain\r\n\t+ 0.3 * white()\n"""'
            ),
        ),
        ("comments.toml", "# mine\n\n" + CLEAN.replace("\n", "  # why\n\n")),
        ("my art/石 é.TOML", CLEAN),
    ],
)
def test_a_file_as_people_save_it_bakes_the_same(path, text):
    assert np.array_equal(rgba(pxbake.bake(write(path, text))), rgba(pxbake.bake(write("clean.toml", CLEAN))))


def test_look_up_goes_from_the_file_outward():
    write("art/child.toml", 'extends = "stone"')
    places = ["art/stone.toml", "art/materials/stone.toml", "given/stone.toml", "materials/stone.toml"]
    for level, place in enumerate(places):
        write(place, flat(level))
    for level, place in enumerate(places):
        assert tone_of("art/child.toml", materials=["given"]) == level
        Path(place).unlink()
    assert np.array_equal(pxbake.bake("art/child.toml").indices, pxbake.bake("stone").indices)


def test_a_file_that_extends_its_own_name_gets_the_next_one():
    write("given/stone.toml", 'extends = "stone"\nrecipe.crack_width = 0.3')
    write("materials/stone.toml", 'extends = "stone"\nrecipe.roughness = 0.1')
    expected = pxbake.bake("stone", set={"crack_width": 0.3})
    assert np.array_equal(pxbake.bake("Stone", materials="given").indices, expected.indices)


def test_a_tone_may_replace_an_inherited_value():
    assert tone_of(write("m.toml", 'extends = "stone"\nrecipe.tone = "3 + 0 * value"')) == 3


def test_the_palette_is_the_ramp_in_order_used_or_not():
    picture = pxbake.bake(write("m.toml", 'ramp = ["#f00", "#000", "#f00", "#00f"]\nrecipe.tone = 2'))
    assert picture.palette.tolist() == [[255, 0, 0], [0, 0, 0], [255, 0, 0], [0, 0, 255]]
    assert (picture.indices == 2).all()


def test_layers_follow_the_ramp_and_transparency_comes_first():
    text = (
        f'{GREYS}[recipe]\nx = "bricks(count=1, stagger=0).x"\ntone = "x"\nalpha = "x > 0"\n'
        '[[layer]]\nramp = ["#f00", "#f80"]\nmask = "x > 1"\n'
        '[[layer]]\nramp = ["#00f", "#08f"]\nmask = "x > 2"\ntone = 0\n'
    )
    picture = pxbake.bake(write("m.toml", text), (4, 1))
    assert (picture.indices.tolist(), picture.transparent, len(picture.palette)) == ([[0, 2, 7, 8]], 0, 10)


def test_more_than_256_colours_become_rgba():
    text = 'ramp = { through = ["#000", "#fff"], steps = 256 }\nrecipe.tone = 255\nrecipe.alpha = "white()"'
    image = pxbake.bake(write("m.toml", text)).to_image()
    assert image.mode == "RGBA"
    assert {color for _, color in image.getcolors()} == {(0, 0, 0, 0), (255, 255, 255, 255)}


@pytest.mark.parametrize(
    ("light", "brighter"), [("top-left", (3, 3)), ("bottom-right", (5, 5)), ("top", (3, 4)), ("right", (4, 5))]
)
def test_the_light_falls_on_the_slope_that_faces_it(light, brighter):
    bump = f'{GREYS}[recipe]\nb = "bricks(count=1, stagger=0)"\nvalue = 0.5\nheight = "b.x == 4 and b.y == 4"'
    indices = pxbake.bake(write("m.toml", bump), 8, light=light, dither="none").indices
    assert np.unravel_index(indices.argmax(), indices.shape) == brighter


def test_scale_and_repeat():
    small = pxbake.bake("stone", "12x20").indices
    assert small.shape == (20, 12)
    assert np.array_equal(
        pxbake.bake("stone", (12, 20), scale=2, repeat=3).indices, np.tile(np.kron(small, [[1, 1], [1, 1]]), (3, 3))
    )


@pytest.mark.parametrize(
    "options",
    [{"size": 0}, {"size": 1.5}, {"seed": "a"}, {"dither": "some"}, {"set": {"k": 1}}, {"set": 3}, {"jobs": -1}],
)
def test_bad_keywords_raise_pxbake_error(options):
    with pytest.raises(pxbake.PxbakeError):
        pxbake.bake("stone", **options)


@pytest.mark.parametrize("knob", [np.float64(4), np.float32(4), np.int64(4), "2 + 2"])
def test_a_knob_takes_any_kind_of_number(knob):
    assert np.array_equal(*(pxbake.bake("stone", set={"stone_size": value}).indices for value in (knob, 4)))
