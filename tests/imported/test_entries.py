"""An `image` entry's keys, from the spec to the sheet and its JSON."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.atlas.specs import lock, write_spec
from tests.imported import drawn
from tests.imported.drawn import BLUE, CLEAR, GREEN, RED, grid, pixels, poses, save
from tests.support import cells, read_json, rgba, write

MAGENTA = (255, 0, 255, 255)


@pytest.fixture
def bake(cli):
    """Bakes one entry, or several, afresh; gives what was printed."""

    def run(*entries, status=0, **top):
        for path in [*Path().glob("atlas*"), *Path().glob("*.lock")]:
            path.unlink()
        return cli("atlas --spec", write_spec(*entries, **{"formats": ["json"], **top}), status=status)

    return run


def played(sheet="atlas.png"):
    """Each animation's frames."""
    frames, animations = cells(sheet), read_json(Path(sheet).with_suffix(".json"))["animations"]
    return {name: np.stack([frames[each] for each in names]) for name, names in animations.items()}


def durations(name):
    document = read_json("atlas.json")
    return [document["frames"][each]["duration"] for each in document["animations"][name]]


@pytest.mark.parametrize("gaps", [{}, {"spacing": 1}, {"margin": 3, "spacing": 2}], ids=str)
def test_a_grid_is_cut_row_by_row_and_its_blank_last_cells_are_not_frames(bake, gaps):
    frames = poses(6, (16, 24))
    frames[2] = 0
    bake({"image": save("hero.png", grid(frames, 4, **gaps)), "frame_size": [16, 24], **gaps})
    assert np.array_equal(played()["hero"], frames)


def test_frames_says_how_many_of_a_grids_cells_count(bake):
    save("hero.png", grid(poses(6), 4))
    for count in (3, 7):
        bake({"image": "hero.png", "frame_size": 16, "frames": count})
        assert len(played()["hero"]) == count


@pytest.mark.parametrize(("count", "columns"), [(8, 4), (4, 1), (4, 2), (7, 4), (6, 1), (12, 3)])
def test_slivers_are_refused_with_the_size_that_was_meant(bake, count, columns):
    said = bake({"image": save("hero.png", grid(poses(count), columns)), "frames": count}, status=1)
    assert "write frame_size = [16, 16]" in said


def test_true_strips_are_not_taken_for_grids(bake):
    rails = np.zeros((4, 16, 16, 4), np.uint8)
    rails[:, 1::4] = RED
    # Each is a tall frame with two things in it, one over the other.
    stacked = np.concatenate([poses(4, (8, 16))] * 2, axis=1)
    waterfall = np.full((4, 64, 16, 4), BLUE, np.uint8)
    for frames in (rails, stacked, waterfall, poses(8, (8, 32))):
        assert "warning" not in bake({"image": save("a.png", np.hstack(frames)), "frames": len(frames)})
        assert np.array_equal(played()["a"], frames)


def test_a_strip_that_is_not_cut_is_warned_of(bake):
    frames = np.zeros((4, 16, 16, 4), np.uint8)
    frames[:, 4:, 3:12] = RED
    strip = save("gem.png", np.hstack(frames))
    assert "write frames = 4" in bake({"image": strip}, size=16)
    for keys in ({"frames": 4}, {"frames": 1}, {"frame_size": 16}, {"region": [0, 0, 32, 16]}):
        assert "warning" not in bake({"image": strip, **keys}, size=16)
    frames[:, 8] = BLUE
    assert "warning" not in bake({"image": save("fence.png", np.hstack(frames))}, size=16)


@pytest.mark.parametrize("keys", [{"object": "item"}, {"jitter": 2}], ids=str)
def test_an_image_of_the_cells_size_is_a_prop_if_it_is_placed_as_one(bake, keys):
    frames = poses(4)
    bake({"material": "stone"}, {"image": save("gem.png", np.hstack(frames)), "frames": 4, **keys}, size=16)
    assert np.array_equal(played("atlas_props.png")["gem"], frames)


def test_an_upright_strip_with_no_gutters_is_warned_of(bake):
    said = bake({"image": save("water.png", np.full((64, 16, 4), BLUE, np.uint8)), "frames": 4})
    assert "warning" in said and "frame_size = [16, 16]" in said


def test_animations_name_runs_of_frames(bake):
    frames = poses(7)
    animations = {
        "walk_right": [0, 1, 2, 1],
        "walk_left": {"frames": [0, 1, 2, 1], "flip": True},
        "idle": [3],
        "hit": {"frames": [4, 5], "durations": [50, 300]},
        "die": {"frames": [6, 7], "fps": 4, "loop": False},
    }
    bake({"image": save("hero.png", grid(frames, 4)), "frame_size": 16, "fps": 10, "animations": animations})
    found = played()
    assert list(found) == [f"hero_{name}" for name in animations]
    assert np.array_equal(found["hero_walk_right"], frames[[0, 1, 2, 1]])
    assert np.array_equal(found["hero_walk_left"], frames[[0, 1, 2, 1], :, ::-1])
    assert np.array_equal(found["hero_die"], [frames[6], 0 * frames[6]])
    assert [durations(f"hero_{name}") for name in ("idle", "hit", "die")] == [[100], [50, 300], [250, 250]]


def test_a_flipped_animation_keeps_its_anchor(bake):
    save("hero.png", pixels([CLEAR, RED, GREEN, BLUE, CLEAR, CLEAR]))
    entry = {"image": "hero.png", "animations": {"left": {"frames": [0], "flip": True}}}
    bake({**entry, "anchor": [2, 1]})
    assert np.array_equal(played()["hero_left"][0], pixels([BLUE, GREEN, RED, CLEAR, CLEAR, CLEAR]))
    assert "would reach outside" in bake({**entry, "anchor": [1, 1]}, status=1)


def tagged_hero(path="hero.aseprite"):
    tags = drawn.tags(("walk down", 0, 2, 2), ("attack_down", 3, 4, 0, 1), ("Walk Down", 4, 4), ("hit 1", 3, 3))
    slices = drawn.pivot("feet", (0, 8, 14)), drawn.pivot("hand", (0, 3, 9), (4, 12, 5))
    return write(path, drawn.flat_aseprite(poses(5), tags, *slices, durations=[100, 250, 50, 80, 300]))


@pytest.mark.parametrize("path", ["hero.aseprite", "hero.ASE"])
def test_tags_are_animations_and_pivots_are_the_anchor_and_the_hand(bake, path):
    bake({"image": tagged_hero(path)}, size=16)
    assert list(played()) == ["hero_walk_down", "hero_attack_down", "hero_Walk_Down2", "hero_hit1"]
    assert np.array_equal(played()["hero_walk_down"], poses(5)[[0, 1, 2, 1]])
    assert (durations("hero_walk_down"), durations("hero_attack_down")) == ([100, 250, 50, 250], [80, 300])
    frames = read_json("atlas.json")["frames"]
    assert frames["hero_walk_down_0"]["anchor"] == {"x": 8 / 16, "y": 14 / 16}
    assert [frames[f"hero_attack_down_{n}"]["points"]["hand"] for n in (0, 1)] == [[3, 9], [12, 5]]


def test_an_entrys_keys_win_over_the_file(bake):
    bake({"image": tagged_hero(), "fps": 5, "anchor": [4, 4], "animations": {"run": "walk down", "hit": [4]}})
    assert list(played()) == ["hero_run", "hero_hit"]
    assert durations("hero_run") == [200] * 4
    assert read_json("atlas.json")["frames"]["hero_run_0"]["anchor"] == {"x": 0.25, "y": 0.25}


def test_a_new_tag_or_a_longer_one_moves_nothing_that_the_lock_holds(cli):
    def places():
        cli("atlas --spec", write_spec({"image": "hero.aseprite"}, {"sprite": "rock"}))
        return {name: frame["frame"] for name, frame in read_json("atlas.json")["frames"].items()}

    write("hero.aseprite", drawn.flat_aseprite(poses(4), drawn.tags(("walk", 0, 1), ("hit", 2, 3))))
    before = places()
    write("hero.aseprite", drawn.flat_aseprite(poses(7), drawn.tags(("walk", 0, 1), ("run", 2, 3), ("hit", 4, 6))))
    after = places()
    assert all(after[name] == before[name] for name in ("rock", "hero_walk_0", "hero_walk_1"))
    assert np.array_equal(played()["hero_hit"], poses(7)[4:])


@pytest.mark.parametrize("path", ["fish.gif", "fish.png", "fish.webp"])
def test_a_moving_image_gives_all_its_frames(bake, path):
    bake({"image": drawn.save_moving(path, poses(3), [100, 250, 50], loop=0)})
    assert np.array_equal(played()["fish"], poses(3))
    assert durations("fish") == [100, 250, 50]


def test_regions_of_one_sheet_are_entries_of_their_own(bake):
    save("pack.png", grid(poses(8), 4))
    one = {"image": "pack.png", "name": "well", "region": [16, 16, 16, 16]}
    bake(one, {"image": "pack.png", "name": "fish", "region": [16, 0, 48, 16], "frames": 3})
    assert np.array_equal(cells("atlas.png")["well"], poses(8)[5])
    assert np.array_equal(played()["fish"], poses(8)[1:4])


def test_key_clears_a_colour_before_the_grid_is_cut(bake):
    sheet = grid(poses(3), 2)
    sheet[sheet[..., 3] == 0] = MAGENTA
    bake({"image": save("hero.bmp", sheet[..., :3]), "key": "#F0F", "frame_size": "16x16"})
    assert np.array_equal(played()["hero"], poses(3))
    said = bake({"image": "hero.bmp", "key": "#fe00ff"})
    assert "key changes nothing: no pixel is #fe00ff; the first is #ff00ff" in said


def test_swap_changes_colours_at_once_and_keeps_alpha(bake):
    save("a.png", pixels([RED, BLUE, (*RED[:3], 80), (*RED[:3], 9), GREEN, CLEAR]))
    swap = {"#c81e2809": "#fff", "#c81e28": "#2846d2", "#2846D2": "#c81e28", "#1ea046": "#0008", "#000": "#fff"}
    said = bake({"image": "a.png", "swap": swap}, {"image": "a.png", "name": "plain"})
    found = cells("atlas.png")
    assert np.array_equal(found["a"], pixels([BLUE, RED, (*BLUE[:3], 80), (255,) * 4, (0, 0, 0, 136), CLEAR]))
    assert np.array_equal(found["plain"], rgba("a.png"))
    assert "swap.#000 changes nothing" in said


def test_every_file_that_is_read_is_in_the_depfile(cli):
    numbered = [save(f"art/run_{number}.png", frame) for number, frame in enumerate(poses(11), 1)]
    drawn.exported("art/bat.json", poses(2), [100, 200])
    spec = write_spec({"image": "art/run_%d.png"}, {"image": "art/bat.json"}, {"image": tagged_hero()})
    cli("atlas --depfile w.d --spec", spec)
    needed = Path("w.d").read_text().replace("\\\n", "").splitlines()[0].split()
    assert {*numbered, "art", "art/bat.json", "art/bat-sheet.png", "hero.aseprite"} <= set(needed)
    assert np.array_equal(played()["run"], poses(11))
    cli("atlas --depfile w.d -o art/sheet.png --spec", spec)
    assert "art" not in Path("w.d").read_text().split()


def test_a_painting_of_very_many_colours_is_taken_pixel_for_pixel(bake):
    painting = np.random.default_rng(1).integers(0, 256, (260, 260, 4), np.uint8)
    bake({"image": save("a.png", painting)})
    assert np.array_equal(cells("atlas.png")["a"], rgba("a.png"))


def test_a_game_palette_fits_the_colours_and_keeps_their_alpha(bake):
    save("a.png", pixels([(250, 5, 5, 255), (3, 3, 240, 70), CLEAR]))
    bake({"image": "a.png"}, palette=write("p.hex", "ff0000\n0000ff\n00ff00"))
    assert np.array_equal(cells("atlas.png")["a"], pixels([(255, 0, 0, 255), (0, 0, 255, 70), CLEAR]))


def test_tile_says_whether_an_image_of_the_cells_size_fills_it(bake):
    def is_tile(entry):
        bake({"material": "stone"}, entry, size=16)
        return not lock().get("props")

    water = write("water.aseprite", drawn.flat_aseprite(poses(2) | 0x80 | 0x7F, drawn.tags(("flow", 0, 1))))
    still = save("still.png", poses(1)[0])
    assert [is_tile({"image": path}) for path in (still, water, tagged_hero())] == [True, True, False]
    assert [is_tile({"image": still, "tile": False}), is_tile({"image": "hero.aseprite", "tile": True})] == [
        False,
        True,
    ]


def diamond(side_height=0):
    y, x = np.indices((16 + side_height, 32))
    below_top, above_foot = y - np.abs(x - 15.5) // 2, y - side_height + np.abs(x - 15.5) // 2
    image = np.dstack([x * 8, y * 8, np.full_like(x, 90), np.full_like(x, 255)])
    return (image * ((below_top >= 0) & (above_foot < 16))[..., None]).astype(np.uint8)


@pytest.mark.parametrize("side_height", [0, -1, 7, 16])
def test_a_drawn_diamond_lies_in_its_cell(cli, side_height):
    entry = {"image": save("floor.png", diamond(side_height)), "tile": True, "symbol": "f"}
    cli("map -o l.png --spec", write_spec(entry, size=16, projection="isometric"), write("l.txt", "ff\nff"))
    expected = Image.new("RGBA", rgba("l.png").shape[1::-1])
    for corner in [(16, 0), (0, 8), (32, 8), (16, 16)]:
        expected.alpha_composite(Image.fromarray(diamond(side_height)), corner)
    assert np.array_equal(rgba("l.png"), rgba(expected))


def test_a_drawn_diamond_takes_a_side_a_collision_and_a_terrain(bake):
    floor = {"image": save("floor.png", diamond()), "tile": True, "solid": "shape", "side": "earth"}
    bake(floor, {"material": "grass", "over": "floor"}, {"material": "stone"}, size=16, projection="isometric")
    found, top = cells("atlas.png"), diamond()[..., 3] > 0
    assert np.array_equal(found["floor"][:16][top], diamond()[top])
    assert found["floor"][16:, 16, 3].all()
    assert found["grass-floor_m1"][found["stone"][..., 3] > 0][:, 3].all()
    assert read_json("atlas.json")["frames"]["floor"]["polygons"] == [[[16, 8], [32, 16], [16, 24], [0, 16]]]


def test_a_shadow_a_halo_a_flip_and_a_shape_work_on_every_animation(bake):
    def on_its_anchor(**keys):
        """The last frame on a canvas whose middle is its anchor, and its collision from there."""
        bake({"image": tagged_hero(), "solid": "shape", **keys})
        frame, about = cells("atlas.png")["hero_attack_down_1"], read_json("atlas.json")["frames"]["hero_walk_down_0"]
        x, y = round(about["anchor"]["x"] * frame.shape[1]), round(about["anchor"]["y"] * frame.shape[0])
        canvas = np.zeros((80, 80, 4), np.uint8)
        canvas[40 - y :, 40 - x :][: frame.shape[0], : frame.shape[1]] = frame
        assert durations("hero_attack_down") == [80, 300]
        return canvas, {(left - x, top - y) for polygon in about["polygons"] for left, top in polygon}

    plain, shape = on_its_anchor()
    body = plain[..., 3] > 0
    for keys in ({"drop_shadow": 0.3}, {"halo": {"color": "#fab43e", "radius": 20}}):
        lit, own_shape = on_its_anchor(**keys)
        assert np.array_equal(lit[body], plain[body]) and own_shape == shape
        assert 0 < lit[~body][:, 3].max() < 255
    assert np.array_equal(on_its_anchor(flip=True)[0], plain[:, ::-1])


def test_a_grid_that_leaves_out_drawn_rows_is_refused(bake):
    entry = {"image": save("hero.png", grid(poses(4), 2)), "frame_size": [16, 20]}
    assert "leave out what is drawn at its bottom" in bake(entry, status=1)
