"""Runs a spec's rules over the planes of a level."""

from collections.abc import Sequence
from typing import NamedTuple, TypeGuard
from weakref import WeakKeyDictionary

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.field.grid import Bits, Grid, Stage, Take, Truths, as_mask
from pxbake.field.hashing import stream, unit
from pxbake.level.counts import check_room_for
from pxbake.level.dice import cell_bits
from pxbake.level.footprint import Footprint
from pxbake.level.legend import Legend
from pxbake.level.level import NOTHING, SLOPE_SYMBOLS, Cells, Level
from pxbake.level.overview import Overview
from pxbake.level.plane import Plane
from pxbake.level.spacing import Ways, in_turns
from pxbake.picture import Size
from pxbake.recipe.program import Program
from pxbake.recipe.run import Run
from pxbake.recipe.shared_run import SharedSteps
from pxbake.spec.entry import Thing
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


class _Chosen(NamedTuple):
    """The cells in which a rule would put something; each one's own bits, and which of the rule's things."""

    rows: np.ndarray
    columns: np.ndarray
    bits: Bits
    choices: Cells

    def only(self, kept: Truths) -> "_Chosen":
        return _Chosen(self.rows[kept], self.columns[kept], self.bits[kept], self.choices[kept])


class Site:
    """A level that rules are run over."""

    def __init__(self, level: Level, planes: Sequence[Plane], legend: Legend, steps: SharedSteps | None = None) -> None:
        """`steps` may hold what was worked out for an earlier version of the level."""
        self._overview, self._legend, seed = Overview(level, planes, legend), legend, legend.spec.seed
        stage = Stage(("edge", "edge"), period=(_PERIOD, _PERIOD), masks=self._overview.field)
        self._grid = Grid.of(level.size, [Take(seed)], stage=stage)
        self._round = (steps or SharedSteps()).round(self._grid, (level.size, seed))
        self._bits = self._round.kept("bits", lambda: cell_bits(level.size, seed))
        # For each plane, the last that lies at its height.
        storeys = np.cumsum([layer.goes_up for layer in level.layers])
        self._homes = np.searchsorted(storeys, storeys, side="right") - 1

    def run(self, rule: Rule) -> None:
        kept = (len(self._round.known) + len(rule.where.used)) * self._bits.size
        if kept <= _MOST_KEPT and self._bits.size <= _MOST_CELLS_SHARED:
            where = self._round.output(rule.where, "where")
        else:
            where = Run(rule.where, ["where"]).unconverted(self._grid)["where"]
        holds = as_mask(where)
        if holds.size != self._bits.size:
            holds = np.broadcast_to(holds, self._bits[None].shape)
        if not len(places := holds.ravel().nonzero()[0]):
            return
        things = list(dict.fromkeys(rule.put))
        chosen = self._with_room(rule, self._chosen(rule, places, things), things)
        for number, thing in enumerate(things):
            if len((own := chosen.only(chosen.choices == number) if things[1:] else chosen).bits):
                for name in self._put(rule, thing, own):
                    self._round.given.pop(name, None)

    def _chosen(self, rule: Rule, places: np.ndarray, things: list[Thing | str]) -> _Chosen:
        """Those of the places in which the rule's `chance` holds."""
        bits = stream(self._bits.take(places), rule.salt)
        if rule.chance < 1:
            is_lucky = unit(stream(bits, _CHANCE)) < rule.chance
            places, bits = places[is_lucky], bits[is_lucky]
        choices = np.zeros(len(places), np.int32)
        if things[1:]:
            picks = (stream(bits, _CHOICE) >> np.uint32(8)) % np.uint32(len(rule.put))
            choices = np.array(list(map(things.index, rule.put)), np.int32).take(picks)
        return _Chosen(*np.divmod(places, self._bits.shape[1]), bits, choices)

    def _with_room(self, rule: Rule, chosen: _Chosen, things: list[Thing | str]) -> _Chosen:
        """Without the cells that have no room for what was chosen, or are too near another, or would block a way."""
        overview, solids = self._overview, dict[int, Footprint]()
        if objects := {number: thing for number, thing in enumerate(things) if _is_object(thing)}:
            rows, columns, _, choices = chosen
            check_room_for(len(rows) * sum(map(_is_object, rule.put)) // len(rule.put), rule.apart)
            is_in_the_way = np.zeros(len(rows), bool)
            for number, thing in objects.items():
                footprint = self._legend.footprint(thing)
                kept_clear = overview.typed | overview.doorsteps if thing.is_solid else overview.typed
                meets = (overview.occupied | footprint.largest_of(kept_clear))[rows, columns]
                is_in_the_way |= meets & (choices == number)
                solids |= {number: footprint} if thing.is_solid else {}
            chosen = chosen.only(~is_in_the_way)
        if (rule.apart < 2 and not solids) or not len(chosen.bits):
            return chosen
        rows, columns, bits, choices = chosen
        rises = self._legend.rises.take(overview.grounds) if solids and self._legend.rises.any() else None
        ways = Ways(overview.solid, rises, solids, rows, columns, choices) if solids else None
        return chosen.only(in_turns(self._bits.shape, rows, columns, stream(bits, _TURN), rule.apart, ways))

    def _put(self, rule: Rule, thing: Thing | str, chosen: _Chosen) -> Sequence[str]:
        """A word is `empty` or a slope. Gives the names of the masks that may have changed."""
        overview = self._overview
        if _is_object(thing):
            return self._put_object(rule, thing, chosen)
        cells = np.zeros(self._bits.shape, bool)
        cells[chosen.rows, chosen.columns] = True
        if not isinstance(thing, str) and thing.is_zone:
            overview.planes[0].put_zone(thing.name, cells)
            return self._legend.spec.masks_showing[mask_name(thing.name)]
        ground = NOTHING if isinstance(thing, str) else self._legend.ground_of(thing)
        for number, plane in enumerate(overview.planes):
            own = cells if thing == EMPTY_NAME else cells & (overview.owner == number)
            if isinstance(thing, str) and thing in SLOPE_SYMBOLS:
                plane.put_slope(SLOPE_SYMBOLS[thing], own)
            elif rule.goes_beneath and ground != NOTHING:
                plane.put_beneath(ground, own)
            else:
                plane.put_ground(ground, own)
        return overview.note_grounds(ground if self._legend.stacks else NOTHING)

    def _put_object(self, rule: Rule, thing: Thing, chosen: _Chosen) -> Sequence[str]:
        """It goes in the last plane at the height of its ground, so that no later tiles cover it."""
        overview, homes = self._overview, dict.fromkeys(self._homes.tolist())
        number = overview.meaning_number(thing)
        for home in homes:
            own, plane = chosen, overview.planes[home]
            if len(homes) > 1:
                own = chosen.only(self._homes[overview.owner[chosen.rows, chosen.columns]] == home)
            at = own.rows, own.columns
            plane.objects[at], plane.jitter[at] = number, rule.jitter
            plane.mirrored[at] = rule.mirrored_share and unit(stream(own.bits, _FLIP)) < rule.mirrored_share
        return overview.note_objects(thing, chosen.rows, chosen.columns)


def _is_object(thing: Thing | str) -> TypeGuard[Thing]:
    return not (isinstance(thing, str) or thing.is_ground or thing.is_zone)
