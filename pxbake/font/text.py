"""Text, set in a font as an engine sets it."""

import unicodedata
from collections.abc import Iterator

import numpy as np

from pxbake import limits
from pxbake.color.rgb import GamePalette
from pxbake.color.shared import share_palette
from pxbake.errors import PxbakeError, quote
from pxbake.font.font import Character, Font
from pxbake.picture import Indices, Picture, as_colors, recolor
from pxbake.source import clear_shade, palette_indices

_SAMPLES = ("Ag", "A", "a", "1")


def typeset(font: Font, text: str, scale: int = 1) -> Indices:
    """Its shades, as height x width. An accent that rises above the first line makes it taller.

    It is not enlarged: `scale` is only for the limit on its size.
    """
    lines = unicodedata.normalize("NFC", text).splitlines()
    placed = [
        (x, number * font.line_height + character.drop, character)
        for number, line in enumerate(lines)
        for x, character in _along(font, line)
    ]
    if not any(character.width for _, _, character in placed):
        raise PxbakeError("there is nothing to draw")
    left, top = min(0, *(x for x, _, _ in placed)), min(0, *(y for _, y, _ in placed))
    right = max(x + character.width for x, _, character in placed)
    bottom = max(len(lines) * font.line_height, *(y + character.height for _, y, character in placed))
    limits.check_image(((right - left) * scale, (bottom - top) * scale), hint="shorten the text, or lower --scale")
    clear = clear_shade(font.inks)
    shades = np.full((bottom - top, right - left), clear, font.sheet.dtype)
    for x, y, (column, row, width, height, _, _) in placed:
        glyph = font.sheet[row : row + height, column : column + width]
        np.copyto(shades[y - top : y - top + height, x - left : x - left + width], glyph, where=glyph != clear)
    return shades


def _along(font: Font, line: str) -> Iterator[tuple[int, Character]]:
    x = 0
    for number, character in enumerate(line):
        if character not in font.characters:
            raise PxbakeError(
                f"{font.name} has no {quote(character)}", hint="draw it under [glyphs], in a font that extends this one"
            )
        yield x, font.characters[character]
        x += font.characters[character].advance + font.kerning.get(line[number : number + 2], 0)


def colored(font: Font, shades: Indices, game: GamePalette | None = None) -> Picture:
    palette = share_palette([font.inks], True, game)
    return Picture(recolor(shades, palette_indices(palette, 0)), as_colors(palette.colors), palette.transparent)


def specimen(font: Font, game: GamePalette | None = None) -> Picture:
    """A letter or two, to know it by."""
    drawn = [character for character, place in font.characters.items() if place.width]
    text = next((sample for sample in _SAMPLES if set(sample) <= set(drawn)), drawn[0])
    return colored(font, typeset(font, text), game)
