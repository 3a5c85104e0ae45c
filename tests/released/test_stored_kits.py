"""The four kits of release 0.2.0, with the locks, exports and pictures that it baked from them.

These files are never baked again. They stand for users' projects, however the kits are rewritten.
"""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest

from tests.consumers import tiled
from tests.support import indexed, read_json, rgba, write

STORED = Path(__file__).with_name("kits")
BAKE_MAPS = "map level.txt -o assets/level.tmx -o assets/level.tmj -o assets/level.tscn"


@pytest.fixture(params=sorted(path.name for path in STORED.iterdir()))
def stored(request):
    shutil.copytree(STORED / request.param, ".", dirs_exist_ok=True)
    return STORED / request.param


def boxes(path):
    return {name: frame["frame"] for name, frame in read_json(path)["frames"].items()}


def test_a_level_keeps_its_pixels(cli, stored):
    cli("map level.txt -o level.png")
    assert np.array_equal(rgba("level.png"), rgba(stored / "level.png"))


def test_a_rebake_in_place_keeps_every_pixel_palette_and_place(cli, stored):
    for _ in ("with the stored lock", "with the lock as the first bake left it"):
        cli(BAKE_MAPS)
        for sheet in (stored / "assets").glob("*.png"):
            for ours, theirs in zip(indexed(f"assets/{sheet.name}"), indexed(sheet), strict=True):
                assert np.array_equal(ours, theirs), sheet.name
        for frame in (stored / "assets/world_props").iterdir():
            assert np.array_equal(rgba(f"assets/world_props/{frame.name}"), rgba(frame))
        for frames in (stored / "assets").glob("*.json"):
            assert boxes(f"assets/{frames.name}") == boxes(frames)
    cli(BAKE_MAPS, "--check")


@pytest.mark.parametrize("ending", ["tmx", "tmj"])
def test_a_painted_map_keeps_its_pixels_after_the_spec_grows(cli, stored, ending):
    painted = Path(shutil.copy(f"assets/level.{ending}", f"assets/painted.{ending}"))
    before = tiled.draw(painted)
    with Path("world.toml").open("a") as spec:
        spec.write('\n[[tile]]\nmaterial = "marble"\n\n[[tile]]\nsprite = "tomb"\nname = "newcomer"\n')
    cli(BAKE_MAPS)
    assert np.array_equal(tiled.draw(painted), before)


def test_props_is_the_node_where_a_character_belongs_in_godot(cli, stored):
    cli(BAKE_MAPS)
    under_props = re.findall(
        r'name="([^"]*)" type="TileMapLayer" parent="props"', Path("assets/level.tscn").read_text()
    )
    assert under_props[-1] == ("on the summit" if stored.name == "tactics" else "props")


def test_a_level_with_no_titles_keeps_the_node_paths_that_scripts_use(cli):
    write("world.toml", 'size = 16\n[legend]\n"#" = { material = "earth" }\n"o" = { sprite = "rock" }\n')
    cli("map -o level.tscn", write("level.txt", " o\n###\n"))
    layers = re.findall(r'name="([^"]*)" type="TileMapLayer" parent="([^"]*)"', Path("level.tscn").read_text())
    assert layers == [("layer 1", "."), ("layer 1 props", "props")]
