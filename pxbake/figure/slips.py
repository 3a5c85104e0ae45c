"""Notices a name that is nearly an inherited one: it would be taken for a new one, and change nothing."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pxbake.errors import nearest, quote
from pxbake.figure.piece import Piece
from pxbake.read.inputs import Inputs
from pxbake.recipe.parse import Expression

_NEARLY = 0.75


def slips(body: Piece, gear: Sequence[Piece], chain: Sequence[Path], inputs: Inputs) -> Iterator[str]:
    own, pieces = inputs.toml(chain[0]), [body, *gear]
    read = {name for piece in pieces for expression in _expressions(piece) for name in expression.names}
    ramps = [part.ramp for piece in pieces for part in piece.parts if part.ramp]
    ramps += [ramp for piece in pieces for choices in piece.ramps.values() for ramp in choices]
    for key, used in (("recipe", read), ("ramps", {str(ramp.value) for ramp in ramps}), ("wear", set())):
        inherited = [name for parent in chain[1:] for name in inputs.toml(parent).table(key)]
        for name, entry in own.table(key).items():
            if name not in inherited and name not in used and (near := nearest(name, inherited, _NEARLY)):
                yield f"{entry.where}: {quote(name)} is a new name; did you mean {near!r}?"
    known = [*(part.name for piece in pieces for part in piece.parts), *body.table.table("wear")]
    for name in sorted(body.hides - set(known)) if "hides" in own else ():
        if near := nearest(name, known, _NEARLY):
            yield f"{own['hides'].where}: nothing is named {quote(name)}; did you mean {near!r}?"


def _expressions(piece: Piece) -> Iterator[Expression]:
    yield from (expression for choices in piece.recipe.values() for expression in choices)
    yield from (expression for part in piece.parts for expression in part.expressions)
    rows = (row.values for action in piece.actions.values() for row in action.rows.values())
    yield from (row for row in (*rows, *piece.wearer.values()) if isinstance(row, Expression))
