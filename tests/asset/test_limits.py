"""Work past a limit is refused before any of it is done, however it is put together; and small bakes stay small."""

import tracemalloc
from contextlib import contextmanager

import pytest

from pxbake.field.grid import Take
from pxbake.recipe.run import Run
from pxbake.workers import Workers
from tests.support import GREYS, material, write

TOO_MUCH_WORK = "steps x pixels; the limit is"
MOVING_SPRITE = f'kind = "sprite"\n{GREYS}size = {{}}\nanimation.frames = {{}}\n[recipe]\nt = "canvas().t"\n'


@contextmanager
def within_megabytes(most):
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < most * 2**20
    finally:
        tracemalloc.stop()


def layers(names):
    return "".join(f'[[layer]]\nmaterial = "{name}"\nmask = "noise()"\n' for name in names)


def chain(links, first, link):
    """A recipe whose tone is the last of so many names, each made from the one before."""
    lines = [f'n{number + 1} = "{link.format(f"n{number}", number)}"' for number in range(links)]
    return "\n".join([f'n0 = "{first}"', *lines, f'tone = "n{links}"'])


def fills_that_branch():
    """Each file is filled with the next two, so that loading them all would take a million steps."""
    files = {f"f{level}": layers([f"f{level + 1}", f"f{level + 2}"]) for level in range(30)}
    return {"m": layers(["f0"]), **files, "f30": layers(["brick"]), "f31": layers(["brick"])}


def fills_that_are_each_within_the_limit():
    slow = "{} + fbm(octaves=12, seed={})"
    files = {f"f{number}": f"{GREYS}[recipe]\n{chain(4, f'white(seed={number})', slow)}" for number in range(16)}
    return {"m": layers(files), **files}


def fills_that_are_each_long():
    remark = "# " + "long " * 4000
    files = {f"f{number}": f'{GREYS}recipe.tone = "white(seed={number}) {remark}"' for number in range(16)}
    return {"m": layers(files), **files}


POLYGON = "polygon((" + ", ".join(f"({number}, t + {{1}})" for number in range(64)) + ")).mask"
CASES = {
    "fills that branch": ("tile m", fills_that_branch(), "more than 32 fills"),
    "fills that add up": ("tile m --size 8192", fills_that_are_each_within_the_limit(), TOO_MUCH_WORK),
    "fills that are long": ("tile m", fills_that_are_each_long(), "100,000 characters in all"),
    "a vast fill in a tiny sprite": (
        "sprite sprites/m",
        {
            "sprites/m": MOVING_SPRITE.format(2, 9000) + layers(["vast"]) + 'lift = "t"',
            "vast": 'extends = "brick"\nsize = 8192',
        },
        TOO_MUCH_WORK,
    ),
    "a chain of depths": (
        "tile m",
        {"m": f"{GREYS}[recipe]\n{chain(300, 'noise()', 'depth({}, 64)')}"},
        "pixels in all; the limit is 96",
    ),
    "a chain of runs": (
        "tile m",
        {"m": f"{GREYS}[recipe]\n{chain(300, 'noise()', 'run({}, 1, 1, 64)')}"},
        "pixels in all; the limit is 96",
    ),
    "depths side by side": (
        "tile m --size 4096",
        {"m": f"{GREYS}[recipe]\n{chain(40, '0', '{} + depth(noise(seed={}), 64)')}"},
        TOO_MUCH_WORK,
    ),
    "particles by frames": (
        "sprite sprites/m",
        {"sprites/m": MOVING_SPRITE.format(64, 9000) + 'tone = "burst(32, 256, 20, 3).mask"'},
        TOO_MUCH_WORK,
    ),
    "clumps side by side": (
        "sprite sprites/m",
        {"sprites/m": MOVING_SPRITE.format(1024, 1) + chain(40, "0", "{} + clumps(9, 9, 9, 256, seed={}).mask")},
        TOO_MUCH_WORK,
    ),
    "polygons": (
        "sprite sprites/m",
        {"sprites/m": MOVING_SPRITE.format(256, 200) + chain(8, "0", "{0} + " + POLYGON)},
        TOO_MUCH_WORK,
    ),
    "a size from a knob": (
        "sprite sprites/m --set side=8000",
        {"sprites/m": MOVING_SPRITE.format('"side"', 1) + "side = 9\ntone = 1"},
        "the limit is 1,024 a side",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_too_much_is_refused_before_any_recipe_runs(cli, monkeypatch, name):
    command, files, message = CASES[name]
    for stem, text in files.items():
        write(f"materials/{stem}.toml", text)
    monkeypatch.setattr(Run, "__call__", lambda *_: pytest.fail("a recipe ran"))
    with within_megabytes(40):
        assert message in cli(command, status=1)


def test_a_tiny_sprite_holds_no_more_of_a_large_fill_than_it_shows():
    write("materials/large.toml", f"{GREYS}size = 1024\nrecipe.tone = 2")
    sprite = material(write("s.toml", MOVING_SPRITE.format(2, 200) + layers(["large"]) + 'lift = "t"'), "sprite")
    with within_megabytes(40):
        sprite.bake([Take(frame=frame) for frame in range(200)], Workers(1))


def test_looking_far_from_many_tiny_tiles_takes_little_memory():
    tiny = material(write("m.toml", f'{GREYS}size = 1\nrecipe.tone = "depth(white(), 64)"'))
    with within_megabytes(40):
        tiny.bake([Take(seed) for seed in range(5000)], Workers(1))
