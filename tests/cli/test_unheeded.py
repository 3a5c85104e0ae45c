"""A flag that has no effect is named, and one that has is not."""

import re

import pytest

from tests.support import GREYS, write

IDLE = {
    "fire candle --image m.png --width 3": ["--width"],
    "fire candle --image m.png --stroke 4,12 --width 3 --invert": [],
    "fire candle --invert": ["--invert"],
    "fire --size 40 --frames 2 --set edge=0.2 --set cooling=0.1": ["--set edge"],
    "fire candle --set edge=0.2 --fps 5": [],
    "fire candle --fps 5 -o f/": ["--fps"],
    "fire candle --fps 5 -o f/ --background water": [],
    "fire candle --fps 5 --format none": ["--fps"],
    "fire candle --fps 5 --columns 3": [],
    "fire candle --frames 1 --fps 5 --columns 3": ["--columns", "--fps"],
    "tile stone --fps 5 --columns 2 --green-down": ["--columns", "--fps", "--green-down"],
    "tile stone water --fps 5 --columns 2 --green-down --maps normal": [],
    "tile water --fps 5 --maps glow --green-down": ["--fps", "--green-down"],
    "tile water --fps 5 --frames 4 -o f/": ["--fps"],
    "tile water --fps 5 -o w.gif": [],
    "tile stone --emboss 0 --light top --dither full": ["--light"],
    "tile cobbles --emboss 1 --light top --dither full": ["--dither", "--emboss", "--light"],
    "tile cobbles stone --emboss 1 --light top": [],
    "tile grate --size 8 -o m.png --check --depfile m.d --force": ["--depfile", "--force"],
}


@pytest.mark.parametrize("line", IDLE)
def test_a_flag_with_no_effect_is_named(cli, line):
    cli("tile grate --size 8 -o m.png")
    assert sorted(re.findall("warning: (.*) changes nothing", cli(line))) == IDLE[line]


@pytest.mark.parametrize(("tone", "is_idle"), [("3 * ball.light", False), ("2", True)])
def test_the_light_reaches_a_sprite_through_its_shapes(cli, tone, is_idle):
    ball = f'ball = "disc((8, 8), 6)"\nalpha = "ball.mask"\ntone = "{tone}"'
    said = cli("sprite --light right", write("s.toml", f'kind = "sprite"\nsize = 16\n{GREYS}[recipe]\n{ball}'))
    assert ("--light changes nothing" in said) == is_idle


def test_a_source_off_the_canvas_is_named(cli):
    assert "1 of the 2 sources can't burn" in cli("fire candle --stroke 4,12 --stroke 90,90")
