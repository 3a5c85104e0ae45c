"""A file of another kind doesn't hide the one that a name asks for."""

from pathlib import Path

import pytest

from pxbake.read.inputs import BUILT_IN, Inputs
from tests.support import GREYS, write

MATERIAL = f'{GREYS}recipe.value = "0.5"'
SPEC = '[[tile]]\nsprite = "house"'


@pytest.mark.parametrize(
    ("name", "kind", "namesake"),
    [
        ("house", "sprite", SPEC),
        ("house", "sprite", '[legend]\n"." = { material = "lawn" }'),
        ("house", "sprite", 'extends = "world.toml"'),
        ("house", "sprite", MATERIAL),
        ("house", "sprite", 'extends = "brick"'),
        ("lava", "material", "[flame]\ncooling = 2"),
        ("lava", "material", 'extends = "torch"'),
        ("lava", "material", 'extends = "oak"\nrecipe.x = 1'),
        ("shore", "edge", f'kind = "sprite"\n{MATERIAL}'),
        ("torch", "scene", SPEC),
    ],
)
def test_it_is_passed_over(name, kind, namesake):
    write(f"{name}.toml", namesake)
    assert Inputs().find(name, kind, Path(write("world.toml", SPEC))).is_relative_to(BUILT_IN)


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("house.toml", 'extends = "house"'),
        ("house.toml", 'extends = "hosue"'),
        ("house.toml", 'extends = "house.toml"'),
        ("house.toml", 'kind = "sprit"'),
        ("house.toml", "[[broken"),
        ("house.toml", ""),
        ("materials/sprites/house.toml", MATERIAL),
    ],
)
def test_a_file_that_may_be_meant_is_not_even_with_a_mistake(path, text):
    assert Inputs().find("house", "sprite", Path("world.toml")).is_relative_to(BUILT_IN)
    write(path, text)
    assert Inputs().find("house", "sprite", Path("world.toml")) == Path(path)


def test_two_specs_bake_the_sprite_that_one_is_named_after(cli):
    write("house.toml", SPEC)
    cli("atlas --spec", write("world.toml", SPEC))


def test_where_there_is_no_other_the_error_says_what_it_is(cli):
    write("mine.toml", MATERIAL)
    assert 'write kind = "sprite"' in cli("atlas --spec", write("world.toml", '[[tile]]\nsprite = "mine"'), status=1)
