"""The page, in Chromium."""

import base64
import io
import time

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import pxbake
from tests.support import GREYS, animation, rgba, write


@pytest.fixture
def preview(url, page):
    page.goto(url)
    expect(page.locator("#command")).to_have_text("pxbake tile mine")
    return page


def shown(page, canvas="tiles"):
    address = page.evaluate(f"document.getElementById('{canvas}').toDataURL()")
    return rgba(Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))))


def eventually(holds):
    deadline = time.monotonic() + 20
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def shows(page, tile):
    eventually(lambda: np.array_equal(shown(page), np.tile(tile, (3, 3, 1))))


def test_the_shown_command_gives_the_shown_pixels(preview, cli):
    preview.click("#thumbnails button[title=stone]")
    for control, value in (("#knob-crack_width", "0.2"), ("#size", "24"), ("#emboss", "1.1"), ("#variants", "2")):
        preview.fill(control, value)
    preview.select_option("#dither", "full")
    preview.select_option("#light", "right")
    preview.click("#new-seed")
    expect(preview.locator("#command")).to_contain_text("--seed")
    plain, variant = preview.text_content("#command").splitlines()
    assert all(
        flag in plain for flag in ("--size 24", "--emboss 1.1", "--dither full", "--light right", "crack_width=0.2")
    )
    cli(plain.removeprefix("pxbake"))
    cli(variant.removeprefix("pxbake"))
    pixels = shown(preview)
    assert np.array_equal(pixels[24:48, 24:48], rgba("stone.png"))
    assert np.array_equal(pixels[:24, :24], rgba("stone_v1.png"))


def test_a_material_that_moves_plays_its_frames(preview, cli):
    preview.click("#thumbnails button[title=water]")
    expect(preview.locator("#command")).to_have_text("pxbake tile water -o water.gif")
    cli("tile water -o water.gif")
    for frame in animation("water.gif")[0][2:4]:
        shows(preview, frame)


def test_an_edit_redraws_and_a_mistake_shows_over_the_last_good_picture(preview):
    write("materials/parent.toml", f'{GREYS}[recipe]\nlevel = 0.9\nvalue = "level * white()"')
    good = rgba(pxbake.bake("mine"))
    shows(preview, good)
    expect(preview.locator("#knob-level")).to_have_value("0.9")

    write("materials/parent.toml", f'{GREYS}recipe.value = "<b>fmb()</b>"')
    expect(preview.locator("#tile-error")).to_contain_text("<b>fmb()</b>")
    shows(preview, good)

    write("materials/parent.toml", f'{GREYS}recipe.value = "noise()"')
    expect(preview.locator("#tile-error")).to_be_hidden()
    shows(preview, rgba(pxbake.bake("mine")))


def test_markup_stays_text(preview):
    expect(preview.locator("#description")).to_have_text("<img src=x onerror=alert(1)><b>bold</b>")
    assert preview.locator("#description *").count() == 0


def test_a_dragged_stroke_burns_and_its_scene_bakes(preview, cli):
    wood = rgba(pxbake.bake("woodgrain"))
    preview.click("#fire-tab")
    eventually(lambda: np.array_equal(shown(preview, "flame"), wood))
    box = preview.locator("#flame").bounding_box()

    def move(x, y):
        preview.mouse.move(box["x"] + x * box["width"] / 465, box["y"] + y * box["height"] / 465, steps=5)

    def is_burning(x, y):
        return shown(preview, "flame")[y, x, 1] > 200

    for y in (300, 100):
        move(100, y)
        eventually(lambda: is_burning(100, y))  # noqa: B023
        preview.mouse.down()
        move(300, y)
        preview.mouse.up()
    preview.fill("#flame-cooling", "0.07")
    preview.click("#undo")
    eventually(lambda: is_burning(200, 300) and not is_burning(200, 100))

    with preview.expect_download() as download:
        preview.click("#download")
    download.value.save_as("drawing.toml")
    cli("fire drawing.toml --frames 3 -o drawn.gif")
    cli("fire --stroke '100,300 300,300' --set cooling=0.07 --frames 3 -o typed.gif")
    assert np.array_equal(animation("drawn.gif")[0], animation("typed.gif")[0])


def test_saving_a_scene_redraws_it(url, page):
    write("materials/fire/own.toml", 'extends = "torch"\nbackground = "#102030"')
    page.goto(url)
    page.click("#fire-tab")
    page.select_option("#scene", "own")
    eventually(lambda: shown(page, "flame")[0, 0].tolist() == [16, 32, 48, 255])
    write("materials/fire/own.toml", 'extends = "torch"\nbackground = "#405060"\nsize = 40')
    eventually(lambda: shown(page, "flame").tolist() == [[[64, 80, 96, 255]] * 40] * 40)
