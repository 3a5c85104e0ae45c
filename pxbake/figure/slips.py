"""Notices a name that is nearly an inherited one: it would be taken for a new one, and change nothing."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pxbake.errors import nearest, quote
from pxbake.figure.model import Model
from pxbake.read.inputs import Inputs
from pxbake.recipe.parse import Expression

_NEARLY = 0.75


def slips(body: Model, gear: Sequence[Model], chain: Sequence[Path], inputs: Inputs) -> Iterator[str]:
    own, models = inputs.toml(chain[0]), [body, *gear]
    read = {name for model in models for expression in _expressions(model) for name in expression.names}
    ramps = [part.ramp for model in models for part in model.parts if part.ramp]
    ramps += [ramp for model in models for choices in model.ramps.values() for ramp in choices]
    for key, used in (("recipe", read), ("ramps", {str(ramp.value) for ramp in ramps}), ("wear", set())):
        inherited = [name for parent in chain[1:] for name in inputs.toml(parent).table(key)]
        for name, entry in own.table(key).items():
            if name not in inherited and name not in used and (near := nearest(name, inherited, _NEARLY)):
                yield f"{entry.where}: {quote(name)} is a new name; did you mean {near!r}?"
    known = [*(part.name for model in models for part in model.parts), *body.table.table("wear")]
    for name in sorted(body.hides - set(known)) if "hides" in own else ():
        if near := nearest(name, known, _NEARLY):
            yield f"{own['hides'].where}: nothing is named {quote(name)}; did you mean {near!r}?"


def _expressions(model: Model) -> Iterator[Expression]:
    yield from (expression for choices in model.recipe.values() for expression in choices)
    yield from (expression for part in model.parts for expression in part.expressions)
    rows = (row.values for action in model.actions.values() for row in action.rows.values())
    yield from (row for row in (*rows, *model.wearer.values()) if isinstance(row, Expression))
