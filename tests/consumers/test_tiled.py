"""Tiled itself reads the tileset. It exits 0 on nearly anything, so these compare pixels and count tiles."""

import os
import random
import subprocess
from pathlib import Path

import numpy as np
import pytest

from tests.consumers.worlds import ODD_NAME, bake_world
from tests.support import cells, program, read_json, rgba, write


def run(name, *arguments):
    home = str(Path.cwd())
    settings = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": home, "XDG_RUNTIME_DIR": home, "XDG_DATA_HOME": home}
    subprocess.run([program(name), *arguments], env={**os.environ, **settings}, check=True, capture_output=True)


def as_tiled_sees_it():
    run("tiled", "--export-tileset", "json", "atlas.tsx", "seen.json")
    seen = read_json("seen.json")
    return seen, {tile["type"]: tile for tile in seen["tiles"]}


def render(rows, *flags):
    numbers = ",".join(str(tile["id"] + 1) for row in rows for tile in row)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    write(
        "map.tmx",
        f'<map version="1.8" orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        f'<tileset firstgid="1" source="atlas.tsx"/><layer {size}><data encoding="csv">{numbers}</data></layer></map>',
    )
    run("tmxrasterizer", "--no-smoothing", *flags, "map.tmx", "map.png")
    return rgba("map.png")


def as_we_paint_it(rows, frame=0):
    sheet = cells("atlas.png")

    def picture(tile):
        return sheet[f"{tile['type']}_{frame}" if "animation" in tile else tile["type"]]

    return np.vstack([np.hstack([picture(tile) for tile in row]) for row in rows])


@pytest.mark.parametrize("flags", ["", "--extrude 1", "--padding 3", "--pot", "--extrude 2 --padding 1 --pot"])
def test_tiled_renders_every_tile_pixel_for_pixel(cli, flags):
    bake_world(cli, f"--layout corner16 {flags}")
    _, tiles = as_tiled_sees_it()
    assert len(tiles) == 1 + 2 + 1 + 16 + 18 + 16 + 1
    rows = [list(tiles.values())]
    assert np.array_equal(render(rows), as_we_paint_it(rows))


def test_tiled_reads_properties_collisions_and_probabilities(cli):
    bake_world(cli)
    _, tiles = as_tiled_sees_it()
    stone = tiles[ODD_NAME]
    properties = {each["name"]: each["value"] for each in stone["properties"]}
    assert properties == {"sound": ODD_NAME, "slip": 0.5, "damage": 2, "hot": False, "solid": True}
    assert [[box[key] for key in ("x", "y", "width", "height")] for box in stone["objectgroup"]["objects"]] == [
        [0, 0, 16, 16]
    ]
    assert (tiles["water_v1"]["probability"], tiles["grass-dirt_m0"]["probability"]) == (0.5, 0)


@pytest.mark.parametrize(("layout", "count"), [("corner16", 16), ("blob47", 48)])
def test_tiled_keeps_every_wang_tile_and_renders_a_random_map_of_them(cli, layout, count):
    bake_world(cli, f"--layout {layout} --frames 4 --fps 8")
    seen, tiles = as_tiled_sees_it()
    (wang_set,) = seen["wangsets"]
    assert [color["name"] for color in wang_set["colors"]] == ["water", "dirt", "grass", "snow", "transparent"]
    assert len(wang_set["wangtiles"]) == 3 * count + 2 + 2

    by_id = {tile["id"]: tile for tile in tiles.values()}
    dice = random.Random(1)
    rows = [[by_id[dice.choice(wang_set["wangtiles"])["tileid"]] for _ in range(12)] for _ in range(12)]
    for frame in range(4):
        assert np.array_equal(render(rows, "--advance-animations", str(125 * frame + 1)), as_we_paint_it(rows, frame))


def test_a_tileset_that_tiled_has_saved_is_not_replaced(cli):
    bake_world(cli)
    run("tiled", "--export-tileset", "tsx", "atlas.tsx", "atlas.tsx")
    assert "atlas.tsx is not pxbake's" in cli("atlas --spec world.toml", status=1)
    cli("atlas --spec world.toml --force")
