"""Runs many programs over one small grid, and works out only once what several have in common."""

from collections.abc import Callable, Hashable
from itertools import count
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

import numpy as np

from pxbake.field.grid import Field, Grid, Truths
from pxbake.recipe.program import GIVEN, Program, Step
from pxbake.recipe.run import Performer, Run, performer

Made = TypeVar("Made")
# A value, with a number that no other has.
Numbered = tuple[int, Any]


class _Planned(NamedTuple):
    place: int
    # The same one for all steps that do the same to their inputs. Of a given field, its name.
    work: Performer | str
    inputs: tuple[int, ...]
    # Picks its inputs from a list by place.
    inputs_among: Callable[[list[int]], Hashable]


class SharedSteps:
    """Keeps the values of the last round, so that what an edit to a level doesn't reach is not worked out again."""

    def __init__(self) -> None:
        self._plans: dict[int, tuple[Program, list[_Planned]]] = {}
        self._works: dict[Hashable, Performer] = {}
        self.numbers = count()
        self._last: tuple[Hashable, dict[Hashable, Any]] = None, {}

    def round(self, grid: Grid, identity: Hashable) -> "Round":
        """`identity` tells one grid from another. Its cels have no variants, so no step minds its reach."""
        (last, earlier), known = self._last, dict[Hashable, Any]()
        self._last = identity, known
        return Round(self, grid, known, earlier if last == identity else {}, {})

    def plan(self, program: Program) -> list[_Planned]:
        if id(program) not in self._plans:
            self._plans[id(program)] = program, [self._planned(program.steps[place], place) for place in program.used]
        return self._plans[id(program)][1]

    def _planned(self, step: Step, place: int) -> _Planned:
        if step.action == GIVEN:
            return _Planned(place, step.setting("name"), (), _none)
        if (doing := (step.action, step.input_names, step.settings)) not in self._works:
            self._works[doing] = performer(step)
        return _Planned(place, self._works[doing], step.inputs, itemgetter(*step.inputs) if step.inputs else _none)


class Round(NamedTuple):
    """A value is known by the work that made it and the numbers of its inputs. Nothing may write to one."""

    steps: SharedSteps
    grid: Grid
    known: dict[Hashable, Any]
    earlier: dict[Hashable, Any]
    # The given fields by name. Whoever changes one takes it out.
    given: dict[str, Numbered]

    def output(self, program: Program, name: str) -> Field | Truths:
        try:
            with np.errstate(all="raise", under="ignore"):
                return self._values(program)[program.outputs[name]]
        except FloatingPointError:
            return Run(program, [name])(self.grid)[name]

    def kept(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """Anything else that hangs on the grid and the key alone."""
        if key not in self.known:
            self.known[key] = self.earlier[key] if key in self.earlier else make()
        return self.known[key]

    def _values(self, program: Program) -> list[Any]:
        steps, grid, known, earlier, given = self
        numbers: list[int] = [0] * len(program.steps)
        values: list[Any] = [None] * len(program.steps)
        found: Numbered | None
        for place, work, inputs, inputs_among in steps.plan(program):
            if isinstance(work, str):
                found = given.get(work) or self._read(work)
            elif not (found := known.get(key := (work, inputs_among(numbers)))):
                found = earlier.get(key) or (next(steps.numbers), work(grid, [values[each] for each in inputs]))
                known[key] = found
            numbers[place], values[place] = found
        return values

    def _read(self, name: str) -> Numbered:
        """A given field is known by what it holds, whatever its name."""
        assert self.grid.stage.masks
        field = self.grid.stage.masks(name)
        contents = field.dtype, field.tobytes()
        self.given[name] = self.kept(contents, lambda: (next(self.steps.numbers), field))
        return self.given[name]


def _none(numbers: list[int]) -> None:
    return None
