"""What `pxbake list`, the gallery and the preview say of each thing that can be named."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pxbake.color.rgb import to_hex
from pxbake.picture import Picture
from pxbake.read.inputs import Inputs, Name
from pxbake.read.kinds import Kind, module_of
from pxbake.read.table import Table
from pxbake.source import Source

SMALL_SIDE = 32


class Listed(NamedTuple):
    """`facts` are as `list --json` has them. `picture` bakes a small still."""

    facts: dict[str, Any]
    picture: Callable[[], Picture]


def describe(name: Name, kind: Kind, inputs: Inputs, options: Table) -> Listed:
    """Of `options`, this heeds the palette."""
    return module_of(kind).describe(name, kind, inputs, options)


def facts_of(description: str, source: Source, knobs: Mapping[str, object]) -> dict[str, Any]:
    return {
        "description": description,
        "size": source.size,
        "colors": [to_hex(color) for ink in source.inks for color in ink.colors],
        "knobs": dict(knobs),
        "fills": {},
        "frames": source.timing.frames,
        "transparent": source.see_through,
    }
