"""The manual's walker runs in each engine: it walks at its speed, strikes once, and stands on its anchor."""

import io

import numpy as np
import pytest
from PIL import Image

from docs.make import examples
from tests.consumers import godot, web
from tests.support import ROOT, cells, read_json, rgba, write

PAGE = ROOT / "docs/walker.md"
# Each steps its engine by hand, 10 ms at a time, and gives the frames shown and where the hero ends.
PHASER_STEPS = """(ticks) => {
  const { hero } = game.scene.scenes[0], shown = [];
  for (let tick = 0; tick < ticks; tick++) {
    game.step((window.now = (window.now ?? game.loop.now) + 10), 10);
    shown.push(hero.frame.name);
  }
  return [shown, hero.x, hero.y];
}"""
PIXI_STEPS = """(ticks) => {
  const shown = [];
  for (let tick = 0; tick < ticks; tick++) {
    for (const ticker of [PIXI.Ticker.shared, app.ticker]) ticker.update(ticker.lastTime + 10);
    shown.push(hero.texture.label);
  }
  return [shown, hero.x, hero.y];
}"""
GODOT_JOB = """extends "job.gd"

func work(_job):
	var hero = AnimatedSprite2D.new()
	hero.set_script(load("res://walker.gd"))
	root.add_child(hero)
	Engine.time_scale = 1
	await process_frame
	var report = []
	for step in [["ui_right", 60], ["ui_accept", 2], ["", 40]]:
		var shown = []
		if step[0]:
			Input.action_press(step[0])
		for tick in step[1]:
			await process_frame
			shown.append("%s_%d" % [hero.animation, hero.frame])
		if step[0]:
			Input.action_release(step[0])
		report.append([shown, hero.position.x, hero.hand().x - hero.position.x])
	return report
"""


@pytest.fixture(autouse=True)
def baked(in_empty_folder):
    list(examples.follow(PAGE))


def in_turn(shown):
    return [name.removeprefix("adventurer_") for at, name in enumerate(shown) if name not in shown[max(at - 1, 0) : at]]


def assert_walks_and_strikes(walking, striking, travelled):
    assert in_turn(walking)[:8] == [f"walk_right_{frame % 6}" for frame in range(8)]
    assert len(in_turn(walking)) == pytest.approx(12, abs=1)
    assert travelled == pytest.approx(36, abs=1)
    assert in_turn(striking)[:7] == [*(f"attack_right_{frame}" for frame in range(6)), "idle_right_0"]


@pytest.mark.parametrize("engine", ["phaser", "pixijs"])
def test_on_the_web(page, engine):
    phaser, pixi = examples.blocks(PAGE, "js")
    if engine == "phaser":
        web.visit(page, web.PHASER, ".", f"<script>{web.phaser_functions()}{phaser}</script>")
        page.wait_for_function("game.scene.scenes[0]?.hero?.anims.isPlaying")
        page.evaluate("() => game.loop.stop()")
    else:
        stop = "for (const ticker of [PIXI.Ticker.shared, app.ticker]) { ticker.autoStart = false; ticker.stop() }"
        script = f"{pixi}; {stop}; Object.assign(window, {{ app, hero }})"
        web.visit(page, web.PIXI, ".", f'<script type="module">{script}</script>')
        page.wait_for_function("window.hero")
    steps = PHASER_STEPS if engine == "phaser" else PIXI_STEPS
    (*_, standing), _, _ = page.evaluate(steps, 1)
    drawn, cel = rgba(Image.open(io.BytesIO(page.screenshot())))[24:72, 56:104], cells("adventurer.png")[standing]
    assert np.array_equal(drawn[..., :3], cel[..., :3])

    page.keyboard.down("ArrowRight")
    walking, x, y = page.evaluate(steps, 100)
    page.keyboard.up("ArrowRight")
    page.keyboard.down("Space")
    striking = page.evaluate(steps, 2)[0]
    page.keyboard.up("Space")
    assert_walks_and_strikes(walking, striking + page.evaluate(steps, 60)[0], x - 80)
    assert y == 60


def test_in_godot():
    write("walker.gd", examples.blocks(PAGE, "gdscript")[0])
    write("drive_walker.gd", GODOT_JOB)
    (walking, travelled, _), (striking, _, _), (after, _, hand) = godot.run("drive_walker.gd")
    assert_walks_and_strikes(walking, striking + after, travelled)
    assert hand == read_json("adventurer.json")["frames"][after[-1]]["points"]["hand"][0] - 24
