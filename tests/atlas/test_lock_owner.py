"""A sheet that maps are painted with is changed only by its own spec, at its own size, with its lock."""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest

from tests.atlas.specs import ids, lock, write_spec
from tests.support import rgba, snapshot, write

STONE, DIRT = {"material": "stone", "symbol": "#"}, {"material": "dirt", "symbol": "."}
ROCK = {"sprite": "rock", "symbol": "o"}
REAL = "assets/world.png"


def world(*entries, path="world.toml", **top):
    write("level.txt", "#.\n.#\n")
    return write_spec(*(entries or (STONE, DIRT)), path=path, **{"output": REAL, **top})


def refused(cli, *command):
    before = snapshot()
    said = cli(*command, status=1)
    assert snapshot() == before
    return said


def as_version_2():
    text = re.sub(r"(?m)^(size|scale|flags) = .*\n", "", Path("world.lock").read_text())
    write("world.lock", text.replace("version = 3", "version = 2"))


def real_files():
    return {path: data for path, data in snapshot().items() if path.name.startswith("world") and path.parts[0] != "try"}


@pytest.mark.parametrize("command", ["atlas", "atlas --check", "atlas --repack", "map level.txt -o try/x.tmx"])
@pytest.mark.parametrize("top", [{}, {"lock": "world.lock"}])
def test_a_second_spec_with_the_same_output_is_refused(cli, command, top):
    cli("atlas --spec", world(**top))
    world(DIRT, STONE, path="copy.toml", **top)
    assert f"{Path(REAL)} is the sheet of world.toml, and copy.toml would" in refused(
        cli, f"{command} --spec copy.toml"
    )
    cli("atlas --spec world.toml --check")
    cli(command.replace("--check", "") + " --spec", world(DIRT, STONE, path="copy.toml", output="assets/copy.png"))


def test_a_copy_of_the_specs_folder_is_refused_too(cli):
    cli("atlas --spec", world(path="art/world.toml", output="../assets/world.png"))
    shutil.copytree("art", "art2")
    assert str(Path("art/world.toml")) in refused(cli, "atlas --spec art2/world.toml")


def test_a_command_with_no_spec_leaves_a_specs_sheet_alone(cli):
    cli("atlas --spec", world())
    assert "is the sheet of world.toml" in refused(cli, f"atlas grass -o {REAL}")


def test_a_sheet_is_free_once_its_spec_has_another_output(cli):
    cli("atlas --spec", world())
    world(output="assets/new.png")
    cli("atlas --repack --spec", world(DIRT, path="other.toml"))
    cli("atlas --spec world.toml")
    assert (lock("world.lock")["sheet"], lock("other.lock")["sheet"]) == ("assets/new.png", REAL)


def test_two_sheets_of_two_scales_may_share_a_lock_and_each_keeps_its_own(cli):
    hd = {"path": "hd.toml", "output": "assets/hd.png", "lock": "world.lock"}
    for _ in range(2):
        cli("atlas --spec", world())
        cli("atlas --spec", world(**hd, scale=2))
    assert (lock("world.lock")["spec"], lock("world.lock")["scale"]) == ("world.toml", 1)
    assert "has tiles of 16x16, and this bake has 24x24" in refused(cli, "atlas --spec", world(**hd, scale=3))


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("flags", ["--scale 3", "--seed 7", "--palette p.hex", "--set crack_width=0.3"])
def test_a_trial_gets_a_sheet_of_its_own(cli, flags, is_old):
    write("p.hex", "000000\n808080\nffffff\n")
    world()
    cli("map level.txt -o assets/level.tmx")
    if is_old:
        as_version_2()
    before = real_files()
    for _ in range(2):
        assert "is a trial" in cli(f"map level.txt -o try/x.tmx {flags}")
        cli(f"map level.txt -o assets/x.tmx {flags}")
    assert real_files() == before
    assert 'source="world.tsx"' in Path("try/x.tmx").read_text()
    assert 'source="x_world.tsx"' in Path("assets/x.tmx").read_text()
    assert np.array_equal(rgba("try/world.png"), rgba("assets/x_world.png"))
    assert not np.array_equal(rgba("try/world.png"), rgba(REAL))
    cli("map level.txt -o assets/level.tmx --check")


def test_a_map_that_was_first_tried_without_flags_is_still_a_trial(cli):
    world()
    cli("map level.txt -o try/x.tmx")
    before = real_files()
    cli("map level.txt -o try/x.tmx --seed 7")
    assert real_files() == before


def test_a_trial_in_a_fresh_clone_is_one_too(cli):
    world()
    cli("map level.txt -o assets/level.tmx")
    shutil.rmtree("assets")
    before = real_files()
    cli("map level.txt -o try/x.tmx --scale 3")
    assert real_files() == before


def test_a_build_may_gain_a_flag(cli):
    world()
    cli("map level.txt -o maps/level.tmx --depfile maps.d")
    cli("map level.txt -o maps/level.tmx --depfile maps.d --seed 7")
    assert lock("world.lock")["flags"] == "--seed 7"


@pytest.mark.parametrize("is_old", [False, True])
def test_a_build_that_always_passes_flags_bakes_the_real_sheet(cli, is_old):
    def build(name, flags="--scale 2 --seed 5"):
        if is_old and Path("world.lock").exists():
            as_version_2()
        assert "warning" not in cli(f"map level.txt -o maps/{name}.tmx {flags}")

    world()
    build("one")
    build("two")
    world(STONE, DIRT, ROCK)
    build("one")
    before = rgba(REAL)
    build("one", "--scale 2 --seed 6")
    assert not np.array_equal(rgba(REAL), before)
    shutil.rmtree("assets"), shutil.rmtree("maps")
    build("one", "--scale 2 --seed 6")
    assert [path.name for path in Path("maps").iterdir()] == ["one.tmx"]


@pytest.mark.parametrize("change", [{"scale": 2}, {"size": 16}, {"size": [8, 12]}])
@pytest.mark.parametrize("formats", [None, ["json"], ["tiled"], ["godot"]])
def test_another_size_or_scale_needs_repack(cli, change, formats):
    top = {"formats": formats} if formats else {}
    cli("atlas --spec", world(**top))
    if formats:
        as_version_2()
    world(**top, **change)
    for flag in ("", "--check", "--force"):
        assert "once with --repack" in refused(cli, f"atlas --spec world.toml {flag}")
    cli("atlas --spec world.toml --repack")
    cli("atlas --spec world.toml --check")


@pytest.mark.parametrize(("entry", "formats"), [(STONE, []), (ROCK, ["json"])])
def test_an_old_lock_learns_the_scale_of_a_bare_sheet_or_of_props(cli, entry, formats):
    cli("atlas --spec", world(entry, formats=formats or "none", scale=2))
    as_version_2()
    refused(cli, "atlas --spec", world(entry, formats=formats or "none"))
    cli("atlas --spec", world(entry, formats=formats or "none", scale=2))
    assert lock("world.lock")["scale"] == 2


def test_a_look_at_another_scale_leaves_the_locks_own(cli):
    cli("atlas --spec", world())
    shutil.rmtree("assets")
    for scale in (2, 3):
        cli(f"atlas --spec world.toml --scale {scale} -o try/x.png")
    assert (lock("world.lock")["sheet"], lock("world.lock")["scale"]) == (REAL, 1)


@pytest.mark.parametrize("formats", [["json", "tiled"], ["tiled"]])
def test_a_missing_lock_is_an_error_only_where_tiles_would_move(cli, formats):
    cli("atlas --spec", world(STONE, ROCK, formats=formats))
    Path("world.lock").unlink()
    cli("atlas --spec", world(STONE, DIRT, ROCK, formats=formats))
    Path("world.lock").unlink()
    for entries in ((DIRT, STONE, ROCK), (STONE, ROCK), (STONE, DIRT, {"sprite": "oak"}, ROCK)):
        assert "there is no world.lock" in refused(cli, "atlas --spec", world(*entries, formats=formats))
    cli("map level.txt -o level.png")
    cli("atlas --repack --spec", world(DIRT, STONE, formats=formats))
    assert ids("assets/world.tsx") == {"dirt": 0, "stone": 1}


def test_with_the_lock_missing_tiles_may_change_their_look_where_the_json_names_them(cli):
    cli("atlas --extrude 1 --spec", world())
    Path("world.lock").unlink()
    cli("atlas --extrude 1 --spec", world(seed=2))


def test_a_missing_lock_is_missed_for_cells_that_only_painted_maps_use(cli):
    cli("atlas --spec", world({**STONE, "variants": 3}))
    cli("atlas --spec", world(STONE))
    Path("world.lock").unlink()
    refused(cli, "atlas --spec world.toml")


def test_repack_replaces_a_broken_lock_but_nobodys_own_file(cli):
    cli("atlas --spec", world())
    write("world.lock", Path("world.lock").read_text() + "<<<<<<< HEAD\n")
    cli("atlas --spec world.toml --repack")
    write("world.lock", "mine = true\n")
    refused(cli, "atlas --spec world.toml --repack")
