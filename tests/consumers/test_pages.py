"""A set of several pages, with frames of uneven lengths, in Tiled, Godot, Phaser and PixiJS."""

import base64
import io
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.consumers import godot, tiled, web
from tests.consumers.likeness import assert_same
from tests.support import read_json, rgba, write

SPEC = """
size = 16
page_size = 128
extrude = 1
formats = ["json", "tiled", "godot"]
output = "world.png"
[legend]
"~" = { material = "water", frames = 4, variants = 3 }
"." = { material = "grass", over = "water", layout = "corner16" }
"#" = { material = "stone", variants = 30 }
"T" = { sprite = "oak", variants = 9 }
"b" = { image = "blink.gif" }
"""
LEVEL = "~~~~~####\n~...~####\n~...~####\n~~~~~####\n---\n\n\n T T T T\n  b   T b\n"
SIZE = (9 * 16, 4 * 16)
DURATIONS = [700, 100, 200]
IN_PHASER = """([sheets, atlases, width, height]) => new Promise((done) => new Phaser.Game({
  width, height, pixelArt: true, transparent: true, banner: false, audio: { noAudio: true },
  scene: {
    preload() {
      this.load.tilemapTiledJSON("level", "level.tmj");
      for (const name of sheets) this.load.image(name, `${name}.png`);
      for (const name of atlases) this.load.atlas(name, `${name}.png`, `${name}.json`);
    },
    create() {
      for (const name of atlases) addAnimations(this, name);
      const blink = addLevel(this, "level", ...atlases).props.find((prop) => prop.anims.getName() === "blink");
      this.anims.pauseAll();
      this.game.events.once("postrender", () => {
        const url = this.game.canvas.toDataURL();
        this.anims.resumeAll();
        blink.play("blink");
        const shown = [...Array(10)].map((_, step) => (blink.anims.update(0, step ? 100 : 50), blink.frame.name));
        done([url, shown]);
        this.game.destroy(true);
      });
    },
  },
}))"""
IN_PIXI = """async (files) => {
  const found = {};
  for (const file of files) {
    const { textures } = await PIXI.Assets.load(file);
    for (const [name, { source, frame }] of Object.entries(textures)) {
      const context = new OffscreenCanvas(frame.width, frame.height).getContext("2d");
      context.drawImage(source.resource, -frame.x, -frame.y);
      found[name] = context.getImageData(0, 0, frame.width, frame.height).data.reduce((sum, each) => sum + each, 0);
    }
  }
  return found;
}"""


@pytest.fixture(scope="module")
def folder(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    first, *rest = (Image.new("RGB", (10, 12), (red, 0, 0)) for red in (50, 100, 150))
    first.save(folder / "blink.gif", save_all=True, append_images=rest, duration=DURATIONS, loop=0)
    write(folder / "world.toml", SPEC)
    targets = (f"-o{folder}/level.{ending}" for ending in ("png", "tmx", "tmj", "tscn"))
    cli("map", str(write(folder / "level.txt", LEVEL)), *targets)
    assert {"world_page2.tsx", "world_props_page2.tsx"} < {path.name for path in folder.iterdir()}
    return folder


def in_tiled(file):
    """Tiles on the corners hang over by half a cell."""
    return tiled.draw(file)[8 : 8 + SIZE[1], 8 : 8 + SIZE[0]]


@pytest.mark.parametrize("ending", ["tmx", "tmj"])
def test_tiled_draws_our_picture(folder, ending):
    assert_same(in_tiled(folder / f"level.{ending}"), rgba(folder / "level.png"))


def test_a_painted_map_outlasts_growth_on_every_page(cli, folder):
    shutil.copytree(folder, ".", dirs_exist_ok=True)
    pages = len(list(Path().glob("*.tsx")))
    more = '"1" = { material = "moss", variants = 70 }\n"2" = { sprite = "rock", variants = 70 }\n'
    cli("atlas --spec", write("world.toml", SPEC + more))
    assert len(list(Path().glob("*.tsx"))) >= pages + 2
    assert_same(in_tiled("level.tmx"), rgba("level.png"))


def test_godot_draws_our_picture_and_holds_each_frame_for_its_time(folder):
    views = [{"scene": "level.tscn", "size": SIZE, "seconds_later": later} for later in (0, 0.6, 0.15, 0.1)]
    drawn = godot.draw(views, folder)
    assert_same(drawn[0], rgba(folder / "level.png"))
    assert [pixels[-2, -8, 0] for pixels in drawn] == [50, 50, 100, 150]


def test_phaser_draws_our_picture_and_holds_each_frame_for_its_time(page, folder):
    names = [each["name"] for each in read_json(folder / "level.tmj")["tilesets"]]
    sheets, atlases = ([name for name in names if ("props" in name) == are_props] for are_props in (False, True))
    web.visit(page, web.PHASER, folder, f"<script>{web.phaser_functions()}</script>")
    url, shown = page.evaluate(IN_PHASER, [sheets, atlases, *SIZE])
    assert_same(rgba(Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))), rgba(folder / "level.png"))
    assert shown == ["blink_0"] * 7 + ["blink_1", "blink_2", "blink_2"]


def test_pixi_cuts_every_frame_out_of_its_own_page(page, folder):
    files, expected = sorted(folder.glob("world*.json")), {}
    for file in files:
        pixels = rgba(file.with_suffix(".png"))
        for name, frame in read_json(file)["frames"].items():
            x, y, width, height = frame["frame"].values()
            expected[name] = np.sum(pixels[y : y + height, x : x + width], dtype=int)
    web.visit(page, web.PIXI, folder)
    assert page.evaluate(IN_PIXI, [file.name for file in files]) == expected
