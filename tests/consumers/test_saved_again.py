"""Godot saves a resource again whenever it saves a scene that uses it. That is no edit."""

import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from pxbake.disk import marks
from tests.consumers import godot
from tests.support import ROOT, snapshot, write

# One of each view: from above, from the side, and isometric.
KITS = "village", "platformer", "tactics"
BAKE = "atlas --spec world.toml --format godot"
ODD = """size = 24
output = "assets/world.png"
padding = 1
extrude = 1
maps = ["normal"]
tile = [
  { material = "sea", fps = 1, properties = { depth = 0, pull = 0.1, wet = true, say = "a \\"b\\"\\n[c] = d\\\\" } },
  { material = "lava", solid = "one-way", properties = { depth = 16777217, pull = 2, wet = false, say = "" } },
  { material = "lawn", over = "sea", variants = 3, name = "é]" },
  { fire = "torch", name = "z" },
  { fire = "candle", name = "a" },
]
"""


@pytest.fixture(scope="module")
def saved(cli, copy_built_kit, tmp_path_factory):
    """One project, with a folder for each set, in which Godot has saved every resource. Gives their uids too."""
    project = tmp_path_factory.mktemp("project")
    for kit in KITS:
        copy_built_kit(kit, project / kit)
    for name in ("odd", "edited"):
        (project / name).mkdir()
        with chdir(project / name):
            write("world.toml", ODD)
            cli(BAKE)
    for kit in (ROOT / "tests/released/kits").iterdir():
        unused = shutil.ignore_patterns("level.*", "world_props", "*.tsx", "*.json")
        shutil.copytree(kit, project / f"released_{kit.name}", ignore=unused)
    paths = [f"res://{path.relative_to(project).as_posix()}" for path in project.rglob("*.tres")]
    job = {"save": paths, "edit": [path for path in paths if path.startswith("res://edited/")]}
    return project, godot.run("save_again.gd", job, project)


def grow_spec():
    write("world.toml", ODD.replace("\n]\n", '\n  { material = "marble" },\n  { fire = "torch", name = "m" },\n]\n'))


@pytest.mark.parametrize("name", [*KITS, "odd"])
def test_a_resource_that_godot_saved_is_still_ours(saved, name):
    resources = list((saved[0] / name).rglob("*.tres"))
    assert resources
    for path in resources:
        assert marks.COMMENT not in path.read_text("utf-8")
        assert marks.author(path) == "pxbake"


def test_it_keeps_godots_spelling_until_the_spec_changes_and_its_uid_for_ever(cli, saved, monkeypatch):
    project, uids = saved
    monkeypatch.chdir(shutil.copytree(project / "odd", "moved"))
    before = snapshot()
    cli(BAKE, "--check")
    cli(BAKE)
    assert snapshot() == before
    grow_spec()
    assert "--force" not in cli(BAKE, "--check", status=1)
    cli(BAKE)
    cli(BAKE, "--check")
    for name in ("assets/world.tres", "assets/world_frames.tres"):
        assert Path(name).read_bytes() != before[Path(name)]
        assert uids[f"res://odd/{name}"] in Path(name).read_text("utf-8").splitlines()[0]


def test_a_real_edit_is_guarded(cli, saved, monkeypatch):
    monkeypatch.chdir(saved[0] / "edited")
    before = snapshot()
    said = cli(BAKE, "--check", status=1)
    assert "world.tres has '0' for 0:0/0/probability in sub_resource atlas" in said
    assert marks.author(Path("assets/world_frames.tres")) == "edited"
    assert "world.tres has been edited" in cli(BAKE, status=1)
    assert snapshot() == before


@pytest.mark.parametrize("kit", ["village", "dungeon", "platformer", "tactics"])
def test_a_resource_of_the_last_release_lost_its_mark_and_gets_one_again(cli, saved, monkeypatch, kit):
    monkeypatch.chdir(saved[0] / f"released_{kit}")
    resources = list(Path("assets").glob("*.tres"))
    assert {marks.author(path) for path in resources} == {"other"}
    cli(BAKE)
    assert {marks.author(path) for path in resources} == {"pxbake"}
