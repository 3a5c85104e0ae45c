"""A level with every cell's tile chosen: what is drawn, and what an exporter writes."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pxbake.picture import Size
from pxbake.sheet.description import Property, Tile

EMPTY = -1
Numbers = NDArray[np.int32]


def counts_of(numbers: Numbers) -> NDArray[np.intp]:
    """How often each number from 0 up occurs. `EMPTY` and lower don't count."""
    return np.bincount(numbers[numbers > EMPTY])


def present(numbers: Numbers) -> list[int]:
    """Each number from 0 up that occurs, once and in order."""
    return counts_of(numbers).nonzero()[0].tolist()


def places_of(cells: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The rows and the columns where it is true. In two dimensions, `np.nonzero` takes several times as long."""
    places = cells.ravel().nonzero()[0]
    rows = places // cells.shape[1]
    return rows, places - rows * cells.shape[1]


class TileLayer(NamedTuple):
    """`cells` is rows x columns: each a place in the list of tiles, or `EMPTY`."""

    name: str
    cells: Numbers
    # Its tiles lie half a cell up and left, and are one more each way than the map's cells.
    on_corners: bool = False
    # How many pixels it is raised, on an isometric map.
    rise: int = 0

    def used(self) -> list[int]:
        """Each tile that it has, once."""
        return present(self.cells)


class Role(NamedTuple):
    """What an object is to the game's code. `kind` is its class in Tiled, and its group in Godot."""

    kind: str = ""
    # The Godot scene that stands in its place, as `res://player.tscn`.
    scene: str = ""
    properties: Mapping[str, Property] = MappingProxyType({})

    def properties_with(self, picture: Tile | None) -> dict[str, Property]:
        """Its own, over those of its picture."""
        return {**(picture.properties if picture else {}), **self.properties}


class ObjectLayer(NamedTuple):
    """Each array has a row for each object, in any order. Several may share a cell."""

    name: str
    # Its column and row.
    cells: Numbers
    # A place in the list of props, or `EMPTY`.
    pictures: Numbers
    # How far right and down it stands from its cell's foot, in pixels of the baked picture.
    offsets: Numbers
    # By row of the arrays. A plain prop has none, and an object with no picture has one.
    roles: Mapping[int, Role] = MappingProxyType({})
    rise: int = 0
    # On an isometric map: whether each sorts a cell nearer than it stands, so that level ground doesn't cut its foot.
    leads: NDArray[np.bool_] | None = None

    @classmethod
    def of_grid(cls, name: str, props: Numbers) -> "ObjectLayer":
        """Plain props, from rows x columns of pictures."""
        cells = np.argwhere(props != EMPTY)[:, ::-1].astype(np.int32)
        return cls(name, cells, props[props != EMPTY], np.zeros_like(cells))

    def used(self) -> list[int]:
        """Each prop that it has, once."""
        return present(self.pictures)

    def batches(self) -> NDArray[np.intp]:
        """A number from 0 up for each object. Where objects are equally far back, the lower number is drawn first.

        Plain props with one offset, each in another cell, share a number: to Godot they are one layer of cells.
        Those that lead come first, since they stand further back than others of their depth.
        """
        (columns, rows), (right, down) = self.cells.T, self.offsets.T
        own = np.zeros(len(rows), np.int32)
        own[sorted(self.roles)] = range(1, len(self.roles) + 1)
        spots = _ranks(rows, columns, right, own, down)
        by_spot = np.argsort(spots, kind="stable")
        earlier_in_spot = np.empty_like(spots)
        earlier_in_spot[by_spot] = np.arange(len(spots)) - np.searchsorted(spots[by_spot], spots[by_spot])
        return _ranks(earlier_in_spot, right, own, down, *([] if self.leads is None else [~self.leads]))


Layer = TileLayer | ObjectLayer


class TileMap(NamedTuple):
    """`size` is in cells. The lowest layer comes first."""

    size: Size
    layers: list[Layer]
    # For each layer of the level's text, the empty ones too: how many pixels it is raised.
    rises: tuple[int, ...] = ()

    @property
    def tile_layers(self) -> list[TileLayer]:
        return [layer for layer in self.layers if isinstance(layer, TileLayer)]

    @property
    def object_layers(self) -> list[ObjectLayer]:
        return [layer for layer in self.layers if isinstance(layer, ObjectLayer)]

    def used(self, props: bool) -> set[int]:
        layers = self.object_layers if props else self.tile_layers
        return {number for layer in layers for number in layer.used()}


def unique_names(wanted: list[str]) -> list[str]:
    """Phaser and Godot find a layer by its name."""
    taken: dict[str, None] = {}
    for name in wanted:
        numbered = (name if count == 1 else f"{name} {count}" for count in range(1, len(wanted) + 2))
        taken[next(each for each in numbered if each not in taken)] = None
    return list(taken)


def _ranks(*keys: np.ndarray) -> NDArray[np.intp]:
    """Each row's place among the distinct rows, sorted by the last key first."""
    order = np.lexsort(keys)
    ranks = np.zeros(len(order), np.intp)
    ranks[order[1:]] = np.cumsum(np.any([key[order[1:]] != key[order[:-1]] for key in keys], axis=0))
    return ranks
