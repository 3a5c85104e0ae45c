"""Runs many programs over one small grid, and works out only once what several have in common."""

from collections.abc import Callable, Hashable
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from pxbake.field import OPERATORS
from pxbake.field.grid import Field, Grid
from pxbake.recipe.program import GIVEN, Program, Step
from pxbake.recipe.run import Run, perform


class _Planned(NamedTuple):
    place: int
    step: Step
    # Equal for steps that do the same to their inputs. Of a given field, its name.
    work: int | str


class SharedSteps:
    """A step is known by what it does and by what its inputs are known as, and a given field by its very values.

    So what an edit to a level doesn't reach is not worked out again. It keeps the values of this round and the last.
    """

    def __init__(self) -> None:
        self._plans: dict[int, tuple[Program, list[_Planned]]] = {}
        self._works: dict[Hashable, int] = {}
        self._numbers = count()
        self._last: dict[Hashable, tuple[int, Any]] = {}

    def round(
        self, grid: Grid, identity: Hashable, given: Callable[[str], Hashable]
    ) -> Callable[[Program, str], Field]:
        """Gives what gives a program's output, which must not be written to.

        `identity` tells one grid from another, and `given` what a named field holds now from anything else.
        """
        earlier = self._last if identity in self._last else {}
        known: dict[Hashable, tuple[int, Any]] = {identity: (0, None)}
        self._last = known

        def run(program: Program, output: str) -> Field:
            numbers: dict[int, int] = {}
            values: dict[int, Any] = {}
            for index, step, work in self._plan(program):
                if isinstance(work, str):
                    key: Hashable = given(work)
                else:
                    key = (work, *[numbers[each] for each in step.inputs])
                if not (found := known.get(key) or earlier.get(key)):
                    own = grid._replace(reach=program.reaches[index]) if step.action in OPERATORS else grid
                    found = next(self._numbers), perform(step, own, [values[each] for each in step.inputs])
                known[key] = numbers[index], values[index] = found
            return values[program.outputs[output]]

        def run_soundly(program: Program, output: str) -> Field:
            try:
                with np.errstate(all="raise", under="ignore"):
                    return run(program, output)
            except FloatingPointError:
                return Run(program, [output])(grid)[output]

        return run_soundly

    def _plan(self, program: Program) -> list[_Planned]:
        if id(program) not in self._plans:
            self._plans[id(program)] = program, [self._planned(program, index) for index in program.used]
        return self._plans[id(program)][1]

    def _planned(self, program: Program, index: int) -> _Planned:
        step = program.steps[index]
        if step.action == GIVEN:
            return _Planned(index, step, step.setting("name"))
        work = step._replace(inputs=()), step.action in OPERATORS and program.reaches[index]
        return _Planned(index, step, self._works.setdefault(work, next(self._numbers)))
