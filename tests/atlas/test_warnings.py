"""What a set is warned of, whichever files are asked for."""

import pytest

from tests.support import write

GROUNDS = """size = 16
[legend]
"a" = { material = "flat", name = "moss", ramp = ["#040", "#080"] }
"b" = { material = "flat", name = "pond", ramp = ["#044", "#088"] }
"c" = { material = "flat", name = "turf", ramp = ["#040", "#080"], solid = true }
"""


@pytest.fixture(autouse=True)
def flat():
    write("flat.toml", 'ramp = ["#000", "#fff"]\nrecipe.tone = "1"')
    write("level.txt", "ab\n")


@pytest.mark.parametrize("top", ["", 'fit = "set"\n', 'projection = "isometric"\n'])
@pytest.mark.parametrize("output", ["x.png", "x.tscn"])
def test_a_palette_that_gives_two_grounds_one_colour(cli, output, top):
    write("world.toml", top + GROUNDS)
    assert "warning" not in cli(f"map level.txt -o {output}")
    write("poor.hex", "000000\n108040\n")
    assert "makes 'moss' and 'pond' mostly one colour, #108040" in cli(f"map level.txt -o {output} --palette poor.hex")
    write("rich.hex", "000000\n008800\n008888\n")
    assert "warning" not in cli(f"map level.txt -o {output} --palette rich.hex")


@pytest.mark.parametrize("output", ["x.png", "x.gif"])
def test_a_picture_gets_the_warnings_of_a_map_whatever_it_shows(cli, output):
    write("dot.toml", 'kind = "sprite"\nsize = 4\nramp = ["#000", "#fff"]\nrecipe.tone = "1"')
    write(
        "world.toml",
        'size = 16\n[legend]\na = { material = "flat", variants = 12 }\nb = { material = "sea", variants = 3 }\n'
        'c = { sprite = "dot", variants = 2 }',
    )
    said = [cli(f"map level.txt -q -o {name}") for name in (output, "x.tscn")]
    assert said[0] == said[1]
    assert "flat: variant 1 differs" in said[0]
    assert "dot: its variants are all alike" in said[0]
