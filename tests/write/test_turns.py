"""Runs that share a lock take turns."""

import subprocess
import sys
import threading
from pathlib import Path

from pxbake.disk.turn import turn_at
from tests.support import PXBAKE, snapshot, write

SPEC = """size = 16
output = "art/world.png"
pot = true
padding = 1
[legend]
"~" = { material = "sea" }
"." = { material = "lawn", over = "sea" }
"""
HOLD = """import pathlib, pxbake.disk.turn
with pxbake.disk.turn.turn_at(pathlib.Path("world.lock")):
    print(flush=True)
    input()
"""


def test_two_maps_at_once_on_a_fresh_set_are_both_right(cli):
    write("world.toml", SPEC)
    write("level.txt", "~~~\n~.~\n~~~\n")
    lines = ["map level.txt -q -o art/level.tmx", "map level.txt -q -o art/level.tscn"]
    runs = [subprocess.Popen([*PXBAKE, *line.split()]) for line in lines]
    assert [run.wait() for run in runs] == [0, 0]
    assert "tiled_columns" in Path("world.lock").read_text()
    for line in lines:
        cli(line, "--check")
    assert not list(Path().rglob(".*"))


def test_no_two_have_their_turn_at_once():
    count = Path(write("count", "0"))

    def add():
        for _ in range(50):
            with turn_at(Path("a.lock")):
                count.write_text(str(int(count.read_text()) + 1))

    threads = [threading.Thread(target=add) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert snapshot() == {count: b"200"}


def test_a_run_that_is_killed_holds_up_nobody(cli):
    write("world.toml", SPEC)
    write("other.toml", SPEC.replace("world", "other"))
    with subprocess.Popen([sys.executable, "-c", HOLD], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        cli("atlas --spec other.toml")
        holder.kill()
    cli("atlas --spec world.toml")
    assert not list(Path().rglob(".*"))
