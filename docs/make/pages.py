"""The two pages that are generated: the gallery, from the built-ins, and the reference, from the operators."""

from itertools import groupby
from math import isfinite

from pxbake.field import OPERATORS
from pxbake.field.operator import REQUIRED, Accepts, Gives, Operator, Parameter
from pxbake.fire.scene import Scene, load_scene
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.tile.asset import Asset
from pxbake.tile.load import load_asset

GEM = [".343. 44332 33321 .321. ..1..", ".43. 4332 3221 .11."]
_KINDS = ("noise", "patterns", "drawing", "time", "maths")
_SHARED = ("cell", "count", "seed", "dx", "dy", "drift", "evolve", "jitter", "stagger")
_GENERATED = "<!-- Written by `make docs`. -->"


def materials() -> list[Asset]:
    inputs = Inputs()
    return [load_asset(path, inputs, Table()) for path in inputs.catalogue("material").values()]


def scenes() -> list[Scene]:
    return [load_scene(name, Inputs(), Table()) for name in Inputs().catalogue("scene")]


def gallery_picture(material: Asset) -> str:
    return f"images/built-in/{material.name}.{'gif' if material.program.moves else 'png'}"


def operator_picture(operator: Operator) -> str:
    return f"images/operator/{operator.name}.{'gif' if operator.kind == 'time' else 'png'}"


def gallery() -> str:
    lines = [
        _GENERATED,
        "# Gallery\n",
        "Each material is shown at 32 px, tiled 2×2, and at 16 px, tiled 4×4. Its name links to its recipe, which is a",
        "short lesson in [the language](materials.md). Turn a knob with `--set NAME=VALUE`.\n",
        "| 32 px and 16 px | material | knobs |\n|---|---|---|",
    ]
    for material in materials():
        traits = ["moves"] * material.program.moves + ["see-through"] * material.see_through
        traits += ["glows"] * ("glow" in material.program.outputs)
        about = material.description + (f" ({', '.join(traits)})" if traits else "")
        knobs = "<br>".join(f"`{name} = {value:g}`" for name, value in material.knobs.items())
        link = f"[**{material.name}**](../materials/{material.name}.toml)"
        lines.append(f"| ![{material.name}]({gallery_picture(material)}) | {link}<br>{about} | {knobs} |")
    lines += ["\n## Flames\n", "| | scene | size | loop |\n|---|---|---|---|"]
    for scene in scenes():
        name, (width, height) = scene.path.stem, scene.size
        about = f"[**{name}**](../materials/fire/{name}.toml)<br>{scene.description}"
        loop = f"{scene.frames} frames at {scene.fps:g} fps"
        lines.append(f"| ![{name}](images/built-in/{name}.gif) | {about} | {width}×{height} | {loop} |")
    return "\n".join(lines) + "\n"


def reference() -> str:
    shared = {name: OPERATORS["worley"].parameters[name] for name in _SHARED}
    lines = [
        _GENERATED,
        "# Operators\n",
        "Every operator wraps in space and in time. A *field* has a value for each pixel; any other argument is one",
        "number, or a pair `(x, y)`, for the whole tile. Each picture is a 64 px tile of the example, from black at",
        "its lowest to white at its highest, with one square for each result.",
        f"The examples' stamp is `gem = {str(GEM).replace(chr(39), chr(34))}`.\n",
        "## Shared arguments\n",
        _arguments(list(shared.values())),
    ]
    ordered = sorted(OPERATORS.values(), key=lambda operator: _KINDS.index(operator.kind))
    for kind, operators in groupby(ordered, lambda operator: operator.kind):
        lines.append(f"## {kind.capitalize()}\n")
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
    def spelled(parameter: Parameter) -> str:
        if parameter.default is REQUIRED:
            return parameter.name
        default = parameter.default
        return (
            f"{parameter.name}={'' if default is None else default if isinstance(default, tuple) else f'{default:g}'}"
        )

    return f"{operator.name}({', '.join(map(spelled, operator.parameters.values()))})"


def _arguments(parameters: list[Parameter]) -> str:
    kinds = {"whole": "whole number", "pair": "number or pair", "whole pair": "whole number or pair"}
    rows = []
    for name, accepts, *_ in parameters:
        takes = ", ".join(filter(None, [kinds.get(accepts.kind, accepts.kind), _range(accepts)]))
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


PAGES = {"gallery.md": gallery, "operators.md": reference}
