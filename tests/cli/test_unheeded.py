"""A flag that has no effect is named, and one that has is not."""

import re

import pytest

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
    "tile grate --size 8 -o m.png --check --depfile m.d --force": ["--depfile", "--force"],
}


@pytest.mark.parametrize("line", IDLE)
def test_a_flag_with_no_effect_is_named(cli, line):
    cli("tile grate --size 8 -o m.png")
    assert sorted(re.findall("warning: (.*) changes nothing", cli(line))) == IDLE[line]


def test_a_source_off_the_canvas_is_named(cli):
    assert "1 of the 2 sources can't burn" in cli("fire candle --stroke 4,12 --stroke 90,90")
