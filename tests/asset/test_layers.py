"""Layers: filled with materials, lifted, alone; and `[fills]`, `[ramps]` and `[ranges]`."""

from pathlib import Path

import numpy as np
import pytest

import pxbake
from pxbake.asset.bands import bake_tiles
from pxbake.field.grid import Take
from pxbake.timing import Timing
from pxbake.workers import Workers
from tests.support import GREYS, animation, material, rgba, write

REDS = 'ramp = ["#400", "#800", "#c00"]\n'
LEFT = 'mask = "bricks(count=1, stagger=0).x < 8"\n'
# Its columns run through the greys, at any size.
STEPS = f'{GREYS}[recipe]\nstart = 0\ntone = "(bricks(count=1, stagger=0).x + start) % 5"\n'
TICKING = GREYS + '[animation]\nframes = {0}\nfps = {1}\n[recipe]\ntone = "{0} * cycle()"\n'
CLEAR = [0, 0, 0, 0]


@pytest.fixture(autouse=True)
def library(in_empty_folder):
    write("materials/steps.toml", STEPS)


def baked(text, size=16, **options):
    return rgba(pxbake.bake(write("m.toml", text), size, **options))


def greys(pixels):
    """Each one's step along GREYS."""
    return (pixels[..., 1] // 0x44 + (pixels[..., 1] == 255)).tolist()


@pytest.mark.parametrize("name", ["brick", "meadow", "grate", "lava"])
@pytest.mark.parametrize("options", [{}, {"seed": 5, "variant": 2}, {"dither": "none", "light": "right"}])
def test_a_filled_layer_is_that_material(name, options):
    filled = baked(f'[[layer]]\nmaterial = "{name}"', (24, 16), **options)
    assert np.array_equal(filled, rgba(pxbake.bake(name, (24, 16), **options)))


def test_a_filled_layer_brings_its_height_and_glow(cli):
    write("m.toml", '[[layer]]\nmaterial = "lava"')
    cli("tile lava m.toml --maps normal,height,glow -o out/")
    for own in ("normal", "height", "glow"):
        assert np.array_equal(rgba(f"out/m_{own}.png"), rgba(f"out/lava_{own}.png"))


def test_a_files_own_glow_does_not_dim_that_of_its_fill(cli):
    write("m.toml", 'recipe.glow = 0.2\n[[layer]]\nmaterial = "lava"')
    cli("tile lava m.toml --maps glow -o out/")
    lava, own = (rgba(f"out/{name}_glow.png") for name in ("lava", "m"))
    assert (own >= lava).all()
    assert (own > lava).any()


def test_a_file_of_layers_alone_is_transparent_where_none_lies():
    pixels = baked(f'[[layer]]\nmaterial = "brick"\n{LEFT}')
    assert np.array_equal(pixels[:, :8], rgba(pxbake.bake("brick", 16))[:, :8])
    assert not pixels[:, 8:].any()
    assert not material(write("m.toml", '[[layer]]\nmaterial = "brick"')).see_through


def test_what_is_below_shows_through_a_fills_holes():
    pixels, grate = baked(f'{REDS}recipe.tone = 2\n[[layer]]\nmaterial = "grate"'), rgba(pxbake.bake("grate", 16))
    assert np.array_equal(pixels, np.where(grate[..., 3:], grate, [0xCC, 0, 0, 255]))


@pytest.mark.parametrize(
    ("lift", "expected"),
    [(1, [1, 2, 3, 4, 4]), (-2, [0, 0, 0, 1, 2]), (0.5, [1, 2, 3, 4, 4]), (0.4, [0, 1, 2, 3, 4]), (1e30, [4] * 5)],
)
def test_lift_moves_a_fill_along_its_ramp_and_stops_at_the_ends(lift, expected):
    pixels = baked(f'{REDS}recipe.tone = 0\n[[layer]]\nmaterial = "steps"\nlift = {lift}\n[[layer]]\nmask = 0\n{REDS}')
    assert greys(pixels[0, :5]) == expected


def test_a_layer_of_lift_alone_shades_each_ramp_below_it_and_leaves_holes():
    pixels = baked(f'[[layer]]\n{REDS}tone = 1\nmask = "bricks(count=1, stagger=0).x == 7"\n'
                   '[[layer]]\nmaterial = "steps"\nmask = "bricks(count=1, stagger=0).x < 5"\n'
                   '[[layer]]\nlift = -2\nmask = "bricks(count=1, stagger=0).y == 0"')  # fmt: skip
    assert (greys(pixels[0, :5]), greys(pixels[1, :5])) == ([0, 0, 0, 1, 2], [0, 1, 2, 3, 4])
    assert pixels[:2, 7, 0].tolist() == [0x44, 0x88]
    assert pixels[0, 6].tolist() == CLEAR


def test_tone_and_value_on_a_fill_draw_with_its_ramp():
    assert np.unique(greys(baked('[[layer]]\nmaterial = "steps"\ntone = 3'))) == [3]
    assert np.unique(greys(baked('[[layer]]\nmaterial = "steps"\ntone = 99\nlift = -1'))) == [3]
    valued = baked('[[layer]]\nmaterial = "steps"\nvalue = "fbm()"')
    assert np.array_equal(valued, baked(f'{GREYS}recipe.value = "fbm()"'))


def test_a_layer_with_no_ramp_uses_the_files_own():
    pixels = baked(f"{REDS}[[layer]]\n{LEFT}tone = 2")
    assert pixels[0, 7:9].tolist() == [[0xCC, 0, 0, 255], CLEAR]


def test_a_given_ramp_replaces_the_files_own_and_no_other():
    write("m.toml", f"{REDS}[[layer]]\ntone = 2\n[[layer]]\n{GREYS}tone = 1")
    own, other = material("m.toml", ramp=["#001", "#002", "#003"]).inks
    assert (own.colors[2], other.colors[1]) == ((0, 0, 0x33), (0x44,) * 3)


def test_a_given_ramp_serves_a_recipe_that_has_none():
    write("m.toml", f"recipe.tone = 1\n[[layer]]\n{LEFT}{REDS}")
    assert material("m.toml", ramp=["#001", "#002"]).inks[0].colors[1] == (0, 0, 0x22)


def test_a_fill_that_two_layers_use_is_in_the_palette_once():
    twice = write("m.toml", f'[[layer]]\nmaterial = "steps"\n[[layer]]\nmaterial = "steps"\nlift = 1\n{LEFT}')
    assert len(pxbake.bake(twice).palette) == 5


NAMED_FILL = '[fills]\nwalls = "steps"\n[[layer]]\nmaterial = "walls"\n'


def test_set_changes_a_named_fill_and_reaches_its_knobs(cli):
    write("m.toml", NAMED_FILL)
    cli("tile m.toml --set walls.start=2 -o knob.png")
    assert greys(rgba("knob.png")[0, :5]) == [2, 3, 4, 0, 1]
    cli("tile m.toml --set walls=brick --set walls.rows=2 -o both.png")
    assert np.array_equal(rgba("both.png"), rgba(pxbake.bake("brick", set={"rows": 2})))


def test_a_transparent_fill_leaves_what_is_below():
    below = f"{REDS}recipe.tone = 1\n"
    assert np.array_equal(baked(below + NAMED_FILL, set={"walls": "transparent"}), baked(below))


def test_set_reaches_a_fill_inside_a_fill_however_it_is_written():
    write("materials/inner.toml", NAMED_FILL)
    for settings in ({"inner.walls.start": 1}, {"inner": {"walls": {"start": 1}}}):
        assert greys(baked('[[layer]]\nmaterial = "inner"', set=settings)[0, :2]) == [1, 2]


def test_a_plain_knob_stays_out_of_the_fills():
    pixels = baked('recipe.start = 0\n[[layer]]\nmaterial = "steps"\nlift = "start"', set={"start": 2})
    assert greys(pixels[0, :5]) == [2, 3, 4, 4, 4]


def test_a_file_filled_with_its_own_name_gets_the_next_one():
    write("materials/brick.toml", f'[[layer]]\nmaterial = "brick"\n{LEFT}')
    assert rgba(pxbake.bake("brick", 16))[0, 7:9, 3].tolist() == [255, 0]


def test_a_fill_is_in_the_depfile(cli):
    write("m.toml", NAMED_FILL)
    cli("tile m.toml --depfile m.d")
    assert "steps.toml" in Path("m.d").read_text()


NAMED_RAMP = '[ramps]\nrust = { base = "#a53", steps = 3 }\n[[layer]]\nramp = "rust"\ntone = 1\n'


def test_a_named_ramp_is_the_same_as_one_written_out_and_is_in_the_palette_once():
    twice = write("twice.toml", f'{NAMED_RAMP}[[layer]]\nramp = "rust"\ntone = 1\n{LEFT}')
    assert np.array_equal(rgba(pxbake.bake(twice, 16)), baked('ramp = { base = "#a53", steps = 3 }\nrecipe.tone = 1'))
    assert len(material(twice).inks) == 1


def test_a_child_replaces_a_named_ramp_whole_and_a_named_fill():
    write("parent.toml", f"{NAMED_RAMP}{NAMED_FILL}{LEFT}")
    pixels = baked(
        'extends = "parent.toml"\nramps.rust = { through = ["#000", "#00f"], steps = 2 }\nfills.walls = "ice"'
    )
    assert pixels[0, 8].tolist() == [0, 0, 255, 255]
    assert np.array_equal(pixels[:, :8], rgba(pxbake.bake("ice", 16))[:, :8])


def test_ranges_are_inherited_by_the_knobs_that_stay_knobs():
    write("parent.toml", f'{GREYS}ranges = {{ a = [0, 2], b = [1, 3] }}\n[recipe]\na = 1\nb = 2\ntone = "a + b"')
    assert material("parent.toml").about.ranges == {"a": (0, 2), "b": (1, 3)}
    child = write("m.toml", 'extends = "parent.toml"\nranges.a = [-1, 1]\nrecipe.b = "noise()"')
    assert material(child).about.ranges == {"a": (-1, 1)}


def test_a_range_does_not_bind_set():
    text = f'{GREYS}ranges.a = [0, 1]\n[recipe]\na = 1\ntone = "a"'
    assert np.unique(greys(baked(text, set={"a": 3}))) == [3]


def test_a_moving_fill_moves_its_host(cli):
    write("m.toml", '[[layer]]\nmaterial = "water"')
    cli("tile m.toml -o m.gif")
    cli("tile water -o water.gif")
    (frames, durations), (expected, expected_durations) = animation("m.gif"), animation("water.gif")
    assert np.array_equal(frames, expected)
    assert durations == expected_durations


def played(path, column):
    asset = material(path, size=16)
    return [greys(rgba(pxbake.bake(path, 16, frame=frame)))[0][column] for frame in range(asset.timing.frames)]


def test_fills_of_different_speeds_each_keep_their_own_and_come_round_together():
    write("materials/slow.toml", TICKING.format(2, 2))
    write("materials/quick.toml", TICKING.format(3, 4))
    path = write("m.toml", f'[[layer]]\nmaterial = "slow"\n[[layer]]\nmaterial = "quick"\n{LEFT}')
    assert material(path).timing == Timing(12, 4)
    assert (played(path, 0), played(path, 8)) == ([0, 1, 2] * 4, [0, 0, 1, 1] * 3)


def test_a_recipe_keeps_time_with_its_fill_unless_it_has_a_loop_of_its_own():
    write("materials/slow.toml", TICKING.format(2, 2))
    layer = f'[[layer]]\nmaterial = "slow"\n{LEFT}'
    assert played(write("m.toml", f'{GREYS}recipe.tone = "4 * cycle()"\n{layer}'), 8) == [0, 2]
    own = write("own.toml", TICKING.format(4, 8) + layer)
    assert (played(own, 8), played(own, 0)) == ([0, 1, 2, 3] * 2, [0] * 4 + [1] * 4)


def test_layers_are_the_same_in_any_band_batch_and_thread():
    text = """
        [recipe]
        patch = "noise(cell=9, evolve=2) > 0.45"
        [[layer]]
        material = "water"
        [[layer]]
        material = "grate"
        mask = "patch"
        lift = "depth(patch, 3) - run(patch, 1, -1, 4)"
        [[layer]]
        material = "lava"
        value = "fbm()"
        mask = "shift(patch, 2, 3) and not patch"
    """
    asset, maps = material(write("m.toml", text), size=(20, 90)), ("height", "glow")
    takes = [Take(1, 0, 0), Take(1, 2, 3), Take(8, 0, 3), Take(1, 2, 3)]
    together = bake_tiles(asset, takes, Workers(1), maps)
    in_bands = bake_tiles(asset, takes, Workers(3), maps, band_pixels=40)
    for number, take in enumerate(takes):
        alone = bake_tiles(asset, [take], Workers(1), maps)
        for whole, banded, single in zip(together[:3], in_bands[:3], alone[:3], strict=True):
            assert np.array_equal(whole[number], banded[number])
            assert np.array_equal(whole[number], single[0])


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('extends = "planks"\nrecipe.widht = 3', "recipe.widht"),
        ('extends = "parent.toml"\nramps.rsut = ["#000", "#fff"]', "ramps.rsut"),
        ('extends = "parent.toml"\nfills.wall = "brick"', "fills.wall"),
    ],
)
def test_what_nothing_reads_gets_a_warning(cli, text, place):
    write("parent.toml", NAMED_RAMP + NAMED_FILL)
    said = cli("tile", write("m.toml", text))
    assert f"warning: m.toml: {place}: nothing reads {place.partition('.')[2]!r}, so it changes nothing" in said


def test_what_only_a_parent_left_unread_gets_no_warning_until_it_is_set(cli):
    write("parent.toml", f'{NAMED_RAMP}{NAMED_FILL}lift = "up"\n[recipe]\nup = 1')
    write("m.toml", f'extends = "parent.toml"\n[[layer]]\n{REDS}tone = 1')
    assert "warning" not in cli("tile m.toml")
    assert "nothing reads 'up'" in cli("tile m.toml --set up=2")
