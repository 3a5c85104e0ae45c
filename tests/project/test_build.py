"""`pxbake build`: what it writes, what it leaves alone, and that what it remembers never makes it wrong."""

import os
import pickle
import shutil
from pathlib import Path

import pytest
from PIL import Image

from pxbake.project import build, memory, pickling, sheets
from pxbake.write import atlas
from pxbake.write.level import LevelWriter
from tests.support import read_json, rgba, snapshot, write

SPEC = """size = 16
output = "assets/world.png"
palette = "palette.hex"
levels = ["level.txt", "levels/*.txt"]
formats = ["tiled", "godot", "phaser"]
[legend]
"." = { material = "grass" }
"o" = { sprite = "heart", solid = "shape", object = "item" }
"""
ENDINGS = ("png", "tmx", "tmj", "tscn")
# Each is an edit, and the flags of the next run.
CHANGES_TO_THE_ART = [
    (lambda: replace("world.toml", "size = 16", "size = 16\nseed = 2"), ""),
    (lambda: write("materials/grass.toml", 'extends = "stone"'), ""),
    (lambda: write("more/grass.toml", 'extends = "stone"'), "--materials more"),
    (lambda: None, "--seed 2"),
]


@pytest.fixture(autouse=True)
def game(in_empty_folder):
    write("world.toml", SPEC)
    write("palette.hex", "000000\n208020\n60c040\nc02020\nffffff\n")
    write("level.txt", "..\n.o\n")
    write("levels/cave.txt", "o..\n")


@pytest.fixture
def bakes(monkeypatch):
    baked, bake_atlas = [], atlas.bake_atlas
    monkeypatch.setattr(atlas, "bake_atlas", lambda *given: baked.append(1) or bake_atlas(*given))
    return baked


def replace(path, old, new):
    assert old in Path(path).read_text()
    write(path, Path(path).read_text().replace(old, new))


def aged():
    for path in snapshot():
        os.utime(path, (1, 1))


def touched():
    return {path.as_posix() for path in Path("assets").rglob("*.*") if path.stat().st_mtime != 1}


def assets():
    return {path: data for path, data in snapshot().items() if path.parts[0] == "assets"}


def test_it_writes_what_map_does_with_one_bake(cli, bakes):
    cli("build")
    assert len(bakes) == 1
    assert read_json("assets/world_levels.json")["levels"]["cave"] == {
        "source": "../levels/cave.txt",
        "files": ["cave.png", "cave.tmx", "cave.tscn", "cave.tmj"],
    }
    for level in ("level.txt", "levels/cave.txt"):
        cli(f"map {level} --check", *(f"-oassets/{Path(level).stem}.{ending}" for ending in ENDINGS))
    assert "up to date" in cli("build --check")


def test_an_edit_to_a_level_rewrites_only_that_level(cli, bakes):
    cli("build")
    aged()
    assert (cli("build"), touched()) == ("up to date\n", set())
    write("levels/cave.txt", "o.o\n")
    cli("build")
    assert (touched(), len(bakes)) == ({f"assets/cave.{ending}" for ending in ENDINGS}, 1)
    remembering = assets()
    cli("build --force")
    assert (assets(), len(bakes)) == (remembering, 2)


@pytest.mark.parametrize("projection", ["square", "isometric"])
def test_an_edit_to_a_level_has_no_recipe_read_again(cli, monkeypatch, projection):
    side = ', side = "stone"' if projection == "isometric" else ""
    legend = f'":" = {{ material = "sand", edge = "ragged"{side} }}\nT = {{ sprite = "oak", drop_shadow = 0.3 }}\n'
    write("world.toml", f'projection = "{projection}"\n{SPEC}{legend}[[rule]]\nwhere = "sand"\nput = "oak"\n')
    cli("build")
    monkeypatch.delattr(build, "read_spec")
    write("level.txt", "T::\n..o\n")
    assert "level.png" in cli("build")


def test_a_bake_that_changes_nothing_keeps_the_dates(cli):
    cli("build")
    aged()
    write("world.toml", SPEC + "# a comment\n")
    shutil.rmtree(".pxbake")
    assert (cli("build"), touched()) == ("up to date\n", set())


@pytest.mark.parametrize(
    ("change", "flags"),
    [
        (lambda: replace("palette.hex", "60c040", "60c041"), ""),
        *CHANGES_TO_THE_ART,
        (lambda: replace("world.lock", '{ cell = 0, entry = "grass"', '{ cell = 3, entry = "grass"'), ""),
        (lambda: Path("assets/world.png").unlink(), ""),
        (lambda: Path("assets/cave.tmj").unlink(), ""),
        (lambda: shutil.copy("assets/cave.png", "assets/level.png"), ""),
        (lambda: [write(".pxbake/world.toml.set", "damaged"), write("level.txt", "o.\n..\n")], ""),
        (lambda: [write(".pxbake/world.toml.json", "[1]"), write("level.txt", "o.\n..\n")], ""),
    ],
)
def test_it_is_never_stale_whatever_the_dates_say(cli, change, flags):
    cli("build")
    change()
    aged()
    cli(f"build --check {flags}", status=1)
    cli(f"build {flags}")
    cli(f"build --check {flags}")


def test_map_draws_a_picture_with_the_set_that_was_built(cli, monkeypatch):
    cli("map level.txt -o afresh.png --depfile afresh.d")
    cli("build")
    monkeypatch.delattr("pxbake.cli.map.read_spec")
    cli("map level.txt -o kept.png --depfile kept.d")
    assert rgba("kept.png").tolist() == rgba("afresh.png").tolist()
    afresh, kept = (set(Path(name).read_text().split()[1:]) for name in ("afresh.d", "kept.d"))
    assert afresh <= kept


def test_map_warns_of_a_spec_that_was_built(cli):
    write("materials/grass.toml", 'extends = "lawn"\nrecipe.unused = 3')
    assert "nothing reads 'unused'" in cli("build")
    assert "nothing reads 'unused'" in cli("map level.txt")


@pytest.mark.parametrize(
    ("change", "flags"),
    [
        (lambda: replace("palette.hex", "208020", "208021"), ""),
        *CHANGES_TO_THE_ART,
        (lambda: None, "--scale 2"),
        (lambda: None, "--set blades=0"),
        (lambda: write(".pxbake/world.toml.set", "damaged"), "--seed 2"),
    ],
)
def test_map_never_draws_with_a_stale_set(cli, change, flags):
    cli("build")
    change()
    aged()
    cli(f"map level.txt -o after.png {flags}")
    shutil.rmtree(".pxbake")
    cli(f"map level.txt -o afresh.png {flags}")
    assert rgba("after.png").tolist() == rgba("afresh.png").tolist() != rgba("assets/level.png").tolist()


def test_another_version_bakes_afresh(cli, bakes, monkeypatch):
    cli("build")
    for module in (memory, sheets):
        monkeypatch.setattr(module, "program_key", lambda: "another")
    cli("build")
    assert len(bakes) == 2


def test_a_level_that_needs_a_source_after_all_has_the_spec_read(cli, bakes, monkeypatch):
    cli("build")
    plan_files = LevelWriter.plan_files
    monkeypatch.setattr(
        LevelWriter, "plan_files", lambda own, *given: own.legend.spec.entries[0].size and plan_files(own, *given)
    )
    write("level.txt", "o\n")
    cli("build")
    assert (rgba("assets/level.png").shape[1], len(bakes)) == (16, 1)


@pytest.mark.parametrize("thing", [os.remove, Path.unlink, memory.digest, shutil.Error])
def test_only_data_is_unpickled(thing):
    with pytest.raises(pickle.UnpicklingError):
        pickling.unpickled(pickle.dumps(thing))


def test_check_writes_nothing_and_names_every_file(cli):
    before = snapshot()
    said = cli("build --check", status=1)
    assert all(f"{name} is missing" in said for name in ("world.png", "level.tscn", "cave.tmj", "world.lock"))
    assert snapshot() == before


def test_a_saved_map_is_skipped_and_the_rest_goes_on(cli):
    cli("build")
    write("assets/cave.tscn", "[gd_scene]")
    write("levels/cave.txt", "o...\n")
    assert "cave.tscn is skipped" in cli("build")
    assert "cave.tscn is skipped" in cli("build --check")
    assert (Path("assets/cave.tscn").read_text(), rgba("assets/cave.png").shape[1]) == ("[gd_scene]", 64)
    cli("build --force")
    assert "skipped" not in cli("build --check")


def test_bad_levels_are_all_named_and_keep_their_files(cli):
    cli("build")
    write("level.txt", "?\n")
    write("levels/cave.txt", ".!\n")
    write("levels/new.txt", "..\n")
    said = cli("build", status=1)
    assert "'?'" in said
    assert "'!'" in said
    assert all(Path(f"assets/{name}.tmx").exists() for name in ("level", "cave", "new"))


def test_a_renamed_level_takes_its_files_along_unless_they_are_edited(cli):
    cli("build")
    cli("map level.txt -o assets/trial.tmx")
    replace("assets/cave.tmx", "<map ", '<map class="mine" ')
    Path("levels/cave.txt").rename("levels/den.txt")
    # As in a fresh clone.
    shutil.rmtree(".pxbake")
    assert "cave.tscn is left over" in cli("build --check", status=1)
    assert "cave.tmx is no longer built" in cli("build")
    assert [path.name for path in Path("assets").glob("cave.*")] == ["cave.tmx"]
    assert Path("assets/trial.tmx").exists()
    assert cli("build --check") == "up to date\n"


def test_with_no_levels_or_fewer_formats_the_sheet_still_follows(cli):
    cli("build")
    replace("world.toml", ', "godot"', "")
    cli("build")
    assert not list(Path("assets").glob("*.tscn"))
    replace("world.toml", '["level.txt", "levels/*.txt"]', "[]\nseed = 2")
    before = rgba("assets/world.png")
    cli("build")
    assert (rgba("assets/world.png") != before).any()
    assert not [*Path("assets").glob("*level*"), *Path("assets").glob("cave*")]


def test_a_slip_in_a_pattern_removes_nothing(cli):
    cli("build")
    before = assets()
    replace("world.toml", "levels/*", "levles/*")
    assert "world.toml: levels: no file matches 'levles/*.txt'" in cli("build", status=1)
    assert assets() == before
    Path("levels/cave.txt").unlink()
    cli("build", status=1)
    assert not Path("assets/cave.png").exists()


@pytest.mark.parametrize(
    ("name", "said"),
    [("LEVEL", "have one name"), ("World", "a name that the sheet needs"), ("world_props", "that the sheet needs")],
)
def test_names_that_clash(cli, name, said):
    write(f"levels/{name}.txt", ".\n")
    assert said in cli("build", status=1)
    assert Path("assets/cave.png").exists()


def test_a_level_never_replaces_a_picture_that_the_spec_reads(cli):
    cli("sprite key -o assets/cave.png")
    write("world.toml", SPEC + '"k" = { image = "assets/cave.png" }\n')
    assert "would replace the input" in cli("build", status=1)


def test_a_scene_must_exist(cli):
    write("levels/cave.txt", 'd.\n--- [legend]\nd = { object = "door", scene = "res://things/door.tscn" }\n')
    cli("map levels/cave.txt -o assets/cave.tscn")
    write("project.godot", "")
    for command in ("build", "map levels/cave.txt -o assets/cave.tscn"):
        assert "legend.d: the scene 'res://things/door.tscn' doesn't exist" in cli(command, status=1)
    write("things/door.tscn", "")
    cli("build")
    Path("things/door.tscn").unlink()
    cli("build", status=1)


def test_it_runs_from_any_folder_with_any_name(cli):
    write("my [game]/world.toml", SPEC.replace("levels/*", "levels\\\\*"))
    for name in ("palette.hex", "level.txt", "levels"):
        shutil.move(name, "my [game]")
    write("my [game]/levels/.#cave.txt", "an editor's")
    write("my [game]/levels/DEN.TXT", b"\xef\xbb\xbf..\r\n")
    cli("build", "my [game]/world.toml")
    os.chdir("my [game]")
    assert rgba("assets/DEN.png").shape[:2] == (16, 32)
    assert cli("build") == "up to date\n"


def test_one_more_numbered_frame_is_noticed(cli):
    write("world.toml", SPEC + 'r = { image = "run_%d.png" }\n')
    for frame, color in enumerate(["red", "white"]):
        Image.new("RGB", (4, 4), color).save(f"run_{frame}.png")
        cli("build")
    assert len(read_json("assets/world_props.json")["animations"]["run"]) == 2


def test_a_bracket_in_a_pattern_stands_for_itself(cli):
    replace("world.toml", "levels/*", "levels [old]/*")
    Path("levels").rename("levels [old]")
    cli("build")
    assert Path("assets/cave.tmx").exists()


def test_an_edit_to_the_program_itself_gives_it_another_key(monkeypatch):
    monkeypatch.setattr(memory.pxbake, "__path__", ["program"])
    keys = set()
    for source in ("a = 1", "a = 22"):
        write("program/part/code.py", source)
        keys.add(memory.program_key.__wrapped__())
    assert len(keys) == 2
