"""`pxbake build --watch`, and `--depfile` under real Make."""

import shlex
import subprocess
from pathlib import Path

from PIL import Image

from pxbake.cli import build
from tests.consumers.test_builds import edit
from tests.support import PXBAKE, program, read_json, rgba, write

SPEC = 'size = 16\nextends = "common.toml"\noutput = "assets/world.png"\nlevels = "levels/*.txt"\n'
COMMON = '[legend]\n"." = { material = "grass" }\n"r" = { image = "run_%d.png" }\n'


def start():
    write("world.toml", SPEC)
    write("common.toml", COMMON)
    write("levels/a.txt", "..\n")
    Image.new("RGB", (4, 4), "red").save("run_0.png")


def test_it_follows_every_file_and_survives_typos(cli, monkeypatch):
    def edits():
        grass = rgba("assets/a.png")
        write("levels/a.txt", "..?\n")
        yield
        write("levels/a.txt", "...\n")
        yield
        assert rgba("assets/a.png").shape[1] == 48
        write("common.toml", COMMON + "oops")
        yield
        write("common.toml", COMMON)
        yield
        write("materials/grass.toml", 'extends = "stone"')
        yield
        assert (rgba("assets/a.png")[:, :32] != grass).any()
        write("levels/b.txt", ".\n")
        yield
        Path("assets/b.png").unlink()
        yield
        assert Path("assets/b.png").exists()
        Path("assets/world.png").unlink()
        Path("levels/a.txt").unlink()
        yield
        assert (Path("assets/world.png").exists(), Path("assets/a.png").exists()) == (True, False)
        Image.new("RGB", (4, 4), "blue").save("run_1.png")
        yield
        assert len(read_json("assets/world_props.json")["frames"]) == 2
        yield
        yield
        raise KeyboardInterrupt

    start()
    steps = edits()
    monkeypatch.setattr(build.time, "sleep", lambda seconds: next(steps))
    said = cli("build --watch", status=130)
    assert (said.count("error:"), said.count("up to date")) == (2, 1)


def test_make_runs_it_only_when_the_depfile_says():
    def runs():
        return subprocess.run([program("make")], capture_output=True, check=True).stdout.count(b" build ")

    start()
    write("Makefile", f"assets/world.png:\n\t{shlex.join(PXBAKE)} build --depfile world.d\n-include world.d\n")
    assert (runs(), runs()) == (1, 0)
    edit("levels/b.txt", ".\n")
    assert (runs(), runs(), Path("assets/b.png").exists()) == (1, 0, True)
