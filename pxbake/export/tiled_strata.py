"""A map's layers for Tiled, which draws one whole layer after another, and so can't sort by depth across them."""

from collections.abc import Iterator

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.sheet.depth import Objects, Tiles, by_depth, frame_of, groups, side_of
from pxbake.sheet.description import BakedSet, Tile
from pxbake.sheet.tile_map import EMPTY, Layer, TileLayer, TileMap

_FAR_ABOVE = -(2**30)
_STRATA_AT_ONCE = 16
Stratum = TileLayer | tuple[str, Objects]


def strata(tile_map: TileMap, baked: BakedSet) -> Iterator[Stratum]:
    """The map's layers, split only where they must be. Objects come with the name of their layer."""
    tile_set = baked.tile_set
    for group in groups(tile_map, tile_set):
        if isinstance(group, TileLayer):
            yield group
        elif any(isinstance(layer, TileLayer) for layer in group):
            yield from _Splitter(tile_map, baked, group).strata()
        else:
            name = "props" if tile_set.projection.has_depth else group[0].name
            yield from ((name, run) for run in by_depth(group, tile_set) if isinstance(run, Objects))


class _Splitter:
    """Puts each thing into the earliest stratum of its kind that is not before anything that it covers.

    Strata come in rounds, each with one for every layer of tiles and then one for the objects, and are numbered so.
    """

    def __init__(self, tile_map: TileMap, baked: BakedSet, layers: list[Layer]) -> None:
        tile_set = baked.tile_set
        self._map, self._set, self._frame, self._layers = tile_map, tile_set, frame_of(tile_map, tile_set), layers
        self._round = len(layers) + 1
        self._sides = [side_of(layer, tile_set) for layer in layers]
        self._outlines = {number: _outline(baked, tile_set.props[number]) for number in tile_map.used(props=True)}
        self._outlines[EMPTY] = np.zeros((3, 0), int)
        self._tiles: dict[int, TileLayer] = {}
        self._objects: dict[int, list[Objects]] = {}
        # The strata in use, to their places and back; and for each column of pixels and each of them, where
        # what it has so far ends.
        self._in_use: dict[int, int] = {}
        self._numbers = np.zeros(_STRATA_AT_ONCE, np.int32)
        self._bottoms = np.full((self._frame.size[0], _STRATA_AT_ONCE), _FAR_ABOVE, np.int32)
        half = tile_set.grid[1] // tile_set.scale
        from_middle = np.abs(2 * np.arange(-half, half) + 1) // 2
        # For each column of a diamond, the rows above it, which are as many as those below it.
        self._inset = ((from_middle + 1) // 2 * tile_set.scale).repeat(tile_set.scale)

    def strata(self) -> Iterator[Stratum]:
        for run in by_depth(self._layers, self._set):
            if isinstance(run, Tiles):
                self._add_tiles(run)
            else:
                self._add_objects(run)
        for number in sorted(self._in_use):
            yield self._tiles.get(number) or (
                "props",
                Objects(*map(np.concatenate, zip(*self._objects[number], strict=True))),
            )

    def _add_objects(self, objects: Objects) -> None:
        chosen = np.zeros(len(objects.numbers), int)
        for number, (picture, left, top) in enumerate(np.column_stack(objects[:3]).tolist()):
            drawn, tops, bottoms = self._outlines[picture]
            columns = drawn[None] + (left - self._frame.left)
            (chosen[number],) = self._earliest(self._round - 1, columns, top + tops)
            self._reach(int(chosen[number]), columns, top + bottoms)
        for stratum in set(chosen.tolist()):
            self._objects.setdefault(stratum, []).append(objects.at(chosen == stratum))

    def _add_tiles(self, tiles: Tiles) -> None:
        (width, height), layer, top = self._set.grid, tiles.layer, int(tiles.top[0])
        kind = next(number for number, each in enumerate(self._layers) if each is layer)
        columns = tiles.left[:, None] - self._frame.left + np.arange(width)
        chosen = self._earliest(kind, columns, top + self._inset)
        for stratum in (distinct := sorted(set(chosen.tolist()))):
            if stratum not in self._tiles:
                self._check_room()
                self._tiles[stratum] = layer._replace(cells=np.full_like(layer.cells, EMPTY))
            own = chosen == stratum if distinct[1:] else slice(None)
            self._tiles[stratum].cells[tiles.rows[own], tiles.columns[own]] = tiles.numbers[own]
            self._reach(stratum, columns[own], top + height - self._inset + self._sides[kind])

    def _earliest(self, kind: int, columns: np.ndarray, top: np.ndarray) -> np.ndarray:
        """`columns` has a row for each thing. Things come from the top down."""
        covered = (self._bottoms.take(columns, 0) > top.astype(np.int32)[:, None]).any(axis=1)
        latest = (covered * self._numbers).max(axis=1)
        return latest + (kind - latest) % self._round

    def _reach(self, stratum: int, columns: np.ndarray, bottom: np.ndarray) -> None:
        if (place := self._in_use.setdefault(stratum, len(self._in_use))) == len(self._numbers):
            self._numbers = np.pad(self._numbers, (0, _STRATA_AT_ONCE))
            self._bottoms = np.pad(self._bottoms, ((0, 0), (0, _STRATA_AT_ONCE)), constant_values=_FAR_ABOVE)
        self._numbers[place], own = stratum, self._bottoms[:, place]
        own[columns] = np.maximum(own[columns], bottom)

    def _check_room(self) -> None:
        cells = self._map.size[0] * self._map.size[1]
        if (len(self._tiles) + 1) * cells > limits.LEVEL_CELLS:
            raise PxbakeError(
                f"for its props to stand behind its blocks, Tiled would need more than {len(self._tiles):,} layers "
                f"of {cells:,} cells; the limit is {limits.LEVEL_CELLS:,} cells in all",
                hint="split the level, or write a .tscn, since Godot sorts by itself",
            )


def _outline(baked: BakedSet, prop: Tile) -> np.ndarray:
    """The columns in which any frame draws, and where each starts and ends. Its box would split the layers far more."""
    cels = [baked.cel(prop, frame) for frame in range(prop.timing.frames)]
    drawn = np.any([cel.indices != cel.transparent for cel in cels], axis=0)
    columns = np.arange(drawn.shape[1]), drawn.argmax(axis=0), len(drawn) - drawn[::-1].argmax(axis=0)
    return np.stack(columns)[:, drawn.any(axis=0)]
