"""A new material file, for its owner to edit."""

import os
import re
from pathlib import Path
from typing import Any

import tomli_w

from pxbake.color.rgb import parse_hex, to_hex
from pxbake.errors import PxbakeError, quote
from pxbake.read.inputs import BUILT_IN, Inputs
from pxbake.read.table import Table
from pxbake.tile.asset import load_material

_FOLDER = Path("materials")
_PEBBLY_GROUND = {
    "stamps": {"pebble": [".44. 4332 .22.", "43 32", "3"]},
    "recipe": {
        "pebbles": 0.6,
        "patches": 0.3,
        "strewn": "scatter(pebble, cell=8, chance=pebbles, jitter=0.7, stagger=0.5)",
        "ground": "1 if fbm(cell=(6, 3), octaves=2) < patches else 2",
        "tone": "strewn.tone if strewn.mask else 1 if shift(strewn.mask, 0, 1) else ground",
    },
}


def starter(name: str, options: Table, inputs: Inputs) -> tuple[Path, str]:
    """Its path and its text. `options` may have a material to extend, `from`, and a `color` to grow its ramp."""
    name = re.sub(r"(?i)\.toml$", "", name)
    if not re.fullmatch(r"\w[\w .+-]*", name):
        raise PxbakeError(
            f"{quote(name)} can't be a material's name", hint="use letters, digits, _ and -, with no folder"
        )
    path = _FOLDER / f"{name}.toml"
    for other in _FOLDER.glob("*"):
        if other.name.casefold() == path.name.casefold():
            raise PxbakeError(f"{other} already exists", hint="choose another name; `pxbake new` never overwrites")
    color = options.read("color", parse_hex, None)
    document: dict[str, Any] = {"description": name.replace("_", " ").capitalize()}
    if "from" in options:
        parent = load_material(inputs.find(options["from"].value, "material"), inputs, Table())
        document["extends"] = _reference(parent.path)
        if color:
            document["ramp"] = {"base": to_hex(color), "steps": len(parent.inks[0].colors)}
        document["recipe"] = parent.knobs
    else:
        document |= {"ramp": {"base": to_hex(color or (143, 106, 74)), "steps": 5}, **_PEBBLY_GROUND}
    return path, tomli_w.dumps(document)


def _reference(parent: Path) -> str:
    """By name where the look-up will find it with no flags; otherwise by its path from the new file."""
    if parent.parent in (BUILT_IN, _FOLDER):
        return parent.stem
    return Path(os.path.relpath(parent, _FOLDER)).as_posix()
