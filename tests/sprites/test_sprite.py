"""`pxbake sprite`, `pxbake.bake` for sprites, and the keys that only a sprite has."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pxbake
from pxbake.field.grid import Take
from pxbake.timing import Timing
from pxbake.workers import Workers
from tests.support import GREYS, animation, material, read_json, rgba, write

HEAD = f'kind = "sprite"\n{GREYS}'
BLOCK = """
    [recipe]
    wide = 2
    body = "box((2, 4), (4 * wide, 8)).mask"
    [[layer]]
    mask = "body"
    tone = "0 if depth(body, 2) < 1.2 else 4"
"""
# It grows by a column a frame.
GROWING = f"""{HEAD}
    size = [4, 1]
    [animation]
    frames = 4
    fps = 10
    {{}}
    [[layer]]
    tone = 4
    mask = "canvas().x < 1 + 4 * canvas().t"
"""


def sprite(text, **options):
    return material(write("s.toml", HEAD + text), "sprite", **options)


def bounds(pixels):
    """Left, top, right and bottom."""
    y, x = np.nonzero(pixels)
    return x.min(), y.min(), x.max() + 1, y.max() + 1


def test_the_command_and_the_function_bake_the_same(cli):
    cli("sprite oak --variant 3 --seed 9 --scale 2")
    assert np.array_equal(rgba("oak.png"), rgba(pxbake.bake("oak", seed=9, variant=3, scale=2)))
    assert not np.array_equal(rgba("oak.png"), rgba(pxbake.bake("oak", seed=9, scale=2)))


def test_several_go_in_a_folder_and_one_that_moves_has_all_its_frames(cli):
    write("grow.toml", GROWING.format(""))
    cli("sprite oak grow.toml -o art/")
    assert np.array_equal(rgba("art/oak.png"), rgba(pxbake.bake("oak")))
    assert (rgba("art/grow.png")[..., 3] > 0).sum() == 1 + 2 + 3 + 4
    assert len(read_json("art/grow.json")["frames"]) == 4


def test_the_function_picks_a_frame():
    path = write("grow.toml", GROWING.format("loop = false"))
    assert [(rgba(pxbake.bake(path, frame=frame))[..., 3] > 0).sum() for frame in range(4)] == [1, 2, 3, 4]
    with pytest.raises(pxbake.PxbakeError, match="the limits are 0 and 3"):
        pxbake.bake(path, frame=4)


@pytest.mark.parametrize(
    ("size", "shape", "body"),
    [(None, (16, 12), (2, 4, 10, 12)), (24, (32, 24), (4, 8, 20, 24)), ("36x16", (16, 36), (6, 4, 30, 12))],
)
def test_size_redraws_the_shapes_and_outlines_stay_one_pixel(size, shape, body):
    pixels = rgba(pxbake.bake(write("s.toml", f"{HEAD}size = [12, 16]{BLOCK}"), size))
    left, top, right, bottom = body
    assert pixels.shape[:2] == shape
    assert bounds(pixels[..., 3]) == body
    assert bounds(pixels[..., 0]) == (left + 1, top + 1, right - 1, bottom - 1)


def test_the_size_flag_is_a_width(cli):
    cli("sprite --size 24", write("s.toml", f"{HEAD}size = [12, 16]{BLOCK}"))
    assert rgba("s.png").shape[:2] == (32, 24)


@pytest.mark.parametrize("size", ['"(4 + 4 * wide, 16)"', '["4 + 4 * wide", 16]', '["4 + 4 * wide", "16"]'])
def test_its_size_may_follow_its_knobs(size):
    assert sprite(f"size = {size}{BLOCK}").size == (12, 16)
    assert sprite(f"size = {size}{BLOCK}", set={"wide": 5}).size == (24, 16)


@pytest.mark.parametrize(
    ("keys", "options", "anchor"),
    [
        ("", {}, (8, 16)),
        ("size = [13, 20]", {}, (6, 20)),
        ("anchor = [3, 5]", {"size": 32}, (6, 10)),
        ("anchor = [3, 5]", {"size": (32, 48)}, (6, 15)),
        ('anchor = "(2 * wide, 12)"', {"set": {"wide": 3}}, (6, 12)),
        ('anchor = "(-wide, 12)"', {}, (-2, 12)),
    ],
)
def test_its_anchor(keys, options, anchor):
    assert sprite(keys + BLOCK, **options).anchor == anchor


def test_outside_the_frame_is_outside_every_mask_unless_it_wraps():
    everywhere = 'size = 5\n[[layer]]\ntone = "depth(1, 4)"'
    for keys, middle_row in (("", [1, 2, 3, 2, 1]), ('wrap = "x"\n', [3] * 5)):
        shades = sprite(keys + everywhere).bake([Take()], Workers(1)).shades[0]
        assert (shades[2].tolist(), shades[:, 2].tolist()) == (middle_row, [1, 2, 3, 2, 1])


def test_the_light_does_not_see_round_to_the_far_side_of_the_frame():
    def top_row(floor):
        text = f'recipe.value = "{floor} if canvas().y > 12 else 0.5"\nshade = {{ emboss = 2, dither = "none" }}'
        return sprite(text).bake([Take()], Workers(1)).shades[0, 0]

    assert np.array_equal(top_row(0), top_row(1))


@pytest.mark.parametrize("size", [(9, 9), (80, 40)])
def test_a_fill_keeps_its_own_size_and_repeats(size):
    path = write("s.toml", f'kind = "sprite"\nsize = {list(size)}\n[[layer]]\nmaterial = "brick"')
    assert np.array_equal(rgba(pxbake.bake(path)), rgba(pxbake.bake("brick", repeat=3))[: size[1], : size[0]])


def test_a_backdrops_fill_wraps_with_it():
    path = write("s.toml", 'kind = "sprite"\nsize = [50, 20]\nwrap = "x"\n[[layer]]\nmaterial = "brick"')
    assert np.array_equal(rgba(pxbake.bake(path)), rgba(pxbake.bake("brick", (50, 20))))


def test_its_solid_is_given_only_where_it_is_asked_for():
    asset = sprite(BLOCK.replace("wide = 2", 'wide = 2\nsolid = "body and canvas().y > 10"'))
    assert bounds(asset.bake([Take()], Workers(1), ["solid"]).solid[0]) == (2, 10, 10, 12)
    assert asset.bake([Take()], Workers(1)).solid is None


def test_variants_that_are_all_alike_get_a_warning(cli):
    assert "its variants are all alike" in cli("sprite --variant 1", write("s.toml", HEAD + BLOCK))
    assert "warning" not in cli("sprite --variant 1 oak")


def test_the_exports_of_a_sprite_sheet_have_its_anchor_and_say_that_it_plays_once(cli):
    cli(
        "sprite -o s.png --format json,godot,tiled",
        write("s.toml", "anchor = [1, 1]\n" + GROWING.format("loop = false")),
    )
    assert read_json("s.json")["frames"]["s_0"]["anchor"] == {"x": 0.25, "y": 1}
    assert 'metadata/offsets = {"s": Vector2(1, -0.5)}' in Path("s.tres").read_text()
    assert '<property name="loop" type="bool" value="false" />' in Path("s.tsx").read_text()


@pytest.mark.parametrize(("suffix", "once"), [("gif", None), ("webp", 1)])
def test_an_effect_plays_once_and_any_other_animation_for_ever(cli, suffix, once):
    for key, loop in (("loop = false", once), ("", 0)):
        cli(f"sprite -o s.{suffix}", write("s.toml", GROWING.format(key)))
        with Image.open(f"s.{suffix}") as image:
            assert image.info.get("loop") == loop
        frames, durations = animation(f"s.{suffix}")
        assert [(frame[..., 3] > 0).sum() for frame in frames] == [1, 2, 3, 4]
        assert durations == [100] * 4
        Path(f"s.{suffix}").unlink()


@pytest.mark.parametrize("mask", ["1", "canvas().t < 0.5"])
def test_an_effect_keeps_its_own_timing_whatever_fills_it(mask):
    text = f'animation = {{ frames = 5, fps = 20, loop = false }}\n[[layer]]\nmaterial = "water"\nmask = "{mask}"'
    assert sprite(text).timing == Timing(5, 20, False)


def test_the_built_in_chimney_smoke_loops_in_one_second():
    assert material("chimney_smoke", "sprite").timing == Timing(8, 8, True)
