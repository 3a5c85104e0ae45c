"""Checks one expression against the language, and turns it into steps."""

import ast
from collections.abc import Mapping
from typing import Any, NamedTuple

from pxbake import limits
from pxbake.errors import PxbakeError, suggest
from pxbake.field import OPERATORS
from pxbake.field.art import Art
from pxbake.field.operator import REQUIRED, Accepts, Operator
from pxbake.read import values
from pxbake.recipe.arithmetic import ARITHMETIC, CHOOSE
from pxbake.recipe.builder import Builder, Computed, Operand
from pxbake.recipe.parse import LARGEST, Expression
from pxbake.recipe.program import GIVEN, RESULT, Origin, Step

_HIGHEST_POWER = 8
_LANGUAGE = (
    "a recipe has numbers, names, pairs, + - * / // % **, comparisons, and, or, not, `a if c else b` and operators"
)
_NO_COORDINATES = (
    "there is no raw x, y or t, so that every recipe tiles and loops: use stripes(), bricks().x or pulse()"
)
# A rule sees its cell's raw place, as a sprite does.
_ALSO_HAS = {"rule": "sprite"}
_ONLY_IN = {
    "rule": "works only in a spec's [[land]]",
    "sprite": "works only in a sprite: it sees a pixel's raw place, with which a tile would not meet itself",
    "edge": "works only in an edge, which is drawn around the cells that are painted",
}


class Pair(NamedTuple):
    x: Operand
    y: Operand


class Points(NamedTuple):
    pairs: tuple[Pair, ...]


class Results(NamedTuple):
    """An operator's several results, before one is picked."""

    step: int
    operator: Operator


Meaning = Operand | Pair | Points | Results | Art


class Translator:
    def __init__(self, expression: Expression, scope: Mapping[str, Meaning | None], builder: Builder) -> None:
        self.expression = expression
        self.error = expression.error
        self.scope = scope
        self.builder = builder

    def meaning(self, node: ast.expr) -> Meaning:
        # The commonest come first.
        match node:
            case ast.Name():
                return self._name(node)
            case ast.Constant(value=int() | float() as number):
                if abs(number) > LARGEST:
                    raise self.error(node, f"this number is too large: the limit is {LARGEST:g}")
                return number + 0
            case ast.BinOp(op=ast.Pow()):
                return self._power(node)
            case ast.BinOp() if type(node.op).__name__ in ARITHMETIC:
                return self._apply(node.op, node, self.field(node.left), self.field(node.right))
            case ast.Compare() if all(type(sign).__name__ in ARITHMETIC for sign in node.ops):
                sides = [self.field(side) for side in (node.left, *node.comparators)]
                tests = [self._apply(sign, node, *sides[at : at + 2]) for at, sign in enumerate(node.ops)]
                return self._connect(ast.And(), tests, node)
            case ast.BoolOp():
                return self._connect(node.op, [self.field(side) for side in node.values], node)
            case ast.Attribute():
                return self._result(node)
            case ast.Call(func=ast.Name()):
                return self._call(node)
            case ast.Tuple(elts=[x, y]):
                return Pair(self.field(x), self.field(y))
            case ast.Tuple() | ast.List() if points := self._points(node.elts):
                return points
            case ast.UnaryOp(op=ast.UAdd()):
                return self.field(node.operand)
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int())):
                return -self._constant(node.operand, "a number")
            case ast.UnaryOp(op=ast.USub() | ast.Not()):
                return self._apply(node.op, node, self.field(node.operand))
            case ast.IfExp():
                return self._apply(node, node, self.field(node.test), self.field(node.body), self.field(node.orelse))
        is_caret = isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor)
        raise self.error(
            node, "this is not part of the recipe language", "a power is written **" if is_caret else _LANGUAGE
        )

    def field(self, node: ast.expr) -> Operand:
        return self.as_field(self.meaning(node), node)

    def as_field(self, meaning: Meaning, node: ast.expr) -> Operand:
        if isinstance(meaning, (Computed, int, float)):
            return meaning
        if isinstance(meaning, Results):
            picks = " ".join(f".{name}" for name in meaning.operator.results)
            raise self.error(node, f"{meaning.operator.name}() has several results", f"pick one of {picks}")
        if isinstance(meaning, Pair):
            raise self.error(
                node, "expected a number or a field, found a pair", "a decimal is written with a point: 0.5"
            )
        if isinstance(meaning, Points):
            raise self.error(node, "a list of points has no value until it is drawn", "use polygon()")
        raise self.error(node, "a stamp has no value until it is placed", "use stamp() or scatter()")

    def constant_pair(self, node: ast.expr, label: str) -> tuple[float, float] | float:
        meaning = self.meaning(node)
        if isinstance(meaning, Pair):
            return self._as_constant(meaning.x, node, label), self._as_constant(meaning.y, node, label)
        return self._as_constant(meaning, node, label)

    def _points(self, nodes: list[ast.expr]) -> Points | None:
        pairs = tuple(meaning for node in nodes if isinstance(meaning := self.meaning(node), Pair))
        return Points(pairs) if len(pairs) == len(nodes) > 2 else None

    def _fields(self, node: ast.expr, accepts: Accepts) -> list[Operand]:
        """The one field of a `field` argument, the two of a `point`, or two for each of some `points`."""
        if accepts.kind == "points":
            meaning = self._points(node.elts) if isinstance(node, ast.Tuple | ast.List) else self.meaning(node)
            if not isinstance(meaning, Points) or len(meaning.pairs) > limits.POLYGON_POINTS:
                wanted = f"expected 3 to {limits.POLYGON_POINTS} points"
                raise self.error(node, wanted, "for example: polygon(((8, 1), (15, 15), (1, 15)))")
            return [operand for pair in meaning.pairs for operand in pair]
        meaning = self.meaning(node)
        if accepts.kind == "point":
            return list(meaning) if isinstance(meaning, Pair) else [self.as_field(meaning, node)] * 2
        return [self.as_field(meaning, node)]

    def _origin(self, node: ast.expr) -> Origin:
        return Origin(self.expression, node)

    def _apply(self, action: ast.AST, node: ast.expr, *operands: Operand) -> Operand:
        return self.builder.arithmetic(type(action).__name__, list(operands), self._origin(node))

    def _connect(self, word: ast.boolop, operands: list[Operand], node: ast.expr) -> Operand:
        """As in Python: `a and b` is b where a holds, and `a or b` is b where it doesn't."""
        left = operands[0]
        for right in operands[1:]:
            branches = [right, 0] if isinstance(word, ast.And) else [left, right]
            left = self.builder.arithmetic(CHOOSE, [left, *branches], self._origin(node))
        return left

    def _power(self, node: ast.BinOp) -> Operand:
        base, power = self.field(node.left), self.field(node.right)
        if isinstance(power, Computed) or power not in range(_HIGHEST_POWER + 1):
            raise self.error(
                node.right, f"a power must be a whole number from 0 to {_HIGHEST_POWER}", "for 0.5, use sqrt()"
            )
        product = base if power else 1
        for _ in range(int(power) - 1):
            product = self._apply(ast.Mult(), node, product, base)
        return product

    def _name(self, node: ast.Name) -> Meaning:
        meaning = self.scope.get(node.id)
        if meaning is not None:
            return meaning
        if node.id in self.builder.given:
            return self.builder.add(Step(GIVEN, settings=(("name", node.id),)), self._origin(node))
        if node.id in ("x", "y", "t"):
            hint = f"write canvas().{node.id}" if self.builder.kind in ("sprite", "rule") else _NO_COORDINATES
        elif node.id in OPERATORS:
            hint = f"it is an operator: call it, as in {OPERATORS[node.id].example}"
        elif self.builder.kind == "rule":
            hint = suggest(node.id, [*self.scope, *self.builder.given], "name an entry, or an expression under [masks]")
        else:
            hint = suggest(node.id, self.scope, "give it a value under [recipe], or draw it under [stamps]")
        raise self.error(node, f"unknown name {node.id!r}", hint)

    def _result(self, node: ast.Attribute) -> Operand:
        owner = self.meaning(node.value)
        if not isinstance(owner, Results):
            raise self.error(node, f"this has no named results, so it has no .{node.attr}")
        if node.attr not in owner.operator.results:
            hint = suggest(node.attr, owner.operator.results)
            raise self.error(node, f"{owner.operator.name}() has no result {node.attr!r}", hint)
        return self.builder.add(Step(RESULT, (owner.step,), settings=(("name", node.attr),)), self._origin(node))

    def _call(self, node: ast.Call) -> Meaning:
        assert isinstance(node.func, ast.Name)
        name = node.func.id
        if name not in OPERATORS:
            hint = "use wave(), which counts in turns" if name in ("sin", "cos") else suggest(name, sorted(OPERATORS))
            raise self.error(node.func, f"unknown operator {name!r}", hint)
        operator = OPERATORS[name]
        if operator.only_in not in (None, self.builder.kind, _ALSO_HAS.get(self.builder.kind)):
            raise self.error(
                node.func,
                f"{name}() {_ONLY_IN[operator.only_in]}",
                f'this file is no {operator.only_in}: its kind is "{self.builder.kind}"',
            )
        if name in ("min", "max") and len(node.args) > 2 and not node.keywords:
            best, *others = (self.field(argument) for argument in node.args)
            for other in others:
                best = self.builder.call(name, [("a", best), ("b", other)], {}, self._origin(node))
            return best
        fields: list[tuple[str, Operand]] = []
        settings = {}
        for key, given in self._bind(operator, node).items():
            accepts = operator.parameters[key].accepts
            if accepts.kind in ("field", "point", "points"):
                fields += [(key, operand) for operand in self._fields(given, accepts)]
            else:
                settings[key] = self._setting(given, accepts, f"{name}({key}=)")
        called = self.builder.call(name, fields, settings, self._origin(node))
        return (
            Results(self.builder.step_of(called, self._origin(node)), operator)
            if operator.has_named_results
            else called
        )

    def _bind(self, operator: Operator, node: ast.Call) -> dict[str, ast.expr]:
        """Each argument's text, by name, in the order of the signature."""
        usage = f"for example: {operator.example}"
        positional = [name for name, parameter in operator.parameters.items() if parameter.positional]
        if len(node.args) > len(positional):
            takes = f"at most {len(positional)} argument{'s' * (len(positional) > 1)}" if positional else "no arguments"
            raise self.error(node.args[len(positional)], f"{operator.name}() takes {takes} without a name", usage)
        given = dict(zip(positional, node.args, strict=False))
        for keyword in node.keywords:
            if keyword.arg not in operator.parameters:
                hint = suggest(keyword.arg or "", operator.parameters)
                raise self.error(keyword, f"{operator.name}() has no argument {keyword.arg or '**'!r}", hint)
            if keyword.arg in given:
                raise self.error(keyword, f"{operator.name}() is given {keyword.arg!r} twice")
            given[keyword.arg] = keyword.value
        for name, parameter in operator.parameters.items():
            if parameter.default is REQUIRED and name not in given:
                raise self.error(node, f"{operator.name}() needs its argument {name!r}", usage)
        if "cell" in given and "count" in given:
            raise self.error(node, f"{operator.name}() takes cell or count, not both")
        return {name: given[name] for name in operator.parameters if name in given}

    def _setting(self, node: ast.expr, accepts: Accepts, label: str) -> Any:
        if accepts.kind == "stamp":
            meaning = self.meaning(node)
            if not isinstance(meaning, Art):
                raise self.error(node, f"{label} takes the name of a stamp", "draw one under [stamps]")
            return meaning
        value = self.constant_pair(node, label)
        parse: Any = (values.whole if "whole" in accepts.kind else values.number)(accepts.low, accepts.high)
        try:
            return (values.pair(parse) if "pair" in accepts.kind else parse)(value)
        except PxbakeError as error:
            raise self.error(node, f"{label}: {error.message}") from None

    def _constant(self, node: ast.expr, label: str) -> float:
        return self._as_constant(self.meaning(node), node, label)

    def _as_constant(self, meaning: Meaning, node: ast.expr, label: str) -> float:
        operand = self.as_field(meaning, node)
        if isinstance(operand, Computed):
            raise self.error(node, f"{label} takes one finite number for the whole tile", "a field can't stand here")
        return operand
