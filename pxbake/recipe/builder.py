"""Collects a program's steps: each distinct step once, and none for what is constant."""

from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np

from pxbake import limits
from pxbake.field import OPERATORS
from pxbake.recipe.arithmetic import ARITHMETIC, CHOOSE
from pxbake.recipe.parse import LARGEST
from pxbake.recipe.program import CONSTANT, Origin, Step


class Computed(NamedTuple):
    """The field that a step gives."""

    step: int


Operand = Computed | float


class Builder:
    def __init__(self, kind: str, given: Collection[str] = ()) -> None:
        """`given` names the fields that are supplied when it runs."""
        self.kind, self.given = kind, given
        self.steps: list[Step] = []
        self.origins: list[Origin] = []
        self._known: dict[Step, int] = {}
        self._weight = 0

    def add(self, step: Step, origin: Origin) -> Computed:
        if (place := self._known.setdefault(step, len(self.steps))) == len(self.steps):
            self._weight += step.weight
            if self._weight > limits.STEPS:
                raise origin.expression.error(
                    origin.node,
                    f"the recipe takes more than {limits.STEPS:,} steps, which is the limit",
                    "each operator, octave and sign is a step",
                )
            self.steps.append(step)
            self.origins.append(origin)
        return Computed(place)

    def step_of(self, operand: Operand, origin: Origin) -> int:
        if isinstance(operand, Computed):
            return operand.step
        return self.add(Step(CONSTANT, settings=(("value", float(operand) + 0.0),)), origin).step

    def arithmetic(self, action: str, operands: list[Operand], origin: Origin) -> Operand:
        if action == CHOOSE and not isinstance(operands[0], Computed):
            return operands[1] if operands[0] else operands[2]
        folded = _fold(ARITHMETIC[action], operands)
        if folded is not None:
            return folded
        return self.add(Step(action, tuple([self.step_of(operand, origin) for operand in operands])), origin)

    def call(self, name: str, fields: list[tuple[str, Operand]], settings: dict[str, Any], origin: Origin) -> Operand:
        """An argument that is several fields, such as a point, has its name in `fields` once for each."""
        operator = OPERATORS[name]
        names, operands = tuple(key for key, _ in fields), [operand for _, operand in fields]
        if operator.kind == "maths":
            folded = _fold(lambda *given: operator.bound({}, names)(None, given), operands)
            if folded is not None:
                return folded
        inputs = tuple([self.step_of(operand, origin) for operand in operands])
        return self.add(Step(name, inputs, names, tuple(sorted(settings.items()))), origin)


def _fold(function: Any, operands: list[Operand]) -> float | None:
    """In doubles, so that `seed=base + 1` is exact. What isn't finite is left to fail if a pixel needs it."""
    if Computed in map(type, operands):
        return None
    with np.errstate(all="ignore"):
        value = float(function(*map(np.float64, operands)))  # type: ignore[arg-type]
    return value if abs(value) <= LARGEST else None
