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


@pytest.mark.parametrize("name", ["w.gif", "w.webp"])
@pytest.mark.parametrize(
    ("timing", "said"),
    [("fps = 5", "shows frame 0 for 100 ms, and should for 200 ms"), ("fps = 10, loop = false", "doesn't loop")],
)
def test_check_sees_the_same_frames_played_another_way(cli, name, timing, said):
    smoke = 'extends = "chimney_smoke"\nanimation = {{ frames = 4, {} }}'
    cli(f"sprite -o {name}", write("w.toml", smoke.format("fps = 10")))
    assert said in cli(f"sprite -o {name} --check", write("w.toml", smoke.format(timing)), status=1)


def test_check_sees_a_property_that_the_spec_no_longer_has(cli):
    stone = '[[tile]]\nmaterial = "stone"\n'
    cli("atlas --spec", write("w.toml", f"{stone}properties.slip = 1"))
    said = cli("atlas --check --spec", write("w.toml", stone), status=1)
    assert "atlas.json has frames.stone.properties, and should not" in said


def test_check_sees_a_lock_that_was_not_committed(cli):
    cli(ATLAS)
    Path("a.lock").unlink()
    assert "a.lock is missing" in cli(f"{ATLAS} --check", status=1)


def test_check_survives_a_damaged_file(cli):
    write("stone.png", "version https://git-lfs.github.com/spec/v1")
    assert "stone.png is damaged" in cli("tile stone --check", status=1)
