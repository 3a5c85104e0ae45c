"""Fonts: the built-in ones, one's own, and the files that they become."""

import shlex
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from pxbake.font.load import load_font
from pxbake.font.text import typeset
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from tests.support import read_json, rgba, snapshot, write

BUILT_INS = ["dialog", "small"]
PROMISED = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)])) + "‘’“”–—…"
TINY = """kind = "font"
ramp = ["#000", "#fff"]
leading = 2
space = 2
[glyphs]
H = "#.# ### #.#"
i = "# . #"
"ı" = "#"
o = "## ##"
y = "#.# - .#."
[accents]
diaeresis = ["#.#", "##"]
ogonek = "#"
"""


def font(name, **knobs):
    inputs = Inputs()
    return load_font(inputs.find(name, "font"), inputs, Table.of({"set": knobs}))


def drawn(text, file=TINY, **knobs):
    """Each pixel's step of the ramp, with rows parted by spaces."""
    loaded = font(write("own.toml", file), **knobs)
    steps = [*map(str, range(len(loaded.inks[0].colors))), "."]
    return " ".join("".join(steps[shade] for shade in row) for row in typeset(loaded, text))


@pytest.mark.parametrize("name", BUILT_INS)
def test_it_has_every_promised_character_in_its_own_width(name):
    characters = font(name).characters
    assert [each for each in PROMISED if each not in characters] == []
    assert {each for each in PROMISED if not characters[each].width} == set(" \xa0\xad")
    assert characters["i"].advance < characters["n"].advance < characters["m"].advance
    assert len({characters[digit].advance for digit in "0123456789"}) == 1, "a score would jitter"


@pytest.mark.parametrize("name", BUILT_INS)
def test_no_two_letters_or_digits_look_alike(name):
    glyphs, seen = font(name).glyphs, {}
    for each in (each for each in PROMISED if unicodedata.category(each) in ("Lu", "Ll", "Nd")):
        glyph = glyphs[each]
        seen.setdefault((glyph.top, glyph.width, glyph.pixels.tobytes()), []).append(each)
    assert [alike for alike in seen.values() if len(alike) > 1] == [["Ð", "Đ"]]


@pytest.mark.parametrize(
    ("text", "knobs", "expected"),
    [
        ("Hy", {}, "....... 1.1.... 111.... 1.1.1.1 .....1."),
        ("i i", {}, "..... 1...1 ..... 1...1 ....."),
        ("ii", {"spacing": 0}, ".. 11 .. 11 .."),
        ("o", {"shadow": 1}, ".. .. 11 11 00"),
        ("o", {"outline": 1}, ".... .... 0000 0110 0110 0000 ...."),
        ("o\no", {"leading": 0}, ".. 11 11 .. 11 11"),
        # An accent takes the drawing that centres, an i loses its dot, and an ogonek hangs on the right.
        ("öïǫ", {}, "11....... ...1.1... 11.....11 11..1..11 ........1"),
        ("o\u0308", {}, "11 .. 11 11 .."),
    ],
)
def test_how_text_is_set(text, knobs, expected):
    assert drawn(text, **knobs) == expected


def test_the_ramp_runs_up_the_letters_and_a_digit_is_a_step():
    file = TINY.replace('"#fff"', '"#555", "#aaa", "#fff"').replace('o = "## ##"', 'o = "0# #3"')
    assert drawn("Ho", file) == "...... 3.3... 222.02 1.1.13 ......"


def test_spelling_kerning_and_a_drawing_that_replaces_a_composed_one():
    file = TINY.replace("[accents]", '"o\u0308" = "#"\n[accents]') + '[spelled]\n"ĳ" = "ıı"\n[kerning]\n"ĳö" = -1'
    assert drawn("ĳö", file) == ".... .... .... 1.11 ...."


def test_a_redrawn_letter_reaches_its_accented_forms():
    assert drawn("é", 'extends = "dialog"\nshadow = 0\n[glyphs]\ne = "##"').replace(".. ", "").startswith(".1 1. 11")


def test_both_forms_say_the_same_and_scale_multiplies_every_measure(cli):
    cli("font dialog -o one.xml")
    cli("font dialog --scale 3 -o three.fnt")
    lines = [shlex.split(line) for line in Path("three.fnt").read_text().splitlines()]
    text = [(tag, dict(pair.split("=") for pair in pairs)) for tag, *pairs in lines]
    one, three = ([each for each in ElementTree.parse(name).iter() if each.attrib] for name in ("one.xml", "three.xml"))
    assert text[1:] == [(each.tag, each.attrib) for each in three[1:]]
    for small, large in zip(one, three, strict=True):
        for key in small.attrib.keys() - {"face", "file", "unicode", "pages", "page", "id", "first", "second"}:
            assert int(large.get(key)) == 3 * int(small.get(key))
    assert np.array_equal(rgba("three.png"), rgba("one.png").repeat(3, 0).repeat(3, 1))


def test_the_text_form_changes_with_the_colours_so_that_godot_imports_it_again(cli):
    cli("font small")
    before = Path("small.fnt").read_text()
    cli("font small --palette", write("p.hex", "000000\nff0000"))
    assert Path("small.fnt").read_text() != before
    assert np.unique(rgba("small.png").reshape(-1, 4), axis=0).tolist() == [[0] * 4, [0, 0, 0, 255], [255, 0, 0, 255]]


@pytest.mark.parametrize("name", ["small.fnt", "small.xml"])
def test_an_edit_is_kept(cli, name):
    cli("font small")
    cli("font small --check")
    write(name, Path(name).read_text().replace("xoffset=0", "xoffset=1").replace('xoffset="0"', 'xoffset="1"'))
    before = snapshot()
    assert "has been edited" in cli("font small --set outline=0", status=1)
    assert snapshot() == before


def test_a_text_never_replaces_the_glyphs(cli):
    cli("font small")
    assert "holds the glyphs of small.fnt" in cli("font small --text Hi -o small.png", status=1)


def test_new_starts_a_font_that_list_shows(cli):
    cli("new plain --kind font")
    cli("new red --from small --color f00")
    assert np.array_equal(font("plain").sheet, font("dialog").sheet)
    write("list.json", cli("list fonts --json"))
    red = next(each for each in read_json("list.json")["fonts"] if each["name"] == "red")
    assert (red["colors"], red["knobs"]["outline"]) == (["#1b1626", "#ff0000"], 1)
