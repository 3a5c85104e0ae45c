"""What every built-in sprite keeps to, whatever its seed, its knobs and its size."""

import tomllib
from functools import cache
from itertools import chain, combinations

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
JOINING = "ladder platform spikes bridge stairs stilt causeway cave_column conduit piles ship_rib timber_post"
IN_A_ROW = "arc_trap cattails ductwork fumes handrail kick_plate pondweed reeds rope_rail stone_bed tie_beam tussock"
IN_A_COLUMN = "hanger_rod sheaves steel_ladder"
# These come down from the cell above, or from the top of the screen.
HANGING = "gloom ivy roots starfield strip_light thruster"
HANGING_IN_A_ROW = "dripstone liana spume sunbeams"
REACHES = {
    name: borders
    for names, borders in (
        (f"{JOINING} {HANGING_IN_A_ROW}", {"top", "left", "right"}),
        (IN_A_ROW, {"left", "right"}),
        (f"{IN_A_COLUMN} {HANGING}", {"top"}),
    )
    for name in names.split()
}
# These have no margin: their outline may lie on their frame, but nothing else.
FITTED = {name for name, file in FILES.items() if "furniture" in (name, file.get("extends"))}
FITTED |= {"airlock", "bunk", "canister", "cargo", "console", "generator", "grow_bed", "server_rack", "specimen_tank"}
FITTED |= {"beech", "shrub", "torch_pole", "wall_fan", "wall_hatch", "wall_screen"}
# Its smallest stones are one pixel.
SPECKS = {"litter"}
# These move, but are no cloud of sparks: a lone pixel is a fault in them too.
MOVING_SOLIDS = {"coin", "chest", "door"}
# Their dark rim is no outline: it is joints that grow with the slabs, or one flat colour.
PATTERNS = ["paving", "patch"]
TOO_WIDE_TO_DOUBLE = ["cumulus", "ranges", "wisps"]
SEEDS = 100
SEEDS_FOR_A_KNOB = 20
# A sprite larger than this gets fewer seeds, since it holds many features in one.
USUAL_PIXELS, LEAST_SEEDS = 128 * 128, 4
BORDERS = {"top": np.s_[..., 0, :], "bottom": np.s_[..., -1, :], "left": np.s_[..., 0], "right": np.s_[..., -1]}
SIDES = [(0, 1), (0, -1), (1, 0), (-1, 0)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def sprite(name, **options):
    return material(name, "sprite", **options)


def baked(asset, seeds, variant=0):
    """Its shades, as seeds x frames x height x width."""
    seeds = min(seeds, max(LEAST_SEEDS, seeds * USUAL_PIXELS // (asset.size[0] * asset.size[1])))
    takes = [Take(seed, variant, frame) for seed in range(1, seeds + 1) for frame in range(asset.timing.frames)]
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


def steps_up_its_ramp(asset, shades):
    """0 for a ramp's darkest colour, and -1 for none."""
    return np.array([*(step for ink in asset.inks for step in range(len(ink.colors))), -1], np.int8)[shades]


def cuts(name, asset, shades):
    """The borders that it should keep clear of and doesn't, each with the seeds that touch it."""
    allowed = {*REACHES.get(name, ()), *(("left", "right") if name in BACKDROPS else ())}
    if name not in EFFECTS or asset.anchor[1] >= asset.size[1] - 1:
        allowed.add("bottom")
    lightest = 1 if name in FITTED else -1
    touched = {
        border: seeds_with(steps_up_its_ramp(asset, shades[part]) > lightest)
        for border, part in BORDERS.items()
        if border not in allowed
    }
    return {border: seeds for border, seeds in touched.items() if seeds}


@pytest.mark.parametrize("name", FILES)
def test_no_seed_is_empty_or_cut(name):
    asset, shades, opaque = as_it_comes(name)
    shown = opaque.any((2, 3))
    assert seeds_with(~shown.any(1) if name in EFFECTS else ~shown) == []
    assert cuts(name, asset, shades) == {}


@pytest.mark.parametrize(
    "name", sorted({name for name in FILES if "animation" not in FILES[name]} - SPECKS | MOVING_SOLIDS)
)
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
    assets, ends = {value: sprite(name, set={knob: value}) for value in FILES[name]["ranges"][knob]}, []
    for value, asset in assets.items():
        ends.append(baked(asset, SEEDS_FOR_A_KNOB))
        opaque = ends[-1] != asset.clear
        assert seeds_with(~opaque.any((1, 2, 3))) == [], f"empty at {value}"
        assert cuts(name, asset, ends[-1]) == {}, f"cut at {value}"
    # Some knobs share things out among the variants.
    later = ([baked(asset, 1, variant) for asset in assets.values()] for variant in range(1, 8))
    assert not all(np.array_equal(*pair) for pair in chain([ends], later))


@pytest.mark.parametrize("name", [name for name in FILES if name not in TOO_WIDE_TO_DOUBLE])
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
