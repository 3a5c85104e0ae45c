"""What every built-in sprite keeps to, whatever its seed, its knobs and its size."""

import tomllib
from functools import cache
from itertools import combinations

import numpy as np
import pytest

import pxbake
from pxbake.field.grid import Take
from pxbake.read.inputs import BUILT_IN
from pxbake.workers import Workers
from tests.support import material, rgba
from tests.ui.built_ins import ITEMS, SLICED

# Those that fill their frame have rules of their own, in tests/ui.
PATHS = [path for path in sorted(BUILT_IN.glob("sprites/*.toml")) if path.stem not in ITEMS + SLICED]
TEXTS = {path.stem: path.read_text(encoding="utf-8") for path in PATHS}
FILES = {name: tomllib.loads(text) for name, text in TEXTS.items()}
BACKDROPS = [name for name, file in FILES.items() if file.get("wrap") == "x"]
EFFECTS = [name for name, file in FILES.items() if file.get("animation", {}).get("loop") is False]
# A stamp is enlarged pixel by pixel, so only these can keep a thin outline.
DRAWN_WITH_SHAPES = [name for name, text in TEXTS.items() if "stamp(" not in text]
# These reach their frame to join their neighbours.
JOINING = {"ladder", "platform", "spikes", "bridge", "stairs", "stilt", "causeway"}
# These move, but are no cloud of sparks: a lone pixel is a fault in them too.
MOVING_SOLIDS = {"coin", "chest", "door"}
# Their dark rim is no outline: it is joints that grow with the slabs, or one flat colour.
PATTERNS = ["paving", "patch"]
SEEDS = 100
SEEDS_FOR_A_KNOB = 20
BORDERS = {"top": np.s_[..., 0, :], "bottom": np.s_[..., -1, :], "left": np.s_[..., 0], "right": np.s_[..., -1]}
SIDES = [(0, 1), (0, -1), (1, 0), (-1, 0)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def sprite(name, **options):
    return material(name, "sprite", **options)


def baked(asset, seeds):
    """Its shades, as seeds x frames x height x width."""
    takes = [Take(seed, 0, frame) for seed in range(1, seeds + 1) for frame in range(asset.timing.frames)]
    return asset.bake(takes, Workers(1)).shades.reshape(seeds, -1, *asset.size[::-1])


@cache
def as_it_comes(name):
    asset = sprite(name)
    shades = baked(asset, SEEDS)
    return asset, shades, shades != asset.clear


def neighbours(mask, ways):
    """For each way, whether the pixel that lies that way is in the mask."""
    padded = np.pad(mask, [(0, 0), (0, 0), (1, 1), (1, 1)])
    return np.array([np.roll(padded, way, (2, 3))[..., 1:-1, 1:-1] for way in ways])


def seeds_with(fault):
    return (np.flatnonzero(fault.reshape(len(fault), -1).any(1)) + 1).tolist()


def cuts(name, asset, opaque):
    """The borders that it should keep clear of and doesn't, each with the seeds that touch it."""
    allowed = set(BORDERS) if name in JOINING else {"left", "right"} if name in BACKDROPS else set()
    if name not in EFFECTS or asset.anchor[1] >= asset.size[1] - 1:
        allowed.add("bottom")
    touched = {border: seeds_with(opaque[part]) for border, part in BORDERS.items() if border not in allowed}
    return {border: seeds for border, seeds in touched.items() if seeds}


@pytest.mark.parametrize("name", FILES)
def test_no_seed_is_empty_or_cut(name):
    asset, _, opaque = as_it_comes(name)
    shown = opaque.any((2, 3))
    assert seeds_with(~shown.any(1) if name in EFFECTS else ~shown) == []
    assert cuts(name, asset, opaque) == {}


@pytest.mark.parametrize("name", [name for name in FILES if "animation" not in FILES[name] or name in MOVING_SOLIDS])
def test_no_seed_leaves_a_stray_pixel(name):
    _, _, opaque = as_it_comes(name)
    if name in BACKDROPS:
        opaque = np.pad(opaque, [(0, 0), (0, 0), (0, 0), (2, 2)], "wrap")
    stray = opaque & ~neighbours(opaque, SIDES + CORNERS).any(0)
    assert seeds_with(stray[..., 2:-2] if name in BACKDROPS else stray) == []


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_ends_nearly_empty(name):
    area = as_it_comes(name)[2].sum((2, 3))
    assert seeds_with(area[:, -1] > 0.15 * area.max(1)) == []


@pytest.mark.parametrize("name", BACKDROPS)
def test_a_backdrop_has_no_seam(name):
    _, shades, _ = as_it_comes(name)
    joint, *inner = (shades != np.roll(shades, 1, 3)).sum((0, 1, 2))
    # Not the largest: a seam also spoils the few columns that are shifted over it.
    assert joint <= 1.25 * np.percentile(inner, 90)


@pytest.mark.parametrize("name", ["hills", "mountains", "tree_line"])
def test_far_land_fills_its_bottom_row(name):
    assert as_it_comes(name)[2][BORDERS["bottom"]].all()


@pytest.mark.parametrize("name", FILES)
def test_it_has_a_description_and_a_few_knobs_with_ranges(name):
    about = sprite(name).about
    assert about.description
    assert 1 <= len(about.knobs) <= 5
    assert about.ranges.keys() == about.knobs.keys()
    assert all(low <= about.knobs[knob] <= high for knob, (low, high) in about.ranges.items())


@pytest.mark.parametrize(("name", "knob"), [(name, knob) for name in FILES for knob in FILES[name].get("ranges", ())])
def test_the_ends_of_a_knob_differ_and_bake_uncut(name, knob):
    ends = []
    for value in FILES[name]["ranges"][knob]:
        asset = sprite(name, set={knob: value})
        ends.append(baked(asset, SEEDS_FOR_A_KNOB))
        opaque = ends[-1] != asset.clear
        assert seeds_with(~opaque.any((1, 2, 3))) == [], f"empty at {value}"
        assert cuts(name, asset, opaque) == {}, f"cut at {value}"
    assert not np.array_equal(*ends)


@pytest.mark.parametrize("name", FILES)
def test_twice_the_size_is_the_same_thing_with_a_thin_outline(name):
    small, _, small_opaque = as_it_comes(name)
    asset = sprite(name, size=[2 * side for side in small.size])
    shades = baked(asset, 4)
    opaque = shades != asset.clear
    assert 0.6 < opaque.mean() / small_opaque[:4].mean() < 1.4

    inside = neighbours(opaque, SIDES).all(0) & opaque
    rim, next_in = opaque & ~inside, inside & ~neighbours(inside, SIDES).all(0)
    darkest = np.isin(shades, np.cumsum([0, *(len(ink.colors) for ink in asset.inks[:-1])]))
    outlined = name not in BACKDROPS + EFFECTS + PATTERNS and darkest[rim].mean() > 0.8
    if outlined and name in DRAWN_WITH_SHAPES:
        assert darkest[next_in].mean() < 0.4


@pytest.mark.parametrize("name", ["oak", "pine", "palm", "dead_tree", "stump", "rock", "boulder"])
def test_what_blocks_the_way_is_solid_in_a_box_at_its_foot(name):
    asset = sprite(name)
    (solid,) = asset.bake([Take()], Workers(1), ["solid"]).solid
    x, y = asset.anchor
    assert solid[y - 1, x]
    assert not solid[: y // 3].any()
    assert solid.sum() == solid.any(0).sum() * solid.any(1).sum()


def test_two_oaks_differ_in_their_silhouettes():
    oaks = as_it_comes("oak")[2][:30]
    shares = [(one ^ other).sum() / (one | other).sum() for one, other in combinations(oaks, 2)]
    assert np.median(shares) > 0.2
    assert min(shares) > 0.05


@pytest.mark.parametrize("upright", [0, 1])
def test_a_bridge_is_opaque_so_that_it_can_cover_the_ground(upright):
    asset = sprite("bridge", set={"upright": upright})
    assert (baked(asset, SEEDS_FOR_A_KNOB) != asset.clear).all()


@pytest.mark.parametrize("name", ["oak", "bush"])
def test_leaves_are_brightest_toward_the_light(name):
    def brightest_column(light):
        pixels = rgba(pxbake.bake(name, light=light))
        return np.nonzero((pixels[..., 1] > 200) & (pixels[..., 3] > 0))[1].mean()

    assert brightest_column("top-left") + 3 < brightest_column("top-right")
