"""What a level's text may say of itself: empty characters, dashes, and a legend of its own."""

import numpy as np
import pytest

import pxbake
from pxbake.sheet.tile_map import Role
from tests.level.worlds import World
from tests.support import rgba, write

SPEC = """size = 16
[legend]
o = { material = "stone" }
D = { object = "door", sprite = "door", properties = { locked = false } }
r = { sprite = "rock" }
S = { object = "spawn", properties = { team = 1, facing = "up" } }
"""


def test_empty_characters_mean_nothing_and_only_a_titled_line_parts_layers():
    dashed = pxbake.bake_map(
        "--------\n---oo---\n..oooo..\n--- top\n---r----\n", write("a.toml", f'empty = "-."\n{SPEC}')
    )
    spaced = pxbake.bake_map("\n   oo\n  oooo\n---\n   r\n", write("b.toml", SPEC))
    assert dashed.size == (128, 48)
    assert np.array_equal(rgba(dashed)[:, :96], rgba(spaced))


@pytest.mark.parametrize(
    ("level", "status"), [("ooo\n---oo---\nooo", 1), ("--oo--\nooo", 1), ("---o\nooo", 1), ("-----\n-----\nooooo", 0)]
)
def test_no_row_is_dropped_in_silence(cli, level, status):
    write("world.toml", SPEC)
    assert 'empty = "-"' in cli("map", write("level.txt", level), status=status)


@pytest.mark.parametrize("title", ["--- oo", "---floor", "--- door ---"])
def test_a_title_is_still_a_title(title):
    assert World(SPEC).map(f"{title}\noo\n").layers[0].name == title.strip("- ")


@pytest.mark.parametrize("pixels", ["-4", "0", "+1000"])
def test_a_layer_does_not_go_down(pixels):
    with pytest.raises(pxbake.PxbakeError, match="line 2: a layer goes up by 1 to 999"):
        World(f'projection = "isometric"\n{SPEC}').map(f"oo\n--- up {pixels}\noo\n")


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_levels_own_symbols_merge_their_properties(ending):
    text = """o123D
--- [Legend]
1 = { is = "D", properties = { to = "cave" } }  # a comment
2 = { is = "spawn", properties = { team = 2 } }
3 = { object = "trigger" }
"""
    (layer,) = World(SPEC).map(text.replace("\n", ending)).object_layers
    assert list(map(layer.roles.get, range(4))) == [
        Role("door", "", {"to": "cave"}),
        Role("spawn", "", {"team": 2, "facing": "up"}),
        Role("trigger", "", {}),
        Role("door", "", {}),
    ]
    assert layer.pictures[0] == layer.pictures[3] >= 0 > layer.pictures[1]


@pytest.mark.parametrize(
    ("legend", "says"),
    [
        ('1 = { is = "dor" }', "did you mean 'door'"),
        ('1 = { is = "o", properties = { a = 1 } }', "is a tile"),
        ('1 = { sprite = "oak" }', 'write is = "D"'),
        ("1 = { is = D }", "line 3"),
        ('12 = { is = "D" }', "one character"),
    ],
)
def test_a_bad_legend_says_why(legend, says):
    with pytest.raises(pxbake.PxbakeError, match=says):
        World(SPEC).map(f"o\n--- [legend]\n{legend}\n")


def test_a_level_states_a_size_that_its_rows_do_not_fill():
    spec = write("world.toml", SPEC)
    assert pxbake.bake_map("oo\n--- [legend]\ncells = [5, 3]\n", spec).size == (80, 48)
    assert pxbake.bake_map("oooo\n--- [legend]\ncells = [2, 2]\n", spec).size == (64, 32)
    assert not rgba(pxbake.bake_map("--- [legend]\ncells = [2, 1]\n", spec)).any()


def test_land_that_is_saved_as_text_keeps_its_empty_border(cli):
    write("world.toml", f'{SPEC}[[land]]\nwhere = "canvas().x < 2 and canvas().y < 2"\nput = "stone"')
    cli("map --cells 6x4 -o land.txt")
    assert pxbake.bake_map("land.txt", "world.toml").size == (96, 64)


def test_a_levels_own_symbol_says_what_it_stands_on(cli):
    assert World().grounds('...\n.1.\n...\n--- [legend]\n1 = { is = "T", on = "crops" }', 1, 1)[-1] == "crops"
    write("level.txt", '1\n--- [legend]\n1 = { is = "T", on = "crop" }')
    assert "legend.1.on: the spec has no entry 'crop'" in cli("map level.txt", status=1)


@pytest.mark.parametrize("scene", ["res://door.scn", "res://Door.TSCN"])
def test_a_scene_may_be_binary_or_in_capitals(scene):
    (layer,) = World(SPEC).map(f'1\n--- [legend]\n1 = {{ object = "door", scene = "{scene}" }}').object_layers
    assert layer.roles[0].scene == scene
