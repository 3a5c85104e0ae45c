"""Stamps: tiny drawings, written as text."""

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError, quote

EMPTY = -1


class Art:
    """A stamp's alternatives. In each, white space parts the rows, a digit is a ramp step and `.` is empty.

    Each of `letters` is a step of some other ramp, and its tone is its character code.
    """

    def __init__(self, name: str, written: object, letters: str = "") -> None:
        texts = written if isinstance(written, list) else [written]
        if not texts or not all(isinstance(text, str) for text in texts):
            raise PxbakeError(
                f"expected a list of drawings, found {quote(written)}", hint='for example: pebble = [".3. 321 .1."]'
            )
        if len(texts) > limits.STAMP_ALTERNATIVES:
            raise PxbakeError(f"{len(texts):,} alternatives; the limit is {limits.STAMP_ALTERNATIVES}")
        self.name = name
        self._rows = tuple(tuple(str(text).split()) for text in texts)
        self.drawings = [_parse(str(text), number, letters) for number, text in enumerate(texts, 1)]
        self.height = max(drawing.shape[0] for drawing in self.drawings)
        self.width = max(drawing.shape[1] for drawing in self.drawings)
        self.top_digit = max(int(drawing.max(where=drawing <= 9, initial=EMPTY)) for drawing in self.drawings)
        self.letters = {letter for letter in letters if any(letter in str(text) for text in texts)}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Art) and self._rows == other._rows

    def __hash__(self) -> int:
        return hash(self._rows)

    def stacked(self, centred: bool) -> np.ndarray:
        """Alternatives x height x width, the smaller ones in the middle or at the top left."""
        stack = np.full((len(self.drawings), self.height, self.width), EMPTY, np.int8)
        for layer, drawing in zip(stack, self.drawings, strict=True):
            rows, columns = drawing.shape
            top, left = ((self.height - rows) // 2, (self.width - columns) // 2) if centred else (0, 0)
            layer[top : top + rows, left : left + columns] = drawing
        return stack


def _parse(text: str, number: int, letters: str) -> np.ndarray:
    rows = text.split()
    if not rows:
        raise PxbakeError(f"drawing {number} has no rows", hint='write "." for a drawing of nothing')
    if max(len(rows), len(rows[0])) > limits.STAMP_SIDE:
        raise PxbakeError(
            f"drawing {number} is {len(rows[0])} x {len(rows)} pixels; the limit is {limits.STAMP_SIDE} a side"
        )
    for row_number, row in enumerate(rows, 1):
        if stray := row.strip(".0123456789" + letters):
            raise PxbakeError(
                f"drawing {number}, row {row_number}: {quote(stray[0])} is not a digit or '.'",
                hint="a digit is a step of the ramp, and '.' is empty; a letter needs a ramp under [letters]",
            )
        if len(row) != len(rows[0]):
            raise PxbakeError(
                f"drawing {number} is ragged: row {row_number} ({quote(row)}) has {len(row)} pixels, "
                f"and row 1 has {len(rows[0])}",
                hint="fill short rows with '.'",
            )
    codes = np.frombuffer("".join(rows).encode(), np.int8).reshape(len(rows), -1)
    return np.where(codes == ord("."), np.int8(EMPTY), np.where(codes <= ord("9"), codes - ord("0"), codes))
