"""The base of a transition in a stack, which may come to lie on any ground."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pxbake.asset.coats import Fill
from pxbake.color.rgb import Rgb, parse_hex, with_alpha
from pxbake.color.shared import Ink
from pxbake.field.grid import Take
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.source import Cels, Source, clear_shade, flat_cels
from pxbake.timing import STILL
from pxbake.workers import Workers

_SUNLIGHT = (255, 240, 168)
SHADE = (24, 10, 42)
_OUTLINE, _NOTHING, _FOAM = (27, 22, 38), (0, 0, 0, 0), (246, 246, 238)
# For one step, two and three. Each changes a built-in ground about as much as a step of its own ramp does.
_SHADE_ALPHAS, _LIGHT_ALPHAS = (60, 116, 164), (76, 136, 188)


@dataclass(frozen=True)
class Beneath(Source):
    """Whatever lies beneath: a ramp whose middle step, the one that it bakes, shows nothing.

    A `lift` moves that to see-through shade or light, and at the ramp's ends to an opaque outline or foam.
    """

    size: Size
    highlight: Rgb = _SUNLIGHT

    timing = STILL
    see_through = True

    @property
    def inks(self) -> tuple[Ink, ...]:
        shades = (with_alpha(SHADE, alpha) for alpha in reversed(_SHADE_ALPHAS))
        lights = (with_alpha(self.highlight, alpha) for alpha in _LIGHT_ALPHAS)
        return (Ink((_OUTLINE, *shades, _NOTHING, *lights, _FOAM)),)

    def cost(self, cels: int) -> int:
        return 0

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        shades = np.full((len(takes), *self.size[::-1]), self.inks[0].colors.index(_NOTHING), np.uint8)
        return flat_cels(shades, clear_shade(self.inks), extras)


def as_stacked(supplied: Mapping[str, Fill | None], stacked: Table, fills: Table) -> Mapping[str, Fill | None]:
    """An edge's supplied fills, with what its `[stacked]` says, if its base is whatever lies beneath."""
    highlight = stacked.allow("highlight", "beneath").read("highlight", parse_hex, _SUNLIGHT)
    also_beneath = stacked.read("beneath", values.several(list(fills)), ())
    base = supplied.get("base")
    if not (base and isinstance(base.source, Beneath)):
        return supplied
    beneath = Fill(Beneath(base.source.size, highlight))
    return {**dict.fromkeys(also_beneath, beneath), **supplied, "base": beneath}
