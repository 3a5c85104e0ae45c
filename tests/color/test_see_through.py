"""Colours with an alpha: in ramps, sheets, levels and animations. Pillow's blending is the reference."""

import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

import pxbake
from pxbake.color.blend import over
from pxbake.color.ramp import gradient, grow
from pxbake.color.rgb import parse_color
from pxbake.disk import marks
from tests.atlas.specs import tileset, write_spec
from tests.support import animation, cells, indexed, program, rgba, write

GLASS = 'ramp = ["#1b162650", "#40c0ffc0", "#fff"]\nrecipe.tone = "3 * white() - 0.5"'
PALETTE = "000000\n202030\n40b0f0\nf0f0f0\n"


def composite(below, above, at=(0, 0)):
    layer = Image.new("RGBA", below.shape[1::-1])
    layer.paste(Image.fromarray(above), at)
    return rgba(Image.alpha_composite(Image.fromarray(below), layer))


def colors_of(pixels):
    return {bytes(color).hex() for color in pixels.reshape(-1, 4)}


def soft_image(path, size, seed):
    pixels = np.random.default_rng(seed).integers(0, 256, (*size[::-1], 4), np.uint8)
    Image.fromarray(pixels).save(path)
    return rgba(path)


def test_a_colour_has_one_spelling():
    assert parse_color("#1b162650") == (27, 22, 38, 80)
    assert parse_color("1235") == (17, 34, 51, 85)
    assert parse_color("#112233FF") == parse_color("#123") == (17, 34, 51)


def test_computed_ramps_keep_and_blend_alpha():
    assert grow((200, 80, 40, 90), 5) == tuple((*color, 90) for color in grow((200, 80, 40), 5))
    assert gradient(((0, 0, 0, 0), (200, 100, 0)), 3) == ((0, 0, 0, 0), (100, 50, 0, 128), (200, 100, 0))


def test_blending_is_pillows():
    above, below = soft_image("a.png", (64, 64), 1), soft_image("b.png", (64, 64), 2)
    assert np.abs(over(above, below).astype(int) - composite(below, above)).max() <= 1
    below[..., 3] = 255
    assert np.array_equal(over(above, below), composite(below, above))


def test_a_tile_stays_indexed_and_check_sees_a_changed_alpha(cli):
    cli("tile -o t.png", write("glass.toml", GLASS))
    assert indexed("t.png")[2] == bytes([0, 0x50, 0xC0, 255])
    assert colors_of(rgba("t.png")) == {"1b162650", "40c0ffc0", "ffffffff"}
    cli("tile -o t.png --check glass.toml")
    assert "differs" in cli("tile -o t.png --check", write("glass.toml", GLASS.replace("2650", "2651")), status=1)


@pytest.mark.parametrize("fit", ["ramp", "set"])
def test_a_game_palette_fits_the_colour_and_keeps_its_alpha(cli, fit):
    write("glass.toml", GLASS)
    cli("atlas --spec", write_spec({"material": "glass.toml"}, palette=write("p.hex", PALETTE), fit=fit))
    assert colors_of(cells("atlas.png")["glass"]) == {"20203050", "40b0f0c0", "f0f0f0ff"}
    assert [bytes(color).hex() for color in indexed("atlas.png")[1][:4]] == PALETTE.split()


def test_a_see_through_layer_blends_over_those_before_it():
    glass, stone = rgba(pxbake.bake(write("glass.toml", GLASS))), rgba(pxbake.bake("stone"))
    both = pxbake.bake(write("both.toml", '[[layer]]\nmaterial = "stone"\n[[layer]]\nmaterial = "glass"'))
    assert np.array_equal(rgba(both), composite(stone, glass))
    assert both.transparent is None


def test_a_ragged_terrain_shows_its_base_through_its_top(cli):
    write("glass.toml", GLASS)
    entries = {"material": "stone", "symbol": "."}, {"material": "glass.toml", "over": "stone", "symbol": "g"}
    pixels = rgba(pxbake.bake_map(".....\n.ggg.\n.ggg.\n.ggg.\n.....\n", write_spec(*entries)))
    glass, stone = (rgba(pxbake.bake(name, 8)) for name in ("glass.toml", "stone"))
    assert (pixels[..., 3] == 255).all()
    assert np.array_equal(pixels[16:24, 16:24], composite(stone, glass))


def test_a_see_through_flame_blends_over_its_background(cli):
    scene = 'extends = "torch"\nframes = 2\nramp = ["#f004", "#ff08", "#fff"]\nbackground = "{}"'
    cli("fire -o alone.png", write("f.toml", scene.format("transparent")))
    cli("fire -o on_blue.png", write("f.toml", scene.format("#00f")))
    alone = rgba("alone.png")
    assert "ff000044" in colors_of(alone)
    assert np.array_equal(rgba("on_blue.png"), composite(np.full_like(alone, (0, 0, 255, 255)), alone))


def test_a_background_must_be_opaque(cli):
    assert 'write "#112233"' in cli("atlas --spec", write_spec({"material": "stone"}, background="#1235"), status=1)


@pytest.mark.parametrize(("side", "mode"), [(3, "P"), (21, "RGBA"), (200, "RGBA")])
def test_a_level_blends_its_props_and_is_indexed_while_it_can_be(cli, side, mode):
    """The largest makes more than 65,536 colours."""
    soft = soft_image("soft.png", (side, side), 3)
    prop = {"image": "soft.png", "symbol": "a", "anchor": [4, 8]}
    write_spec({"material": "stone", "symbol": "."}, prop)
    floor, places = ("." * 28 + "\n") * 28, [(0, 0), (1, 0), (2, 1), (27, 1)]
    cli("map -o l.png --spec w.toml", write("l.txt", floor + "---\naa\n  a" + " " * 24 + "a\n"))
    expected = rgba(pxbake.bake_map(floor, "w.toml"))
    for x, y in places:
        expected = composite(expected, soft, (8 * x, 8 * y))
    assert np.array_equal(rgba("l.png"), expected)
    with Image.open("l.png") as image:
        assert image.mode == mode


@pytest.mark.parametrize("projection", ["square", "isometric"])
def test_a_level_blends_its_tiles_in_every_format(cli, projection):
    write("glass.toml", GLASS)
    entries = {"material": "water", "symbol": "~", "frames": 4}, {"material": "glass.toml", "symbol": "g"}
    spec = write_spec(*entries, projection=projection)
    water, glass = "~~~\n~~~\n", "g g\n gg\n"
    said = cli("map -o l.png -o l.gif -o l.webp --spec w.toml", write("l.txt", f"{water}---\n{glass}"))
    expected = composite(*(rgba(pxbake.bake_map(text, spec)) for text in (water, glass)))
    assert np.array_equal(rgba("l.png"), expected)
    (gif, _), (webp, _) = animation("l.gif"), animation("l.webp")
    assert len(gif) == 4
    assert np.array_equal(gif, webp)
    assert np.array_equal(gif[0], expected)
    assert "warning" not in said


def test_a_large_picture_is_known_as_ours_until_it_is_edited(cli):
    """It has a checksum of its bytes too, which must agree with that of its pixels."""
    soft_image("soft.png", (21, 21), 3)
    write_spec({"material": "stone", "symbol": "."}, {"image": "soft.png", "symbol": "a"})
    level = write("l.txt", ("." * 135 + "\n") * 135 + "---\n\n\n  a\n")
    cli("map -o l.png --spec w.toml", level)
    assert np.array_equal(rgba("l.png"), rgba(pxbake.bake_map(level, "w.toml")))
    assert marks.author(Path("l.png")) == "pxbake"
    subprocess.run([program("pngcheck"), "-q", "l.png"], check=True)
    with Image.open("l.png") as image:
        notes = PngImagePlugin.PngInfo()
        for key, text in image.text.items():
            notes.add_text(key, text)
        image.save("packed.png", pnginfo=notes)
        image.putpixel((9, 9), (1, 2, 3, 255))
        image.save("edited.png", pnginfo=notes)
    assert [marks.author(Path(name)) for name in ("packed.png", "edited.png")] == ["pxbake", "edited"]


def test_a_gif_of_many_blends_stays_close(cli):
    soft_image("soft.png", (16, 16), 4)
    write_spec({"material": "water", "symbol": "~", "frames": 2}, {"image": "soft.png", "symbol": "a"})
    cli("map -o l.gif -o l.webp --spec w.toml", write("l.txt", "~~~~\n" * 4 + "---\n\n\n a\n"))
    error = np.abs(np.array(animation("l.gif")[0], int) - animation("l.webp")[0])
    assert error.mean() < 1.5
    assert not error[:, 24:].any()


def test_a_gif_of_a_sprite_has_no_partial_alpha_and_says_so(cli):
    assert "a GIF has no partial alpha" in cli("sprite brazier --drop-shadow 0.3 -o lit.gif")
    assert "warning" not in cli("sprite brazier --drop-shadow 0.3 -o lit.webp")
    exact = np.array(animation("lit.webp")[0])
    assert np.array_equal(animation("lit.gif")[0], exact * (exact[..., 3:] >= 128))


def test_faint_pixels_dont_collide(cli):
    pixels = np.full((12, 12, 4), (0, 0, 0, 127), np.uint8)
    pixels[2:6, 4:8, 3] = 128
    Image.fromarray(pixels).save("soft.png")
    cli("atlas --spec", write_spec({"material": "stone"}, {"image": "soft.png", "solid": "shape"}))
    (shape,) = tileset("atlas_props.tsx")[0].iter("object")
    assert [float(shape.get(key)) for key in ("x", "y", "width", "height")] == [4, 2, 4, 4]


def test_list_shows_the_alpha(cli):
    write(Path("materials/glass.toml"), GLASS)
    assert "#1b162650 #40c0ffc0 #ffffff" in cli("list materials")
