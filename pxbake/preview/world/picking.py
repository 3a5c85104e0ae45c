"""What is under the pointer, and what the page says of a thing that is picked."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from pxbake.color.rgb import FIRM
from pxbake.level.level import NOTHING
from pxbake.picture import rgba_table
from pxbake.preview.takeaway import toml_value
from pxbake.preview.world.changes import Spot, property_of
from pxbake.preview.world.own_symbols import can_have_properties, given_properties, properties_of
from pxbake.preview.world.survey import Survey
from pxbake.preview.world.text import BLANK, Cell
from pxbake.preview.world.world_set import WorldSet
from pxbake.sheet.depth import all_at_once
from pxbake.sheet.description import Property, Tile
from pxbake.sheet.tile_map import EMPTY


class _Prop(NamedTuple):
    """As it stands in the level. `left` and `top` count from the map's first corner."""

    number: int
    left: int
    top: int
    cell: Cell


def picked_at(survey: Survey, world: WorldSet, point: tuple[int, int], cell: Cell) -> dict[str, Any]:
    """A prop by any pixel of its own, but not by its shadow; or else what is typed in the `cell` at that point."""
    prop, layers = _prop_at(survey, world, point), range(len(survey.level.layers))[::-1]
    if prop:
        entry = world.atlas.props[prop.number].piece.entry
        typed = (each for each in layers if (meaning := survey.meaning_at(each, prop.cell)) and meaning.thing is entry)
        layer, cell = next(typed, None), prop.cell
        if layer is None:
            return {"symbol": entry.symbol, "byRule": entry.name}
    else:
        layer = next((each for each in layers if survey.has(cell) and _symbol(survey, each, cell) != BLANK), None)
        if layer is None:
            return {}
    spot = Spot(layer, cell)._asdict() if survey.standing_at(layer, cell) else None
    return {"symbol": _symbol(survey, layer, cell), "spot": spot}


def described(survey: Survey, world: WorldSet, spot: Spot) -> dict[str, Any]:
    """`box` is round its picture, from the map's first corner. Each property is as its box shows it."""
    meaning = survey.standing_at(*spot)
    assert meaning
    thing, box = meaning.thing, None
    for prop in _props(survey, world):
        if prop.cell == spot.cell and world.atlas.props[prop.number].piece.entry is thing:
            rows, columns = np.nonzero(_body(world, world.atlas.tile_set.props[prop.number]))
            if len(rows):
                left, top = int(columns.min()), int(rows.min())
                box = [prop.left + left, prop.top + top, int(columns.max()) + 1 - left, int(rows.max()) + 1 - top]
    given = given_properties(thing) if thing in (*world.atlas.spec.entries, *world.atlas.spec.markers) else {}
    properties = [
        {"key": key, "value": _as_typed(value), "given": _as_typed(given[key]) if key in given else None}
        for key, value in properties_of(meaning).items()
    ]
    return {
        **spot._asdict(),
        "name": thing.name,
        "kind": thing.role.kind if thing.role else "",
        "box": box,
        "properties": properties if can_have_properties(thing) else None,
    }


def unseen(survey: Survey) -> Iterator[dict[str, Any]]:
    """The typed objects and zones that have no picture."""
    legend = survey.legend
    for symbol, meaning in survey.symbols.items():
        if legend.ground_of(meaning.thing) == NOTHING and meaning.thing not in legend.props:
            number = list(survey.symbols).index(symbol)
            is_there = np.any([layer.cells == number for layer in survey.level.layers], axis=0)
            if is_there.any():
                yield {
                    "symbol": symbol,
                    "isZone": meaning.thing.is_zone,
                    "cells": np.argwhere(is_there)[:, ::-1].tolist(),
                }


def _symbol(survey: Survey, layer: int, cell: Cell) -> str:
    return survey.typed.symbol_at(survey.typed.layers[layer], cell)


def _as_typed(value: Property) -> str:
    return value if isinstance(value, str) and property_of(value) == value else toml_value(value)


def _props(survey: Survey, world: WorldSet) -> Iterator[_Prop]:
    tile_set = world.atlas.tile_set
    for layer in survey.tile_map.object_layers:
        feet = (
            np.stack(tile_set.projection.foot_of(layer.cells[:, 0], layer.cells[:, 1], tile_set.grid), axis=1)
            + layer.offsets
        )
        for number, (x, y), (column, row) in zip(
            *(each.tolist() for each in (layer.pictures, feet, layer.cells)), strict=True
        ):
            if number != EMPTY:
                right, down = tile_set.props[number].anchor or (0, 0)
                yield _Prop(number, x - right, y - down - layer.rise, (column, row))


def _prop_at(survey: Survey, world: WorldSet, point: tuple[int, int]) -> _Prop | None:
    """None where a tile is in front."""
    tile_set = world.atlas.tile_set
    laid, tiles = all_at_once(survey.tile_map, tile_set), [*tile_set.tiles, *tile_set.props]
    numbers, x, y = laid.numbers + laid.is_prop * world.first_prop, point[0] - laid.left, point[1] - laid.top
    width, height = np.array([tile.size for tile in tiles])[numbers].T
    for each in np.flatnonzero((x >= 0) & (y >= 0) & (x < width) & (y < height))[::-1]:
        if _body(world, tiles[numbers[each]])[y[each], x[each]]:
            found = laid.numbers[each], laid.left[each], laid.top[each]
            return next(prop for prop in _props(survey, world) if prop[:3] == found) if laid.is_prop[each] else None
    return None


def _body(world: WorldSet, tile: Tile) -> np.ndarray:
    """Where any of its frames is more than a shadow."""
    cels = [world.baked.cel(tile, frame) for frame in range(tile.timing.frames)]
    is_firm = rgba_table(cels[0].palette, cels[0].transparent)[:, 3] >= FIRM
    return np.any([is_firm[cel.indices] for cel in cels], axis=0)
