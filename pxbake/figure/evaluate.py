"""Works out one of a figure's expressions: a number, a point or a joint, for many cels at once."""

import ast
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

import numpy as np

from pxbake.errors import suggest
from pxbake.field.grid import Field
from pxbake.field.trig import bearing
from pxbake.figure.space import Joint, Point, cos, number, of_cels, sin, stacked
from pxbake.recipe.arithmetic import ARITHMETIC
from pxbake.recipe.parse import LARGEST, Expression

Value = Field | Point | Joint

_ZERO, _ONE = number(0), number(1)
_ANGLES = ("yaw", "pitch", "roll")
_LANGUAGE = (
    "a figure has numbers, names, points, + - * / // %, comparisons, and, or, not, `a if c else b` and functions"
)
# Each function of numbers alone, with the fewest and the most arguments that it takes.
_MATHS: dict[str, tuple[Callable[..., Field], int, int]] = {
    "abs": (np.abs, 1, 1),
    "angle": (lambda x, y: (bearing(x, -y) * 360 + 180) % 360 - 180, 2, 2),
    "clamp": (lambda x, low=_ZERO, high=_ONE: np.minimum(np.maximum(x, low), high), 1, 3),
    "cos": (cos, 1, 1),
    "floor": (np.floor, 1, 1),
    "fract": (lambda x: x - np.floor(x), 1, 1),
    "hypot": (lambda *sides: np.sqrt(reduce(np.add, (side * side for side in sides))), 2, 3),
    "max": (lambda *all_: reduce(np.maximum, all_), 2, 16),
    "min": (lambda *all_: reduce(np.minimum, all_), 2, 16),
    "round": (lambda x: np.floor(x + 0.5), 1, 1),
    "sin": (sin, 1, 1),
    "sqrt": (lambda x: np.sqrt(np.maximum(x, 0)), 1, 1),
    "zigzag": (lambda x: np.abs(2 * (x - np.floor(x + 0.5))), 1, 1),
}
_OTHERS = {"lag": (2, 2), "mix": (3, 3), "snap": (1, 1), "tilted": (2, 2), "turn": (1, 1)}
FUNCTIONS = sorted([*_MATHS, *_OTHERS])


class Context(NamedTuple):
    """What functions know beyond their arguments."""

    # The joint between the feet. On a surface it is seldom needed, and dear.
    root: Callable[[], Joint]
    tilt: float
    # For each cel, the one that is so many frames earlier in its animation. None on a surface.
    earlier: Callable[[Field], np.ndarray] | None


def value_of_cels(value: Value, cels: np.ndarray) -> Value:
    if isinstance(value, Joint):
        return value.of_cels(cels)
    return Point(of_cels(value.xyz, cels)) if isinstance(value, Point) else of_cels(value, cels)


def called(value: Value) -> str:
    return "a joint" if isinstance(value, Joint) else "a point" if isinstance(value, Point) else "a number"


def as_joint(value: Point | Joint, root: Callable[[], Joint]) -> Joint:
    return root().moved(value.xyz) if isinstance(value, Point) else value


def combined(combine: Callable[[Field, Field], Field], a: Value, b: Value, root: Callable[[], Joint]) -> Value | None:
    """Two of a kind, array by array. None if one is a number and the other is not."""
    if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
        return combine(a, b) if isinstance(a, np.ndarray) and isinstance(b, np.ndarray) else None
    if isinstance(a, Point) and isinstance(b, Point):
        return Point(combine(a.xyz, b.xyz))
    a, b = as_joint(a, root), as_joint(b, root)
    return Joint(combine(a.at, b.at), combine(a.axes, b.axes))


class Evaluator:
    def __init__(self, expression: Expression, look_up: Callable[[str], Value], context: Context) -> None:
        self._error, self._look_up, self._context = expression.error, look_up, context

    def value(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(value=int() | float() as constant) if abs(constant) <= LARGEST:
                return number(constant)
            case ast.Name():
                return self._look_up(node.id)
            case ast.Tuple(elts=[_, _, _]):
                return Point(stacked(*map(self.number, node.elts)))
            case ast.Tuple():
                raise self._error(node, f"a point has 3 numbers, and this has {len(node.elts)}", "(left, ahead, up)")
            case ast.Attribute(attr="x" | "y" | "z"):
                return self._point(node.value)["xyz".index(node.attr)]
            case ast.Call(func=ast.Name(id=name)):
                return self._call(name, node)
            case ast.UnaryOp(op=ast.USub()):
                operand = self.value(node.operand)
                return -operand if isinstance(operand, np.ndarray) else Point(-self._as_point(operand))
            case ast.UnaryOp(op=ast.UAdd()):
                return self.value(node.operand)
            case ast.UnaryOp(op=ast.Not()):
                return (self.number(node.operand) == 0).astype(np.float32)
            case ast.BinOp() if type(node.op).__name__ in ARITHMETIC:
                return self._arithmetic(node)
            case ast.Compare() if all(type(sign).__name__ in ARITHMETIC for sign in node.ops):
                sides = [self.number(side) for side in (node.left, *node.comparators)]
                tests = (ARITHMETIC[type(sign).__name__](*sides[at : at + 2]) for at, sign in enumerate(node.ops))
                return reduce(np.logical_and, tests).astype(np.float32)
            case ast.BoolOp(op=ast.And()):
                return reduce(lambda a, b: np.where(a != 0, b, a), map(self.number, node.values))
            case ast.BoolOp():
                return reduce(lambda a, b: np.where(a != 0, a, b), map(self.number, node.values))
            case ast.IfExp():
                holds = self.number(node.test) != 0
                return self._combined(lambda a, b: np.where(holds, a, b), node.body, node.orelse, node)
        raise self._error(node, "this is not part of a figure's language", _LANGUAGE)

    def number(self, node: ast.expr) -> Field:
        value = self.value(node)
        if not isinstance(value, np.ndarray):
            raise self._error(node, f"expected a number, found {called(value)}", "its .x, .y and .z are numbers")
        return value

    def joint(self, node: ast.expr) -> Joint:
        return as_joint(self._place(node), self._context.root)

    def _place(self, node: ast.expr) -> Point | Joint:
        value = self.value(node)
        if isinstance(value, np.ndarray):
            raise self._error(node, "expected a point or a joint, found a number", "a point is (left, ahead, up)")
        return value

    def _point(self, node: ast.expr) -> Field:
        return self._as_point(self._place(node))

    def _as_point(self, place: Point | Joint) -> Field:
        return place.xyz if isinstance(place, Point) else self._context.root().local(place.at)

    def _combined(self, combine: Callable[[Field, Field], Field], a: ast.expr, b: ast.expr, node: ast.expr) -> Value:
        first, second = self.value(a), self.value(b)
        result = combined(combine, first, second, self._context.root)
        if result is None:
            raise self._error(node, f"one of these is {called(first)} and the other {called(second)}")
        return result

    def _arithmetic(self, node: ast.BinOp) -> Value:
        left, right, apply = self.value(node.left), self.value(node.right), ARITHMETIC[type(node.op).__name__]
        match left, node.op, right:
            case np.ndarray(), _, np.ndarray():
                return apply(left, right)
            case Point(), _, Point():
                return Point(apply(left.xyz, right.xyz))
            case Point(), ast.Mult() | ast.Div(), np.ndarray():
                return Point(apply(left.xyz, right))
            case np.ndarray(), ast.Mult(), Point():
                return Point(left * right.xyz)
            case Joint(), ast.Add() | ast.Sub(), Point():
                return left.moved(apply(_ZERO, right.xyz))
            case Point(), ast.Add(), Joint():
                return right.moved(left.xyz)
        raise self._error(
            node,
            f"this can't be done with {called(left)} and {called(right)}",
            "add a point to move something, as in head + (0, 0, 3); mix(a, b, 0.5) lies between two joints",
        )

    def _call(self, name: str, node: ast.Call) -> Value:
        self._check_call(name, node)
        if name in _MATHS:
            return _MATHS[name][0](*map(self.number, node.args))
        first, last, context = node.args[0], node.args[-1], self._context
        if name == "turn":
            angles = {keyword.arg: self.number(keyword.value) for keyword in node.keywords}
            return self.joint(first).turned(*(angles.get(angle, _ZERO) for angle in _ANGLES))
        if name == "snap":
            return self.joint(first).snapped()
        if name == "tilted":
            return self.joint(first).seen_from(self.number(last) * context.tilt, context.tilt)
        if name == "mix":
            share = self.number(last)
            mixed = self._combined(lambda a, b: a + (b - a) * share, first, node.args[1], node)
            return Joint(mixed.at, self.joint(first).axes) if isinstance(mixed, Joint) else mixed
        if context.earlier is None:
            raise self._error(node, "lag() can't be used on a surface", "give it a name under [recipe], and use that")
        return value_of_cels(self.value(first), context.earlier(self.number(last)))

    def _check_call(self, name: str, node: ast.Call) -> None:
        if name not in FUNCTIONS:
            raise self._error(node.func, f"a figure has no function {name!r}", suggest(name, FUNCTIONS))
        fewest, most = _OTHERS.get(name) or _MATHS[name][1:]
        if not fewest <= len(node.args) <= most:
            count = f"{fewest} to {most} arguments" if most > fewest else f"{most} argument{'s' * (most > 1)}"
            hint = "angles have names: turn(head, yaw=30, pitch=10)" if name == "turn" else ""
            raise self._error(node, f"{name}() takes {count}, and is given {len(node.args)}", hint)
        allowed = _ANGLES if name == "turn" else ()
        for keyword in node.keywords:
            if keyword.arg not in allowed:
                hint = suggest(keyword.arg or "", allowed)
                raise self._error(keyword, f"{name}() has no argument {keyword.arg or '**'!r}", hint)
