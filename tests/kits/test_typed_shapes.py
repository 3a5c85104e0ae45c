"""What the kits' rules make of the boxes and straight lines that people type."""

from pathlib import Path

import numpy as np
import pytest

from pxbake.atlas.assemble import open_atlas
from pxbake.cli.init import copy_kit
from pxbake.level.autotile import autotile
from pxbake.level.legend import Legend
from pxbake.level.rows import level_of_rows
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.sheet.tile_map import EMPTY
from tests.kits.walking import reached
from tests.support import write


def where_it_holds(kit, mask, cells):
    """The cells of which `mask` is true once the kit's rules have run."""
    copy_kit(kit, Path())
    spec = Path("world.toml")
    write(spec, spec.read_text("utf-8") + f'\n[[rule]]\nwhere = "not ({mask})"\nput = "empty"\n')
    legend = Legend(open_atlas(spec, Table.of({}), Inputs()))
    tile_map = autotile(level_of_rows(cells.tolist(), legend.spec), legend)
    return np.any([layer.cells != EMPTY for layer in tile_map.tile_layers], axis=0)


@pytest.mark.parametrize(("kit", "ground"), [("dungeon", ","), ("desert", ".")])
def test_straight_banks_wind_but_every_strip_between_them_can_be_walked(kit, ground):
    row = "".join("~~" + ground * width for width in (1, 2, 3, 4, 5, 6)) + "~~"
    cells = np.array([list(row)] * 80)
    is_open = where_it_holds(kit, "not solid", cells)
    assert (~is_open & (cells == ground)).sum() > 60
    for left, width in zip((2, 5, 9, 14, 20, 27), range(1, 7), strict=True):
        start = np.zeros(cells.shape, bool)
        start[0, left : left + width] = True
        assert reached(is_open, start)[-1].any(), width


def test_a_straight_desert_road_winds_and_stays_whole():
    cells = np.array([list("......==......")] * 80)
    road = where_it_holds("desert", "has_road", cells)
    assert (road & (cells == ".")).any()
    assert (~road & (cells == "=")).any()
    assert reached(road, np.arange(80)[:, None] == 0)[-1].any()


@pytest.mark.parametrize(("kit", "back_wall"), [("platformer", "has_cave"), ("station", "inside")])
def test_air_has_a_back_wall_only_where_it_is_closed_in(kit, back_wall):
    rows = ["-" * 20, "########---####----#", *["#------#-----------#"] * 3, "#" * 20]
    walled = where_it_holds(kit, back_wall, np.array(list(map(list, rows))))
    assert walled[3:5, 1:7].all()
    assert not walled[:, 8:].any()


def test_a_thin_stream_stays_joined_to_its_river():
    rows = ["..........~~~..........."] * 14
    rows[11] = "..........~~~~~~~~~~~~~~"
    wet = where_it_holds("village", "wet", np.array(list(map(list, rows))))
    assert reached(wet, np.arange(14)[:, None] == 0)[:, -1].any()
