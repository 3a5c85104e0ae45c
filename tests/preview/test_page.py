"""The library, the controls and what is taken away, in Chromium."""

import os
from pathlib import Path

import numpy as np
from playwright.sync_api import expect

import pxbake
from tests.preview.bench import eventually, plays, tiled
from tests.support import GREYS, animation, rgba, write

FITS_ITS_CHOICE = """(menu) => {
  const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font: getComputedStyle(menu).font });
  return ruler.measureText(menu.selectedOptions[0].text).width < menu.clientWidth - 30;
}"""


def test_a_material_is_the_same_as_command_toml_and_download(open_bench, cli):
    bench = open_bench("stone")
    bench.control("size").select_text()
    bench.page.keyboard.type("24x16")
    bench.tune(crack_width=0.2, emboss=1.1, dither="full", light="right", seed=7)
    cli(bench.command())
    assert rgba("stone.png").shape == (16, 24, 4)
    bench.shows(tiled("stone.png"))
    assert np.array_equal(rgba(bench.download("picture")), rgba("stone.png"))

    assert "# pxbake tile my_stone --seed 7" in bench.text("TOML")
    bench.download("text", "materials/kept.toml")
    cli("tile kept --seed 7")
    assert np.array_equal(rgba("kept.png"), rgba("stone.png"))

    bench.pick("water")
    cli(bench.command())
    frames = [np.tile(frame, (3, 3, 1)) for frame in animation("water.gif")[0]]
    plays(bench.pixels, frames)
    bench.steps_through(frames)
    assert np.array_equal(animation(bench.download("picture"))[0], animation("water.gif")[0])


def test_a_sprite_is_a_row_of_variants_and_a_click_takes_one(open_bench, cli):
    bench = open_bench("sprites/oak")
    bench.tune(fruit=5, size=32)
    bench.drag((32 + 4 + 16, 16))
    assert bench.command() == "sprite oak --size 32 --variant 1 --set fruit=5 -o oak_v1.png"
    cli(bench.command())
    assert np.array_equal(bench.pixels()[:, 36:68], rgba("oak_v1.png"))
    assert not np.array_equal(bench.pixels()[:, :32], rgba("oak_v1.png"))
    assert np.array_equal(rgba(bench.download("picture")), rgba("oak_v1.png"))


def test_an_edge_is_shown_on_a_map_of_chosen_materials(open_bench):
    bench = open_bench("edges/cliff")
    bench.tune(base="sand", trim="brick", face_height=8)
    shown = bench.pixels()
    assert np.array_equal(shown[:16, :16], rgba(pxbake.bake("sand", size=16)))
    assert np.array_equal(rgba(bench.download("picture")), shown)

    bench.download("text", "materials/edges/kept.toml")
    bench.pick("edges/kept")
    expect(bench.control("trim")).to_have_value("brick")
    bench.shows(shown)


def test_each_thing_keeps_its_own_tuning_until_reset(open_bench):
    bench = open_bench("brick")
    bench.pick("cobbles")
    bench.tune(wobble=0.2, seed=5)
    tuned = "tile cobbles --seed 5 --set wobble=0.2"
    bench.pick("brick")
    assert bench.command() == "tile brick"
    for come_back in (lambda: bench.pick("cobbles"), lambda: bench.pick("cobbles"), bench.reload):
        come_back()
        assert bench.command() == tuned
    bench.page.click("#reset")
    assert bench.command() == "tile cobbles"
    bench.reload()
    bench.page.click("#undo")
    assert bench.command() == tuned


def test_an_override_is_marked_and_gives_way_to_the_file(open_bench):
    bench = open_bench("mine")
    expect(bench.page.locator("#description")).to_have_text("<img src=x onerror=alert(1)><b>bold</b>")
    expect(bench.row("level")).to_contain_text("how bright")
    bench.tune(level=0.7, seed=3)
    expect(bench.page.locator(".control.edited label")).to_have_text(["level", "seed"])
    bench.row("seed").locator(".revert").click()
    assert bench.command() == "tile mine --set level=0.7"

    write("materials/parent.toml", f'{GREYS}[recipe]\nlevel = 0.9\nvalue = "level * white()"')
    expect(bench.control("level")).to_have_value("0.9")
    bench.shows(tiled(pxbake.bake("mine")))
    expect(bench.page.locator("#notice")).to_contain_text("The file changed level")
    bench.page.click("#undo")
    assert bench.command() == "tile mine --set level=0.7"


def test_a_mistake_shows_under_its_own_name_and_the_page_recovers(open_bench):
    write("materials/broken.toml", "[recipe")
    bench = open_bench("mine")
    good = bench.pixels()
    write("materials/parent.toml", f'{GREYS}recipe.value = "fmb() + <b>"')
    expect(bench.error).to_contain_text("fmb() + <b>")
    expect(bench.page.locator("#text")).to_be_empty()
    bench.shows(good)

    bench.pick("brick")
    bench.pick("broken")
    expect(bench.error).to_contain_text("broken.toml: bad TOML")
    for leftover in ("#picture", ".control", "#download-picture"):
        expect(bench.page.locator(leftover)).to_be_hidden()
    write("materials/broken.toml", 'extends = "lava"')
    bench.shows(tiled(pxbake.bake("lava")))

    Path("materials/broken.toml").rename("away")
    expect(bench.error).to_contain_text("unknown name 'broken'")
    Path("away").rename("materials/broken.toml")
    expect(bench.error).to_be_hidden()

    bench.server.stop()
    bench.pick("fire/torch")
    expect(bench.error).to_contain_text("has stopped")
    bench.server.start()
    expect(bench.error).to_be_hidden()
    eventually(lambda: bench.pixels().shape == (32, 16, 4) and bench.pixels().any())


def test_a_box_that_holds_no_number_says_so(open_bench):
    bench = open_bench("mine")
    bench.tune(level=0.75)
    bench.control("level").press("End")
    for _ in "0.75":
        bench.page.keyboard.press("Backspace")
    expect(bench.row("level")).to_contain_text("Type a number. It stays 0.75.")
    assert bench.command() == "tile mine --set level=0.75"
    bench.page.keyboard.press("Control+z")
    expect(bench.control("level")).to_have_value("0.75")
    expect(bench.row("level").locator(".problem")).to_be_hidden()

    bench.tune(size=9000)
    expect(bench.error).to_contain_text("8,192")
    bench.row("size").locator(".revert").click()
    expect(bench.error).to_be_hidden()


def test_a_box_keeps_a_sizes_proportions_and_escape_leaves_it(open_bench):
    bench = open_bench("mine")
    size, keyboard = bench.control("size"), bench.page.keyboard
    bench.tune(size="32x16")
    size.press("ArrowUp")
    assert bench.command() == "tile mine --size 40x20"
    keyboard.press("Escape")
    expect(size).not_to_be_focused()
    assert bench.command() == "tile mine --size 32x16"


def test_one_file_is_one_thing_however_the_preview_is_started(open_bench):
    bench = open_bench(write("art/own.toml", 'extends = "stone"'))
    bench.tune(seed=5)
    bench.server.restart("./art/../art/own.toml")
    bench.reload()
    assert bench.command() == "tile art/own.toml --seed 5"
    bench.server.restart()
    expect(bench.page.locator("#notice")).to_contain_text("Your work on art/own.toml is kept")
    assert bench.command() == "tile stone"
    os.chdir("art")
    bench.server.restart("own.toml")
    expect(bench.page.locator("#name")).to_have_text("own")
    assert bench.command() == "tile own.toml --seed 5"


def test_a_font_sets_what_is_typed(open_bench, cli):
    bench = open_bench("fonts/dialog")
    bench.tune(text="Hi, <you>", outline=1)
    cli(bench.command())
    bench.shows(rgba("dialog_text.png"))


def test_the_library_is_searched_and_walked_with_keys(open_bench):
    bench = open_bench("wood")
    page, search = bench.page, bench.page.locator("#search")
    expect(bench.option("wood")).to_be_in_viewport()
    expect(search).to_be_in_viewport()
    for typed, found in (("lava flow", "lava_flow"), ("cobblestone", "cobbles")):
        search.fill(typed)
        search.press("Enter")
        expect(bench.page.locator("#name")).to_have_text(found)
    search.fill("")
    expect(bench.option("wood")).to_be_attached()
    ids = page.locator("#shelf [role=option]").evaluate_all("options => options.map(option => option.dataset.id)")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(bench.option("cobbles")).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowDown")
    expect(bench.option(ids[ids.index("cobbles") + 4])).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.closest('#library')") is None


def test_thumbnails_follow_a_parent_and_the_palette(open_bench):
    write("game.hex", "000000\n888888\nffffff\n")
    bench = open_bench("parent", "--palette", "game.hex", thumbnails=True)
    image = bench.option("mine").locator(".swatch")
    expect(image.locator("img")).to_be_visible()
    for path, text in (("materials/parent.toml", 'extends = "brick"'), ("game.hex", "200000\nff0000\nffff00\n")):
        before = image.screenshot()
        write(path, text)
        eventually(lambda: image.screenshot() != before)  # noqa: B023


def test_a_slow_bake_shows_as_busy_and_copy_waits_for_it(open_bench):
    bench = open_bench("stone")
    page, held = bench.page, []
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.route("**/api/show", lambda route: held.append(route))
    bench.control("seed").fill("4")
    page.click("#copy")
    expect(page.locator("#busy")).to_have_css("opacity", "1")
    held[0].continue_()
    expect(page.locator("#copy")).to_have_attribute("data-says", "Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "pxbake tile stone --seed 4"


def test_zoom_and_backdrop_in_a_narrow_window(open_bench):
    bench = open_bench("cracks")
    page, picture = bench.page, bench.page.locator("#picture")
    page.set_viewport_size({"width": 700, "height": 800})
    expect(picture).to_have_css("width", "384px")
    page.click("#zoom-out")
    expect(picture).to_have_css("width", "288px")

    page.select_option("#backdrop", "sand")
    cracks = bench.pixels()
    laid = np.where(cracks[..., 3:], cracks, tiled(pxbake.bake("sand")))

    def on_screen():
        picture.screenshot(path="screen.png")
        return rgba("screen.png")[1:288:3, 1:288:3]

    eventually(lambda: np.array_equal(on_screen(), laid))

    def is_whole(selector):
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)
        return page.locator(selector).evaluate("box => box.scrollWidth <= box.clientWidth")

    bench.tune(spacing=12.345678, damage=0.654321, jagged=3.14159, size=40, seed=123456)
    assert is_whole("#text")
    bench.tune(spacing=0)
    assert is_whole("#error")
    page.select_option("#backdrop", "flagstones")
    bench.pick("water")
    assert all(page.locator("select").evaluate_all(f"(menus) => menus.map({FITS_ITS_CHOICE})"))
