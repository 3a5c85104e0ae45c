"""All that is built in. People's art depends on it, so its pixels never change."""

import csv
import hashlib
from pathlib import Path

import numpy as np
import pytest

import pxbake
from pxbake.asset.bands import bake_tiles
from pxbake.cli.init import KITS
from pxbake.field.grid import Take
from pxbake.read.inputs import BUILT_IN
from pxbake.workers import Workers
from tests.figure.support import FIGURES
from tests.support import joint_step, material, rgba, write
from tests.ui.built_ins import ITEMS, SLICED

MATERIALS, EDGES, SPRITES, SCENES = (
    sorted(path.stem for path in (BUILT_IN / folder).glob("*.toml")) for folder in ("", "edges", "sprites", "fire")
)
FONTS = sorted(path.stem for path in BUILT_IN.glob("fonts/*.toml"))
GROUNDS = "grass meadow dirt sand snow gravel mud farmland stone cobbles moss ice lava water slime lava_flow"
BAKES = {
    **{
        name: [f"atlas {name} --size {size} --variants 3 --maps normal,glow -o out/{size}.png" for size in (16, 32)]
        for name in MATERIALS
    },
    **{f"fire {name}": [f"fire {name} -o out/" + " --frames 24" * (name == "sketch")] for name in SCENES},
    **{
        f"edge {name}": [
            f"terrain lawn path --edge {name} --edge-variants 2 --size {size} --maps normal -o out/{size}.png"
            for size in (16, 32)
        ]
        for name in EDGES
    },
    **{
        f"sprite {name}": [
            f"sprite {name} --variant {variant} --columns 4 -o out/{variant}.png"
            for variant in range(1 if name in ITEMS + SLICED else 3)
        ]
        for name in SPRITES
    },
    **{f"font {name}": [f"font {name} -o out/", f"font {name} --text 'Tögy, ą!' -o out/"] for name in FONTS},
    **{f"figure {name}": [f"figure {name} -o out/"] for name in FIGURES},
    "side view": ["figure adventurer --facings 2 -o out/"],
    "crowd": [f"figure person --variant {k} --seed 7 --action idle -o out/{k}.png" for k in range(1, 6)],
    "diagonals": ["figure knight --projection isometric --size 96 --maps normal,height --action run,die -o out/"],
    "portraits": ["figure person wizard princess pirate scientist --portrait -o out/"],
    "slopes": ["terrain earth --size 16 --edge cap --slopes 1:1,1:2 -o out/"],
    "blocks": ["atlas lawn stone --size 16 --projection isometric --side earth --overhang 3 --maps normal -o out/"],
    "redrawn sprite": ["sprite oak --size 96 -o out/"],
    "woodgrain at its own size": ["tile woodgrain -o out/"],
    "terrains": [f"terrain grass dirt --layout {layout} -o out/{layout}.png" for layout in ("corner16", "blob47")],
    "grown ramp": ["new clay --from stone --color b5651d", "tile clay -o out/"],
    "fitted ramps": ["atlas stone grass wood brick lava --palette p.hex -o out/"],
    "scaled flame": ["fire torch --size 24x48 -o out/"],
}
DIGESTS = dict(csv.reader(Path(__file__).with_name("built_in_digests.csv").read_text().splitlines()))


def digest(cli, name):
    write(
        "p.hex",
        "\n".join(
            f"{red}{green}{blue}" for red in ("10", "80", "f0") for green in ("10", "70", "e0") for blue in ("20", "90")
        ),
    )
    for line in BAKES[name]:
        cli(line)
    return digest_of(sorted(Path("out").glob("*.png")))


def digest_of(pictures):
    assert pictures
    return hashlib.sha256(b"".join(rgba(path).tobytes() for path in pictures)).hexdigest()[:32]


@pytest.mark.parametrize("name", BAKES)
def test_pixels_are_unchanged(cli, name):
    assert digest(cli, name) == DIGESTS.get(name)


@pytest.mark.parametrize("kit", KITS)
def test_a_kits_level_is_unchanged(copy_built_kit, kit):
    assert digest_of([copy_built_kit(kit, Path(kit)) / "assets/level.png"]) == DIGESTS.get(f"kit {kit}")


@pytest.mark.parametrize("name", MATERIALS)
def test_a_material_has_a_description_and_knobs_that_do_something(name):
    loaded = material(name)
    assert loaded.about.description
    assert 2 <= len(loaded.about.knobs) <= 4
    for knob, value in loaded.about.knobs.items():
        turned = {knob: 1 if not value else value // 2 if isinstance(value, int) else value / 2}
        # A calm material's variant 0 is nearly blank.
        pairs = ([pxbake.bake(name, 64, variant=k, set=knobs).indices for knobs in (turned, {})] for k in range(3))
        assert any((one != other).any() for one, other in pairs), knob


@pytest.mark.parametrize("name", MATERIALS)
def test_a_materials_variants_meet(name):
    loaded = material(name, size=32)
    plain, one, other = (
        bake_tiles(loaded, [Take(seed, k, 3) for seed in range(48)], Workers()).shades for k in range(3)
    )
    assert joint_step(one, other) <= 1.15 * joint_step(plain, plain) + 0.02


@pytest.mark.parametrize("name", GROUNDS.split())
def test_a_grounds_variants_differ_at_16_pixels(name):
    plain, *variants = (pxbake.bake(name, 16, variant=variant).indices for variant in range(4))
    assert min(np.mean(variant != plain) for variant in variants) >= 0.1
