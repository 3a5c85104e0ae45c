"""No edit of a spec blanks or changes what a painted map shows, unless the user says so."""

import random
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pxbake
from tests.atlas.specs import ids, lock, shown, tileset, wang_sets, write_spec
from tests.support import ROOT, program, read_json, rgba, snapshot, write

STONE, DIRT, WATER = ({"material": name} for name in ("stone", "dirt", "water"))


@pytest.fixture
def bake(cli):
    return lambda *entries, flags="", status=0, **top: cli(
        f"atlas {flags} --spec", write_spec(*entries, **top), status=status
    )


def plain(name, variant=0, **options):
    return rgba(pxbake.bake(name, 8, variant=variant, **options))


@pytest.mark.parametrize(
    ("before", "after"),
    [({**DIRT, "name": "path"}, {**DIRT, "name": "road"}), ({"material": "meadow"}, {"material": "grass"})],
)
def test_a_vanished_entry_is_an_error_that_offers_both_ways_on(bake, before, after):
    old, new = (entry.get("name", entry["material"]) for entry in (before, after))
    bake(before, STONE)
    kept = snapshot()
    said = bake(after, STONE, status=1)
    assert f'was = "{old}" in the entry {new}' in said
    assert f'removed = ["{old}"]' in said
    assert snapshot() | {Path("w.toml"): b""} == kept | {Path("w.toml"): b""}

    bake({**after, "was": old}, STONE)
    assert ids() == {new: 0, "stone": 1}
    assert np.array_equal(shown(0), plain(after["material"]))
    bake(after, STONE, flags="--check")


def test_removed_empties_the_cells_and_an_entry_that_comes_back_has_them_again(bake):
    bake({**DIRT, "variants": 2}, STONE)
    bake(STONE, removed=["dirt"])
    assert not shown(0).any()
    bake(STONE, flags="--check")
    bake(STONE, {**DIRT, "variants": 2})
    assert ids() == {"dirt": 0, "dirt_v1": 1, "stone": 2}


def test_a_terrain_is_handed_on_under_the_name_that_its_frames_have(bake):
    bake({"material": "meadow", "over": "sand"})
    before = ids()
    bake({"material": "grass", "over": "sand", "was": "meadow-sand"})
    assert ids() == {name.replace("meadow", "grass"): number for name, number in before.items()}


def test_a_renamed_terrain_keeps_its_layout_without_being_told(bake):
    terrain = {"material": "grass", "over": "dirt"}
    bake({**terrain, "layout": "blob47"})
    before = ids()
    bake({**terrain, "name": "turf", "was": "grass-dirt"})
    assert ids() == {name.replace("grass-dirt", "turf"): number for name, number in before.items()}


def test_an_unnamed_terrain_follows_its_renamed_base(bake):
    bake({**DIRT, "name": "path", "variants": 3}, {"material": "grass", "over": "path"})
    before = ids()
    entries = {**DIRT, "name": "road", "was": "path", "variants": 2}, {"material": "grass", "over": "road"}
    bake(*entries)
    assert ids() == {name.replace("path", "road"): number for name, number in before.items() if name != "path_v2"}
    assert np.array_equal(shown(before["path_v2"]), plain("dirt"))
    bake(*entries, flags="--check")


def test_a_deleted_entry_is_not_taken_over_by_a_terrain_that_was_there_already(bake):
    terrain = {**STONE, "over": "dirt"}
    bake({"material": "brick", "name": "stone"}, terrain)
    assert 'removed = ["stone"]' in bake(terrain, status=1)


def test_two_entries_merge_into_one_that_keeps_its_own_cells(bake):
    bake(DIRT, STONE)
    bake({**STONE, "was": ["dirt"]})
    assert read_json("atlas.json")["frames"]["stone"]["frame"]["x"] == 8
    assert np.array_equal(shown(0), plain("stone"))
    bake(STONE, flags="--check")


def test_flags_say_the_same_where_there_is_no_spec(cli):
    cli("atlas meadow dirt stone --size 8 --lock a.lock")
    assert "--was NEW=meadow" in cli("atlas grass stone --size 8 --lock a.lock", status=1)
    cli("atlas stone grass --size 8 --lock a.lock --was grass=meadow --removed dirt --format tiled")
    assert ids() == {"grass": 0, "stone": 2}


def test_the_cells_of_dropped_variants_show_variant_0_and_leave_the_brush(bake):
    bake({**STONE, "variants": 4})
    bake({**STONE, "variants": 2})
    assert [np.array_equal(shown(number), plain("stone")) for number in range(4)] == [True, False, True, True]
    assert wang_sets() == [{"stone": {"stone": 0.5, "stone_v1": 0.5}}]
    assert list(read_json("atlas.json")["frames"]) == ["stone", "stone_v1"]
    bake({**STONE, "variants": 4})
    assert np.array_equal(shown(3), plain("stone", 3))


@pytest.mark.parametrize("name", [{}, {"name": "rock"}])
def test_a_plain_entry_that_gains_over_shows_the_full_tile(bake, name):
    bake({**STONE, **name, "variants": 2, "solid": True})
    bake({**STONE, **name, "variants": 2, "solid": True, "over": "dirt"})
    assert np.array_equal([shown(0), shown(1)], [plain("stone"), plain("stone", 1)])
    assert tileset()[0].find("objectgroup") is not None


def test_more_frames_take_new_cells_and_the_old_place_plays_on(bake):
    bake({**WATER, "frames": 4}, STONE)
    bake({**WATER, "frames": 8}, STONE)
    assert ids() == {"water": 5, "stone": 4}
    assert np.array_equal([shown(cell) for cell in range(4)], [shown(5 + 2 * frame) for frame in range(4)])
    old, new = (sum(int(frame.get("duration")) for frame in tileset()[cell].iter("frame")) for cell in (0, 5))
    assert old == pytest.approx(new, abs=6)


def test_the_cells_of_dropped_frames_go_on_showing_the_tile(bake):
    bake(WATER, STONE)
    bake({**WATER, "frames": 2}, STONE)
    assert all(shown(cell)[..., 3].all() for cell in range(8))


def test_a_name_in_another_letter_case_is_the_same_tile(bake):
    bake({"material": write("Rock.toml", 'extends = "stone"')}, DIRT)
    Path("Rock.toml").rename("rock.toml")
    bake(DIRT, {"material": "rock.toml"})
    assert ids() == {"rock": 0, "dirt": 1}


def test_a_new_layout_under_a_new_name_leaves_the_old_tiles_as_they_were(bake):
    terrain = {"material": "grass", "over": "dirt"}
    bake(terrain)
    before = [shown(number) for number in range(16)]
    assert 'was = "grass-dirt" and layout = "blob47"' in bake({**terrain, "layout": "blob47"}, status=1)
    bake({**terrain, "name": "turf", "was": "grass-dirt", "layout": "blob47"})
    assert np.array_equal([shown(number) for number in range(16)], before)
    assert len(read_json("atlas.json")["frames"]) == 48
    bake({**terrain, "name": "turf"}, flags="--check")


def git(*arguments):
    identity = ["-c", "user.name=t", "-c", "user.email=t@example.com"]
    return subprocess.run([program("git"), *identity, *arguments], capture_output=True).returncode


def merge_keeping_both_sides(bake, one, other):
    write(".gitattributes", "w.lock merge=union")
    git("init", "--initial-branch=main")
    for branch, entries in (("main", [STONE]), ("one", one), ("other", other)):
        git("checkout", "-B", branch, *(["main"] if branch != "main" else []))
        bake(*entries)
        git("add", "w.lock", ".gitattributes")
        git("commit", "-m", branch)
    assert git("merge", "one", "-m", "merged") == 0


def test_a_merge_that_gives_one_cell_to_two_tiles_names_them(bake):
    ice = {"material": "ice"}
    merge_keeping_both_sides(bake, [STONE, WATER], [STONE, ice])
    assert "'ice' and 'water' both have cell 1" in bake(STONE, WATER, ice, status=1)
    write("w.lock", "".join(line for line in Path("w.lock").read_text().splitlines(True) if "ice" not in line))
    bake(STONE, WATER, ice)
    assert ids() == {"stone": 0, "water": 1, "ice": 9}


def test_a_merge_of_a_rename_and_a_new_tile_keeps_every_place(bake):
    rock = {**STONE, "name": "rock", "was": "stone"}
    merge_keeping_both_sides(bake, [rock], [STONE, DIRT])
    bake(rock, DIRT)
    assert ids() == {"rock": 0, "dirt": 1}
    assert len(lock()["tiles"]) == 2


def test_a_merge_of_two_lengths_of_one_animation_keeps_the_longer(bake):
    merge_keeping_both_sides(bake, [STONE, {**WATER, "frames": 4}], [STONE, {**WATER, "frames": 2}])
    bake(STONE, {**WATER, "frames": 2}, DIRT)
    assert ids() == {"stone": 0, "water": 1, "dirt": 5}


def test_a_merge_that_puts_a_tile_among_the_frames_of_another_names_them(bake):
    tiles = '{ cell = 0, entry = "water", frames = 8 }, { cell = 7, entry = "stone" }'
    write("w.lock", f"version = 2\ncolumns = 16\ntiles = [{tiles}]")
    assert "'water' and 'stone' both have cell 7" in bake(WATER, STONE, status=1)


def test_the_lock_learns_tileds_columns_when_that_format_is_added_later(bake):
    bake(STONE, DIRT, columns=1, formats=["json"])
    bake(STONE, DIRT, columns=1)
    assert lock()["tiled_columns"] == 1


@pytest.mark.parametrize("new_path", ["level.toml", "art/w.toml"])
def test_a_spec_that_left_its_lock_behind_is_an_error(cli, bake, new_path):
    bake(DIRT, STONE)
    Path("w.toml").unlink()
    write_spec(STONE, DIRT, path=new_path)
    assert f"move w.lock to {Path(new_path).with_suffix('.lock')}" in cli("atlas --spec", new_path, status=1)
    Path("w.lock").rename(Path(new_path).with_suffix(".lock"))
    cli("atlas --spec", new_path)
    assert ids() == {"dirt": 0, "stone": 1}
    # The moved lock knows its sheet again, so flags on that sheet are no trial.
    assert "warning" not in cli("atlas --variants 2 --spec", new_path)


@pytest.mark.parametrize("flags", ["--variants 50", "--variants 1", "--frames 16"])
def test_a_trial_bake_leaves_the_lock_as_it_was(bake, flags):
    bake(STONE, WATER, variants=2)
    before = Path("w.lock").read_bytes()
    assert "w.lock is left as it was" in bake(STONE, WATER, variants=2, flags=f"{flags} -o look/try.png")
    assert Path("w.lock").read_bytes() == before
    assert read_json("look/try.json")["frames"]["water_0"]
    bake(STONE, WATER, variants=2, flags="--check")


def test_flags_on_the_real_sheet_are_kept_in_the_lock(bake):
    bake(STONE)
    bake(STONE, flags="--variants 3")
    assert len(lock()["tiles"]) == 3


def test_flags_on_a_sheet_that_has_moved_are_no_trial(bake):
    bake(STONE)
    Path("art").mkdir()
    Path("atlas.png").rename("art/atlas.png")
    bake(STONE, flags="--variants 3 -o art/atlas.png")
    assert (lock()["sheet"], len(lock()["tiles"])) == ("art/atlas.png", 3)


def test_a_look_at_another_sheet_does_not_make_that_the_real_one(bake):
    bake(STONE)
    bake(STONE, DIRT, flags="-o look/try.png")
    assert (lock()["sheet"], len(lock()["tiles"])) == ("atlas.png", 2)


def stored(case):
    shutil.copytree(ROOT / "tests/released/stored" / case, ".", dirs_exist_ok=True)


def test_a_version_1_lock_is_upgraded_once_with_a_warning_and_was_still_works(cli):
    stored("removed_terrain")
    said = cli("atlas --spec w.toml -o w.png")
    assert (
        "w.lock has 'meadow-sand', now taken as removed, with empty cells; if renamed, write was = \"meadow-sand\""
        in said
    )
    assert lock()["version"] == 3
    assert "warning" not in cli("atlas --spec w.toml -o w.png")
    write("w.toml", Path("w.toml").read_text() + '[[tile]]\nmaterial = "grass"\nover = "sand"\nwas = "meadow-sand"')
    cli("atlas --spec w.toml -o w.png")
    assert ids("w.tsx")["grass-sand_m15"] == 15


def test_variants_that_are_dropped_as_a_version_1_lock_is_upgraded_get_a_warning_and_can_be_restored(bake):
    write("w.lock", "version = 1\ncolumns = 16\n[cells]\nstone = 0\nstone_v1 = 1\ndirt = 2\n")
    said = bake(STONE, DIRT)
    assert "has 'stone_v1', now taken as removed" in said
    assert 'write was = "stone" in the entry stone' in said
    bake({**STONE, "was": "stone"}, DIRT)
    bake(STONE, DIRT, flags="--check")
    assert np.array_equal(shown(1), plain("stone"))


def test_the_spare_frames_of_a_version_1_lock_are_not_given_out_after_the_upgrade(bake):
    write("w.lock", "version = 1\ncolumns = 16\n[cells]\nwater = 0\n[frames]\nwater = 8\n")
    bake({**WATER, "frames": 2})
    bake({**WATER, "frames": 2}, STONE)
    assert ids() == {"water": 0, "stone": 8}


def test_a_version_1_lock_survives_a_trial_and_a_renamed_spec(cli):
    stored("removed_tile")
    before = Path("w.lock").read_bytes()
    cli("atlas --spec w.toml --variants 9 -o look/try.png")
    assert Path("w.lock").read_bytes() == before
    Path("w.toml").rename("new.toml")
    assert "move w.lock to new.lock" in cli("atlas --spec new.toml -o w.png", status=1)


def test_a_prop_that_changes_size_moves_no_other_and_keeps_its_old_place(bake):
    def regions():
        return {name: entry["frame"] for name, entry in read_json("atlas_props.json")["frames"].items()}

    bake(STONE, {"sprite": "oak"}, {"sprite": "rock"})
    before, oak = regions(), ids("atlas_props.tsx")["oak"]
    bake(STONE, {"sprite": "oak", "size": 64}, {"sprite": "rock"})
    assert regions()["rock"] == before["rock"]
    assert regions()["oak"]["w"] == 64
    old = rgba(f"atlas_props/{oak}.png")
    assert old.shape[:2] == (before["oak"]["h"], before["oak"]["w"])
    assert old[..., 3].mean() > 50


def test_a_prop_that_has_shrunk_stands_on_the_bottom_centre_of_its_old_place(bake):
    for size in ((12, 20), (4, 6)):
        Image.new("RGB", size, "red").save("post.png")
        bake(STONE, {"image": "post.png"})
    assert np.argwhere(rgba("atlas_props/0.png")[..., 3])[[0, -1]].tolist() == [[14, 4], [19, 7]]


def edit(dice, entries, top, names):
    """One change of mind, with what the user has to say for it."""
    entry = dice.choice(entries)
    match dice.choice(["add", "rename", "case", "variants", "frames", "over", "material", "remove", "shuffle", "kind"]):
        case "add":
            entries.append({"name": next(names), "material": "stone"})
        case "rename":
            entry.update(was=entry["name"], name=next(names))
        case "case":
            entry["name"] = entry["name"].swapcase()
        case "variants":
            entry["variants"] = dice.randint(1, 4)
        case "frames" if "material" in entry:
            entry.update(material="water", frames=dice.choice([1, 2, 3, 7]))
        case "over" if "material" in entry:
            entry.pop("over", None) or entry.update(over=dice.choice(["sand", "mud"]))
        case "material" if "material" in entry and "frames" not in entry:
            entry["material"] = dice.choice(["brick", "grass"])
        case "kind":
            shows = {"material": "stone"} if "sprite" in entry else {"sprite": "rock", "size": dice.choice([16, 24])}
            entries[entries.index(entry)] = {"name": entry["name"], **shows}
        case "remove" if len(entries) > 1:
            entries.remove(entry)
            top["removed"] = [entry["name"]]
        case "shuffle":
            dice.shuffle(entries)


@pytest.mark.parametrize("seed", range(8))
def test_no_painted_cell_goes_blank_unless_removed_names_it(bake, seed):
    dice, names = random.Random(seed), (f"tile{number}" for number in range(999))
    entries = [{"name": next(names), "material": name} for name in ("stone", "water")]
    painted = {}
    for _ in range(14):
        top = {"columns": 5}
        edit(dice, entries, top, names)
        bake(*entries, **top)
        for entry in entries:
            was = entry.pop("was", entry["name"]).lower()
            painted = {place: entry["name"].lower() if owner == was else owner for place, owner in painted.items()}
        gone = [name.lower() for name in top.get("removed", ())]
        painted = {place: owner for place, owner in painted.items() if owner not in gone}
        now = {
            (file, number): tile.get("type").partition("_")[0].lower()
            for file in filter(Path.exists, map(Path, ("atlas.tsx", "atlas_props.tsx")))
            for number, tile in tileset(file).items()
            if tile.get("type")
        }
        assert painted.items() <= now.items()
        for file, number in (painted := now):
            assert (shown(number) if file.stem == "atlas" else rgba(f"atlas_props/{number}.png"))[..., 3].any()
    bake(*entries, columns=5, flags="--check")
