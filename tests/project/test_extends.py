"""A spec that extends another."""

from pathlib import Path

import pytest

import pxbake
from tests.support import read_json, rgba, write

COMMON = """size = 16
output = "common.png"
levels = ["nowhere/*.txt"]
[legend]
"~" = { material = "water" }
"." = { material = "grass", edge = "ragged" }
"o" = { sprite = "heart" }
[masks]
dry = "grass"
[[land]]
where = "empty"
put = "grass"
[[rule]]
where = "dry"
put = "heart"
chance = 0.3
"""
OWN = """[legend]
"~" = { material = "lava" }
"k" = { sprite = "key" }
[masks]
hot = "lava"
[[land]]
where = "noise(cell=3) > 0.6"
put = "lava"
[[rule]]
where = "hot or dry"
put = "key"
chance = 0.5
"""
FLAT = """size = 16
[legend]
"~" = { material = "lava" }
"." = { material = "grass", edge = "ragged" }
"o" = { sprite = "heart" }
"k" = { sprite = "key" }
[masks]
dry = "grass"
hot = "lava"
"""


def test_it_is_the_two_written_as_one():
    write("shared/common.toml", COMMON)
    write("cave.toml", 'extends = "shared/common.toml"\n' + OWN)
    write("flat.toml", FLAT + "".join(text[text.index("[[land]]") :] for text in (COMMON, OWN)))
    one, other = (rgba(pxbake.bake_map(None, spec, cells=(9, 9))) for spec in ("cave.toml", "flat.toml"))
    assert (one == other).all()


def test_its_files_are_its_own_and_inherited_paths_start_at_the_parent(cli):
    write("shared/common.toml", 'palette = "two.hex"\nlock = "common.lock"\n' + COMMON)
    write("shared/two.hex", "000000\nffffff\n")
    write("cave.toml", 'extends = "shared/common.toml"\n')
    cli("build cave.toml")
    assert sorted(path.name for path in Path("shared").iterdir()) == ["common.toml", "two.hex"]
    assert Path("cave.lock").exists()
    assert set(rgba("cave.png")[..., :3].ravel()) == {0, 255}


def test_an_entry_with_no_symbol_is_replaced_by_its_name(cli):
    write(
        "common.toml", 'tile = [{ name = "floor", material = "stone", properties = { a = 1 } }, { material = "dirt" }]'
    )
    write("world.toml", 'extends = "common.toml"\ntile = [{ name = "floor", material = "wood", variants = 2 }]')
    cli("build")
    assert [name[:4] for name in read_json("world.json")["frames"]] == ["floo", "floo", "dirt"]


@pytest.mark.parametrize(
    ("common", "own", "said"),
    [
        (COMMON.replace('"water"', '"watr"'), "", "common.toml: legend.~.material: unknown material"),
        (COMMON.replace('where = "dry"', 'where = "dyr"'), OWN, "common.toml: rule[1].where (line 14)"),
        (COMMON, OWN.replace("hot or", "hto or"), "world.toml: rule[1].where (line 11)"),
        (COMMON.replace('dry = "grass"', 'dry = "gras"'), OWN, "common.toml: masks.dry (line 9)"),
        (COMMON, OWN.replace("noise(", "noize("), "world.toml: land[1].where (line 8)"),
        ("sise = 16\n" + COMMON, "", "common.toml: sise: unknown key"),
        ('extends = "world.toml"\n' + COMMON, "", "in a circle: world -> common -> world"),
        ('extends = "base"\n' + COMMON, "", "write its path: 'base.toml'"),
        ('extends = "base.toml"\n' + COMMON, "", "common.toml: extends: can't read base.toml"),
        (COMMON, '[[tile]]\nsymbol = "o"\nsprite = "gem"\n[legend]\no = { sprite = "key" }', "'o'"),
    ],
)
def test_an_error_names_the_file_that_has_it(cli, common, own, said):
    write("common.toml", common)
    write("world.toml", 'extends = "common.toml"\n' + own)
    assert said in cli("build", status=1)
