"""Blocks that `height` piles up, and what lies and stands on them."""

import numpy as np
import pytest
from PIL import Image

import pxbake
from tests.level.worlds import World, rows
from tests.support import rgba, write

BLOCKS = """
projection = "isometric"
size = 16
side_height = 6
[legend]
"~" = { material = "sea", frames = 1, solid = true }
"." = { material = "lawn", side = "earth", height = 2 }
"^" = { material = "stone", side = "earth", height = 4 }
"=" = { material = "path", on = ["lawn", "stone"] }
"w" = { material = "ice", name = "stream", side = "ice", joins = ["sea"], on = ["lawn", "stone"] }
"b" = { material = "boards", name = "bridge", covers = true, on = "sea" }
"#" = { material = "brick", name = "wall", side = "brick", side_height = 5, height = 3, on = ["lawn", "stone"] }
"*" = { sprite = "rock" }
"T" = { sprite = "stump", solid = true }
"&" = { sprite = "rock", name = "nest", on = "wall" }
"@" = { object = "player", sprite = "hero", solid = true }
"""


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("blocks"))
        return World(BLOCKS)


def rises(tile_map, name, column, row):
    layers = (layer for layer in tile_map.tile_layers if name in layer.name and layer.cells[row, column] >= 0)
    return [layer.rise for layer in layers]


def prop_heights(tile_map):
    return [-down for layer in tile_map.object_layers for down in layer.offsets[:, 1].tolist()]


def test_height_stacks_blocks_and_props_stand_on_top(world):
    tile_map = world.map(rows("^*^.*.~"))
    assert rises(tile_map, "", 0, 0) == [0, 6, 12, 18]
    assert prop_heights(tile_map) == [18, 6]


def test_between_two_blocks_a_prop_takes_the_lower(world):
    assert prop_heights(world.map(rows("^*."))) == [6]


def test_blocks_that_nothing_can_see_are_left_out(world):
    assert rises(world.map(rows("^^^", "^^^", "^^^")), "", 1, 1) == [18]


def test_a_road_lies_at_the_height_of_the_ground_beside_it(world):
    tile_map = world.map(rows("^^..", "====", "^^.."))
    assert [rises(tile_map, "path", column, 1) for column in range(4)] == [[18], [18], [6], [6]]


def test_a_stream_falls_down_every_block_to_where_it_goes_on(world):
    tile_map = world.map(rows("^^..~", "wwww~", "^^..~"))
    assert [rises(tile_map, "stream", column, 1) for column in range(4)] == [[18], [12, 18], [6], [6]]


@pytest.mark.parametrize(("row", "rise"), [("^bb^", 18), ("^bb.", 6), ("^bb~", 18), ("~bb~", 0)])
def test_a_bridge_is_level_with_its_lower_end_either_way(world, row, rise):
    across = ["~~~~", row, "~~~~"]
    down = ["".join(column) for column in zip(*across, strict=True)]
    assert rises(world.map(rows(*across)), "bridge", 2, 1) == rises(world.map(rows(*down)), "bridge", 1, 2) == [rise]


def test_a_cliff_beside_a_bridge_does_not_lift_it(world):
    assert rises(world.map(rows("~^~~", ".bb.", "~~~~")), "bridge", 1, 1) == [6]


def test_a_wall_stands_on_its_ground_and_a_prop_on_the_wall(world):
    tile_map = world.map(rows("^^...", "^##&#", "^^..."))
    assert (rises(tile_map, "wall", 1, 1), rises(tile_map, "wall", 4, 1)) == ([23, 28], [11, 16])
    assert prop_heights(tile_map) == [16]


def test_what_a_later_layer_has_goes_on_top_of_the_blocks(world):
    tile_map = world.map(rows("^^.~.", "---", "*=*b"))
    assert (prop_heights(tile_map), rises(tile_map, "path", 1, 0)) == ([18, 6], [18])
    assert rises(tile_map, "bridge", 3, 0) == [6]


def test_only_a_prop_that_no_block_can_hide_sorts_ahead_of_its_cell(world):
    (layer,) = world.map(rows(".T..T^.@.*.", ".....^.....")).object_layers
    assert layer.leads.tolist() == [True, False, False, False]


def test_level_ground_does_not_cut_a_props_foot_and_a_block_does():
    Image.new("RGB", (24, 4), "#ff00ff").save("mat.png")
    write("world.toml", BLOCKS + '"m" = { image = "mat.png", anchor = [12, 0], solid = true, on = "lawn" }')

    def shown(*level):
        return (rgba(pxbake.bake_map(list(level), "world.toml")) == (255, 0, 255, 255)).all(axis=2).sum()

    assert (shown("m.", ".."), shown("m^", "^^")) == (24 * 4, 0)


def test_a_flat_overlay_has_a_face_only_where_it_leaves_its_cell():
    Image.new("RGB", (16, 16), "#ff00ff").save("fall.png")
    stream = 'material = "sea", name = "rill", edge = "rill", side = "fall.png", joins = ["sea"], on = "lawn"'
    write("world.toml", f'{BLOCKS}"r" = {{ {stream} }}')
    pond, fall = (rgba(pxbake.bake_map(["...", row, "..."], "world.toml")) for row in (".r.", ".r~"))
    write("world.toml", BLOCKS + f'"r" = {{ {stream} }}'.replace('side = "fall.png", ', ""))
    assert np.array_equal(pond, rgba(pxbake.bake_map(["...", ".r.", "..."], "world.toml")))
    assert not np.array_equal(fall, rgba(pxbake.bake_map(["...", ".r~", "..."], "world.toml")))


def test_rules_read_the_height_under_overlays_and_raise_them_with_it():
    world = World(BLOCKS + '[[rule]]\nwhere = "depth(height == 2, 2) > 1"\nput = "stone"\nbeneath = true')
    tile_map = world.map(rows("~~~~~", "~...~", "~.=.~", "~...~", "~~~~~"))
    assert (rises(tile_map, "path", 2, 2), rises(tile_map, "stone", 1, 1)) == ([18], [])


def test_a_rule_puts_nothing_solid_on_a_narrow_ledge():
    world = World(BLOCKS + '[[rule]]\nwhere = "lawn and canvas().x > 2 and canvas().x < 3"\nput = "stump"')
    assert not world.map(rows("^^^^^", ".....", "^^^^^")).object_layers
    assert world.map(rows("^^^^^", ".....", ".....", "^^^^^")).object_layers
