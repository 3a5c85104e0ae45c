"""Runs a program over a band."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from pxbake.field import OPERATORS
from pxbake.field.grid import Field, Grid, Reach, Truths, as_numbers
from pxbake.recipe.arithmetic import ARITHMETIC, CHOOSE, COMPARISONS, NOT
from pxbake.recipe.program import CONSTANT, RESULT, SHIFT, Program, Step

_SOUND = np.int32(0)
_UFUNCS = {action for action, function in ARITHMETIC.items() if isinstance(function, np.ufunc)} - set(COMPARISONS)
# A shift may give a view of its input, and named results are computed later, when they are picked.
_LENT_TO = {name for name, operator in OPERATORS.items() if name == SHIFT or operator.has_named_results}
_GIVING_THEIR_OWN = _UFUNCS | OPERATORS.keys() - _LENT_TO
# From the grid and a step's inputs to its value.
Performer = Callable[[Grid, Sequence[Any]], Any]


class _Task(NamedTuple):
    place: int
    perform: Performer
    inputs: tuple[int, ...]
    # The values that nothing needs after it, and those of them that it may write over.
    spent: list[int]
    spares: list[int]
    # Whether it works over the land; and if so, which of its inputs have to be laid over that first.
    sees_land: bool
    to_lay: tuple[bool, ...]


class Run:
    """The steps that some outputs need. Called with a grid, it gives those outputs."""

    def __init__(self, program: Program, outputs: Collection[str]) -> None:
        self._program = program
        self._outputs = {name: program.outputs[name] for name in outputs}
        order = program.used if self._outputs == program.outputs else program.needed_for(outputs)
        last_use = {earlier: index for index in order for earlier in program.steps[index].inputs}
        self._spent: dict[int, list[int]] = {index: [] for index in order}
        for earlier in last_use.keys() - self._outputs.values():
            self._spent[last_use[earlier]].append(earlier)
        self.most_fields = 1 + max(accumulate(1 - len(spent) for spent in self._spent.values()), default=0)

    @cached_property
    def _tasks(self) -> list[_Task]:
        steps, on_land = self._program.steps, self._program.sees_land
        # A step's own array is never one of its inputs, nor a cached one. What is lent may be read again later.
        own = {index for index in self._spent if steps[index].action in _GIVING_THEIR_OWN}
        own -= {earlier for index in self._spent if steps[index].action in _LENT_TO for earlier in steps[index].inputs}
        tasks = []
        for index, spent in self._spent.items():
            step, sees_land = steps[index], index in on_land
            spares = [earlier for earlier in spent if earlier in own] if step.action in _UFUNCS else []
            is_laid = sees_land and not on_land.issuperset(step.inputs)
            to_lay = tuple(earlier not in on_land for earlier in step.inputs) if is_laid else ()
            tasks.append(_Task(index, performer(step), step.inputs, spent, spares, sees_land, to_lay))
        return tasks

    def __call__(self, grid: Grid, shown: slice = slice(None)) -> dict[str, Field]:
        """Only the `shown` rows have to be finite: shifts fill the others with what wraps round the band."""
        return {name: as_numbers(output) for name, output in self.unconverted(grid, shown).items()}

    def unconverted(self, grid: Grid, shown: slice = slice(None)) -> dict[str, Field | Truths]:
        try:
            with np.errstate(all="raise", under="ignore"):
                return self._run(grid)
        except FloatingPointError:
            with np.errstate(all="ignore"):
                return self._run_tracing_faults(grid, shown)

    def _run(self, grid: Grid) -> dict[str, Field | Truths]:
        values: dict[int, Any] = {}
        grids = _Grids(grid, self._program)
        for task in self._tasks:
            inputs = _inputs(task, grid, values)
            if task.spares and (spare := _spare_buffer(task, inputs, values)) is not None:
                function = ARITHMETIC[self._program.steps[task.place].action]
                values[task.place], spare = function(*map(as_numbers, inputs), out=spare), None
            else:
                values[task.place] = task.perform(grids.of(task), inputs)
            for earlier in task.spent:
                del values[earlier]
        return {name: values[index] for name, index in self._outputs.items()}

    def _run_tracing_faults(self, grid: Grid, shown: slice) -> dict[str, Field | Truths]:
        """A division by zero is harmless in a branch that isn't taken, and an error wherever else it leads.

        So beside each value runs a fault: for each pixel, 1 + the step that made it unsound, or 0.
        """
        values: dict[int, Any] = {}
        faults: dict[int, Any] = {}
        grids = _Grids(grid, self._program)
        for task in self._tasks:
            index, inputs = task.place, _inputs(task, grid, values)
            value = task.perform(grids.of(task), inputs)
            fault = _inherited(self._program.steps[index], grids.of(task), inputs, _inputs(task, grid, faults))
            if not isinstance(value, tuple) and not (sound := np.isfinite(value)).all():
                fault = np.where(sound | (fault > 0), fault, np.int32(index + 1))
                value = np.where(sound, value, np.float32(0))[()]
            values[index], faults[index] = value, fault
            for earlier in task.spent:
                del values[earlier], faults[earlier]
        for name, index in self._outputs.items():
            fault = faults[index]
            if culprit := (fault[:, shown] if fault.shape[1:2] == (grid.rows,) else fault).max():
                expression, node = self._program.origins[culprit - 1]
                raise expression.error(
                    node,
                    f"this is not a finite number at some pixels, and {name} needs it there",
                    "look for a division by zero, the root of a negative, or an overflow; guard with max() or `if`",
                )
        return {name: values[index] for name, index in self._outputs.items()}


class _Grids:
    """A run's grid, as each of its steps sees it."""

    def __init__(self, grid: Grid, program: Program) -> None:
        self._grid, self._reaches = grid, program.reaches
        self._over_land = grid.over_land() if program.sees_land else grid
        self._by_reach: dict[Reach, Grid] = {}

    def of(self, task: _Task) -> Grid:
        if task.sees_land:
            return self._over_land
        if (reach := self._reaches[task.place]) not in self._by_reach:
            self._by_reach[reach] = self._grid._replace(reach=reach)
        return self._by_reach[reach]


def _spare_buffer(task: _Task, inputs: list[Any], values: dict[int, Any]) -> Field | None:
    """An input that nothing else can see, for plain arithmetic to write over, which keeps the work in cache."""
    for earlier in task.spares:
        spare = values[earlier]
        if spare.ndim and spare.dtype.kind == "f" and {other.shape for other in inputs} <= {(), spare.shape}:
            return spare
    return None


def _inputs(task: _Task, grid: Grid, values: dict[int, Any]) -> list[Any]:
    """What doesn't see the land is the same in every tile, so it is computed for one and laid where it meets it."""
    inputs = [values[earlier] for earlier in task.inputs]
    if not task.to_lay:
        return inputs
    return [laid_over_land(each, grid) if lay else each for each, lay in zip(inputs, task.to_lay, strict=True)]


def laid_over_land(tile: np.ndarray, grid: Grid) -> np.ndarray:
    """One tile's values, repeated over `grid.stage.land`."""
    if not tile.ndim:
        return tile
    assert grid.stage.land is not None
    (_, height, width), (_, rows, columns) = grid.stage.land.shape, tile.shape
    return np.tile(tile, (1, height // rows if rows > 1 else 1, width // columns if columns > 1 else 1))


def performer(step: Step) -> Performer:
    if step.action in ARITHMETIC:
        return _of_arithmetic(step.action)
    if step.action in OPERATORS:
        operator = OPERATORS[step.action]
        call = operator.bound(dict(step.settings), step.input_names)
        return call if operator.takes_truths else lambda grid, inputs: call(grid, [*map(as_numbers, inputs)])
    ((_, setting),) = step.settings
    if step.action == CONSTANT:
        return lambda grid, inputs: np.float32(setting)
    if step.action == RESULT:
        return lambda grid, inputs: getattr(inputs[0], setting)()
    return lambda grid, inputs: grid.stage.masks and grid.stage.masks(setting)


def _of_arithmetic(action: str) -> Performer:
    function = ARITHMETIC[action]
    if action in (CHOOSE, NOT):
        return lambda grid, inputs: function(*inputs)
    return lambda grid, inputs: function(*map(as_numbers, inputs))


def _inherited(step: Step, grid: Grid, inputs: list[Any], faults: list[Any]) -> Any:
    if step.action == SHIFT:
        return performer(step)(grid, faults)
    if step.action == CHOOSE:
        faults = [faults[0], np.where(inputs[0] != 0, faults[1], faults[2])]
    worst: Any = _SOUND
    for fault in faults:
        worst = np.maximum(worst, fault) if fault.any() else worst
    return worst
