from itertools import product

import numpy as np
import pytest

import pxbake
from pxbake.layout import BLOB47, LAYOUTS
from pxbake.read.table import Table
from pxbake.terrain.outline import Outline, Raggedness
from pxbake.timing import Timing, together
from tests.support import GREYS, animation, cells, read_json, rgba, write

BLOB = (
    "0 1 4 5 7 16 17 20 21 23 28 29 31 64 65 68 69 71 80 81 84 85 87 92 93 95 112 113 116 117 119 124 125 127 "
    "193 197 199 209 213 215 221 223 241 245 247 253 255"
)
# The slots that must agree between a tile and its neighbour to the right, or below.
MEETING = {1: ((1, 2, 3), (7, 6, 5)), 0: ((3, 4, 5), (1, 0, 7))}


def test_all_256_neighbourhoods_map_onto_the_47_tiles():
    assert sorted({BLOB47.mask_of(around) for around in range(256)}) == BLOB47.masks == list(map(int, BLOB.split()))
    assert BLOB47.mask_of(0b10101010) == 0


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("size", [(16, 16), (32, 32), (9, 21)])
@pytest.mark.parametrize("knobs", [{}, {"ragged": 9, "rim": 2, "shadow": 2, "roundness": 0}])
def test_tiles_that_may_meet_agree_on_the_pixels_around_their_joint(layout, size, knobs):
    """The rim and the shadow are drawn from these pixels alone, so they run on too."""
    edge = Raggedness.read(Table.of(knobs), size)
    outline = Outline(layout, size, edge, seed=5)
    tiles = [(layout.covered(mask), outline.of(mask)) for mask in layout.masks]
    assert tiles[-1][1].all()
    tiles.append(([False] * 8, np.zeros_like(tiles[0][1])))
    strip = 2 * edge.margin
    for (ids, pixels), (next_ids, next_pixels), axis in product(tiles, tiles, MEETING):
        if all(ids[own] == next_ids[other] for own, other in zip(*MEETING[axis], strict=True)):
            assert np.array_equal(pixels.take(range(-strip, 0), axis), next_pixels.take(range(strip), axis))


@pytest.mark.parametrize("size", [16, 32])
@pytest.mark.parametrize(
    ("layout", "masks"),
    [("corner16", [[2, 6, 4], [3, 15, 12], [1, 9, 8]]), ("blob47", [[28, 124, 112], [31, 255, 241], [7, 199, 193]])],
)
def test_the_rim_and_shadow_run_unbroken_round_an_island(cli, layout, masks, size):
    write("top.toml", 'ramp = ["#100", "#200", "#300", "#400", "#500"]\nrecipe.tone = 2')
    write("base.toml", 'ramp = ["#001", "#002", "#003"]\nrecipe.tone = 2')
    cli(f"terrain top.toml base.toml --layout {layout} --size {size} --shadow 1")
    sheet = cells("top-base.png")
    island = np.vstack([np.hstack([sheet[f"top-base_m{mask}"] for mask in row]) for row in masks]) // 0x11
    top, tone = island[..., 0] > 0, island[..., 0] + island[..., 2] - 1
    toward, away = (
        sum(np.roll(top, by, (0, 1)).astype(int) for by in ((way, 0), (0, way), (way, way))) for way in (1, -1)
    )
    assert np.array_equal(tone, np.where(top, 2 + (toward < away) - 2 * (toward > away), 2 - (toward > away)))
    assert set(tone[top]) == {0, 2, 3}


def test_the_full_and_empty_tiles_are_the_plain_materials(cli):
    cli("terrain grass dirt --variants 2")
    cli("terrain grass dirt --format json,godot -o blob.png")
    corner, blob = cells("grass-dirt.png"), cells("blob.png")
    assert (len(corner), len(blob)) == (17, 48)
    for tile, name, variant in (
        (corner["grass-dirt_m15"], "grass", 0),
        (corner["grass-dirt_m15_v1"], "grass", 1),
        (corner["grass-dirt_m0"], "dirt", 0),
        (blob["grass-dirt_m255"], "grass", 0),
        (blob["grass-dirt_base"], "dirt", 0),
    ):
        assert np.array_equal(tile, rgba(pxbake.bake(name, variant=variant)))
    assert (blob["grass-dirt_m0"] != blob["grass-dirt_base"]).any(axis=2).mean() > 0.2
    assert read_json("blob.json")["frames"]["grass-dirt_m17"]["mask"] == 17


def test_over_transparency(cli):
    cli("terrain grass")
    sheet = cells("grass-transparent.png")
    assert not sheet["grass-transparent_m0"].any()
    assert (sheet["grass-transparent_m1"][[0, 0, -1, -1], [0, -1, -1, 0], 3] > 0).tolist() == [
        False,
        True,
        False,
        False,
    ]


def test_the_base_shows_through_a_top_with_holes(cli):
    cli("terrain vines stone")
    vines, stone = rgba(pxbake.bake("vines")), rgba(pxbake.bake("stone"))
    assert np.array_equal(cells("vines-stone.png")["vines-stone_m15"], np.where(vines[..., 3:], vines, stone))


def test_a_shore_moves_in_step_with_its_water(cli):
    cli("terrain sand water")
    cli("tile water -o w.gif")
    sheet = cells("sand-water.png")
    assert "sand-water_m15" in sheet
    for frame, water in enumerate(animation("w.gif")[0]):
        assert np.array_equal(sheet[f"sand-water_m9_{frame}"][-8:], water[-8:])


def test_two_moving_materials_come_round_together():
    assert together([Timing(8, 6), Timing(8, 8), Timing()]) == Timing(96, 24)
    assert together([Timing(4, 8), Timing(8, 8)]) == Timing(8, 8)


@pytest.mark.parametrize("over", ["own", "OWN", "./own.toml"])
def test_a_base_looks_as_its_own_entry_has_it(cli, over):
    write("own.toml", f'{GREYS}recipe.value = "fbm()"')
    entries = f'[[tile]]\nmaterial = "dirt"\nover = "{over}"\n[[tile]]\nmaterial = "own"\nseed = 4\nsolid = true'
    cli("atlas --spec", write("w.toml", entries))
    assert np.array_equal(cells("atlas.png")["dirt-own_m0"], cells("atlas.png")["own"])
    frames = read_json("atlas.json")["frames"]
    assert ("solid" in frames["dirt-own_m0"], "solid" in frames["dirt-own_m15"]) == (True, False)


FLAT = {
    "top.toml": 'ramp = ["#100", "#200", "#300", "#400", "#500"]\nrecipe.tone = 2',
    "base.toml": f"{GREYS}recipe.tone = 2",
}


@pytest.mark.parametrize("rim", [0, 1, 2, 3])
def test_the_rim_is_as_wide_as_asked(cli, rim):
    cli(f"terrain --rim {rim} --ragged 0", *(write(*file) for file in FLAT.items()))
    assert (cells("top-base.png")["top-base_m9"][:, 16, 0] == 0x11).sum() == rim


def test_a_top_with_holes_keeps_its_variants_over_the_base(cli):
    cli("terrain vines stone --variants 2")
    vines, stone = (rgba(pxbake.bake(name, variant=1)) for name in ("vines", "stone"))
    assert np.array_equal(cells("vines-stone.png")["vines-stone_m15_v1"], np.where(vines[..., 3:], vines, stone))


def test_the_base_dips_where_it_meets_the_top(cli):
    cli("terrain --ragged 0 --maps height", *(write(*file) for file in FLAT.items()))
    assert cells("top-base.png", "_height")["top-base_m9"][14:19, 16, 0].tolist() == [128, 128, 0, 128, 128]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_samples_edge_tiles_face_their_land(cli, layout):
    cli(f"terrain --size 16 --layout {layout} --ragged 0 --sample s.png", *(write(*file) for file in FLAT.items()))
    pixels = rgba("s.png")
    is_top = pixels[..., 0] != pixels[..., 1]
    assert 0.2 < is_top.mean() < 0.8
    assert np.array_equal(is_top[:, 15:-1:16], is_top[:, 16::16])
    assert np.array_equal(is_top[15:-1:16], is_top[16::16])
