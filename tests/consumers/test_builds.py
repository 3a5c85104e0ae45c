"""Real Make and Ninja read the depfiles."""

import os
import shlex
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from tests.support import GREYS, PXBAKE, program, write

FOLDER = "my art #1 $2 50% é"
BAKE = f"{shlex.join(PXBAKE)} atlas --spec w.toml -o out/w.png --depfile out/w.d"
BUILD_FILES = {
    "make": ("Makefile", f"out/w.png:\n\t{BAKE}\n-include out/w.d\n"),
    "ninja": (
        "build.ninja",
        f"rule bake\n  command = {BAKE}\n  depfile = out/w.d\n  deps = gcc\nbuild out/w.png: bake\n",
    ),
}


def bakes(*command):
    """How many times the build ran pxbake."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    run = subprocess.run([program(command[0]), *command[1:]], env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    return (run.stdout + run.stderr).count("wrote ")


def edit(path, text):
    """Dated just after the last output, however coarse the file system's clock."""
    newest = max(each.stat().st_mtime_ns for each in Path().rglob("*"))
    while Path(write(path, text)).stat().st_mtime_ns <= newest:
        pass


@pytest.mark.parametrize("tool", BUILD_FILES)
def test_a_build_bakes_when_it_must_and_only_then(tool):
    write(*BUILD_FILES[tool])
    write("w.toml", f"[[tile]]\nmaterial = '{FOLDER}/child.toml'")
    write(f"{FOLDER}/child.toml", 'extends = "parent"')
    write(f"{FOLDER}/parent.toml", 'extends = "stone"')
    assert (bakes(tool), bakes(tool)) == (1, 0)
    edit(f"{FOLDER}/parent.toml", f"{GREYS}recipe.tone = 1")
    assert (bakes(tool), bakes(tool)) == (1, 0)
    edit(f"{FOLDER}/child.toml", 'extends = "grass"')
    Path(f"{FOLDER}/parent.toml").unlink()
    assert (bakes(tool), bakes(tool)) == (1, 0)
    Path("w.lock").unlink()
    assert (bakes(tool), bakes(tool)) == (1, 0)


@pytest.mark.parametrize(("tool", "beside"), [("make", "a1.toml"), ("make", "b.toml"), ("ninja", "b.toml")])
def test_brackets_in_a_name_are_no_wildcard(tool, beside):
    write(*BUILD_FILES[tool])
    write("w.toml", "[[tile]]\nname = 'a'\nmaterial = 'a[1].toml'")
    for name in (beside, "a[1].toml"):
        write(name, 'extends = "stone"')
    assert (bakes(tool), bakes(tool)) == (1, 0)
    edit("a[1].toml", 'extends = "grass"')
    assert (bakes(tool), bakes(tool)) == (1, 0)


def test_two_rules_for_one_image_do_not_fight():
    bake = f"{shlex.join(PXBAKE)} tile m.toml --frames 4 -o w.png --format"
    write("Makefile", f"all: w.json w.tsx\nw.json: m.toml\n\t{bake} json\nw.tsx: m.toml\n\t{bake} tiled\n")
    write("m.toml", 'extends = "water"')
    assert (bakes("make"), bakes("make")) == (2, 0)
    edit("m.toml", 'extends = "slime"')
    assert (bakes("make"), bakes("make")) == (2, 0)
    edit("m.toml", 'extends = "slime"\nsize = 16')
    assert (bakes("make"), bakes("make")) == (1, 0)


def test_a_depfile_lists_masks_palettes_and_backgrounds(cli):
    Image.new("L", (4, 4), 255).save("mask.png")
    cli("fire torch --image mask.png --background stone --depfile f.d --palette", write("p.hex", "000000\nffffff"))
    target, *needed = Path("f.d").read_text().split(":\n")[0].replace("\\\n", "").split()
    assert target == "fire.gif:"
    assert {Path(path).name for path in needed} == {"torch.toml", "stone.toml", "mask.png", "p.hex"}


@pytest.mark.parametrize(
    "line", ["tile stone", "tile grate", "atlas stone water --padding 1", "tile woodgrain --size 27x45"]
)
def test_pngcheck_finds_a_sound_palette_image(cli, line):
    cli(f"{line} -o a.png")
    assert (
        "palette" in subprocess.run([program("pngcheck"), "a.png"], capture_output=True, text=True, check=True).stdout
    )
