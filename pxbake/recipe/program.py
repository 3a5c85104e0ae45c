"""A compiled recipe: a flat list of steps, and what can be known of it without running it."""

import ast
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from pxbake.field import OPERATORS
from pxbake.field.art import Art
from pxbake.field.grid import Reach
from pxbake.recipe.arithmetic import CHOOSE, COMPARISONS
from pxbake.recipe.parse import Expression

CONSTANT, RESULT, SHIFT = "Constant", "Result", "shift"


class Step(NamedTuple):
    """`action` is an operator, a piece of arithmetic, a constant, or one named result of an earlier step."""

    action: str
    inputs: tuple[int, ...] = ()
    # For an operator: the argument that each input is.
    input_names: tuple[str, ...] = ()
    settings: tuple[tuple[str, Any], ...] = ()

    def setting(self, name: str, default: Any = None) -> Any:
        return dict(self.settings).get(name, default)

    @property
    def weight(self) -> int:
        """How many steps it counts as."""
        if self.action in OPERATORS and "octaves" in OPERATORS[self.action].parameters:
            return self.setting("octaves", OPERATORS[self.action].parameters["octaves"].default)
        return self.action != CONSTANT

    @property
    def moves(self) -> bool:
        timed = self.action in OPERATORS and OPERATORS[self.action].kind == "time"
        return timed or any(self.setting("drift", ())) or self.setting("evolve", 0) > 1


class Origin(NamedTuple):
    expression: Expression
    node: ast.expr


class Program:
    def __init__(self, steps: Sequence[Step], origins: Sequence[Origin], outputs: Mapping[str, int]) -> None:
        self.steps = steps
        self.origins = origins
        self.outputs = outputs
        used = self.needed_for(outputs)
        self.moves = any(steps[index].moves for index in used)
        self.reaches = self._reaches(used)
        # The rows above or below a band that shifts can bring into it.
        self.halo = max(max(reach.up, reach.down) for reach in self.reaches.values())

    def needed_for(self, outputs: Iterable[str]) -> list[int]:
        """The steps to run. Each comes just before its first use, so that few fields are held at once."""
        order: dict[int, None] = {}
        pending = [self.outputs[name] for name in outputs]
        while pending:
            if waiting := [earlier for earlier in self.steps[pending[-1]].inputs if earlier not in order]:
                pending.append(waiting[0])
            else:
                order[pending.pop()] = None
        return list(order)

    def effort(self, size: tuple[int, int]) -> int:
        """Steps a pixel."""
        total = 0.0
        for step in (self.steps[index] for index in self.reaches):
            extra = OPERATORS[step.action].effort if step.action in OPERATORS else None
            total += step.weight + (
                extra({**dict(step.settings), **dict.fromkeys(step.input_names)}, size) if extra else 0
            )
        return max(1, int(total))

    def stamps_shown_by(self, output: str) -> list[Art]:
        """The stamps whose digits reach this output as they are, or nudged by a field."""
        shown = {self.outputs[output]}
        arts = []
        for index in range(max(shown), -1, -1):
            step = self.steps[index]
            if index not in shown:
                continue
            if step.action == RESULT and step.setting("name") == "tone":
                arts.append(self.steps[step.inputs[0]].setting("art"))
            elif step.action == CHOOSE:
                shown.update(step.inputs[1:])
            elif step.action in (SHIFT, "max"):
                shown.update(step.inputs)
            elif step.action == "Sub" and self.steps[step.inputs[1]].action in COMPARISONS:
                shown.add(step.inputs[0])
        return arts

    def _reaches(self, used: list[int]) -> dict[int, Reach]:
        reaches = dict.fromkeys(used, Reach())
        for index in reversed(used):
            step, reach = self.steps[index], reaches[index]
            if step.action == SHIFT:
                dx, dy = step.setting("dx", 0), step.setting("dy", 0)
                left, up, right, down = reach
                reach = Reach(left + max(-dx, 0), up + max(-dy, 0), right + max(dx, 0), down + max(dy, 0))
            for earlier in step.inputs:
                reaches[earlier] = Reach(*map(max, reaches[earlier], reach))
        return reaches
