"""A user's own image, as a source."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pxbake import limits
from pxbake.color.fit import nearest_entries
from pxbake.color.oklab import all_to_oklab
from pxbake.color.rgb import OPAQUE, GamePalette, color_of
from pxbake.color.shared import Ink
from pxbake.errors import PxbakeError
from pxbake.field.grid import Take
from pxbake.imported.art import Pixels, Point
from pxbake.picture import Indices, Size, index_type
from pxbake.source import Cels, Source, flat_cels
from pxbake.timing import Timing
from pxbake.workers import Workers


class Reel(NamedTuple):
    """An animation, with the place of each of its frames among the source's pictures."""

    name: str
    pictures: tuple[int, ...]
    timing: Timing


@dataclass(frozen=True)
class ImageSource(Source):
    """Its colours are one ramp, dark to light, so that an edge can lift them."""

    size: Size
    runs: tuple[Reel, ...]
    # There may be a million colours, and a tuple is hashed anew each time.
    ink: Ink = field(repr=False, hash=False)
    see_through: bool
    pixels: bytes = field(repr=False)
    # Where the file says that it stands.
    pivot: Point | None = None
    # Named places, each with a point for every picture.
    marks: tuple[tuple[str, tuple[Point, ...]], ...] = ()

    @classmethod
    def of(cls, pictures: Pixels, runs: Sequence[Reel], game: GamePalette | None) -> "ImageSource":
        shades, ink = _indexed(pictures, game)
        see_through = bool((pictures[..., 3] < OPAQUE).any())
        return cls((shades.shape[2], shades.shape[1]), tuple(runs), ink, see_through, shades.tobytes())

    @property
    def inks(self) -> tuple[Ink, ...]:
        return (self.ink,)

    @property
    def timing(self) -> Timing:
        return self.runs[0].timing

    @cached_property
    def animations(self) -> Mapping[str, Timing]:
        return {run.name: run.timing for run in self.runs if run.name}

    @property
    def anchor(self) -> Point:
        return self.pivot or super().anchor

    @property
    def shades(self) -> Indices:
        """Pictures x height x width."""
        return np.frombuffer(self.pixels, index_type(len(self.ink.colors) + 1)).reshape(-1, *self.size[::-1])

    def points(self, take: Take) -> Mapping[str, tuple[float, float]]:
        return {name: points[self._picture(take)] for name, points in self.marks}

    def cost(self, cels: int) -> int:
        return cels * self.size[0] * self.size[1]

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        workers.advance(self.cost(len(takes)))
        return flat_cels(self.shades[list(map(self._picture, takes))], len(self.ink.colors), extras)

    @cached_property
    def _pictures_by_name(self) -> Mapping[str, tuple[int, ...]]:
        return {"": self.runs[0].pictures} | {run.name: run.pictures for run in self.runs}

    def _picture(self, take: Take) -> int:
        return self._pictures_by_name[take.animation][take.frame]


def _indexed(pictures: Pixels, game: GamePalette | None) -> tuple[Indices, Ink]:
    """Each pixel's shade, and the ramp that those count along."""
    packed = np.ascontiguousarray(pictures).view("<u4").ravel()
    # Pixel art is mostly runs of one colour, so only the first of each run is looked up.
    starts = np.concatenate([[True], packed[1:] != packed[:-1]])
    firsts = packed[starts]
    firsts[firsts >> 24 == 0] = 0
    ascending = np.sort(firsts)
    distinct = ascending[np.concatenate([[True], ascending[1:] != ascending[:-1]])]
    colors = distinct[distinct > 0].view(np.uint8).reshape(-1, 4)
    if len(colors) > limits.DRAWING_COLORS:
        raise PxbakeError(
            f"the image has {len(colors):,} colours; the limit is {limits.DRAWING_COLORS:,}",
            hint="reduce its colours in a paint program",
        )
    order = np.argsort(all_to_oklab(colors)[:, 0], kind="stable")
    ramp = tuple(map(color_of, colors[order].tolist())) or ((0, 0, 0),)
    shade_of = np.full(len(distinct), len(ramp), index_type(len(ramp) + 1))
    shade_of[distinct > 0] = np.argsort(order, kind="stable")
    shades = shade_of[np.searchsorted(distinct, firsts)].repeat(np.diff(np.flatnonzero(starts), append=len(packed)))
    return shades.reshape(pictures.shape[:3]), Ink(ramp, tuple(nearest_entries(ramp, game)) if game else None)
