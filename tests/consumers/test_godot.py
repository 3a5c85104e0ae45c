"""Godot 4, headless, loads the resources and paints with its own terrain brush."""

import json
import os
import shutil
import subprocess
import textwrap
from pathlib import Path

import numpy as np
import pytest

from docs.make import examples
from pxbake.layout import BLOB47, CORNER16, NEIGHBOURS
from tests.consumers.worlds import ODD_NAME, bake_world
from tests.support import ROOT, program, read_json, write


def godot_report(*strokes):
    write(
        "strokes.json",
        json.dumps([{"terrain": name, "cells": np.argwhere(shape.T).tolist()} for name, shape in strokes]),
    )
    shutil.copy(Path(__file__).with_name("report.gd"), ".")
    return run_script("report.gd")


def run_script(script):
    write("project.godot", "config_version=5\n")
    settings = {**os.environ, "HOME": str(Path(".home").resolve()), "GODOT_SILENCE_ROOT_WARNING": "1"}
    for arguments in (["--import"], ["--script", script]):
        command = [program("godot"), "--headless", *arguments]
        run = subprocess.run(command, env=settings, capture_output=True, encoding="utf-8", check=True, timeout=120)
    assert "ERROR" not in run.stderr
    return json.loads(run.stdout.partition("REPORT ")[2])


def boxes(name):
    return {key: [entry["frame"][side] for side in "xywh"] for key, entry in read_json(name)["frames"].items()}


def painted_names(report):
    by_corner = {tuple(box[:2]): name for name, box in boxes("atlas.json").items()}
    return {(x, y): by_corner[left, top] for x, y, left, top in report["painted"]}


@pytest.mark.parametrize("flags", ["", "--extrude 1 --padding 2 --pot"])
def test_godot_finds_every_region_frame_collision_and_property(cli, flags):
    bake_world(cli, flags)
    ours = boxes("atlas.json")
    tiles = godot_report()["tiles"]
    assert sorted(box for tile in tiles for box in tile["frames"]) == sorted(ours.values())
    by_corner = {tuple(tile["frames"][0]): tile for tile in tiles}
    for frames in read_json("atlas.json")["animations"].values():
        assert by_corner[tuple(ours[frames[0]])]["frames"] == [ours[name] for name in frames]
    stone, water = (by_corner[tuple(ours[name])] for name in (ODD_NAME, "water_v1_0"))
    assert stone["polygons"] == [[[-8, -8], [8, -8], [8, 8], [-8, 8]]]
    assert stone["data"] == {"sound": ODD_NAME, "slip": 0.5, "damage": 2, "hot": False}
    assert (water["terrain"], water["probability"], water["polygons"]) == ("water", 0.5, [])
    assert water["seconds"] == pytest.approx([1 / read_json("atlas.json")["meta"]["fps"]["water"]] * 8)

    Path("saved.tres").replace("atlas.tres")
    assert "atlas.tres is not pxbake's" in cli(f"atlas --spec world.toml {flags}", status=1)


@pytest.mark.parametrize(("top", "base"), [("grass", "dirt"), ("snow", None)])
def test_the_brush_fits_blob47_to_any_shape(cli, top, base):
    bake_world(cli)
    shape = np.pad(np.random.default_rng(1).random((20, 20)) < 0.6, 3)
    shape[1, 1] = True
    names = painted_names(
        godot_report(*([(base, np.pad(np.ones_like(shape), (0, 2), "edge"))] if base else []), (top, shape))
    )
    for y, x in np.argwhere(shape).tolist():
        around = sum(int(shape[y + down, x + right]) << bit for bit, (right, down) in enumerate(NEIGHBOURS))
        assert names[x, y].split("_v")[0] == f"{top}-{base or 'transparent'}_m{BLOB47.mask_of(around)}"
    assert not any(names.get((x, y), "").startswith(f"{top}-{base}_m") for y, x in np.argwhere(~shape).tolist())


def test_the_brush_fits_corner16_to_blocks_of_2_by_2(cli):
    cli(
        "atlas --format json,godot --layout corner16 --spec",
        write("w.toml", '[[tile]]\nmaterial = "grass"\nover = "dirt"\nsolid = true'),
    )
    shape = np.pad(np.kron(np.random.default_rng(2).random((8, 8)) < 0.5, np.ones((2, 2), bool)), 3)
    names = painted_names(godot_report(("dirt", np.ones_like(shape)), ("grass", shape)))
    corners = {cell: CORNER16.covered(int(name.split("_m")[1]))[1::2] for cell, name in names.items()}
    for y, x in np.argwhere(np.ones_like(shape)[2:-2, 2:-2]) + 1:
        north_east, south_east, south_west, _ = corners[x, y]
        assert (north_east, south_east) == (corners[x + 1, y][3], corners[x + 1, y][2])
        assert (south_west, south_east) == (corners[x, y + 1][3], corners[x, y + 1][0])
    assert all(any(corners[x, y]) for y, x in np.argwhere(shape))


def test_godot_plays_a_flame_as_sprite_frames(cli):
    cli("fire torch --fps 12 --columns 5 -o flame.png --format json,godot")
    assert godot_report() == {"regions": list(boxes("flame.json").values()), "fps": 12, "loop": True}


def test_the_lines_in_the_docs_run():
    manual = ROOT / "docs/godot.md"
    list(examples.follow(manual))
    (lines,) = examples.blocks(manual, "gdscript")
    ending = (
        "var used = ground.get_used_cells()\n"
        "var terrains = field.map(func(at): return ground.get_cell_tile_data(at).terrain if at in used else -1)\n"
        'print("REPORT ", [terrains, torch.is_playing()])\nquit()'
    )
    write(
        "lines.gd",
        "extends SceneTree\nfunc _initialize():\n"
        + textwrap.indent(lines.replace("add_child", "root.add_child") + ending, "\t"),
    )
    grass, dirt = 0, 1
    assert run_script("lines.gd") == [[grass if cell in (11, 12) else dirt for cell in range(25)], True]
