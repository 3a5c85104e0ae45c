"""Runs a program over a band."""

from collections.abc import Callable, Collection, Sequence
from itertools import accumulate
from typing import Any

import numpy as np

from pxbake.field import OPERATORS
from pxbake.field.grid import Field, Grid, Truths, as_numbers
from pxbake.recipe.arithmetic import ARITHMETIC, CHOOSE, COMPARISONS, NOT
from pxbake.recipe.program import CONSTANT, RESULT, SHIFT, Program, Step

_SOUND = np.int32(0)
_UFUNCS = {action for action, function in ARITHMETIC.items() if isinstance(function, np.ufunc)} - set(COMPARISONS)
# From the grid and a step's inputs to its value.
Performer = Callable[[Grid, Sequence[Any]], Any]


class Run:
    """The steps that some outputs need. Called with a grid, it gives those outputs."""

    def __init__(self, program: Program, outputs: Collection[str]) -> None:
        self._program = program
        self._outputs = {name: program.outputs[name] for name in outputs}
        self._order = program.used if self._outputs == program.outputs else program.needed_for(outputs)
        last_use = {earlier: index for index in self._order for earlier in program.steps[index].inputs}
        self._spent: dict[int, list[int]] = {index: [] for index in self._order}
        for earlier, index in last_use.items():
            if earlier not in self._outputs.values():
                self._spent[index].append(earlier)
        # What is lent to a step may be read through that step's value later, so nothing writes over it.
        steps = [program.steps[index] for index in self._order]
        self._lent = {earlier for step in steps if _keeps_its_inputs(step) for earlier in step.inputs}
        self.most_fields = 1 + max(accumulate(1 - len(self._spent[index]) for index in self._order), default=0)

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
        for index in self._order:
            step = self._program.steps[index]
            inputs = self._inputs(index, grid, values)
            if (spare := self._spare_buffer(index, inputs, values)) is None:
                values[index] = performer(step)(self._grid(index, grid) if step.action in OPERATORS else grid, inputs)
            else:
                values[index] = ARITHMETIC[step.action](*map(as_numbers, inputs), out=spare)
            for earlier in self._spent[index]:
                del values[earlier]
            del inputs, spare
        return {name: values[index] for name, index in self._outputs.items()}

    def _run_tracing_faults(self, grid: Grid, shown: slice) -> dict[str, Field | Truths]:
        """A division by zero is harmless in a branch that isn't taken, and an error wherever else it leads.

        So beside each value runs a fault: for each pixel, 1 + the step that made it unsound, or 0.
        """
        values: dict[int, Any] = {}
        faults: dict[int, Any] = {}
        for index in self._order:
            step = self._program.steps[index]
            inputs = self._inputs(index, grid, values)
            value = performer(step)(self._grid(index, grid), inputs)
            fault = _inherited(step, self._grid(index, grid), inputs, self._inputs(index, grid, faults))
            if not isinstance(value, tuple) and not (sound := np.isfinite(value)).all():
                fault = np.where(sound | (fault > 0), fault, np.int32(index + 1))
                value = np.where(sound, value, np.float32(0))[()]
            values[index], faults[index] = value, fault
            for earlier in self._spent[index]:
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

    def _spare_buffer(self, index: int, inputs: list[Any], values: dict[int, Any]) -> Field | None:
        """An input that nothing else can see, for plain arithmetic to write over, which keeps the work in cache."""
        steps = self._program.steps
        for earlier in self._spent[index] if steps[index].action in _UFUNCS else ():
            spare = values[earlier]
            is_free = (
                spare.ndim
                and spare.dtype != bool
                and earlier not in self._lent
                and _gives_its_own_array(steps[earlier])
            )
            if is_free and all(other.shape in ((), spare.shape) for other in inputs):
                return spare
        return None

    def _grid(self, index: int, grid: Grid) -> Grid:
        if index in self._program.sees_land:
            return grid.over_land()
        reach = self._program.reaches[index]
        return grid if reach == grid.reach else grid._replace(reach=reach)

    def _inputs(self, index: int, grid: Grid, values: dict[int, Any]) -> list[Any]:
        """What doesn't see the land is the same in every tile, so it is computed for one and laid where it meets it."""
        inputs, sees_land = self._program.steps[index].inputs, self._program.sees_land
        if index not in sees_land:
            return [values[earlier] for earlier in inputs]
        return [
            values[earlier] if earlier in sees_land else laid_over_land(values[earlier], grid) for earlier in inputs
        ]


def laid_over_land(tile: np.ndarray, grid: Grid) -> np.ndarray:
    """One tile's values, repeated over `grid.stage.land`."""
    if not tile.ndim:
        return tile
    assert grid.stage.land is not None
    (_, height, width), (_, rows, columns) = grid.stage.land.shape, tile.shape
    return np.tile(tile, (1, height // rows if rows > 1 else 1, width // columns if columns > 1 else 1))


def performer(step: Step) -> Performer:
    if step.action in _OF_ARITHMETIC:
        return _OF_ARITHMETIC[step.action]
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


_OF_ARITHMETIC = {action: _of_arithmetic(action) for action in ARITHMETIC}


def _keeps_its_inputs(step: Step) -> bool:
    """A shift may give a view of its input, and named results are computed later, when they are picked."""
    return step.action in OPERATORS and (step.action == SHIFT or "" not in OPERATORS[step.action].results)


def _gives_its_own_array(step: Step) -> bool:
    """Never one of its inputs, nor a cached one."""
    return not _keeps_its_inputs(step) if step.action in OPERATORS else step.action in _UFUNCS


def _inherited(step: Step, grid: Grid, inputs: list[Any], faults: list[Any]) -> Any:
    if step.action == SHIFT:
        return performer(step)(grid, faults)
    if step.action == CHOOSE:
        faults = [faults[0], np.where(inputs[0] != 0, faults[1], faults[2])]
    worst: Any = _SOUND
    for fault in faults:
        worst = np.maximum(worst, fault) if fault.any() else worst
    return worst
