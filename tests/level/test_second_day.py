"""`pxbake map` beside a sheet, a lock and a spec that have a past."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.atlas.specs import wang_sets, write_spec
from tests.support import read_json, rgba, snapshot, write

SEA = {"material": "sea", "symbol": "~"}


@pytest.mark.parametrize("output", ["-o w.png", ""])
def test_a_picture_never_replaces_a_sheet(cli, output):
    write_spec(SEA)
    cli("map --spec w.toml -o l.tmx", write("w.txt", "~~\n"))
    before = snapshot()
    assert "w.png: this is the sheet that w.json describes" in cli(f"map w.txt --spec w.toml {output}", status=1)
    assert snapshot() == before


def test_a_picture_does_not_replace_a_sheet_whose_export_was_edited(cli):
    cli("atlas -o w.png --spec", write_spec(SEA, formats=["json"]))
    write("w.json", Path("w.json").read_text().replace("sea", "bay"))
    assert "the sheet that w.json describes" in cli("map --spec w.toml", write("w.txt", "~\n"), status=1)


def test_a_level_shows_a_prop_that_went_back_to_its_first_size(cli):
    spec = write_spec(SEA, {"image": "post.png", "symbol": "I"})
    for size in ((4, 6), (2, 3), (4, 6)):
        Image.new("RGB", size, "red").save("post.png")
        cli(f"map -o l.png -o l.tmx --spec {spec}", write("l.txt", "I\n"))
    assert np.count_nonzero(rgba("l.png")[..., 3]) == 4 * 6


def test_a_picture_replaces_a_picture_beside_files_of_its_name(cli):
    write_spec(SEA)
    write("l.json", "{}")
    for _ in range(2):
        cli("map --spec w.toml -o l.png -o l.tmx -o l.tmj -o l.tscn", write("l.txt", "~~\n"))
    assert Path("l.json").read_text() == "{}"


def test_a_picture_depends_on_the_lock_only_once_there_is_one(cli):
    write_spec(SEA)
    cli("map --spec w.toml --depfile l.d", write("l.txt", "~~\n"))
    assert "w.lock" not in Path("l.d").read_text()
    cli("atlas --spec w.toml")
    cli("map l.txt --spec w.toml --depfile l.d")
    assert "w.lock" in Path("l.d").read_text()


def test_a_renamed_spec_is_noticed_though_its_sheet_is_renamed_with_it(cli):
    write_spec(SEA)
    cli("map --spec w.toml -o out/l.tmx", write("l.txt", "~~\n"))
    Path("w.toml").rename("new.toml")
    assert "move w.lock to new.lock" in cli("map l.txt --spec new.toml -o out/l.tmx", status=1)


def test_an_edge_that_a_locked_layout_cannot_hold_says_how_to_get_the_other(cli):
    earth = {"material": "earth", "over": "transparent"}
    cli("atlas --spec", write_spec(earth, size=16))
    said = cli("atlas --spec", write_spec({**earth, "edge": "cap"}, size=16), status=1)
    assert 'a new name, with was = "earth-transparent" and layout = "blob47"' in said
    renamed = {**earth, "edge": "cap", "name": "soil", "was": "earth-transparent", "layout": "blob47"}
    cli("atlas --spec", write_spec(renamed, size=16))


def test_a_new_prop_does_not_become_the_base_that_has_its_name(cli):
    write("materials/rock.toml", 'extends = "stone"')
    terrain = {"material": "grass", "over": "rock"}
    cli("atlas --spec", write_spec(terrain))
    before = Path("atlas.tsx").read_text()
    cli("atlas --spec", write_spec(terrain, {"sprite": "rock"}))
    assert Path("atlas.tsx").read_text() == before
    assert wang_sets()[0].keys() == {"grass", "rock"}
    named = write_spec(terrain, {"sprite": "crate", "name": "rock"})
    assert "tile[1].over: 'rock' is a prop" in cli("atlas --spec", named, status=1)


def test_dashes_after_a_layer_s_name_are_no_part_of_it(cli):
    cli("map -o l.tmj --spec", write_spec(SEA), write("l.txt", "----- deep-sea -----\n~\n"))
    assert [layer["name"] for layer in read_json("l.tmj")["layers"]] == ["deep-sea"]


def test_naming_the_first_layer_does_not_renumber_the_others(cli):
    cli("map -o l.tmj --spec", write_spec(SEA), write("l.txt", "--- ground\n~\n---\n~\n"))
    assert [layer["name"] for layer in read_json("l.tmj")["layers"]] == ["ground", "layer 2"]


def test_a_list_that_a_merge_left_twice_in_the_lock_gets_a_hint(cli):
    cli("atlas --spec", write_spec(SEA))
    write("w.lock", Path("w.lock").read_text() + "props = []\n" * 2)
    assert "if a merge left a key or a list twice" in cli("atlas --spec w.toml", status=1)


def test_the_hint_for_a_missing_joint_is_one_that_works(cli):
    cap = {"material": "earth", "over": "sea", "edge": "cap"}
    level = write("l.txt", "~~~\n~# \n~~~\n")
    write_spec(SEA, {**cap, "symbol": "#"}, size=16)
    assert "leave out `over`" in cli("map --spec w.toml", level, status=1)
    del cap["over"]
    cli("map l.txt --spec", write_spec(SEA, {**cap, "symbol": "#"}, size=16))
