"""Reads an `[action]` or a `[mood]`: a row of values for each pose."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError, quote
from pxbake.field.grid import Field
from pxbake.figure.space import number
from pxbake.read import values
from pxbake.read.table import Located, Table
from pxbake.recipe.parse import Expression, parse
from pxbake.timing import STILL, Timing

_TIMING_KEYS = ("fps", "loop", "frames")
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_value = values.number(-1e6, 1e6)


class Row(NamedTuple):
    """`values` are one for each frame, or 3 x frames for a point; or else one expression for them all."""

    values: Field | Expression
    where: str


class Action(NamedTuple):
    timing: Timing = STILL
    rows: Mapping[str, Row] = {}


def read_actions(table: Table) -> dict[str, Action]:
    for name, entry in table.items():
        if not _NAME.fullmatch(name):
            hint = "use small letters, digits and _"
            raise PxbakeError(f"{quote(name)} can't be the name of an animation", where=entry.where, hint=hint)
    return {name: _action(table.table(name)) for name in table}


def _action(table: Table) -> Action:
    poses = {name: entry for name, entry in table.items() if name not in _TIMING_KEYS}
    rows = {name: Row(_row(entry), entry.where) for name, entry in poses.items()}
    lengths = {name: len(entry.value) for name, entry in poses.items() if isinstance(entry.value, list)}
    first = "frames" if "frames" in table else next(iter(lengths), "")
    frames = table.read("frames", values.whole(1, limits.FIGURE_CELS), lengths.get(first, 1))
    for name, length in lengths.items():
        if length != frames:
            raise PxbakeError(
                f"this row has {length} values, and {first!r} has {frames}",
                where=poses[name].where,
                hint="give each row one value for each frame, or a single value without brackets",
            )
    return Action(Timing(frames, table.read("fps", values.fps, 8.0), table.read("loop", values.switch, True)), rows)


def _row(entry: Located) -> Field | Expression:
    return entry.parsed(_listed) if isinstance(entry.value, list) else parse(entry)


def _listed(written: object) -> Field:
    assert isinstance(written, list)
    if not written:
        raise PxbakeError("the row is empty")
    if not isinstance(written[0], list):
        return number([_value(each) for each in written])
    for each in written:
        if not isinstance(each, list) or len(each) != 3:
            raise values.wrong_type("a point, as [left, ahead, up]", each)
    return np.transpose(number([[_value(part) for part in each] for each in written]))
