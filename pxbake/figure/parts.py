"""Reads a `[[part]]`: a shape, paint on other parts, or a stamp."""

from collections.abc import Mapping
from typing import NamedTuple

from pxbake import limits
from pxbake.errors import PxbakeError, quote, suggest
from pxbake.field.art import Art
from pxbake.read import values
from pxbake.read.table import Located, Table
from pxbake.recipe.parse import Expression, parse

_ANY = ("name", "ramp", "when", "glow")
_PLACED = (*_ANY, "mirror", "copies", "outline", "forward")
_SURFACE = ("where", "tone", "lift")
_SHAPE = (*_PLACED, *_SURFACE, "shine", "shade")
# The key that says what a part is, and the others that it may have.
_FORMS = {
    "ball": (*_SHAPE, "radius", "square"),
    "limb": (*_SHAPE, "radius"),
    "cone": (*_SHAPE, "radius", "depth"),
    "box": (*_SHAPE, "size"),
    "flat": _SHAPE,
    "paint": (*_ANY, *_SURFACE, "at"),
    "stamp": (*_PLACED, "at", "on", "pick"),
}
_FEWEST_JOINTS = {"limb": 2, "cone": 2, "flat": 3}
_EXPRESSIONS = ("when", "forward", "square", "depth", "pick", *_SURFACE)


class BodyPart(NamedTuple):
    # One of `_FORMS`.
    form: str
    # Parts of one name have no line between them, and are painted and hidden together.
    name: str
    joints: tuple[Expression, ...]
    # A ball's radius, a box's size, or the radius at each joint.
    sizes: tuple[Expression, ...]
    # Those of `_EXPRESSIONS` that it has.
    given: Mapping[str, Expression]
    ramp: Located | None
    # The parts or slots that paint or a stamp lies on.
    on: tuple[str, ...]
    stamps: tuple[Art, ...]
    sides: tuple[int, ...]
    copies: int
    shine: float
    shade: float
    outline: bool
    glow: bool
    where: str

    @property
    def expressions(self) -> tuple[Expression, ...]:
        return (*self.joints, *self.sizes, *self.given.values())

    @property
    def shapes(self) -> int:
        return len(self.sides) * self.copies * max(1, len(self.joints) - 1)


def read_part(table: Table, stamps: Mapping[str, Art]) -> BodyPart:
    form = _form(table)
    joints = _joints(table, form)
    on = table.read("paint" if form == "paint" else "on", names, ())
    if not on:
        table.require("ramp", values.text, 'name one from [ramps], as in ramp = "skin"')
    return BodyPart(
        form=form,
        name=table.read("name", values.text, ""),
        joints=joints,
        sizes=_sizes(table, form, len(joints)),
        given={key: parse(table[key]) for key in _EXPRESSIONS if key in table},
        ramp=table.get("ramp"),
        on=on,
        stamps=table.read("stamp", lambda written: tuple(_stamp(name, stamps) for name in names(written)), ()),
        sides=(-1, 1) if table.read("mirror", values.switch, False) else (1,),
        copies=table.read("copies", values.whole(1, limits.FIGURE_SHAPES), 1),
        shine=table.read("shine", values.number(0, 1), 0.25),
        shade=table.read("shade", values.number(0, 1), 0.3),
        outline=table.read("outline", values.switch, True),
        glow=table.read("glow", values.switch, False),
        where=table.where,
    )


def names(written: object) -> tuple[str, ...]:
    """One name, or a list of some."""
    if written == []:
        raise PxbakeError("the list is empty")
    return tuple(map(values.text, written if isinstance(written, list) else [written]))


def _form(table: Table) -> str:
    forms = [form for form in _FORMS if form in table]
    if len(forms) != 1:
        table.allow(*_FORMS, *dict.fromkeys(key for keys in _FORMS.values() for key in keys))
        found = f"is both a {forms[0]} and a {forms[1]}" if forms else "doesn't say what it is"
        raise PxbakeError(f"the part {found}", where=table.where, hint=f"give it one of {', '.join(_FORMS)}")
    table.allow(forms[0], *_FORMS[forms[0]])
    return forms[0]


def _joints(table: Table, form: str) -> tuple[Expression, ...]:
    if form == "stamp":
        table.require("at", lambda written: written, 'say where, as in at = "head + (2, 5, 0)"')
    if form not in _FEWEST_JOINTS:
        key = form if form in ("ball", "box") else "at"
        return (_point(table[key]),) if key in table else ()
    entry, fewest = table[form], _FEWEST_JOINTS[form]
    if not isinstance(entry.value, list) or not fewest <= len(entry.value) <= limits.POLYGON_POINTS:
        raise PxbakeError(
            f"a {form} is a list of {fewest} to {limits.POLYGON_POINTS} joints, and this is {quote(entry.value)}",
            where=entry.where,
            hint=f'for example: {form} = ["hip", "hip + (0, 0, 4)", "hip + (3, 0, 4)"]',
        )
    return tuple(_point(entry._replace(value=joint)) for joint in entry.value)


def _sizes(table: Table, form: str, joints: int) -> tuple[Expression, ...]:
    key = next((key for key in ("radius", "size") if key in _FORMS[form]), None)
    if key is None:
        return ()
    table.require(key, lambda written: written, f"for example: {key} = 3")
    entry = table[key]
    if form in ("ball", "box"):
        return (_point(entry),)
    radii = entry.value if isinstance(entry.value, list) else [entry.value] * joints
    if len(radii) != joints:
        raise PxbakeError(
            f"there are {len(radii)} radii for {joints} joints", where=entry.where, hint="give one, or one for each"
        )
    return tuple(parse(entry._replace(value=radius)) for radius in radii)


def _point(entry: Located) -> Expression:
    """An expression, or its three parts as a list."""
    if isinstance(entry.value, list) and entry.value:
        entry = entry._replace(value=f"({', '.join(parse(entry._replace(value=each)).text for each in entry.value)},)")
    return parse(entry)


def _stamp(name: str, stamps: Mapping[str, Art]) -> Art:
    if name not in stamps:
        raise PxbakeError(f"unknown stamp {quote(name)}", hint=suggest(name, stamps, "draw it under [stamps]"))
    return stamps[name]
