"""Entries with an edge: their knobs, slopes, variants and collisions."""

import numpy as np
import pytest

import pxbake
from tests.atlas.specs import write_spec
from tests.support import GREYS, cells, read_json, rgba, write

CAPPED = """kind = "edge"
fills.trim = "green.toml"
recipe.cap = 3
recipe.rough = 0

[[layer]]
material = "top"
mask = "land()"

[[layer]]
material = "trim"
mask = "0 < run(land(), 0, -1, 12) <= cap + rough * noise(cell=4)"
"""
GROUND = {"material": "grey.toml", "over": "transparent", "edge": "capped.toml", "name": "g"}


@pytest.fixture
def bake(cli):
    write("grey.toml", f"{GREYS}recipe.cap = 2\nrecipe.tone = 'cap'")
    write("green.toml", 'ramp = ["#040", "#080", "#0c0"]\nrecipe.shade = 1\nrecipe.tone = "shade"')
    write("capped.toml", CAPPED)

    def run(*entries, **top):
        cli("atlas --spec", write_spec(*entries, size=16, **top))
        return cells("atlas.png"), read_json("atlas.json")["frames"]

    return run


def column(tile):
    return [bytes(pixel[:3]).hex()[::2] for pixel in tile[:5, 8]]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, "080 080 080 888 888"),
        ({"cap": 4}, "080 080 080 080 fff"),
        ({"edge.cap": 1}, "080 888 888 888 888"),
        ({"edge": {"cap": 1}, "trim": {"shade": 2}}, "0c0 888 888 888 888"),
    ],
)
@pytest.mark.parametrize("trim", [{}, {"trim": "green.toml"}])
def test_set_reaches_the_top_and_the_edge_and_a_prefix_only_one(bake, settings, expected, trim):
    sheet, _ = bake({**GROUND, **trim, "set": settings})
    assert column(sheet["g_m124"]) == expected.split()


def test_a_lone_tile_fills_its_cell(cli):
    cli("terrain metal --edge square")
    assert cells("metal-transparent.png")["metal-transparent_m0"][..., 3].mean() > 0.98 * 255


def test_an_edges_dither_is_in_step_with_a_materials(bake):
    layer = f'{GREYS}[[layer]]\nvalue = "0.4"\n'
    write("own.toml", f'kind = "edge"\n{layer}mask = "land()"')
    sheet, _ = bake({**GROUND, "edge": "own.toml"}, {"material": write("plain.toml", layer)}, dither="full")
    assert len(np.unique(sheet["plain"][..., 0])) == 2
    assert np.array_equal(sheet["g_m255"], sheet["plain"])


def test_slopes_are_drawn_up_to_the_line_that_collides(bake):
    sheet, frames = bake({**GROUND, "slopes": ["1:1", "1:2"], "solid": True})
    assert len([name for name in frames if "slope" in frames[name]]) == 12
    for name, polygon in {
        "slope_up": [[0, 16], [16, 0], [16, 16]],
        "slope_down": [[0, 0], [16, 16], [0, 16]],
        "gentle_up_left": [[0, 16], [16, 8], [16, 16]],
        "gentle_up_right": [[0, 8], [16, 0], [16, 16], [0, 16]],
        "gentle_down_right": [[0, 8], [16, 16], [0, 16]],
        "slope_up_under": [[0, 0], [16, 0], [16, 16], [0, 16]],
    }.items():
        assert frames[f"g_{name}"]["polygons"] == [polygon]
        surface = np.interp(np.arange(16) + 0.5, *zip(*polygon[:2], strict=True))
        assert np.abs((sheet[f"g_{name}"][..., 3] == 0).sum(axis=0) - surface).max() <= 0.75
    # The cap is three pixels deep, and goes on into the cell below.
    is_green = np.vstack([sheet["g_slope_up"], sheet["g_slope_up_under"]])[..., 1] == 0x88
    assert (
        (is_green & (np.vstack([sheet["g_slope_up"], sheet["g_slope_up_under"]])[..., 0] == 0)).sum(axis=0) == 3
    ).all()


def test_edge_variants_differ_between_their_ends_and_meet_at_them(bake):
    sheet, frames = bake({**GROUND, "edge_variants": 3, "set": {"rough": 8}})
    assert {name for name in frames if "_v" in name} == {
        f"g_m{mask}_v{k}" for mask in (124, 199, 31, 241) for k in (1, 2)
    }
    plain, one, other = (sheet[f"g_m124{suffix}"] for suffix in ("", "_v1", "_v2"))
    assert (plain != one).any()
    assert (one != other).any()
    assert np.array_equal(plain[:, [0, -1]], one[:, [0, -1]])


def test_only_the_surface_of_a_one_way_terrain_collides(bake):
    _, frames = bake({**GROUND, "solid": "one-way"})
    assert (frames["g_m124"]["one_way"], "solid" in frames["g_m255"], "solid" in frames["g_m199"]) == (
        True,
        False,
        False,
    )


def test_a_one_way_slope_collides_and_the_tile_under_it_does_not(bake):
    _, frames = bake({**GROUND, "slopes": ["1:1"], "solid": "one-way"})
    assert frames["g_slope_up"]["one_way"]
    assert "solid" not in frames["g_slope_up_under"]


def test_a_solid_base_collides_where_the_top_is_not(bake):
    write("inset.toml", 'kind = "edge"\nrecipe.solid = "land(4)"\n[[layer]]\nmaterial = "top"\nmask = "solid"')
    sea = {"material": "green.toml", "solid": True}
    _, frames = bake(sea, {**GROUND, "edge": "inset.toml", "over": "green"})
    assert frames["g_m124"]["polygons"] == [[[0, 0], [16, 0], [16, 4], [0, 4]]]
    assert "solid" not in frames["g_m255"]


def test_shape_follows_a_ragged_terrains_pixels(bake):
    sheet, frames = bake({"material": "stone", "over": "transparent", "solid": "shape", "layout": "blob47"})
    (polygon,) = frames["stone-transparent_m0"]["polygons"]
    rows, columns = np.nonzero(sheet["stone-transparent_m0"][..., 3])
    assert 4 < len(polygon) <= 12
    assert np.abs(np.ptp(polygon, axis=0) - [np.ptp(columns) + 1, np.ptp(rows) + 1]).max() <= 2


def test_a_shore_moves_and_the_land_inside_it_stands_still(cli):
    cli("terrain beach sea --edge shore --size 16")
    sheet = cells("beach-sea.png")
    assert np.array_equal(sheet["beach-sea_m255"], rgba(pxbake.bake("beach", 16)))
    assert (sheet["beach-sea_m124_0"] != sheet["beach-sea_m124_2"]).any()


def test_an_edges_height_shapes_the_normals(cli):
    cli("terrain boards --edge square --size 16 --maps normal")
    lone = cells("boards-transparent.png", "_normal")["boards-transparent_m0"].astype(int)
    assert lone[4:12, :2, 0].mean() < 110 < 146 < lone[4:12, -2:, 0].mean()
    assert lone[-2:, 4:12, 1].mean() < 110 < 146 < lone[:2, 4:12, 1].mean()
