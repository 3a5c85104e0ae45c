"""One layer of a level as masks and objects: what rules read and change, and what tiles are picked for."""

from collections.abc import Iterator

import numpy as np

from pxbake.field.grid import Truths
from pxbake.level.legend import Legend
from pxbake.level.level import NOTHING, Cells, Level, LevelLayer, Meaning, is_among
from pxbake.level.standing import ground_beneath
from pxbake.sheet.tile_map import present


class Plane:
    """Grounds are known by their place in the legend, and objects by theirs among the level's meanings."""

    def __init__(self, level: Level, layer: LevelLayer, legend: Legend, below: Cells) -> None:
        """`below` is the ground of the layers beneath it."""
        self._legend, cells = legend, layer.cells
        things = [meaning.thing for meaning in level.meanings]
        # The three last are for slopes and nothing.
        ground_of = np.array([*map(legend.ground_of, things), NOTHING, NOTHING, NOTHING], np.int32)
        is_zone = np.array([thing.is_zone for thing in things] + [False] * 3)

        # The topmost ground that fills each cell; and the others, which lie beneath that one or are overlays on it.
        self.ground: Cells = ground_of.take(cells)
        self.others: dict[int, Truths] = {}
        stands = (cells >= 0) & (self.ground == NOTHING)
        self.objects: Cells = np.where(stands & ~is_zone.take(cells), cells, np.int32(NOTHING))
        self.zones: dict[str, Truths] = {}
        self.slopes = np.where(cells < NOTHING, cells, 0).astype(np.int8)
        # How far each object may stray, across and down, and whether it is mirrored.
        self.jitter = np.zeros((*cells.shape, 2), np.uint8)
        self.mirrored = np.zeros(cells.shape, bool)

        typed = present(cells)
        for number in (number for number in typed if is_zone[number]):
            self.put_zone(things[number].name, cells == number)
        self._give_slopes_ground()
        self._lay_ground_beneath(cells, stands, {each: level.meanings[each] for each in typed}, below)

    def put_zone(self, name: str, cells: Truths) -> None:
        self.zones[name] = self.zones[name] | cells if name in self.zones else cells

    def put_slope(self, slope: int, cells: Truths) -> None:
        """Only where a ground that has slopes lies under it, or one above that they can hang from."""
        legend, holds = self._legend, ~cells & (self.slopes == 0)
        stands = _from_below(holds & legend.has_slopes[self.ground], False)
        hangs = _from_above(holds & legend.has_ceilings[self.ground], False)
        # A cell that holds a slope up must stay whole.
        hanging = self.hanging()
        is_needed = _from_above((self.slopes != 0) & ~hanging, False) | _from_below(hanging, False)
        self.slopes[cells & (stands | hangs) & ~is_needed] = slope
        self._give_slopes_ground()

    def hanging(self) -> Truths:
        """The slopes that have a ceiling above them, and no sloping ground to stand on."""
        legend, whole = self._legend, self.slopes == 0
        stands = _from_below(whole & legend.has_slopes[self.ground], False)
        return ~whole & ~stands & _from_above(whole & legend.has_ceilings[self.ground], False)

    def _give_slopes_ground(self) -> None:
        """A slope is of the ground in the cell below it, or of the ceiling that it hangs from."""
        if (sloped := self.slopes != 0).any():
            whole = np.where(sloped, np.int32(NOTHING), self.ground)
            holding = np.where(self.hanging(), _from_above(whole, NOTHING), _from_below(whole, NOTHING))
            self.ground[sloped] = holding[sloped]

    def overlays(self) -> Iterator[tuple[int, Truths]]:
        """The lowest first."""
        return ((ground, self.others[ground]) for ground in sorted(self.others) if self._legend.is_overlay[ground])

    def topmost(self) -> Cells:
        shown = self.ground.copy()
        for ground, cells in self.overlays():
            shown[cells] = ground
        return shown

    def has(self, ground: int) -> Truths:
        """Where it lies, however much lies over it."""
        on_top = self.ground == ground
        return on_top | self.others[ground] if ground in self.others else on_top

    def solid(self) -> Truths:
        """Where its grounds stop a walker."""
        solid = self._legend.is_solid.take(self.ground)
        for ground, cells in self.overlays():
            if self._legend.is_solid[ground] or self._legend.covers[ground]:
                solid[cells] = self._legend.is_solid[ground]
        return solid

    def put_ground(self, ground: int, cells: Truths) -> None:
        """It keeps the lower grounds of those cells, and removes the higher. `NOTHING` removes them all."""
        legend, elsewhere = self._legend, ~cells
        for other, own in self.others.items():
            if other >= ground and (legend.is_overlay[other] or not legend.is_overlay[ground]):
                own &= elsewhere
        self._lay(ground, cells)

    def put_beneath(self, ground: int, cells: Truths) -> None:
        """It takes its place among the grounds of those cells, and removes none."""
        buried = cells & (self.ground > ground)
        if self._legend.stacks:
            self._add(ground, buried)
        self._lay(ground, cells if self._legend.is_overlay[ground] else cells & ~buried)

    def _lay(self, ground: int, cells: Truths) -> None:
        legend = self._legend
        if legend.is_overlay[ground]:
            self._add(ground, cells)
            return
        if legend.stacks:
            for lower in present(self.ground[cells & (self.ground < ground)]):
                self._add(lower, cells & (self.ground == lower))
        # A slope that stays a slope takes the new ground.
        if not legend.has_slopes[ground]:
            self.slopes[cells & (self.ground != ground)] = 0
        self.ground[cells] = ground

    def _add(self, ground: int, cells: Truths) -> None:
        self.others[ground] = self.others[ground] | cells if ground in self.others else cells.copy()

    def _lay_ground_beneath(self, cells: Cells, stands: Truths, meanings: dict[int, Meaning], below: Cells) -> None:
        """First under what stands, then under each overlay from the top down: a cart on a bridge over a river."""
        legend, typed, is_bare = self._legend, self.ground.copy(), below == NOTHING
        stands = stands | legend.stands.take(typed)
        by_on: dict[tuple[int, ...], list[int]] = {}
        for number, meaning in meanings.items():
            thing = meaning.thing
            if legend.ground_of(thing) == NOTHING or legend.stands[legend.ground_of(thing)]:
                by_on.setdefault(legend.numbers(meaning.on or thing.on), []).append(number)
        self.ground[stands] = NOTHING
        wishes = [(is_among(cells, numbers) & is_bare, on) for on, numbers in by_on.items()]
        ground_beneath(self.ground, stands, wishes, legend)

        for ground in present(typed[stands]):
            own = typed == ground
            if not legend.stacks:
                # With nothing to go beneath it, it is a tile of its layer like any other.
                self.ground[own & (self.ground == NOTHING)] = ground
                own &= self.ground != ground
            self._add(ground, own)
        for ground in np.flatnonzero(legend.is_overlay[:-1] & ~legend.stands[:-1])[::-1].tolist():
            if (own := self.ground == ground).any():
                self._add(ground, own)
                on = legend.under(ground)
                passed = legend.is_overlay.take(self.ground) & ~is_among(self.ground, on)
                self.ground[own] = NOTHING
                ground_beneath(self.ground, passed, [(own & is_bare, on)], legend)


def _from_below(cells: np.ndarray, outside: int) -> np.ndarray:
    """For each cell, the one below it."""
    return np.concatenate([cells[1:], np.full_like(cells[:1], outside)])


def _from_above(cells: np.ndarray, outside: int) -> np.ndarray:
    return _from_below(cells[::-1], outside)[::-1]
