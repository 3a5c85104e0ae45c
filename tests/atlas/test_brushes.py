"""Which entries paint one ground, and how often the brush picks each tile."""

from pathlib import Path

import numpy as np
import pytest

import pxbake
from tests.atlas.specs import wang_sets, write_spec
from tests.support import GREYS, cells, read_json, rgba, write

STONE, WATER = {"material": "stone"}, {"material": "water"}


@pytest.fixture
def brush(cli):
    def bake(*entries, **top):
        cli("atlas --spec", write_spec(*entries, **top))
        (only,) = wang_sets()
        return only

    return bake


def share(chances, *names):
    return sum(chances[name] for name in names) / sum(chances.values())


@pytest.mark.parametrize("layout", ["corner16", "blob47"])
def test_variants_are_equal_however_many_tiles_repeat_variant_0(brush, layout):
    over_grass = ({"material": name, "over": "grass"} for name in ("dirt", "farmland"))
    grass = brush({"material": "grass", "over": "sand"}, *over_grass, variants=8, layout=layout)["grass"]
    assert len(grass) == 10
    assert share(grass, *(name for name in grass if "_v" not in name)) == pytest.approx(1 / 8, 1e-4)


def test_weights_say_how_often_each_variant_is_picked(brush):
    stone = brush({**STONE, "variants": 3, "weights": [8, 2, 0]}, {"material": "moss", "over": "stone"})["stone"]
    assert share(stone, "stone", "moss-stone_m0") == pytest.approx(0.8)
    assert "stone_v2" not in stone


def test_two_names_for_one_material_are_two_brushes(brush):
    assert brush({**STONE, "name": "wall", "solid": True}, {**STONE, "name": "floor"}, variants=2) == {
        "wall": {"wall": 0.5, "wall_v1": 0.5},
        "floor": {"floor": 0.5, "floor_v1": 0.5},
    }


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("over", "is_solid"), [("stone", False), ("wall", True)])
def test_a_base_is_as_the_entry_of_that_name_says(brush, order, over, is_solid):
    brush(*[STONE, {**STONE, "name": "wall", "solid": True}, {"material": "moss", "over": over}][::order])
    assert read_json("atlas.json")["frames"][f"moss-{over}_m0"].get("solid", False) == is_solid


def test_two_terrains_of_one_pair_are_two_brushes(brush):
    grass = {"material": "grass", "over": "dirt"}
    assert brush(grass, {**grass, "name": "rough", "ragged": 3}).keys() == {"grass", "rough", "dirt"}


def test_a_base_with_other_frames_is_another_brush(brush):
    colors = brush({**WATER, "variants": 2}, {"material": "sand", "over": "water", "frames": 4})
    assert {name: list(tiles) for name, tiles in colors.items()} == {
        "water": ["water", "water_v1"],
        "water under sand": ["sand-water_m0"],
        "sand": ["sand-water_m15"],
    }


def test_a_named_terrain_still_joins_its_materials_other_terrains(brush):
    shore, turf = {"material": "sand", "over": "water", "name": "shore"}, {"material": "grass", "over": "sand"}
    assert brush(shore, turf).keys() == {"water", "shore", "grass"}


@pytest.mark.parametrize("more", [[], [{"material": "moss", "over": "turf"}], [{"material": "moss", "over": "grass"}]])
def test_a_ground_has_its_entrys_name_whatever_lies_over_it(brush, more):
    assert brush({"name": "turf", "material": "grass", "over": "dirt"}, *more).keys() - {"moss"} == {"turf", "dirt"}


def test_a_terrain_has_its_plain_tiles_traits_unless_it_gives_its_own(brush):
    wall, terrain = {**STONE, "solid": True}, {**STONE, "over": "dirt"}
    assert brush(wall, terrain)["stone"].keys() == {"stone", "stone-dirt_m15"}
    assert read_json("atlas.json")["frames"]["stone-dirt_m15"]["solid"]
    assert brush(wall, {**terrain, "solid": False})["stone-dirt"].keys() == {"stone-dirt_m15"}


def test_a_default_that_is_spelled_out_is_the_same_look(brush):
    assert brush({**STONE, "light": "top-left"}, {**STONE, "over": "dirt"}).keys() == {"stone", "dirt"}


def test_over_finds_an_entry_by_its_name(brush):
    brush({**STONE, "name": "Rock"}, {"material": "moss", "over": "rock"})
    assert np.array_equal(cells("atlas.png")["moss-Rock_m0"], rgba(pxbake.bake("stone", 8)))


@pytest.mark.parametrize("more", [{}, {"over": "dirt"}])
def test_files_of_one_name_in_two_folders_bake(brush, more):
    files = [write(f"{folder}/ground.toml", f"{GREYS}recipe.tone = {tone}") for tone, folder in enumerate("ab")]
    colors = brush(*({"material": file, "name": file[0], **more} for file in files), variants=2)
    assert len(colors.keys() - {"dirt"}) == 2
    suffix = "_m15" if more else ""
    assert [cells("atlas.png")[name + suffix][0, 0, 0] for name in "ab"] == [0, 0x44]


def test_an_edge_that_changes_the_inside_is_a_ground_of_its_own_and_a_base_shows_that(brush):
    write("dark.toml", 'kind = "edge"\n[[layer]]\nmaterial = "top"\nmask = "land()"\nlift = -1')
    dark = {**STONE, "over": "transparent", "edge": "dark.toml"}
    assert brush({**STONE, "variants": 2}, dark).keys() == {"stone", "stone-transparent", "transparent"}
    Path("atlas.png").unlink()
    brush(dark, {"material": "moss", "over": "stone"}, lock="other.lock")
    sheet = cells("atlas.png")
    assert np.array_equal(sheet["moss-stone_base"], sheet["stone-transparent_m255"])
    assert not np.array_equal(sheet["moss-stone_base"], rgba(pxbake.bake("stone", 8)))


def test_the_order_of_the_spec_changes_no_ground(brush):
    entries = [
        {**STONE, "name": "wall", "solid": True},
        {**STONE, "name": "one", "over": "dirt"},
        {**STONE, "name": "other", "over": "dirt", "ragged": 3},
        {"material": "moss", "over": "stone"},
    ]
    assert brush(*entries) == brush(*entries[::-1])
