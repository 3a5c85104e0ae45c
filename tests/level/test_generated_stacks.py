"""Stacked specs that are made at random, with their rules, their levels and their edits."""

import copy
import tomllib
from pathlib import Path

import numpy as np
import tomli_w

from tests import generated_stacks as stacks
from tests.level.test_generated import MAP, bakes, each_in_a_folder, painted
from tests.support import rgba, write

BUILT = {"output": "out/w.png", "levels": ["l.txt"], "formats": ["tiled", "godot", "phaser"]}


def check_stack(dice):
    """Whether it was built. A build, and a spec that is split in two, draw the same; land draws as its text does."""
    spec = stacks.spec(dice)
    write("w.toml", tomli_w.dumps(spec))
    write("l.txt", stacks.level(dice, spec["tile"]))
    if bakes("map --cells 9x6 --spec w.toml -o land.png -o land.txt"):
        assert bakes("map land.txt --spec w.toml -o typed.png")
        assert np.array_equal(rgba("land.png"), rgba("typed.png"))
    if not bakes(f"{MAP} -o alone.png"):
        return False
    parent, child = stacks.parent_and_child(dice, spec)
    write("parent.toml", tomli_w.dumps(parent))
    write("w.toml", tomli_w.dumps(child | BUILT))
    assert bakes("build w.toml")
    assert np.array_equal(rgba("alone.png"), rgba("out/l.png"))
    return True


def cells_of_entries(spec):
    """By each entry's first name, its cells in the lock."""
    first_names = {entry["name"]: entry.get("was", [entry["name"]])[0] for entry in spec["tile"] if "name" in entry}
    locked = tomllib.loads(Path("w.lock").read_text())
    places = ((sheet, place) for sheet in ("tiles", "props") for place in locked.get(sheet, ()))
    return {(first_names[place["entry"]], sheet, place["cell"]) for sheet, place in places}


def check_stack_edits(dice):
    """Gives how many baked. Every cell stays its entry's, and the level is as it would be with no lock."""
    spec, ids, cells, picture, baked = stacks.spec(dice), set(), set(), None, 0
    write("l.txt", stacks.level(dice, spec["tile"]))
    for turn in range(4):
        before = copy.deepcopy(spec)
        kind = turn and stacks.edit(dice, spec)
        write("w.toml", tomli_w.dumps({**spec, "output": "out/w.png"}))
        write("fresh.toml", tomli_w.dumps(spec))
        can_be_drawn = bakes("map l.txt --spec fresh.toml -o fresh.png")
        assert bakes(f"{MAP} -o out/l.png -o out/l.tmx -o out/l.tscn") == can_be_drawn, kind
        if not can_be_drawn:
            spec = before
            continue
        assert np.array_equal(rgba("out/l.png"), rgba("fresh.png")), kind
        assert kind != "rename" or picture is None or np.array_equal(rgba("fresh.png"), picture)
        assert ids <= painted(), kind
        assert cells <= cells_of_entries(spec), kind
        ids, cells, picture, baked = painted(), cells_of_entries(spec), rgba("fresh.png"), baked + 1
    return baked


def test_a_stack_is_refused_or_is_the_same_built_split_or_saved_as_text(monkeypatch, tmp_path):
    assert sum(each_in_a_folder(check_stack, range(6), monkeypatch, tmp_path)) >= 3


def test_no_edit_of_a_stack_takes_a_cell_from_its_entry_or_lets_the_lock_show(monkeypatch, tmp_path):
    assert sum(each_in_a_folder(check_stack_edits, range(2), monkeypatch, tmp_path)) >= 4
