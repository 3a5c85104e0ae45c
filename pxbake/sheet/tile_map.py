"""A level with every cell's tile chosen: what is drawn, and what an exporter writes."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pxbake.picture import Size
from pxbake.sheet.description import Tile, TileSet

EMPTY = -1


def counts_of(cells: NDArray[np.int32]) -> NDArray[np.intp]:
    """How many cells have each number from 0 up. Empty ones, which are -1, don't count."""
    return np.bincount(cells.ravel() - EMPTY)[1:]


class MapLayer(NamedTuple):
    """`cells` is rows x columns: each a place in the list of tiles, or of props, or `EMPTY`."""

    name: str
    cells: NDArray[np.int32]
    holds_props: bool = False
    # Its tiles lie half a cell up and left, and are one more each way than the map's cells.
    on_corners: bool = False
    # How many pixels it is raised, on an isometric map.
    rise: int = 0

    def used(self) -> NDArray[np.intp]:
        """Each tile or prop that it has, once."""
        return np.flatnonzero(counts_of(self.cells))

    def offset(self, grid: Size) -> tuple[int, int]:
        return (grid[0] // 2 - grid[0], grid[1] // 2 - grid[1]) if self.on_corners else (0, 0)


class Standing(NamedTuple):
    """A prop on a map, with its top left in pixels."""

    number: int
    tile: Tile
    left: int
    top: int


class TileMap(NamedTuple):
    """`size` is in cells. The lowest layer comes first."""

    size: Size
    layers: list[MapLayer]
    # For each layer of the level's text, the empty ones too: how many pixels it is raised.
    rises: tuple[int, ...] = ()

    def used(self, props: bool) -> set[int]:
        return {number for layer in self.layers if layer.holds_props == props for number in layer.used().tolist()}

    def strata(self) -> Iterator[list[MapLayer]]:
        """What is drawn together: one layer of tiles, or all layers of props that have no tiles between them."""
        for holds_props, group in groupby(self.layers, lambda layer: layer.holds_props):
            layers = list(group)
            yield from [layers] if holds_props else ([layer] for layer in layers)


def unique_names(wanted: list[str]) -> list[str]:
    """Phaser and Godot find a layer by its name."""
    taken: dict[str, None] = {}
    for name in wanted:
        numbered = (name if count == 1 else f"{name} {count}" for count in range(1, len(wanted) + 2))
        taken[next(each for each in numbered if each not in taken)] = None
    return list(taken)


def standing(layers: list[MapLayer], tile_set: TileSet) -> Iterator[Standing]:
    """Each prop on its cell's bottom centre, from the back to the front: by row, then layer, then column."""
    assert tile_set.props
    (width, height), tiles = tile_set.grid, tile_set.props.tiles
    cells = np.stack([layer.cells for layer in layers], axis=1)
    rows, _, columns = places = np.nonzero(cells != EMPTY)
    for row, column, number in zip(rows.tolist(), columns.tolist(), cells[places].tolist(), strict=True):
        x, y = tiles[number].anchor or (0, 0)
        yield Standing(number, tiles[number], column * width + width // 2 - x, (row + 1) * height - y)
