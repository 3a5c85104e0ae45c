"""A compiled recipe: a flat list of steps, and what can be known of it without running it."""

import ast
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from pxbake.field import OPERATORS
from pxbake.field.art import Art
from pxbake.field.grid import Reach
from pxbake.recipe.arithmetic import CHOOSE, COMPARISONS
from pxbake.recipe.parse import Expression

CONSTANT, RESULT, GIVEN, SHIFT, LAND = "Constant", "Result", "Given", "shift", "land"


class Step(NamedTuple):
    """`action` is an operator, a piece of arithmetic, a constant, a rule's mask, or a named result of another step."""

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
        if self.action not in OPERATORS:
            return False
        return OPERATORS[self.action].moves or any(self.setting("drift", ())) or self.setting("evolve", 0) > 1

    @property
    def reach(self) -> Reach:
        """How far it carries its input."""
        operator = OPERATORS.get(self.action)
        return operator.reach(dict(self.settings)) if operator and operator.reach else Reach()


class Origin(NamedTuple):
    expression: Expression
    node: ast.expr


class Program:
    def __init__(self, steps: Sequence[Step], origins: Sequence[Origin], outputs: Mapping[str, int]) -> None:
        self.steps = steps
        self.origins = origins
        self.outputs = outputs
        self.used = self.needed_for(outputs)
        # The steps whose values change from frame to frame, and those that differ from one tile of a map to the next.
        self.moving = self._following(self._starts_moving)
        self.sees_land = self._following(lambda step: step.action == LAND)
        self.reaches = self._reaches()
        # The rows above or below a band that its steps look at.
        self.halo = max((max(reach.up, reach.down) for reach in self.reaches.values()), default=0)

    @property
    def moves(self) -> bool:
        return bool(self.moving)

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        """What it computes, whatever its names and their order."""
        order = {index: place for place, index in enumerate(self.used)}
        steps = map(self.steps.__getitem__, order)
        renumbered = [(action, *map(order.get, inputs), *rest) for action, inputs, *rest in steps]
        return (*renumbered, *((name, order[index]) for name, index in self.outputs.items()))

    @cached_property
    def _hash(self) -> int:
        return hash(self._identity)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Program) and self._identity == other._identity

    def __hash__(self) -> int:
        return self._hash

    def needed_for(self, outputs: Iterable[str]) -> list[int]:
        """The steps to run. Each comes just before its first use, so that few fields are held at once."""
        order: dict[int, None] = {}
        pending = [self.outputs[name] for name in outputs]
        while pending:
            for earlier in self.steps[pending[-1]].inputs:
                if earlier not in order:
                    pending.append(earlier)
                    break
            else:
                order[pending.pop()] = None
        return list(order)

    def effort(self, size: tuple[int, int]) -> int:
        """Steps a pixel."""
        total = 0.0
        for step in (self.steps[index] for index in self.reaches):
            extra = OPERATORS[step.action].effort if step.action in OPERATORS else None
            total += step.weight + (extra({**dict(step.settings), **Counter(step.input_names)}, size) if extra else 0)
        return max(1, int(total))

    def stamps_read_by(self, output: str) -> list[Art]:
        """The stamps whose tones have any part in this output."""
        results = (self.steps[index] for index in self.needed_for([output]) if self.steps[index].action == RESULT)
        return [self.steps[step.inputs[0]].setting("art") for step in results if step.setting("name") == "tone"]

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

    def _starts_moving(self, step: Step) -> bool:
        if step.action == RESULT:
            return OPERATORS[self.steps[step.inputs[0]].action].results[step.setting("name")].moves
        return step.moves

    def _following(self, starts: Callable[[Step], bool]) -> set[int]:
        """The steps that `starts` picks, and all that depend on them."""
        found: set[int] = set()
        for index in self.used:
            if not found.isdisjoint(self.steps[index].inputs) or starts(self.steps[index]):
                found.add(index)
        return found

    def _reaches(self) -> dict[int, Reach]:
        reaches = dict.fromkeys(self.used, Reach())
        for index in reversed(self.used):
            step, reach = self.steps[index], reaches[index]
            # What sees the land is worked out over the neighbouring tiles too, and so crosses no border.
            if step.action in OPERATORS and index not in self.sees_land:
                reach = reach.plus(step.reach)
            for earlier in step.inputs if any(reach) else ():
                reaches[earlier] = Reach(*map(max, reaches[earlier], reach))
        return reaches
