"""The transition of an entry that has no edge: a top laid over a base along a ragged line, in their own colours."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from pxbake import limits
from pxbake.asset.beneath import Beneath
from pxbake.asset.light_maps import wrapped
from pxbake.color.blend import glazed_inks, glazed_shades
from pxbake.color.shared import Ink
from pxbake.field.grid import Take, Truths
from pxbake.layout import LAYOUTS, Layout
from pxbake.picture import Indices, Size, index_type
from pxbake.source import Cels, Look, Source, Transition, bake_on_clock, clear_shade, lifted
from pxbake.terrain.outline import RAGGED_OPTIONS, Outline, Raggedness, nearby
from pxbake.timing import Timing, together
from pxbake.workers import Workers

_LIT_RIM, _DARK_RIM, _SHADOW = 1, -2, -1
_STEPS_TO_LAY_AN_EDGE = 32


@dataclass(frozen=True)
class Ragged(Transition):
    """With no `base`, the top lies over transparency."""

    top: Look
    base: Look | None
    shape: Raggedness
    # The way to the light: right, down.
    to_light: tuple[int, int]
    outline_seed: int
    # Every edge tile is cut from variant 0 of the two, so that is kept, by the extras that it has.
    _plain: dict[tuple[str, ...], list[Cels]] = field(default_factory=dict, compare=False, repr=False)

    @property
    def looks(self) -> list[Look]:
        return [self.top, self.base] if self.base else [self.top]

    @property
    def parts(self) -> list[Source]:
        return [self] if self._blends else [look.source for look in self.looks]

    @property
    def heeds(self) -> frozenset[str]:
        return frozenset(["light", *RAGGED_OPTIONS])

    @property
    def shows_base_through_top(self) -> bool:
        return self.top.source.see_through and not (self.base is None or isinstance(self.base.source, Beneath))

    @property
    def size(self) -> Size:
        return self.top.source.size

    @cached_property
    def timing(self) -> Timing:
        return together(look.source.timing for look in self.looks)

    @property
    def inks(self) -> tuple[Ink, ...]:
        return (*(ink for look in self.looks for ink in look.source.inks), *self._blends)

    @cached_property
    def _blends(self) -> list[Ink]:
        """The base, as it shows through the top's see-through colours."""
        return glazed_inks(self.top.source.inks, self.base.source.inks) if self.base else []

    @property
    def see_through(self) -> bool:
        return not self.base or any(look.source.see_through for look in self.looks)

    def cost(self, cels: int) -> int:
        own_bakes = cels if self.top.source.see_through else -(-cels // limits.FEWEST_TILES_OF_A_TERRAIN)
        laying = cels * self.size[0] * self.size[1] * _STEPS_TO_LAY_AN_EDGE
        return laying + sum(look.source.cost(own_bakes) for look in self.looks)

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        frames_of: dict[Take, list[int]] = {}
        for number, take in enumerate(takes):
            frames_of.setdefault(take._replace(frame=0), []).append(number)
        tiles = []
        for tile, numbers in frames_of.items():
            assert tile.part
            frames = [takes[number].frame for number in numbers]
            top, base = (cels.pick(frames) for cels in self._both(tile.variant, workers, extras))
            outline = self._outlines[tile.part.layout].of(tile.part.mask or 0) & (tile.part.mask is not None)
            tiles.append(self._laid(top, base, outline, "solid" in extras))
            workers.advance(top.shades.size * _STEPS_TO_LAY_AN_EDGE)
        order = [number for numbers in frames_of.values() for number in numbers]
        return Cels.joined(tiles).pick(np.argsort(order, kind="stable").tolist())

    @cached_property
    def _outlines(self) -> dict[Layout, Outline]:
        return {layout: Outline(layout, self.size, self.shape, self.outline_seed) for layout in LAYOUTS.values()}

    def _both(self, variant: int, workers: Workers, extras: Collection[str]) -> list[Cels]:
        """The top and the base, each with a cel for every frame of the terrain."""
        if not variant and tuple(extras) in self._plain:
            return self._plain[tuple(extras)]
        frames = range(self.timing.frames)
        both = [
            bake_on_clock(source, [Take(seed, variant, frame) for frame in frames], self.timing, workers, extras)
            for source, seed in self.looks
        ]
        if not self.base:
            both.append(Cels.blank(both[0].shades.shape, 0, extras))
        return both if variant else self._plain.setdefault(tuple(extras), both)

    def _shades(self, upper: np.ndarray, lower: np.ndarray, shown: Truths) -> Indices:
        """`upper` counts along the top's ramps, and `lower` along the base's."""
        top_inks, clear = self.top.source.inks, clear_shade(self.inks)
        first_of_base, first_blend = clear_shade(top_inks), clear - clear_shade(self._blends)
        if self._blends:
            blends = glazed_shades(top_inks, upper, lower, first_blend - first_of_base)
            upper = np.where(blends < 0, upper, blends + first_blend)
        lower = lower + first_of_base
        return np.where(shown, upper, np.where(lower < first_blend, lower, clear)).astype(index_type(clear + 1))

    def _laid(self, top: Cels, base: Cels, outline: Truths, with_solid: bool) -> Cels:
        margin, top_inks = self.shape.margin, self.top.source.inks
        opaque = top.shades != clear_shade(top_inks)
        shown = outline[margin:-margin, margin:-margin] & opaque

        toward, away = self.to_light, (-self.to_light[0], -self.to_light[1])
        # Each side is weighed against the other, or every small bump on a lit edge would carry a dark speck.
        lit, dark = (nearby(~outline, margin, way, self.shape.rim) for way in (toward, away))
        upper = lifted(top.shades, (lit > dark) * _LIT_RIM + (dark > lit) * _DARK_RIM, top_inks)
        between, behind = (nearby(outline, margin, way, self.shape.shadow) for way in (toward, away))
        lower = lifted(base.shades, (between > behind) * _SHADOW, self.base.source.inks if self.base else ())
        shades = self._shades(upper, lower, shown)

        height = framed_height = glow = None
        if top.height is not None and base.height is not None:
            # The base dips where it meets the top, so that the edge catches the light.
            framed = outline[margin - 2 : len(outline) - margin + 2, margin - 2 : outline.shape[1] - margin + 2]
            dip = (nearby(framed, 1, (1, 1), 1) + nearby(framed, 1, (-1, -1), 1) > 0) & ~framed[1:-1, 1:-1]
            on_top = framed[1:-1, 1:-1] & wrapped(opaque, 1)
            framed_height = np.where(on_top, wrapped(top.height, 1), wrapped(base.height, 1) * ~dip)
            height = framed_height[:, 1:-1, 1:-1]
        if top.glow is not None and base.glow is not None:
            glow = np.where(shown, top.glow, base.glow)
        return Cels(shades, height, glow, shown if with_solid else None, framed_height)
