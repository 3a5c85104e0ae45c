"""What an edge makes of ground that lies far from any edge."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from pxbake.asset.wrapped import Derived
from pxbake.color.rgb import Rgb, alpha_of, rgb_of
from pxbake.field.grid import Take
from pxbake.layout import BLOB47, Part
from pxbake.source import Cels, Look, Source, bake_on_clock
from pxbake.timing import STILL, Timing
from pxbake.workers import Workers

_FULL = Part(BLOB47, BLOB47.full)
_VARIANTS_COMPARED = 4


@dataclass(frozen=True)
class Interior(Derived):
    """The full tile of a transition."""

    own_timing: Timing

    @property
    def timing(self) -> Timing:
        return self.own_timing

    @property
    def brush_color(self) -> Rgb:
        return self.inner.brush_color

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        return self.inner.bake([take._replace(part=_FULL) for take in takes], workers, extras)


def interior_of(transition: Look, top: Look) -> Look:
    """The top itself, where the edge leaves it as it is, as a shore does; a cap's is darker. Only baking can tell."""
    timing = transition.source.timing
    takes = [Take(transition.seed, 0, frame) for frame in range(timing.frames)]
    inside = _colors(transition.source, Interior(transition.source, timing).bake(takes, Workers(1)))
    plain = bake_on_clock(top.source, [take._replace(seed=top.seed) for take in takes], timing, Workers(1), ())
    if np.array_equal(inside, _colors(top.source, plain)):
        return top
    is_still = (inside == inside[0]).all() and not top.source.timing.moves
    return Look(Interior(transition.source, STILL if is_still else timing), transition.seed)


def are_alike(one: Look, other: Look) -> bool:
    """Two interiors of one top: a cap with grass and one without differ only at the edge."""
    if not (isinstance(one.source, Interior) and isinstance(other.source, Interior)):
        return one == other
    if (one.seed, one.source.timing) != (other.seed, other.source.timing):
        return False
    takes = [Take(one.seed, variant) for variant in range(_VARIANTS_COMPARED)]
    shown = [_colors(source, source.bake(takes, Workers(1))) for source in (one.source, other.source)]
    return np.array_equal(shown[0], shown[1])


def _colors(source: Source, cels: Cels) -> np.ndarray:
    """Each pixel's RGBA as one number; 0 where nothing shows."""
    colors = (color for ink in source.inks for color in ink.colors)
    packed = [int.from_bytes([*rgb_of(color), alpha_of(color)]) if alpha_of(color) else 0 for color in colors]
    return np.array([*packed, 0])[cels.shades]
