"""In Godot, a body gets through the dungeon's doors and over bridges and stairs, and through nothing else."""

import shutil

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from tests.consumers import godot
from tests.kits.walking import reached
from tests.support import ROOT, write

CELL, BODY, LENGTH = 16, 8, 6
# Each lane is three cells wide and has one thing across it. One starts above that, and may or may not get below.
LANES = {
    "dungeon": {
        "~b~": True,
        "wbw": True,
        "#D#": True,
        "#s#": True,
        "~~~": False,
        "www": False,
        "%%%": False,
        "%~%": False,
        "###": False,
    },
    **{
        kit: {"~b~": True, "^s^": True, ":::": True, "~~~": False, "^^^": False, "###": False, ".T.": True}
        for kit in ("village", "winter")
    },
    "desert": {"~b~": True, "#s#": True, "nnn": True, "~~~": False, "^^^": False, "###": False},
}


@pytest.fixture(scope="module")
def solid_pixels(cli, tmp_path_factory):
    """Of a level with the lanes leading down, and under them the same leading across."""
    project, trials = tmp_path_factory.mktemp("crossings"), {}
    for kit, lanes in LANES.items():
        down = ["#" + "#".join(lane if 2 <= row <= 3 else "..." for lane in lanes) + "#" for row in range(LENGTH)]
        across = list(map("".join, zip(*down, strict=True)))
        level = write(project / kit / "lanes.txt", "\n".join([*down, *across]))
        shutil.copytree(ROOT / "pxbake/kits" / kit, project / kit, dirs_exist_ok=True)
        cli("map", str(level), "-o", str(project / kit / "assets/lanes.tscn"))
        areas = {"down": (0, len(across), LENGTH), "across": (LENGTH, LENGTH, len(across))}
        for way, (top, width, height) in areas.items():
            size = [CELL * width, CELL * (top + height)]
            trials[f"{kit} {way}"] = ["solid_pixels", f"{kit}/assets/lanes.tscn", size]
    return godot.run("trials.gd", trials, project)


@pytest.mark.parametrize("way", ["down", "across"])
@pytest.mark.parametrize("kit", LANES)
def test_a_body_crosses_only_where_there_is_a_way(solid_pixels, kit, way):
    solid = np.array(solid_pixels[f"{kit} {way}"])
    fits = ~sliding_window_view(solid if way == "down" else solid[CELL * LENGTH :].T, (BODY, BODY)).any((2, 3))
    crossed = {}
    for number, lane in enumerate(LANES[kit]):
        own = fits[:, CELL * (4 * number + 1) : CELL * (4 * number + 4)]
        found = reached(own, np.arange(len(own))[:, None] < CELL + BODY)
        assert found.any(), lane
        crossed[lane] = found[4 * CELL :].any()
    assert crossed == LANES[kit]


def test_a_trunk_stops_a_body_in_the_village(solid_pixels):
    left = CELL * (4 * list(LANES["village"]).index(".T.") + 2) + (CELL - BODY) // 2
    path = np.array(solid_pixels["village down"])[:, left : left + BODY]
    assert path[3 * CELL : 4 * CELL].any()
    assert not path[4 * CELL + BODY : 5 * CELL].any()
