"""A transition that an edge's recipe draws."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from pxbake.asset.asset import Asset
from pxbake.asset.beneath import Beneath
from pxbake.asset.wrapped import Derived
from pxbake.color.rgb import Rgb
from pxbake.field.grid import Take
from pxbake.layout import Layout
from pxbake.picture import Indices
from pxbake.source import Cels, Transition
from pxbake.terrain import trial_map
from pxbake.terrain.over_land import TILES_IN_A_NEIGHBOURHOOD, bake_parts
from pxbake.workers import Workers


@dataclass(frozen=True)
class Edged(Derived, Transition):
    inner: Asset
    # Its plainest tiles, from their bake until `check_tiles_meet`, which would else bake them again.
    _to_check: dict[Take, Indices] = field(default_factory=dict, init=False, compare=False)

    has_solid = has_slopes = True

    @property
    def view(self) -> str:
        return self.inner.about.view

    @property
    def knobs(self) -> frozenset[str]:
        return self.inner.knobs | {f"edge.{name}" for name in self.inner.knobs}

    @property
    def heeds(self) -> frozenset[str]:
        return self.inner.heeds

    @property
    def brush_color(self) -> Rgb:
        """Its top's: the first ramp is the base's, where it has a base."""
        fills = [fill for fill in self.inner.fills if not isinstance(fill.source, Beneath)]
        has_base = len(fills) > 1 and not self.see_through
        return (fills[1 if has_base else 0].source if fills else self.inner).brush_color

    def cost(self, cels: int) -> int:
        return self.inner.cost(cels) + self.inner.own_cost(cels) * (TILES_IN_A_NEIGHBOURHOOD - 1)

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        cels = bake_parts(self.inner, takes, workers, extras)
        for take, shades in zip(takes, cels.shades, strict=True):
            if not (take.variant or take.frame):
                self._to_check[take] = shades.copy()
        return cels

    def check_sight(self, layout: Layout) -> None:
        trial_map.check_sight(self.inner, layout)

    def check_tiles_meet(self, layout: Layout, seed: int) -> None:
        trial_map.check_tiles_meet(self.inner, layout, seed, self._to_check)
        self._to_check.clear()
