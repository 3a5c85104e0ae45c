from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pxbake
from tests.support import GREYS, animation, rgba, write

ISOMETRIC = "--size 16 --projection isometric"
BLUES = 'ramp = ["#004", "#008", "#00c", "#00f"]\n'


@pytest.fixture(autouse=True)
def plain_materials():
    write("materials/top.toml", GREYS + '[recipe]\ntone = "3"')
    write("materials/wall.toml", BLUES + '[recipe]\nstep = 3\ntone = "step"')


def block(**more):
    return rgba(pxbake.bake("top", 16, projection="isometric", side="wall", **more))


def colors_down(pixels, column):
    return ["".join(f"{channel // 17:x}" for channel in pixel[:3]) for pixel in pixels[:, column] if pixel[3]]


def test_the_outline_has_clean_steps():
    rows = (rgba(pxbake.bake("stone", 8, projection="isometric"))[..., 3] > 0).sum(axis=1)
    assert rows.tolist() == [2, 6, 10, 14, 14, 10, 6, 2]


@pytest.mark.parametrize("name", ["stone", "grate", "water"])
def test_a_diamond_shows_the_undithered_square(name):
    frame = 3 if name == "water" else 0
    square = rgba(pxbake.bake(name, 16, variant=2, frame=frame, dither="none"))
    diamond = rgba(pxbake.bake(name, 16, variant=2, frame=frame, projection="isometric"))
    for y, x in np.ndindex(16, 32):
        u, v = (2 * y + x - 15) // 2, (2 * y - x + 16) // 2
        assert diamond[y, x].tolist() == (square[v, u].tolist() if 0 <= min(u, v) <= max(u, v) < 16 else [0] * 4)


def test_a_dither_that_is_asked_for_stays():
    plain, dithered = (rgba(pxbake.bake("stone", projection="isometric", dither=each)) for each in (None, "full"))
    assert not np.array_equal(plain, dithered)


def test_a_sprite_stands_upright():
    assert np.array_equal(rgba(pxbake.bake("oak", projection="isometric")), rgba(pxbake.bake("oak")))


@pytest.mark.parametrize(("light", "left", "right"), [("top-left", "00f", "00c"), ("right", "00c", "00f")])
def test_the_face_away_from_the_light_is_a_step_darker(light, left, right):
    pixels = block(side_height=5, light=light)
    assert pixels.shape == (16 + 6, 32, 4)
    for column in range(32):
        assert [color for color in colors_down(pixels, column) if color != "ccc"] == [[left, right][column // 16]] * 5


def test_a_side_like_its_top_is_darker_than_it():
    pixels = rgba(pxbake.bake("top", 16, projection="isometric", side="top"))
    assert [colors_down(pixels, column)[-1] for column in (8, 24)] == ["888", "444"]


def test_a_sides_knobs_can_be_set():
    assert colors_down(block(set={"side.step": 1}), 8)[-1] == "008"


def test_the_top_hangs_over_the_side_in_teeth_and_casts_a_shadow():
    faces = [colors_down(block(overhang=4), column)[-8:] for column in range(16)]
    lengths = [face.count("888") for face in faces]
    assert faces == [["888"] * length + ["00c"] + ["00f"] * (7 - length) for length in lengths]
    assert 1 <= min(lengths) < max(lengths) <= 4


def test_a_side_that_moves_makes_the_block_move(cli):
    cli(f"tile top {ISOMETRIC} --side waterfall -o x.webp")
    frames, _ = animation("x.webp")
    assert len({frame.tobytes() for frame in frames}) == 8
    assert all(np.array_equal(frame[:8], frames[0][:8]) for frame in frames)


def test_repeats_are_laid_as_a_map_lays_them(cli):
    cli(f"tile stone {ISOMETRIC} --side brick --repeat 3 -o x.png")
    write("world.toml", 'tile = [{ material = "stone", side = "brick", symbol = "#" }]\nsize = 16')
    laid = pxbake.bake_map("###\n" * 3, "world.toml", projection="isometric")
    assert np.array_equal(rgba("x.png"), rgba(laid))


def test_normals_lean_as_the_diamond_lies(cli):
    write(
        "materials/dome.toml",
        GREYS + '[recipe]\nb = "bricks(count=1, stagger=0)"\ntone = "2"\n'
        'height = "clamp(1 - hypot(b.x - 8, b.y - 8) / 7)"\nglow = "1"',
    )
    cli(f"tile dome {ISOMETRIC} --side wall --maps normal,height,glow -o x.png")
    lean = np.sign(np.asarray(Image.open("x_normal.png").convert("RGB"))[..., :2].astype(int) - 128)
    left, right, above, below, left_face, right_face, outside = lean[
        [8, 8, 5, 11, 16, 16, 0], [10, 22, 16, 16, 8, 24, 0]
    ]
    assert np.array([left, right, above, below]).tolist() == [[-1, 0], [1, 0], [0, 1], [0, -1]]
    assert np.array([left_face, right_face, outside]).tolist() == [[-1, -1], [1, -1], [0, 0]]
    assert rgba("x_height.png")[8, 16, 0] == 255
    assert np.array_equal(rgba("x_glow.png")[..., 0] > 0, rgba("x.png")[..., 0] > 0)


@pytest.mark.parametrize("green", ["", "--green-down"])
@pytest.mark.parametrize("side", ["", "--side brick"])
def test_a_normal_map_that_was_left_keeps_its_green(cli, green, side):
    cli(f"tile stone {ISOMETRIC} {side} --maps normal {green} -o x.png")
    cli(f"tile stone {ISOMETRIC} {side} --seed 2 -o x.png")
    cli(f"tile stone {ISOMETRIC} {side} --seed 2 --maps normal {green} -o y.png")
    assert np.array_equal(rgba(Path("x_normal.png")), rgba("y_normal.png"))
