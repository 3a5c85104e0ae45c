"""Rules that dress a level, and those that make one."""

from pathlib import Path

import numpy as np
import pytest

import pxbake
from tests.level.worlds import GROUNDS, World, field_of, rows
from tests.support import rgba, write

SPEC = """size = 16
[legend]
"~" = { material = "stone", name = "sea", solid = true }
":" = { material = "beach", edge = "ragged" }
"." = { material = "lawn", edge = "ragged" }
"T" = { sprite = "rock", name = "tree", solid = true }
"H" = { sprite = "house", solid = true }
"*" = { sprite = "flowers", name = "wild-flowers" }
"F" = { zone = "forest" }
"S" = { object = "spawn" }
"""
LAND = """
[[land]]
where = "empty"
put = "sea"
[[land]]
where = "connected(noise(cell=5) > 0.4, canvas().x < columns / 2)"
put = "lawn"
[[land]]
where = "lawn"
put = "forest"
chance = 0.3
"""


def rule(where, put, more=""):
    return f"\n[[rule]]\nwhere = {where!r}\nput = {put!r}\n{more}\n"


def marks(mask):
    return ["".join("x" if cell else "." for cell in row) for row in mask]


def reached(is_open):
    found = np.zeros_like(is_open)
    found[tuple(np.argwhere(is_open)[0])] = True
    for _ in range(is_open.size):
        framed = np.pad(found, 1)
        found = is_open & (found | framed[:-2, 1:-1] | framed[2:, 1:-1] | framed[1:-1, :-2] | framed[1:-1, 2:])
    return found


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ("forest", ["....", ".x..", "...."]),
        ("sea and shift(lawn, 0, -1)", ["x...", "....", "...."]),
        ("beach", ["...x", "....", "...."]),
        ("shift(spawn, 1, 0)", ["....", "....", "..x."]),
        ("empty", ["....", "....", "...x"]),
        ("solid", ["x...", "....", "...."]),
        ("canvas().x > columns - 1 and canvas().y < 2", ["...x", "...x", "...."]),
        ("shift(beach, -3, 0)", ["xxxx", "....", "...."]),
    ],
)
def test_names_are_masks_and_nothing_wraps(where, expected):
    assert (
        marks(World(SPEC + rule(where, "wild_flowers")).props(rows("~..:", ".F..", ".S."), "wild-flowers")) == expected
    )


def test_each_rule_sees_what_those_before_it_did():
    world = World(SPEC + rule("forest", "beach") + rule("shift(beach, 1, 0)", "tree") + rule("wide", "sea") + WIDE)
    assert world.grounds(rows(".....", ".F...", "....."), 3, 1) == ["sea"]


WIDE = '[masks]\nwide = "shift(tall, 1, 0)"\ntall = "tree"\n'


def test_a_ground_that_is_put_keeps_the_lower_ones_and_removes_the_higher():
    assert World(SPEC + rule("sea", "lawn")).grounds(field_of("~", 5, 5), 2, 2) == ["sea", "lawn"]
    assert World(SPEC + rule("lawn", "beach")).grounds(field_of(".", 5, 5), 2, 2) == ["beach"]
    assert World(SPEC + rule("sea", "lawn") + rule("has_sea", "empty")).grounds(field_of("~", 5, 5), 2, 2) == []


def test_chance_and_a_list_are_fair():
    world = World(SPEC + rule("lawn", ["wild-flowers"] * 3 + ["beach"], "chance = 0.4"))
    assert world.props(field_of(".", 60, 60), "wild-flowers").mean() == pytest.approx(0.3, abs=0.03)


@pytest.mark.parametrize("apart", [2, 3, 7])
def test_apart_keeps_its_distance_and_leaves_no_more_room(apart):
    places = np.argwhere(
        World(SPEC + rule("1", "wild-flowers", f"apart = {apart}")).props(field_of(".", 30, 30), "wild-flowers")
    )
    cells = np.argwhere(np.ones((30, 30)))
    assert np.sort(np.abs(places[:, None] - places).max(axis=2))[:, 1].min() == apart
    assert np.abs(cells[:, None] - places).max(axis=2).min(axis=1).max() < apart


def test_an_edit_changes_nothing_far_away_and_neither_does_growing():
    world = World(SPEC + rule("lawn and fbm(cell=5) > 0.4", "tree", "apart = 2\nchance = 0.8"))
    before = world.props(field_of(".", 40, 40), "tree")
    assert before.sum() > 100
    assert np.array_equal(world.props(field_of(".", 57, 49), "tree")[:32, :32], before[:32, :32])
    assert np.array_equal(world.props("~~~" + field_of(".", 40, 40)[3:], "tree")[10:], before[10:])


def test_another_rule_leaves_a_rules_dice_alone_and_another_seed_does_not():
    flowers, level = rule("lawn", "wild-flowers", "chance = 0.3"), field_of(".", 9, 9)
    before = World(SPEC + flowers).props(level, "wild-flowers")
    assert np.array_equal(World(SPEC + rule("sea", "tree") + flowers).props(level, "wild-flowers"), before)
    assert not np.array_equal(World(SPEC + flowers, seed=2).props(level, "wild-flowers"), before)


@pytest.mark.parametrize("seed", range(4))
def test_solid_props_never_part_the_open_cells(seed):
    level = ["....~....", "....~....", ".........", "....~....", "~~.~~~~.~", ".........", "........."]
    trees = World(SPEC + rule("lawn", "tree"), seed=seed).props(rows(*level), "tree")
    is_open = (np.array(list(map(list, level))) == ".") & ~trees
    assert trees.sum() > 15
    assert np.array_equal(reached(is_open), is_open)


def test_a_road_is_not_blocked():
    assert not World(SPEC + rule("forest", "tree")).props(rows("~~~~~", "..F..", "~~~~~"), "tree").any()


def test_nothing_is_put_on_an_object_or_a_typed_props_solid_part():
    level = rows(*["........."] * 4, "S...H....", ".........", ".........")
    flowers = World(SPEC + rule("1", "wild-flowers")).props(level, "wild-flowers")
    assert marks(flowers)[4] == ".xx...xxx"
    assert not World(SPEC + rule("canvas().y > 5", "tree")).props(level, "tree")[5, 4]


def test_jitter_and_flip():
    world = World(SPEC + rule("1", "wild-flowers", 'jitter = [3, 1]\nflip = "random"'), scale=2)
    (layer,) = world.map(field_of(".", 20, 20)).object_layers
    assert [sorted(set(axis)) for axis in layer.offsets.T.tolist()] == [[-6, -4, -2, 0, 2, 4, 6], [-2, 0, 2]]
    assert np.mean([world.atlas.props[number].piece.key.mirrored for number in layer.pictures]) == pytest.approx(
        0.5, abs=0.1
    )
    assert len(set(World(SPEC + rule("0", "wild-flowers", 'flip = "random"')).map(field_of("*", 9, 9)).used(True))) == 1


def test_rules_see_a_layered_level_from_above():
    world = World(SPEC + rule("lawn", "wild-flowers"))
    assert marks(world.props("...\n---\n :\n", "wild-flowers")) == ["x.x"]
    assert world.map("...\n---\n :\n").layers[-1].name == "layer 2 props"


def test_land_is_a_level_that_could_be_typed(cli):
    write("world.toml", SPEC + LAND + rule("forest", "tree"))
    cli("map --cells 24x12 -o made.png -o made.txt")
    cli("map made.txt -o typed.png")
    assert set(Path("made.txt").read_text()) == set("~.F\n")
    assert np.array_equal(rgba("made.png"), rgba("typed.png"))
    assert np.array_equal(rgba("made.png"), rgba(pxbake.bake_map(None, "world.toml", cells=(24, 12))))
    assert "--force" in cli("map --cells 24x12 --seed 2 -o made.txt", status=1)


def test_rows_from_python_are_symbols_or_names():
    spec = write("world.toml", SPEC)
    typed = rgba(pxbake.bake_map("~.T\n ..\n", spec))
    for given in (["~.T", " .."], [["sea", "lawn", "tree"], [None, ".", "lawn"]], np.array([list("~.T"), list(" ..")])):
        assert np.array_equal(rgba(pxbake.bake_map(given, spec)), typed)
    with pytest.raises(pxbake.PxbakeError, match=r"(?s)row 2, column 1.*'lawn'"):
        pxbake.bake_map([["sea"], ["lwan"]], spec)


@pytest.mark.parametrize(
    ("written", "line", "says"),
    [
        (rule("lwan", "tree"), 13, "did you mean 'lawn'?"),
        (rule("lawn and", "tree"), 13, "not a well-formed"),
        (rule("lawn", "tree") + rule("lawn", "tre"), 19, "did you mean 'tree'?"),
        (rule("lawn", "T"), 14, "write its entry's name, tree"),
        (rule("lawn", "tree", "chance = 30"), 15, "the limits are 0 and 1"),
        (rule("lawn", "tree", "appart = 3"), 15, "did you mean 'apart'?"),
        (rule("bricks().x", "tree"), 13, "draws a tile"),
        (rule("noise(count=2)", "tree"), 13, "write cell=8"),
        (rule("noise(evolve=2)", "tree"), 13, "no frames"),
        (rule("connected(lawn, sea)", "tree"), 13, "use it in [[land]]"),
        (rule("wide", "tree") + '[masks]\nwide = "depth(lwan)"', 17, "did you mean 'lawn'?"),
    ],
)
def test_a_bad_rule_has_its_line_and_a_hint(cli, written, line, says):
    said = cli("map", write("level.txt", ".."), "--spec", write("world.toml", SPEC + written), status=1)
    assert f"(line {line})" in said
    assert says in said


@pytest.mark.parametrize(
    ("spec", "place"),
    [
        ('# lwan\nrule = [\n  { where = "lwan", put = "tree" },\n]\n' + SPEC, "rule[1].where (line 3)"),
        (
            'rule = [\n{ where = "sea", put = "tree" },\n{ put = "tree", where = "see" }]\n' + SPEC,
            "(line 3)",
        ),
        ('masks.dry = "lawn"\nmasks.wet = "law"\n' + SPEC, "masks.wet (line 2)"),
        ('[legend]\nx = { material = "sea" }\n[[tile]]\nmaterial = "lawn"\nsymbol = "x"', "x (line 2, column 1)"),
    ],
)
def test_the_line_is_right_however_the_toml_is_laid_out(cli, spec, place):
    assert place in cli("atlas", "--spec", write("world.toml", spec), status=1)


def test_rules_count_toward_the_limit_on_work(cli):
    write("world.toml", SPEC + LAND + rule("depth(lawn, 64) > fbm(octaves=12)", "tree") * 20)
    assert "steps x cells" in cli("map --cells 4096 -o land.txt", status=1)


@pytest.mark.parametrize(
    ("typed", "put", "expected"),
    [(".", "beach", ["beach", "lawn"]), (":", "lawn", ["beach", "lawn"]), ("b", "path", ["path", "river", "bridge"])],
)
def test_a_ground_that_goes_beneath_removes_none(typed, put, expected):
    world = World(GROUNDS + rule("1", put, "beneath = true"))
    assert world.grounds(field_of(typed, 3, 3), 1, 1)[-len(expected) :] == expected


def test_large_props_that_are_put_near_each_other_part_nothing_together():
    world = World(
        SPEC.replace('"house",', '"crate", name = "house", size = [64, 48],') + rule("lawn", "house", "chance = 0.2")
    )
    footprint = world.legend.footprint(world.atlas.spec.thing_named("house"))
    assert footprint.left
    blocked = np.zeros((24, 24), bool)
    footprint.mark(blocked, *np.nonzero(world.props(field_of(".", 24, 24), "house")))
    assert blocked.sum() > 100
    assert np.array_equal(reached(~blocked), ~blocked)


def test_an_open_cell_that_touches_only_a_corner_was_no_way():
    assert World(SPEC + rule("forest", "tree")).props(rows(".~~", "~F.", "~~~"), "tree")[1, 1]


def test_two_rules_that_put_the_same_have_dice_of_their_own():
    half = rule("lawn", "wild-flowers", "chance = 0.5")
    assert World(SPEC + half * 2).props(field_of(".", 30, 30), "wild-flowers").mean() == pytest.approx(0.75, abs=0.05)


def test_renaming_an_entry_moves_nothing_that_a_rule_puts():
    level, renamed = field_of(".", 9, 9), SPEC.replace('name = "tree"', 'name = "elm", was = "tree"')
    before = World(SPEC + rule("lawn", "tree", "apart = 2")).props(level, "tree")
    assert np.array_equal(World(renamed + rule("lawn", "elm", "apart = 2")).props(level, "elm"), before)
