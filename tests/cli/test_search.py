"""Tags, and finding things by them."""

import json
import re

import pytest

from pxbake.read.inputs import Inputs
from pxbake.read.kinds import FOLDERS
from pxbake.search import CALM, Label, label_of, search
from tests.support import write

LABELS = [
    Label("street", "A way between trees"),
    Label("treetop"),
    Label("dead_tree", tags=("swamp",)),
    Label("pine", tags=("tree", "winter")),
    Label("tree"),
    Label("snow", tags=("ground", "winter")),
    Label("powder", tags=("ground", "snow", CALM)),
    Label("lawn", "It needs no snow", (CALM,)),
]


def found(cli, words):
    listed = json.loads(cli(f"list {words} --json"))
    return {kind: [each["name"] for each in own] for kind, own in listed.items() if own}


@pytest.mark.parametrize("kind", FOLDERS)
def test_every_built_in_has_plain_tags(kind):
    inputs = Inputs()
    labels = [label_of(path, kind, inputs) for path in inputs.catalogue(kind).values()]
    assert labels
    assert [label.name for label in labels if not re.fullmatch("[a-z]+( [a-z]+)*", " ".join(label.tags))] == []


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("tree", "tree dead_tree pine treetop street"),
        ("TREES", "tree dead_tree pine street"),
        ("winter, tree", "pine"),
        ("snow", "powder snow lawn"),
        ("wint", "pine snow"),
        ("dead_tree", "dead_tree"),
        ("", "powder lawn street treetop dead_tree pine tree snow"),
        ("reet", ""),
    ],
)
def test_calm_grounds_and_close_fits_come_first(query, names):
    assert search({label.name: label for label in LABELS}, query) == names.split()


def test_list_finds_by_kind_and_by_word(cli):
    trees = found(cli, "Sprites tree")
    assert list(trees) == ["sprites"]
    assert {"pine", "palm", "oak"} <= set(trees["sprites"])
    sands = found(cli, "sand")["materials"]
    assert sands.index("beach") < sands.index("sand")
    assert "fonts:" not in cli("list palm")


def test_ones_own_tags_are_found_and_inherited_and_a_wrong_one_is_named(cli):
    write("materials/mine.toml", 'extends = "stone"\ntags = ["Moon"]')
    write("materials/child.toml", 'extends = "mine"')
    write("materials/moonrock.toml", 'extends = "stone"\ntags = "moon"')
    said = cli("list materials moon")
    assert re.findall(r"(?m)^  (\w+).*\[moon\]", said) == ["child", "mine"]
    assert re.search("left out moonrock.*tags.*a list of words", said)


def test_a_search_that_finds_nothing_says_so(cli):
    assert "did you mean 'forest'?" in cli("list forrest", status=1)
    assert "did you mean 'sprites'?" in cli("list sprits", status=1)
    assert found(cli, "forrest") == {}
