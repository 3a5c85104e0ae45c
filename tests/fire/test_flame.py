import tracemalloc

import numpy as np
import pytest
from PIL import Image

import pxbake
from pxbake.fire.flame import Flame
from pxbake.fire.heat import Burner, burn_loop, warm_up_steps
from pxbake.fire.patch import COLD, Bounds, Patch, hottest
from pxbake.fire.scene import load_scene
from pxbake.fire.sources import Fuel, Line, Pointer
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from tests.support import animation, cells, rgba, write

PIXEL_SCENES = ["candle", "torch", "campfire", "wildfire", "spirit"]
STROKE = "132,400 332,400"


def burn(name="sketch", **options):
    """The loop's heat, and a second loop made by running the simulation on."""
    scene = load_scene(name, Inputs(), Table.of(options))
    burner = Burner(scene.flame, scene.size, scene.frames, scene.take.seed)
    fuel = Fuel(scene.sources, burner.canvas, scene.flame.wrap, scene.frames)
    heat = list(burn_loop(burner, fuel, scene.frames, warm_up_steps(scene.flame, scene.size[1]), lambda: None))
    for frame in range(scene.frames, 2 * scene.frames):
        heat.append(burner.step(heat[-1], fuel.at(frame), frame))
    return np.split(np.array([hottest([patch], burner.canvas) for patch in heat]), 2)


def test_the_stroke_has_the_sketchs_height_and_core():
    heat, _ = burn(stroke=[STROKE])
    assert np.mean(400 - (heat >= 16).any(axis=2).argmax(axis=1)) == pytest.approx(65, rel=0.1)
    assert (heat >= 128).sum(axis=(1, 2)).mean() == pytest.approx(7415, rel=0.06)


def test_a_step_is_the_sketchs_scroll_and_blur():
    heat = np.random.default_rng(1).integers(0, 256, (12, 12), np.uint8)
    burner = Burner(Flame(cooling=0), (30, 30), 10, 1)
    expected = hottest([Patch(8, 9, heat)], burner.canvas).astype(int)
    for axis in (1, 0):
        expected = sum(weight * np.roll(expected, tap - 2, axis) for tap, weight in enumerate([1, 2, 2, 2, 1])) // 8
    assert np.array_equal(hottest([burner.step(Patch(10, 9, heat), [COLD], 0)], burner.canvas), expected)


@pytest.mark.parametrize("frames", [1, 2, 3, 7, 31, 61, 150])
@pytest.mark.parametrize(
    "options",
    [
        {"size": 155},
        {"name": "wildfire"},
        {"name": "spirit"},
        {"name": "torch", "set": {"cooling": 0.004, "blur": 7, "jitter": 1}},
    ],
    ids=["sketch", "wildfire", "spirit", "slow to settle"],
)
def test_frame_0_burns_and_the_loop_is_exact(options, frames):
    loop, after = burn(frames=frames, **options)
    assert loop[0].max() > 100
    assert np.array_equal(loop, after)
    assert frames == 1 or (loop[0] != loop[1]).any()


def test_the_pointer_goes_round_once_and_leaves_no_gap():
    pointer = Pointer(Line(((0, 0), (10, 0), (10, 10), (0, 10)), 2, travels=True), 5)
    trails = [pointer.trail(frame).points for frame in range(5)]
    assert trails[2] == ((8, 0), (10, 0), (10, 6))
    assert [trail[0] for trail in trails] == [trails[frame - 1][-1] for frame in range(5)]


def test_the_gif_lasts_four_seconds_with_one_palette_and_true_colours(cli):
    cli("fire --stroke", STROKE)
    cli("fire -o f/ --stroke", STROKE)
    frames, durations = animation("fire.gif")
    assert durations == [30, 30, 40] * 40
    with Image.open("fire.gif") as image:
        assert image.info["loop"] == 0
        palette = set(map(tuple, np.reshape(image.getpalette(), (-1, 3)).tolist()))
    wood = rgba(pxbake.bake("woodgrain"))
    for number in range(0, 120, 7):
        true, frame = rgba(f"f/fire_{number:03}.png"), frames[number]
        lit = (true != wood).any(axis=2)
        assert np.array_equal(frame[~lit], wood[~lit])
        assert np.abs(frame[lit, :3].astype(int) - true[lit, :3]).mean() < 3
        assert set(map(tuple, frame[lit, :3].tolist())) <= palette


@pytest.mark.parametrize("name", PIXEL_SCENES)
def test_a_pixel_flame_has_few_colours_and_is_not_cut_by_its_frame(cli, name):
    cli(f"fire {name} -o f.png")
    frames = np.array(list(cells("f.png").values()))
    lit = frames[..., 3] > 0
    assert 4 <= len(np.unique(frames[lit], axis=0)) <= 6
    assert not lit[:, 0].any()
    assert name == "wildfire" or not (lit[:, -1].any() or lit[:, :, [0, -1]].any())


def test_wildfire_tiles_sideways():
    heat = np.concatenate([burn("wildfire", seed=seed)[0] for seed in range(4)]).astype(int)
    steps = np.abs(heat - np.roll(heat, 1, 2)).mean(axis=(0, 1))
    assert steps[0] <= steps[1:].max()
    assert heat[:, -4:, [0, -1]].min() > 0


@pytest.mark.parametrize(
    ("name", "size", "factor"), [("torch", "32x64", 2), ("torch", "24x48", 1.5), ("sketch", 232, 0.5)]
)
def test_size_scales_the_whole_flame(name, size, factor):
    own, scaled = ((burn(name, **options)[0] > 60).sum() for options in ({}, {"size": size}))
    assert scaled / own == pytest.approx(factor**2, rel=0.25)


@pytest.mark.parametrize(
    ("mode", "paper", "ink", "invert"),
    [
        ("RGBA", (255, 255, 255, 0), (0, 0, 0, 255), False),
        ("RGBA", (255, 255, 255, 0), (0, 0, 0, 90), False),
        ("RGB", "black", "white", False),
        ("RGBA", "black", "white", False),
        ("RGB", "black", "red", False),
        ("RGB", "#202028", "navy", False),
        ("RGB", "red", "black", False),
        ("RGB", "white", "black", True),
        ("RGB", "white", "yellow", True),
        ("RGBA", "black", (0, 0, 0, 0), True),
    ],
)
def test_an_images_opaque_part_burns_or_else_its_bright_part_or_else_its_figure(mode, paper, ink, invert):
    logo = Image.new(mode, (20, 20), paper)
    logo.paste(ink, (2, 10, 6, 14))
    logo.save("logo.png")
    source = 'size = 40\n[[source]]\nimage = "../logo.png"\n' + "invert = true" * invert
    flags = Table.of({"size": 40, "image": ["logo.png"], "invert": invert})
    for scene in (load_scene(write("s/s.toml", source), Inputs(), Table()), load_scene("sketch", Inputs(), flags)):
        assert Fuel(scene.sources, Bounds(0, 0, 40, 40), False, 1).at(0)[0].box == Bounds(20, 12, 24, 16)


@pytest.mark.parametrize(
    ("frames", "shown"),
    [(16, [frame // 2 for frame in range(16)]), (40, [frame * 2 // 5 % 8 for frame in range(40)]), (4, [0] * 4)],
)
def test_a_moving_background_comes_round_with_the_flame(cli, frames, shown):
    said = cli(f"fire torch --background water --frames {frames} -o on.png")
    cli(f"fire torch --frames {frames} -o alone.png")
    cli("tile water --frames 8 -o water.png")
    water = list(cells("water.png").values())
    for on, alone, behind in zip(cells("on.png").values(), cells("alone.png").values(), shown, strict=True):
        assert np.array_equal(on, np.where(alone[..., 3:] > 0, alone, water[behind][:, :16]))
    assert ("it moves from --frames 10, and at its own speed with --frames 20" in said) == (frames == 4)


@pytest.mark.parametrize("scene", ["torch --background stone", "sketch --size 60"])
def test_a_flame_keeps_to_a_games_palette(cli, scene):
    colors = ["000000", "603010", "a02010", "f09020", "ffffe0"]
    cli(f"fire {scene} --frames 4 -o f.gif --palette", write("p.hex", "\n".join(colors)))
    used = {bytes(pixel[:3]).hex() for pixel in np.unique(np.reshape(animation("f.gif")[0], (-1, 4)), axis=0)}
    assert len(used) >= 4
    assert used <= set(colors)


def test_a_long_gif_streams(cli, monkeypatch):
    monkeypatch.setattr("pxbake.fire.heat._KEPT_BYTES", 100_000)
    peaks = []
    for frames in (60, 60, 600):
        tracemalloc.start()
        cli(f"fire --size 200 --background 000000 --stroke '60,150 140,150' --frames {frames}")
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] + 200 * 200 * 540 / 5


def test_a_scene_finds_the_material_above_it_from_any_folder(monkeypatch):
    write("p/materials/fire/s.toml", 'extends = "torch"\nbackground = "stone"')
    write("p/materials/stone.toml", 'extends = "stone"\ndescription = "mine"')
    for folder, name in ((".", "p/materials/fire/s.toml"), ("p/materials/fire", "s.toml")):
        monkeypatch.chdir(folder)
        assert load_scene(name, Inputs(), Table()).background.about.description == "mine"


def test_a_pair_may_be_set_as_text():
    assert load_scene("torch", Inputs(), Table.of({"set": {"cell": "4.5x6"}})).flame.cell == (4.5, 6)
