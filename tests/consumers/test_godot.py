"""Godot 4 loads the resources, paints with its brush, moves bodies and shines lights: all in one run."""

import contextlib
import re
import shutil
from pathlib import Path

import numpy as np
import pytest

from docs.make import examples
from pxbake.layout import BLOB47, CORNER16, NEIGHBOURS
from pxbake.sheet.polygons import traced
from tests.consumers import godot
from tests.consumers.levels import noise
from tests.consumers.solids import SOLIDS, first_frames
from tests.consumers.worlds import ODD_NAME, bake_world
from tests.generated import blotches, speckles
from tests.support import ROOT, cells, read_json, rgba, write

GAPS = {"packed": "", "spaced": "--extrude 1 --padding 2 --pot"}
SHAPE = np.pad(np.random.default_rng(1).random((20, 20)) < 0.6, 3)
SHAPE[1, 1] = True
BLOCKS = np.pad(np.kron(np.random.default_rng(2).random((8, 8)) < 0.5, np.ones((2, 2), bool)), 3)
# The brush knows nothing of an edge's art. These differ in the rest: they move, hang, collide, or are see-through.
EDGES = "shore", "fringe", "cliff", "cap", "fence", "shadow", "falls", "square"
# By the folder of their tile set: a top and its base.
TERRAINS = [("packed", "grass", "dirt"), ("packed", "snow", None)]
# The brush slows with every terrain of a set, so each set has only a few edges.
EDGE_SETS = {edge: f"edges{number // 4}" for number, edge in enumerate(EDGES)}
TERRAINS += [(EDGE_SETS[edge], f"{edge}{kind}", base) for edge in EDGES for kind, base in (("_on", "dirt"), ("", None))]
SHAPES = {"packed": SHAPE} | dict.fromkeys(EDGE_SETS.values(), np.pad(SHAPE[3:9, 3:9], 1))

SIDE_VIEW = """
size = 16
variants = 3
formats = ["json"]
tile = [
  { material = "earth", over = "transparent", edge = "cap", slopes = ["1:1", "1:2"], solid = true, symbol = "#" },
  { sprite = "platform", tile = true, solid = "one-way", symbol = "=" },
  { material = "stone", over = "transparent", edge = "square", solid = "one-way", symbol = "o" },
]
"""
HILLS = r"""
 ==  oo
     oo      /\        //#\\
        /##\/##\ //\\//#####\\
################################
################################
"""
TUNNEL = r"""
############
#/      \\##
#         \#
#          #
#          #
#   //     #
############
"""
TOP_VIEW = """
size = 16
variants = 3
formats = ["json"]
tile = [
  { material = "sea", symbol = "~" },
  { material = "beach", over = "sea", edge = "shore", edge_variants = 2, symbol = ":" },
  { material = "lawn", over = "beach", edge = "fringe", symbol = "." },
]
"""
ISLE = "~~~~~~~~~~\n~::::::~~~\n~:..:::~~~\n~:.::::~~~\n~::::::~~~\n~~~~~~~~~~\n~~~~~~~~~~\n"
HILL = r"""

     //##\
   /#######\
 #############
 #############
 #############

               =
"""
# A spec, a level, and strokes on it: a terrain, its symbol, and cells.
EDITS = {
    "isle": (
        TOP_VIEW,
        ISLE,
        [("beach", ":", [(7, 2), (7, 3), (8, 5), (2, 2)]), ("lawn", ".", [(4, 2), (5, 3)]), ("sea", "~", [(6, 1)])],
    ),
    "hill": (SIDE_VIEW, HILL, [("earth", "#", [(7, 1), (13, 3), (4, 3), (8, 2), (2, 7), (10, 6)])]),
}
LIT = """
size = 16
maps = ["normal"]
tile = [
  { material = "cobbles", over = "transparent", edge = "square", symbol = "#" },
  { sprite = "boulder", symbol = "B" },
  { sprite = "coin", symbol = "o" },
]
"""
LIT_LEVEL, LIT_SIZE = "\n##  B\n##     o\n", (128, 48)
EFFECTS = """
size = 16
formats = ["json", "godot"]
tile = [
  { material = "stone" },
  { sprite = "explosion" },
  { image = "strip.png", frames = 3, anchor = [4, 15] },
  { image = "post.png", anchor = [9, 30], symbol = "I" },
]
"""
MANUAL = ROOT / "docs/godot.md"
MANUAL_REPORT = """
func report():
	var seen = {"wood": fell_tree(Vector2i(2, 2)), "blasts": [get_child_count() - 1]}
	await get_tree().let_pass(2)
	seen.blasts.append(get_child_count() - 1)
	seen.props = level.get_node("props").get_child(0).get_used_cells().size()
	seen.painted = level.get_child(0).get_cell_tile_data(Vector2i(0, 1)).terrain
	return seen
"""
RANDOM_POLYGONS = [polygon for mask in (*blotches(200), *speckles(100)) for polygon in traced(mask)]


def stroke(terrain, shape):
    return {"terrain": terrain, "cells": np.argwhere(shape.T).tolist()}


def tile_set_trials(cli):
    for folder, flags in GAPS.items():
        with in_folder(folder):
            bake_world(cli, flags)
        yield folder, ["tiles", f"{folder}/atlas.tres", 0]
    for scale in (1, 3):
        cli(
            f"atlas --format json,godot --scale {scale} -o solids{scale}/atlas.png --spec", write("solids.toml", SOLIDS)
        )
        yield from ((f"solids{scale} {source}", ["tiles", f"solids{scale}/atlas.tres", source]) for source in (0, 1))
    yield "convex", ["convex_pieces", RANDOM_POLYGONS]


def brush_trials(cli):
    entry = '[[tile]]\nmaterial = "stone"\nname = "{}"\nedge = "{}"\nover = "{}"\n'
    for name in dict.fromkeys(EDGE_SETS.values()):
        entries = (
            entry.format(top, top.removesuffix("_on"), base or "transparent")
            for folder, top, base in TERRAINS
            if folder == name
        )
        cli(f"atlas --size 16 --format json,godot -o {name}/atlas.png --spec", write(f"{name}.toml", "".join(entries)))
    for folder, top, base in TERRAINS:
        field = [stroke(base, np.pad(np.ones_like(SHAPES[folder]), (0, 1), "edge"))] if base else []
        yield f"brush {top}", ["paint", f"{folder}/atlas.tres", [*field, stroke(top, SHAPES[folder])]]
    cli("terrain grass dirt --format json,godot --layout corner16 -o corners/atlas.png")
    yield "corners", ["paint", "corners/atlas.tres", [stroke("dirt", np.ones_like(BLOCKS)), stroke("grass", BLOCKS)]]
    for name, (spec, level, strokes) in EDITS.items():
        rows = [list(row.ljust(16)) for row in level.split("\n")]
        for _, symbol, places in strokes:
            for x, y in places:
                rows[y][x] = symbol
        write(f"{name}/world.toml", spec)
        for stem, text in (("before", level), ("after", "\n".join("".join(row).rstrip() for row in rows))):
            cli(f"map -o {name}/{stem}.tscn", write(f"{name}/{stem}.txt", text))
        painting = [{"terrain": terrain, "cells": places} for terrain, _, places in strokes]
        yield f"{name} painted", ["paint", f"{name}/before.tscn", painting]
        yield f"{name} typed", ["paint", f"{name}/after.tscn", []]


def body_trials(cli):
    write("hills/world.toml", SIDE_VIEW)
    cli("map -o hills/level.tscn -o hills/level.png", write("hills/level.txt", HILLS))
    drops = [{"foot": [x + 0.5, 0], "width": 0.5, "ticks": 30} for x in range(112, 512)]
    yield "drops", ["move", "hills/level.tscn", drops]
    walks = [{"foot": [x, 63], "width": 10, "way": way, "ticks": 560} for x, way in ((120, 1), (500, -1))]
    yield "walks", ["move", "hills/level.tscn", walks]
    write("shaped/world.toml", SIDE_VIEW.replace("solid = true", 'solid = "shape"'))
    cli("map -o shaped/level.tscn", write("shaped/level.txt", HILLS))
    yield "shaped_walks", ["move", "shaped/level.tscn", walks]
    write("flat/world.toml", 'size = 16\ntile = [{ material = "stone", solid = true, symbol = "#" }]')
    cli("map -o flat/level.tscn", write("flat/level.txt", "\n" * 4 + ("#" * 70 + "\n") * 2))
    yield "slide", ["slide", "flat/level.tscn", [24, 64], 150, 300]
    jumps = [{"foot": [x, 63], "width": 10, "jump": 360, "ticks": 90} for x in (32, 96)]
    yield "jumps", ["move", "hills/level.tscn", jumps]
    write("tunnel/world.toml", SIDE_VIEW.replace('over = "transparent", edge = "cap"', 'edge = "cap"'))
    cli("map -o tunnel/level.tscn", write("tunnel/level.txt", TUNNEL.lstrip()))
    bumps = [{"foot": [x, 80], "width": 10, "jump": 600, "ticks": 12} for x in (26, 166)]
    over_a_drop = {"foot": [40, 95], "width": 10, "way": 1, "ticks": 150}
    yield "tunnel", ["move", "tunnel/level.tscn", [*bumps, over_a_drop]]


def sprite_trials(cli):
    write("lit/world.toml", LIT)
    cli("map -o lit/level.tscn -o lit/level.png", write("lit/level.txt", LIT_LEVEL))
    yield "light", ["light", "lit/level.tscn", LIT_SIZE, "lit/world_frames.tres", "coin", [104, 16]]
    write("effects/world.toml", EFFECTS)
    noise((3 * 17, 19), 1).save("effects/strip.png")
    noise((21, 35), 2).save("effects/post.png")
    cli("map -o effects/level.tscn -o effects/level.png", write("effects/level.txt", "\n I\n"))
    yield "sort", ["sort", "effects/level.tscn", [32, 32], [[24, 31], [24, 33]]]
    yield "anchor", ["show_sprite", "effects/world_frames.tres", "strip", [10, 20], [32, 32]]
    yield "explosion in a set", ["play", "effects/world_frames.tres", "explosion"]
    cli("sprite explosion -o explosion.png --format json,godot")
    yield "explosion alone", ["play", "explosion.tres", "explosion"]
    cli("fire torch --fps 12 --columns 5 -o flame.png --format json,godot")
    yield "flame", ["play", "flame.tres", "torch"]
    for file in ("effects/level.tscn", "effects/world.tres"):
        yield f"save {file}", ["save", file, file.replace("/", "/saved_")]


def manual_trials(_):
    """Its files lie at the top of the project, as its script expects."""
    list(examples.follow(MANUAL))
    write("manual.gd", examples.blocks(MANUAL, "gdscript")[0] + MANUAL_REPORT)
    yield "manual", ["follow", "manual.gd"]


def in_folder(name):
    Path(name).mkdir()
    return contextlib.chdir(name)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return tmp_path_factory.mktemp("godot")


@pytest.fixture(scope="module")
def report(cli, project):
    with contextlib.chdir(project):
        groups = tile_set_trials, brush_trials, body_trials, sprite_trials, manual_trials
        return godot.run("trials.gd", {name: trial for group in groups for name, trial in group(cli)}, draws=True)


@pytest.fixture(autouse=True)
def in_project(in_empty_folder, project, monkeypatch):
    monkeypatch.chdir(project)


def boxes(file):
    return {name: [entry["frame"][side] for side in "xywh"] for name, entry in read_json(file)["frames"].items()}


def painted_names(painted, file):
    """Without their variants."""
    by_corner = {(each["frame"]["x"], each["frame"]["y"]): name for name, each in first_frames(file).items()}
    return {(x, y): re.sub(r"_v\d+$", "", by_corner[left, top]) for x, y, left, top in painted}


@pytest.mark.parametrize("folder", GAPS)
def test_godot_finds_every_region_frame_collision_and_property(report, folder):
    ours, data, tiles = boxes(f"{folder}/atlas.json"), read_json(f"{folder}/atlas.json"), report[folder]
    assert sorted(box for tile in tiles for box in tile["frames"]) == sorted(ours.values())
    by_corner = {tuple(tile["frames"][0]): tile for tile in tiles}
    for frames in data["animations"].values():
        assert by_corner[tuple(ours[frames[0]])]["frames"] == [ours[name] for name in frames]
    stone, water = (by_corner[tuple(ours[name])] for name in (ODD_NAME, "water_v1_0"))
    assert stone["polygons"] == [[[0, 0], [16, 0], [16, 16], [0, 16]]]
    assert stone["data"] == {"sound": ODD_NAME, "slip": 0.5, "damage": 2, "hot": False}
    assert (water["terrain"], water["probability"], water["polygons"]) == ("water", 0.5, [])
    assert water["seconds"] == pytest.approx([1 / data["meta"]["fps"]["water"]] * 8)


@pytest.mark.parametrize("scale", [1, 3])
@pytest.mark.parametrize(("source", "sheet"), [(0, "atlas"), (1, "atlas_props")])
def test_godot_has_the_polygons_of_the_json_on_the_art(report, scale, source, sheet):
    seen = {tuple(tile["frames"][0][:2]): tile for tile in report[f"solids{scale} {source}"]}
    ours = first_frames(f"solids{scale}/{sheet}.json")
    assert len(seen) == len(ours) > 40
    for name, frame in ours.items():
        tile = seen[frame["frame"]["x"], frame["frame"]["y"]]
        assert (bool(tile["polygons"]), tile["one_way"]) == ("solid" in frame, "one_way" in frame), name
        assert "polygons" not in frame or tile["polygons"] == frame["polygons"], name


def test_godot_can_cut_any_traced_polygon_into_convex_pieces(report):
    assert len(report["convex"]) == len(RANDOM_POLYGONS)
    assert min(report["convex"]) > 0


@pytest.mark.parametrize(("folder", "top", "base"), TERRAINS)
def test_the_brush_fits_blob47_to_any_shape(report, folder, top, base):
    names = painted_names(report[f"brush {top}"], f"{folder}/atlas.json")
    shape = SHAPES[folder]
    entry = top if folder != "packed" else f"{top}-{base or 'transparent'}"
    for y, x in np.argwhere(shape).tolist():
        around = sum(int(shape[y + down, x + right]) << bit for bit, (right, down) in enumerate(NEIGHBOURS))
        assert names[x, y] == f"{entry}_m{BLOB47.mask_of(around)}"
    assert not any(names.get((x, y), "").startswith(f"{entry}_m") for y, x in np.argwhere(~shape).tolist())


def test_the_brush_fits_corner16_to_blocks_of_2_by_2(report):
    names = painted_names(report["corners"], "corners/atlas.json")
    corners = {cell: CORNER16.covered(int(name.split("_m")[1]))[1::2] for cell, name in names.items()}
    for y, x in np.argwhere(np.ones_like(BLOCKS)[2:-2, 2:-2]) + 1:
        north_east, south_east, south_west, _ = corners[x, y]
        assert (north_east, south_east) == (corners[x + 1, y][3], corners[x + 1, y][2])
        assert (south_west, south_east) == (corners[x, y + 1][3], corners[x, y + 1][0])
    assert all(any(corners[x, y]) for y, x in np.argwhere(BLOCKS))


@pytest.mark.parametrize("name", EDITS)
def test_the_brush_goes_on_from_a_scene_and_picks_what_the_map_command_would(report, name):
    """Several tiles may show a plain ground: its own, and those of the terrains on it."""
    plain = {"beach-sea_base": "sea", "beach-sea_m255": "beach", "lawn-beach_base": "beach"}
    painted, typed = (
        {cell: plain.get(tile, tile) for cell, tile in painted_names(cells, f"{name}/world.json").items()}
        for cells in (report[f"{name} painted"], report[f"{name} typed"])
    )
    assert painted == typed


def test_a_body_rests_on_the_drawn_surface_of_flat_ground_and_slopes(report):
    surface = rgba("hills/level.png")[:, 112:, 3].argmax(axis=0)
    assert all(path[-1][2] for path in report["drops"])
    assert np.abs([path[-1][1] for path in report["drops"]] - surface).max() <= 1


@pytest.mark.parametrize(("walk", "way"), [(0, 1), (1, -1)])
@pytest.mark.parametrize("trial", ["walks", "shaped_walks"])
def test_a_body_walks_over_every_slope_without_catching(report, trial, walk, way):
    path = np.array(report[trial][walk])
    path = path[: np.argmax(np.abs(path[:, 0] - path[0, 0]) > 375)]
    assert len(path) > 375
    assert not path[:, 3].any()
    assert (way * np.diff(path[:, 0])).min() > 0.3
    assert path[:, 1].min() == pytest.approx(32, abs=0.5)


def test_a_body_slides_along_a_sloping_ceiling_and_runs_off_a_slopes_end(report):
    left, right, walk = (np.array(path) for path in report["tunnel"])
    assert left[-1, 0] > 30
    assert right[-1, 0] < 162
    assert min(left[:, 1].min(), right[:, 1].min()) > 27.5
    assert walk[:, 1].min() == pytest.approx(80, abs=0.5)
    assert walk[-1, 0] > 110
    assert walk[-1, 1] == pytest.approx(96, abs=0.5)


def test_a_rigid_body_slides_along_a_floor_past_every_16th_cell(report):
    assert report["slide"] > 600


@pytest.mark.parametrize("jump", [0, 1], ids=["platform", "terrain"])
def test_a_body_jumps_up_through_what_is_one_way_and_lands_on_it(report, jump):
    x, y, is_on_floor, _ = report["jumps"][jump][-1]
    assert is_on_floor
    assert y == pytest.approx(rgba("hills/level.png")[:, int(x), 3].argmax(), abs=0.5)


@pytest.mark.parametrize(
    ("sheet", "name", "left", "top"),
    [("world", "cobbles-transparent_m124", 0, 16), ("world_props", "boulder", 56, 0), ("world_props", "coin_0", 96, 0)],
    ids=["tile", "prop", "sprite frames"],
)
def test_a_light_shows_the_normals(cli, report, sheet, name, left, top):
    cli("atlas --spec lit/world.toml --format json,godot -o lit/world.png")
    normals, colors = cells(f"lit/{sheet}.png", "_normal")[name], cells(f"lit/{sheet}.png")[name]
    height, width, _ = colors.shape
    drawn = colors[..., :3].sum(axis=2) > 100
    above, right, below, from_left = (
        rgba(file)[top : top + height, left : left + width, :3].sum(axis=2)[drawn] / colors[drawn, :3].sum(axis=1)
        for file in report["light"]
    )
    assert np.corrcoef(right - from_left, normals[drawn, 0])[0, 1] > 0.95
    assert np.corrcoef(above - below, normals[drawn, 1])[0, 1] > 0.95


def test_a_prop_sorts_by_its_foot(report):
    post = rgba("effects/level.png")[21:31, 20:28, 3] > 0
    behind, in_front = ((rgba(file)[21:31, 20:28] == (255, 0, 255, 255)).all(axis=2) for file in report["sort"])
    assert post.any()
    assert np.array_equal(behind, ~post)
    assert in_front.all()


def test_a_sprite_with_its_offset_stands_on_its_anchor(report):
    assert np.array_equal(rgba(report["anchor"])[5:24, 6:23], rgba("effects/strip.png")[:, :17])


@pytest.mark.parametrize(("trial", "file"), [("in a set", "effects/world_props.json"), ("alone", "explosion.json")])
def test_an_explosion_plays_once(report, trial, file):
    data, played = read_json(file), report[f"explosion {trial}"]
    frames = [boxes(file)[name] for name in data["animations"]["explosion"]]
    assert played == {"regions": frames, "finished": [len(frames) - 1], "fps": data["meta"]["fps"]["explosion"]}


def test_a_flame_plays_on(report):
    frames, played = list(boxes("flame.json").values()), report["flame"]
    assert played["regions"][: len(frames) + 1] == [*frames, frames[0]]
    assert (played["fps"], played["finished"]) == (12, [])


def with_saved(name, project):
    write(project / "project.godot", "")
    folder = shutil.copytree("effects", project / "effects")
    return (folder / f"saved_{name}").replace(folder / name), ["map", f"{folder}/level.txt", f"-o{folder}/level.tscn"]


def test_a_scene_that_godot_has_saved_is_not_replaced(cli, report, tmp_path):
    scene, bake = with_saved("level.tscn", tmp_path)
    saved = scene.read_bytes()
    assert "level.tscn is not pxbake's" in cli(*bake, status=1)
    assert scene.read_bytes() == saved
    cli(*bake, "--force")
    assert scene.read_bytes() != saved


def test_a_tile_set_that_godot_has_only_saved_passes_the_check(cli, report, tmp_path):
    cli(*with_saved("world.tres", tmp_path)[1], "--check")


def test_the_manuals_script_paints_and_fells_a_tree(report):
    assert report["manual"] == {"painted": 0, "wood": 3, "props": 0, "blasts": [1, 0]}
