"""Painting a level and walking about it, in Chromium."""

from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import expect

import pxbake
from tests.preview.bench import BLOCKS, LEVEL, SPEC, WORLD, cell, eventually
from tests.support import animation, rgba, snapshot, trimmed, write

FIELD = "......\n" * 4


def use(bench, name):
    bench.page.click(f'.brush[title="{name}"]')


def rows(bench):
    return bench.text("Level").splitlines()


def open_level(open_bench, level=FIELD, spec=SPEC):
    write("level.txt", level)
    return open_bench(write("world.toml", spec))


def save(bench, text):
    """As an editor does, and waits for the page to hear of it."""
    with bench.page.expect_response(
        lambda got: got.url.endswith("/show") and got.json()["facts"]["level"]["saved"] == text
    ):
        Path(write("level.new", text)).replace("level.txt")
    bench.settle()


def test_what_is_painted_and_downloaded_bakes_the_pixels_on_the_page(open_bench, cli):
    bench = open_level(open_bench, "\ufeff" + LEVEL.replace("\n", "\r\n"), f"drop_shadow = 0.3\n{WORLD}")
    before = snapshot()
    use(bench, "lawn")
    bench.drag(cell(3, 2), cell(5, 2))
    use(bench, "oak")
    bench.drag(cell(6, 1))
    # By its crown, which is over the cell above its own.
    bench.drag(cell(2, 1), button="right")
    bench.reload()
    assert snapshot() == before

    command = bench.command()
    picture = bench.download("picture")
    bench.download("text", "level.txt")
    painted = LEVEL.replace("~\n~......~\n~......~\n~~", "~\n~..ééé.~\n~......~\n~~").replace("\n\n  T", "\n      T\n")
    assert Path("level.txt").read_bytes() == painted.replace("\n", "\r\n").encode()
    expect(bench.page.locator("#reset")).to_be_disabled()
    cli(command)
    frames = animation("level.webp")[0]
    assert np.array_equal(animation(picture)[0], frames)
    bench.steps_through(frames)

    bench.pick("world.toml")
    cli(bench.command(), "-o", "sheet.png")
    assert np.array_equal(rgba(bench.download("picture")), rgba("sheet.png"))


def test_a_new_level_with_each_tool_a_move_and_properties(open_bench):
    bench = open_level(open_bench)
    page = bench.page
    page.click("#add-level")
    for name, value in (("name", "cave"), ("columns", "6"), ("rows", "4")):
        page.fill(f"#new-level [name={name}]", value)
    page.click("#new-level >> text=Empty")
    expect(bench.option("cave.txt")).to_have_attribute("aria-selected", "true")
    bench.settle()
    page.click("#tools >> text=Box")
    page.keyboard.press(".")
    bench.drag(cell(1, 1), cell(5, 3), cell(4, 2))
    boxed = ["", " ....", " ....", "--- [legend]", "cells = [6, 4]"]
    assert rows(bench) == boxed
    bench.move(*cell(0, 0))
    page.mouse.down()
    bench.move(*cell(3, 3))
    page.keyboard.press("Escape")
    bench.move(*cell(4, 3))
    page.mouse.up()
    assert rows(bench) == boxed

    page.click("#tools >> text=Fill")
    page.keyboard.press("~")
    bench.drag(cell(0, 0))
    page.click("#tools >> text=Brush")
    for symbol, column in (("T", 1), ("F", 4)):
        page.keyboard.press(symbol)
        bench.drag(cell(column, 2))
    page.click("#tools >> text=Pick")
    bench.drag(cell(1, 1), cell(3, 0), cell(2, 1))
    assert rows(bench) == ["~~~~~~", "~....~", "~.T.F~", "~~~~~~"]
    expect(page.locator("#picked-place")).to_have_text("column 3, row 3")
    page.fill("#properties [aria-label='new property']", "fruit")
    page.keyboard.press("Enter")
    page.keyboard.type("3\n")
    assert rows(bench)[2::3] == ["~.1.F~", '1 = { is = "T", properties = { fruit = 3 } }']
    bench.shows(rgba(pxbake.bake_map(bench.text("Level"), "world.toml")))

    page.check("#typed-only")
    bench.shows(rgba(pxbake.bake_map(bench.text("Level").replace("F", "."), "world.toml")))
    page.keyboard.press("Delete")
    bench.settle()
    bench.reload()
    assert rows(bench)[2] == "~...F~"


def test_a_painting_and_an_editors_changes_are_merged_and_undo_takes_back_only_strokes(open_bench):
    bench = open_level(open_bench)
    page, clash = bench.page, bench.page.locator("#clash")
    use(bench, "sea")
    for column in (0, 1):
        bench.drag(cell(column, 0))
    save(bench, bench.text("Level"))
    bench.drag(cell(2, 0))
    save(bench, "~~....\n......\n......\n....T.\n")
    assert rows(bench)[::3] == ["~~~...", "....T."]
    for left in ("~~....", "~.....", "......"):
        page.keyboard.press("Control+z")
        assert rows(bench)[::3] == [left, "....T."]
    expect(page.locator("#undo")).to_be_disabled()
    for _ in range(3):
        page.keyboard.press("Control+y")

    save(bench, "~~*..*\n......\n......\n....T.\n")
    bench.drag(cell(0, 1))
    bench.reload()
    expect(clash).to_contain_text("1 of the cells")
    assert rows(bench)[:2] == ["~~~..*", "~....."]
    page.click("#take-theirs")
    assert rows(bench)[:2] == ["~~*..*", "~....."]
    expect(clash).to_be_hidden()


def test_the_painting_can_be_taken_whatever_becomes_of_the_files_or_the_server(open_bench):
    write("game/materials/sprites/elm.toml", 'extends = "oak"')
    write("game/world.toml", WORLD.replace('"oak"', '"elm"'))
    write("game/level.txt", "....\n.T..\n..~~\n")
    bench = open_bench("game/level.txt")
    page, painted = bench.page, "....\n.Té.\n..~~\n"
    use(bench, "lawn")
    bench.drag(cell(2, 1))
    expect(page.locator("#fault")).to_contain_text("line 2, column 3: 'lawn' meets 'sea' here")
    expect(page.locator("#fault-cells")).to_have_attribute("d", "M32,16L48,16L48,32L32,32Z")
    before = bench.pixels()[:16, 16:32]
    write("game/materials/sprites/elm.toml", 'extends = "pine"')
    eventually(lambda: not np.array_equal(bench.pixels()[:16, 16:32], before))

    Path("game/level.txt").rename("away")
    expect(page.locator("#description")).to_contain_text("There is no")
    Path("away").rename("game/level.txt")
    write("game/world.toml", "[[tile")
    expect(bench.error).to_contain_text("bad TOML")
    bench.reload()
    assert Path(bench.download("text")).read_text("utf-8") == painted
    bench.server.stop()
    expect(bench.error).to_contain_text("has stopped")
    assert Path(bench.download("text", "again.txt")).read_text("utf-8") == painted


def test_an_isometric_level_is_painted_on_what_is_clicked_and_the_chosen_layer_stays_chosen(open_bench):
    bench = open_level(open_bench, "....\n....\n....\n--- up walls\n#\n", BLOCKS)
    page, picture = bench.page, bench.page.locator("#picture")

    def middle(column, row, rise):
        """Counted from the lowest pixel, which is the bottom of the last block's side."""
        y, x = (along.max() for along in np.nonzero(bench.pixels()[..., 3]))
        return x + 1 - 64 + (column - row) * 16, y + 1 - 8 - 56 + (column + row + 1) * 8 - rise

    use(bench, "flagstones")
    page.click("#layers >> text=+ raised")
    height, box = len(bench.pixels()), picture.bounding_box()
    for rise in (12, 24, 36):
        bench.move(*middle(0, 0, rise))
        page.mouse.down()
        page.mouse.up()
        bench.settle()
    grown = picture.bounding_box()
    assert len(bench.pixels()) > height
    assert (grown["x"], grown["width"], grown["y"] + grown["height"]) == (
        box["x"],
        box["width"],
        box["y"] + box["height"],
    )
    use(bench, "pine")
    bench.drag(middle(0, 0, 48))
    assert rows(bench)[3:] == ["--- up walls", "#", *["--- up 12", "#"] * 3, "---", "T"]
    assert np.array_equal(trimmed(bench.pixels()), trimmed(rgba(pxbake.bake_map(bench.text("Level"), "world.toml"))))

    page.click("#reset")
    bench.settle()
    page.click("#layers [value='0'] + span")
    page.click("#layers >> text=+ new")
    for _ in range(2):
        bench.drag(middle(3, 0, 0))
        use(bench, "lawn")
        use(bench, "pine")
        bench.drag(middle(3, 2, 0))
        assert rows(bench)[3:] == ["---", "   T", "", "   T", "--- up walls", "#"]
        page.keyboard.press("Control+z")
        page.keyboard.press("Control+z")
        bench.settle()


def test_frames_of_uneven_length_are_each_shown_at_their_own_moment(open_bench, cli):
    first, *rest = (Image.new("RGB", (16, 16), color) for color in ("red", "green", "blue"))
    first.save("blink.gif", save_all=True, append_images=rest, duration=[700, 100, 200], loop=0)
    spec = (
        'size = 16\n[legend]\nb = { image = "blink.gif", tile = true }\nw = { material = "water", frames = 2, fps = 2 }'
    )
    bench = open_level(open_bench, "bw\n", spec)
    cli(bench.command())
    frames, durations = animation("level.gif")
    assert durations == [500, 200, 100, 200]
    for _ in range(2):
        bench.steps_through(frames)


def test_a_figure_is_posed_dressed_and_walks_until_a_wall_stops_it(open_bench, cli):
    bench = open_level(open_bench, "......\n......\n...S~.\n....~.\n", SPEC.replace('"spawn"', '"player"'))
    page = bench.page
    bench.pick("figures/person")
    bench.tune(hat="helm", facings="8")
    assert bench.command() == "figure person --facings 8 --set hat=helm"
    for label in ("attack", "up left"):
        page.click(f"#spots >> text='{label}'")
        bench.settle()
    expect(page.locator("#spots .chosen")).to_have_text(["up left", "attack"])
    page.click("#spots >> text='2'")
    expect(page.locator("#frame")).to_have_text("3 / 6")

    def columns():
        """Those in which it stands."""
        return np.flatnonzero((bench.pixels() != bare).any(axis=(0, 2)))

    bare = rgba(pxbake.bake_map("level.txt", "world.toml"))
    page.click("#walk")
    bench.settle()
    eventually(lambda: bench.pixels().shape == bare.shape and len(columns()) and abs(columns().mean() - 56) < 6)
    page.keyboard.down("ArrowLeft")
    eventually(lambda: columns().mean() < 12)
    page.keyboard.up("ArrowLeft")
    page.keyboard.down("ArrowRight")
    eventually(lambda: columns().mean() > 56)
    page.evaluate("async () => { for (let n = 0; n < 40; n++) await new Promise(requestAnimationFrame); }")
    assert columns().mean() < 68


def test_a_late_answer_does_not_replace_what_a_redo_went_back_to(open_bench):
    bench = open_level(open_bench, "...\n")
    page, held = bench.page, []
    use(bench, "sea")
    bench.drag(cell(0, 0))
    painted = bench.pixels()
    page.route("**/show", lambda route: held.append(route))
    with page.expect_request("**/show"):
        page.keyboard.press("Control+z")
    page.keyboard.press("Control+y")
    page.evaluate("new MutationObserver(() => (window.flickered = true)).observe(text, { childList: true })")
    held[0].continue_()
    page.unroute("**/show")
    page.click("#tools >> text=Pick")
    bench.drag(cell(1, 0))
    assert not page.evaluate("window.flickered")
    assert np.array_equal(bench.pixels(), painted)
