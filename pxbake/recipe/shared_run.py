"""Runs many programs over one small grid, and works out only once what several have in common."""

from collections.abc import Callable, Hashable
from itertools import count
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

import numpy as np

from pxbake.field import OPERATORS
from pxbake.field.grid import Field, Grid
from pxbake.recipe.program import GIVEN, Program, Step
from pxbake.recipe.run import Run, perform

Made = TypeVar("Made")


class _Planned(NamedTuple):
    place: int
    step: Step
    # Equal for steps that do the same to their inputs. Of a given field, its name.
    work: int | str
    # Picks its inputs from a list by place.
    inputs_among: Callable[[list[Any]], Hashable]


class SharedSteps:
    """Keeps the values of the last round, so that what an edit to a level doesn't reach is not worked out again."""

    def __init__(self) -> None:
        self._plans: dict[int, tuple[Program, list[_Planned]]] = {}
        self._works: dict[Hashable, int] = {}
        self.numbers = count()
        self._last: tuple[Hashable, dict[Hashable, Any]] = None, {}

    def round(self, grid: Grid, identity: Hashable, contents: Callable[[str], Hashable]) -> "Round":
        """`identity` tells one grid from another, and `contents` what a given field holds now from anything else."""
        (last, earlier), known = self._last, dict[Hashable, Any]()
        self._last = identity, known
        return Round(self, grid, contents, known, earlier if last == identity else {})

    def plan(self, program: Program) -> list[_Planned]:
        if id(program) not in self._plans:
            self._plans[id(program)] = program, [self._planned(program, place) for place in program.used]
        return self._plans[id(program)][1]

    def _planned(self, program: Program, place: int) -> _Planned:
        step = program.steps[place]
        if step.action == GIVEN:
            return _Planned(place, step, step.setting("name"), _none)
        work = step._replace(inputs=()), step.action in OPERATORS and program.reaches[place]
        number = self._works.setdefault(work, next(self.numbers))
        return _Planned(place, step, number, itemgetter(*step.inputs) if step.inputs else _none)


class Round(NamedTuple):
    """A value is known by the work that made it and the numbers of its inputs. Nothing may write to one."""

    steps: SharedSteps
    grid: Grid
    contents: Callable[[str], Hashable]
    known: dict[Hashable, Any]
    earlier: dict[Hashable, Any]

    def output(self, program: Program, name: str) -> Field:
        try:
            with np.errstate(all="raise", under="ignore"):
                return self._values(program)[program.outputs[name]]
        except FloatingPointError:
            return Run(program, [name])(self.grid)[name]

    def kept(self, key: str, make: Callable[[], Made]) -> Made:
        """Anything else that hangs on the grid alone."""
        if key not in self.known:
            self.known[key] = self.earlier[key] if key in self.earlier else make()
        return self.known[key]

    def _values(self, program: Program) -> list[Any]:
        steps, grid, contents, known, earlier = self
        numbers: list[int] = [0] * len(program.steps)
        values: list[Any] = [None] * len(program.steps)
        for place, step, work, inputs_among in steps.plan(program):
            key = contents(work) if isinstance(work, str) else (work, inputs_among(numbers))
            if not (found := known.get(key)):
                if not (found := earlier.get(key)):
                    own = grid._replace(reach=program.reaches[place]) if step.action in OPERATORS else grid
                    found = next(steps.numbers), perform(step, own, [values[each] for each in step.inputs])
                known[key] = found
            numbers[place], values[place] = found
        return values


def _none(numbers: list[Any]) -> None:
    return None
