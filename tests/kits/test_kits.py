"""The kits, as `pxbake init` copies them and as real Make builds them."""

import shlex
import subprocess
import tomllib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

import pxbake
from pxbake.cli.init import KITS
from tests.consumers.test_builds import bakes, edit
from tests.support import PXBAKE, program, read_json, rgba, snapshot, write

MAKE = "make", "-j4", f"PXBAKE={shlex.join(PXBAKE)}"
MAPS = ["assets/level.tmx", "assets/level.tmj", "assets/level.tscn"]


def append(path, text="\n"):
    edit(path, Path(path).read_text("utf-8") + text)


@pytest.fixture
def built(cli):
    """The Makefile is shared, so a small level shows all that it does."""
    cli("init village")
    write(
        "world.toml",
        'palette = "palette.hex"\noutput = "assets/world.png"\n[[tile]]\nmaterial = "lawn"\nsymbol = "."\n',
    )
    write("level.txt", "..\n")
    assert bakes(*MAKE) == 2


@pytest.mark.parametrize("kit", KITS)
def test_a_kit_builds_once_and_is_then_up_to_date(cli, kit):
    cli(f"init {kit}")
    assert (bakes(*MAKE), bakes(*MAKE), bakes(*MAKE, "check")) == (2, 0, 0)
    assert all(Path(name).is_file() for name in ("level.png", "project.godot", "main.tscn", *MAPS))


@pytest.mark.parametrize("kit", KITS)
def test_a_kit_uses_its_set_in_few_colours_and_a_short_loop(cli, kit):
    cli(f"init {kit}")
    assert "warning" not in cli("map level.txt -o level.gif -o assets/level.tmj")
    spec = tomllib.loads(Path("world.toml").read_text())
    symbols = {*spec["legend"], *(entry["symbol"] for entry in spec["tile"] if "symbol" in entry)}
    typed = "".join(line for line in Path("level.txt").read_text().splitlines() if not line.startswith("---"))
    assert len(symbols & set(typed)) >= 0.9 * len(symbols)
    assert len(Path("palette.hex").read_text().split()) <= 48
    with Image.open("level.gif") as picture:
        assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(picture)) <= 2000


@pytest.mark.parametrize("kit", ["village", "dungeon", "platformer"])
def test_a_level_fills_the_godot_window_with_any_seed(cli, kit):
    cli(f"init {kit}")
    one, other = (rgba(pxbake.bake_map("level.txt", "world.toml", seed=seed)) for seed in (2, 3))
    assert one.shape == (352, 640, 4)
    assert (np.stack([one, other])[..., 3] == 255).all()
    assert (one != other).any()


@pytest.mark.parametrize(("kit", "name"), [("village", "bridge"), ("village", "stairs"), ("dungeon", "bridge")])
def test_nothing_solid_lies_under_a_crossing(cli, kit, name):
    cli(f"init {kit}")
    cli("map level.txt -o assets/level.tmj")
    level = read_json("assets/level.tmj")
    tiles = {each["firstgid"] + tile["id"]: tile for each in level["tilesets"] for tile in each["tiles"]}
    stacks = zip(*(layer["data"] for layer in level["layers"] if "data" in layer), strict=True)
    crossings = [stack for stack in stacks if any(tiles.get(gid, {}).get("type") == name for gid in stack)]
    assert crossings
    assert not any("objectgroup" in tiles.get(gid, {}) for stack in crossings for gid in stack)


@pytest.mark.usefixtures("built")
def test_make_bakes_again_when_anything_that_it_read_changes():
    for path in ("level.txt", "world.toml", "palette.hex"):
        append(path)
        assert (bakes(*MAKE), bakes(*MAKE)) == (2, 0), path
    for knob in ("tuft_share", "flower_share"):
        edit("materials/lawn.toml", f'extends = "lawn"\nrecipe.{knob} = 1')
        assert (bakes(*MAKE), bakes(*MAKE)) == (2, 0), knob
    Path("materials/lawn.toml").unlink()
    assert (bakes(*MAKE), bakes(*MAKE)) == (2, 0)


@pytest.mark.usefixtures("built")
@pytest.mark.parametrize("baked", [MAPS[1], "assets/world.tres"])
def test_make_restores_what_is_deleted(baked):
    Path(baked).unlink()
    assert (bakes(*MAKE), bakes(*MAKE), Path(baked).exists()) == (1, 0, True)


@pytest.mark.usefixtures("built")
def test_make_follows_a_renamed_folder():
    Path("assets").rename("art")
    for path in ("Makefile", "world.toml"):
        edit(path, Path(path).read_text().replace("assets", "art"))
    assert (bakes(*MAKE), bakes(*MAKE)) == (2, 0)
    append("level.txt", "..\n")
    assert (bakes(*MAKE), bakes(*MAKE, "check")) == (2, 0)


@pytest.mark.usefixtures("built")
def test_a_moving_picture_is_kept_up_to_date_once_it_is_made():
    edit(
        "world.toml",
        Path("world.toml").read_text().replace("lawn", "water").replace("[[tile]]", '[[tile]]\nwas = "lawn"'),
    )
    bakes(*MAKE, "all", "level.gif")
    append("level.txt", "..\n")
    assert (bakes(*MAKE), bakes(*MAKE, "check")) == (3, 0)


@pytest.mark.usefixtures("built")
def test_make_check_fails_on_a_level_that_is_not_baked():
    append("level.txt", "..\n")
    assert subprocess.run([program("make"), *MAKE[1:], "check"], capture_output=True).returncode


@pytest.mark.usefixtures("built")
def test_what_the_user_has_saved_is_never_replaced():
    saved = ["project.godot", "main.tscn", "assets/level.tscn"]
    for path in saved:
        write(path, "mine")
    append("level.txt", "..\n")
    refused = subprocess.run([program("make"), *MAKE[1:], "-B"], capture_output=True, text=True)
    assert refused.returncode
    assert "assets/level.tscn is not pxbake's" in refused.stderr

    # As the Makefile advises.
    edit("Makefile", Path("Makefile").read_text().replace(" assets/level.tscn\n", "\n"))
    append("world.toml", '[[tile]]\nmaterial = "path"\n')
    assert (bakes(*MAKE), bakes(*MAKE)) == (2, 0)
    assert "path" in Path("assets/world.tres").read_text()
    assert [Path(path).read_text() for path in saved] == ["mine"] * 3


@pytest.mark.usefixtures("built")
def test_godot_runs_the_project_with_the_level_in_it():
    write(
        "look.gd",
        """extends SceneTree
func _init():
    var main = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
    var filter = ProjectSettings.get_setting("rendering/textures/canvas_textures/default_texture_filter")
    print("cells ", main.get_node("level").get_child(0).get_used_cells().size(), ", filter ", filter)
    main.free()
    quit()
""",
    )
    godot = [program("godot"), "--headless"]
    subprocess.run([*godot, "--import"], capture_output=True, check=True, timeout=120)
    run = subprocess.run([*godot, "--script", "look.gd"], capture_output=True, text=True, timeout=120)
    assert "cells 2, filter 0" in run.stdout, run.stderr


def test_init_never_overwrites(cli):
    write("game/level.txt", "mine")
    before = snapshot()
    assert "game/level.txt is there already" in cli("init village game", status=1)
    assert snapshot() == before


def test_init_refuses_a_folder_with_any_file_that_make_would_write(cli):
    cli("init platformer")
    copied = set(snapshot())
    bakes(*MAKE)
    baked = set(snapshot()) - copied - {Path("project.godot"), Path("main.tscn")}
    assert Path("level.png") in baked
    for number, path in enumerate(baked):
        write(f"{number}/{path}", "mine")
        assert "would replace" in cli(f"init platformer {number}", status=1), path
        assert not Path(f"{number}/world.toml").exists()


def test_init_joins_a_game_that_has_other_art(cli):
    for path in ("assets/hero.png", "assets/level.ogg", "assets/world_map.png", "project.godot"):
        write(path, "mine")
    cli("init village")
    assert Path("world.toml").exists()
