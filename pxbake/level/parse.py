"""From a level's text to a `Level`. No symbol goes further than this."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pxbake import limits
from pxbake.errors import Excerpt, PxbakeError, located, printable, quote
from pxbake.level.level import (
    MOST_FAULTS,
    NOTHING,
    SLOPE_SYMBOLS,
    Cells,
    Fault,
    Level,
    LevelLayer,
    Meaning,
    check_size,
    report,
)
from pxbake.level.own_legend import CELLS, read_own_legend
from pxbake.picture import Size
from pxbake.read.inputs import Inputs, decode
from pxbake.spec.spec import Spec

_MOST_LINES = limits.LEVEL_LAYERS * (limits.LEVEL_SIDE + 2)
_PARTING = re.compile(r"\s*-{3,}(\s*)(.*)")
_LEGEND_LINE = re.compile(r"[ \t]*-{3,}[ \t]*\[[ \t]*legend[ \t]*\][- \t]*", re.IGNORECASE)
UP = re.compile(r"up(?:\s+([-+]?[0-9]+))?(?:\s+|$)", re.IGNORECASE)
_MOST_DIGITS = 3
# A space that a word processor or a web page put in, and the mark that makes a symbol an emoji.
_AS_TYPED = str.maketrans({"\u00a0": " ", "\ufe0f": None, "\ufe0e": None})
_UNKNOWN = -100
_IF_AIR = 'if - stands for nothing in this level, write empty = "-" at the top of the spec'


class _Block(NamedTuple):
    """The text of one layer. `first_line` counts from 1."""

    title: str
    rows: list[str]
    first_line: int


def read_text(path: Path, inputs: Inputs) -> str:
    data = inputs.read(path, limits.LEVEL_BYTES)
    with located(path):
        return decode(data)


def parse_level(
    text: str, name: str, spec: Spec, remarks: dict[str, None] | None = None, faults: list[Fault] | None = None
) -> Level:
    """Short lines end in nothing. Blank lines count as rows, except at the end of a layer.

    An unknown symbol is an error; or if given `faults`, it is added to them, and its cell is empty.
    """
    if max(text.count("\n"), text.count("\r")) > _MOST_LINES:
        raise PxbakeError(
            f"the level has more than {_MOST_LINES:,} lines; "
            f"the limits are {limits.LEVEL_LAYERS} layers of {limits.LEVEL_SIDE:,} rows",
            where=name,
        )
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    end = legend_starts(lines)
    # Blank lines stand in for the rows, so that errors count lines as the file does.
    own = read_own_legend("\n" * (end + 1) + "\n".join(lines[end + 1 :]), name, spec)
    symbols = {symbol: Meaning(thing) for symbol, thing in spec.symbols.items()} | own.symbols
    blocks = list(_blocks(list(map(symbols_of, lines[:end])), name, symbols, spec.empty)) or [_Block("", [], 1)]
    columns = max([own.cells[0], *(len(row) for block in blocks for row in block.rows)])
    size = columns, max(own.cells[1], *(len(block.rows) for block in blocks))
    check_size(size, len(blocks), name)
    if remarks is not None and (bare := [block for block in blocks[:-1] if not (block.rows or block.title)]):
        remarks[f"{name}: line {bare[0].first_line - 1}: these dashes start a layer with no rows; {_IF_AIR}"] = None

    def locate(layer: int, column: int, row: int) -> tuple[str, Excerpt]:
        _, rows, first_line = blocks[layer]
        line = (rows[row] if row < len(rows) else "").replace("\t", " ")
        return f"{name}: line {first_line + row}, column {column + 1}", Excerpt.around(line, column, column + 1)

    numbers = {**dict.fromkeys(f" {spec.empty}", NOTHING), **SLOPE_SYMBOLS}
    numbers |= {symbol: number for number, symbol in enumerate(symbols)}
    layers = [_layer(block, number, _cells(block.rows, size, numbers), name) for number, block in enumerate(blocks, 1)]
    level = Level(name, size, list(symbols.values()), layers, locate)
    found: list[Fault] = []
    for number, (block, layer) in enumerate(zip(blocks, layers, strict=True)):
        unknown = layer.cells == _UNKNOWN
        for cell in np.flatnonzero(unknown)[: MOST_FAULTS - len(found)].tolist():
            row, column = divmod(cell, columns)
            found.append(level.fault(number, column, row, *_unknown_symbol(block.rows[row][column], symbols)))
        layer.cells[unknown] = NOTHING
    report(found, faults)
    return level


def legend_starts(lines: Sequence[str]) -> int:
    """The place of the line that heads the level's own legend; or with none, of the end."""
    return next((number for number, line in enumerate(lines) if _LEGEND_LINE.fullmatch(line)), len(lines))


def symbols_of(line: str) -> str:
    """A character for each of its cells, up to the last that isn't a space."""
    return (line if line.isascii() else unicodedata.normalize("NFC", line).translate(_AS_TYPED)).rstrip()


def title_of(line: str, empty: str) -> str | None:
    """Of the layer that this line starts, or None if it is a row. `empty` is the spec's."""
    match = _PARTING.fullmatch(line)
    if not match or ("-" in empty and not (match[1] and match[2].strip("- "))):
        return None
    return match[2].rstrip("- ")


def _blocks(lines: list[str], name: str, symbols: Mapping[str, Meaning], empty: str) -> Iterator[_Block]:
    starts = [(0, "")]
    for number, line in enumerate(lines, 1):
        if (title := title_of(line, empty)) is None:
            continue
        after_dashes = line.lstrip().lstrip("-")
        if after_dashes[:1].strip() and set(after_dashes) <= {"-", *symbols, *SLOPE_SYMBOLS, *empty}:
            raise PxbakeError(
                "this looks like a row, but its dashes would start a new layer",
                where=f"{name}: line {number}",
                hint=f"{_IF_AIR}; if it is a layer's title, put a space after the dashes",
                excerpt=Excerpt.around(line, 0, len(line)),
            )
        starts.append((number, printable(title)))
    for (start, title), (end, _) in zip(starts, [*starts[1:], (len(lines) + 1, "")], strict=True):
        rows = lines[start : end - 1]
        while rows and not rows[-1]:
            rows.pop()
        # Dashes on the first line only name the first layer.
        if rows or start:
            yield _Block(title, rows, start + 1)


def _layer(block: _Block, number: int, cells: Cells, level: str) -> LevelLayer:
    """Its title is `up`, then by how many pixels, then its name. Each may be left out."""
    up, where = UP.match(block.title), f"{level}: line {block.first_line - 1}"
    pixels = up[1] if up else None
    if pixels and (len(pixels) > _MOST_DIGITS or int(pixels) < 1):
        raise PxbakeError(f"a layer goes up by 1 to {'9' * _MOST_DIGITS} pixels", where=where)
    name = block.title[up.end() if up else 0 :] or f"layer {number}"
    return LevelLayer(name, cells, bool(up), int(pixels) if pixels else None, where)


def _cells(rows: list[str], size: Size, numbers: Mapping[str, int]) -> Cells:
    text = "".join(row.ljust(size[0]) for row in rows).ljust(size[0] * size[1])
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
    table = np.full(max(int(codes.max()), *map(ord, numbers)) + 1, _UNKNOWN, np.int32)
    table[list(map(ord, numbers))] = list(numbers.values())
    return table[codes].reshape(size[1], size[0])


def _unknown_symbol(symbol: str, symbols: Mapping[str, Meaning]) -> tuple[str, str]:
    if symbol == "\t":
        return "this is a tab, whose width differs from one editor to the next", "use spaces"
    if symbol == "-":
        return "a dash stands only in a line of ---, which parts two layers", _IF_AIR
    known = f"the spec has {' '.join(symbols)}" if symbols else "the spec has no symbols"
    return f"unknown symbol {quote(symbol)}", f"{known}; give an entry symbol = {quote(symbol)}"


def level_text(level: Level, spec: Spec) -> str:
    """Of a level of one layer, all of whose things have symbols."""
    by_number = [
        *(meaning.thing.symbol for meaning in level.meanings),
        *reversed(SLOPE_SYMBOLS),
        (spec.empty or " ")[0],
    ]
    rows = ["".join(row).rstrip() for row in np.array(by_number)[level.layers[0].cells].tolist()]
    if not rows[-1] or max(map(len, rows)) < level.size[0]:
        rows += ["--- [legend]", f"{CELLS} = {list(level.size)}"]
    return "".join(f"{row}\n" for row in rows)
