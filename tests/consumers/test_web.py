"""Phaser and PixiJS load the JSON, in Chromium."""

import io
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from docs.make import examples
from tests.consumers.tiled import run
from tests.consumers.worlds import bake_world
from tests.support import ROOT, cells, missing, read_json, rgba, write

MODULES = Path(__file__).with_name("node_modules")
PIXELS_OF = """
const pixelsOf = (image, x, y, width, height) => {
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(image, -x, -y);
  return [...context.getImageData(0, 0, width, height).data];
};
"""
PHASER = """() => new Promise((done) => new Phaser.Game({ type: Phaser.CANVAS, banner: false, scene: {
  preload() { this.load.atlas("world", "atlas.png", "atlas.json"); },
  create() {
    const texture = this.textures.get("world");
    const frames = texture.getFrameNames().map((name) => {
      const frame = texture.get(name);
      return [name, pixelsOf(frame.source.image, frame.cutX, frame.cutY, frame.realWidth, frame.realHeight)];
    });
    done([Object.fromEntries(frames), texture.customData.animations]);
  },
}}))"""
PIXI = """async () => {
  const sheet = await PIXI.Assets.load("atlas.json");
  const names = new Map(Object.entries(sheet.textures).map(([name, texture]) => [texture, name]));
  const frames = [...names].map(([{ source, frame, width, height }, name]) =>
    [name, pixelsOf(source.resource, frame.x, frame.y, width, height)]);
  const animations = Object.entries(sheet.animations).map(([name, list]) =>
    [name, list.map((each) => names.get(each))]);
  return [Object.fromEntries(frames), Object.fromEntries(animations)];
}"""


@pytest.fixture
def site():
    """The current folder, served on loopback."""
    if not MODULES.is_dir():
        missing("Phaser and PixiJS (`npm install` in tests/consumers)")
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f"http://127.0.0.1:{server.stdout.readline().split()[5]}/"
        server.terminate()


@pytest.mark.parametrize(
    ("library", "load"),
    [("phaser/dist/phaser.min.js", PHASER), ("pixi.js/dist/pixi.min.js", PIXI)],
    ids=["phaser", "pixi"],
)
def test_the_engine_cuts_out_every_frame(cli, site, page, library, load):
    bake_world(cli, "--layout corner16 --size 8 --extrude 1 --padding 1 --pot --scale 2")
    shutil.copy(MODULES / library, "engine.js")
    write("index.html", f'<script src="engine.js"></script><script>{PIXELS_OF}</script>')
    page.goto(site)
    frames, animations = page.evaluate(load)
    ours = cells("atlas.png")
    assert frames.keys() == ours.keys()
    assert all(np.array_equal(frames[name], ours[name].ravel()) for name in ours)
    assert animations == read_json("atlas.json")["animations"]


def test_the_example_game_draws_its_whole_island(site, page):
    shutil.copytree(ROOT / "examples/game", ".", dirs_exist_ok=True, ignore=shutil.ignore_patterns("node_modules"))
    write("node_modules/phaser/dist/phaser.min.js", (MODULES / "phaser/dist/phaser.min.js").read_bytes())
    warnings = []
    page.on("console", lambda message: "frame" in message.text.lower() and warnings.append(message.text))
    page.goto(site)
    page.wait_for_function("window.game?.scene.scenes[0]?.children?.length > 0")
    names = page.evaluate("game.scene.scenes[0].children.list.map((sprite) => sprite.frame.name)")
    assert len(names) == 32 * 16 + 1
    assert {name.split("_")[0] for name in names} == {
        "water",
        "sand-water",
        "grass-sand",
        "dirt-grass",
        "farmland-grass",
        "beacon",
    }
    assert not warnings


@pytest.mark.parametrize(
    ("name", "library"), [("phaser", "phaser/dist/phaser.min.js"), ("pixijs", "pixi.js/dist/pixi.min.js")]
)
def test_the_lines_in_the_docs_draw_a_tile_and_play_another(site, page, name, library):
    manual = ROOT / f"docs/{name}.md"
    list(examples.follow(manual))
    shutil.copy(MODULES / library, "engine.js")
    lines = examples.blocks(manual, "js")[0]
    write(
        "index.html", f'<body style="margin: 0"><script src="engine.js"></script><script type="module">{lines}</script>'
    )
    page.goto(site)
    assert_stone_stands_and_water_plays(page)


def test_the_lines_in_the_docs_play_a_tiled_maps_animations(site, page):
    manual = ROOT / "docs/phaser.md"
    list(examples.follow(manual))
    tile_ids = {tile.get("type"): int(tile.get("id")) for tile in ElementTree.parse("world.tsx").iter("tile")}
    write(
        "level.tmx",
        '<map orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="32">'
        '<tileset firstgid="1" source="world.tsx"/><layer name="ground" width="2" height="1">'
        f'<data encoding="csv">{tile_ids["stone"] + 1},{tile_ids["water"] + 1}</data></layer></map>',
    )
    run("tiled", "--embed-tilesets", "--export-map", "json", "level.tmx", "level.tmj")
    shutil.copy(MODULES / "phaser/dist/phaser.min.js", "engine.js")
    preload = 'this.load.tilemapTiledJSON("level", "level.tmj"); this.load.image("world", "world.png");'
    scene = f"{{ preload() {{ {preload} }}, create() {{ {examples.blocks(manual, 'js')[1]} }} }}"
    game = f"new Phaser.Game({{ pixelArt: true, scene: {scene} }})"
    write("index.html", f'<body style="margin: 0"><script src="engine.js"></script><script>{game}</script>')
    page.goto(site)
    assert_stone_stands_and_water_plays(page)


def assert_stone_stands_and_water_plays(page):
    ours = cells("world.png")
    expected = {np.hstack([ours["stone"], ours[f"water_{frame}"]]).tobytes() for frame in range(8)}
    seen = set()
    for _ in range(200):
        shot = page.screenshot(clip={"x": 0, "y": 0, "width": 64, "height": 32})
        seen |= expected & {rgba(Image.open(io.BytesIO(shot))).tobytes()}
        if len(seen) > 1:
            break
    assert len(seen) > 1
