"""Drives Phaser and PixiJS, in Chromium."""

import base64
import io
import mimetypes
from pathlib import Path
from urllib.parse import unquote, urlsplit

from PIL import Image

from docs.make import examples
from tests.support import ROOT, missing, read_json, rgba

MODULES = Path(__file__).with_name("node_modules")
PHASER, PIXI = "phaser/dist/phaser.min.js", "pixi.js/dist/pixi.min.js"
# Every request is answered from a folder, and none leaves the browser.
_SITE = "http://localhost/"
_START = """() => new Promise((done) => (window.game = new Phaser.Game({
  pixelArt: true, transparent: true, banner: false, audio: { noAudio: true }, disablePreFX: true, disablePostFX: true,
  width: 2, height: 2, callbacks: { postBoot: (game) => game.events.once("poststep", () => done(game.loop.sleep())) },
})))"""
_DRAW = """([file, sheets, props, width, height, x, y]) => new Promise((done) => {
  game.scene.remove("level");
  game.cache.tilemap.remove("level");
  for (const key of game.anims.anims.keys()) game.anims.remove(key);
  for (const key of game.textures.getTextureKeys()) game.textures.remove(key);
  game.anims.resumeAll();
  game.scale.resize(width, height);
  game.scene.add("level", {
    preload() {
      const url = (name) => name.split("/").map(encodeURIComponent).join("/");
      this.load.tilemapTiledJSON("level", url(file));
      for (const [key, image] of sheets) this.load.image(key, url(image));
      if (props) this.load.atlas("props", url(`${props}.png`), url(`${props}.json`));
    },
    create() {
      if (props) addAnimations(this, "props");
      const { objects } = addLevel(this, "level", "props");
      this.anims.pauseAll();
      this.cameras.main.setScroll(x, y);
      game.events.once("postrender", () => {
        done([game.canvas.toDataURL(), objects.map(({ sprite, ...rest }) => rest)]);
        game.loop.sleep();
      });
    },
  }, true);
  game.loop.wake();
})"""


def visit(page, library, folder=".", script=""):
    """Opens a page that has the library, and `folder` as its site."""
    if not MODULES.is_dir():
        missing("Phaser and PixiJS (`npm install` in tests/consumers)")
    engine = '<script src="engine.js"></script>' if library else ""
    index = f'<meta charset="utf-8"><body style="margin: 0">{engine}{script}'
    _serve(page, folder, library, index)
    page.goto(_SITE)


def _serve(page, folder, library=None, index=""):
    folder = Path(folder).resolve()

    def answer(route):
        name = unquote(urlsplit(route.request.url).path)[1:]
        file = MODULES / library if name == "engine.js" else folder / name
        if not name:
            route.fulfill(body=index, content_type="text/html")
        elif file.is_file():
            route.fulfill(body=file.read_bytes(), content_type=mimetypes.guess_type(name)[0])
        else:
            route.fulfill(status=404)

    page.unroute_all()
    page.route(f"{_SITE}**", answer)


def phaser_functions():
    """Those that the manual gives its readers."""
    return "".join(block for block in examples.blocks(ROOT / "docs/phaser.md", "js") if block.startswith("function"))


def start_phaser(page):
    """One game for `draw` and `objects` to use again and again: it takes seconds to start."""
    visit(page, PHASER, script=f"<script>{phaser_functions()}</script>")
    page.evaluate(_START)


def draw(page, map_file, size, top_left=(0, 0)):
    """The pixels of a .tmj, as the manual's `addLevel` has Phaser draw it. Its sheets lie in its folder, or below."""
    url, _ = _add_level(page, map_file, size, top_left)
    return rgba(Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))))[: size[1], : size[0]]


def objects(page, map_file):
    """Those that the manual's `addLevel` gives, without their sprites."""
    return _add_level(page, map_file, (2, 2), (0, 0))[1]


def _add_level(page, map_file, size, top_left):
    map_file = Path(map_file)
    data = read_json(map_file)
    sheets = [(each["name"], each["image"]) for each in data["tilesets"] if "image" in each]
    sheets += [(each["image"], each["image"]) for each in data["layers"] if "image" in each]
    collection = next((each for each in data["tilesets"] if "image" not in each), None)
    props = collection and collection["tiles"][0]["image"].rpartition("/")[0]
    if props and not sheets:
        props = props.removesuffix("_props")
    _serve(page, map_file.parent)
    # A canvas of odd size has its camera between two pixels.
    return page.evaluate(_DRAW, [map_file.name, sheets, props, *(side + side % 2 for side in size), *top_left])
