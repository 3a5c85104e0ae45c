"""A map is painted with every tile and prop. Then the spec is edited, and Tiled and Godot draw the map again."""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest

from tests.consumers import godot, tiled
from tests.support import cells, read_json, rgba, trimmed, write

SPEC = """
size = 16
formats = ["json", "tiled", "godot"]
output = "world.png"
tile = [
  { material = "dirt", name = "path" },
  { material = "stone", variants = 4 },
  { material = "sand" },
  { material = "water", frames = 2 },
  { material = "brick", name = "Wall" },
  { material = "ice" },
  { material = "snow", over = "transparent", layout = "corner16" },
  { sprite = "oak", variants = 3 },
  { sprite = "coin", frames = 2 },
  { sprite = "barrel", name = "Keg" },
  { sprite = "house", set = { wide = 3, tall = 3 } },
  { sprite = "rock" },
  { sprite = "pot" },
]
"""
# What is typed over what, and then which frames the painted tiles show, by patterns of their names.
EDITS = {
    "rename": (
        {'name = "path"': 'name = "road", was = "path"', '"pot"': '"pot", name = "jar", was = "pot"'},
        {"path": "road", "pot": "jar"},
    ),
    "fewer variants": (
        {"variants = 4": "variants = 2", "variants = 3": "variants = 1"},
        {"stone_v[23]": "stone", "oak_v.": "oak"},
    ),
    "gaining over": ({'"sand"': '"sand", over = "stone", layout = "corner16"'}, {"sand": "sand-stone_m15"}),
    "more frames": ({"frames = 2": "frames = 6"}, {}),
    "letter case": ({"Wall": "wall", "Keg": "KEG"}, {"Wall": "wall", "Keg": "KEG"}),
    "size": ({"wide = 3, tall = 3": "wide = 5, tall = 4"}, {"house": "another size"}),
    "removed": (
        {'{ material = "ice" },': "", '{ sprite = "rock" },': "", "tile = [": 'removed = ["ice", "rock"]\ntile = ['},
        {"ice|rock": "nothing"},
    ),
}
EDITS["all in turn"] = {}, {old: new for _, shown in EDITS.values() for old, new in shown.items()}
# Each tile and prop is painted in a square of its own.
SQUARE = 64


def paint_in_tiled(folder):
    """As map.tmx, and with its tile sets embedded as map.tmj. Gives the names of the tiles, from the left."""
    first_prop, painted = 1000, {}
    for file, first in (("world.tsx", 1), ("world_props.tsx", first_prop)):
        painted |= {tile["type"]: first + tile["id"] for tile in tiled.read(folder / file)["tiles"] if "type" in tile}
    size = f'width="{len(painted)}" height="1"'
    write(
        folder / "map.tmx",
        f'<map version="1.8" orientation="orthogonal" {size} tilewidth="{SQUARE}" tileheight="{SQUARE}">'
        f'<tileset firstgid="1" source="world.tsx"/><tileset firstgid="{first_prop}" source="world_props.tsx"/>'
        f'<layer {size}><data encoding="csv">{",".join(map(str, painted.values()))}</data></layer></map>',
    )
    tiled.run("tiled", "--embed-tilesets", "--export-map", "json", folder / "map.tmx", folder / "map.tmj")
    return list(painted)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return tmp_path_factory.mktemp("edits")


@pytest.fixture(scope="module")
def painted(cli, project):
    cli("atlas --spec", write(project / "before/world.toml", SPEC))
    names = paint_in_tiled(project / "before")
    for edit in EDITS:
        spec = shutil.copytree(project / "before", project / edit) / "world.toml"
        for typed, _ in EDITS.values() if edit == "all in turn" else [EDITS[edit]]:
            text = spec.read_text()
            for old, new in typed.items():
                assert old in text
                text = text.replace(old, new)
            cli("atlas --spec", write(spec, text))
    return names


@pytest.fixture(scope="module")
def in_godot(project, painted):
    trials = {edit: ["every_tile", "before/world.tres", f"{edit}/world.tres"] for edit in EDITS}
    return {edit: rgba(project / file) for edit, file in godot.run("trials.gd", trials, project, draws=True).items()}


def assert_shows_the_successors(drawn, painted, folder):
    frames = cells(Path(folder, "world.png")) | cells(Path(folder, "world_props.png"))
    assert len(painted) == 8 + 1 + 16 + 3 + 5
    for name, square in zip(painted, np.hsplit(drawn, len(painted)), strict=True):
        shown = next((new for old, new in EDITS[folder.name][1].items() if re.fullmatch(old, name)), name)
        if shown in ("nothing", "snow-transparent_m0"):
            assert not square.any(), name
        elif shown == "another size":
            assert square[..., 3].astype(bool).sum() > 1000
        else:
            assert np.array_equal(trimmed(square), trimmed(frames.get(shown, frames.get(f"{shown}_0")))), name


@pytest.mark.parametrize("file", ["map.tmx", "map.tmj"])
@pytest.mark.parametrize("edit", EDITS)
def test_the_map_survives_in_tiled(project, painted, edit, file):
    assert_shows_the_successors(tiled.draw(project / edit / file), painted, project / edit)


def test_embedded_tile_sets_go_on_playing_after_fewer_frames(cli, project, painted):
    shutil.copytree(project / "before", ".", dirs_exist_ok=True)
    cli("atlas --spec", write("world.toml", SPEC.replace("frames = 2", "frames = 1")))
    second = read_json(project / "before/world_props.json")["frames"]["coin_0"]["duration"] + 1
    assert np.array_equal(tiled.draw("map.tmj", f"--advance-animations={second}"), tiled.draw("map.tmx"))


@pytest.mark.parametrize("edit", EDITS)
def test_the_map_survives_in_godot(project, painted, in_godot, edit):
    assert_shows_the_successors(in_godot[edit], painted, project / edit)
