"""A small made-up map that shows a tile set."""

import numpy as np

from pxbake.atlas.assemble import Atlas
from pxbake.field.cells import worley
from pxbake.field.grid import Field, Grid, Take, Truths
from pxbake.field.noise import white
from pxbake.field.placement import Spacing, Warp
from pxbake.layout import neighbourhoods
from pxbake.level.autotile import autotile
from pxbake.level.legend import Joint, Legend
from pxbake.level.level import NOTHING, Level, LevelLayer, Meaning
from pxbake.sheet.tile_map import EMPTY, Layer, ObjectLayer, TileLayer, TileMap

_COLUMNS, _ISLAND_ROWS = 30, 18
_PATCH = 5
_MOST_PATCHES = 48
_MOST_PROP_ROWS = 64
_MOST_ISLANDS = 4
_MOST_TICKETS = 64
_LARGE_PRIME = 9973
_SURROUNDED = 255
# 0 is what lies all round, 2 the ground that is shown, and 1 the one before that.
_PATCH_ROWS = "0000000000 0011111000 0112221110 0122222210 0122222210 0112222110 0011111100 0000000000"
_STACKED_PATCH = np.array([list(map(int, row)) for row in _PATCH_ROWS.split()])


def sample_map(atlas: Atlas) -> TileMap:
    """Patches of grounds that stack; or an island for each base, and a patch of every other tile. Then the props."""
    legend = Legend(atlas)
    stacks = legend.stacks and len(legend.grounds) > 1
    grounds = _stacked_patches(legend) if stacks else [TileLayer("tiles", _Sample(atlas, legend).tiles)]
    rows, columns = grounds[0].cells.shape
    props = _rows_of_props(atlas, columns if rows else _COLUMNS)
    room_for_props = (0, len(props)), (0, 0)
    layers: list[Layer] = [
        layer._replace(cells=np.pad(layer.cells, room_for_props, constant_values=EMPTY)) for layer in grounds if rows
    ]
    if len(props):
        layers.append(ObjectLayer.of_grid("props", np.pad(props, ((rows, 0), (0, 0)), constant_values=EMPTY)))
    return TileMap((props.shape[1], rows + len(props)), layers)


def _stacked_patches(legend: Legend) -> list[TileLayer]:
    """A patch of each ground, on a wider one of the ground before it. The lowest lies all round, if it has no edge."""
    entries = {legend.ground_of(entry): entry for entry in reversed(legend.spec.entries) if not entry.anchor}
    meanings = [Meaning(entries[ground]) for ground in sorted(entries)][:_MOST_PATCHES]
    around = NOTHING if entries[min(entries)].terrain else 0
    shown, (height, width) = range(around + 1, len(meanings)), _STACKED_PATCH.shape
    to_a_row = _COLUMNS // width
    cells = np.full((max(1, -(-len(shown) // to_a_row)) * height, _COLUMNS), around, np.int32)
    for place, number in enumerate(shown):
        top, left = place // to_a_row * height, place % to_a_row * width
        cells[top : top + height, left : left + width] = np.array([around, number - 1, number])[_STACKED_PATCH]
    level = Level("the sample", (_COLUMNS, len(cells)), meanings, [LevelLayer("tiles", cells)])
    return autotile(level, legend, faults=[], with_rules=False).tile_layers


class _Sample:
    def __init__(self, atlas: Atlas, legend: Legend) -> None:
        self._seed, self._legend = atlas.spec.seed, legend
        self._tickets = _tickets(atlas, self._legend)
        self._unpainted = sorted(self._legend.joints, key=lambda joint: joint.edges[joint.layout.masks[1], 0])
        joined = {ground for joint in self._unpainted for ground in (joint.top, joint.base)}
        self._has_props = bool(atlas.props)
        self.tiles = np.empty((0, _COLUMNS), np.int32)
        while self._unpainted and len(self.tiles) < _MOST_ISLANDS * _ISLAND_ROWS:
            self._add_island()
        self._add_patches([ground for ground in self._tickets if ground not in joined][:_MOST_PATCHES])

    def _add_rows(self, rows: int) -> int:
        """Gives the number of the first."""
        self.tiles = np.pad(self.tiles, ((0, rows), (0, 0)), constant_values=EMPTY)
        return len(self.tiles) - rows

    def _add_island(self) -> None:
        tops = {joint.top for joint in self._unpainted}
        sea = next((joint.base for joint in self._unpainted if joint.base not in tops), self._unpainted[0].base)
        first = self._add_rows(_ISLAND_ROWS)
        everywhere = np.ones((_ISLAND_ROWS, _COLUMNS), bool)
        self._fill(everywhere, first, sea)
        y, x = np.meshgrid(*((np.arange(side) + 0.5) * 2 / side - 1 for side in everywhere.shape), indexing="ij")
        land = np.sqrt(x * x + y * y) + 0.4 * self._hollows(first, 5) < 1.04
        if len(self._unpainted) == 1:
            # With nothing to lie on the island, bays break up its coast.
            land &= self._hollows(first + 1, 8) > 0.27
        self._lay_on(sea, _without_spits(land & _inner(everywhere)), first, depth=0)

    def _lay_on(self, base: int, room: Truths, first: int, depth: int) -> None:
        """Shares the room out among the terrains on this base, and goes on with those on each of them."""
        joints = [joint for joint in self._unpainted if joint.base == base]
        self._unpainted = [joint for joint in self._unpainted if joint.base != base]
        across = np.cumsum(room.sum(axis=0)) * len(joints) // (room.sum() + 1)
        for number, joint in enumerate(joints):
            region = room & (across == number)
            self._fill(_inner(region), first, joint.top)
            self._lay_border(region, first, joint)
            # What lies on the shore covers it, with clearings if nothing else will break it up; the rest is patches.
            hollows = self._hollows(first + 1 + depth + number, 7)
            covered = hollows < 0.38 if depth else (hollows > 0.3) | (len(self._unpainted) > 1)
            self._lay_on(joint.top, _without_spits(_inner(region) & covered), first, depth + 1)

    def _lay_border(self, region: Truths, first: int, joint: Joint) -> None:
        masks = joint.layout.mask_of(neighbourhoods(np.pad(region, 1)))
        border = region & ~_inner(region) & (masks != joint.layout.bare)
        self.tiles[first : first + len(region)][border] = joint.pick(masks[border], self._dice(region, first)[border])

    def _add_patches(self, grounds: list[int]) -> None:
        if not grounds:
            return
        if not (len(self.tiles) or self._has_props):
            self.tiles = self.tiles[:, : len(grounds) * _PATCH]
        columns = self.tiles.shape[1]
        to_a_row = columns // _PATCH
        rows = -(-len(grounds) // to_a_row) * _PATCH
        first = self._add_rows(rows)
        patches = np.arange(rows)[:, None] // _PATCH * to_a_row + np.arange(columns) // _PATCH
        for number, ground in enumerate(grounds):
            self._fill(patches % len(grounds) == number, first, ground)

    def _fill(self, region: Truths, first: int, ground: int) -> None:
        if ground != NOTHING:
            tickets = np.array(self._tickets[ground])
            drawn = (self._dice(region, first)[region] * _LARGE_PRIME).astype(int) % len(tickets)
            self.tiles[first : first + len(region)][region] = tickets[drawn]

    def _dice(self, region: Truths, first: int) -> Field:
        return white(Grid.of((region.shape[1], len(region)), [Take(self._seed)]), seed=first, warp=Warp())[0]

    def _hollows(self, number: int, cell: float) -> Field:
        """A smooth field over an island, low around scattered points. Each `number` gives another."""
        grid = Grid.of((_COLUMNS, _ISLAND_ROWS), [Take(self._seed)])
        return worley(grid, spacing=Spacing((cell, cell)), seed=number, warp=Warp()).distance()[0]


def _tickets(atlas: Atlas, legend: Legend) -> dict[int, list[int]]:
    """Each ground's whole tiles, each as many times as its weight is of the lightest."""
    tickets: dict[int, list[int]] = {}
    for number, (tile, piece, *_) in enumerate(atlas.tiles):
        if piece.ground and tile.joins and tile.joins.is_one_ground and not piece.key.twin:
            lightest = min((weight for weight in piece.ground.weights if weight), default=1)
            count = min(round(piece.ground.weight(piece.variant) / lightest), _MOST_TICKETS)
            tickets.setdefault(legend.number_of[piece.ground], []).extend([number] * count)
    return tickets


def _rows_of_props(atlas: Atlas, columns: int) -> np.ndarray:
    """Side by side, each with room for the cells that it hangs over."""
    width, height = (side * atlas.spec.scale for side in atlas.spec.cell)
    cells = np.full((_MOST_PROP_ROWS, columns), EMPTY, np.int32)
    left = top = bottom = 0
    props = [(number, inlay.tile) for number, inlay in enumerate(atlas.props) if inlay.is_for_levels]
    for number, tile in sorted(props, key=lambda prop: -prop[1].size[1]):
        x, y = tile.anchor or (0, 0)
        before, after = (max(0, -(-(side - width // 2) // width)) for side in (x, tile.size[0] - x))
        above, below = max(1, -(-y // height)), max(0, -(-(tile.size[1] - y) // height))
        if left + before + after >= columns:
            left, top = 0, bottom
        if top + above + below <= _MOST_PROP_ROWS and left + before < columns:
            cells[top + above - 1, left + before] = number
            left, bottom = left + before + 1 + after, max(bottom, top + above + below)
    return cells[:bottom]


def _without_spits(region: Truths) -> Truths:
    """The cells that are part of some block of 2 x 2."""
    blocks = np.pad(region[1:, 1:] & region[1:, :-1] & region[:-1, 1:] & region[:-1, :-1], 1)
    return blocks[1:, 1:] | blocks[1:, :-1] | blocks[:-1, 1:] | blocks[:-1, :-1]


def _inner(region: Truths) -> Truths:
    """The cells whose eight neighbours are in the region too."""
    return region & (neighbourhoods(np.pad(region, 1)) == _SURROUNDED)
