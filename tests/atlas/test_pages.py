"""A sheet that outgrows `page_size` goes on to further pages, and nothing moves."""

import random
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from pxbake.disk import marks
from tests.atlas.specs import lock, wang_sets, write_spec
from tests.support import read_json, rgba, write


def laid_out():
    """Each frame's image and box."""
    documents = map(read_json, Path().glob("atlas*.json"))
    return {
        name: (each["meta"]["image"], *frame["frame"].values())
        for each in documents
        for name, frame in each["frames"].items()
    }


def pixels():
    sheets = {path.name: rgba(path) for path in Path().glob("atlas*.png")}
    return {name: sheets[image][y : y + h, x : x + w].tobytes() for name, (image, x, y, w, h) in laid_out().items()}


def sizes():
    return {path.stem: marks.image_notes(path)["size"] for path in Path().glob("atlas*.png")}


def strips(count):
    Image.new("RGB", (6 * 128, 128), "red").save("strip.png")
    return [{"image": "strip.png", "frames": 6, "name": f"s{number}"} for number in range(count)]


def test_wide_strips_fill_the_square_where_they_would_not_fit_as_usual(cli):
    cli("atlas --spec", write_spec(*strips(32), formats=["json"]))
    assert sizes() == {"atlas": (768, 4096)}
    cli("atlas --repack --spec", write_spec(*strips(40), formats=["json"]))
    assert sizes() == {"atlas": (3840, 1024)}


def test_a_locked_page_keeps_its_columns_and_the_next_fills_the_square(cli):
    cli("atlas --spec", write_spec(*strips(32), formats=["json"]))
    before = laid_out()
    cli("atlas --spec", write_spec(*strips(40), formats=["json"]))
    assert sizes() == {"atlas": (768, 4096), "atlas_props_page2": (3840, 256)}
    assert before.items() < laid_out().items()


def test_a_sheet_that_is_larger_than_a_page_already_stays_whole(cli):
    stone = {"material": "stone", "variants": 40}
    cli("atlas --spec", write_spec(stone))
    cli(
        "atlas --spec",
        write_spec(
            stone,
            {"material": "dirt"},
            {"material": "sand", "variants": 12},
            {"material": "mud", "variants": 12},
            page_size=32,
        ),
    )
    assert sizes() == {"atlas": (128, 32), "atlas_page2": (32, 24)}
    assert laid_out()["dirt"] == ("atlas.png", 64, 16, 8, 8)


def test_a_terrain_keeps_to_one_page_with_its_brush(cli):
    cli(
        "atlas --spec",
        write_spec({"material": "stone", "variants": 14}, {"material": "grass", "over": "dirt"}, page_size=40),
    )
    assert {image for name, (image, *_) in laid_out().items() if name.startswith("grass")} == {"atlas_page2.png"}
    assert wang_sets("atlas_page2.tsx")[0]["grass"] == {"grass-dirt_m15": 1}


def test_an_animation_that_no_page_holds_has_a_larger_one_to_itself(cli):
    cli("atlas --spec", write_spec(*strips(1), {"sprite": "rock", "size": 16}, page_size=256))
    assert sizes() == {"atlas": (384, 256), "atlas_props_page2": (16, 16)}


def test_pages_that_are_gone_leave_no_files(cli):
    entries = {"material": "stone", "variants": 20}, {"sprite": "rock", "size": 16, "variants": 6}
    cli("atlas --maps normal --spec", write_spec(*entries, page_size=32))
    assert {"atlas_page2_normal", "atlas_props_page2"} < sizes().keys()
    Path("w.lock").unlink()
    assert "there is no w.lock" in cli("atlas --spec", write_spec(*entries), status=1)
    cli("atlas --repack --spec w.toml")
    assert not [path for path in Path().rglob("*") if path.is_file() and "page" in str(path)]


def test_a_page_with_no_columns_in_the_lock_is_an_error(cli):
    write("w.lock", 'version = 3\ntiles = [{ page = 2, cell = 0, entry = "stone" }]')
    assert "'page2_columns' is missing" in cli("atlas --spec", write_spec({"material": "stone"}), status=1)


@pytest.mark.parametrize("seed", range(4))
def test_a_growing_set_keeps_within_its_pages_and_moves_nothing(cli, seed):
    dice, entries, before = random.Random(seed), [{"material": "stone"}], {}
    top = {"page_size": 64 + seed * 9, "extrude": seed % 2, "pot": seed == 3, "formats": ["json"]}
    for step in range(6):
        Image.new("RGB", (3 * dice.randint(9, 30), dice.randint(9, 16)), (step, 9, 9)).save(f"p{step}.png")
        entries += [
            {"material": "water", "name": f"w{step}", "frames": dice.randint(1, 9), "variants": 3, "seed": step},
            {"image": f"p{step}.png", "frames": 3},
        ]
        cli("atlas --spec", write_spec(*entries, **top))
        assert before.items() < (before := laid_out()).items()
        assert np.max(list(sizes().values())) <= top["page_size"]
    assert {"page" in line for kind in ("tiles", "props") for line in lock()[kind]} == {False, True}
    cli("atlas --check --spec w.toml")
    paged = pixels()
    cli("atlas --repack --page-size 4096 --spec w.toml")
    assert pixels() == paged
