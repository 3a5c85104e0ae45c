"""The code in the manual's pages on Phaser and PixiJS runs, and does what they say."""

import contextlib
import io

import numpy as np
import pytest
from PIL import Image

from docs.make import examples
from tests.consumers import web
from tests.support import ROOT, cells, read_json, rgba

# Steps the physics for 1.5 s, and gives the middle of the hero's foot.
MOVE_HERO = """([x, y, right, down]) => {
  const { hero: { body }, physics: { world } } = game.scene.scenes[0];
  body.reset(x, y - 6);
  body.setVelocity(right, down);
  for (let tick = 0; tick < 90; tick++) world.singleStep();
  return [body.center.x, body.bottom];
}"""
# Gives the height of the first of Matter's bodies in each column.
MATTER_SURFACE = """(columns) => new Promise((done) => new Phaser.Game({
  type: Phaser.CANVAS, banner: false, physics: { default: "matter" },
  scene: {
    preload() {
      this.load.tilemapTiledJSON("level", "level.tmj").image("world", "world.png");
      this.load.atlas("props", "world_props.png", "world_props.json");
    },
    create() {
      addMatterBodies(this, addLevel(this, "level", "props").map);
      const rows = [...Array(64).keys()];
      done(columns.map((x) => rows.findIndex((y) => this.matter.intersectPoint(x + 0.5, y + 0.51).length)));
    },
  },
}))"""
# Each engine's own step is run by hand, after a click: these give the top left, in the sheet, of each frame shown.
PHASER_BLAST = """() => {
  game.loop.stop();
  const scene = game.scene.scenes[0], shown = [];
  scene.input.emit("pointerdown", { x: 30, y: 30 });
  const blast = scene.children.last;
  for (let tick = 0; tick < 200 && blast.active; tick++) {
    shown.push([blast.frame.cutX, blast.frame.cutY]);
    game.headlessStep(game.loop.now + 10 * tick, 10);
  }
  return [shown, !blast.active];
}"""
PIXI_BLAST = """() => {
  const shown = [];
  app.canvas.onpointerdown({ offsetX: 30, offsetY: 30 });
  const blast = app.stage.children.at(-1);
  for (let tick = 0; tick < 200 && !blast.destroyed; tick++) {
    shown.push([blast.texture.frame.x, blast.texture.frame.y]);
    blast.update({ deltaTime: 0.6 });
  }
  return [shown, blast.destroyed];
}"""


def followed(name, factory):
    folder = factory.mktemp(name)
    with contextlib.chdir(folder):
        list(examples.follow(ROOT / f"docs/{name}.md"))
    return folder, "".join(examples.blocks(ROOT / f"docs/{name}.md", "js"))


def screen(page, width, height):
    return rgba(Image.open(io.BytesIO(page.screenshot(clip={"x": 0, "y": 0, "width": width, "height": height}))))


def assert_water_plays(page, folder, left, top):
    frames = {pixels.tobytes() for name, pixels in cells(folder / "world.png").items() if name.startswith("water_")}
    seen = set()
    for _ in range(200):
        seen |= frames & {screen(page, left + 16, top + 16)[top:, left:].tobytes()}
        if len(seen) > 1:
            break
    assert len(seen) > 1


def assert_plays_once(folder, shown, is_gone):
    """`shown` has an item for every 10 ms."""
    data = read_json(folder / "world_props.json")
    frames = [[data["frames"][name]["frame"][axis] for axis in "xy"] for name in data["animations"]["explosion"]]
    assert [corner for number, corner in enumerate(shown) if corner not in shown[number - 1 : number]] == frames
    assert len(shown) == pytest.approx(100 * len(frames) / data["meta"]["fps"]["explosion"], abs=2)
    assert is_gone


def test_phaser_plays_tiles_collides_and_plays_an_explosion_once(page, tmp_path_factory):
    folder, code = followed("phaser", tmp_path_factory)
    web.visit(page, web.PHASER, folder, f"<script>{code}</script>")
    page.wait_for_function("game.scene.scenes[0]?.hero")
    assert_water_plays(page, folder, 192, 48)
    assert_plays_once(folder, *page.evaluate(PHASER_BLAST))

    ground, platform, trunk = 48, 16, 114
    assert page.evaluate(MOVE_HERO, [8, 20, 0, 0]) == [8, ground]
    assert page.evaluate(MOVE_HERO, [48, ground, 0, -240]) == [48, platform]
    assert page.evaluate(MOVE_HERO, [80, ground, 60, 0]) == [trunk - 4, ground]

    columns = [8, 40, 162, 168, 173, 184, 200]
    assert page.evaluate(MATTER_SURFACE, columns) == [ground, platform, 45, 39, 34, 32, -1]


def test_pixijs_draws_a_tile_and_a_prop_and_plays_an_explosion_once(page, tmp_path_factory):
    folder, code = followed("pixijs", tmp_path_factory)
    web.visit(page, web.PIXI, folder, f'<script type="module">{code}; window.app = app</script>')
    page.wait_for_function("window.app")
    assert_water_plays(page, folder, 16, 0)
    drawn, oak = screen(page, 160, 64), cells(folder / "world_props.png")["oak"]
    assert np.array_equal(drawn[:16, :16], cells(folder / "world.png")["stone"])
    assert np.array_equal(drawn[8:56, 40:88, :3], oak[..., :3])
    assert_plays_once(folder, *page.evaluate(PIXI_BLAST))
