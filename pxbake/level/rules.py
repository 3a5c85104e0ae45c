"""Runs a spec's rules over the planes of a level."""

from collections.abc import Sequence
from functools import reduce
from itertools import product
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.field.grid import Bits, Field, Grid, Stage, Take, Truths
from pxbake.field.hashing import stream, unit
from pxbake.level.dice import cell_bits
from pxbake.level.footprint import Footprint
from pxbake.level.legend import Legend
from pxbake.level.level import NOTHING, SLOPE_SYMBOLS, Cells, Level, Meaning
from pxbake.level.plane import Plane
from pxbake.level.spacing import in_turns, would_part
from pxbake.picture import Size
from pxbake.recipe.program import Program
from pxbake.recipe.run import Run
from pxbake.recipe.shared_run import SharedSteps
from pxbake.sheet.tile_map import counts_of
from pxbake.spec.entry import Entry, Thing
from pxbake.spec.spec import EMPTY_NAME, Rule, mask_name

# Noise repeats only after this many cells, which is more than a level has, and which most cell sizes divide.
_PERIOD = 5040
# What it costs to choose and put, and to do so in turns, in steps of a recipe.
_STEPS_TO_PUT, _STEPS_IN_TURNS = 16, 200
_CHANCE, _CHOICE, _TURN, _FLIP = range(2, 6)
# Up to so many steps x cells, every step's value is kept, for other rules to share.
_MOST_KEPT = 12_000_000
# Of a larger level, too few steps would fit to be worth that memory.
_MOST_CELLS_SHARED = 2**15
_CHANGED_BY_A_PROP = ("solid", "props")
_COSTS: WeakKeyDictionary[Program, dict[Size, tuple[int, int]]] = WeakKeyDictionary()


def check_work(rules: Sequence[Rule], level: Level) -> None:
    costs = [_cost(rule.where, level.size) for rule in rules]
    steps = sum(effort for effort, _ in costs) + sum(len(rule.put) * _STEPS_TO_PUT + _STEPS_IN_TURNS for rule in rules)
    if (work := steps * level.size[0] * level.size[1]) > limits.WORK:
        raise PxbakeError(
            f"the rules would take {work:,} steps x cells; the limit is {limits.WORK:,}",
            where=level.name,
            hint="split the level, or take some rules out",
        )
    for rule, (_, fields) in zip(rules, costs, strict=True):
        limits.check_fields(fields, level.size[0] * level.size[1], rule.origin)


def _cost(where: Program, size: Size) -> tuple[int, int]:
    """Its steps a cell, and the most fields that it holds at once."""
    costs = _COSTS.setdefault(where, {})
    if size not in costs:
        costs[size] = where.effort(size), Run(where, ["where"]).most_fields
    return costs[size]


class _Dice(NamedTuple):
    """One rule's, for each cell: its own bits, whether its `chance` holds, and which of its things it would put."""

    bits: Bits
    is_lucky: Truths
    choices: Cells


class Site:
    """All of a level's planes as rules see them: from above. It adds what they put to the level's meanings."""

    def __init__(self, level: Level, planes: Sequence[Plane], legend: Legend, steps: SharedSteps | None = None) -> None:
        """`steps` may hold what was worked out for an earlier version of the level."""
        self._level, self._planes, self._legend = level, planes, legend
        self._shape = level.size[::-1]
        self._bits = cell_bits(level.size, legend.spec.seed)
        stage = Stage(("edge", "edge"), period=(_PERIOD, _PERIOD), masks=self._field)
        self._grid = Grid.of(level.size, [Take(legend.spec.seed)], stage=stage)
        spec = legend.spec
        self._round = (steps or SharedSteps()).round(self._grid, (level.size, spec.seed), self._contents)
        # By a field's name, until a rule changes something.
        self._known_contents: dict[str, bytes] = {}
        self._masks_showing: dict[str, list[str]] = {}
        for name, things in spec.mask_names.items():
            for thing in things:
                self._masks_showing.setdefault(mask_name(thing.name), []).append(name)
        self._meanings_named: dict[str, list[int]] = {}
        for number, meaning in enumerate(level.meanings):
            self._meanings_named.setdefault(mask_name(meaning.thing.name), []).append(number)
        # For each plane, the last that lies at its height.
        storeys = np.cumsum([layer.goes_up for layer in level.layers])
        self._homes = np.searchsorted(storeys, storeys, side="right") - 1
        # Where any object is; where one's footprint lies; where a typed one's does; and where one is solid.
        self._occupied, self._footprints, self._typed, self._stopped = (np.zeros(self._shape, bool) for _ in range(4))
        # Before a typed thing that is wider than a cell, where its door may be.
        self._doorsteps = np.zeros(self._shape, bool)
        for plane in planes:
            for number in np.flatnonzero(counts_of(plane.objects)).tolist():
                self._note_typed(level.meanings[number].thing, *np.nonzero(plane.objects == number))
        self._typed |= self._footprints
        self._look_again()

    def run(self, rule: Rule) -> None:
        kept = (len(self._round.known) + len(rule.where.used)) * self._bits.size
        shared = self._round if kept <= _MOST_KEPT and self._bits.size <= _MOST_CELLS_SHARED else None
        where = shared.output(rule.where, "where") if shared else Run(rule.where, ["where"])(self._grid)["where"]
        if not (holds := where >= 0.5).any():
            return
        dice = (
            shared.kept(f"dice {rule.salt} of {rule.origin}", lambda: self._dice(rule)) if shared else self._dice(rule)
        )
        things, bits, choices = list(dict.fromkeys(rule.put)), dice.bits, dice.choices
        holds = self._with_room(rule, (holds & dice.is_lucky[None])[0], things, choices, bits)
        for number, thing in enumerate(things):
            if (cells := holds & (choices == number)).any():
                self._put(rule, thing, cells, bits)

    def _dice(self, rule: Rule) -> _Dice:
        bits, things = stream(self._bits, rule.salt), list(dict.fromkeys(rule.put))
        is_lucky = unit(stream(bits, _CHANCE)) < rule.chance if rule.chance < 1 else np.ones(self._shape, bool)
        if len(things) == 1:
            return _Dice(bits, is_lucky, np.zeros(self._shape, np.int32))
        picks = (stream(bits, _CHOICE) >> np.uint32(8)) % np.uint32(len(rule.put))
        return _Dice(bits, is_lucky, np.array([things.index(thing) for thing in rule.put], np.int32)[picks])

    def _contents(self, name: str) -> bytes:
        if name not in self._known_contents:
            is_number = name in ("columns", "rows", "height") and name not in self._legend.spec.mask_names
            values = self._field(name) if is_number else np.packbits(self._mask(name))
            self._known_contents[name] = bytes([is_number]) + values.tobytes()
        return self._known_contents[name]

    def _note_typed(self, thing: Thing, rows: np.ndarray, columns: np.ndarray) -> None:
        self._note(thing, rows, columns)
        footprint = self._legend.footprint(thing)
        if footprint.left or footprint.right:
            footprint._replace(down=footprint.down + 1).mark(self._doorsteps, rows, columns)

    def _note(self, thing: Thing, rows: np.ndarray, columns: np.ndarray) -> None:
        self._occupied[rows, columns] = True
        footprint = self._legend.footprint(thing)
        footprint.mark(self._footprints, rows, columns)
        if _is_solid(thing):
            footprint.mark(self._stopped, rows, columns)

    def _look_again(self) -> None:
        """Which ground shows in each cell, whether it is solid, and which plane it belongs to."""
        first, *higher = self._planes
        self._shown, self._solid_ground = first.topmost(), first.solid()
        self._owner = np.zeros(self._shape, np.int8)
        for number, plane in enumerate(higher, 1):
            shown = plane.topmost()
            there = shown != NOTHING
            self._shown[there], self._solid_ground[there], self._owner[there] = (
                shown[there],
                plane.solid()[there],
                number,
            )

    def _grounds(self) -> Cells:
        """The one that fills each cell, beneath any overlays."""
        grounds = self._planes[0].ground
        for number, plane in enumerate(self._planes[1:], 1):
            grounds = np.where(self._owner == number, plane.ground, grounds)
        return grounds

    def _field(self, name: str) -> Field:
        size = {"columns": self._level.size[0], "rows": self._level.size[1]}
        if name in size and name not in self._legend.spec.mask_names:
            return np.full((1, 1, 1), size[name], np.float32)
        if name == "height" and name not in self._legend.spec.mask_names:
            return _blocks_high(self._legend)[self._grounds()][None]
        return self._mask(name).astype(np.float32)[None]

    def _mask(self, name: str) -> Truths:
        legend, planes, names = self._legend, self._planes, self._legend.spec.mask_names
        if name in names:
            return reduce(np.logical_or, map(self._where_is, names[name]))
        if name.startswith("has_"):
            grounds = {legend.ground_of(thing) for thing in names[name.removeprefix("has_")]} - {NOTHING}
            return reduce(np.logical_or, [plane.has(ground) for plane in planes for ground in grounds])
        if name == "slope":
            return np.any([plane.slopes != 0 for plane in planes], axis=0)
        if name == "solid":
            return self._solid_ground | self._stopped
        if name == "typed":
            return self._typed
        return self._footprints if name == "props" else self._shown == NOTHING

    def _where_is(self, thing: Thing) -> Truths:
        if (ground := self._legend.ground_of(thing)) != NOTHING:
            return self._shown == ground
        if thing.is_zone:
            return np.any([plane.zones.get(thing.name, np.zeros(self._shape, bool)) for plane in self._planes], axis=0)
        found = np.zeros(self._shape, bool)
        for number, plane in product(self._meanings_named.get(mask_name(thing.name), ()), self._planes):
            found |= plane.objects == number
        return found

    def _with_room(self, rule: Rule, holds: Truths, things: list[Thing | str], choices: Cells, bits: Bits) -> Truths:
        """Without the cells that have no room for what was chosen, or are too near another, or would block a way."""
        solids: dict[int, Footprint] = {}
        for number, thing in enumerate(things):
            if isinstance(thing, str) or not self._is_object(thing):
                continue
            footprint, (rows, columns) = self._legend.footprint(thing), np.nonzero(holds & (choices == number))
            kept_clear = self._typed | self._doorsteps if _is_solid(thing) else self._typed
            holds[rows, columns] = ~(self._occupied[rows, columns] | footprint.meets(kept_clear, rows, columns))
            if _is_solid(thing):
                solids[number] = footprint
        if rule.apart < 2 and not solids:
            return holds
        blocked, rises = self._solid_ground | self._stopped, self._legend.rises[self._grounds()]
        is_hilly = rises.any()

        def accept(rows: np.ndarray, columns: np.ndarray) -> Truths:
            accepted = np.ones(len(rows), bool)
            for number, footprint in solids.items():
                own = choices[rows, columns] == number
                for rise in np.unique(rises[rows[own], columns[own]]).tolist():
                    # The way round a prop must not lead up or down a cliff.
                    level, barred = (
                        own & (rises[rows, columns] == rise),
                        blocked | (rises != rise) if is_hilly else blocked,
                    )
                    accepted[level] = ~would_part(barred, rows[level], columns[level], footprint)
                footprint.mark(blocked, rows[own & accepted], columns[own & accepted])
            return accepted

        reach = 2 * max(map(max, solids.values())) + 1 if solids else 0
        return in_turns(holds, stream(bits, _TURN), rule.apart, reach, accept)

    def _is_object(self, thing: Thing) -> bool:
        return self._legend.ground_of(thing) == NOTHING and not thing.is_zone

    def _put(self, rule: Rule, thing: Thing | str, cells: Truths, bits: Bits) -> None:
        """A word is `empty` or a slope."""
        if isinstance(thing, str) or self._legend.ground_of(thing) != NOTHING:
            self._known_contents.clear()
        else:
            for name in (*self._masks_showing.get(mask_name(thing.name), ()), *_CHANGED_BY_A_PROP):
                self._known_contents.pop(name, None)
        if not isinstance(thing, str) and thing.is_zone:
            zones = self._planes[0].zones
            zones[thing.name] = zones.get(thing.name, False) | cells
        elif not isinstance(thing, str) and self._is_object(thing):
            self._put_object(rule, thing, cells, bits)
        else:
            for number, plane in enumerate(self._planes):
                own = cells if thing == EMPTY_NAME else cells & (self._owner == number)
                if isinstance(thing, str) and thing in SLOPE_SYMBOLS:
                    plane.put_slope(SLOPE_SYMBOLS[thing], own)
                elif rule.goes_beneath and not isinstance(thing, str):
                    plane.put_beneath(self._legend.ground_of(thing), own)
                else:
                    plane.put_ground(NOTHING if isinstance(thing, str) else self._legend.ground_of(thing), own)
            self._look_again()

    def _put_object(self, rule: Rule, thing: Thing, cells: Truths, bits: Bits) -> None:
        """It goes in the last plane at the height of its ground, so that no later tiles cover it."""
        meanings = self._level.meanings
        namesakes = self._meanings_named.setdefault(mask_name(thing.name), [])
        number = next((each for each in namesakes if meanings[each] == Meaning(thing)), len(meanings))
        if number == len(meanings):
            meanings.append(Meaning(thing))
            namesakes.append(number)
        rows, columns = np.nonzero(cells)
        for home in dict.fromkeys(self._homes.tolist()):
            plane, there = self._planes[home], self._homes[self._owner[rows, columns]] == home
            own = rows[there], columns[there]
            plane.objects[own], plane.jitter[own] = number, rule.jitter
            plane.mirrored[own] = rule.mirrored_share and unit(stream(bits[own], _FLIP)) < rule.mirrored_share
        self._note(thing, rows, columns)


def _blocks_high(legend: Legend) -> Field:
    """Each ground's `height`, and last 0, for nothing."""
    blocks = [ground.side.height * legend.tile_set.scale if ground.side else 1 for ground in legend.grounds]
    return np.array([*(1 + legend.rises[:-1] // blocks), 0], np.float32)


def _is_solid(thing: Thing) -> bool:
    return isinstance(thing, Entry) and thing.ground.is_solid
