"""A `Font` is a source whose one picture holds all of its glyphs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isqrt
from typing import NamedTuple

import numpy as np

from pxbake.color.shared import Ink
from pxbake.field.grid import Take
from pxbake.font.glyph import EMPTY, INK, Glyph
from pxbake.picture import Indices, Size, index_type
from pxbake.source import Cels, Source, clear_shade, flat_cels
from pxbake.timing import STILL
from pxbake.workers import Workers

# Between glyphs on the sheet, so that none bleeds into the next.
_GAP = 1
_STEPS_A_PIXEL = 16


class Style(NamedTuple):
    """A font's knobs, in pixels."""

    outline: int = 0
    # Straight down.
    shadow: int = 0
    # Between two letters, and the width of a space.
    spacing: int = 1
    space: int = 3
    # From a baseline to the top of the next line's capitals.
    leading: int = 4


class Character(NamedTuple):
    """Where its picture lies on the sheet, how far below the line's top it is drawn, and how far the pen moves on."""

    x: int
    y: int
    width: int
    height: int
    drop: int
    advance: int


@dataclass(frozen=True, eq=False)
class Font(Source):
    """The ramp's first colour is that of the outline and the shadow. The rest run up the letters."""

    name: str
    description: str
    inks: tuple[Ink, ...]
    style: Style
    glyphs: Mapping[str, Glyph]
    # By two characters: what is added to the room between them.
    kerning: Mapping[str, int]

    timing, see_through = STILL, True

    @property
    def knobs(self) -> frozenset[str]:
        return frozenset(Style._fields)

    @cached_property
    def capital_height(self) -> int:
        """That of H, or in a font with none, of the tallest glyph."""
        measured = [self.glyphs["H"]] if "H" in self.glyphs else self.glyphs.values()
        return max(1, *(-glyph.top for glyph in measured))

    @property
    def line_height(self) -> int:
        return self.capital_height + self.style.leading + 2 * self.style.outline

    @cached_property
    def characters(self) -> dict[str, Character]:
        """In rows of equal cells, by code point. Capitals lie in the middle of the line, and so of a button."""
        outline, shadow, spacing, _, leading = self.style
        baseline = outline + leading // 2 + self.capital_height
        cell_width = max(glyph.width for glyph in self.glyphs.values()) + 2 * outline + _GAP
        cell_height = max(len(glyph.pixels) for glyph in self.glyphs.values()) + 2 * outline + shadow + _GAP
        columns = isqrt(len(self.glyphs) - 1) + 1
        characters = {}
        for number, (character, glyph) in enumerate(sorted(self.glyphs.items())):
            if len(glyph.pixels):
                row, column = divmod(number, columns)
                place = _GAP + column * cell_width, _GAP + row * cell_height
                size = glyph.width + 2 * outline, len(glyph.pixels) + 2 * outline + shadow
                characters[character] = Character(*place, *size, baseline + glyph.top - outline, glyph.width + spacing)
            else:
                characters[character] = Character(0, 0, 0, 0, 0, glyph.width)
        return characters

    @cached_property
    def size(self) -> Size:
        places = self.characters.values()
        return max(each.x + each.width for each in places) + _GAP, max(each.y + each.height for each in places) + _GAP

    def cost(self, cels: int) -> int:
        return self.size[0] * self.size[1] * _STEPS_A_PIXEL

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        return flat_cels(np.repeat(self.sheet[None], len(takes), 0), clear_shade(self.inks), extras)

    @cached_property
    def sheet(self) -> Indices:
        """Its shades, as height x width."""
        outline, shadow, clear = self.style.outline, self.style.shadow, clear_shade(self.inks)
        sheet = np.full(self.size[::-1], clear, index_type(clear + 1))
        for character, glyph in self.glyphs.items():
            x, y = (at + outline for at in self.characters[character][:2])
            room = sheet[y : y + len(glyph.pixels), x : x + glyph.width]
            if room.size:
                room[:] = np.where(glyph.pixels == EMPTY, clear, self._steps(glyph))
        letters = sheet != clear
        dark = letters.copy()
        # The cells have room for this, so nothing rolls round the sheet.
        for across in range(-outline, outline + 1):
            for down in range(-outline, outline + shadow + 1):
                dark |= np.roll(letters, (down, across), (0, 1))
        sheet[dark & ~letters] = 0
        return sheet

    def _steps(self, glyph: Glyph) -> np.ndarray:
        """Ink takes the step of its row; a digit is a step already."""
        lightest = clear_shade(self.inks) - 1
        above_baseline = -1 - np.arange(glyph.top, glyph.bottom)[:, None]
        of_rows = np.clip(1 + above_baseline * lightest // self.capital_height, 1, lightest)
        return np.where(glyph.pixels == INK, of_rows, glyph.pixels)
