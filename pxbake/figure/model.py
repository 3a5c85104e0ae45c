"""Reads one file, a figure's or its gear's, with those that it extends."""

import keyword
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pxbake import limits
from pxbake.asset.knobs import read_ranges
from pxbake.errors import PxbakeError, located, quote
from pxbake.field.art import Art
from pxbake.figure.actions import Action, read_actions
from pxbake.figure.parts import BodyPart, names, read_part
from pxbake.figure.ramps import choices_of
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.kinds import ABOUT_KEYS, FILE_KINDS, Kind
from pxbake.read.table import Located, Table
from pxbake.recipe.parse import Expression, parse

# What every expression may read, and what only those of a surface may.
GIVEN = ("side", "copy", "frame", "frames", "t", "toward", "across", "zoom")
SURFACE = ("x", "y", "z")

_SHARED = (*ABOUT_KEYS, "recipe", "ranges", "ramps", "stamps", "part", "action", "hides")
_OWN: dict[Kind, tuple[str, ...]] = {
    "figure": ("size", "anchor", "footprint", "flips", "actions", "wear", "mood", "portrait"),
    "gear": ("slot", "wearer"),
}


class Model(NamedTuple):
    """A body, or one piece of gear. Where a name has several values, each variant picks one."""

    path: Path
    table: Table
    recipe: Mapping[str, list[Expression]]
    ramps: Mapping[str, list[Located]]
    # The wearer's names that gear gives other values.
    wearer: Mapping[str, Expression]
    parts: tuple[BodyPart, ...]
    actions: Mapping[str, Action]
    # The names of others' parts, and slots.
    hides: frozenset[str]
    # The values in its files, and the settings that reach it.
    written: str

    @property
    def knobs(self) -> dict[str, float]:
        """The numbers that it gives a range, as its first variant has them."""
        recipe = self.table.table("recipe")
        firsts = Table({name: listed(entry)[0] for name, entry in recipe.items()})
        return {name: firsts[name].value for name in read_ranges(self.table.table("ranges"), firsts)}

    @property
    def shapes(self) -> int:
        return sum(part.shapes for part in self.parts)

    @property
    def settable(self) -> list[str]:
        return [*self.recipe, *self.ramps]


_AS_WRITTEN: WeakKeyDictionary[Inputs, dict[tuple[Path, Kind], Model]] = WeakKeyDictionary()


def read_model(path: Path, kind: Kind, inputs: Inputs, settings: Table) -> Model:
    """`settings` may name more than it has. Its files are read once, however many figures are set from them."""
    known = _AS_WRITTEN.setdefault(inputs, {})
    if (path, kind) not in known:
        known[path, kind] = _as_written(path, kind, inputs)
    model = known[path, kind]
    recipe, ramps = (settings.only(*own) if settings else settings for own in (model.recipe, model.ramps))
    if not (recipe or ramps):
        return model
    changed = sorted((name, repr(entry.value)) for name, entry in (*recipe.items(), *ramps.items()))
    return model._replace(
        recipe={**model.recipe, **_expressions(recipe)},
        ramps={**model.ramps, **_choices(ramps)},
        written=f"{model.written} {changed}",
    )


def _expressions(recipe: Table) -> dict[str, list[Expression]]:
    return {name: [parse(each) for each in listed(entry)] for name, entry in recipe.items()}


def _choices(ramps: Table) -> dict[str, list[Located]]:
    return {name: choices_of(entry) for name, entry in ramps.items()}


def _as_written(path: Path, kind: Kind, inputs: Inputs) -> Model:
    chain = inputs.chain(path, kind)
    files, table = [inputs.toml(link) for link in reversed(chain)], inputs.merged(chain)
    _check_kind(table, path, kind)
    table.allow(*_SHARED, *_OWN[kind])
    recipe = table.table("recipe")
    _check_names(recipe, path)
    table.table("ranges").allow(*recipe)
    stamps = {name: entry.parsed(lambda drawn: Art("", drawn)) for name, entry in table.table("stamps").items()}
    parts: list[BodyPart] = []
    hides: set[str] = set()
    gone: set[str] = set()
    for file in files:
        hidden = set(file.read("hides", names, ()))
        hides |= hidden - {part.name for part in parts}
        gone |= hidden & {part.name for part in parts}
        parts = [part for part in parts if part.name not in hidden and not (part.on and hidden.issuperset(part.on))]
        parts += [read_part(part, stamps) for part in file.tables("part")]
    # Paint for several parts goes on those that are left.
    gone -= {part.name for part in parts}
    parts = [part for part in parts if not (part.on and gone.issuperset(part.on))]
    parts = [part._replace(on=tuple(name for name in part.on if name not in gone)) for part in parts]
    return Model(
        path=path,
        table=table,
        recipe=_expressions(recipe),
        ramps=_choices(table.table("ramps")),
        wearer={name: parse(entry) for name, entry in table.table("wearer").items()},
        parts=tuple(parts),
        actions=read_actions(table.table("action")),
        hides=frozenset(hides),
        written=repr([{key: entry.value for key, entry in each.items()} for each in files]),
    )


def listed(entry: Located) -> list[Located]:
    """The choices of a list, or the one value that is no list."""
    if not isinstance(entry.value, list):
        return [entry]
    if not 0 < len(entry.value) <= limits.FIGURE_CHOICES:
        raise PxbakeError(
            f"a list has 1 to {limits.FIGURE_CHOICES} choices, and this has {len(entry.value):,}", where=entry.where
        )
    return [entry._replace(value=each) for each in entry.value]


def _check_kind(table: Table, path: Path, kind: Kind) -> None:
    own: Kind = table.read("kind", values.choice(FILE_KINDS), "material")
    if own != kind:
        with located(path):
            hint = "" if "kind" in table else f'if it is meant as such, write kind = "{kind}" at its top'
            raise PxbakeError(f"this is no {kind} but {FILE_KINDS[own].called}", hint=hint)


def _check_names(recipe: Table, path: Path) -> None:
    if len(recipe) > limits.STEPS:
        raise PxbakeError(f"there are more than {limits.STEPS:,} names, which is the limit", where=str(path))
    for name, entry in recipe.items():
        if not name.isidentifier() or keyword.iskeyword(name) or name in (*GIVEN, *SURFACE):
            raise PxbakeError(
                f"{quote(name)} can't be a name",
                where=entry.where,
                hint=f"use letters, digits and _, and none of {', '.join((*GIVEN, *SURFACE))}, which are given",
            )
