"""Nothing is lost."""

import os
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pxbake
from tests.support import GREYS, PXBAKE, rgba, snapshot, write

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, limits and permissions")


def test_someones_own_file_survives_unless_it_is_named_or_forced(cli):
    for way in ("-o stone.png", "--force"):
        Image.new("RGB", (1, 1)).save("stone.png")
        before = snapshot()
        assert "--force" in cli("tile stone", status=1)
        assert snapshot() == before
        cli(f"tile stone {way}")
        assert rgba("stone.png").shape == (32, 32, 4)


@pytest.mark.parametrize(
    "line", ["tile water --frames 2 --format json,tiled,godot --maps glow", "fire candle", "fire candle -o f/"]
)
def test_our_own_files_are_replaced(cli, line):
    cli(line)
    before = snapshot()
    cli(f"{line} --seed 2")
    assert snapshot().keys() == before.keys()
    assert snapshot() != before


@pytest.mark.parametrize("name", ["level.json", "level.tsx", "level.tres", "level_normal.png"])
def test_a_file_beside_the_sheet_that_is_not_ours_stops_everything(cli, name):
    write(name, '{"meta": {"app": "another"}}')
    before = snapshot()
    assert name in cli("atlas stone -o level.png --format json,tiled,godot --maps normal", status=1)
    assert snapshot() == before


def test_a_gif_with_another_programs_comment_is_not_ours(cli):
    Image.new("RGB", (1, 1)).save("fire.gif", comment="Made in a paint program")
    assert "fire.gif is not pxbake's" in cli("fire candle", status=1)


def test_a_path_in_a_spec_does_not_count_as_spelled(cli):
    Image.new("RGB", (1, 1)).save("mine.png")
    cli("atlas --spec", write("s.toml", 'output = "mine.png"\n[[tile]]\nmaterial = "stone"'), status=1)
    assert rgba("mine.png").shape == (1, 1, 4)


def test_an_output_never_replaces_an_input(cli):
    pxbake.bake("stone").to_image().save("p.png")
    assert "would replace the input" in cli("tile grass --palette p.png -o sub/../p.png --force", status=1)


@posix
def test_an_output_never_replaces_an_input_through_a_link(cli):
    pxbake.bake("stone").to_image().save("p.png")
    Path("link.png").symlink_to("p.png")
    assert "would replace the input p.png" in cli("tile grass --palette p.png -o link.png", status=1)


def test_a_failure_while_baking_leaves_every_old_file(cli):
    cli("tile stone grass")
    write("grass.toml", f'{GREYS}recipe.value = "1 / (white() > 0.5)"')
    before = snapshot()
    cli("tile stone grass.toml --seed 2", status=1)
    assert snapshot() == before


def test_a_failed_rename_puts_the_old_files_back(cli, monkeypatch):
    cli("atlas stone")
    before, replace = snapshot(), Path.replace

    def failing(self, target):
        if target.name == "atlas.png":
            raise PermissionError(13, "Permission denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", failing)
    cli("atlas stone grass --format json,tiled", status=1)
    assert snapshot() == before


def test_the_builds_target_is_renamed_last(cli, monkeypatch):
    renamed, replace = [], Path.replace

    def recording(self, target):
        renamed.append(target.name)
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", recording)
    cli("atlas stone --lock a.lock --depfile a.d")
    assert (sorted(renamed[:-1]), renamed[-1]) == (["a.d", "a.lock", "atlas.json"], "atlas.png")


def test_a_shorter_sequence_removes_its_own_old_frames_and_nothing_else(cli):
    cli("fire candle --frames 12 -o f/")
    Image.new("RGB", (1, 1)).save("f/fire_011.png")
    write("f/fire_020.png", Path("f/fire_003.png").read_bytes())
    cli("tile stone -o f/fire_021.png")
    assert "fire_006.png is left over" in cli("fire candle --frames 6 -o f/ --check", status=1)
    assert "warning: " in cli("fire candle --frames 6 -o f/")
    assert sorted(int(path.stem[-3:]) for path in Path("f").iterdir()) == [0, 1, 2, 3, 4, 5, 11, 20, 21]


@posix
def test_outputs_get_ordinary_permissions_and_links_stay_links(cli):
    write("real.png", "")
    Path("link.png").symlink_to("real.png")
    ordinary = Path("real.png").stat().st_mode
    cli("tile stone -o link.png")
    assert Path("link.png").is_symlink()
    assert (rgba("real.png").shape, Path("real.png").stat().st_mode) == ((32, 32, 4), ordinary)


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o444])
def test_a_rebake_keeps_a_files_mode(cli, mode):
    cli("atlas stone")
    for path in snapshot():
        path.chmod(mode)
    cli("atlas stone grass")
    assert [path.stat().st_mode & 0o777 for path in snapshot()] == [mode, mode]


def heed_signals():
    """A test run in the background inherits these as ignored."""
    for stop in (signal.SIGINT, signal.SIGHUP, signal.SIGQUIT):
        signal.signal(stop, signal.SIG_DFL)


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGKILL"])
def test_a_run_that_is_stopped_leaves_the_old_file(cli, name):
    cli("fire candle")
    before = snapshot()
    command = [*PXBAKE, "fire", "--frames", "2000"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=heed_signals) as run:
        while run.poll() is None and not any(path.stat().st_size for path in Path().glob(".*.tmp")):
            time.sleep(0.01)
        run.send_signal(getattr(signal, name))
        assert run.stderr.read() == b""
    assert run.returncode != 0
    assert {path: data for path, data in snapshot().items() if name != "SIGKILL" or path.suffix != ".tmp"} == before


@posix
def test_running_out_of_room_leaves_the_old_file(cli):
    import resource

    cli("tile stone")
    before = snapshot()
    run = subprocess.run(
        [*PXBAKE, "tile", "stone", "--size", "512"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert (run.returncode, run.stderr) == (1, b"error: can't write stone.png: File too large\n")
    assert snapshot() == before


def test_bakes_at_once_leave_one_whole_file():
    runs = [
        subprocess.Popen([*PXBAKE, "tile", "stone", "-q", "--size=512", f"--seed={seed}", "-o", "a/"])
        for seed in range(3)
    ]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert list(snapshot()) == [Path("a/stone.png")]
    assert any(np.array_equal(rgba("a/stone.png"), rgba(pxbake.bake("stone", 512, seed))) for seed in range(3))


def test_an_input_is_never_removed_as_a_leftover(cli):
    cli("fire torch -o f/")
    before = snapshot()
    assert "would be removed" in cli("fire torch --frames 8 --image f/fire_012.png -o f/", status=1)
    assert snapshot() == before
