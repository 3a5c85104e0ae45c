"""Godot, Phaser and PixiJS draw a spec's fonts and nine-slices with our pixels."""

import base64
import io
from contextlib import chdir
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pxbake
from pxbake.disk import marks
from tests.consumers import godot, web
from tests.support import material, rgba, trimmed, write
from tests.ui.built_ins import stretched

BAKE = "atlas --spec world.toml -o art/world.png --format json,godot"
SPEC = """size = 16
tile = [{ material = "stone" }]
[ui]
font = "dialog"
small_font = "small"
panel = "panel"
note_panel = "paper_panel"
button = "scifi_button"
plain_button = { image = "plain.png", slice = [0, 1, 2, 3] }
bar = "bar"
slot = "slot"
cursor = "cursor"
icons = ["heart"]
"""
TEXT = "“To Łódź,” <&> 12½…\nÉlan: kůň, ąę — ♥"
TEXT_SIZE, BOX_SIZE = (128, 48), (62, 34)
ROOM = 8
# Each gives pictures of the two texts and of a button. Phaser has nine-slices only in WebGL.
PHASER = """([text, room, [width, height], box]) => new Promise((done) => new Phaser.Game({
  type: Phaser.WEBGL, width, height: 3 * height, pixelArt: true, transparent: true, banner: false,
  audio: { noAudio: true }, disablePreFX: true, disablePostFX: true,
  scene: {
    preload() {
      this.load.setPath("art/world_ui").atlas("ui", "ui.png", "ui.json");
      for (const name of ["font", "small_font"]) this.load.bitmapFont(name, `${name}.png`, `${name}.xml`);
    },
    create() {
      ["font", "small_font"].forEach((name, row) => this.add.bitmapText(room, row * height + room, name, text));
      this.add.nineslice(0, 2 * height, "ui", "button", ...box).setOrigin(0);
      this.game.events.once("postrender", () => done(this.game.canvas.toDataURL()));
    },
  },
}))"""
PIXI = """async ([text, room, [width, height], box]) => {
  PIXI.TextureSource.defaultOptions.scaleMode = "nearest";
  const app = new PIXI.Application();
  await app.init({ width, height: 3 * height, backgroundAlpha: 0, autoStart: false });
  for (const [row, file] of ["font.fnt", "small_font.xml"].entries()) {
    const font = await PIXI.Assets.load(`art/world_ui/${file}`);
    for (const { texture } of font.pages) texture.source.scaleMode = "nearest";
    const style = { fontFamily: font.fontFamily, fontSize: font.lineHeight };
    app.stage.addChild(new PIXI.BitmapText({ text, style, x: room, y: row * height + room }));
  }
  const texture = (await PIXI.Assets.load("art/world_ui/ui.json")).textures.button;
  app.stage.addChild(new PIXI.NineSliceSprite({ texture, y: 2 * height, width: box[0], height: box[1] }));
  app.render();
  return app.canvas.toDataURL();
}"""


def box(name, size=BOX_SIZE, **knobs):
    return stretched(rgba(pxbake.bake(name, set=knobs)), material(name, "sprite").slice, size)


@pytest.fixture(scope="module")
def project(cli, tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("ui")):
        cli("sprite slot -o plain.png --format none")
        write("world.toml", SPEC)
        cli(BAKE)
        cli("font dialog small --text", TEXT)
    return folder


def text(project, font):
    return trimmed(rgba(project / f"{font}_text.png"))


def test_godot_draws_the_theme_and_saves_it_as_ours(cli, project):
    def control(kind, size=BOX_SIZE, **properties):
        return {"class": kind, "size": size, "properties": properties}

    half_full = box("bar", (62, 10), full=0)
    half_full[:, :31] = box("bar", (62, 10))[:, :31]
    boxes = [
        (control("PanelContainer"), box("panel")),
        (control("Panel", theme_type_variation="note_panel"), box("paper_panel")),
        (control("Button"), box("scifi_button")),
        (control("Button", toggle_mode=True, button_pressed=True), box("scifi_button", state=2)),
        (control("Button", disabled=True), box("scifi_button", state=3)),
        (control("PanelContainer", theme_type_variation="slot_selected"), box("slot", selected=1)),
        (control("ProgressBar", (62, 10), value=50, show_percentage=False), half_full),
        (control("TextureRect", (16, 16)) | {"icon": "heart"}, rgba(pxbake.bake("heart"))),
    ]
    centred = {"text": TEXT, "horizontal_alignment": 0, "vertical_alignment": 1}
    texts = [
        (control("Label", TEXT_SIZE, **centred), text(project, "dialog")),
        (control("Label", TEXT_SIZE, theme_type_variation="small_font", **centred), text(project, "small")),
        (control("Button", TEXT_SIZE, text=TEXT, flat=True, alignment=0), text(project, "dialog")),
    ]
    job = {"theme": "res://art/world_ui/theme.tres", "controls": [asked for asked, _ in boxes + texts]}
    drawn = [rgba(project / name) for name in godot.run("theme.gd", job, project, draws=True)]
    for (asked, expected), pixels in zip(boxes + texts, drawn, strict=True):
        assert np.array_equal(trimmed(pixels) if "text" in asked["properties"] else pixels, expected), asked

    with chdir(project):
        theme = Path("art/world_ui/theme.tres")
        assert marks.COMMENT not in theme.read_text()
        cli(BAKE, "--check")
        write("world.toml", SPEC.replace('"heart"', '"heart", "key"'))
        cli(BAKE)
        assert "icons/icons/key" in theme.read_text()


@pytest.mark.parametrize(("library", "draw"), [(web.PHASER, PHASER), (web.PIXI, PIXI)], ids=["phaser", "pixi"])
def test_a_web_engine_draws_both_fonts_and_a_nine_slice(page, project, library, draw):
    web.visit(page, library, project)
    url = page.evaluate(draw, [TEXT, ROOM, TEXT_SIZE, BOX_SIZE])
    dialog, small, button = np.split(rgba(Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))), 3)
    assert np.array_equal(trimmed(dialog), text(project, "dialog"))
    assert np.array_equal(trimmed(small), text(project, "small"))
    assert np.array_equal(button[: BOX_SIZE[1], : BOX_SIZE[0]], box("scifi_button"))
