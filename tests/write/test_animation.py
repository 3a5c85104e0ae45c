import subprocess
import weakref
from itertools import groupby
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from pxbake.disk.plan import Plan
from pxbake.disk.runner import write_plan
from pxbake.limits import WEBP_FPS
from pxbake.picture import Clip, Picture
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.timing import Timing
from pxbake.write.clips import plan_clip
from pxbake.write.destination import Destination
from pxbake.write.sheet_options import SheetOptions
from tests.support import animation, cells, program, rgba


def awkward_clip(colors, transparent):
    """A full frame, a block that moves, a repeat, and blank frames."""
    frames = np.zeros((7, 6, 9), np.uint8)
    frames[0] = 1
    frames[1, 1:3, 1:3] = frames[2, 2:4, 5:8] = frames[3, 2:4, 5:8] = frames[6, 5, 8] = colors - 1
    palette = np.random.default_rng(1).permutation(256)[:colors, None].repeat(3, 1).astype(np.uint8)
    return Clip((9, 6), palette, transparent, Timing(len(frames), 10), lambda: iter(frames))


def save(clip, name):
    plan = Plan(Inputs())
    plan_clip(plan, Destination.read(Table.of({"output": name}), "output"), clip, "clip", SheetOptions())
    write_plan(plan)


def runs(frames, durations):
    groups = groupby(zip(frames, durations, strict=True), key=lambda pair: pair[0].tobytes())
    return [(pixels, sum(duration for _, duration in group)) for pixels, group in groups]


clips = pytest.mark.parametrize(
    "clip",
    [awkward_clip(colors, clear) for colors in (2, 4, 255, 256) for clear in (0, None)],
    ids=lambda clip: f"{len(clip.palette)}-{clip.transparent}",
)


@clips
def test_every_format_has_the_same_pixels(clip):
    expected = [rgba(picture) for picture in clip.pictures()]
    for name in ("a.gif", "a.webp", "a.png", "a_%02d.png"):
        save(clip, name)
    assert runs(*animation("a.gif")) == runs(*animation("a.webp")) == runs(expected, [100] * 7)
    assert np.array_equal(list(cells("a.png").values()), expected)
    assert np.array_equal([rgba(f"a_{frame:02}.png") for frame in range(7)], expected)


@clips
def test_gifsicle_reads_the_same_frames(clip):
    save(clip, "a.gif")
    run = subprocess.run([program("gifsicle"), "--explode", "a.gif"], capture_output=True, check=True)
    assert run.stderr == b""
    assert len(list(Path().glob("a.gif.*"))) == clip.timing.frames
    canvas = np.zeros((6, 9, 4), np.uint8)
    for number, picture in enumerate(clip.pictures()):
        with Image.open(f"a.gif.{number:03}") as part:
            left, top, right, bottom = part.dispose_extent
            pixels = rgba(part)[top:bottom, left:right]
            np.copyto(canvas[top:bottom, left:right], pixels, where=pixels[..., 3:] > 0)
            assert np.array_equal(canvas, rgba(picture))
            canvas *= part.disposal_method != 2


def test_a_gif_of_many_colours_keeps_its_transparency():
    palette = np.random.default_rng(1).integers(0, 256, (600, 3), np.uint8)
    frame = np.arange(600, dtype=np.uint16).reshape(20, 30)
    save(Clip((30, 20), palette, 0, Timing(2, 10), lambda: iter([frame, frame[::-1]])), "a.gif")
    assert np.array_equal(animation("a.gif")[0][1][..., 3], rgba(Picture(frame[::-1], palette, 0))[..., 3])


def test_a_webp_is_made_a_frame_at_a_time():
    """The writer relies on Pillow seeking through a many-framed image in order. If that changes, this fails."""
    made, most_alive = [], []

    def frames():
        for number in range(40):
            frame = np.full((4, 4), number, np.uint8)
            made.append(weakref.ref(frame))
            most_alive.append(sum(each() is not None for each in made))
            yield frame

    save(Clip((4, 4), np.arange(120, dtype=np.uint8).reshape(40, 3), None, Timing(40, 10), frames), "a.webp")
    assert [frame[0, 0, 0] for frame in animation("a.webp")[0]] == list(range(0, 120, 3))
    assert max(most_alive) <= 3


def test_the_fastest_webp_has_no_frame_that_browsers_slow_down():
    assert min(min(Timing(frames, WEBP_FPS).durations()) for frames in range(2, 100)) == 11


def test_durations_add_up_to_the_loop():
    assert Timing(6, 30).durations(10) == [30, 30, 40, 30, 30, 40]
    assert sum(Timing(16, 15).durations()) == 1067
    assert set(Timing(1000, 50).durations(10)) == {20}


@pytest.mark.parametrize(
    ("flags", "shape"),
    [
        ("--columns 4", (64, 128)),
        ("--columns 4 -o water.png", (64, 128)),
        ("--format godot", (32, 256)),
        ("--format none", (32, 32)),
        ("--format json -o water.png", (32, 32)),
    ],
)
def test_the_flags_of_a_sheet_ask_for_one(cli, flags, shape):
    cli(f"tile water {flags}")
    assert rgba("water.png").shape[:2] == shape


def test_a_moving_tile_is_a_still_unless_asked(cli):
    cli("tile water")
    cli("tile water -o w.gif")
    cli("tile water --frames 4 -o four.png")
    frames, _ = animation("w.gif")
    assert np.array_equal(frames[0], rgba("water.png"))
    assert np.array_equal(frames[::2], list(cells("four.png").values()))
