"""One character's drawing, and how drawings are put together."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pxbake import limits
from pxbake.errors import PxbakeError, quote
from pxbake.read import values

# Beside the steps of the ramp, which count from 0.
EMPTY, INK = -1, -2
_BASELINE = "-"
_PIXELS = {".": EMPTY, "#": INK} | {str(digit): digit for digit in range(10)}
_EXAMPLE = 'for example: y = "#.# #.# .## ..# - ##."'


class Glyph(NamedTuple):
    """`pixels` is rows x columns. Its first row lies at `top`, which counts down from the baseline."""

    pixels: NDArray[np.int16]
    top: int

    @classmethod
    def blank(cls, width: int) -> "Glyph":
        return cls(np.full((0, max(width, 0)), EMPTY, np.int16), 0)

    @property
    def width(self) -> int:
        return self.pixels.shape[1]

    @property
    def bottom(self) -> int:
        return self.top + len(self.pixels)

    def trimmed(self) -> "Glyph":
        """Without empty rows above and below. Empty columns stay, since they are room that its author asked for."""
        (rows,) = np.nonzero((self.pixels != EMPTY).any(1))
        if not len(rows):
            return Glyph.blank(self.width)
        return Glyph(self.pixels[rows[0] : rows[-1] + 1], self.top + int(rows[0]))


def parse_glyph(written: object) -> Glyph:
    """White space parts the rows. They stand on the baseline, and those after a row of `-` hang below it."""
    if not isinstance(written, str):
        raise values.wrong_type("a drawing in quotes", written, _EXAMPLE)
    lines = written.split()
    baselines = [number for number, line in enumerate(lines) if not line.strip(_BASELINE)]
    rows = [line for line in lines if line.strip(_BASELINE)]
    if not rows:
        raise PxbakeError("the drawing has no rows", hint='write "." for a drawing of nothing')
    if len(baselines) > 1:
        raise PxbakeError(f"the drawing has {len(baselines)} baselines", hint=f"keep one row of '-'; {_EXAMPLE}")
    check_side(len(rows[0]), len(rows))
    for number, row in enumerate(rows, 1):
        if stray := row.strip("".join(_PIXELS)):
            raise PxbakeError(
                f"row {number}: {quote(stray[0])} is not '#', '.' or a digit",
                hint="'#' is ink, '.' is empty, and a digit is a step of the ramp",
            )
        if len(row) != len(rows[0]):
            raise PxbakeError(
                f"the drawing is ragged: row {number} ({quote(row)}) has {len(row)} pixels, "
                f"and row 1 has {len(rows[0])}",
                hint="fill short rows with '.'",
            )
    pixels = np.array([[_PIXELS[pixel] for pixel in row] for row in rows], np.int16)
    return Glyph(pixels, -(baselines[0] if baselines else len(rows))).trimmed()


def check_side(width: int, height: int) -> None:
    if max(width, height) > limits.STAMP_SIDE:
        raise PxbakeError(f"the glyph is {width:,} x {height:,} pixels; the limit is {limits.STAMP_SIDE} a side")


def overlaid(placed: Sequence[tuple[int, Glyph]]) -> Glyph:
    """Glyphs as one, each at its column. It is as wide as they are together."""
    left, right = min(x for x, _ in placed), max(x + glyph.width for x, glyph in placed)
    top, bottom = min(glyph.top for _, glyph in placed), max(glyph.bottom for _, glyph in placed)
    pixels = np.full((bottom - top, right - left), EMPTY, np.int16)
    for x, glyph in placed:
        room = pixels[glyph.top - top : glyph.bottom - top, x - left : x - left + glyph.width]
        np.copyto(room, glyph.pixels, where=glyph.pixels != EMPTY)
    return Glyph(pixels, top).trimmed()


def side_by_side(glyphs: Sequence[Glyph], spacing: int) -> Glyph:
    placed, x = [(0, Glyph.blank(0))], 0
    for glyph in glyphs:
        placed.append((x, glyph))
        x += glyph.width + spacing
    return overlaid(placed)
