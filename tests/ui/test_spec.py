"""A spec's `[ui]`."""

from pathlib import Path

import numpy as np
import pytest

import pxbake
from tests.support import ROOT, cells, read_json, rgba, snapshot, write
from tests.ui.specs import TILES, UI

BAKE = "atlas --spec world.toml"


def sprite(name, **knobs):
    return rgba(pxbake.bake(name, set=knobs))


def files():
    return sorted(path.name for path in Path("art/w_ui").glob("*"))


def colors(*paths):
    return {tuple(pixel[:3]) for path in paths for pixel in np.unique(rgba(path).reshape(-1, 4), axis=0) if pixel[3]}


def test_every_state_is_a_frame_with_the_sprites_pixels(cli):
    write("world.toml", TILES + UI)
    cli(BAKE)
    frames = cells("art/w_ui/ui.png")
    assert " ".join(frames) == (
        "button button_hover button_pressed button_disabled button_focus mana_bar mana_bar_fill "
        "cursor cursor_right cursor_down heart hurt"
    )
    assert np.array_equal(frames["button_pressed"], sprite("stone_button", state=2))
    assert np.array_equal(frames["mana_bar"], sprite("bar", full=0))
    assert np.array_equal(frames["hurt"], sprite("heart", full=0.25))
    assert {tuple(pixel) for pixel in frames["mana_bar_fill"][:, 9, :2]} == {(0, 0)}
    assert read_json("art/w_ui/ui.json")["frames"]["cursor"]["anchor"] == {"x": 1 / 16, "y": 1 / 16}
    cli("font small --set outline=0")
    assert np.array_equal(rgba("art/w_ui/small_font.png"), rgba("small.png"))


@pytest.mark.parametrize("fit", ["ramp", "set"])
def test_it_keeps_to_the_palette_and_changes_no_tile(cli, fit):
    write("p.hex", "101020\n605070\n30a040\nc04030\n4060d0\nf0f0e0")
    top = f'palette = "p.hex"\nfit = "{fit}"\n{TILES}'
    write("world.toml", top)
    cli(BAKE)
    before = snapshot()
    write("world.toml", top + UI)
    cli(BAKE)
    assert [path.name for path, content in before.items() if path.read_bytes() != content] == ["world.toml"]
    assert colors(*Path("art/w_ui").glob("*.png")) <= {
        tuple(bytes.fromhex(each)) for each in Path("p.hex").read_text().split()
    }


def test_the_kits_palette_and_a_shadow_for_props_change_nothing(cli):
    write("p.hex", (ROOT / "pxbake/kits/palette.hex").read_bytes())
    write(
        "world.toml", f'palette = "p.hex"\ndrop_shadow = 0.3\nscale = 2\n{TILES}[ui]\npanel = "panel"\nicons = ["key"]'
    )
    cli("map", write("level.txt", ".."), "-o", "art/level.tscn")
    for name, pixels in cells("art/w_ui/ui.png").items():
        assert np.array_equal(pixels, sprite(name).repeat(2, 0).repeat(2, 1))
    assert read_json("art/w_ui/ui.json")["frames"]["panel"]["borders"]["left"] == 16


def test_ones_own_picture_serves_for_every_state(cli):
    cli("sprite slot -o mine.png --format none")
    write("world.toml", TILES + '[ui]\nbutton = { image = "mine.png", slice = 3 }\nicons = ["mine.png"]')
    cli(BAKE)
    assert list(cells("art/w_ui/ui.png")) == ["button", "mine"]
    theme = Path("art/w_ui/theme.tres").read_text()
    assert 'Button/styles/pressed = SubResource("box_button")' in theme
    assert 'Button/styles/focus = SubResource("no_box")' in theme


def test_what_the_spec_drops_goes_and_ones_own_files_stay(cli):
    write("world.toml", TILES + UI)
    cli(BAKE)
    cli(BAKE, "--check")
    write("art/w_ui/my_font.fnt", "info")
    write("world.toml", TILES + '[ui]\nfont = "small"')
    assert "small_font.png is left over" in cli(BAKE, "--check", status=1)
    cli(BAKE, "--format=none")
    assert files() == ["font.fnt", "font.png", "font.xml", "my_font.fnt", "theme.tres"]
    assert "Button/styles" not in Path("art/w_ui/theme.tres").read_text()
    write("world.toml", TILES)
    cli(BAKE)
    assert files() == ["my_font.fnt"]
