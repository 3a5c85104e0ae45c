"""Tiled and Godot play the user's own art with the durations that its files have."""

from itertools import groupby

import numpy as np
import pytest

from tests.atlas.specs import write_spec
from tests.consumers import godot, tiled
from tests.imported import drawn
from tests.support import write

WATER = np.stack([np.full((16, 16, 4), color, np.uint8) for color in (drawn.RED, drawn.GREEN, drawn.BLUE)])
HERO = drawn.poses(5)


@pytest.fixture(autouse=True)
def level(cli, in_empty_folder):
    tags = drawn.tags(("walk_down", 0, 2), ("attack_down", 3, 4, 0, 1))
    write("hero.aseprite", drawn.flat_aseprite(HERO, tags, durations=[100, 250, 50, 150, 300]))
    water = {"image": drawn.save_moving("water.gif", WATER, [300, 50, 120], loop=0), "symbol": "~"}
    spec = write_spec(water, {"image": "hero.aseprite", "symbol": "@"}, size=16, formats=["tiled", "godot"])
    cli("map -o level.tmx -o level.tscn --spec", spec, write("level.txt", "~@"))


@pytest.mark.parametrize(("moment", "water", "hero"), [(99, 0, 0), (101, 0, 1), (349, 1, 1), (351, 2, 2), (471, 0, 0)])
def test_tiled_shows_each_frame_for_its_own_time(moment, water, hero):
    shown, is_hero = tiled.draw("level.tmx", f"--advance-animations={moment}"), HERO[hero, ..., 3] > 0
    assert np.array_equal(shown[:, :16], WATER[water])
    assert np.array_equal(shown[:, 16:][is_hero], HERO[hero][is_hero])


def test_godot_shows_each_frame_for_its_own_time():
    report = godot.run("frame_times.gd", {"frames": "w_frames.tres", "tiles": "w.tres"})
    held = {name: [10 * len(list(run)) for _, run in groupby(shown)] for name, shown in report["shown"].items()}
    assert held["hero_walk_down"][:6] == pytest.approx([100, 250, 50] * 2, abs=20)
    assert held["hero_attack_down"] == pytest.approx([150, 850], abs=20)
    assert report["tile"] == pytest.approx([300, 50, 120], abs=0.01)
