"""An entry of a spec, with its ground and its terrain, once every name in it is resolved."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pxbake.sheet.description import Property

Solid = Literal["no", "yes", "shape", "one-way"]


class Traits(NamedTuple):
    """What an entry says of its ground beyond its looks."""

    solid: Solid = "no"
    properties: Mapping[str, Property] = {}
