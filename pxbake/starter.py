"""A new material, edge, sprite, font, figure or piece of gear, for its owner to edit."""

import os
import re
from pathlib import Path
from typing import Any

import tomli_w

from pxbake.asset.load import load_asset
from pxbake.color.rgb import Color, parse_hex, to_hex
from pxbake.errors import PxbakeError, quote, with_article
from pxbake.figure.starter import start_figure
from pxbake.font.load import load_font
from pxbake.read import values
from pxbake.read.inputs import BUILT_IN, Inputs
from pxbake.read.kinds import FOLDERS, Kind
from pxbake.read.table import Table

STARTED_KINDS: tuple[Kind, ...] = ("material", "edge", "sprite", "font", "figure", "gear")
_LIBRARY = Path("materials")
_USUAL_FONT = "dialog"
_BROWN = (143, 106, 74)
_STARTS: dict[Kind, dict[str, Any]] = {
    "material": {
        "stamps": {"pebble": [".44. 4332 .22.", "43 32", "3"]},
        "recipe": {
            "pebbles": 0.6,
            "patches": 0.3,
            "strewn": "scatter(pebble, cell=8, chance=pebbles, jitter=0.7, stagger=0.5)",
            "ground": "1 if fbm(cell=(6, 3), octaves=2) < patches else 2",
            "tone": "strewn.tone if strewn.mask else 1 if shift(strewn.mask, 0, 1) else ground",
        },
    },
    "edge": {
        "recipe": {"ragged": 2, "ground": "land(inset=1 + ragged * noise(cell=5), round=3)"},
        "layer": [{"material": "top", "mask": "ground", "lift": "-2 if depth(ground, 2) < 1.2 else 0"}],
    },
    "sprite": {
        "size": [24, 24],
        "recipe": {"lumps": 4, "body": "clumps(at=(12, 15), spread=(5, 3), radius=(4, 6), count=lumps)"},
        "layer": [
            {"mask": "body.mask", "tone": "0 if depth(body.mask, 2) < 1.2 else 1 + 3.4 * body.light * body.light"}
        ],
    },
}


def starter(name: str, options: Table, inputs: Inputs) -> tuple[Path, str]:
    """Its path and its text. `options` may have its `kind`, a file to extend `from`, and a `color` to grow its ramp."""
    kind: Kind | None = options.read("kind", values.choice(STARTED_KINDS), None)
    parent = None
    if "from" in options:
        source = options["from"].value
        kind, parent = (kind, inputs.find(source, kind)) if kind else inputs.find_any(source)
    elif kind == "font":
        parent = BUILT_IN / FOLDERS[kind] / f"{_USUAL_FONT}.toml"
    kind = kind if kind in STARTED_KINDS else "material"
    path = _free_path(re.sub(r"(?i)\.toml$", "", name), kind)
    document: dict[str, Any] = {"description": path.stem.replace("_", " ").capitalize()}
    document |= {} if kind == "material" else {"kind": kind}
    color, steps = options.read("color", parse_hex, None), 5
    if kind in ("figure", "gear"):
        document |= {"extends": _reference(parent, path.parent, kind)} if parent else {}
        return path, _text(document | start_figure(kind, parent, inputs, color))
    if parent and kind == "font":
        document["extends"] = _reference(parent, path.parent, kind)
        return path, _text(document | _font(parent, inputs, color))
    if parent:
        asset = load_asset(parent, inputs, Table(), kind=kind)
        inherited = inputs.extended(parent, kind)
        takes_color = "ramp" in inherited
        steps = len(asset.inks[0].colors) if takes_color else steps
        document["extends"] = _reference(parent, path.parent, kind)
        # A fill that is named elsewhere may lie beside that file, where the new one wouldn't find it.
        fills = {
            name: entry.value
            for name, entry in inherited.table("fills").items()
            if name in asset.about.settable and entry.file and _is_in_a_library(entry.file, path.parent, kind)
        }
        body = {"recipe": dict(asset.about.knobs)} | ({"fills": fills} if fills else {})
    else:
        takes_color, body = kind != "edge", _STARTS[kind]
    if color and not takes_color:
        raise PxbakeError(f"this {kind} has no ramp of its own to grow", where="--color", hint="leave it out")
    if takes_color and (color or not parent):
        document["ramp"] = {"base": to_hex(color or _BROWN), "steps": steps}
    return path, _text(document | body)


def _font(parent: Path, inputs: Inputs, color: Color | None) -> dict[str, Any]:
    """Its knobs, and one glyph to show how they are drawn."""
    font, glyphs = load_font(parent, inputs, Table()), inputs.extended(parent, "font").table("glyphs")
    ramp, shown = font.inks[0].colors, "A" if "A" in glyphs else next(iter(glyphs))
    return {
        "ramp": [to_hex(each) for each in ((ramp[0], color) if color else ramp)],
        **font.style._asdict(),
        "glyphs": {shown: glyphs[shown].value},
    }


def _text(document: dict[str, Any]) -> str:
    """Each layer or part as a block of its own, which tomli-w would write inline."""
    listed = ("layer", "part")
    blocks = (f"\n[[{key}]]\n{tomli_w.dumps(block)}" for key in listed for block in document.get(key, ()))
    return tomli_w.dumps({key: value for key, value in document.items() if key not in listed}) + "".join(blocks)


def _free_path(name: str, kind: Kind) -> Path:
    if not re.fullmatch(r"\w[\w .+-]*", name):
        raise PxbakeError(
            f"{quote(name)} can't be {with_article(kind)}'s name",
            hint="use letters, digits, _ and -, with no folder",
        )
    path = _LIBRARY / FOLDERS[kind] / f"{name}.toml"
    for other in path.parent.glob("*"):
        if other.name.casefold() == path.name.casefold():
            raise PxbakeError(f"{other} already exists", hint="choose another name; `pxbake new` never overwrites")
    return path


def _is_in_a_library(file: Path, folder: Path, kind: Kind) -> bool:
    return file.parent in (BUILT_IN / FOLDERS[kind], folder)


def _reference(parent: Path, folder: Path, kind: Kind) -> str:
    """By name where the look-up will find it with no flags; otherwise by its path from the new file."""
    if _is_in_a_library(parent, folder, kind):
        return parent.stem
    try:
        return Path(os.path.relpath(parent, folder)).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return parent.resolve().as_posix()
