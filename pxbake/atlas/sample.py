"""A small made-up map, painted from a sheet as an editor would paint it."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from pxbake import limits
from pxbake.atlas.masks import NEIGHBOURS, mask_for
from pxbake.field.cells import worley
from pxbake.field.grid import Field, Grid, Take, Truths
from pxbake.field.noise import white
from pxbake.field.placement import Spacing, Warp
from pxbake.picture import Indices, Picture
from pxbake.sheet import Sheet, TerrainLayout, Tile
from pxbake.timing import Timing, together

_COLUMNS, _ISLAND_ROWS = 30, 18
_PATCH = 5
_MOST_PATCHES = 48
_MOST_ISLANDS = 4

# A terrain, as its top, its base and its layout.
Key = tuple[str, str, TerrainLayout]


class SampleMap:
    """An island for each material that terrains lie on, then a patch of every tile that is part of no terrain."""

    def __init__(self, sheet: Sheet, seed: int) -> None:
        self._sheet, self._seed = sheet, seed
        self._plain: dict[str, list[Tile]] = defaultdict(list)
        self._edges: dict[Key, dict[int | None, Tile]] = defaultdict(dict)
        for tile in sheet.tiles:
            if joins := tile.joins:
                others = set(joins.around) - {joins.centre}
                if joins.layout and others:
                    self._edges[joins.centre, others.pop(), joins.layout][joins.mask] = tile
                else:
                    self._plain[joins.centre].append(tile)
        self._unpainted = list(self._edges)
        self.rows: list[list[Tile | None]] = []
        while self._unpainted and len(self.rows) < _MOST_ISLANDS * _ISLAND_ROWS:
            self._add_island()
        in_terrains = {label for key in self._edges for label in key[:2]}
        self._add_patches([label for label in self._plain if label not in in_terrains][:_MOST_PATCHES])

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]) * self._sheet.layout.cell[0], len(self.rows) * self._sheet.layout.cell[1]

    def timing(self, animated: bool) -> Timing:
        limits.check_image(self.size, hint="lower --size or --scale, or leave out --sample")
        timing = together(Timing(tile.frames, tile.fps) for tile in self._sheet.tiles) if animated else Timing()
        limits.check_effort(self.size[0] * self.size[1] * timing.frames, 0)
        return timing

    def frames(self, picture: Picture, timing: Timing) -> Iterator[Indices]:
        layout = self._sheet.layout
        width, height = layout.cell
        for tick in range(timing.frames):
            canvas = np.full(self.size[::-1], picture.transparent or 0, picture.indices.dtype)
            for row, tiles in enumerate(self.rows):
                for column, tile in enumerate(tiles):
                    if tile:
                        x, y = layout.corner(tile.cell + Timing(tile.frames, tile.fps).frame_at(tick, timing.fps))
                        region = canvas[row * height : (row + 1) * height, column * width : (column + 1) * width]
                        region[:] = picture.indices[y : y + height, x : x + width]
            yield canvas

    def _add_island(self) -> None:
        tops = {top for top, _, _ in self._unpainted}
        sea = next((base for _, base, _ in self._unpainted if base not in tops), self._unpainted[0][1])
        first = len(self.rows)
        self.rows += [[None] * _COLUMNS for _ in range(_ISLAND_ROWS)]
        everywhere = np.ones((_ISLAND_ROWS, _COLUMNS), bool)
        self._fill(everywhere, first, sea)
        y, x = np.meshgrid(*((np.arange(side) + 0.5) * 2 / side - 1 for side in everywhere.shape), indexing="ij")
        land = np.sqrt(x * x + y * y) + 0.4 * self._hollows(first, 5) < 1.04
        if len(self._unpainted) == 1:
            # With nothing to lie on the island, bays break up its coast.
            land &= self._hollows(first + 1, 8) > 0.27
        self._lay_on(sea, _without_spits(land & _inner(everywhere)), first, depth=0)

    def _lay_on(self, base: str, room: Truths, first: int, depth: int) -> None:
        """Shares the room out among the terrains on this base, and goes on with those on each of them."""
        keys = [key for key in self._unpainted if key[1] == base]
        self._unpainted = [key for key in self._unpainted if key[1] != base]
        across = np.cumsum(room.sum(axis=0)) * len(keys) // (room.sum() + 1)
        for number, key in enumerate(keys):
            region = room & (across == number)
            self._fill(_inner(region), first, key[0])
            framed = np.pad(region, 1)
            for y, x in np.argwhere(region & ~_inner(region)).tolist():
                around = sum(
                    int(framed[y + 1 + down, x + 1 + right]) << bit for bit, (right, down) in enumerate(NEIGHBOURS)
                )
                self.rows[first + y][x] = self._edges[key].get(mask_for(key[2], around), self.rows[first + y][x])
            # What lies on the shore covers it, with clearings if nothing else will break it up; the rest is patches.
            hollows = self._hollows(first + 1 + depth + number, 7)
            covered = hollows < 0.38 if depth else (hollows > 0.3) | (len(self._unpainted) > 1)
            self._lay_on(key[0], _without_spits(_inner(region) & covered), first, depth + 1)

    def _add_patches(self, labels: list[str]) -> None:
        if not labels:
            return
        columns = _COLUMNS if self.rows else min(_COLUMNS, len(labels) * _PATCH)
        first, to_a_row = len(self.rows), columns // _PATCH
        rows = -(-len(labels) // to_a_row) * _PATCH
        self.rows += [[None] * columns for _ in range(rows)]
        patches = np.arange(rows)[:, None] // _PATCH * to_a_row + np.arange(columns) // _PATCH
        for number, label in enumerate(labels):
            self._fill(patches % len(labels) == number, first, label)

    def _fill(self, region: Truths, first: int, label: str) -> None:
        tiles = self._plain[label]
        dice = white(Grid.of(region.shape[::-1], [Take(self._seed)]), seed=first, warp=Warp())[0]
        for y, x in np.argwhere(region).tolist():
            self.rows[first + y][x] = tiles[int(dice[y, x] * 9973) % len(tiles)]

    def _hollows(self, number: int, cell: float) -> Field:
        grid = Grid.of((_COLUMNS, _ISLAND_ROWS), [Take(self._seed)])
        return worley(grid, spacing=Spacing((cell, cell)), seed=number, warp=Warp()).distance()[0]


def _without_spits(region: Truths) -> Truths:
    """The cells that are part of some block of 2 x 2."""
    blocks = np.pad(region[1:, 1:] & region[1:, :-1] & region[:-1, 1:] & region[:-1, :-1], 1)
    return blocks[1:, 1:] | blocks[1:, :-1] | blocks[:-1, 1:] | blocks[:-1, :-1]


def _inner(region: Truths) -> Truths:
    """The cells whose eight neighbours are in the region too."""
    framed = np.pad(region, 1)
    rows, columns = region.shape
    around = [framed[1 + down : 1 + down + rows, 1 + right : 1 + right + columns] for right, down in NEIGHBOURS]
    return region & np.all(around, axis=0)
