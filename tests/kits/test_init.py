"""What `pxbake init` copies, what it refuses, and the Makefile under real Make."""

import shlex
import subprocess
from pathlib import Path

import pytest

from pxbake.cli.init import KITS
from tests.consumers.test_builds import bakes
from tests.support import PXBAKE, program, snapshot, write

MAKE = "make", f"PXBAKE={shlex.join(PXBAKE)}"


@pytest.mark.parametrize("kit", KITS)
def test_a_kits_scripts_are_short(cli, kit):
    cli(f"init {kit}")
    assert 100 < sum(len(script.read_text().splitlines()) for script in Path().rglob("*.gd")) < 250


def test_make_builds_checks_and_shows_the_level_moving(cli):
    cli("init village")
    write("world.toml", 'output = "assets/world.png"\nlevels = "level.txt"\n[legend]\n"." = { material = "water" }\n')
    write("level.txt", "..\n")
    assert (bakes(*MAKE), bakes(*MAKE, "all", "check", "level.gif")) == (1, 1)
    assert Path("level.gif").exists()
    write("level.txt", "...\n")
    assert subprocess.run([program("make"), *MAKE[1:], "check"], capture_output=True).returncode


def test_it_never_overwrites(cli):
    write("game/level.txt", "mine")
    before = snapshot()
    assert "game/level.txt is there already" in cli("init village game", status=1)
    assert snapshot() == before


def test_it_refuses_a_folder_with_any_file_that_a_build_would_write(cli):
    cli("init platformer")
    copied = set(snapshot())
    cli("build")
    one_of_each_folder = {path.parts[:2]: path for path in sorted(set(snapshot()) - copied)}
    assert ("assets", "level.png") in one_of_each_folder
    for number, path in enumerate(one_of_each_folder.values()):
        write(f"{number}/{path}", "mine")
        assert "would replace" in cli(f"init platformer {number}", status=1), path
        assert not Path(f"{number}/world.toml").exists()


def test_it_joins_a_game_that_has_other_art_and_its_own_scripts(cli):
    mine = "assets/hero.png", "assets/level.ogg", "assets/world_map.png", "project.godot", "main.tscn"
    for path in mine:
        write(path, "mine")
    assert "the kit's own game is left out" in cli("init village")
    assert (Path("world.toml").exists(), Path("game").exists()) == (True, False)
    assert {Path(path).read_text() for path in mine} == {"mine"}
