"""The pages that are generated: the gallery, from the built-ins; the operators' reference; and a spec's keys."""

from itertools import groupby
from math import isfinite
from pathlib import PurePosixPath

from docs.make.keys import keys
from pxbake.asset.asset import Asset
from pxbake.asset.load import load_asset
from pxbake.field import OPERATORS
from pxbake.field.operator import REQUIRED, Accepts, Gives, Operator, Parameter
from pxbake.figure.figure import Figure
from pxbake.figure.load import load_figure
from pxbake.figure.piece import Piece, read_piece
from pxbake.fire.scene import Scene, load_scene
from pxbake.font.font import Font
from pxbake.font.load import load_font
from pxbake.read.inputs import FOLDERS, Inputs, Kind
from pxbake.read.table import Table

GEM = [".343. 44332 33321 .321. ..1..", ".43. 4332 3221 .11."]
_KINDS = ("noise", "patterns", "drawing", "masks", "time", "maths", "sprites", "edges", "rules")
_SHARED = ("cell", "count", "seed", "dx", "dy", "drift", "evolve", "jitter", "stagger")
_SHOWN_AS: dict[Kind, str] = {
    "material": "At 32 px, tiled 2×2, and at 16 px, tiled 4×4.",
    "edge": "On a small map of 16 px tiles, with the materials that its own `[fills]` name. An entry supplies others.",
    "sprite": "Each as its first few variants, or playing. [Sprites](sprites.md) shows how to draw one.",
}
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
_GENERATED = "<!-- Written by `make docs`. -->"


def assets(kind: Kind) -> list[Asset]:
    inputs = Inputs()
    return [load_asset(path, inputs, Table(), kind=kind) for path in inputs.catalogue(kind).values()]


def scenes() -> list[Scene]:
    return [load_scene(name, Inputs(), Table()) for name in Inputs().catalogue("scene")]


def fonts() -> list[Font]:
    inputs = Inputs()
    return [load_font(path, inputs, Table()) for path in inputs.catalogue("font").values()]


def figures() -> list[Figure]:
    inputs = Inputs()
    return [load_figure(path, inputs, Table()) for path in inputs.catalogue("figure").values()]


def gear_by_slot() -> dict[str, list[Piece]]:
    inputs, slots = Inputs(), {}
    for path in inputs.catalogue("gear").values():
        gear = read_piece(path, "gear", inputs, Table())
        slots.setdefault(gear.table["slot"].value, []).append(gear)
    return dict(sorted(slots.items()))


def library_name(asset: Asset) -> str:
    """Its place under materials/, with no ending: `brick`, or `sprites/oak`."""
    return PurePosixPath(FOLDERS[asset.kind], asset.name).as_posix()


def gallery_picture(asset: Asset) -> str:
    return f"images/built-in/{library_name(asset)}.{'gif' if asset.timing.moves else 'png'}"


def shows_time(operator: Operator) -> bool:
    return operator.moves or any(result.moves for result in operator.results.values())


def operator_picture(operator: Operator) -> str:
    return f"images/operator/{operator.name}.{'gif' if shows_time(operator) else 'png'}"


def _traits(asset: Asset) -> list[str]:
    frames, fps, loops, *_ = asset.timing
    glows = ["glows"] * ("glow" in asset.program.outputs)
    if asset.kind != "sprite":
        see_through = asset.kind == "material" and asset.see_through
        return ["moves"] * asset.timing.moves + ["see-through"] * see_through + glows
    timing = [f"{frames} frames at {fps:g} fps"] * asset.timing.moves + ["plays once"] * (not loops)
    return ["{}×{}".format(*asset.size), *["wraps"] * (asset.stage.beyond[0] == "wrap"), *timing, *glows]


def _gallery_row(asset: Asset) -> str:
    about, traits = asset.about, _traits(asset)
    link = f"[**{asset.name}**](../materials/{library_name(asset)}.toml)"
    description = about.description + (f" ({', '.join(traits)})" if traits else "")
    knobs = [f"`{name} = {value:g}`" for name, value in about.knobs.items()]
    fills = [f'`{name} = "{fill}"`' for name, fill in about.fills.items() if name in about.filled_with]
    return f"| ![{asset.name}]({gallery_picture(asset)}) | {link}<br>{description} | {'<br>'.join(knobs + fills)} |"


def _figures_and_gear() -> list[str]:
    lines = ["\n## Figures\n", "Each walking. [Figures](figures.md) shows how to dress one, or build your own.\n"]
    lines.append("| | figure | actions |\n|---|---|---|")
    for figure in figures():
        name, body, actions = figure.name, figure.wardrobe.body, figure.wardrobe.actions
        about = f"[**{name}**](../materials/figures/{name}.toml)<br>{body.table['description'].value}"
        lines.append(f"| ![{name}](images/built-in/figures/{name}.gif) | {about} | {', '.join(actions)} |")
    lines.append("\n## Gear\n")
    for slot, pieces in gear_by_slot().items():
        links = (f"[{gear.path.stem}](../materials/gear/{gear.path.name})" for gear in pieces)
        lines.append(f"`{slot}`: {', '.join(links)}\n\n![](images/built-in/gear/{slot}.png)\n")
    return lines


def gallery() -> str:
    lines = [
        _GENERATED,
        "# Gallery\n",
        "Every built-in [material](#materials), [edge](#edges), [sprite](#sprites), [figure](#figures),",
        "[piece of gear](#gear), [flame](#flames) and [font](#fonts).",
        "Each name links to its recipe, which is a short lesson in [the language](materials.md).",
        "Turn a knob with `--set NAME=VALUE`.",
    ]
    for kind, shown in _SHOWN_AS.items():
        lines += [f"\n## {kind.capitalize()}s\n", f"{shown}\n", f"| | {kind} | knobs |\n|---|---|---|"]
        lines += map(_gallery_row, assets(kind))
    lines += _figures_and_gear()
    lines += ["\n## Flames\n", "| | scene | size | loop |\n|---|---|---|---|"]
    for scene in scenes():
        name, (width, height) = scene.path.stem, scene.size
        about = f"[**{name}**](../materials/fire/{name}.toml)<br>{scene.description}"
        loop = f"{scene.frames} frames at {scene.fps:g} fps"
        lines.append(f"| ![{name}](images/built-in/{name}.gif) | {about} | {width}×{height} | {loop} |")
    lines += ["\n## Fonts\n", "[Interface](ui.md#fonts) shows how to draw one.\n", "| | font | knobs |\n|---|---|---|"]
    for font in fonts():
        about = f"[**{font.name}**](../materials/fonts/{font.name}.toml)<br>{font.description}"
        knobs = "<br>".join(f"`{name} = {value}`" for name, value in font.style._asdict().items())
        lines.append(f"| ![{font.name}](images/built-in/fonts/{font.name}.png) | {about} | {knobs} |")
    return "\n".join(lines) + "\n"


def reference() -> str:
    shared = {name: OPERATORS["worley"].parameters[name] for name in _SHARED}
    lines = [
        _GENERATED,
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


PAGES = {"gallery.md": gallery, "operators.md": reference, "keys.md": keys}
