"""The pages that are generated: the gallery's, the operators' reference, and a spec's keys."""

from itertools import groupby
from math import isfinite

from docs.make import gallery
from docs.make.keys import keys
from pxbake.field import OPERATORS
from pxbake.field.operator import REQUIRED, Accepts, Gives, Operator, Parameter

GEM = [".343. 44332 33321 .321. ..1..", ".43. 4332 3221 .11."]
_KINDS = ("noise", "patterns", "drawing", "masks", "time", "maths", "sprites", "edges", "rules")
_SHARED = ("cell", "count", "seed", "dx", "dy", "drift", "evolve", "jitter", "stagger")
_NOTES = {
    "sprites": "These work only in a [sprite](sprites.md). Where a pair is taken, one value stands for both.",
    "edges": "This works only in an [edge](materials.md#kinds).",
    "rules": "This works only in the [land rules](rules.md#levels-from-nothing) of a spec.",
}
_TAKES = {
    "whole": "whole number",
    "pair": "number or pair",
    "whole pair": "whole number or pair",
    "point": "pair of fields",
    "points": "pairs of fields",
}


def shows_time(operator: Operator) -> bool:
    return operator.moves or any(result.moves for result in operator.results.values())


def operator_picture(operator: Operator) -> str:
    return f"images/operator/{operator.name}.{'gif' if shows_time(operator) else 'png'}"


def reference() -> str:
    shared = {name: OPERATORS["worley"].parameters[name] for name in _SHARED}
    lines = [
        gallery.GENERATED,
        "# Operators\n",
        "Every operator that a material can use wraps in space and in time. A *field* has a value for each pixel; any",
        "other argument is one number, or a pair `(x, y)`, for the whole tile. Each picture is a 64 px tile of the",
        "example, from black at its lowest to white at its highest, with one square for each result.",
        f"The examples' stamp is `gem = {str(GEM).replace(chr(39), chr(34))}`.\n",
        "## Shared arguments\n",
        _arguments(list(shared.values())),
    ]
    ordered = sorted(OPERATORS.values(), key=lambda operator: _KINDS.index(operator.kind))
    for kind, operators in groupby(ordered, lambda operator: operator.kind):
        lines += [f"## {kind.capitalize()}\n", f"{_NOTES[kind]}\n" if kind in _NOTES else ""]
        for operator in operators:
            own = [each for each in operator.parameters.values() if each.accepts.doc]
            own = [each for each in own if each.name not in shared or each.accepts != shared[each.name].accepts]
            lines += [f"### {operator.name}\n", f"`{_signature(operator)}`\n", operator.summary + "\n"]
            lines += [_arguments(own)] if own else []
            lines += [
                _results(operator),
                f"`{operator.example}`\n",
                f"![{operator.name}]({operator_picture(operator)})\n",
            ]
    return "\n".join(filter(None, lines))


def _signature(operator: Operator) -> str:
    parameters = (
        each.name if each.default is REQUIRED else f"{each.name}={_spelled(each.default)}"
        for each in operator.parameters.values()
    )
    return f"{operator.name}({', '.join(parameters)})"


def _spelled(default: object) -> str:
    if isinstance(default, tuple):
        return f"({', '.join(map(_spelled, default))})"
    return "" if default is None else f"{default:g}"


def _arguments(parameters: list[Parameter]) -> str:
    rows = []
    for name, accepts, *_ in parameters:
        takes = ", ".join(filter(None, [_TAKES.get(accepts.kind, accepts.kind), _range(accepts)]))
        rows.append(f"| `{name}` | {takes} | {accepts.doc} |")
    return "\n".join(["| argument | takes | meaning |", "|---|---|---|", *rows, ""])


def _results(operator: Operator) -> str:
    if "" in operator.results:
        return f"Gives {span}.\n" if (span := _range(operator.results[""])) else ""
    rows = (f"| `.{name}` | {_range(gives)} | {gives.doc} |" for name, gives in operator.results.items())
    return "\n".join(["| result | range | meaning |", "|---|---|---|", *rows, ""])


def _range(bounds: Accepts | Gives) -> str:
    if not isfinite(bounds.low):
        return ""
    return f"{bounds.low:g} to {bounds.high:,.7g}" if isfinite(bounds.high) else f"{bounds.low:g} or more"


PAGES = {**gallery.PAGES, "operators.md": reference, "keys.md": keys}
