"""A level's text, as something to change. A line that isn't changed stays exactly as it was typed."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pxbake.errors import PxbakeError
from pxbake.level.own_legend import CELLS
from pxbake.level.parse import legend_starts, symbols_of, title_of
from pxbake.picture import Size
from pxbake.preview.takeaway import toml_lines
from pxbake.read import values
from pxbake.read.inputs import parse_toml

# A column and a row.
Cell = tuple[int, int]
BLANK = " "
_NEWLINE = re.compile(r"\r\n|\r|\n")


@dataclass
class TypedLayer:
    # The line of dashes above it, which the first may lack.
    parting: str = ""
    lines: list[str] = field(default_factory=list)

    @property
    def rows(self) -> list[str]:
        """Without the blank lines at its end."""
        rows = list(map(symbols_of, self.lines))
        while rows and not rows[-1]:
            rows.pop()
        return rows


class LevelText:
    """Its layers are those that `parse_level` finds. `empty` is the spec's, whose cells callers see as `BLANK`."""

    def __init__(self, text: str, empty: str) -> None:
        self._empty, self._as_blanks = empty, str.maketrans(dict.fromkeys(empty, BLANK))
        self._newline = found[0] if (found := _NEWLINE.search(text)) else "\n"
        lines = _NEWLINE.split(text)
        lines = lines if lines[-1] else lines[:-1]
        end = legend_starts(lines)
        # With the line that heads it.
        self.legend = lines[end:]
        self.layers = [TypedLayer()]
        for line in lines[:end]:
            if title_of(symbols_of(line), empty) is None:
                self.layers[-1].lines.append(line)
            else:
                self.layers.append(TypedLayer(line))
        self._preamble = self.layers.pop(0).lines if self.layers[1:] and not self.layers[0].rows else []
        rows = "".join(line for layer in self.layers for line in layer.lines)
        # An empty cell is written as the level already writes one.
        self._blank = max(empty + BLANK if not rows.strip() else BLANK + empty, key=rows.strip().count)

    def __str__(self) -> str:
        lines = list(self._preamble)
        for number, layer in enumerate(self.layers):
            # Without dashes of its own, an empty first layer would vanish.
            if layer.parting or number or (self.layers[1:] and not layer.rows):
                lines.append(layer.parting or (f"--- layer {number + 1}" if "-" in self._empty else "---"))
            lines += layer.lines
        return "".join(line + self._newline for line in [*lines, *self.legend])

    def title(self, layer: TypedLayer) -> str:
        return title_of(symbols_of(layer.parting), self._empty) or ""

    @property
    def size(self) -> Size:
        columns, rows = self._extent()
        with suppress(PxbakeError):
            stated = values.size(self.definitions().get(CELLS))
            return max(columns, stated[0]), max(rows, stated[1])
        return columns, rows

    def keep_size(self, size: Size) -> None:
        """Spaces at the ends count for nothing, so it takes visible blanks or a word in the legend."""
        if self._extent() != size and self._blank != BLANK:
            first = self.layers[0]
            rows = first.rows + [""] * (size[1] - len(first.rows))
            first.lines[: len(rows)] = [row.ljust(size[0], self._blank) for row in rows]
        self.define(CELLS, None if self._extent() == size else list(size))

    def cells_of(self, line: str) -> str:
        return symbols_of(line).translate(self._as_blanks).rstrip()

    def line_of(self, cells: str) -> str:
        return cells.replace(BLANK, self._blank).rstrip()

    def grid(self, layer: TypedLayer, size: Size) -> list[str]:
        """Its rows, each of the full width."""
        rows = [self.cells_of(line).ljust(size[0]) for line in layer.lines[: size[1]]]
        return rows + [BLANK * size[0]] * (size[1] - len(rows))

    def symbol_at(self, layer: TypedLayer, cell: Cell) -> str:
        column, row = cell
        return (self.cells_of(layer.lines[row])[column : column + 1] if row < len(layer.lines) else "") or BLANK

    def put(self, layer: TypedLayer, cell: Cell, symbol: str) -> None:
        if self.symbol_at(layer, cell) != symbol:
            column, row = cell
            layer.lines += [""] * (row + 1 - len(layer.lines))
            typed = symbols_of(layer.lines[row]).ljust(column, self._blank)
            layer.lines[row] = (typed[:column] + symbol.replace(BLANK, self._blank) + typed[column + 1 :]).rstrip()

    def count(self, symbol: str) -> int:
        return sum(symbols_of(line).count(symbol) for layer in self.layers for line in layer.lines)

    def definitions(self) -> dict[str, Any]:
        """What its own legend says."""
        return _parsed("\n".join(self.legend[1:]))

    def define(self, key: str, value: object) -> None:
        """None takes it out. Only its own line changes, unless it is written over several."""
        now = self.definitions()
        if now.get(key) == value:
            return
        wanted = {name: each for name, each in (now | {key: value}).items() if each is not None}
        own = [] if value is None else toml_lines({key: value}).splitlines()
        heading, *lines = self.legend or ["--- [legend]"]
        at = next((number for number, line in enumerate(lines) if key in _defined_by(line)), len(lines))
        lines[at : at + 1] = own
        if _defined_by("\n".join(lines)) != wanted:
            lines = toml_lines(wanted).splitlines()
        self.legend = [heading, *lines] if any(line.strip() for line in lines) else []

    def _extent(self) -> Size:
        layers = [layer.rows for layer in self.layers]
        return max((len(row) for rows in layers for row in rows), default=0), max(map(len, layers))


def _parsed(toml: str) -> dict[str, Any]:
    return {symbols_of(key): value for key, value in parse_toml(toml).items()}


def _defined_by(toml: str) -> dict[str, Any]:
    with suppress(PxbakeError):
        return _parsed(toml)
    return {}
