"""What each of an outfit's names is worth in each cel."""

import ast
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError, quote, suggest
from pxbake.field.grid import Field
from pxbake.figure.actions import Row
from pxbake.figure.evaluate import Context, Evaluator, Value, called, combined, value_of_cels
from pxbake.figure.model import GIVEN, SURFACE
from pxbake.figure.shots import Shots
from pxbake.figure.space import Joint, Point, cos, number, sin
from pxbake.figure.wardrobe import Outfit, own_name
from pxbake.recipe.parse import Expression

_FARTHEST = 1e5
# Below these, a shorter expression or fewer cels save no time.
_LEAST_LENGTH, _FEWEST_CELS = 20, 512


class Camera(NamedTuple):
    tilt: float
    zoom: float
    # Whether the facings to the left are those to the right, in a mirror.
    flips: bool


class _Posed(NamedTuple):
    action: str
    slot: str
    row: Row


class Pose:
    """Works out the whole recipe, and so checks it. What reads `side` or `copy` is worked out again for each."""

    def __init__(self, outfit: Outfit, shots: Shots, camera: Camera) -> None:
        self._recipe, self._shots = outfit.recipe, shots
        self.handedness = np.where(camera.flips & (shots.heading < 0), number(-1), number(1))
        root = Joint.between_feet(shots.heading, camera.tilt, camera.zoom, self.handedness)
        self.context = Context(lambda: root, camera.tilt, shots.earlier)
        self._rows: dict[str, list[_Posed]] = {name: [] for name in self._recipe}
        for action, (slot, written) in outfit.actions.items():
            for name, row in written.rows.items():
                if self._full_name(slot, name) not in self._recipe:
                    hint = suggest(name, self._known(slot), f"give it a value at rest under [recipe]: {name} = 0")
                    raise PxbakeError(f"there is no pose {quote(name)}", where=row.where, hint=hint)
                self._rows[self._full_name(slot, name)].append(_Posed(action, slot, row))
        # For each name, in an order that can be worked out: all that it reads, however indirectly.
        self._reads = self._dependencies()
        self._check_effort(outfit)
        frame, frames = number(shots.frame), number(shots.frames)
        given = {"frame": frame, "frames": frames, "t": frame / frames, "zoom": number(camera.zoom)}
        given |= {"toward": cos(shots.heading), "across": sin(shots.heading) * self.handedness}
        self._values: dict[tuple[int, int], Mapping[str, Value]] = {}
        self._values[1, 0] = self._worked_out({**given, "side": number(1), "copy": number(0)}, None)

    def scope(self, slot: str, side: int = 1, copy: int = 0) -> "Scope":
        if (side, copy) not in self._values:
            values = {**self._values[1, 0], "side": number(side), "copy": number(copy)}
            changed = {name for name, differs in (("side", side != 1), ("copy", copy)) if differs}
            self._values[side, copy] = self._worked_out(values, changed)
        return Scope(self, slot, self._values[side, copy])

    def is_place(self, name: str) -> bool:
        return isinstance(self._values[1, 0].get(name), Point | Joint)

    def evaluator(self, slot: str, expression: Expression, values: Mapping[str, Value], context: Context) -> Evaluator:
        def look_up(name: str) -> Value:
            if (full := self._full_name(slot, name)) not in values:
                self.names_read(slot, expression)
                message = f"{name!r} has a value only on a surface"
                raise _name_error(expression, name, message, "x, y and z are for a part's where, tone and lift")
            return values[full]

        return Evaluator(expression, look_up, context)

    def on_surface(self, slot: str, expression: Expression, of_cels: Mapping[str, Value], pixels: "Pixels") -> Field:
        direct = self.names_read(slot, expression)
        needed = direct.union(*(self._reads.get(name, ()) for name in direct))
        values = {name: value_of_cels(of_cels[name], pixels.cels) for name in needed if name in of_cels}
        values |= dict(zip(SURFACE, pixels.xyz, strict=True))
        context = Context(lambda: self.context.root().of_cels(pixels.cels), self.context.tilt, None)
        for name in self._reads:
            if name in needed and name not in values:
                owner, written = self._recipe[name]
                values[name] = self.evaluator(owner, written, values, context).value(written.tree)
        result = self.evaluator(slot, expression, values, context).number(expression.tree)
        return np.broadcast_to(np.nan_to_num(result), pixels.cels.shape)

    def names_read(self, slot: str, expression: Expression) -> set[str]:
        for name in expression.names:
            if self._full_name(slot, name) not in self._recipe and name not in (*GIVEN, *SURFACE):
                whose = f", in this gear or in the figure that has it as its {slot!r}" if slot else ""
                hint = suggest(name, [*self._known(slot), *GIVEN], f"give it a value under [recipe]{whose}")
                raise _name_error(expression, name, f"unknown name or joint {name!r}", hint)
        return {self._full_name(slot, name) for name in expression.names}

    def _full_name(self, slot: str, name: str) -> str:
        return own if (own := own_name(slot, name)) in self._recipe else name

    def _known(self, slot: str) -> list[str]:
        return [name for full in self._recipe if "." not in (name := full.removeprefix(f"{slot}."))]

    def _dependencies(self) -> dict[str, set[str]]:
        direct = {}
        for name, (slot, expression) in self._recipe.items():
            direct[name] = self.names_read(slot, expression)
            for posed in self._rows[name]:
                if isinstance(posed.row.values, Expression):
                    direct[name] |= self.names_read(posed.slot, posed.row.values)
        try:
            order = list(TopologicalSorter({name: sorted(read) for name, read in direct.items()}).static_order())
        except CycleError as error:
            circle = error.args[1][::-1]
            where = self._recipe[circle[0]][1].where
            raise PxbakeError(f"names depend on each other in a circle: {' -> '.join(circle)}", where=where) from None
        reads: dict[str, set[str]] = {}
        for name in order:
            if name in direct:
                reads[name] = direct[name].union(*(reads.get(other, ()) for other in direct[name]))
        return reads

    def _check_effort(self, outfit: Outfit) -> None:
        """An expression counts once for each time that it is worked out."""
        parts = [worn.part for worn in outfit.parts]
        scopes = max((len(part.sides) * part.copies for part in parts), default=1)
        written: list[tuple[str, object]] = [(name, expression) for name, (_, expression) in self._recipe.items()]
        written += [(name, row.values) for name in self._rows for _, _, row in self._rows[name]]
        length = sum(
            len(expression.text) * (1 if self._reads[name].isdisjoint(("side", "copy", *SURFACE)) else scopes)
            for name, expression in written
            if isinstance(expression, Expression)
        )
        for part in parts:
            targets = [worn.part for worn in outfit.parts if part.form == "paint" and worn.is_among(part.on)]
            times = sum(len(each.sides) * each.copies for each in targets or [part])
            length += times * sum(_LEAST_LENGTH + len(expression.text) for expression in part.expressions)
        if length > (most := limits.FIGURE_EFFORT // max(len(self._shots.frame), _FEWEST_CELS)):
            raise PxbakeError(
                f"with each copy and side, its expressions have {length:,} characters; here the limit is {most:,}",
                hint="ask for fewer actions or facings, or give its parts fewer copies",
            )

    def _worked_out(self, values: dict[str, Value], changed: set[str] | None) -> dict[str, Value]:
        for name, reads in self._reads.items():
            if reads.isdisjoint(SURFACE) and (changed is None or not reads.isdisjoint(changed)):
                slot, expression = self._recipe[name]
                value = self.evaluator(slot, expression, values, self.context).value(expression.tree)
                for posed in self._rows[name]:
                    if posed.action in self._shots.in_action:
                        value = self._posed(value, posed, values)
                values[name] = value
        return values

    def _posed(self, rest: Value, posed: _Posed, values: Mapping[str, Value]) -> Value:
        shots, row = self._shots, posed.row.values
        if isinstance(row, Expression):
            value = self.evaluator(posed.slot, row, values, self.context).value(row.tree)
        else:
            # Gear's rows are stretched to the frames of the wearer's action.
            picked = row[..., (2 * shots.frame + 1) * row.shape[-1] // (2 * shots.frames)]
            value = Point(picked) if row.ndim == 2 else picked
        here = shots.in_action[posed.action]
        result = combined(lambda a, b: np.where(here, a, b), value, rest, self.context.root)
        if result is None:
            raise PxbakeError(
                f"this is {called(value)}, but under [recipe] it is {called(rest)}", where=posed.row.where
            )
        return result


class Pixels(NamedTuple):
    """Places on a surface: the cel of each, and where it lies from the part's joint."""

    cels: np.ndarray
    xyz: Field


class Scope(NamedTuple):
    """The names as one copy of a part sees them."""

    pose: Pose
    slot: str
    values: Mapping[str, Value]

    def number(self, expression: Expression) -> Field:
        return _checked(self._evaluator(expression).number(expression.tree), expression)

    def joint(self, expression: Expression) -> Joint:
        joint = self._evaluator(expression).joint(expression.tree)
        return Joint(_checked(joint.at, expression), _checked(joint.axes, expression))

    def extent(self, expression: Expression) -> Field:
        """Three lengths, for which one number may stand."""
        value = self._evaluator(expression).value(expression.tree)
        return _checked(value.xyz, expression) if isinstance(value, Point) else np.stack([self.number(expression)] * 3)

    def on_surface(self, expression: Expression, pixels: Pixels) -> Field:
        return self.pose.on_surface(self.slot, expression, self.values, pixels)

    def _evaluator(self, expression: Expression) -> Evaluator:
        return self.pose.evaluator(self.slot, expression, self.values, self.pose.context)


def _checked(array: Field, expression: Expression) -> Field:
    if not (np.abs(array) < _FARTHEST).all():
        message = f"in some frame this is beyond {_FARTHEST:,.0f} pixels, or no number at all"
        raise expression.error(expression.tree, message, "look for a division by 0")
    return array


def _name_error(expression: Expression, name: str, message: str, hint: str) -> PxbakeError:
    node = next(node for node in ast.walk(expression.tree) if isinstance(node, ast.Name) and node.id == name)
    return expression.error(node, message, hint)
