import json
import os
import subprocess
import tomllib
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

import pxbake
from pxbake.cli.progress import ProgressBar
from tests.support import GREYS, PXBAKE, indexed, rgba, snapshot, write


def test_tile_writes_an_indexed_png_with_the_ramp_as_its_palette(cli):
    assert cli("tile stone --size 32") == "wrote stone.png\n"
    indices, palette, transparent = indexed("stone.png")
    assert [bytes(color).hex() for color in palette] == ["2b2a3a", "4a4a5e", "6e6f80", "9a9aa6", "cfcdd2"]
    assert transparent is None
    assert np.array_equal(indices, pxbake.bake("stone", size=32).indices)


def test_many_materials_go_to_a_new_folder_and_share_their_settings(cli):
    assert cli("tile stone grass --set crack_width=0.2 --quiet -o 'new art/é/'") == ""
    assert np.array_equal(rgba("new art/é/stone.png"), rgba(pxbake.bake("stone", set={"crack_width": 0.2})))
    assert np.array_equal(rgba("new art/é/grass.png"), rgba(pxbake.bake("grass")))


@pytest.mark.parametrize("command", ["", "tile", "atlas", "terrain", "fire", "new"])
def test_help_has_examples_that_run(cli, command):
    examples = cli(f"{command} --help").partition("Examples:\n")[2].partition("\n\n")[0].splitlines()
    assert examples
    write("world.toml", '[[tile]]\nmaterial = "stone"')
    cli("tile stone -o logo.png")
    for example in examples:
        cli(example.strip().removeprefix("pxbake") + (" --frames 4" if " fire " in example else ""))


@pytest.mark.parametrize(
    "line", ["tile", "tile stone --sise 3", "tile stone --dither some", "atlas", "atlas stone --spec a", "bake"]
)
def test_bad_usage_exits_2(cli, line):
    assert "Usage:" in cli(line, status=2)


def test_version(cli):
    assert cli("--version") == f"pxbake {pxbake.__version__}\n"


def test_list_is_plain_in_a_pipe_and_survives_a_broken_file(cli):
    write("materials/mine.toml", f'description = "\\u001b[31mred"\n{GREYS}recipe.k = 2\nrecipe.tone = "k"')
    write("materials/broken.toml", "ramp = [")
    said = cli("list materials")
    assert "warning: left out broken" in said
    assert "  mine         \\x1b[31mred  k=2  #000000 #444444" in said
    assert "\x1b" not in said


def test_list_as_json(cli):
    listed = json.loads(cli("list --json"))
    stone = next(entry for entry in listed["materials"] if entry["name"] == "stone")
    assert (stone["knobs"]["crack_width"], stone["colors"][0], stone["frames"]) == (0.09, "#2b2a3a", 1)
    assert {"sketch", "torch"} <= {scene["name"] for scene in listed["scenes"]}


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("encoding", "sign"), [("utf-8", "▀"), ("ascii", "\\u77f3")])
def test_list_draws_pictures_in_a_terminal(encoding, sign):
    write("materials/石.toml", 'extends = "stone"\ndescription = "stone, [bold]as typed"')
    main, side = os.openpty()
    settings = {**os.environ, "TERM": "xterm", "COLORTERM": "truecolor", "PYTHONIOENCODING": encoding}
    settings.pop("NO_COLOR", None)
    with (
        subprocess.Popen([*PXBAKE, "list", "stone"], stdout=side, env=settings) as run,
        os.fdopen(main, "rb", 0) as screen,
    ):
        os.close(side)
        seen = b""
        while b"as typed" not in seen or b"48;2;110;111;128" not in seen:
            seen += screen.read(65536)
        run.terminate()
    assert all(text in seen.decode(errors="replace") for text in (sign, "48;2;110;111;128", "[bold]as typed"))


def test_progress_shows_only_on_a_terminal_and_after_a_while(monkeypatch, capsys):
    def shown(is_terminal, seconds):
        monkeypatch.setattr("sys.stderr.isatty", lambda: is_terminal)
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setattr(
            "pxbake.cli.progress.monotonic", iter([0, seconds]).__next__ if is_terminal else lambda: seconds
        )
        bar = ProgressBar(quiet=False)
        bar.advance(1)
        bar.close()
        return "baking" in capsys.readouterr().err

    assert (shown(True, 0.6), shown(True, 0.4), shown(False, 9)) == (True, False, False)


def test_new_writes_a_material_that_bakes_and_never_overwrites(cli):
    cli("new clay --color B5651D")
    assert [181, 101, 29] in pxbake.bake("clay").palette.tolist()
    before = snapshot()
    assert "already exists" in cli("new Clay --from stone", status=1)
    assert snapshot() == before


@pytest.mark.parametrize(("name", "parent"), [("mine", "stone"), ("stone", "stone"), ("mine", "art/rock.toml")])
def test_new_from_another_starts_as_that_one_with_its_knobs(cli, name, parent):
    write("art/rock.toml", 'extends = "stone"')
    expected = rgba(pxbake.bake("stone"))
    cli(f"new {name} --from {parent}")
    assert tomllib.loads(Path(f"materials/{name}.toml").read_text())["recipe"]["crack_width"] == 0.09
    assert np.array_equal(rgba(pxbake.bake(name)), expected)


def test_an_export_format_asks_for_a_sprite_sheet(cli):
    assert cli("fire candle --format godot") == "wrote fire.png, fire.tres\n"


def test_shading_a_drawn_material_gets_a_warning(cli):
    assert "warning: --emboss changes nothing" in cli("tile cobbles --emboss 2")
    assert "warning" not in cli("tile cobbles stone --emboss 2")


def test_any_two_moving_built_ins_make_a_terrain(cli):
    for top, base in combinations(["water", "waterfall", "lava_flow", "slime"], 2):
        assert cli(f"terrain {top} {base} --size 8").startswith("wrote")


def test_new_extends_a_file_on_another_drive(cli, monkeypatch):
    def as_on_windows(path, start):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    parent = write("elsewhere/rock.toml", 'extends = "stone"')
    with monkeypatch.context() as patched:
        patched.setattr("os.path.relpath", as_on_windows)
        cli("new mine --from", parent)
    assert Path(parent).resolve().as_posix() in Path("materials/mine.toml").read_text()
    cli("tile mine")
