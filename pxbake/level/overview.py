"""All of a level's planes as rules see them: from above."""

from collections.abc import Sequence
from functools import cached_property, reduce
from itertools import chain, product

import numpy as np

from pxbake.field.grid import Field, Truths
from pxbake.level.legend import Legend
from pxbake.level.level import NOTHING, Cells, Level, Meaning
from pxbake.level.plane import Plane
from pxbake.sheet.tile_map import places_of, present
from pxbake.spec.entry import Thing
from pxbake.spec.spec import mask_name

# The masks that change with any ground, beside the grounds' own; and those that change with any object.
_OF_GROUNDS, _OF_OBJECTS = ("empty", "height", "slope", "solid"), ("solid", "props")


class Overview:
    """It adds what rules put to the level's meanings."""

    def __init__(self, level: Level, planes: Sequence[Plane], legend: Legend) -> None:
        self._level, self.planes, self._legend = level, planes, legend
        self._shape = level.size[::-1]
        self._meanings_named: dict[str, list[int]] = {}
        for number, meaning in enumerate(level.meanings):
            self._meanings_named.setdefault(mask_name(meaning.thing.name), []).append(number)
        # Where any object is; where one's footprint lies; where a typed one's does; and where one is solid.
        self.occupied, self._footprints, self.typed, self._stopped = (np.zeros(self._shape, bool) for _ in range(4))
        # Before a typed thing that is wider than a cell, where its door may be.
        self.doorsteps = np.zeros(self._shape, bool)
        for plane in planes:
            rows, columns = places_of(plane.objects != NOTHING)
            numbers = plane.objects[rows, columns]
            for number in present(numbers):
                self._note_typed(level.meanings[number].thing, rows[numbers == number], columns[numbers == number])
        self.typed |= self._footprints
        self._look_again()

    def field(self, name: str) -> Field | Truths:
        """As 1 x rows x columns, or 1 x 1 x 1. Nothing that is put later changes it."""
        if things := self._legend.spec.mask_names.get(name):
            return reduce(np.logical_or, map(self._where_is, things))[None]
        if name in ("columns", "rows"):
            return np.full((1, 1, 1), self._level.size[name == "rows"], np.float32)
        if name == "height":
            return _blocks_high(self._legend).take(self.grounds)[None]
        return self._mask(name)[None]

    @property
    def solid(self) -> Truths:
        return self._solid_ground | self._stopped

    @property
    def grounds(self) -> Cells:
        """The one that fills each cell, beneath any overlays."""
        grounds = self.planes[0].ground
        for number, plane in enumerate(self.planes[1:], 1):
            grounds = np.where(self.owner == number, plane.ground, grounds)
        return grounds

    def meaning_number(self, thing: Thing) -> int:
        """Of the thing with nothing added to it."""
        meanings, namesakes = self._level.meanings, self._meanings_named.setdefault(mask_name(thing.name), [])
        number = next((each for each in namesakes if meanings[each] == Meaning(thing)), len(meanings))
        if number == len(meanings):
            meanings.append(Meaning(thing))
            namesakes.append(number)
        return number

    def note_objects(self, thing: Thing, rows: np.ndarray, columns: np.ndarray) -> Sequence[str]:
        """Gives the names of the masks that may have changed."""
        self.occupied[rows, columns] = True
        footprint = self._legend.footprint(thing)
        footprint.mark(self._footprints, rows, columns)
        if thing.is_solid:
            footprint.mark(self._stopped, rows, columns)
        return *self._legend.spec.masks_showing.get(mask_name(thing.name), ()), *_OF_OBJECTS

    def note_grounds(self, lowest: int) -> Sequence[str]:
        """After any has been put or dug; those under the `lowest` still lie where they did.

        Gives the names of the masks that may have changed.
        """
        self._look_again()
        names = self._legend.mask_names
        return *chain(*names), *(f"has_{name}" for name in chain(*names[max(lowest, 0) :])), *_OF_GROUNDS

    def _note_typed(self, thing: Thing, rows: np.ndarray, columns: np.ndarray) -> None:
        self.note_objects(thing, rows, columns)
        footprint = self._legend.footprint(thing)
        if footprint.left or footprint.right:
            footprint._replace(down=footprint.down + 1).mark(self.doorsteps, rows, columns)

    def _look_again(self) -> None:
        """Which ground shows in each cell, and which plane it belongs to."""
        self._shown, self.owner = self.planes[0].topmost(), np.zeros(self._shape, np.int8)
        for number, plane in enumerate(self.planes[1:], 1):
            shown = plane.topmost()
            there = shown != NOTHING
            self._shown[there], self.owner[there] = shown[there], number
        vars(self).pop("_solid_ground", None)

    @cached_property
    def _solid_ground(self) -> Truths:
        solid = self.planes[0].solid()
        for number, plane in enumerate(self.planes[1:], 1):
            np.copyto(solid, plane.solid(), where=self.owner == number)
        return solid

    def _mask(self, name: str) -> Truths:
        if name.startswith("has_"):
            grounds = map(self._legend.ground_of, self._legend.spec.mask_names[name.removeprefix("has_")])
            found = [plane.has(ground) for ground in grounds if ground != NOTHING for plane in self.planes]
            return reduce(np.logical_or, found)
        if name == "slope":
            return reduce(np.logical_or, (plane.slopes != 0 for plane in self.planes))
        if name == "solid":
            return self.solid
        if name == "typed":
            return self.typed
        return self._footprints.copy() if name == "props" else self._shown == NOTHING

    def _where_is(self, thing: Thing) -> Truths:
        if (ground := self._legend.ground_of(thing)) != NOTHING:
            return self._shown == ground
        found = np.zeros(self._shape, bool)
        if thing.is_zone:
            return reduce(np.logical_or, (plane.zones.get(thing.name, found) for plane in self.planes))
        for number, plane in product(self._meanings_named.get(mask_name(thing.name), ()), self.planes):
            found |= plane.objects == number
        return found


def _blocks_high(legend: Legend) -> Field:
    """Each ground's `height`, and last 0, for nothing."""
    blocks = [ground.side.height * legend.tile_set.scale if ground.side else 1 for ground in legend.grounds]
    return np.array([*(1 + legend.rises[:-1] // blocks), 0], np.float32)
