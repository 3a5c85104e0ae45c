"""Composes é from e and an acute, for every letter that Unicode spells as another and one accent."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from pxbake.font.glyph import Glyph, overlaid

# By Unicode's combining character.
NAMES = {
    "\u0300": "grave",
    "\u0301": "acute",
    "\u0302": "circumflex",
    "\u0303": "tilde",
    "\u0304": "macron",
    "\u0306": "breve",
    "\u0307": "dot",
    "\u0308": "diaeresis",
    "\u030a": "ring",
    "\u030b": "double_acute",
    "\u030c": "caron",
    "\u0326": "comma",
    "\u0327": "cedilla",
    "\u0328": "ogonek",
}
_BELOW = ("comma", "cedilla", "ogonek")
# Latin, Greek and Cyrillic.
_LETTERS = range(0xC0, 0x500)
_DOTLESS = {"i": "ı", "j": "ȷ"}
# Unicode says that these have a cedilla, but Latvian writes a comma.
_WITH_A_COMMA = "ĢĶķĻļŅņŖŗ"


def composed(glyphs: Mapping[str, Glyph], accents: Mapping[str, Sequence[Glyph]]) -> Iterator[tuple[str, Glyph]]:
    """Each letter that isn't among `glyphs`, and whose parts are drawn."""
    for character in map(chr, _LETTERS):
        letter, *marks = list(unicodedata.normalize("NFD", character))
        if character in glyphs or letter not in glyphs or len(marks) != 1:
            continue
        name = "comma" if character in _WITH_A_COMMA and "comma" in accents else NAMES.get(marks[0], "")
        if name in accents:
            if name not in _BELOW and _DOTLESS.get(letter) in glyphs:
                letter = _DOTLESS[letter]
            yield character, _with_accent(glyphs[letter], name, accents[name])


def _with_accent(letter: Glyph, name: str, drawings: Sequence[Glyph]) -> Glyph:
    """Of several drawings, the first that can lie in the letter's very middle."""
    accent = next((each for each in drawings if (letter.width - each.width) % 2 == 0), drawings[0])
    spare = letter.width - accent.width
    # An acute leans to the right, and so does its place.
    x = spare if name == "ogonek" else (spare + (name == "acute" and spare > 0)) // 2
    above, below = letter.top - 1 - len(accent.pixels), letter.bottom + (name == "comma")
    return overlaid([(0, letter), (x, accent._replace(top=below if name in _BELOW else above))])
