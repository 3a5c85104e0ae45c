"""What strokes, picks and moves do to a level's text. The server does it all, so these need no browser."""

import random
import shutil

import numpy as np
import pytest

import pxbake
from pxbake.errors import PxbakeError
from pxbake.preview.library import Library
from pxbake.preview.world.merge import differing_cells, merged
from tests.preview.bench import BLOCKS, LEVEL, SPEC, WORLD, Desk, composed
from tests.support import ROOT, rgba, write

HILLS = f"""{BLOCKS}"=" = {{ material = "path", side = "earth", side_height = 8, edge = "ragged" }}
"^" = {{ material = "snow", side = "earth", side_height = 8, height = 3 }}
"""


def opened(level, spec=SPEC):
    write("level.txt", level)
    return Desk(write("world.toml", spec))


def baked(desk):
    return rgba(pxbake.bake_map(desk.edits["level"], "world.toml"))


def test_each_tool_and_the_eraser_in_one_layer():
    desk = opened("~~~~~~  \n~....~\n~.T..~\n~~~~~~\n")
    assert desk.paint("~", (3, 1), (4, 2)) == ["~~~~~~  ", "~..~.~", "~.T~~~", "~~~~~~"]
    assert desk.paint("F", (1, 1), tool="fill") == ["~~~~~~  ", "~FF~.~", "~FT~~~", "~~~~~~"]
    assert desk.paint(".", (0, 0), (9, 9), (2, 1), tool="box") == ["...~~~", "...~.~", "~FT~~~", "~~~~~~"]
    assert desk.paint(" ", (0, 2), (3, 2), only_what_stands=True)[2] == "~..~~~"
    assert desk.paint(" ", (1, 2))[2] == "~ .~~~"
    assert np.array_equal(composed(desk.show()["picture"]), baked(desk))


def test_the_rules_are_drawn_unless_only_what_was_typed_is_asked_for():
    desk = opened("...\n.F.\n...\n")
    dressed, typed = (composed(desk.show(looks={"rules": rules})["picture"]) for rules in (True, False))
    assert np.array_equal(dressed, rgba(pxbake.bake_map("level.txt", "world.toml")))
    assert np.array_equal(typed, rgba(pxbake.bake_map("...\n...\n...\n", "world.toml")))
    assert not np.array_equal(dressed, typed)


@pytest.mark.parametrize(("top", "end"), [("", "cells = [20, 12]"), ('empty = "-"\n', "-" * 20)])
def test_a_level_bakes_at_the_size_that_it_is_shown_at(top, end):
    desk = Desk(write("world.toml", top + SPEC))
    assert desk.paint(".", (3, 3), (9, 8), tool="box")[-1] == end
    assert baked(desk).shape == (12 * 16, 20 * 16, 4)
    desk.change("resize", side="left", by=2)
    desk.change("resize", side="bottom", by=-1)
    assert baked(desk).shape == (11 * 16, 22 * 16, 4)
    assert desk.paint("~", (0, 0), tool="fill")[-1] == "~" * 22


def test_ground_runs_on_into_new_cells_and_what_stands_does_not():
    desk = opened("~..\n~.T\n~..\n")
    assert desk.change("resize", side="right", by=2) == ["~....", "~.T..", "~...."]
    assert desk.change("resize", side="top", by=-1) == ["~.T..", "~...."]
    assert desk.change("resize", side="left", by=-9) == [".", "."]


def test_any_part_of_a_prop_picks_it_and_it_moves_with_its_ground_left_behind():
    desk = opened("......\n......\n..T.F.\n~~S~~~\n")

    def picked(x, y):
        return desk.call("pick", point=[x, y], cell=[x // 16, y // 16])

    assert picked(40, 20) == {"symbol": "T", "spot": {"layer": 0, "cell": (2, 2)}}
    assert picked(2, 2) == {"symbol": ".", "spot": None}
    assert picked(40, 60)["spot"] == {"layer": 0, "cell": (2, 3)}
    assert any(picked(x, 42).get("byRule") == "flowers" for x in range(66, 78))
    assert desk.change("move", layer=0, cell=[2, 2], to=[2, 3])[2:] == ["..T.F.", "~~S~~~"]
    assert desk.change("move", layer=0, cell=[2, 2], to=[0, 1])[1:3] == ["T.....", "....F."]


def test_properties_become_a_symbol_of_the_levels_own():
    desk = opened("DDS\n...\n")

    def set_properties(column, **typed):
        return desk.change("properties", layer=0, cell=[column, 0], properties=typed)

    set_properties(0, locked="false", to="cave #2", price="3")
    assert set_properties(2, team='"1"') == [
        "1D2",
        "...",
        "--- [legend]",
        '1 = { is = "D", properties = { to = "cave #2", price = 3 } }',
        '2 = { is = "S", properties = { team = "1" } }',
    ]
    picked = desk.show(looks={"picked": {"layer": 0, "cell": [2, 0]}})["picture"]["level"]["picked"]
    assert picked["properties"] == [{"key": "team", "value": '"1"', "given": None}]
    desk.paint("1", (1, 0))
    assert set_properties(1, locked="true")[::5] == ["132", '3 = { is = "D", properties = { locked = true } }']
    set_properties(0, locked="false")
    set_properties(1, locked="false")
    assert set_properties(2) == ["DDS", "..."]
    with pytest.raises(PxbakeError, match="out of range"):
        set_properties(0, price="99999999999")


def test_a_legend_keeps_its_comments_and_may_be_written_in_tables():
    desk = opened('1D\n--- [legend]\n# the way out\n1 = { is = "D", properties.to = "a" }\n')
    assert "# the way out" in desk.change("properties", layer=0, cell=[0, 0], properties={"to": "b"})
    desk.edits = {"level": '1D\n--- [legend]\n[1]\nis = "D"\n'}
    lines = desk.change("properties", layer=0, cell=[1, 0], properties={"to": "b"})
    assert lines[2:] == ['1 = { is = "D" }', '2 = { is = "D", properties = { to = "b" } }']


def test_in_a_layered_level_each_thing_finds_its_layer_unless_one_is_chosen():
    desk = opened(LEVEL, WORLD)
    desk.paint("T", (4, 1))
    desk.paint("é", (3, 2))
    assert desk.edits["level"] == LEVEL.replace("~......~\n~......~\n", "~......~\n~..é...~\n", 1).replace(
        "things\n\n", "things\n\n    T"
    )
    assert desk.paint("T", (3, 3), layer=0)[4] == "~..T...~"
    assert desk.paint("T", (0, 0), mode="new", layer=0)[6:9] == ["---", "T", "--- things"]
    assert "--- things" not in desk.change("remove_layer", layer=2)


def test_a_block_and_a_tree_go_on_what_was_clicked():
    desk = opened("....\n....\n--- up hill\n..\n--- up 20 tower\n#\n", BLOCKS)
    desk.paint("#", (3, 1), mode="raised")
    desk.paint(".", (1, 0), mode="raised")
    assert desk.paint("T", (1, 0)) == [
        *("....", "....", "--- up hill", ".."),
        *("--- up 4", "", "   #", "--- up 4", " .", "---", " T", "--- up 12 tower", "#"),
    ]
    assert desk.show()["picture"]["grid"]["tops"] == [28, 16, 0, 0, 0, 0, 0, 12]


def test_a_tree_on_the_edge_of_a_hill_stays_on_it_in_one_layer():
    desk = opened("....\n.^^.\n.^^.\n....\n", HILLS)
    tops = desk.show()["picture"]["grid"]["tops"]
    assert desk.paint("T", (1, 1))[1::4] == [".1^.", '1 = { is = "T", on = "snow" }']
    assert desk.show()["picture"]["grid"]["tops"] == tops
    assert desk.change("move", layer=0, cell=[1, 1], to=[0, 0]) == ["T...", ".^^.", ".^^.", "...."]


def test_the_specs_levels_are_listed_and_a_new_one_starts_empty_or_from_the_rules():
    for name in ("b", "a"):
        write(f"game/maps/{name}.txt", "..")
    write("game/secret.txt", "~~")
    desk = Desk(write("game/world.toml", f'levels = ["maps/*.txt"]\n{SPEC}'))
    assert list(desk.library.things())[:3] == ["game/maps/a.txt", "game/maps/b.txt", "game/world.toml"]
    assert "unknown name" in desk.call("show", id="game/secret.txt")["error"]
    desk.id = desk.call("library")["newLevels"] + "cave.txt"
    assert desk.change("start_over", size=[7, 5]) == ["--- [legend]", "cells = [7, 5]"]
    assert desk.change("start_over", size=[7, 5], seed=2) != desk.change("start_over", size=[7, 5], seed=3)
    assert pxbake.bake_map(desk.edits["level"], "game/world.toml").size == (112, 80)
    before = desk.call("version")["version"]
    write("game/maps/cave.txt", desk.edits["level"])
    assert desk.call("version")["version"] != before
    assert desk.show()["facts"]["level"]["saved"] == desk.edits["level"]


def test_a_spec_that_is_only_a_legend_opens_on_its_level():
    assert Library(write("set.toml", '[legend]\n"." = { material = "lawn" }'), [], None).start == "level.txt"


def test_a_spec_that_is_caught_half_saved_keeps_its_level():
    library = Library(write("world.toml", WORLD), [], None)
    for text in (WORLD, "", "[[tile", "size = 16"):
        write("world.toml", text)
        assert library.thing("level.txt").kind == "level"


@pytest.mark.parametrize("kit", ["platformer", "tactics"])
def test_a_released_kit_in_layers_is_shown_as_it_bakes_and_takes_strokes(kit):
    shutil.copytree(ROOT / "tests/released/kits" / kit, ".", dirs_exist_ok=True)
    desk, dice = Desk(), random.Random(1)
    picture = desk.show()["picture"]
    assert np.array_equal(composed(picture), rgba("level.png"))
    for brush in dice.sample(picture["brushes"], 6):
        desk.paint(brush["symbol"], [dice.randrange(side) for side in picture["grid"]["cells"]])
    assert desk.show()["picture"]["grid"]["cells"] == picture["grid"]["cells"]


@pytest.mark.parametrize("top", ['projection = "isometric"', "scale = 2\nextrude = 1\npadding = 3\npage_size = 256"])
def test_corners_and_backdrops_in_another_projection_or_packing(top):
    picture = opened(LEVEL, f"{top}\n{WORLD}").show()["picture"]
    assert np.array_equal(composed(picture), rgba(pxbake.bake_map("level.txt", "world.toml")))


BASE = "abcd\nefgh\nijkl\n"


@pytest.mark.parametrize(
    ("mine", "theirs", "both"),
    [
        ("Xbcd\nefgh\nijkl\n", "abcY\nefgh  \nijkl\n", "XbcY\nefgh  \nijkl\n"),
        ("abcd\neXgh\nijkl\n", "....\r\nabcd\r\nefgh\r\nijkl\r\n", "....\r\nabcd\r\neXgh\r\nijkl\r\n"),
        ("abcd\nefgh\nijkX\n", "efgh\nijkl\n", "efgh\nijkX\n"),
        (".abcd.\n.efgh.\n.ijkl.\n......\n", "abcd\nefYh\nijkl\n", ".abcd.\n.efYh.\n.ijkl.\n......\n"),
        ("Xbcd\nefgh\nijkl\n", f"--- floor\n{BASE}--- top\n\n T\n", "--- floor\nXbcd\nefgh\nijkl\n--- top\n\n T\n"),
        (
            '1bcd\nefgh\nijkl\n--- [legend]\n1 = { is = "D" }\n',
            'abc2\nefgh\nijkl\n--- [legend]\n# mind\n2 = { is = "E" }\n',
            '1bc2\nefgh\nijkl\n--- [legend]\n# mind\n2 = { is = "E" }\n1 = { is = "D" }\n',
        ),
    ],
)
def test_a_painting_and_an_editors_change_are_both_kept(mine, theirs, both):
    assert [merged(BASE, mine, theirs, "", mine_wins) for mine_wins in (True, False)] == [both, both]


def test_a_slip_in_the_files_legend_waits_to_be_mended_rather_than_cost_a_painted_symbol():
    with pytest.raises(PxbakeError, match="bad TOML"):
        merged(BASE, f'{BASE}--- [legend]\n1 = {{ is = "D" }}\n', f"{BASE}--- [legend]\n2 = {{ is\n", "", True)


def test_a_clash_is_only_where_both_changed_one_cell_or_one_cut_what_the_other_changed():
    one, other = (merged(BASE, "XXcd\nefgh\nijkl\n", "aYYd\nefgh\nijkl\n", "", wins) for wins in (True, False))
    assert (one[:4], other[:4], differing_cells(one, other, "")) == ("XXYd", "XYYd", [(1, 0)])
    cut = [merged(BASE, "abcd\nefgh\nijkX\n", "abcd\nefgh\n", "", wins) for wins in (True, False)]
    assert cut == ["abcd\nefgh\nijkX\n", "abcd\nefgh\n"]


@pytest.mark.parametrize("seed", range(20))
def test_changes_to_different_cells_all_survive_a_row_that_is_added(seed):
    dice = random.Random(seed)
    base = np.array([dice.choices("~.:#-", k=12) for _ in range(9)])
    base[:, 0] = "|"
    mine, theirs, both = base.copy(), base.copy(), base.copy()
    for number, cell in enumerate(dice.sample(range(base.size), 16)):
        (mine if number % 2 else theirs).flat[cell] = both.flat[cell] = "XY"[number % 2]
    at = dice.randrange(10)
    texts = (base, mine, np.insert(theirs, at, "n", axis=0), np.insert(both, at, "n", axis=0))
    *versions, wanted = ("".join("".join(row) + "\n" for row in each) for each in texts)
    assert merged(*versions, "-", seed % 2 == 0) == wanted
