"""Picks the tiles of a plane whose grounds stack: a layer for each ground, the lowest first."""

from collections.abc import Iterator

import numpy as np

from pxbake.errors import quote
from pxbake.field.grid import Field, Truths
from pxbake.layout import BLOB47, NEIGHBOURS, framed
from pxbake.level import slopes
from pxbake.level.footprint import spread
from pxbake.level.heights import Heights
from pxbake.level.joints import NO_OVER, Complain
from pxbake.level.legend import Legend
from pxbake.level.level import MOST_FAULTS, NOTHING, Cells, is_among
from pxbake.level.plane import Plane
from pxbake.sheet.tile_map import EMPTY, TileLayer, places_of, present

# Below any block.
_NO_RISE = -1


def stacked_layers(
    plane: Plane, legend: Legend, below: Cells, heights: Heights, dice: Field, complain: Complain
) -> list[TileLayer]:
    """Their rises count from the plane's own."""
    stack = _Stack(plane, legend, dice, complain, slopes.find_slopes(legend, plane, below, complain))
    for ground in sorted({*present(plane.ground), *plane.others}):
        if not legend.is_overlay[ground]:
            stack.add_ground(ground)
    for ground, cells in plane.overlays():
        stack.add_overlay(ground, cells, heights.under[ground])
    return sorted((layer for layer in stack.layers if layer.cells.max() != EMPTY), key=lambda layer: layer.rise)


class _Stack:
    def __init__(
        self, plane: Plane, legend: Legend, dice: Field, complain: Complain, sloped: list[slopes.Sloped]
    ) -> None:
        self._plane, self._legend, self._dice, self._complain, self._sloped = plane, legend, dice, complain, sloped
        self._top, self._shown = plane.ground, plane.topmost()
        self._rises = np.where(plane.ground == NOTHING, np.int32(_NO_RISE), legend.rises.take(plane.ground))
        self.layers: list[TileLayer] = []
        # In each cell so far: how high its tiles reach, and whether a solid ground is the last to be drawn.
        self._built_to = np.full(plane.ground.shape, _NO_RISE, np.int32)
        self._solid_shows = np.zeros(plane.ground.shape, bool)
        self._solid_layers: list[Cells] = []

    def add_ground(self, ground: int) -> None:
        """In its own cells, and beneath each higher cell that touches one of them."""
        legend, own = self._legend, self._plane.has(ground)
        drawn = own | (spread(own, 1) & (self._top > ground) & ~slopes.shut_out(own, self._sloped))
        joined = is_among(self._top, legend.joins(ground))
        land, rise = (self._top >= ground) | joined, int(legend.rises[ground])
        joints = legend.joints_of(ground)
        if joints and joints[-1].base != NOTHING and legend.grounds[ground].side:
            # A block that has no tiles for ending against nothing ends with its side.
            land |= self._rises < rise
        # A ground with no slopes of its own runs on behind those of others.
        sloping = next((joint for joint in joints if joint.has_ceilings), None)
        sloped = self._sloped if sloping else []
        masks = slopes.masks_among(land, sloped)
        if joints and not rise:
            # Beneath a higher ground it ends with a rim too, if a lower one is there to show: else its band is cut off.
            has_rim = ~own & (self._built_to != _NO_RISE)
            masks = np.where(has_rim, slopes.masks_among(drawn | joined, sloped), masks)
        self.layers += self._blocks_under(ground, drawn)
        tiles = self._tiles(ground, drawn, masks, land)
        if sloping:
            slopes.lay_ending_slopes(sloping, sloped, land, drawn, tiles)
        paired = [each for each in self._sloped if each[3].top == ground and not each[3].has_ceilings]
        slopes.lay_slopes(legend, paired, self._top, tiles)
        self._collide_where_it_shows(ground, tiles, drawn)
        self._built_to[drawn] = rise
        self.layers.append(TileLayer(legend.name(ground), tiles, rise=rise))

    def add_overlay(self, ground: int, cells: Truths, under: Cells) -> None:
        """It lies at the heights `under`, and only its own cells and those that it joins are its land."""
        legend, joins = self._legend, self._legend.joins(ground)
        land = cells | is_among(self._shown, joins)
        for other in (other for other in joins if legend.is_overlay[other]):
            land |= self._plane.has(other)
        tiles = self._tiles(ground, cells, _masks(land), land)
        if legend.covers[ground] and not legend.is_solid[ground]:
            stops = cells & np.any([each != EMPTY for each in self._solid_layers], axis=0)
            tiles[stops] = legend.twins[tiles[stops]]
        if legend.covers[ground]:
            for layer in self.layers:
                layer.cells[cells] = legend.walkable[layer.cells[cells]]
        if legend.is_solid[ground]:
            self._solid_layers.append(tiles)
        if not legend.rises.any():
            self.layers.append(TileLayer(legend.name(ground), tiles))
            return
        top, block = under + legend.rises[ground], self._block_height(ground)
        # Its tile is repeated down to here: to the ground for a wall, and for a stream to where it lands.
        foot = under if legend.rises[ground] or legend.covers[ground] else _lowest_in_front(under, land)
        parts: dict[int, Truths] = {}
        for rise in present(top[cells]):
            own = cells & (top == rise)
            for lower in [rise, *(range(rise - block, 0, -block) if block else ())]:
                parts[lower] = parts.get(lower, False) | (own if lower == rise else own & (foot < lower))
        for rise, own in parts.items():
            self.layers.append(TileLayer(legend.name(ground), np.where(own, tiles, np.int32(EMPTY)), rise=rise))

    def _block_height(self, ground: int) -> int:
        side = self._legend.grounds[ground].side
        return side.height * self._legend.tile_set.scale if side else 0

    def _blocks_under(self, ground: int, drawn: Truths) -> Iterator[TileLayer]:
        """The rest of a pile of `height` blocks, where one can be seen and no lower ground has one in its place."""
        legend = self._legend
        for rise in range(0, int(legend.rises[ground]), self._block_height(ground) or 1):
            land = self._rises >= rise
            can_be_seen = spread(framed(self._rises <= rise, 1, True), 1)[1:-1, 1:-1]
            needed = drawn & can_be_seen & (self._built_to < rise)
            tiles = self._tiles(ground, needed, _masks(land), land, is_buried=True)
            yield TileLayer(f"{legend.name(ground)} blocks", tiles, rise=rise)

    def _tiles(self, ground: int, drawn: Truths, masks: np.ndarray, land: Truths, is_buried: bool = False) -> Cells:
        legend, dice = self._legend, self._dice
        tiles = np.full(drawn.shape, EMPTY, np.int32)
        tiles[drawn] = legend.fills[ground].pick(dice[drawn])
        joints = legend.joints_of(ground)
        if not joints:
            return tiles
        rows, columns = places_of(drawn & (masks != BLOB47.full))
        for joint in joints:
            if joint.base == NOTHING:
                tiles[rows, columns] = joint.pick(masks[rows, columns], dice[rows, columns])
                return tiles
            allowed = framed(land | legend.counts_as(joint.base)[self._top])
            fits = np.all([allowed[rows + 1 + down, columns + 1 + right] for right, down in NEIGHBOURS], axis=0)
            chosen = rows[fits], columns[fits]
            tiles[chosen] = joint.pick(masks[chosen], dice[chosen])
            rows, columns = rows[~fits], columns[~fits]
        is_own = (self._shown[rows, columns] == ground) & (not is_buried)
        for row, column in zip(rows[is_own][:MOST_FAULTS].tolist(), columns[is_own].tolist(), strict=False):
            name, base = quote(legend.name(ground)), quote(legend.name(joints[0].base))
            self._complain(column, row, f"{name} ends here, and has tiles only for ending on {base}", NO_OVER)
        return tiles

    def _collide_where_it_shows(self, ground: int, tiles: Cells, drawn: Truths) -> None:
        """Under open ground a solid one has tiles that don't collide, and the rim above it has those that do."""
        legend = self._legend
        if legend.is_solid[ground]:
            self._solid_shows |= drawn
            self._solid_layers.append(tiles)
        elif legend.rises[ground]:
            # One stands on top of a raised block, so nothing at its foot is in the way.
            own = self._top == ground
            for layer in self.layers:
                layer.cells[own] = legend.walkable[layer.cells[own]]
            self._solid_shows &= ~drawn
        elif (hiding := drawn & self._solid_shows).any():
            tiles[hiding] = legend.twins[tiles[hiding]]
            for beneath in self._solid_layers:
                beneath[hiding] = legend.walkable[beneath[hiding]]
            self._solid_shows &= ~drawn


def _lowest_in_front(heights: Cells, among: Truths) -> Cells:
    """Of each cell and the two whose sides it faces."""
    frame = np.pad(np.where(among, heights, heights.max()), ((0, 1), (0, 1)), "edge")
    return np.minimum(heights, np.minimum(frame[1:, :-1], frame[:-1, 1:]))


def _masks(land: Truths) -> np.ndarray:
    return BLOB47.masks_on(framed(land))
