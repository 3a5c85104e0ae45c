"""Slopes of a ground that stacks: on floors and ceilings, and where they end. And backdrops at the horizon."""

from pathlib import Path

import numpy as np
import pytest

import pxbake
from pxbake.atlas.bake import bake_atlas
from pxbake.errors import PxbakeError
from pxbake.workers import Workers
from tests.level.worlds import World, rows
from tests.support import inside, read_json, rgba, write

SIDE = """
size = 16
[legend]
"." = { material = "cave" }
"#" = { material = "earth", edge = "square", slopes = ["1:1", "1:2"], solid = true }
"""


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("side"))
        return World(SIDE)


@pytest.mark.parametrize(
    ("level", "cell", "tile"),
    [
        (["###", "#/ ", "#  "], (1, 1), "ceiling_slope_up"),
        (["####", r" \\#", "   #"], (2, 1), "ceiling_gentle_down_right"),
        (["####", r" \\#", "   #"], (1, 0), "ceiling_gentle_down_left_under_foot"),
        (["###", " /#", "###"], (1, 1), "slope_up"),
        ([" / ", "###"], (1, 0), "slope_up_drop"),
        ([" /#", " ##", " ##"], (1, 1), "slope_up_under_tip"),
        ([" /#", "###", "#  "], (1, 1), "slope_up_under_foot_thin"),
        (["  /#", " /##", "####"], (2, 1), "slope_up_under"),
        ([r" /\ ", "####"], (1, 0), "slope_up"),
        (["#/#", "###"], (0, 0), "m241"),
        (["###", "###", " /#", "###"], (1, 1), "m199"),
    ],
)
def test_a_slope_and_its_neighbours_end_as_the_land_does(world, level, cell, tile):
    assert world.tiles(rows(*level), *cell) == [f"earth_{tile}"]


def test_only_a_ground_before_a_slope_shows_in_its_open_half(world):
    level = rows("  /#", "###.", "#/..", "#...")
    assert world.grounds(level, 2, 0) == ["earth"]
    assert world.grounds(level, 1, 2) == ["cave", "earth"]


def test_every_slope_collides_where_it_is_drawn(world):
    baked = bake_atlas(world.atlas, Workers(), [])
    slopes = [tile for tile in baked.tile_set.tiles if tile.part and tile.part.slope]
    assert len(slopes) == 108
    for tile in slopes:
        (polygon,) = tile.collision.polygons
        drawn = baked.cel(tile, 0).indices != world.atlas.palette.transparent
        assert len(polygon) <= 4
        # They may differ on the very line.
        assert (inside([polygon], (16, 16)) != drawn).sum(axis=0).max() <= 1, tile.name


def test_a_rule_hangs_slopes_and_leaves_what_holds_one_whole():
    world = World(SIDE + '[[rule]]\nwhere = "cave"\nput = "/"\n[[rule]]\nwhere = "not slope"\nput = "\\\\"\n')
    level = rows("##", "##", "#.", "# ", "# ")
    assert world.tiles(level, 1, 2)[-1] == "earth_ceiling_slope_up"
    assert world.tiles(level, 1, 1) == ["earth_ceiling_slope_up_under_foot"]


def test_a_pair_has_no_slopes_for_ceilings():
    with pytest.raises(PxbakeError, match="nothing under it"):
        World(SIDE.replace("edge =", 'over = "transparent", edge =')).map(rows("###", "#/ ", "#  "))


@pytest.mark.parametrize(("sky", "soil"), [(3, 2), (3, 20), (30, 2)])
def test_a_backdrop_keeps_to_the_horizon_of_any_level(cli, sky, soil):
    write("world.toml", 'backdrop = [{ sprite = "stilt", above = 40 }]' + SIDE)
    write("level.txt", rows("#", *[""] * (sky - 1), *["#### "] * soil))
    cli("map level.txt -o level.tmj")
    assert read_json("level.tmj")["layers"][0]["offsety"] == 16 * sky - 40
    assert np.argmax(rgba(pxbake.bake_map("level.txt", "world.toml"))[:, 24, 3] > 0) == 16 * sky - 40


def test_a_backdrop_is_placed_one_way():
    with pytest.raises(PxbakeError, match="places this backdrop already"):
        World('backdrop = [{ sprite = "hills", y = 0, above = 40 }]' + SIDE)


def test_a_rule_puts_no_slope_in_a_cell_that_holds_one():
    world = World(SIDE + '[[rule]]\nwhere = "earth and shift(slope, 0, 1)"\nput = "/"\n')
    level = rows(" /#", "###", "###")
    assert world.tiles(level, 1, 1) == ["earth_slope_up_under_foot"]


def test_land_keeps_its_slopes(cli):
    land = {"canvas().y > 1 or canvas().x > 2": "earth", "empty and shift(earth, -1, 0)": "/"}
    write("world.toml", SIDE + "".join(f'[[land]]\nwhere = "{where}"\nput = "{put}"\n' for where, put in land.items()))
    cli("map --cells 3x2 -o land.txt")
    assert Path("land.txt").read_text() == rows(" /#", "###")
