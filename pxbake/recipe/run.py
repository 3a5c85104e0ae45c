"""Runs a program over a band."""

from collections.abc import Collection
from itertools import accumulate
from typing import Any

import numpy as np

from pxbake.field import OPERATORS
from pxbake.field.grid import Field, Grid
from pxbake.recipe.arithmetic import ARITHMETIC, CHOOSE
from pxbake.recipe.program import CONSTANT, GIVEN, RESULT, SHIFT, Program, Step

_SOUND = np.int32(0)
_UFUNCS = {action for action, function in ARITHMETIC.items() if isinstance(function, np.ufunc)}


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
        try:
            with np.errstate(all="raise", under="ignore"):
                return self._run(grid)
        except FloatingPointError:
            with np.errstate(all="ignore"):
                return self._run_tracing_faults(grid, shown)

    def _run(self, grid: Grid) -> dict[str, Field]:
        values: dict[int, Any] = {}
        for index in self._order:
            step = self._program.steps[index]
            inputs = self._inputs(index, grid, values)
            if (spare := self._spare_buffer(index, inputs, values)) is None:
                values[index] = perform(step, self._grid(index, grid) if step.action in OPERATORS else grid, inputs)
            else:
                values[index] = ARITHMETIC[step.action](*inputs, out=spare)
            for earlier in self._spent[index]:
                del values[earlier]
            del inputs, spare
        return {name: values[index] for name, index in self._outputs.items()}

    def _run_tracing_faults(self, grid: Grid, shown: slice) -> dict[str, Field]:
        """A division by zero is harmless in a branch that isn't taken, and an error wherever else it leads.

        So beside each value runs a fault: for each pixel, 1 + the step that made it unsound, or 0.
        """
        values: dict[int, Any] = {}
        faults: dict[int, Any] = {}
        for index in self._order:
            step = self._program.steps[index]
            inputs = self._inputs(index, grid, values)
            value = perform(step, self._grid(index, grid), inputs)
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
            is_free = spare.ndim and earlier not in self._lent and _gives_its_own_array(steps[earlier])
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


def perform(step: Step, grid: Grid, inputs: list[Any]) -> Any:
    if step.action in ARITHMETIC:
        return ARITHMETIC[step.action](*inputs)
    if step.action == CONSTANT:
        return np.float32(step.setting("value"))
    if step.action == GIVEN:
        assert grid.stage.masks
        return grid.stage.masks(step.setting("name"))
    if step.action == RESULT:
        return getattr(inputs[0], step.setting("name"))()
    fields: dict[str, list[Field]] = {}
    for name, field in zip(step.input_names, inputs, strict=True):
        fields.setdefault(name, []).append(field)
    arguments = {name: tuple(parts) if len(parts) > 1 else parts[0] for name, parts in fields.items()}
    return OPERATORS[step.action](grid, dict(step.settings) | arguments)


def _keeps_its_inputs(step: Step) -> bool:
    """A shift may give a view of its input, and named results are computed later, when they are picked."""
    return step.action in OPERATORS and (step.action == SHIFT or "" not in OPERATORS[step.action].results)


def _gives_its_own_array(step: Step) -> bool:
    """Never one of its inputs, nor a cached one."""
    return not _keeps_its_inputs(step) if step.action in OPERATORS else step.action in _UFUNCS


def _inherited(step: Step, grid: Grid, inputs: list[Any], faults: list[Any]) -> Any:
    if step.action == SHIFT:
        return perform(step, grid, faults)
    if step.action == CHOOSE:
        faults = [faults[0], np.where(inputs[0] != 0, faults[1], faults[2])]
    worst: Any = _SOUND
    for fault in faults:
        worst = np.maximum(worst, fault) if fault.any() else worst
    return worst
