"""What the page can do to a level. It says what the pointer did, and gets the new text."""

import copy
import tomllib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError, quote
from pxbake.level.land import make_land
from pxbake.level.legend import Legend
from pxbake.level.level import SLOPE_SYMBOLS
from pxbake.level.parse import level_text
from pxbake.picture import Size
from pxbake.preview.world.own_symbols import amend, can_have_properties, given_properties
from pxbake.preview.world.placement import Placer
from pxbake.preview.world.survey import Survey
from pxbake.preview.world.text import BLANK, Cell, LevelText
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.spec import parsers

# In place of a layer's number: on what was clicked, on top of that, or in a new layer after the chosen one.
AUTO, RAISED, NEW = "auto", "raised", "new"
_SIDES = ("left", "right", "top", "bottom")
cell_of = values.pair(values.whole(-limits.LEVEL_SIDE, 2 * limits.LEVEL_SIDE))
_size = values.pair(values.whole(1, limits.LEVEL_SIDE))


class Spot(NamedTuple):
    """A cell of one layer."""

    layer: int
    cell: Cell

    @classmethod
    def read(cls, table: Table, survey: Survey) -> "Spot | None":
        """None where nothing stands there any more."""
        spot = cls(table.require("layer", values.whole(0)), table.require("cell", cell_of))
        is_there = spot.layer < len(survey.level.layers) and survey.has(spot.cell) and survey.standing_at(*spot)
        return spot if is_there else None


class Changed(NamedTuple):
    text: str
    # Where the thing that was moved is now.
    spot: Spot | None = None


def changed(survey: Survey, change: Table) -> Changed:
    return _KINDS[change.require("kind", values.choice(_KINDS))](survey, change)


def empty_level(size: Size, empty: str) -> str:
    return _finished(LevelText("", empty), size)


def _finished(text: LevelText, size: Size) -> str:
    text.keep_size(size)
    return str(text)


def _stroke(survey: Survey, change: Table) -> Changed:
    symbol = change.require("symbol", values.text)
    if symbol not in (BLANK, *SLOPE_SYMBOLS, *survey.symbols):
        raise PxbakeError(f"the spec has no symbol {quote(symbol)} any more")
    mode, placer = change.read("mode", values.choice((AUTO, RAISED, NEW)), None), Placer(survey)
    number = change.read("layer", values.whole(0, len(placer.layers) - 1), None)
    chosen = None if mode else number
    stands = symbol in survey.symbols and survey.stands(survey.symbols[symbol].thing)
    for cell in filter(survey.has, dict.fromkeys(_covered(survey, change, chosen))):
        if symbol == BLANK:
            placer.erase(cell, chosen, change.read("only_what_stands", values.switch, False))
        elif number is not None and mode in (None, NEW):
            placer.text.put(placer.start_layer(number) if mode else placer.layers[number], cell, symbol)
        elif mode == RAISED:
            placer.stack(cell, symbol)
        else:
            placer.put(cell, symbol)
    if stands:
        placer.keep_heights()
    return Changed(survey.text if str(placer.text) == str(survey.typed) else _finished(placer.text, survey.level.size))


def _covered(survey: Survey, change: Table, layer: int | None) -> Iterator[Cell]:
    """`path` has the cells that the pointer was seen in."""
    tool, path = change.require("tool", values.choice(("brush", "box", "fill"))), change.require("path", _path)
    if tool == "brush":
        for start, end in pairwise(path[:1] + path):
            yield from _line(start, end)
    elif tool == "box":
        ends = zip(path[0], path[-1], survey.level.size, strict=True)
        yield from product(
            *(range(max(min(one, other), 0), min(max(one, other) + 1, side)) for one, other, side in ends)
        )
    elif survey.has(path[0]):
        yield from _region(survey, path[0], layer)


def _path(written: object) -> list[Cell]:
    if not (isinstance(written, list) and written):
        raise values.wrong_type("a list of cells", written)
    return list(map(cell_of, written))


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    """With no diagonal step, so that a quick stroke leaves a path or a wall in one piece."""
    (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    yield start
    while (x, y) != end:
        if (abs(x - start[0]) + 0.5) * down < (abs(y - start[1]) + 0.5) * across:
            x += 1 if end[0] > x else -1
        else:
            y += 1 if end[1] > y else -1
        yield x, y


def _region(survey: Survey, start: Cell, layer: int | None) -> Iterator[Cell]:
    """All of one ground that is joined to the start. It runs on under what stands, and spares that."""
    number = int(survey.ground_layers[start[1], start[0]]) if layer is None else layer
    cells, grounds, standing = survey.level.layers[number].cells, survey.grounds[number], survey.standing(number)
    is_alike = cells == cells[start[1], start[0]]
    is_open = is_alike
    if not standing[start[1], start[0]]:
        is_open = is_alike | (standing & (grounds == grounds[start[1], start[0]]))
    if layer is None:
        is_open = is_open & (survey.ground_layers == number)
    left = {(column, row) for row, column in np.argwhere(is_open).tolist()} - {start}
    found = [start]
    for x, y in found:
        beside = left.intersection([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
        left -= beside
        found += beside
    return (cell for cell in found if is_alike[cell[1], cell[0]])


def _move(survey: Survey, change: Table) -> Changed:
    """It stays where it is rather than take the place of another."""
    spot, to = _spot(survey, change), change.require("to", cell_of)
    if to == spot.cell or not survey.has(to):
        return Changed(survey.text, spot)
    placer = Placer(survey)
    symbol = placer.text.symbol_at(placer.layers[spot.layer], spot.cell)
    placer.erase(spot.cell, spot.layer)
    layer = placer.put(to, symbol, spot.layer)
    if any(each is layer and survey.standing_at(number, to) for number, each in enumerate(placer.layers)):
        return Changed(survey.text, spot)
    if survey.symbols[symbol].on:
        amend(placer.text, layer, to, {"on": None}, survey.legend.spec)
    placer.keep_heights()
    return Changed(_finished(placer.text, survey.level.size), Spot(placer.number_of(layer), to))


def _properties(survey: Survey, change: Table) -> Changed:
    """They are all that it has, each as typed into its box. The level holds only what the spec doesn't say."""
    spot, typed = _spot(survey, change), change.table("properties")
    text, meaning = LevelText(survey.text, survey.legend.spec.empty), survey.standing_at(*spot)
    if not (meaning and can_have_properties(meaning.thing)):
        raise PxbakeError("only a prop or an object has properties of its own")
    read = Table.of({"properties": {key: property_of(typed.require(key, values.text)) for key in typed}})
    is_the_specs = "object" not in text.definitions().get(text.symbol_at(text.layers[spot.layer], spot.cell), {})
    given = given_properties(meaning.thing) if is_the_specs else {}
    own = {key: value for key, value in parsers.traits(read).properties.items() if repr(given.get(key)) != repr(value)}
    amend(text, text.layers[spot.layer], spot.cell, {"properties": own}, survey.legend.spec)
    return Changed(str(text), spot)


def property_of(typed: str) -> object:
    """A number, true or false, or a text in quotes, as TOML reads them. Anything else is text as it stands."""
    with suppress(ValueError, RecursionError):
        value = tomllib.loads(f"value = {typed}")["value"]
        if isinstance(value, int | float | str) and ("#" not in typed or typed.rstrip()[-1] in "'\""):
            return value
    return typed


def _spot(survey: Survey, change: Table) -> Spot:
    if not (spot := Spot.read(change, survey)):
        raise PxbakeError("nothing stands in that cell any more")
    return spot


def _resize(survey: Survey, change: Table) -> Changed:
    """One side moves out by some cells, or in. Ground runs on into the new cells, and what stands doesn't."""
    side, size = change.require("side", values.choice(_SIDES)), survey.level.size
    is_across, at_start = side in ("left", "right"), side in ("left", "top")
    length = size[0 if is_across else 1]
    by = max(change.require("by", values.whole(-limits.LEVEL_SIDE, limits.LEVEL_SIDE)), 1 - length)
    placer, bare = Placer(survey), Placer(survey)
    edge = 0 if at_start else length - 1
    for number, along in product(range(len(bare.layers)), range(size[1 if is_across else 0])):
        bare.erase((edge, along) if is_across else (along, edge), number, only_what_stands=True)
    text = placer.text
    for layer, grounds in zip(placer.layers, bare.layers, strict=True):
        cells, beneath = (np.array([list(row) for row in text.grid(each, size)]) for each in (layer, grounds))
        cells, beneath = (cells.T, beneath.T) if is_across else (cells, beneath)
        added = np.where(np.isin(beneath[edge], list(SLOPE_SYMBOLS)), BLANK, beneath[[edge] * max(by, 0)])
        cells = np.concatenate([added, cells[max(-by, 0) :]] if at_start else [cells[: length + by], added])
        layer.lines = [text.line_of("".join(row)) for row in (cells.T if is_across else cells).tolist()]
        layer.lines = layer.rows
    return Changed(_finished(text, (length + by, size[1]) if is_across else (size[0], length + by)))


def _remove_layer(survey: Survey, change: Table) -> Changed:
    text = LevelText(survey.text, survey.legend.spec.empty)
    if len(text.layers) > 1:
        del text.layers[change.require("layer", values.whole(0, len(text.layers) - 1))]
    return Changed(_finished(text, survey.level.size))


def _start_over(survey: Survey, change: Table) -> Changed:
    """Empty; or with a `seed`, as the spec's `[[land]]` makes it."""
    size, spec = change.require("size", _size), survey.legend.spec
    if "seed" not in change:
        return Changed(empty_level(size, spec.empty))
    seeded: Legend = copy.copy(survey.legend)
    seeded.spec = replace(spec, seed=change.require("seed", values.seed))
    return Changed(level_text(make_land(size, seeded), spec))


_KINDS: dict[str, Callable[[Survey, Table], Changed]] = {
    "stroke": _stroke,
    "move": _move,
    "properties": _properties,
    "resize": _resize,
    "remove_layer": _remove_layer,
    "start_over": _start_over,
}
