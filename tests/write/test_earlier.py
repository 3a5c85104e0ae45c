"""The second day: files that an earlier run left, as they were or edited since."""

import json
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageSequence, PngImagePlugin

from pxbake.disk import marks
from pxbake.disk.plan import Plan, text_output
from pxbake.disk.runner import check_plan, write_plan
from pxbake.read.inputs import Inputs
from tests.support import program, read_json, rgba, snapshot, write

SHEET = "tile water --frames 4 --format json,tiled,godot"
EXPORTS = ["water.json", "water.tsx", "water.tres"]


def save_again(name, change):
    """As a program that keeps a PNG's notes would."""
    with Image.open(name) as image:
        notes = PngImagePlugin.PngInfo()
        for key, value in image.text.items():
            notes.add_text(key, value)
        change(image, notes)
        image.save(name, pnginfo=notes)


def edit(name):
    if name.endswith(".png"):
        save_again(name, lambda image, _: image.putpixel((0, 0), image.getpixel((0, 0)) ^ 1))
    else:
        write(name, Path(name).read_text().replace("32", "31", 1 + name.endswith(".tres")).replace("water", "sea"))


@pytest.mark.parametrize("name", [*EXPORTS, "water.png"])
def test_an_edited_file_stays_unless_forced(cli, name):
    cli(SHEET)
    edit(name)
    before = snapshot()
    assert f"{name} has been edited" in cli(SHEET, status=1)
    assert "it has been edited since pxbake wrote it, so only --force" in cli(f"{SHEET} --check", status=1)
    assert snapshot() == before
    cli(f"{SHEET} --force")
    cli(f"{SHEET} --seed 2")


def test_one_pixel_at_the_top_of_a_large_image_is_an_edit(cli):
    cli("tile stone --scale 16")
    edit("stone.png")
    assert "stone.png has been edited" in cli("tile stone --scale 16", status=1)


def test_line_endings_and_a_json_formatter_are_not_edits(cli):
    cli(SHEET)
    write("water.json", json.dumps(read_json("water.json"), indent=4))
    for name in EXPORTS:
        write(name, b"\xef\xbb\xbf" + Path(name).read_bytes().replace(b"\n", b"\r\n").rstrip())
    cli(f"{SHEET} --check")
    cli(f"{SHEET} --size 16")


@pytest.mark.parametrize("material", ["stone", "grate", "lava --maps normal,height,glow"])
def test_an_optimiser_is_not_an_edit(cli, material):
    cli(f"tile {material}")
    before = snapshot()
    subprocess.run([program("optipng"), "-quiet", "-force", "-i1", *before], check=True)
    assert snapshot() != before
    cli(f"tile {material} --seed 2")


def test_the_right_content_with_a_wrong_checksum_is_replaced(cli):
    cli(SHEET)
    before = snapshot()
    write("water.json", Path("water.json").read_text().replace(read_json("water.json")["meta"]["checksum"], "0" * 8))
    cli(SHEET)
    assert snapshot() == before


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tmx", f"<?xml?>\n<!-- {marks.COMMENT} -->\n<map/>\n"),
        ("a.tscn", f"[gd_scene]\n; {marks.COMMENT}\n[map]\n"),
        ("a.tmj", '{"type": "map", "layers": [{"app": "pxbake"}], "meta": {"app": "pxbake"}}'),
    ],
)
def test_any_marked_text_is_sealed_and_removed_when_obsolete(name, text):
    def plan_of(*names):
        plan = Plan(Inputs())
        plan.outputs += [text_output(Path(each), lambda: text, spelled=True) for each in names]
        plan.obsolete.append(Path(name))
        return plan

    write_plan(plan_of("b.txt", name))
    assert check_plan(plan_of("b.txt")) == [f"{name} is left over from an earlier run"]
    assert write_plan(plan_of("b.txt")).removed == [Path(name)]
    assert not Path(name).exists()
    write_plan(plan_of(name))
    write(name, Path(name).read_text().replace("map", "mine"))
    write_plan(plan := plan_of("b.txt"))
    assert Path(name).exists()
    assert plan.warnings == [f"{name} has been edited, so it stays as it is, and may be out of date"]


@pytest.mark.parametrize("now", ["", "--frames 2", "--frames 4 --columns 2 --format none"])
def test_exports_that_are_no_longer_asked_for_describe_the_new_image(cli, now):
    cli(f"{SHEET} -o water.png")
    exports = {name: Path(name).read_bytes() for name in EXPORTS}
    assert "brought up to date" in cli(f"tile water -o water.png {now}")
    cli(f"tile water -o water.png {now} --format json,tiled,godot --check")
    write("water.tsx", exports["water.tsx"])
    assert "water.tsx has" in cli(f"tile water -o water.png {now} --check", status=1)


def test_an_export_that_is_still_right_is_not_touched(cli):
    cli(SHEET)
    before = Path("water.tsx").stat()
    assert "water.tsx" not in cli("tile water --frames 4 --seed 2")
    assert Path("water.tsx").stat().st_ino == before.st_ino


def test_an_unasked_export_that_is_not_ours_any_more_stays_and_is_named(cli):
    cli(SHEET)
    edit("water.tres")
    write("water.tsx", Path("water.tsx").read_text().replace(marks.COMMENT, ""))
    write("water.json", '{"level": 1}')
    before = snapshot()
    said = cli("tile water --force")
    assert "water.tres has been edited" in said
    assert "water.tsx describes water.png, which has changed" in said
    assert "water.json" not in said
    assert all(Path(name).read_bytes() == before[Path(name)] for name in EXPORTS)
    assert "water.tsx" not in cli("tile water")


@pytest.mark.parametrize("green", ["--green-down", "--no-green-down"])
@pytest.mark.parametrize("output", ["w.png", "w_%02d.png"])
def test_maps_that_are_no_longer_asked_for_follow_the_image(cli, output, green):
    maps = f"--maps normal,height {green}"
    cli(f"tile water --frames 6 -o {output} {maps}")
    now = f"tile water --frames 4 --seed 2 -o {output}"
    assert "_normal.png" in cli(f"{now} --check", status=1)
    cli(now)
    cli(f"{now} {maps} --check")


def test_a_picture_that_is_only_named_like_a_map_stays(cli):
    cli("tile grass -o lava_glow.png")
    before = rgba("lava_glow.png")
    cli("tile lava")
    assert (rgba("lava_glow.png") == before).all()


def as_released(paths):
    """Release 0.1.0 wrote only these two notes."""
    for path in paths:
        kept = (marks.PNG_KEY.encode(), marks.PNG_FRAME_KEY.encode())
        save_again(
            path,
            lambda _, notes, kept=kept: setattr(notes, "chunks", [c for c in notes.chunks if c[1].startswith(kept)]),
        )


@pytest.mark.parametrize("released", [False, True])
def test_a_sequence_leaves_another_whose_names_look_like_later_frames(cli, released):
    cli("fire torch -o flame2%02d.png")
    cli("fire candle --frames 14 -o flame%02d.png")
    as_released(snapshot() if released else [])
    assert "warning" not in cli("fire candle -o flame%02d.png")
    assert sorted(int(path.stem[5:]) for path in snapshot()) == [*range(12), *range(200, 216)]


def test_a_sequence_leaves_another_that_follows_it_without_a_gap(cli):
    cli("fire candle --frames 10 -o f1%d.png")
    cli("fire candle --frames 10 -o f%d.png")
    assert len(snapshot()) == 20


def test_a_frame_that_was_painted_on_is_not_removed(cli):
    cli("fire candle -o f%d.png")
    edit("f11.png")
    assert "f11.png has been edited" in cli("fire candle --frames 10 -o f%d.png")
    assert (Path("f10.png").exists(), Path("f11.png").exists()) == (False, True)


@pytest.mark.parametrize("typed", ["-o water.png", "--format none -o water.png"])
@pytest.mark.parametrize("keeps_notes", [True, False])
def test_a_retouched_sheet_stays_even_if_its_name_is_typed(cli, keeps_notes, typed):
    cli(SHEET)
    edit("water.png")
    if not keeps_notes:
        save_again("water.png", lambda _, notes: notes.chunks.clear())
    before = snapshot()
    assert "water.png has been edited" in cli(f"{SHEET} {typed}", status=1)
    assert "so only --force" in cli(f"{SHEET} {typed} --check", status=1)
    assert snapshot() == before
    cli(f"{SHEET} {typed} --force")


def test_a_dropped_backdrop_goes_unless_it_is_edited(cli):
    spec = '[[tile]]\nmaterial = "stone"\n'
    backdrops = [f'[[backdrop]]\nsprite = "hills"\nseed = {seed}\n' for seed in range(3)]
    cli("atlas --spec", write("s.toml", spec + "".join(backdrops)))
    edit("atlas_backdrop3.png")
    write("s.toml", spec + backdrops[0])
    assert "atlas_backdrop2.png is left over" in cli("atlas --spec s.toml --check", status=1)
    assert "atlas_backdrop3.png has been edited" in cli("atlas --spec s.toml")
    assert sorted(path.stem[-1] for path in Path().glob("*backdrop*")) == ["1", "3"]


@pytest.mark.parametrize("name", ["fire.gif", "fire.webp"])
def test_an_edited_animation_stays_unless_forced(cli, name):
    line = f"fire candle -o {name}"
    cli(line)
    cli(f"{line} --seed 2")
    with Image.open(name) as image:
        frames = [frame.convert("RGBA") for frame in ImageSequence.Iterator(image)]
        notes = {key: image.info[key] for key in ("comment", "xmp") if key in image.info}
    frames[-1].putpixel((0, 0), (0, 255, 0, 255))
    frames[0].save(name, save_all=True, append_images=frames[1:], lossless=True, **notes)
    before = snapshot()
    assert f"{name} has been edited" in cli(f"{line} --seed 2", status=1)
    assert snapshot() == before
    cli(f"{line} --force")
    cli(f"{line} --seed 3")


def test_a_gif_that_is_slowed_down_is_edited(cli):
    cli("fire candle")
    subprocess.run([program("gifsicle"), "--batch", "--delay=50", "fire.gif"], check=True)
    assert "fire.gif has been edited" in cli("fire candle", status=1)


def test_an_animation_of_the_last_release_has_no_checksum_and_is_ours():
    Image.new("RGB", (1, 1)).save("a.gif", comment="pxbake")
    Image.new("RGB", (1, 1)).save("a.webp", xmp=b'<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="pxbake"/>')
    assert [marks.author(path) for path in snapshot()] == ["pxbake", "pxbake"]
