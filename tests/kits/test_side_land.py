"""What the land of a kit that is seen from the side makes can be run and jumped through."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from pxbake.atlas.assemble import open_atlas
from pxbake.cli.init import copy_kit
from pxbake.level.autotile import autotile
from pxbake.level.land import make_land
from pxbake.level.legend import Legend
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table

# In cells, and no more than the game's player manages: three up, and a gap of four.
JUMP, LEAP = 3, 3


def stood_on(cells, harmful):
    """Every cell in which the player can come to rest unhurt. `cells` has the level's symbols."""
    is_wall, is_ladder = np.isin(cells, ["#", "x"]), cells == "H"
    rests = is_ladder | np.isin(cells, ["/", "\\"])
    rests[:-1] |= (is_wall | is_ladder | (cells == "="))[1:]

    def is_free(row, column):
        return 0 <= row < len(cells) and 0 <= column < cells.shape[1] and not is_wall[row, column]

    def landing(row, column):
        while is_free(row, column) and not rests[row, column]:
            row += 1
        return (row, column) if is_free(row, column) and cells[row, column] not in harmful else None

    def moves(row, column):
        yield landing(row + 1, column)
        for top in range(row, row - JUMP - 1, -1):
            if not is_free(top, column):
                return
            for way in (-1, 1):
                for step in range(LEAP + 2 if top < row else 2):
                    if not is_free(top, column + way * step):
                        break
                    yield landing(top, column + way * step)

    (start,) = map(tuple, np.argwhere(cells == "@"))
    found, waiting = {start}, [start]
    while waiting:
        new = set(moves(*waiting.pop())) - found - {None}
        found |= new
        waiting += new
    return found


def test_a_high_wall_or_a_long_trap_stops_the_player():
    for rows in (["   # ", "   # ", "   # ", "@  # ", "#####"], ["        ", "@^^^^^^ ", "########"]):
        cells = np.array(list(map(list, rows)))
        assert max(column for _, column in stood_on(cells, ["^"])) < 3


@pytest.mark.parametrize(("kit", "harmful"), [("platformer", ["^"]), ("station", ["^", "~"])])
def test_the_player_gets_to_the_far_end_and_down_every_ladder(kit, harmful):
    copy_kit(kit, Path())
    legend = Legend(open_atlas(Path("world.toml"), Table.of({}), Inputs()))
    # Slopes and nothing count back from the end.
    symbols = np.array([*legend.spec.symbols, "\\", "/", " "])
    for seed, size in enumerate([(24, 14), (40, 22), (40, 22), (61, 35), (30, 50), (150, 20), (90, 26)]):
        legend.spec = replace(legend.spec, seed=seed)
        land = make_land(size, legend)
        assert autotile(land, legend).object_layers
        cells = symbols[land.layers[0].cells]
        found = stood_on(cells, harmful)
        assert max(column for _, column in found) >= size[0] - 6, seed
        assert set(map(tuple, np.argwhere(cells == "H"))) <= found, seed
