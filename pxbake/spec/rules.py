"""Reads a spec's `[[rule]]` and `[[land]]` blocks, and the `[masks]` that they share."""

import zlib
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from pxbake import limits
from pxbake.errors import PxbakeError, quote
from pxbake.field import OPERATORS
from pxbake.read import values
from pxbake.read.table import Located, Table
from pxbake.recipe.compile import Recipe
from pxbake.recipe.parse import parse
from pxbake.recipe.program import Program
from pxbake.spec import parsers
from pxbake.spec.entry import Entry, Thing
from pxbake.spec.position import position_of
from pxbake.spec.spec import EMPTY_NAME, Rule, Spec, mask_name

# What a rule may read beside the spec's own names.
_ALWAYS_GIVEN = (EMPTY_NAME, "solid", "props", "typed", "slope", "height", "columns", "rows")
_SLOPES = ("/", "\\")
_KINDS_OF_OPERATOR = ("maths", "masks", "noise", "rules")
_OTHER_OPERATORS = ("shift", "outline", "grow", "worley", "canvas", "roll", "disc", "box", "line", "polygon")


def mirrored_by_rules(top: Table) -> set[str]:
    """The names of the entries that need mirrored copies on the sheet."""
    flipping = (rule for rule in top.tables("rule") if rule.read("flip", _mirrored_share, 0))
    return {mask_name(name).casefold() for rule in flipping for name in rule.read("put", parsers.names, ())}


def read_rules(top: Table, key: str, spec: Spec) -> tuple[Rule, ...]:
    """`key` is rule or land."""
    tables = top.tables(key)
    if len(tables) > limits.RULES:
        raise PxbakeError(f"there are {len(tables):,} of these; the limit is {limits.RULES}", where=top[key].where)
    grounds = [name for name, things in spec.mask_names.items() if any(thing.is_ground for thing in things)]
    given = dict.fromkeys([*spec.mask_names, *(f"has_{name}" for name in grounds), *_ALWAYS_GIVEN])
    masks, seen = top.table("masks"), Counter[tuple[str, ...]]()
    if clash := next((name for name in masks if name in given), None):
        raise PxbakeError(f"{quote(clash)} is a mask already", where=masks[clash].where, hint="give this another name")
    if key == "rule" and masks:
        with _at_its_line(masks):
            Recipe(masks, Table(), "rule", fields=given)
    rules = []
    for table in tables:
        with _at_its_line(table, masks):
            table.allow("where", "put", "chance", "apart", *(("jitter", "flip", "beneath") if key == "rule" else ()))
            written = table.require("put", parsers.names, 'name an entry, as in put = "oak"')
            put = table.require("put", lambda names: _things(parsers.names(names), spec, key))
            names = tuple(map(_first_name, put, written))
            seen[names] += 1
            rules.append(
                Rule(
                    origin=table.where,
                    where=_program(table, masks, given, key),
                    put=put,
                    chance=table.read("chance", values.number(0, 1), 1),
                    apart=table.read("apart", values.whole(1, limits.APART), 1),
                    jitter=table.read("jitter", parsers.jitter, (0, 0)),
                    mirrored_share=table.read("flip", _mirrored_share, 0),
                    goes_beneath=table.read("beneath", values.switch, False),
                    # By what it puts, so that adding or tuning another rule leaves its dice alone.
                    salt=zlib.crc32(repr((key, names, seen[names])).encode()),
                )
            )
    return tuple(rules)


def _first_name(thing: Thing | str, written: str) -> str:
    """So that renaming an entry moves nothing that rules put."""
    return thing.was[0] if isinstance(thing, Entry) and thing.was else written


def _things(names: tuple[str, ...], spec: Spec, key: str) -> tuple[Thing | str, ...]:
    if not 1 <= len(names) <= limits.PUTS:
        raise PxbakeError(f"a rule puts one of 1 to {limits.PUTS} things, and this has {len(names):,}")
    is_word = [name in _SLOPES or (name == EMPTY_NAME and name not in spec.mask_names) for name in names]
    things = tuple(name if word else spec.thing_named(name) for name, word in zip(names, is_word, strict=True))
    for thing in (thing for thing in things if not isinstance(thing, str)):
        if key == "land" and not (thing.symbol or thing.is_zone):
            raise PxbakeError(
                f"{quote(thing.name)} has no symbol, and land is a level that could be typed",
                hint="give it one, or put it with a [[rule]]",
            )
    return things


def _mirrored_share(value: object) -> float:
    if isinstance(value, bool):
        return float(value)
    values.choice(["random"])(value)
    return 0.5


def _program(rule: Table, masks: Table, given: Collection[str], key: str) -> Program:
    rule.require("where", values.text, 'for example: where = "lawn and noise(cell=4) > 0.6"')
    needed: dict[str, Located] = {}
    pending = [rule["where"]]
    while pending:
        fresh = {name: masks[name] for name in parse(pending.pop()).names if name in masks and name not in needed}
        needed |= fresh
        pending += fresh.values()
    recipe = Recipe(Table(needed), Table(), "rule", fields=[*given, *masks.keys() - needed.keys()])
    recipe.output("where", rule["where"])
    program = recipe.program()
    for index in program.used:
        step, (expression, node) = program.steps[index], program.origins[index]
        operator = OPERATORS.get(step.action)
        if operator and operator.kind not in _KINDS_OF_OPERATOR and operator.name not in _OTHER_OPERATORS:
            hint = "a rule has masks, noises, shapes, canvas() and arithmetic"
            raise expression.error(node, f"{operator.name}() draws a tile, and not a level", hint)
        if operator and operator.kind == "rules" and key != "land":
            hint = "use it in [[land]]; an edit to a level must change nothing far away"
            raise expression.error(node, f"{operator.name}() looks over the whole level", hint)
        if step.setting("count"):
            raise expression.error(node, "a level has no tile to count features in", "write cell=8, in cells")
        if index in program.moving:
            raise expression.error(node, "this moves, and a level has no frames", "leave out drift, evolve and .t")
    return program


@contextmanager
def _at_its_line(*tables: Table) -> Iterator[None]:
    """Adds its line to an error about one of these tables or their keys."""
    try:
        yield
    except PxbakeError as error:
        keys = [entry for table in tables for entry in table.values()]
        blamed = [entry for entry in keys if entry.where == error.where] or list(tables[0].values())
        if blamed and (position := position_of(blamed[0])):
            error.where += f" (line {position[0]})"
        raise
