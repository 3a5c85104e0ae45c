"""Grounds that stack, and the ground under what stands."""

import numpy as np
import pytest

import pxbake
from pxbake.atlas.bake import bake_atlas
from pxbake.level.sample import sample_map
from pxbake.workers import Workers
from tests.level.worlds import GROUNDS, World, rows
from tests.support import inside, rgba, write


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("world"))
        return World()


@pytest.fixture(scope="module")
def collides(world):
    """Which pixels of a level stop a body."""
    tiles = bake_atlas(world.atlas, Workers(), []).tile_set.tiles

    def pixels(text):
        tile_map = world.map(text)
        found = np.zeros((tile_map.size[1], 16, tile_map.size[0], 16), bool)
        for layer in tile_map.tile_layers:
            for row, column in np.argwhere(layer.cells >= 0):
                found[row, :, column] |= inside(tiles[layer.cells[row, column]].collision.polygons, (16, 16))
        return found.reshape(len(found) * 16, -1)

    return pixels


def test_a_ground_lies_in_its_own_cells_and_under_higher_ones_that_touch_them(world):
    level = rows("~.:...", "......", "......")
    assert world.grounds(level, 1, 0) == ["sea", "beach", "lawn"]
    assert world.grounds(level, 3, 1) == ["beach", "lawn"]
    assert world.grounds(level, 4, 0) == ["lawn"]
    assert world.grounds(level, 0, 0) == ["sea"]


def test_a_higher_ground_is_land_to_a_lower_one(world):
    assert world.tiles(rows("....", ".%%.", "...."), 0, 1) == ["lawn_m255"]
    assert world.tiles(rows("...", ".=.", "..."), 1, 1) == ["path_m255"]


def test_a_river_opens_into_the_sea_that_it_joins(world):
    assert world.tiles(rows(".w.", ".w.", "~~~"), 1, 1)[-1] == "river_m17"
    assert world.tiles(rows(".w.", ".w.", ":::"), 1, 1)[-1] == "river_m1"


def test_layers_are_named_for_their_grounds(world):
    assert [layer.name for layer in world.map(rows("~:.T.", "~:...")).layers] == ["sea", "beach", "lawn", "props"]


@pytest.mark.parametrize(
    ("level", "expected"),
    [
        (("===", ".*.", "..."), "lawn"),
        (("~~~", "~*:", "~~~"), "beach"),
        (("~~~", "~*~", "~~~"), "sea"),
        (("...", "=*=", "..."), "path"),
        (("=*=.", "F*T.", "=*=.", "...."), "lawn"),
        (("...", ".v.", ".w."), "river"),
        (("...", ".v.", "..."), "sea"),
        (("...", "=S=", ".=."), "path"),
        (("###", "#*#", "###", "==="), "path"),
        (("***", "***", "**="), "path"),
        (("***", "***"), "beach"),
    ],
)
def test_what_stands_takes_the_commonest_open_ground_around_it(world, level, expected):
    assert world.grounds(rows(*level), 1, 1)[-1] == expected


def test_what_stands_against_the_sky_has_nothing_behind_it(world):
    assert world.grounds(rows("   ", " * ", "~~~"), 1, 1) == []


def test_what_stands_on_a_lower_layer_takes_no_ground_of_its_own(world):
    assert world.grounds("~~~\n---\n.*.\n", 1, 0) == ["sea"]


def test_a_bridge_keeps_its_river_beneath_it_and_a_fence_its_lawn(world):
    assert world.grounds(rows(".w.", ".b.", ".w."), 1, 1) == ["lawn", "river", "bridge"]
    assert world.grounds(rows(".....", ".###.", ".###.", ".###.", "....."), 2, 2) == ["lawn", "fence"]


@pytest.mark.parametrize("seed", range(12))
def test_any_grounds_may_meet_and_no_background_shows(seed):
    dice = np.random.default_rng(seed)
    blot = 1 + seed % 3
    cells = dice.choice(list("~:=.%wb#T*vFS"), (4, 5)).repeat(blot, 0).repeat(blot, 1)
    assert rgba(pxbake.bake_map(cells, write("world.toml", GROUNDS)))[..., 3].min() == 255


def test_a_solid_ground_collides_where_it_shows(collides):
    across = collides(rows("~:::~", "~:::~", "~:::~"))[24]
    assert across[:17].all()
    assert across[-17:].all()
    assert not across[28:52].any()
    assert not collides(rows(":.", ":.")).any()


def test_a_bridge_is_walked_over_and_its_river_is_not(collides):
    stopped = collides(rows("..w..", ".bbb.", "..w.."))
    assert not stopped[24].any()
    assert stopped[8, 40]


def test_no_brush_picks_a_twin(world):
    twins = [slot.tile for slot in world.atlas.tiles if slot.piece.key.twin]
    assert twins
    assert {tile.probability for tile in twins} == {0}


def test_a_stacked_set_keeps_its_places_through_the_lock(cli):
    write("world.toml", GROUNDS)
    cli("atlas --spec world.toml")
    before = rgba("atlas.png")
    cli("atlas --spec world.toml --check")
    write("world.toml", GROUNDS.replace("solid = true, frames", "frames"))
    cli("atlas --spec world.toml")
    assert np.array_equal(rgba("atlas.png")[: len(before) - 16], before[:-16])


def test_a_pair_in_a_stack_is_used_where_it_fits():
    world = World(GROUNDS + '"g" = { material = "gravel", over = "lawn" }')
    assert world.tiles(rows("...", ".g.", "..."), 1, 1)[-1] == "gravel-lawn_m0"
    with pytest.raises(pxbake.PxbakeError, match=r"(?s)line 1, column 2.*leave out `over`"):
        world.map(rows("~g.", "..."))


PAIRS = """
size = 16
background = "#ff00ff"
[legend]
"." = { material = "lawn" }
":" = { material = "beach", over = "transparent" }
"H" = { sprite = "ladder", tile = true }
"*" = { sprite = "flowers" }
"""


@pytest.mark.parametrize("middle", ":H*")
def test_a_spec_that_does_not_stack_leaves_no_hole_either(middle):
    pixels = rgba(pxbake.bake_map(["...", f".{middle}.", "..."], write("world.toml", PAIRS)))
    assert not (pixels == (255, 0, 255, 255)).all(axis=2).any()


def test_a_rim_that_touches_an_empty_cell_stays_open():
    assert World(PAIRS).grounds(rows(".. ", ".:.", "..."), 1, 1) == ["beach-transparent"]


def test_a_crossroads_lies_on_the_ground_beside_it_and_not_on_that_at_the_end_of_a_road():
    world = World(GROUNDS + '"r" = { material = "stone", name = "road", on = ["beach", "lawn"] }')
    assert world.grounds(rows("..r..", "..r..", "rrrrr", "..r..", "..r..", ":::::"), 2, 2) == ["lawn", "road"]


def test_a_painted_coast_stops_a_walker_once_its_beach_is_solid_too(cli):
    def stopped(beach):
        """How much of the beach's west cell collides, in the tiles that the first map has there."""
        world = World(f'{sea}":" = {{ material = "beach", edge = "shore", frames = 1, solid = {beach} }}')
        cli("atlas --spec world.toml")
        painted[:] = painted or [world.atlas.tiles[layer.cells[0, 1]].tile.cell for layer in world.map("~::\n").layers]
        tiles = {tile.cell: tile for tile in bake_atlas(world.atlas, Workers(1), []).tile_set.tiles}
        return np.any([inside(tiles[cell].collision.polygons, (16, 16)) for cell in painted], axis=0).mean()

    sea, painted = 'size = 16\n[legend]\n"~" = { material = "stone", solid = true }\n', []
    assert 0 < (coast := stopped("false")) < 1
    assert stopped("true") == 1
    assert stopped("false") == coast


def test_a_sample_stacks_its_grounds_and_shows_them_all(world):
    sample = sample_map(world.atlas)
    assert {layer.name for layer in sample.tile_layers} == {ground.name for ground in world.legend.grounds}
    assert (np.max([layer.cells for layer in sample.tile_layers], axis=0)[:12] >= 0).all()


@pytest.mark.parametrize("on", ["bridge", "fence"])
def test_a_ground_lies_only_on_a_lower_one(on):
    with pytest.raises(pxbake.PxbakeError, match=f"'{on}' is not below 'bridge'"):
        World(GROUNDS.replace('on = "river"', f'on = "{on}"'))
