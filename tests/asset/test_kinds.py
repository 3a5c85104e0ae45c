"""Materials, edges and sprites: how each is found, extended, listed and started."""

import json
import tomllib
from pathlib import Path

import numpy as np
import pytest

import pxbake
from pxbake.field import OPERATORS
from pxbake.field.grid import Take
from pxbake.layout import BLOB47, Part
from pxbake.read.inputs import BUILT_IN, Inputs
from pxbake.read.kinds import FOLDERS
from pxbake.terrain.edged import Edged
from pxbake.terrain.trial_map import check_tiles_meet
from pxbake.workers import Workers
from tests.support import GREYS, material, rgba, write

RECIPE = '[recipe]\nshade = 1\n[[layer]]\ntone = "shade"\n'
FILES = {
    "material": GREYS + RECIPE,
    "edge": f'kind = "edge"\n{GREYS}{RECIPE}mask = "land()"\n',
    "sprite": f'kind = "sprite"\n{GREYS}{RECIPE}mask = "disc(8, 5).mask"\n',
}
NEW_WORDS = [name for name, operator in OPERATORS.items() if operator.only_in or operator.kind == "masks"]
NEW_WORDS += ["hypot", "round", "solid", "kind", "tile_size", "lift", "anchor", "wrap", "loop", "fills", "top", "base"]
every_kind = pytest.mark.parametrize("kind", FILES)


def place(kind, name):
    return Path("materials", FOLDERS[kind], f"{name}.toml")


@pytest.mark.parametrize("word", NEW_WORDS)
def test_a_released_recipe_may_use_a_new_word_as_a_name_of_its_own(cli, word):
    uses = [
        'recipe = {{ {0} = 3, value = "fbm(cell={0})" }}',
        'recipe = {{ {0} = "worley()", value = "{0}.edge" }}',
        'recipe = {{ {0} = "1 / 0", value = "fbm()" }}',
        'stamps.{0} = ["12 34"]\nrecipe.tone = "scatter({0}).tone"',
    ]
    if word == "grow":
        # A name that nothing reads and that is nearly `glow` has always been taken for a slip.
        del uses[2]
    for use in uses:
        cli("tile -o plain.png", write("plain.toml", GREYS + use.format("own")))
        assert "warning" not in cli("tile -o m.png", write("m.toml", GREYS + use.format(word)))
        assert np.array_equal(rgba("m.png"), rgba("plain.png"))


def test_a_name_and_the_operator_of_that_word_work_side_by_side():
    recipe = GREYS + 'recipe = {{ {0} = 3, tone = "depth(noise() > 0.4, most={0})" }}'
    one, other = (rgba(pxbake.bake(write(f"{name}.toml", recipe.format(name)))) for name in ("depth", "own"))
    assert np.array_equal(one, other)


def test_an_edge_reads_the_tiles_size_unless_it_has_that_name_itself():
    text = f'kind = "edge"\n{GREYS}[[layer]]\nmask = "land()"\ntone = "tile_size / 8"\n'
    for more, size, step in (("", 16, 2), ("", (32, 24), 3), ("[recipe]\ntile_size = 8", 32, 1)):
        edge = material(write("e.toml", text + more), "edge", size=size)
        assert np.unique(Edged(edge).bake([Take(part=Part(BLOB47, 255))], Workers(1)).shades) == [step]


def test_a_layer_of_lift_alone_leaves_an_edges_height():
    text = 'kind = "edge"\nrecipe.height = "depth(land(), 4) / 4"\n[[layer]]\nmaterial = "top"\nmask = "land()"\n'
    heights = [
        Edged(material(write("e.toml", text + more), "edge")).bake([Take(part=Part(BLOB47, 0))], Workers(1), ["height"])
        for more in ("", '[[layer]]\nlift = -1\nmask = "land()"')
    ]
    assert np.array_equal(heights[0].height, heights[1].height)


def test_a_material_wins_a_name_and_its_folder_names_the_other():
    inputs = Inputs()
    assert inputs.find_any("cliff") == ("material", BUILT_IN / "cliff.toml")
    assert inputs.find_any("edges/cliff") == ("edge", BUILT_IN / "edges/cliff.toml")
    assert inputs.find("cliff", "edge") == inputs.find("edges/cliff", "edge") == BUILT_IN / "edges/cliff.toml"
    assert inputs.find_any("Explosion") == ("sprite", BUILT_IN / "sprites/explosion.toml")


def test_a_sprites_fill_is_a_material_even_beside_a_sprite_of_that_name():
    write(place("sprite", "brick"), FILES["sprite"])
    write(place("sprite", "hut"), 'kind = "sprite"\nsize = 32\n[[layer]]\nmaterial = "brick"')
    assert np.array_equal(rgba(pxbake.bake("hut")), rgba(pxbake.bake("brick")))
    assert pxbake.bake("sprites/brick").indices.shape == (16, 16)


@every_kind
def test_a_file_extends_one_of_its_own_kind_and_takes_the_kind_from_it(kind):
    for each, text in FILES.items():
        write(place(each, "parent"), text)
    write(place(kind, "child"), 'extends = "parent"\nrecipe.shade = 3')
    assert material("child", kind) == material("parent", kind, set={"shade": 3}) != material("parent", kind)
    assert Inputs().find_any(place(kind, "child"))[0] == kind
    assert Inputs().find_any(write("loose.toml", f'extends = "{place(kind, "child").as_posix()}"'))[0] == kind


@pytest.mark.parametrize(("kind", "name"), [("material", "brick"), ("edge", "cap"), ("sprite", "oak")])
def test_a_file_that_extends_its_own_name_gets_the_built_in(kind, name):
    built_in = material(name, kind)
    write(place(kind, name), f'extends = "{name}"\ndescription = "Mine"')
    assert material(name, kind) == built_in
    assert material(name, kind).about.description == "Mine"


def test_list_shows_each_kind(cli):
    for kind, text in FILES.items():
        write(place(kind, f"my_{kind}"), f'description = "Own {kind}"\n{text}')
    said, listed = cli("list own"), json.loads(cli("list own --json"))
    for kind in FILES:
        assert f"Own {kind}" in said
        (entry,) = (each for each in listed[f"{kind}s"] if each["name"] == f"my_{kind}")
        assert entry["knobs"] == {"shade": 1}


@every_kind
def test_new_starts_a_file_that_bakes_without_a_word(cli, kind):
    cli(f"new mine --kind {kind}")
    assert place(kind, "mine").is_file()
    if kind == "edge":
        check_tiles_meet(material("mine", kind), BLOB47, 1)
    else:
        assert "warning" not in cli("tile mine" if kind == "material" else "sprite mine")
        assert len(np.unique(rgba("mine.png").reshape(-1, 4), axis=0)) > 3


@pytest.mark.parametrize(
    ("flags", "kind", "parent"),
    [
        ("--from cliff", "material", "cliff"),
        ("--from edges/cliff", "edge", "cliff"),
        ("--from cliff --kind edge", "edge", "cliff"),
        ("--from house", "sprite", "house"),
        ("--from explosion", "sprite", "explosion"),
    ],
)
def test_new_from_another_is_the_same_with_its_knobs_written_out(cli, flags, kind, parent):
    cli(f"new mine {flags}")
    assert material("mine", kind) == material(parent, kind)
    assert tomllib.loads(place(kind, "mine").read_text())["recipe"] == material(parent, kind).about.knobs


def test_new_from_a_file_elsewhere_keeps_the_fills_beside_that_file(cli):
    write("art/daub.toml", FILES["material"])
    write("art/hut.toml", 'kind = "sprite"\nfills.walls = "daub"\n[[layer]]\nmaterial = "walls"')
    cli("new mine --from art/hut.toml")
    assert material("mine", "sprite") == material("art/hut.toml", "sprite")


def test_new_with_a_colour_recolours_a_sprite_and_keeps_its_shape(cli):
    cli("new maple --from oak --color d2473c")
    oak, maple = (rgba(pxbake.bake(name)) for name in ("oak", "maple"))
    assert np.array_equal(oak[..., 3], maple[..., 3])
    assert maple[..., 0].mean() > 1.3 * oak[..., 0].mean()
