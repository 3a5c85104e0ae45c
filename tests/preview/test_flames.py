"""Flames, in Chromium."""

import tomllib
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.preview.bench import eventually, plays
from tests.support import animation, write


def strokes(bench):
    return tomllib.loads(bench.text("Scene")).get("source", [])


def test_a_scene_burns_its_own_sources_and_knobs_alone_can_be_saved(open_bench, cli):
    bench = open_bench("torch")
    bench.tune(cooling=0.2, cell_height=8)
    cli(bench.command())
    frames = animation("torch.gif")[0]
    plays(bench.pixels, frames)
    bench.steps_through(frames)
    assert np.array_equal(animation(bench.download("picture"))[0], frames)
    cli(f"fire {bench.download('text')} -o saved.gif")
    assert np.array_equal(animation("saved.gif")[0], frames)


def test_a_drawing_is_kept_and_can_be_saved_over_its_own_file(open_bench, cli):
    Path("art/base").mkdir(parents=True)
    Image.new("L", (4, 4), 255).save("art/base/coal.png")
    write("art/base/coals.toml", 'extends = "torch"\nsize = 48\n[[source]]\nimage = "coal.png"\nat = [8, 40]')
    write("art/drawing.toml", 'extends = "base/coals.toml"')
    bench = open_bench("art/drawing.toml")
    bench.tune(width=4)
    bench.drag((20, 40), (28, 40))
    bench.pick("fire/torch")
    bench.pick("art/drawing.toml")
    bench.reload()
    bench.drag((40, 30))
    whole = [
        {"image": "base/coal.png", "at": [8, 40]},
        {"stroke": [[20, 40], [28, 40]], "width": 4},
        {"stroke": [[40, 30]], "width": 4},
    ]
    assert strokes(bench) == whole

    command = bench.command()
    bench.download("text", "art/drawing.toml")
    expect(bench.page.locator("#clear")).to_be_disabled()
    assert strokes(bench) == whole
    cli(command)
    bench.steps_through(animation("drawing.gif")[0])

    Path("art/base/coals.toml").unlink()
    Path("art").rename("moved")
    cli("fire moved/drawing.toml -o moved.gif")
    assert np.array_equal(animation("moved.gif")[0], animation("drawing.gif")[0])


def test_undo_takes_back_one_thing_and_a_width_of_nothing_is_refused(open_bench):
    bench = open_bench("torch")
    bench.control("own_sources").uncheck()
    eventually(lambda: not bench.pixels().any())
    bench.move(8, 20)
    eventually(lambda: bench.pixels()[20, 8].any())

    bench.control("width").fill("0")
    expect(bench.row("width")).to_contain_text("Type a number from 0.5 to 512. It stays 10.")
    bench.drag((4, 28), (12, 28))
    eventually(lambda: bench.pixels()[28, 8].any())

    bench.control("cooling").select_text()
    bench.page.keyboard.type("0.125")
    bench.page.keyboard.press("Control+z")
    expect(bench.control("cooling")).to_have_value("0.25")
    assert strokes(bench) == [{"stroke": [[4, 28], [12, 28]], "width": 10}]
    bench.page.keyboard.press("Control+z")
    assert len(strokes(bench)) == 1
    bench.page.keyboard.press("Escape")
    bench.page.keyboard.press("Control+z")
    expect(bench.error).to_contain_text("nothing would burn")
    bench.page.keyboard.press("Control+Shift+z")
    assert len(strokes(bench)) == 1


def test_a_stroke_that_is_pasted_into_the_file_and_changed_there_is_the_files(open_bench, cli):
    bench = open_bench(write("own.toml", 'extends = "torch"'))
    own = strokes(bench)
    bench.tune(size="32x64", width=4)
    eventually(lambda: bench.pixels().shape == (64, 32, 4))
    bench.drag((8, 40), (24, 40))
    write("own.toml", bench.text("Scene").replace("width = 4\n", "width = 2\n"))
    expect(bench.page.locator("#clear")).to_be_disabled()
    assert strokes(bench)[len(own) :] == [{"stroke": [[4, 20], [12, 20]], "width": 2}]
    cli(bench.command())
    bench.steps_through(animation("own.gif")[0])


def test_the_page_follows_a_scene_that_starts_broken(open_bench, cli):
    write("own.toml", 'extends = "torch')
    bench = open_bench("own.toml")
    expect(bench.error).to_contain_text("bad TOML")
    write("own.toml", 'extends = "torch"\nsize = [24, 32]')
    eventually(lambda: bench.pixels().shape == (32, 24, 4))
    write("own.toml", 'extends = "torch"\nsize = [32, 24]\nfps = 20\nflame.cooling = 0.3')
    expect(bench.control("fps")).to_have_value("20")
    expect(bench.control("cooling")).to_have_value("0.3")
    cli(bench.command())
    bench.steps_through(animation("own.gif")[0])
