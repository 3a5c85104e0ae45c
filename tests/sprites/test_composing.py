"""Sprites in layers, shared and grown ramps, stamps of several ramps, and `outline` and `grow`."""

from pathlib import Path

import numpy as np
import pytest

import pxbake
from pxbake.read.inputs import BUILT_IN
from tests.atlas.specs import write_spec
from tests.support import animation, field, indexed, material, rgba, write

HOST = 'kind = "sprite"\nsize = [48, 40]\n'
LETTERED = """
kind = "sprite"
size = [6, 1]
ramp = ["#100", "#200"]
[letters]
ab = ["#010", "#020"]
Zq = ["#001", "#0028"]
[stamps]
art = ["1abZq."]
[recipe]
drawn = "stamp(art, canvas().x, canvas().y)"
[[layer]]
mask = "drawn.mask"
tone = "drawn.tone"
"""


def host(*layers, top="", **options):
    text = HOST + top + "".join(f"\n[[layer]]\n{layer}" for layer in layers)
    return rgba(pxbake.bake(write("host.toml", text), **options))


def laid(*placed, size=(48, 40)):
    """Each picture with the middle of its bottom at a point."""
    canvas = np.zeros((size[1] + 200, size[0] + 200, 4), np.uint8)
    for pixels, x, y in placed:
        height, width, _ = pixels.shape
        left, top = 100 + x - width // 2, 100 + y - height
        np.copyto(canvas[top : top + height, left : left + width], pixels, where=pixels[..., 3:] > 0)
    return canvas[100:-100, 100:-100]


def sprite(name, **options):
    return rgba(pxbake.bake(f"sprites/{name}", **options))


def test_a_layer_is_the_sprite_with_its_anchor_at_a_place():
    assert np.array_equal(host('sprite = "pot"'), laid((sprite("pot"), 24, 40)))
    both = host('sprite = "oak"\nat = [4, 50]', 'sprite = "pot"\nat = "(2 * far, 20)"', top="recipe.far = 8")
    assert np.array_equal(both, laid((sprite("oak"), 4, 50), (sprite("pot"), 16, 20)))


def test_set_flip_variant_and_ramp():
    layer = 'sprite = "bush"\nflip = true\nvariant = 2'
    assert np.array_equal(host(layer), laid((sprite("bush", variant=2)[:, ::-1], 24, 40)))
    full = laid((sprite("barrel", set={"full": 1}), 24, 40))
    assert np.array_equal(host('sprite = "barrel"\nset = { full = 1 }'), full)
    assert np.array_equal(host('sprite = "barrel"\nset = { full = "wet" }', top="recipe.wet = 0", set={"wet": 1}), full)
    assert np.array_equal(host('sprite = "barrel"', set={"barrel.full": 1}), full)
    grey = host('sprite = "crate"\nramp = "grey"', top='ramps.grey = { through = ["#000", "#fff"], steps = 8 }')
    assert (grey[..., 0] == grey[..., 2]).all()


def test_a_place_that_is_a_field_repeats_it():
    row = host('sprite = "pot"\nat = "(canvas().x // 16 * 16 + 8, 30)"')
    assert np.array_equal(row, laid(*((sprite("pot"), x, 30) for x in (8, 24, 40))))


def test_it_is_redrawn_with_its_host_and_follows_its_variant():
    assert np.array_equal(
        host('sprite = "bush"\nat = [20, 30]', size=96, variant=3),
        laid((sprite("bush", size=2 * sprite("bush").shape[1], variant=3), 40, 60), size=(96, 80)),
    )


def test_it_brings_its_motion(cli):
    write("host.toml", HOST + '[[layer]]\nsprite = "brazier"')
    cli("sprite host.toml -o host.webp")
    cli("sprite brazier -o own.webp")
    (frames, durations), (own, own_durations) = animation("host.webp"), animation("own.webp")
    assert durations == own_durations
    assert np.array_equal(frames, [laid((frame, 24, 40)) for frame in own])


def test_nesting_that_doubles_is_refused_before_it_is_loaded():
    write("s0.toml", HOST + 'recipe.n = 0\n[[layer]]\nsprite = "pot"')
    for depth in range(1, 30):
        layers = (f'[[layer]]\nsprite = "s{depth - 1}"\nset = {{ n = {n} }}\n' for n in range(2))
        write(f"s{depth}.toml", HOST + "recipe.n = 0\n" + "".join(layers))
    with pytest.raises(pxbake.PxbakeError, match="more than 32 fills"):
        pxbake.bake("s29.toml")


def test_a_shared_ramp_goes_wherever_a_ramp_does(cli):
    expected = pxbake.bake("sprites/barrel").palette[1:9]
    for head in ('ramp = "wood"', 'ramp = "ramps/wood"', 'ramp = "own"\nramps.own = "wood"'):
        assert np.array_equal(pxbake.bake(write("m.toml", f"{head}\nrecipe.tone = 1")).palette, expected)
    assert material("stone", ramp="wood").inks == material("m.toml").inks
    cli("fire -o f.png", write("f.toml", 'extends = "torch"\nframes = 1\nramp = "sea"'))
    assert indexed("f.png")[1][1] == (0x23, 0x30, 0x6B)


def test_your_own_shared_ramps_come_first_and_are_in_the_depfile(cli):
    write("materials/ramps/mine.toml", 'wood = ["#001", "#002"]')
    cli("tile --depfile m.d", write("m.toml", 'ramp = "wood"\nrecipe.tone = 1'))
    assert rgba("m.png")[0, 0].tolist() == [0, 0, 0x22, 255]
    assert "materials/ramps/mine.toml" in Path("m.d").read_text("utf-8")
    assert len(material("barrel", "sprite").inks[0].colors) == 8


def test_a_name_in_a_file_that_extends_a_built_in_doesnt_recolour_it():
    child = write("c.toml", 'extends = "sprites/crate"\nramps.wood = ["#001", "#002"]')
    assert np.array_equal(rgba(pxbake.bake(child)), sprite("crate"))


def test_a_stamps_letters_are_steps_of_other_ramps():
    pixels = rgba(pxbake.bake(write("s.toml", LETTERED)))
    expected = ["220000ff", "001100ff", "002200ff", "000011ff", "00002288", "00000000"]
    assert [bytes(pixel).hex() for pixel in pixels[0]] == expected


def test_letters_can_be_strewn_over_a_tile():
    recipe = 'ramp = ["#100", "#200"]\nletters.x = "moss"\nstamps.s = ["x1"]\nrecipe.tone = "scatter(s, cell=8).tone"'
    picture = pxbake.bake(write("m.toml", recipe))
    assert {bytes(pixel).hex() for pixel in rgba(picture).reshape(-1, 4)} == {"110000ff", "220000ff", "23603fff"}
    assert picture.transparent is None


@pytest.mark.parametrize("kind", ["material", "sprite"])
def test_one_colour_recolours_every_built_in(kind):
    lengths = {
        path.stem: len(material(path, kind, ramp={"base": "#8844aa"}).inks[0].colors)
        for path in BUILT_IN.glob("*.toml" if kind == "material" else "sprites/*.toml")
        if "\nramp = " in path.read_text("utf-8").partition("\n[")[0]
    }
    expected = {"stone": 5, "lawn": 5, "path": 6, "lava_flow": 7} if kind == "material" else {"oak": 5, "tower": 8}
    assert {name: lengths[name] for name in expected} == expected


def test_an_error_in_a_built_in_names_the_entry_that_caused_it(cli):
    entries = [
        {"material": "stone", "set": {"crack_width": "noise() / (noise() - noise())"}},
        {"material": "lawn", "over": "sea", "edge": "cliff", "set": {"face_height": 40}},
        {"sprite": "house", "set": {"wide": 500}},
        {"material": "path", "ramp": ["#000", "#fff"]},
    ]
    for entry in entries:
        assert cli("atlas --spec", write_spec({"material": "sand"}, entry, size=16), status=1).startswith(
            "error: w.toml: tile[2]"
        )


@pytest.mark.parametrize("kind", ["material", "sprite"])
def test_outline_and_grow_say_what_recipes_spelled_out(kind):
    def mask(expression):
        return field(expression, kind=kind, m="noise(cell=5) > 0.6")

    assert np.array_equal(mask("outline(m)"), mask("depth(m, 2) == 1"))
    beside = "m or shift(m, 1, 0) or shift(m, -1, 0) or shift(m, 0, 1) or shift(m, 0, -1)"
    assert np.array_equal(mask("grow(m)"), mask(beside))
    assert np.array_equal(mask("grow(m, 0)"), mask("m"))


def test_grow_is_round():
    y, x = np.indices((32, 32)) - 16
    grown = field("grow(box((16, 16), (1, 1)).mask, 5)", kind="sprite")[0]
    assert np.array_equal(grown, np.hypot(x, y) < 5.4)


def test_two_layers_of_one_sprite_keep_their_own_ramps():
    top = 'ramps.grey = { through = ["#000", "#fff"], steps = 8 }'
    plain, grey = 'sprite = "crate"\nat = [12, 40]', 'sprite = "crate"\nat = [36, 40]\nramp = "grey"'
    assert np.array_equal(host(plain, grey, top=top), host(plain, top=top) | host(grey, top=top))
