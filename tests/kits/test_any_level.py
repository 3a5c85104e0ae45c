"""Whatever is typed with a kit's symbols bakes, and what a kit's land makes can be walked."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import pxbake
from pxbake.atlas.assemble import open_atlas
from pxbake.cli.init import KITS, copy_kit
from pxbake.level.autotile import autotile
from pxbake.level.land import make_land
from pxbake.level.legend import Legend
from pxbake.level.rows import level_of_rows
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.sheet.tile_map import EMPTY
from tests.kits.walking import reached
from tests.support import rgba, write

SPEC = Path("world.toml")
FROM_ABOVE = ("village", "winter", "dungeon", "desert")


def digging_out_solids(kit):
    """Its legend, with a last rule that leaves tiles only where one can walk."""
    copy_kit(kit, Path())
    write(SPEC, SPEC.read_text("utf-8") + '\n[[rule]]\nwhere = "solid"\nput = "empty"\n')
    return Legend(open_atlas(SPEC, Table.of({}), Inputs()))


def open_cells(level, legend):
    return np.any([layer.cells != EMPTY for layer in autotile(level, legend).tile_layers], axis=0)


def random_rows(specs):
    """Bands of large blots, of small ones and of single cells, with things strewn over the blots."""
    random = np.random.default_rng(23)
    entries = {}
    for spec in (tomllib.loads(path.read_text("utf-8")) for path in specs):
        entries |= {entry["symbol"]: entry for entry in spec.get("tile", ()) if "symbol" in entry}
        entries |= spec.get("legend", {})
    symbols, grounds = list(entries), [symbol for symbol, entry in entries.items() if {"material", "zone"} & set(entry)]
    bands = [random.choice(grounds, (12 // side, 48 // side)).repeat(side, 0).repeat(side, 1) for side in (4, 2, 1)]
    cells = np.vstack(bands)
    return np.where(random.random(cells.shape) < 0.12, random.choice(symbols, cells.shape), cells).tolist()


@pytest.mark.parametrize("kit", KITS)
def test_anything_may_meet_and_from_above_no_background_shows(kit):
    copy_kit(kit, Path())
    write(SPEC, re.sub(r"(?m)^background = .*", "", SPEC.read_text("utf-8")))
    opaque = rgba(pxbake.bake_map(random_rows(sorted(Path().glob("*.toml"))), SPEC))[..., 3] == 255
    assert opaque.all() if kit in FROM_ABOVE else opaque.any()


@pytest.mark.parametrize(
    ("kit", "ground", "barrier"), [("dungeon", ",", "w"), ("dungeon", ",", "%"), ("desert", ".", "~")]
)
def test_rules_never_breach_a_winding_barrier(kit, ground, barrier):
    legend = digging_out_solids(kit)
    rows, columns = np.mgrid[:240, :20]
    middle = 10 + 4 * np.sin(rows / 4.3) + np.sin(rows / 1.9)
    cells = np.where(abs(columns - middle) < 2.2 + np.sin(rows / 11) ** 2, barrier, ground)
    is_open = open_cells(level_of_rows(cells.tolist(), legend.spec), legend)
    assert (is_open & (cells == barrier)).any(), "they take bites out of it"
    assert not reached(is_open, columns == 0)[:, -1].any()


@pytest.mark.parametrize("kit", ["dungeon", "desert"])
def test_the_land_has_one_player_who_can_walk_to_its_far_end(kit):
    legend = digging_out_solids(kit)
    for seed, size in enumerate([(24, 14), (40, 22), (40, 22), (61, 35), (30, 50), (90, 20)]):
        legend.spec = replace(legend.spec, seed=seed)
        land = make_land(size, legend)
        player = land.layers[0].cells == list(legend.spec.symbols).index("@")
        assert player.sum() == 1, seed
        columns = np.flatnonzero(reached(open_cells(land, legend), player).any(axis=0))
        assert columns[0] <= 3, seed
        assert columns[-1] >= size[0] - 4, seed
