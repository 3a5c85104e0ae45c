"""From a level's symbols to a `TileMap`."""

from functools import partial
from typing import NamedTuple

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError, quote
from pxbake.field.grid import Field
from pxbake.field.hashing import hash_points, stream, unit
from pxbake.level import joints, raising, slopes
from pxbake.level.joints import MOST_COMPLAINTS, Complain, Grounds, Tiles
from pxbake.level.legend import NOTHING, Legend
from pxbake.level.parse import SPACE, Level
from pxbake.picture import Size
from pxbake.sheet.tile_map import EMPTY, Layer, ObjectLayer, TileLayer, TileMap, unique_names

_TAB = ord("\t")


class Fault(NamedTuple):
    """A cell that can't be drawn as it is typed."""

    layer: int
    row: int
    column: int
    error: PxbakeError


def autotile(level: Level, legend: Legend, seed: int, faults: list[Fault] | None = None) -> TileMap:
    """Raises the first fault; or if given a list, adds them to it and does its best with those cells."""
    _check_counts(level, legend)
    found: list[Fault] = []

    def complain(layer: int, column: int, row: int, message: str, hint: str) -> None:
        if len(found) < MOST_COMPLAINTS:
            found.append(Fault(layer, row, column, level.error(layer, column, row, message, hint)))

    dice = _dice(level.size, seed)
    below = np.full(level.size[::-1], NOTHING, np.int32)
    layers: list[Layer] = []
    rise, rises = 0, []
    for number, text in enumerate(level.layers):
        complain_here = partial(complain, number)
        grounds, props = _read_symbols(legend, text.symbols, dice[:-1, :-1], complain_here)
        title = raising.Title.read(level, number, legend.tile_set)
        name = title.name
        if title.goes_up:
            below[:] = NOTHING
        joints.check_no_holes(legend, grounds, below, props, complain_here)
        # A mistyped symbol or a prop leaves a hole, whose joints would be the first complaint.
        if found and faults is None:
            break
        own: list[Layer] = [*_tile_layers(legend, name, text.symbols, grounds, below, dice, complain_here)]
        own += [ObjectLayer.of_grid(f"{name} props" if own else name, props)] if (props != EMPTY).any() else []
        rise = title.rise(rise, own, legend.tile_set)
        _leave_out_covered(legend, text.symbols, [layer for layer in layers if layer.rise == rise])
        layers += [layer._replace(rise=rise) for layer in own]
        rises.append(rise)
        np.copyto(below, grounds, where=grounds != NOTHING)
    if found and faults is None:
        raise min(found, key=lambda fault: fault[:3]).error
    if faults is not None:
        faults += sorted(found, key=lambda fault: fault[:3])
    raising.check_no_corners(level, layers, legend.tile_set)
    return TileMap(level.size, _with_unique_names(layers), tuple(rises))


def _leave_out_covered(legend: Legend, symbols: np.ndarray, beneath: list[Layer]) -> None:
    """Their neighbours still join them, so a river runs on under its bridge."""
    if covering := [ord(symbol) for symbol, entry in legend.symbols.items() if entry.covers]:
        covered = np.isin(symbols, covering)
        for layer in beneath:
            if isinstance(layer, TileLayer) and not layer.on_corners:
                layer.cells[covered] = EMPTY


def _check_counts(level: Level, legend: Legend) -> None:
    """Props and slopes are handled one by one."""
    props = [symbol for symbol, entry in legend.symbols.items() if entry in legend.props]
    for things, symbols, limit in (("props", props, limits.LEVEL_PROPS), ("slopes", "/\\", limits.LEVEL_SLOPES)):
        if level.size[0] * level.size[1] * len(level.layers) > limit and (count := level.count(symbols)) > limit:
            raise PxbakeError(f"the level has {count:,} {things}; the limit is {limit:,}", where=level.name)


def _dice(size: Size, seed: int) -> Field:
    """From 0 up to 1, for one more cell each way. Each hangs on its place alone, so an edit changes nothing else."""
    columns, rows = (np.arange(count + 1) for count in size)
    return unit(stream(hash_points(columns, rows[:, None], stream(np.array([seed % 2**32], np.uint32), 1)), 1))


def _read_symbols(legend: Legend, symbols: np.ndarray, dice: Field, complain: Complain) -> tuple[Grounds, Tiles]:
    """Each cell's ground, and each cell's prop."""
    grounds, props = np.full(symbols.shape, NOTHING, np.int32), np.full(symbols.shape, EMPTY, np.int32)
    unknown = (symbols != SPACE) & (symbols != slopes.UP) & (symbols != slopes.DOWN)
    for code in np.flatnonzero(np.bincount(symbols[unknown])).tolist():
        if entry := legend.symbols.get(chr(code)):
            cells = symbols == code
            unknown &= ~cells
            if entry in legend.props:
                props[cells] = legend.props[entry].pick(dice[cells])
            else:
                grounds[cells] = legend.number_of[entry.ground]
    for cell in np.flatnonzero(unknown)[:MOST_COMPLAINTS].tolist():
        row, column = divmod(cell, symbols.shape[1])
        complain(column, row, *_unknown_symbol(legend, chr(symbols[row, column])))
    return grounds, props


def _unknown_symbol(legend: Legend, symbol: str) -> tuple[str, str]:
    if ord(symbol) == _TAB:
        return "this is a tab, whose width differs from one editor to the next", "use spaces"
    if symbol == "-":
        return "a dash stands only in a line of ---, which parts two layers", ""
    known = f"the spec has {' '.join(legend.symbols)}" if legend.symbols else "the spec has no symbols"
    return f"unknown symbol {quote(symbol)}", f"{known}; give an entry symbol = {quote(symbol)}"


def _tile_layers(
    legend: Legend, name: str, symbols: np.ndarray, grounds: Grounds, below: Grounds, dice: Field, complain: Complain
) -> list[TileLayer]:
    sloped = slopes.find_slopes(legend, symbols, grounds, below, complain)
    cornered, celled = joints.split_by_layout(legend, grounds)
    layers = []
    if cornered:
        tiles = joints.on_corners(legend, grounds, below, cornered, dice, complain)
        layers.append(TileLayer(name, tiles, on_corners=True))
    if celled:
        tiles = joints.on_cells(legend, grounds, below, celled, dice[:-1, :-1], complain)
        slopes.lay_slopes(legend, sloped, grounds, tiles)
        layers.append(TileLayer(name, tiles))
    return layers


def _with_unique_names(layers: list[Layer]) -> list[Layer]:
    names = unique_names([layer.name for layer in layers])
    return [layer._replace(name=name) for layer, name in zip(layers, names, strict=True)]
