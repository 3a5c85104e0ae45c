"""A level as it is typed: layers of symbols."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pxbake import limits
from pxbake.errors import Excerpt, PxbakeError, located, printable
from pxbake.picture import Size
from pxbake.read.inputs import Inputs, decode

SPACE = ord(" ")
_MOST_LINES = limits.LEVEL_LAYERS * (limits.LEVEL_SIDE + 2)
_PARTING = re.compile(r"\s*-{3,}\s*(.*)")
# A space that a word processor or a web page put in, and the mark that makes a symbol an emoji.
_AS_TYPED = str.maketrans({"\u00a0": " ", "\ufe0f": None, "\ufe0e": None})


class TextLayer(NamedTuple):
    """`symbols` is rows x columns of code points. `title` is what follows the dashes before it."""

    title: str
    lines: list[str]
    # The number in the file of its first line, from 1.
    first_line: int
    symbols: NDArray[np.uint32]


class Level(NamedTuple):
    """`size` is in cells, and every layer has it. `name` is the level's in errors."""

    name: str
    size: Size
    layers: list[TextLayer]

    def count(self, symbols: Iterable[str]) -> int:
        """How many cells have one of these, in all layers."""
        codes = [ord(symbol) for symbol in symbols]
        return sum(int(np.count_nonzero(np.isin(layer.symbols, codes))) for layer in self.layers) if codes else 0

    def error(self, layer: int, column: int, row: int, message: str, hint: str = "") -> PxbakeError:
        own = self.layers[layer]
        line = (own.lines[row] if row < len(own.lines) else "").replace("\t", " ")
        where = f"{self.name}: line {own.first_line + row}, column {column + 1}"
        return PxbakeError(message, where=where, hint=hint, excerpt=Excerpt.around(line, column, column + 1))


def read_level(path: Path, inputs: Inputs) -> Level:
    data = inputs.read(path, limits.LEVEL_BYTES)
    with located(path):
        return parse_level(decode(data), str(path))


def parse_level(text: str, name: str) -> Level:
    """Short lines end in nothing. Blank lines count as rows, except at the end of a layer."""
    if max(text.count("\n"), text.count("\r")) > _MOST_LINES:
        raise PxbakeError(
            f"the level has more than {_MOST_LINES:,} lines; "
            f"the limits are {limits.LEVEL_LAYERS} layers of {limits.LEVEL_SIDE:,} rows",
            where=name,
        )
    typed = unicodedata.normalize("NFC", text.removeprefix("\ufeff")).translate(_AS_TYPED)
    lines = [line.rstrip() for line in re.split(r"\r\n|\r|\n", typed)]
    starts = [
        (number + 1, printable(match[1].rstrip("- ")))
        for number, line in enumerate(lines)
        if (match := _PARTING.fullmatch(line))
    ]
    blocks = []
    for (start, title), (end, _) in zip([(0, ""), *starts], [*starts, (len(lines) + 1, "")], strict=True):
        rows = lines[start : end - 1]
        while rows and not rows[-1]:
            rows.pop()
        # Dashes on the first line only name the first layer.
        if rows or start:
            blocks.append((title, rows, start + 1))
    columns = max((len(row) for _, rows, _ in blocks for row in rows), default=0)
    size = columns, max((len(rows) for _, rows, _ in blocks), default=0)
    _check_size(size, len(blocks), name)
    return Level(name, size, [TextLayer(title, rows, first, _symbols(rows, size)) for title, rows, first in blocks])


def _check_size(size: Size, layers: int, name: str) -> None:
    columns, rows = size
    if not columns:
        raise PxbakeError("the level is empty", where=name, hint="type it with the `symbol` of each entry in the spec")
    if max(size) > limits.LEVEL_SIDE:
        raise PxbakeError(
            f"the level is {columns:,} x {rows:,} cells; the limit is {limits.LEVEL_SIDE:,} a side", where=name
        )
    if layers > limits.LEVEL_LAYERS or layers * columns * rows > limits.LEVEL_CELLS:
        raise PxbakeError(
            f"the level has {layers:,} layers of {columns * rows:,} cells; "
            f"the limits are {limits.LEVEL_LAYERS} layers, and {limits.LEVEL_CELLS:,} cells in all",
            where=name,
        )


def _symbols(rows: list[str], size: Size) -> NDArray[np.uint32]:
    text = "".join(row.ljust(size[0]) for row in rows).ljust(size[0] * size[1])
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4").reshape(size[1], size[0])
