"""The code in docs/more-engines.md draws the kits, and the maps have what stricter readers need."""

import base64
import io
import os
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
import pytiled_parser
from PIL import Image

from docs.make import examples
from tests.consumers import web
from tests.consumers.levels import KITS, bake_level
from tests.consumers.likeness import assert_same
from tests.consumers.test_isometric_levels import frame_of, laid_out
from tests.consumers.test_levels import ours, size_of
from tests.support import ROOT, missing, program, read_json, rgba, write

MANUAL = ROOT / "docs/more-engines.md"
FOR_PYGAME, FOR_ARCADE = examples.blocks(MANUAL, "py")
EVERY_KIT = sorted(spec.parent.name for spec in ROOT.glob("pxbake/kits/*/world.toml"))
IN_EXCALIBUR = """async ([width, height]) => {
  const quietly = { suppressPlayButton: true, suppressConsoleBootMessage: true };
  const game = new ex.Engine({ width, height, antialiasing: false, ...quietly });
  window.TiledResource = ex.Plugin.Tiled.TiledResource;
  await game.start();
  const clock = game.debug.useTestClock();
  await addExcaliburLevel(game, "level.tmj");
  game.currentScene.camera.pos = ex.vec(width / 2, height / 2);
  clock.run(2, 1);
  const picture = game.screenshot();
  clock.step(1);
  return (await picture).src;
}"""
IN_MELON = """async ([width, height]) => {
  const me = await import("/melon.js");
  const app = new me.Application(width, height, { renderer: me.video.CANVAS, scale: 1, antiAlias: false });
  await app.init();
  app.renderer.uvOffset = 0;
  me.TMXTileset.prototype.update = () => true; // Tiles stay on their first frame.
  const loaded = new Promise((done) => me.event.once(me.event.LEVEL_LOADED, done));
  await addMelonLevel(me, "", "level.tmj");
  await loaded;
  for (let frame = 0; frame < 3; frame++) await new Promise((done) => me.event.once(me.event.GAME_AFTER_DRAW, done));
  return app.renderer.getCanvas().toDataURL();
}"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return tmp_path_factory.mktemp("more_engines")


@pytest.fixture(scope="module")
def maps(cli, copy_built_kit, project):
    kits = {kit: copy_built_kit(kit, project / kit) / "assets/level" for kit in EVERY_KIT}
    return kits | {"corner16": bake_level(cli, "corner16", project / "corner16")}


@pytest.mark.parametrize("name", [*EVERY_KIT, "corner16"])
def test_pygame_draws_our_picture(project, maps, monkeypatch, name):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    manual = {}
    exec(FOR_PYGAME, manual)
    pygame, (left, top, size) = manual["pygame"], (0, 0, size_of(ours(maps[name])))
    if read_json(f"{maps[name]}.tmj")["orientation"] == "isometric":
        left, top, size = frame_of(*laid_out(project / name))
    pygame.display.set_mode(size)
    screen = pygame.Surface(size, pygame.SRCALPHA)
    manual["draw_level"](screen, manual["load_level"](f"{maps[name]}.tmx"), camera=(left, top))
    drawn = rgba(Image.frombytes("RGBA", size, pygame.image.tobytes(screen, "RGBA")))
    assert_same(drawn, ours(maps[name]), project / name)


@pytest.mark.parametrize("ending", ["tmx", "tmj"])
@pytest.mark.parametrize("name", EVERY_KIT)
def test_pytiled_parser_finds_every_layer_and_object(maps, name, ending):
    layers = pytiled_parser.parse_map(Path(f"{maps[name]}.{ending}")).layers
    expected = [(layer["name"], len(layer.get("objects", ()))) for layer in read_json(f"{maps[name]}.tmj")["layers"]]
    assert [(layer.name, len(getattr(layer, "tiled_objects", ()))) for layer in layers] == expected


def test_arcade_draws_our_picture(project, maps):
    """It needs an older Pillow than the other tests, so it has a Python of its own."""
    python = os.environ.get("PXBAKE_ARCADE_PYTHON") or missing("Arcade (name its Python in PXBAKE_ARCADE_PYTHON)")
    expected, files = ours(maps["village"]), [f"{maps['village']}.{ending}" for ending in ("tmx", "tmj")]
    script = [Path(__file__).with_name("draw_in_arcade.py"), FOR_ARCADE, *map(str, size_of(expected)), *files]
    subprocess.run([program("xvfb-run"), "--auto-servernum", python, *script], check=True, capture_output=True)
    for file in files:
        assert_same(rgba(f"{file}.png")[..., :3], expected[..., :3], project / "village")


def installed(file):
    return (
        web.MODULES / file if (web.MODULES / file).is_file() else missing(f"{file} (`npm install` in tests/consumers)")
    )


def in_browser(page, base, draw, *scripts):
    web.visit(page, None, base.parent, f"<script>{''.join(examples.blocks(MANUAL, 'js'))}</script>")
    for script in scripts:
        page.add_script_tag(path=installed(script))
    url = page.evaluate(draw, size_of(ours(base)))
    return rgba(Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))))


def test_excalibur_draws_our_picture(project, maps, page):
    scripts = "excalibur/build/dist/excalibur.js", "@excaliburjs/plugin-tiled/build/umd/excalibur-tiled.js"
    assert_same(in_browser(page, maps["village"], IN_EXCALIBUR, *scripts), ours(maps["village"]), project / "village")


def test_melonjs_draws_our_picture(project, maps, page):
    shutil.copy(installed("melonjs/build/index.js"), maps["village"].with_name("melon.js"))
    assert_same(in_browser(page, maps["village"], IN_MELON), ours(maps["village"]), project / "village")


@pytest.mark.parametrize("name", KITS)
def test_a_tmj_numbers_its_props_with_no_gaps(maps, name):
    for collection in (each for each in read_json(f"{maps[name]}.tmj")["tilesets"] if "image" not in each):
        assert [tile["id"] for tile in collection["tiles"]] == list(range(collection["tilecount"]))


def durations(cli, entries):
    cli("atlas --format tiled -o w.png --spec", write("w.toml", f"size = 8\ntile = [{entries}]"))
    tiles = ElementTree.parse("w.tsx").iter("tile")
    return {tuple(int(frame.get("duration")) for frame in tile.iter("frame")) for tile in tiles} - {()}


def test_frames_are_equally_long_for_bevy(cli):
    assert durations(cli, '{ material = "water", frames = 3, fps = 12 }') == {(83, 83, 83)}


def test_grounds_that_join_at_different_rates_come_round_together(cli):
    """Frames of one length would make the water's loop 1,336 ms, and the joint's 3,984."""
    loops = durations(cli, '{ material = "water" }, { material = "sea", over = "water" }')
    assert set(map(sum, loops)) == {1000, 1333, 4000}


def test_a_property_that_is_text_has_no_type_for_libgdx(cli):
    durations(cli, '{ material = "stone", properties = { sound = "knock", cost = 2 } }')
    found = [each.attrib for each in ElementTree.parse("w.tsx").iter("property")]
    assert found == [{"name": "sound", "value": "knock"}, {"name": "cost", "type": "int", "value": "2"}]
