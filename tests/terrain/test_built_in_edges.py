"""The built-in edges, and the calm materials that go with them."""

from itertools import product

import numpy as np
import pytest

import pxbake
from pxbake.asset.bands import bake_tiles
from pxbake.field.grid import Take
from pxbake.layout import BLOB47, SLOPES, Part
from pxbake.read.inputs import BUILT_IN
from pxbake.terrain.edged import Edged
from pxbake.terrain.trial_map import SHOWN, check_sight, tiled_map, whole_map
from pxbake.workers import Workers
from tests.support import GREYS, material, write

EDGES = sorted(path.stem for path in BUILT_IN.glob("edges/*.toml"))
SIZES = (16, 24, 32)
COMMONEST = ("shore", "fringe", "cliff", "cap", "wall", "square")
FILLS = {"its own": {}, "released": {"top": "stone", "base": "sand"}}
NATURAL_GROUNDS = ("lawn", "path", "beach", "sea", "earth", "cave")
CALM = (*NATURAL_GROUNDS, "magma", "flagstones", "cliff_face", "boards")
# The random half has every sort of joint; the other has strips, lone cells and diagonal touches for certain.
CELLS = np.vstack([np.pad(np.random.default_rng(13).random((8, 9)) < 0.6, 1), SHOWN])


def edge(name, size=16, **settings):
    return material(name, "edge", size=size, set=settings)


def bake(loaded, takes, extras=()):
    return Edged(loaded).bake(takes, Workers(1), extras)


def colors(loaded, shades):
    """Fills may share colours, and a plain material numbers its shades differently."""
    rgb = [tuple(color) for ink in loaded.inks for color in ink.colors]
    return np.array([*rgb, (-1, -1, -1)])[shades]


def commonest_share(tile):
    return np.bincount(tile.ravel()).max() / tile.size


def with_sizes(names):
    """Each at one size, and the commonest at all."""
    return [(name, size) for name in names for size in SIZES if name in COMMONEST or size == SIZES[len(name) % 3]]


@pytest.mark.parametrize(
    ("name", "size", "fills"),
    [*product(EDGES, SIZES, ["its own"]), *((*each, "released") for each in with_sizes(EDGES))],
)
def test_a_map_of_tiles_is_the_recipe_over_the_whole_map(name, size, fills):
    loaded = edge(name, size, **FILLS[fills])
    take = Take(frame=loaded.timing.frames // 2)
    check_sight(loaded, BLOB47)
    astray = whole_map(loaded, BLOB47, CELLS, take) != tiled_map(loaded, BLOB47, CELLS, take)
    assert astray.mean() <= 0.01
    assert not astray[~CELLS.repeat(size, 0).repeat(size, 1)].any(), "it draws on unpainted cells"


@pytest.mark.parametrize(("name", "size"), with_sizes(EDGES))
def test_both_ends_of_each_knobs_range_bake_and_differ(name, size):
    about = edge(name).about
    assert about.description
    assert 2 <= len(about.knobs) <= 4
    for knob, usual in about.knobs.items():
        low, high = about.ranges[knob][:2]
        assert low <= usual <= high, knob
        maps = []
        for value in (low, high):
            loaded = edge(name, size, **{knob: value})
            check_sight(loaded, BLOB47)
            take = Take(frame=loaded.timing.frames // 2)
            maps.append(tiled_map(loaded, BLOB47, SHOWN, take))
            assert np.mean(maps[-1] != whole_map(loaded, BLOB47, SHOWN, take)) <= 0.01, (knob, value)
        assert (maps[0] != maps[1]).any(), knob


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["shore", "fringe", "cliff", "square", "pool"])
def test_the_full_tile_is_the_plain_top(name, size):
    loaded, top = edge(name, size, top="stone"), material("stone", size=size)
    full = bake(loaded, [Take(part=Part(BLOB47, BLOB47.full))]).shades
    assert (colors(loaded, full) == colors(top, bake_tiles(top, [Take()], Workers(1)).shades)).all()


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["cap", "square"])
def test_ground_is_drawn_up_to_the_surface_that_collides(name, size):
    loaded = edge(name, size)
    parts = [Part(BLOB47, mask) for mask in BLOB47.masks]
    parts += [Part(BLOB47, slope=slope) for slopes in SLOPES.values() for slope in slopes]
    cels = bake(loaded, [Take(part=part) for part in parts], ["solid"])
    drawn = cels.shades != loaded.clear
    assert (drawn.argmax(axis=1) == cels.solid.argmax(axis=1)).all()
    assert not (drawn & ~cels.solid).any()


@pytest.mark.parametrize("name", ["cap", "cliff", "fringe", "shore", "wall"])
def test_variants_of_a_straight_side_differ_even_in_flat_fills(name, tmp_path):
    flat = write(tmp_path / "flat.toml", GREYS + "[recipe]\ntone = '2'")
    loaded = edge(name, **dict.fromkeys(edge(name).about.fills, flat))
    for mask in BLOB47.straight:
        tiles = bake(loaded, [Take(variant=variant, part=Part(BLOB47, mask)) for variant in range(3)]).shades
        assert len(np.unique(tiles, axis=0)) == 3, mask


@pytest.mark.parametrize("name", ["shore", "pool"])
def test_water_moves_in_a_loop_of_one_second(name):
    loaded = edge(name)
    assert loaded.timing.frames == loaded.timing.fps == 4
    frames = bake(loaded, [Take(frame=frame, part=Part(BLOB47, 124)) for frame in range(4)]).shades
    assert len(np.unique(frames, axis=0)) == 4


def test_a_fences_rails_reach_only_its_neighbours():
    loaded = edge("fence", base="transparent")
    tiles = bake(loaded, [Take(part=Part(BLOB47, mask)) for mask in BLOB47.masks]).shades
    outline = 0
    for mask, wood in zip(BLOB47.masks, ~np.isin(tiles, (outline, loaded.clear)), strict=True):
        borders = wood[0], wood[:, -1], wood[-1], wood[:, 0]
        assert [border.any() for border in borders] == BLOB47.covered(mask)[::2]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", CALM)
def test_one_colour_covers_four_fifths_of_a_calm_material(name, size):
    tiles = [pxbake.bake(name, size, variant=variant).indices for variant in range(8)]
    assert commonest_share(tiles[0]) >= 0.8
    assert np.mean([commonest_share(tile) for tile in tiles]) >= 0.8


@pytest.mark.parametrize("name", NATURAL_GROUNDS)
def test_variant_0_is_blank_and_the_next_add_something(name):
    tiles = np.stack([pxbake.bake(name, 16, variant=variant).indices for variant in range(4)])
    assert commonest_share(tiles[0]) == 1
    assert len(np.unique(tiles, axis=0)) == 4
