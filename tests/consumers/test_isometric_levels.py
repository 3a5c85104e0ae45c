"""Tiled, Godot and Phaser draw isometric levels as `pxbake map` does, and Godot's brush picks the same tiles."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest

from pxbake.atlas.assemble import assemble
from pxbake.level.autotile import autotile
from pxbake.level.legend import Legend
from pxbake.level.parse import parse_level, read_text
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.sheet.depth import frame_of
from pxbake.spec.asked import open_spec
from pxbake.spec.spec_file import read_spec
from tests.consumers import godot, tiled, web
from tests.consumers.levels import noise
from tests.consumers.likeness import assert_same
from tests.support import read_json, rgba, write

BLOCKS = """
projection = "isometric"
tile = [
  { material = "stone", side = "brick", side_height = 5, symbol = "#", solid = true },
  { material = "grass", side = "dirt", side_height = 9, overhang = 3, variants = 3, symbol = "g" },
  { material = "snow", over = "transparent", side = "ice", symbol = "*" },
  { material = "sand", symbol = "." },
  { image = "odd.png", symbol = "a", solid = true },
  { image = "odd.png", name = "sunk", anchor = [7, 15], symbol = "b" },
  { image = "wide.png", symbol = "w" },
]
"""
FLAT = """
projection = "isometric"
size = 16
layout = "corner16"
backdrop = [{ image = "wide.png", y = 4 }]
tile = [
  { material = "water", frames = 1, symbol = "~" },
  { material = "sand", over = "water", symbol = "." },
  { image = "odd.png", symbol = "a" },
]
"""
HEIGHTS = """
projection = "isometric"
size = 12
scale = 2
side_height = 7
drop_shadow = 0.3
background = "#203050"
[legend]
"~" = { material = "sea", frames = 1 }
"." = { material = "sward", edge = "ledge", side = "earth", height = 2 }
"^" = { material = "stone", side = "brick", side_height = 5, height = 5 }
"w" = { material = "ice", edge = "ragged", side = "ice", joins = ["sea"], on = ["sward", "stone"] }
"b" = { material = "decking", side = "piling", covers = true, on = "sea" }
"#" = { material = "brick", edge = "coping", side = "brick", height = 3, on = ["sward", "stone"] }
"a" = { image = "odd.png", anchor = [7, 15], jitter = 3 }
"@" = { image = "odd.png", name = "player", object = "player" }
"i" = { sprite = "rock", halo = true, drop_shadow = 0 }
"""


def random_level(seed, size, *layers):
    """Each layer is its title and the symbols to draw from."""
    dice = np.random.default_rng(seed)
    rows = (["".join(row) for row in dice.choice(list(symbols), size[::-1])] for _, symbols in layers)
    return "".join(f"--- {title}\n" + "\n".join(own) + "\n" for (title, _), own in zip(layers, rows, strict=True))


HILLS = ("floor", "#g"), ("", "abw    "), ("up", "g#a      "), ("", ".b      "), ("up", "**#w       ")
LEVELS = {
    "hills": (f"size = 16{BLOCKS}", random_level(1, (7, 5), *HILLS)),
    "scaled": (f"size = 10\nscale = 3\nextrude = 1\npadding = 1{BLOCKS}", random_level(2, (4, 6), *HILLS)),
    "no_floor": (f"size = 16{BLOCKS}", random_level(3, (6, 6), ("", "#. "), ("", "gab   "))),
    "wider_than_a_quadrant": (f"size = 8{BLOCKS}", random_level(4, (20, 19), ("", "##g "), ("up", "ga" + " " * 30))),
    "heights": (HEIGHTS, random_level(8, (9, 8), ("", "~~....^^^wwb#aa@i"))),
    "corner16": (FLAT, random_level(5, (6, 4), ("", "~."), ("", "a    "))),
}
NAMES = ["tactics", *LEVELS]


@cache
def laid_out(folder):
    inputs = Inputs()
    spec = read_spec(open_spec(folder / "world.toml", Table(), inputs), inputs)
    atlas = assemble(spec, inputs, folder / "world.png")
    return autotile(
        parse_level(read_text(folder / "level.txt", inputs), "level.txt", spec), Legend(atlas)
    ), atlas.tile_set


@pytest.fixture(scope="module")
def project(cli, tmp_path_factory):
    project = tmp_path_factory.mktemp("isometric")
    godot.copy_art_of("tactics", project / "tactics")
    for name, (spec, text) in LEVELS.items():
        write(project / name / "world.toml", spec)
        write(project / name / "level.txt", text)
        noise((21, 27), 1).save(project / name / "odd.png")
        noise((45, 38), 2).save(project / name / "wide.png")
    for name in NAMES:
        outputs = (f"-o{project / name}/map{ending}" for ending in (".png", ".tmx", ".tmj", ".tscn"))
        cli("map", str(project / name / "level.txt"), *outputs)
    return project


@pytest.fixture(scope="module")
def in_godot(project):
    views = [{"scene": f"{name}/map.tscn", "size": rgba(project / name / "map.png").shape[1::-1]} for name in NAMES]
    return dict(zip(NAMES, godot.draw(views, project), strict=True))


@pytest.mark.parametrize("name", NAMES)
def test_godot_draws_our_picture(project, in_godot, name):
    assert_same(in_godot[name], rgba(project / name / "map.png"), project / name)


@pytest.mark.parametrize("name", NAMES)
def test_phaser_draws_our_picture(project, phaser, name):
    tile_map, tile_set = laid_out(project / name)
    left, top, size = frame_of(tile_map, tile_set)
    drawn = web.draw(phaser, project / name / "map.tmj", size, (left + tile_set.grid[0] // 2, top))
    assert_same(drawn, rgba(project / name / "map.png"), project / name)


@pytest.mark.parametrize(("name", "ending"), [*((name, ".tmx") for name in NAMES), ("hills", ".tmj")])
def test_tiled_draws_our_picture(project, name, ending):
    drawn = tiled.draw_frame(project / name / f"map{ending}", frame_of(*laid_out(project / name)))
    assert_same(drawn, rgba(project / name / "map.png"), project / name)


def test_phasers_own_loader_of_objects_puts_props_where_the_manual_does(project, page):
    web.visit(page, web.PHASER, project / "hills")
    places = page.evaluate("""() => new Promise((done) => new Phaser.Game({ banner: false, scene: {
      preload() { this.load.tilemapTiledJSON("level", "map.tmj"); },
      create() {
        const map = this.make.tilemap({ key: "level" });
        const sprites = map.objects.flatMap((layer) => map.createFromObjects(layer.name, {}, false));
        done(sprites.map((sprite) => sprite.getBottomLeft()).map(({ x, y }) => [x, y]));
      } } }))""")
    layers = [layer for layer in read_json(project / "hills/map.tmj")["layers"] if "objects" in layer]
    objects = [(each["x"], each["y"], layer["offsety"]) for layer in layers for each in layer["objects"]]
    assert len(layers) > 1
    assert places == [[x - y, (x + y) / 2 + offset] for x, y, offset in objects]


BRUSHED = """
size = 16
projection = "isometric"
tile = [
  { material = "beach", over = "transparent", side = "earth", symbol = ":" },
  { material = "lawn", over = "beach", edge = "fringe", symbol = "g" },
  { material = "masonry", side = "masonry", side_height = 6, solid = true },
  { material = "sea", solid = true },
  { sprite = "oak", solid = true },
]
"""


@pytest.fixture(scope="module")
def brushed(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("brushed")
    land = np.pad(np.random.default_rng(6).random((30, 30)) < 0.7, 1)
    land[10:22, 10:22] = True
    lawn = np.pad(np.random.default_rng(7).random((8, 8)) < 0.7, 12)
    write(folder / "world.toml", BRUSHED)
    write(folder / "level.txt", "".join("".join(row) + "\n" for row in np.where(lawn, "g", np.where(land, ":", " "))))
    cli("map", str(folder / "level.txt"), f"-o{folder}/map.tscn", f"-o{folder}/map.tmx")
    strokes = [
        {"terrain": name, "cells": np.argwhere(cells.T).tolist()} for name, cells in (("beach", land), ("lawn", lawn))
    ]
    return folder, godot.run("paint_isometric.gd", {"tile_set": "world.tres", "strokes": strokes}, folder)


def test_godots_brush_picks_the_tiles_that_map_picks(brushed):
    folder, report = brushed
    tile_map, tile_set = laid_out(folder)
    # Past the level's border the ground goes on, which Godot's brush can't know.
    cells, sheet = tile_map.layers[0].cells[:-1, :-1], tile_set.sheets[0]
    # Two terrains each have a tile of plain beach, so tiles are compared by what they join.
    joins = {sheet.packing.column_and_row(tile.cell): tile.joins for tile in sheet.tiles}
    ours = {f"{x},{y}": sheet.tiles[cells[y, x]].joins for y, x in np.argwhere(cells >= 0)}
    assert len(set(ours.values())) > 60
    assert {cell: joins[tuple(report["painted"][cell])] for cell in ours} == ours


def test_collisions_are_diamonds_in_godot_and_tiled(brushed):
    folder, report = brushed
    diamond = np.array([[0, -8], [16, 0], [0, 8], [-16, 0]])
    round_a_foot = diamond + np.array([0, 6])
    assert list(report["polygons"].values()) == [round_a_foot.tolist(), diamond.tolist(), diamond.tolist()]
    tiles = {tile["type"]: tile for tile in tiled.read(Path(folder, "world.tsx"))["tiles"]}
    (shape,) = tiles["masonry"]["objectgroup"]["objects"]
    assert [[point["x"] - 16, point["y"] - 8] for point in shape["polygon"]] == round_a_foot.tolist()
