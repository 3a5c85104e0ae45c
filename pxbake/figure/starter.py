"""What `pxbake new` writes for a figure or for gear."""

from pathlib import Path
from typing import Any

from pxbake.color.rgb import Color, to_hex
from pxbake.errors import PxbakeError
from pxbake.figure.model import listed, read_model
from pxbake.figure.ramps import choices_of
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.kinds import Kind
from pxbake.read.table import Table

_STARTS: dict[Kind, dict[str, Any]] = {
    "figure": {
        "size": [32, 32],
        "ramps": {"fur": "orange"},
        "stamps": {"eye": ["0 0"]},
        "recipe": {
            "stride": 0,
            "bob": 0,
            "head": "snap((0, 0, 9 + bob))",
            "foot": "(3 * side, 3 * stride * side, 1)",
        },
        "action": {
            "idle": {"fps": 3, "bob": [0, -1]},
            "walk": {"fps": 8, "stride": [1, 0, -1, 0], "bob": [0, 1, 0, 1]},
        },
        "part": [
            {"name": "head", "ball": "head", "radius": "(7, 6, 5.5)", "ramp": "fur"},
            {"limb": ["head + (3 * side, 0, -4)", "foot"], "radius": 1.5, "mirror": True, "ramp": "fur"},
            {"stamp": "eye", "at": "head + (2.5 * side, 5, 1)", "on": "head", "mirror": True, "forward": 2},
        ],
    },
    "gear": {
        "slot": "hat",
        "ramps": {"cloth": "red"},
        "wearer": {"hatted": 1},
        "part": [
            {"cone": ["head + (0, 0, 4)", "head + (0, 0, 10)"], "radius": [6, 4], "forward": 2, "ramp": "cloth"},
        ],
    },
}


def start_figure(kind: Kind, parent: Path | None, inputs: Inputs, color: Color | None) -> dict[str, Any]:
    """With a parent: its gear, ramps and knobs, as its first variant has them. `color` takes the first ramp's place."""
    document = dict(_STARTS[kind])
    if parent:
        model = read_model(parent, kind, inputs, Table())
        tables = {
            "wear": {slot: listed(entry)[0].value for slot, entry in model.table.table("wear").items()},
            "ramps": {name: choices_of(entry)[0].value for name, entry in model.table.table("ramps").items()},
            "recipe": model.knobs,
        }
        document = {"slot": model.table.read("slot", values.text, "held")} if kind == "gear" else {}
        document |= {key: table for key, table in tables.items() if table}
    if color:
        if "ramps" not in document:
            raise PxbakeError(f"this {kind} has no ramp of its own to grow", where="--color", hint="leave it out")
        document["ramps"] = document["ramps"] | {next(iter(document["ramps"])): to_hex(color)}
    return document
