"""Phaser and PixiJS load the JSON, in Chromium."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.consumers import web
from tests.consumers.worlds import bake_world
from tests.support import cells, missing, read_json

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


@pytest.mark.parametrize(("library", "load"), [(web.PHASER, PHASER), (web.PIXI, PIXI)], ids=["phaser", "pixi"])
def test_the_engine_cuts_out_every_frame(cli, page, library, load):
    bake_world(cli, "--layout corner16 --size 8 --extrude 1 --padding 1 --pot --scale 2")
    web.visit(page, library, script=f"<script>{PIXELS_OF}</script>")
    frames, animations = page.evaluate(load)
    ours = cells("atlas.png")
    assert frames.keys() == ours.keys()
    assert all(np.array_equal(frames[name], ours[name].ravel()) for name in ours)
    assert animations == read_json("atlas.json")["animations"]
