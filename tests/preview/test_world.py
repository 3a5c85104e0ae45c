"""Painting a level, in Chromium."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import pxbake
from pxbake.preview.calls import Calls
from pxbake.preview.library import Library
from pxbake.read.table import Table
from tests.preview.bench import LEVEL, WORLD, cell, decoded
from tests.support import ROOT, animation, rgba, snapshot, trimmed, write


def use(bench, name):
    bench.page.click(f'.brush[title="{name}"]')


def rows(bench):
    return [layer.rstrip().splitlines() for layer in re.split(r"(?m)^---.*\n", bench.text("Level"))]


def test_a_spec_that_is_only_a_legend_opens_on_its_level():
    assert Library(write("set.toml", '[legend]\n"." = { material = "lawn" }'), [], None).start == "level.txt"


def test_what_is_painted_and_downloaded_bakes_the_pixels_on_the_page(open_bench, cli):
    write("world.toml", WORLD)
    write("level.txt", "\ufeff" + LEVEL.replace("\n", "\r\n"))
    bench = open_bench("world.toml")
    before = snapshot()
    use(bench, "lawn")
    bench.drag(cell(3, 2), cell(5, 2))
    use(bench, "oak")
    bench.drag(cell(6, 1))
    bench.drag(cell(2, 2), button="right")
    bench.reload()
    assert snapshot() == before

    command = bench.command()
    picture = bench.download("picture")
    bench.download("text", "level.txt")
    painted = LEVEL.replace("~\n~......~\n~......~\n~~", "~\n~..ééé.~\n~......~\n~~").replace("\n\n  T", "\n      T\n")
    assert Path("level.txt").read_bytes() == painted.replace("\n", "\r\n").encode()
    expect(bench.page.locator("#reset")).to_be_disabled()
    cli(command)
    frames = animation("level.gif")[0]
    assert np.array_equal(animation(picture)[0], frames)
    bench.steps_through(frames)

    bench.pick("world.toml")
    cli(bench.command(), "-o", "sheet.png")
    assert np.array_equal(rgba(bench.download("picture")), rgba("sheet.png"))


def test_a_level_from_nothing_with_each_tool_layers_and_undo(open_bench):
    write("world.toml", WORLD)
    bench = open_bench("world.toml", "new.txt")
    page = bench.page
    for side in ("right", "right", "bottom"):
        page.click(f'[aria-label="Cut at the {side}"]', modifiers=["Shift"])
    page.click("#tools >> text=Box")
    page.keyboard.press(".")
    bench.drag(cell(1, 1), cell(3, 3), cell(2, 2))
    page.click("#tools >> text=Fill")
    page.keyboard.press("~")
    bench.drag(cell(0, 0))
    page.click("#tools >> text=Brush")
    page.keyboard.press("T")
    bench.drag(cell(0, 2), cell(-2, 2))
    island = ["~~~~", "~..~", "~..~", "~~~~"]
    assert rows(bench) == [island, ["", "", "T"]]

    page.click('[aria-label="Add at the left"]')
    assert rows(bench) == [[f"~{row}" for row in island], ["", "", " T"]]
    page.click("#remove-layer")
    assert len(rows(bench)) == 1
    for key in ("Control+z", "Control+z", "Control+z", "Control+y"):
        page.keyboard.press(key)
    assert rows(bench) == [island, ["", "", "T"]]

    page.keyboard.down("Alt")
    bench.drag(cell(1, 1))
    page.keyboard.up("Alt")
    expect(page.locator("#world :checked + span")).to_have_text(["Brush", "1", ".beach"])
    use(bench, "erase")
    bench.drag(cell(3, 0), cell(3, 3), cell(0, 3))
    assert rows(bench)[0] == [row[:3] for row in island[:3]]
    assert bench.pixels().shape == (64, 64, 4)


def test_a_missing_joint_is_marked_and_saving_any_file_redraws(open_bench):
    write("game/world.toml", WORLD.replace('"oak"', '"elm"'))
    write("game/materials/sprites/elm.toml", 'extends = "oak"')
    write("game/level.txt", "....\n....\n..~~\n")
    bench = open_bench("game/level.txt")
    page, fault = bench.page, bench.page.locator("#fault")
    use(bench, "lawn")
    bench.drag(cell(2, 1))
    expect(fault).to_contain_text("line 2, column 3: 'lawn' meets 'sea' here")
    expect(page.locator("#fault-cells")).to_have_attribute("d", "M32,16L48,16L48,32L32,32Z")
    bench.drag(cell(0, 0))
    assert rows(bench) == [["é...", "..é.", "..~~"]]

    Path("game/level.txt").rename("away")
    expect(page.locator("#description")).to_contain_text("There is no")
    Path("away").rename("game/level.txt")
    expect(page.locator("#description")).to_be_hidden()
    assert rows(bench) == [["é...", "..é.", "..~~"]]

    write("game/level.txt", "....\n....\n....\n---\n\n\n T\n")
    expect(fault).to_be_hidden()
    expect(page.locator("#notice")).to_contain_text("The file changed level")
    for path, text in (
        ("game/materials/sprites/elm.toml", 'extends = "pine"'),
        ("game/world.toml", f"seed = 5\n{WORLD}"),
    ):
        write(path, text)
        bench.shows(rgba(pxbake.bake_map("game/level.txt", "game/world.toml")))

    write("game/world.toml", "[[tile")
    expect(bench.error).to_contain_text("bad TOML")
    write("game/world.toml", WORLD)
    page.click("#undo")
    assert rows(bench) == [["é...", "..é.", "..~~"]]


ISOMETRIC = """size = 16
projection = "isometric"
tile = [
  { material = "lawn", side = "earth", side_height = 8, symbol = "." },
  { material = "flagstones", side = "brick", side_height = 12, symbol = "#" },
  { sprite = "pine", symbol = "T" },
]
"""


def test_an_isometric_level_is_painted_on_each_layers_own_height(open_bench):
    write("world.toml", ISOMETRIC)
    write("level.txt", "....\n....\n....\n--- up walls\n#\n")
    bench = open_bench("world.toml")

    def middle(column, row, rise):
        """Counted from the lowest pixel, which is the bottom of the last block's side."""
        y, x = (along.max() for along in np.nonzero(bench.pixels()[..., 3]))
        return x + 1 - 64 + (column - row) * 16, y + 1 - 8 - 56 + (column + row + 1) * 8 - rise

    use(bench, "flagstones")
    bench.drag(middle(1, 0, 12), middle(2, 0, 12))
    bench.page.click("#layers >> text=+ raised")
    use(bench, "lawn")
    use(bench, "flagstones")
    bench.drag(middle(0, 0, 24))
    use(bench, "pine")
    bench.drag(middle(2, 2, 0))
    assert bench.text("Level") == "....\n....\n....\n---\n\n\n  T\n--- up walls\n###\n--- up\n#\n"
    baked = rgba(pxbake.bake_map(bench.text("Level"), "world.toml"))
    assert np.array_equal(trimmed(bench.pixels()), trimmed(baked))


def assert_placed_as_the_command_draws():
    picture = Calls(Library("world.toml", [], None)).by_name["show"](Table.of({"id": "level.txt"}))["picture"]
    sheet = Image.fromarray(decoded(picture["sheet"]))
    canvas = Image.new("RGBA", picture["size"], picture["background"] or 0)
    for number, x, y in np.reshape(picture["places"], (-1, 3)).tolist():
        (left, top), (width, height) = picture["tiles"][number]["frames"][0], picture["tiles"][number]["size"]
        cel = sheet.crop((left, top, left + width, top + height))
        canvas.paste(cel, (x, y), cel)
    x, y, width, height = picture["bounds"]
    assert np.array_equal(rgba(canvas)[y : y + height, x : x + width], rgba(pxbake.bake_map("level.txt", "world.toml")))


@pytest.mark.parametrize("kit", sorted(path.parent.name for path in ROOT.glob("pxbake/kits/*/world.toml")))
def test_a_kit(kit, cli):
    cli(f"init {kit} .")
    assert_placed_as_the_command_draws()


@pytest.mark.parametrize("top", ['projection = "isometric"', "scale = 2\nextrude = 1\npadding = 3"])
def test_corners_and_backdrops_in_another_projection_or_packing(top):
    write("world.toml", f"{top}\n{WORLD}")
    write("level.txt", LEVEL)
    assert_placed_as_the_command_draws()


def test_a_spec_that_is_caught_half_saved_keeps_its_level():
    library = Library(write("world.toml", WORLD), [], None)
    for text in (WORLD, "", "[[tile", "size = 16"):
        write("world.toml", text)
        assert library.thing("level.txt").kind == "level"


def test_a_late_answer_does_not_replace_what_a_redo_went_back_to(open_bench):
    write("world.toml", WORLD)
    write("level.txt", "...\n")
    bench = open_bench("world.toml")
    page, held = bench.page, []
    use(bench, "sea")
    bench.drag(cell(0, 0))
    page.route("**/show", lambda route: held.append(route))
    with page.expect_request("**/show"):
        page.keyboard.press("Control+z")
    page.keyboard.press("Control+y")
    # The page asks again once it has dealt with the answer about the undo.
    with page.expect_request("**/show"):
        held[0].continue_()
    assert page.get_attribute("body", "aria-busy") == "false"
    assert rows(bench) == [["~.."]]
