"""The isometric kit: where its walker gets to, in Godot and on islands from nothing."""

import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np

from pxbake.atlas.assemble import open_atlas
from pxbake.level.autotile import autotile
from pxbake.level.land import make_land
from pxbake.level.legend import Legend
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.sheet.tile_map import EMPTY
from tests.consumers import godot
from tests.kits.walking import reached
from tests.support import ROOT, write

HIGHEST_STEP = 11
# A lane, and what lies beside it; then how many cells one gets along it, and how high one is there.
LANES = {
    ("===b===", "...w..."): [6, 15],
    ("==bbb==", "..~~~.."): [6, 15],
    ("=======", "^^^^..."): [6, 15],
    ("=======", ":::...."): [6, 15],
    ("=======", "....^^^"): [6, 30],
    ("+++s+++", "...^^^^"): [6, 30],
    ("===w===", "...w..."): [2, 15],
    ("===#===", "...#..."): [2, 15],
    ("===T===", "......."): [2, 15],
    ("+++++++", "....^^^"): [3, 15],
    (":::~~~~", ":::~~~~"): [2, 0],
}


def test_in_godot_the_walker_takes_bridges_and_steps_and_is_stopped_by_the_rest(cli):
    across = [row for lane, beside in LANES for row in (beside, lane, beside)]
    down = ["".join(column) for column in zip(*across, strict=True)]
    godot.copy_art_of("tactics", ".")
    shutil.copy(ROOT / "pxbake/kits/movers/isometric.gd", "mover.gd")
    cli("map", write("lanes.txt", "\n".join([*across, " ", *down])), "-o", "assets/lanes.tscn")
    middles = range(1, len(across), 3)
    walks = [{"start": [0, row], "way": [1, 0]} for row in middles]
    walks += [{"start": [column, len(across) + 1], "way": [0, 1]} for column in middles]
    report = godot.run("step_over_blocks.gd", {"scene": "assets/lanes.tscn", "walks": walks})
    assert dict(zip(LANES, report[: len(LANES)], strict=True)) == LANES
    assert dict(zip(LANES, report[len(LANES) :], strict=True)) == LANES


def can_get_to(tile_map, start):
    """On a grid of twice the size, whose odd places are the steps from cell to cell."""
    heights = np.max([np.where(layer.cells == EMPTY, -99, layer.rise) for layer in tile_map.tile_layers], axis=0)
    is_open = np.zeros(2 * np.array(heights.shape) - 1, bool)
    is_open[::2, ::2] = heights >= 0
    is_open[1::2, ::2], is_open[::2, 1::2] = (abs(np.diff(heights, axis=axis)) <= HIGHEST_STEP for axis in (0, 1))
    first = np.zeros_like(is_open)
    first[::2, ::2] = start
    return reached(is_open, first)[::2, ::2]


def test_on_any_island_the_player_can_get_to_everyone_and_to_the_door():
    godot.copy_art_of("tactics", ".")
    # A last rule digs out all that is solid, so that tiles are left only where one can walk.
    write("world.toml", Path("world.toml").read_text("utf-8") + '\n[[rule]]\nwhere = "solid"\nput = "empty"\n')
    legend = Legend(open_atlas(Path("world.toml"), Table.of({}), Inputs()))
    for seed, size in enumerate([(16, 16), (20, 14), (26, 26), (26, 26), (30, 30), (40, 22), (22, 44), (60, 34)]):
        legend.spec = replace(legend.spec, seed=seed)
        land = make_land(size, legend)
        cells = {symbol: land.layers[0].cells == list(legend.spec.symbols).index(symbol) for symbol in "@VeoD"}
        found = can_get_to(autotile(land, legend), cells["@"])
        assert {symbol: (own & found).sum() for symbol, own in cells.items()} == dict.fromkeys(cells, 1), seed
