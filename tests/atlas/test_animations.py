"""An entry's named animations, mirrored copies and shadows each have a place that lasts."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from pxbake.disk.plan import Plan
from pxbake.disk.runner import write_plan
from pxbake.picture import Animation, Clip, as_colors
from pxbake.read.inputs import Inputs
from pxbake.timing import Timing, in_turn
from pxbake.write.clips import plan_clip
from pxbake.write.destination import Destination
from pxbake.write.sheet_options import SheetOptions
from tests.atlas.specs import ids, lock, tileset, write_spec
from tests.support import animation, cells, read_json, rgba, write

STONE = {"material": "stone", "symbol": "."}
RUNS = {"idle_down": [0], "walk_down": [1, 2], "walk_left": [3, 4], "hit_left": [5, 6, 7]}


@pytest.fixture
def bake(cli):
    """Frame k of the hero is all of the red k."""
    strip = np.zeros((12, 80, 3), np.uint8)
    strip[..., 0] = np.arange(80) // 10
    Image.fromarray(strip).save("hero.png")

    def run(*names, **more):
        hero = {"image": "hero.png", "frame_size": [10, 12], "animations": {name: RUNS[name] for name in names}}
        cli("atlas --spec", write_spec(STONE, {**hero, "symbol": "@", **more}, formats=["json", "tiled", "godot"]))
        return {name: frame["frame"] for name, frame in read_json("atlas_props.json")["frames"].items()}

    return run


def red_at(box):
    return rgba("atlas_props.png")[box["y"], box["x"], 0]


def test_every_animation_is_in_the_json_and_only_the_first_in_editors(bake):
    boxes = bake(*RUNS)
    animations = read_json("atlas_props.json")["animations"]
    assert animations["hero_idle_down"] == ["hero_idle_down_0"]
    assert {name: [red_at(boxes[frame]) for frame in frames] for name, frames in animations.items()} == {
        f"hero_{name}": frames for name, frames in RUNS.items()
    }
    assert list(ids("atlas_props.tsx")) == ["hero_idle_down"]
    assert len(list(Path("atlas_props").iterdir())) == 1
    assert Path("atlas.tres").read_text().count("/0 = 0") == 2


def test_adding_and_reordering_moves_nothing_and_editors_keep_what_they_had(bake):
    before = bake("walk_down", "walk_left")
    painted = ids("atlas_props.tsx")
    assert before.items() < bake("hit_left", "walk_left", "idle_down", "walk_down").items()
    assert ids("atlas_props.tsx").keys() == {"hero_walk_down", "hero_hit_left"}
    assert painted.items() < ids("atlas_props.tsx").items()


@pytest.mark.parametrize(
    ("dropped", "nearest"), [("walk_left", "walk_down"), ("hit_left", "walk_left"), ("idle_down", "walk_down")]
)
def test_a_dropped_animations_cells_show_the_nearest_until_it_comes_back(bake, dropped, nearest):
    before = bake(*RUNS)
    assert f"hero_{dropped}_0" not in bake(*(name for name in RUNS if name != dropped))
    assert red_at(before[f"hero_{dropped}_0"]) == RUNS[nearest][0]
    assert bake(*RUNS) == before


def test_a_level_plays_the_first_animation(cli, bake):
    bake("hit_left", "walk_down")
    cli("map --spec w.toml -o level.gif", write("level.txt", "...\n...\n---\n\n @\n"))
    assert [frame[10, 12, 0] for frame in animation("level.gif")[0]] == RUNS["hit_left"]


def test_uneven_durations_reach_every_export_and_a_levels_loop(cli):
    first, *rest = (Image.new("RGB", (10, 12), (red, 0, 0)) for red in (50, 100, 150))
    first.save("blink.gif", save_all=True, append_images=rest, duration=[700, 100, 200], loop=0)
    entries = {"material": "water", "frames": 2, "fps": 2, "symbol": "."}, {"image": "blink.gif", "symbol": "@"}
    cli(
        "map -o level.gif -o level.tmx -o level.tscn --spec",
        write_spec(*entries),
        write("l.txt", "...\n...\n---\n\n @\n"),
    )
    assert [frame["duration"] for frame in read_json("w_props.json")["frames"].values()] == [700, 100, 200]
    assert [frame.get("duration") for frame in tileset("w_props.tsx")[0].iter("frame")] == ["700", "100", "200"]
    assert "animation_frame_0/duration = 0.700" in Path("w.tres").read_text()
    frames, durations = animation("level.gif")[:2]
    assert ([frame[10, 12, 0] for frame in frames], list(durations)) == ([50, 50, 100, 150], [500, 200, 100, 200])


def test_old_places_show_a_prop_without_its_halo_where_it_stood(cli):
    def bake(**more):
        cli("atlas --spec", write_spec(STONE, {"sprite": "rock", **more}, size=16))
        return ids("atlas_props.tsx")["rock"]

    plain = rgba(f"atlas_props/{bake()}.png")
    lit = bake(halo={"color": "#fab43e", "radius": 20})
    left, top, *_ = lock()["props"][1]["margins"]
    assert bake(halo={"color": "#fab43e", "radius": 14}) not in (0, lit)
    assert np.array_equal(rgba("atlas_props/0.png"), plain)
    old = rgba(f"atlas_props/{lit}.png")
    assert np.array_equal(old[top:, left:][: plain.shape[0], : plain.shape[1]], plain)
    assert old[..., 3].sum() == plain[..., 3].sum()
    assert bake() == 0


def test_a_mirrored_copy_has_its_own_place_and_anchor(cli):
    rock = {"sprite": "rock", "anchor": [3, 9]}
    cli("atlas --spec", write_spec(STONE, {**rock, "flip": "random"}, size=16))
    sheet, frames = cells("atlas_props.png"), read_json("atlas_props.json")["frames"]
    assert np.array_equal(sheet["rock_mirrored"], sheet["rock"][:, ::-1])
    assert frames["rock_mirrored"]["anchor"]["x"] == pytest.approx(1 - frames["rock"]["anchor"]["x"])
    copy = ids("atlas_props.tsx")["rock_mirrored"]
    cli("atlas --spec", write_spec(STONE, rock, size=16))
    assert np.array_equal(rgba(f"atlas_props/{copy}.png"), sheet["rock"])


@pytest.mark.parametrize(("columns", "corners"), [(None, [0, 4, 8]), (2, [0, 8, 16]), (7, [0, 0, 4])])
def test_a_clips_animations_each_start_a_row_and_bring_their_points(columns, corners):
    runs = [
        Animation("idle", Timing(1), [{"hand": (0, 1)}]),
        Animation("hit", Timing.of_durations([100, 200, 300], loop=False)),
        Animation("walk", Timing(2, 5)),
    ]
    colors, timing = as_colors((red, 0, 0) for red in range(6)), in_turn([run.timing for run in runs])
    frames = [np.full((2, 2), red, np.uint8) for red in range(6)]
    clip = Clip((2, 2), colors, None, timing, frames.__iter__, anchor=(1, 2), animations=runs).enlarged(2)
    plan = Plan(Inputs())
    plan_clip(plan, Destination(Path("a.png"), "png", True), clip, "a", SheetOptions(("json", "godot"), columns))
    write_plan(plan)
    described, sheet = read_json("a.json"), cells("a.png")
    assert [sheet[name][0, 0, 0] for names in described["animations"].values() for name in names] == list(range(6))
    assert [described["frames"][f"a_{run.name}_0"]["frame"]["y"] for run in runs] == corners
    assert described["frames"]["a_idle_0"]["points"] == {"hand": [0, 2]}
    assert timing.durations() == [125, 100, 200, 300, 200, 200]
    resource = Path("a.tres").read_text()
    assert '"a_idle": [{"hand": Vector2(-2, -2)}]' in resource
    assert re.findall(r'"duration": ([.\d]+)', resource) == ["1.0", "0.5", "1.0", "1.5", "1.0", "1.0"]


def test_a_terrain_of_two_uneven_loops_shows_each_at_its_own_pace(cli):
    for name, channel, durations in (("top", 0, [300, 100]), ("base", 1, [50, 350])):
        first, second = (Image.new("RGB", (16, 16), tuple(np.roll([level, 0, 0], channel))) for level in (100, 200))
        first.save(f"{name}.gif", save_all=True, append_images=[second], duration=durations, loop=0)
    cli("atlas --spec", write_spec({"image": "top.gif", "over": "base.gif", "rim": 0, "shadow": 0}, size=16))
    described, sheet = read_json("atlas.json"), cells("atlas.png")
    names = described["animations"]["top-base_m3"]
    assert [described["frames"][name]["duration"] for name in names] == [50, 250, 100]
    assert [sheet[name].max(axis=(0, 1))[:2].tolist() for name in names] == [[100, 100], [100, 200], [200, 200]]


def test_an_animation_that_comes_to_be_first_reaches_the_editors(bake):
    bake("idle_down", "walk_down")
    bake("walk_down", "idle_down")
    assert ids("atlas_props.tsx").keys() == {"hero_idle_down", "hero_walk_down"}
