"""Specs and levels that are made at random."""

import copy
import random
from pathlib import Path

import numpy as np
from click.testing import CliRunner

from pxbake.cli.main import pxbake
from tests import generated_worlds as worlds
from tests.atlas.specs import lock, tileset, write_spec
from tests.support import animation, rgba, snapshot, write

ATLAS = "atlas --spec w.toml -o out/w.png"
MAP = "map l.txt --spec w.toml"


def bakes(command):
    """A refusal is an error message, and changes no file."""
    before = snapshot()
    result = CliRunner().invoke(pxbake, command.split(), catch_exceptions=False)
    if result.exit_code:
        assert result.output.startswith("error: "), result.output
        assert snapshot() == before
    return not result.exit_code


def check_world(dice):
    """Whether a random level was drawn."""
    worlds.write_images()
    top, entries = worlds.top_of_spec(dice), worlds.entries_of_spec(dice)
    write_spec(*entries, **top)
    write("l.txt", worlds.level_for(dice, entries))
    if not bakes(f"{ATLAS} --jobs 1"):
        return False
    sheets = {path: rgba(path) for path in Path("out").glob("*.png")}
    locked = lock()
    write_spec(*reversed(entries), **top)
    assert bakes(f"{ATLAS} --jobs 3")
    assert lock() == locked
    assert all(np.array_equal(rgba(path), pixels) for path, pixels in sheets.items())

    ending = dice.choice(["png", "png", "webp"])
    if not bakes(f"{MAP} -o alone.{ending} --jobs 1"):
        return False
    write_spec(*entries, **top)
    assert bakes(f"{MAP} -o with_set.{ending} -o out/l.tmx -o out/l.tmj -o out/l.tscn --jobs 3")
    assert np.array_equal(*(animation(f"{name}.{ending}")[0] for name in ("alone", "with_set")))
    return True


def painted():
    """Each id that a map in Tiled can have."""
    files = [path for path in (Path("out/w.tsx"), Path("out/w_props.tsx")) if path.exists()]
    return {(path, number) for path in files for number, tile in tileset(path).items() if tile.get("type")}


def drawn_cells():
    """The cells of the lock whose place on the sheet of tiles has any pixel."""
    if "tiles" not in (locked := lock()):
        return set()
    alpha, columns = rgba("out/w.png")[..., 3], locked["columns"]
    cells = alpha.reshape(len(alpha) // 16, 16, -1, 16).any(axis=(1, 3))
    return {tile["cell"] for tile in locked["tiles"] if cells[divmod(tile["cell"], columns)]}


def check_edits(dice):
    """`atlas` and `map` take turns on a spec that is edited. Gives how many of the edits baked."""
    worlds.write_images()
    entries, ids, drawn, baked = worlds.entries_of_spec(dice), set(), set(), 0
    for _ in range(4):
        before = copy.deepcopy(entries)
        worlds.edit(dice, entries)
        write_spec(*entries, size=16, columns=7)
        write("l.txt", entries[0]["symbol"] * 2)
        command = dice.choice([ATLAS, f"{MAP} -o out/l.tmx -o out/l.tscn"])
        if not bakes(command):
            entries = before
            continue
        assert ids <= painted()
        assert drawn <= drawn_cells()
        ids, drawn = painted(), drawn_cells()
        assert bakes(f"{command} --check")
        assert bakes(f"{ATLAS} --check")
        baked += 1
    return baked


def each_in_a_folder(check, seeds, monkeypatch, tmp_path):
    for seed in seeds:
        (tmp_path / str(seed)).mkdir()
        monkeypatch.chdir(tmp_path / str(seed))
        yield check(random.Random(seed))


def test_a_world_is_refused_or_is_the_same_in_any_order_and_drawn_alone(monkeypatch, tmp_path):
    assert sum(each_in_a_folder(check_world, range(14), monkeypatch, tmp_path)) >= 5


def test_no_edit_takes_a_tile_from_a_painted_map_and_check_passes_after_each(monkeypatch, tmp_path):
    assert sum(each_in_a_folder(check_edits, range(3), monkeypatch, tmp_path)) >= 6
