"""What the rules of the village and of the mountain town make of a few symbols."""

import contextlib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from pxbake.cli.init import copy_kit
from pxbake.level.autotile import autotile
from pxbake.level.land import make_land
from pxbake.sheet.tile_map import EMPTY
from tests.kits.walking import reached
from tests.level.worlds import World, rows

# It marks where one can walk, with a tile that no other rule puts.
PROBE = """
[[tile]]
name = "open"
material = "stone"
on = "water"
[[rule]]
where = "not solid"
put = "open"
"""


@pytest.fixture(scope="module", params=["village", "winter"])
def world(request, tmp_path_factory):
    with contextlib.chdir(tmp_path_factory.mktemp(request.param)):
        copy_kit(request.param, Path())
        return World(Path("world.toml").read_text("utf-8") + PROBE)


def cells_of(tile_map, name):
    layers = [layer.cells != EMPTY for layer in tile_map.tile_layers if layer.name == name]
    return np.any(layers, axis=0) if layers else np.zeros(tile_map.size[::-1], bool)


def places(tile_map, name):
    return {(column, row) for row, column in np.argwhere(cells_of(tile_map, name)).tolist()}


def test_a_river_falls_and_a_road_climbs_where_they_cross_a_cliff(world):
    tile_map = world.map(rows(*["^^~~^^==^^"] * 5, *["..~~..==.."] * 3))
    face = range(3, 5)
    assert places(tile_map, "falls") == {(column, row) for column in (2, 3) for row in face}
    assert places(tile_map, "steps") == {(column, row) for column in (6, 7) for row in (face[0] - 1, *face)}


@pytest.mark.parametrize(("long", "wide"), [(1, 1), (1, 3), (2, 2), (5, 2)])
def test_a_bridge_leads_from_bank_to_bank_whatever_its_shape(world, long, wide):
    across = [".." + symbol * long + ".." for symbol in "~~" + "b" * wide + "~~"]
    expected = {(column, row) for column in range(1, long + 3) for row in range(2, 2 + wide)}
    tile_map = world.map(rows(*across))
    assert (places(tile_map, "bridge"), places(tile_map, "upright_bridge")) == (expected, set())
    turned = world.map(rows(*map("".join, zip(*across, strict=True))))
    assert places(turned, "upright_bridge") == {(row, column) for column, row in expected}


def test_a_wall_shows_two_cells_of_its_face_above_a_floor(world):
    level = rows(*["WWWWW"] * 3, "W___W", "WWWWW")
    assert [world.grounds(level, 2, row).count("wall") for row in range(3)] == [2, 1, 1]


def test_the_end_of_a_thin_wall_has_no_face(world):
    level = rows("WWWWWWW", *["W__W__W"] * 3, "W_____W", "WWWWWWW")
    assert {(3, 2), (3, 3)} <= places(world.map(level), "wall")


def test_a_lake_gets_no_ice_that_was_not_typed(world):
    tile_map = world.map(rows(*["." * 20] * 3, *["..." + "~" * 14 + "..."] * 8, *["." * 20] * 3))
    assert not places(tile_map, "clear_ice")
    assert not cells_of(tile_map, "open")[4:10, 4:16].any()


@pytest.mark.parametrize(
    ("seed", "size"), list(enumerate([(24, 14), (40, 22), (40, 22), (61, 35), (30, 50), (90, 24)]))
)
def test_the_land_has_one_player_who_can_walk_from_end_to_end(world, monkeypatch, seed, size):
    legend = world.legend
    monkeypatch.setattr(legend, "spec", replace(legend.spec, seed=seed))
    land = make_land(size, legend)
    player = land.layers[0].cells == list(legend.spec.symbols).index("@")
    assert player.sum() == 1
    is_open = cells_of(autotile(land, legend), "open")
    everywhere, walked = (np.flatnonzero(cells.any(axis=0)) for cells in (is_open, reached(is_open, player)))
    assert walked[0] <= everywhere[0] + 1
    assert walked[-1] >= everywhere[-1] - 1
