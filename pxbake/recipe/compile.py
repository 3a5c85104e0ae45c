"""From a file's `[recipe]` and `[stamps]` to a `Program`."""

import keyword
from collections.abc import Collection, Mapping
from graphlib import CycleError, TopologicalSorter

from pxbake import limits
from pxbake.errors import PxbakeError, located, quote
from pxbake.field import OPERATORS
from pxbake.field.art import Art
from pxbake.read.table import Located, Table
from pxbake.recipe.builder import Builder
from pxbake.recipe.parse import parse
from pxbake.recipe.program import Origin, Program
from pxbake.recipe.translate import Meaning, Pair, Translator


class Recipe:
    """Every name is checked, whether or not an output needs it."""

    def __init__(
        self,
        definitions: Table,
        stamps: Table,
        kind: str = "material",
        given: Mapping[str, float] | None = None,
        letters: str = "",
        fields: Collection[str] = (),
    ) -> None:
        """`given` are numbers that expressions may read, unless the recipe has names of its own for them.

        `fields` are the names of a rule's masks.


        `letters` are those that stamps may have.
        """
        if len(definitions) + len(stamps) > limits.STEPS:
            raise PxbakeError(
                f"there are more than {limits.STEPS:,} names, which is the limit", where=definitions.where
            )
        if (
            length := sum(len(entry.value) for entry in definitions.values() if isinstance(entry.value, str))
        ) > limits.RECIPE_LENGTH:
            raise PxbakeError(
                f"the recipe has {length:,} characters; the limit is {limits.RECIPE_LENGTH:,}", where=definitions.where
            )
        self._builder = Builder(kind, fields)
        self._scope: dict[str, Meaning | None] = {**(given or {}), **dict.fromkeys(definitions)}
        self._outputs: dict[str, int] = {}
        for name, entry in (*definitions.items(), *stamps.items()):
            _check_name(name, entry)
        for name, entry in stamps.items():
            with located(entry.where):
                if name in definitions:
                    raise PxbakeError(f"{name!r} is both a stamp and a name in [recipe]", hint="rename one of them")
                self._scope[name] = Art(name, entry.value, letters)
        self._expressions = {name: parse(entry) for name, entry in definitions.items()}
        reads = {name: expression.names for name, expression in self._expressions.items()}
        self.used = {name for names in reads.values() for name in names}
        for name in _in_order(reads, definitions):
            expression = self._expressions[name]
            self._scope[name] = Translator(expression, self._scope, self._builder).meaning(expression.tree)

    def output(self, name: str, entry: Located | None = None) -> None:
        """Make an output of a defined name, or of a further expression."""
        expression = parse(entry) if entry else self._expressions[name]
        translator = Translator(expression, self._scope, self._builder)
        if entry:
            self.used.update(expression.names)
        meaning = translator.meaning(expression.tree) if entry else self._scope[name]
        assert meaning is not None
        operand = translator.as_field(meaning, expression.tree)
        self._outputs[name] = self._builder.step_of(operand, Origin(expression, expression.tree))

    def output_point(self, name: str, entry: Located) -> tuple[str, str]:
        """Make two outputs of a place, "(x, y)" or [x, y], and give their names."""
        names = f"{name}.x", f"{name}.y"
        if isinstance(entry.value, list) and len(entry.value) == 2:
            for axis, written in zip(names, entry.value, strict=True):
                self.output(axis, entry._replace(value=written))
            return names
        expression = parse(entry) if isinstance(entry.value, str) else None
        point = expression and Translator(expression, self._scope, self._builder).meaning(expression.tree)
        if not (expression and isinstance(point, Pair)):
            raise PxbakeError(
                f"expected a place, found {quote(entry.value)}", where=entry.where, hint='write [8, 16], or "(8, tall)"'
            )
        self.used.update(expression.names)
        for axis, operand in zip(names, point, strict=True):
            self._outputs[axis] = self._builder.step_of(operand, Origin(expression, expression.tree))
        return names

    def check(self, entry: Located) -> None:
        """A further expression that nothing needs."""
        expression = parse(entry)
        self.used.update(expression.names)
        Translator(expression, self._scope, self._builder).field(expression.tree)

    def constant(self, entry: Located, label: str) -> tuple[float, float] | float:
        """A further expression that is one number, or a pair, for the whole picture."""
        expression = parse(entry)
        self.used.update(expression.names)
        return Translator(expression, self._scope, self._builder).constant_pair(expression.tree, label)

    def program(self) -> Program:
        program = Program(self._builder.steps, self._builder.origins, self._outputs)
        for index, reach in program.reaches.items():
            if max(reach) > limits.TOTAL_REACH:
                expression, node = program.origins[index]
                raise expression.error(
                    node,
                    f"shift, depth and run carry this {max(reach)} pixels in all; the limit is {limits.TOTAL_REACH}",
                )
        for index in sorted(program.sees_land.intersection(program.reaches)):
            operator = OPERATORS.get(program.steps[index].action)
            if operator and operator.uses_grid and not (operator.reach or operator.moves or operator.only_in):
                expression, node = program.origins[index]
                raise expression.error(
                    node,
                    f"{operator.name}() repeats with every tile, so land() can't steer it",
                    "combine the two afterwards, as in depth(land()) + 3 * noise()",
                )
        return program


def _check_name(name: str, entry: Located) -> None:
    if not name.isidentifier() or keyword.iskeyword(name):
        raise PxbakeError(
            f"{quote(name)} can't be a name",
            where=entry.where,
            hint="use letters, digits and _, and no word such as `if`",
        )


def _in_order(reads: Mapping[str, tuple[str, ...]], definitions: Table) -> list[str]:
    needs = {name: [other for other in others if other in reads] for name, others in reads.items()}
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        circle = error.args[1][::-1]
        raise PxbakeError(
            f"names depend on each other in a circle: {' -> '.join(circle)}", where=definitions[circle[0]].where
        ) from None
