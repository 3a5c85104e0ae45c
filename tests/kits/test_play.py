"""Each kit's game, played in real Godot by a script that finds its own way: see gd/play.gd."""

import contextlib
import re
import shutil
from pathlib import Path

import pytest

from pxbake.cli.init import KITS
from pxbake.project import build
from tests.consumers import godot
from tests.support import write

GOALS = "start", "talk", "take", "suffer", "fight", "leave", "leave", "die"

DOOR = '--- [legend]\n1 = { object = "door", properties = { to = "%s" } }'
LINE = 'Say "<&>"\nand go.'
# What a user might add, with few actions or none, solid, with no portrait, and a level with no player.
OWN = {
    "world.toml": r"""size = 16
output = "assets/world.png"
levels = ["level.txt", "levels/*.txt"]
formats = ["godot"]
[legend]
"." = { material = "lawn" }
"@" = { object = "player", figure = "adventurer", actions = ["idle", "attack"], solid = true }
"m" = { object = "monster", sprite = "barrel", solid = true, properties = { health = 3 } }
"W" = { object = "villager", figure = "witch", actions = ["idle"], properties = { says = "Say \"<&>\"\nand go." } }
"k" = { object = "item", sprite = "key", solid = true }
[ui]
font = "dialog"
panel = "panel"
icons = ["heart", "half_heart", "empty_heart"]
""",
    "level.txt": f"W...@..k.......m\n{'.' * 16}\n1{'.' * 15}\n" + DOOR % "my den",
    "levels/my den.txt": "....\n...1\n" + DOOR % "level",
}


@pytest.fixture(scope="module")
def built(cli, copy_built_kit, tmp_path_factory):
    """All kits share one Godot project, since Godot is slow to start."""
    project = tmp_path_factory.mktemp("games")
    for kit in KITS:
        copy_built_kit(kit, project / kit)
    with contextlib.chdir(project):
        cli("init village own")
        shutil.rmtree("own/levels")
        for name, text in OWN.items():
            write(Path("own", name), text)
        assert "warning" not in cli("build own/world.toml")
        settings = Path("own/project.godot")
        write("project.godot", re.sub("run/main_scene.*", "", settings.read_text()))
        settings.unlink()
    return project


@pytest.fixture(scope="module")
def played(built):
    reports = godot.run("play.gd", [{"folder": kit, "goals": GOALS} for kit in (*KITS, "own")], built)
    return {kit: (report, built / kit) for kit, report in reports.items()}


@pytest.mark.parametrize("kit", ["village", "platformer", "tactics"])
def test_a_level_comes_out_the_same_from_what_a_build_remembers(cli, monkeypatch, kit):
    """One kit of each view. A copy remembers nothing, so these are built here."""
    cli(f"init {kit} {kit}")
    cli(f"build {kit}/world.toml")
    monkeypatch.delattr(build, "read_spec")
    before = {path: path.read_bytes() for path in Path(kit, "assets").glob("level.*")}
    for path in before:
        path.unlink()
    cli(f"build {kit}/world.toml")
    assert len(before) == 4
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize("kit", KITS)
def test_a_kit_plays(played, kit):
    (start, talk, take, suffer, fight, there, back, anew), folder = played[kit]
    assert (start["level"], set(start["hearts"])) == ("level", {"heart"})
    assert talk["line"]
    assert talk["line"] in "".join((folder / name).read_text("utf-8") for name in ("world.toml", "level.txt"))
    assert re.search(r"_face(_v\d+)?_talk$", talk["face"])
    assert take["taken"]
    assert suffer["hearts"][-1] == "half_heart"
    assert fight["slain"]
    assert any("_attack_" in name for name in fight["shown"])
    assert (folder / f"levels/{there['level']}.txt").exists()
    assert (there["by_door_to"], back["level"], back["by_door_to"]) == ("level", "level", there["level"])
    assert back["left"] <= take["left"]
    assert (anew["level"], anew["hearts"]) == (start["level"], start["hearts"])


def test_what_a_user_adds_needs_no_code(played):
    (_, talk, take, suffer, fight, there, back, _), _ = played["own"]
    assert (talk["line"], talk["face"]) == (LINE, "witch_idle_down")
    assert (take["taken"], suffer["hearts"][-1], fight["slain"]) == (1, "half_heart", True)
    assert (there["level"], back["level"], back["left"]) == ("my den", "level", 0)
