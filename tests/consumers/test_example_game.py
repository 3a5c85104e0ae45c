"""`examples/game`, played in Chromium with real key presses, on a clock that the test turns."""

import io
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.consumers import web
from tests.support import ROOT, missing, rgba, write

GAME = ROOT / "examples/game"
OPPOSITE = {"Down": "Up", "Right": "Left"}
SCRIPT = """() => {
  game.loop.sleep();
  let time = 0;
  window.scene = game.scene.scenes[0];
  window.tick = (count) => { while (count--) game.headlessStep((time += 1000 / 60), 1000 / 60); };
  window.render = () => game.step(time, 0);
}"""


def test_what_is_committed_is_up_to_date(cli):
    cli("build --check", str(GAME / "world.toml"))


class Player:
    def __init__(self, page):
        self.page, self.ask = page, page.evaluate
        write("node_modules/phaser/dist/phaser.min.js", (web.MODULES / web.PHASER).read_bytes())
        web.visit(page, None, script=Path("index.html").read_text())
        page.wait_for_function("window.game?.scene.scenes[0]?.hud !== undefined")
        self.ask(SCRIPT)

    def hold(self, key, ticks):
        self.page.keyboard.down(key)
        self.ask(f"tick({ticks})")
        self.page.keyboard.up(key)

    def walk(self, steps):
        """Such as "Up 2, Left 3", in cells."""
        for way, cells in map(str.split, steps.split(",")):
            self.hold(f"Arrow{way if float(cells) > 0 else OPPOSITE[way]}", round(abs(float(cells)) * 60 / 4.5))
        self.ask("tick(2)")

    def screen(self):
        self.ask("render()")
        return rgba(Image.open(io.BytesIO(self.page.locator("canvas").screenshot())))[::3, ::3]

    @property
    def icons(self):
        return self.ask("scene.hud.icons.map((icon) => icon.frame.name)")


@pytest.fixture
def copied(page):
    if not web.MODULES.is_dir():
        missing("Phaser (`npm install` in tests/consumers)")
    shutil.copytree(GAME, ".", dirs_exist_ok=True, ignore=shutil.ignore_patterns("node_modules"))
    page.set_viewport_size({"width": 1280, "height": 800})


@pytest.mark.usefixtures("copied")
def test_it_plays(page):
    player = Player(page)
    assert player.icons == ["heart"] * 3
    player.walk("Down 6")
    assert player.ask("scene.hero.sprite.y") == pytest.approx(13 * 16, abs=4), "the sea stops it"
    player.walk("Up 3.9, Left 2")
    assert player.ask("[scene.hud.dialog.visible, scene.hud.face.anims.getName()]") == [True, "pirate_face_talk"]
    assert player.ask("scene.hud.line.text").startswith("Slimes in my cellar")
    player.walk("Right 2, Up 1")
    assert player.ask("[scene.name, scene.hud.dialog.visible]") == ["cellar", False]

    player.walk("Down 2.5, Right 6")
    player.ask("tick(90)")
    assert player.icons != ["heart"] * 3
    for way in ["Right", "Down"] * 4:
        player.hold(f"Arrow{way}", 1)
        player.hold("x", 28)
        player.ask("scene.hero.health = 5; tick(30)")
    assert player.ask("scene.monsters.length") == 0

    x, y = player.ask("[scene.hero.sprite.x / 16, scene.hero.sprite.y / 16]")
    player.walk(f"Down {5.5 - y}, Right {13.5 - x}, Up 1.5")
    assert player.icons == ["heart", "heart", "half_heart", "key"]
    player.walk("Down 1.5, Left 9, Up 3.2")
    assert (player.ask("scene.name"), player.icons[2:]) == ("island", ["half_heart", "key"])
    player.walk("Down 2, Up 2.2")
    assert player.ask("[scene.name, scene.all('item').map((item) => item.name)]") == ["cellar", ["heart"]]


@pytest.mark.usefixtures("copied")
def test_a_new_level_needs_no_code_and_is_drawn_as_pxbake_does(cli, page):
    write("levels/island.txt", '@.1\n--- [legend]\n1 = { object = "door", properties = { to = "new one" } }\n')
    rows = ["." * 25] * 6 + [".....T..H...1..:::.r....."] + ["." * 25] * 7
    write("levels/new one.txt", "\n".join([*rows, '--- [legend]\n1 = { object = "door" }']))
    cli("build")
    player = Player(page)
    player.walk("Right 1.5")
    player.ask("scene.hud.screen.visible = scene.hero.sprite.visible = false")
    assert np.abs(player.screen().astype(int) - rgba("assets/new one.png")).max() <= 1
