import json
from pathlib import Path

import pytest
from PIL import Image

from tests.support import read_json, snapshot, write

ATLAS = "atlas stone water --format json,tiled,godot --lock a.lock"


def test_check_passes_on_the_same_content_saved_another_way(cli):
    cli(ATLAS)
    with Image.open("atlas.png") as image:
        image.load()
    image.save("atlas.png", compress_level=0)
    write("atlas.json", json.dumps(read_json("atlas.json"), indent=8, sort_keys=True))
    for name in ("atlas.tsx", "atlas.tres", "a.lock"):
        write(name, Path(name).read_bytes().replace(b"\n", b"\r\n"))
    before = snapshot()
    cli(f"{ATLAS} --check --depfile a.d")
    assert snapshot() == before


def test_check_names_each_file_and_how_it_differs(cli):
    cli(ATLAS)
    Path("atlas.tres").unlink()
    before = snapshot()
    said = cli(f"{ATLAS} --check --seed 2 --fps 3", status=1)
    assert "error: atlas.png differs in " in said
    assert "error: atlas.json has 166 for frames.water_0.duration, and should have 333" in said
    assert "error: atlas.tsx has '<frame" in said
    assert "error: atlas.tres is missing" in said
    assert snapshot() == before


def test_check_sees_another_palette_behind_the_same_colours(cli):
    cli("tile stone")
    with Image.open("stone.png") as image:
        swapped = image.remap_palette([4, 3, 2, 1, 0])
    swapped.save("stone.png")
    assert "another palette" in cli("tile stone --check", status=1)


@pytest.mark.parametrize("name", ["f.gif", "f.webp", "f.png", "f/"])
@pytest.mark.parametrize("change", ["--seed 2", "--frames 11", "--scale 2"])
def test_check_sees_a_change_in_any_format(cli, name, change):
    cli(f"fire torch -o {name}")
    cli(f"fire torch -o {name} --check")
    cli(f"fire torch -o {name} --check {change}", status=1)


def test_check_survives_a_damaged_file(cli):
    write("stone.png", "version https://git-lfs.github.com/spec/v1")
    assert "stone.png is damaged" in cli("tile stone --check", status=1)
