"""Sources that show another one a little changed: the bases that they share, another anchor, and a mirror."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pxbake.color.rgb import Rgb
from pxbake.color.shared import Ink
from pxbake.field.grid import Take
from pxbake.picture import Indices, Size
from pxbake.slices import Slice
from pxbake.source import Cels, Source
from pxbake.timing import Timing
from pxbake.workers import Workers


@dataclass(frozen=True)
class Derived(Source):
    """It bakes as `inner` does, until a subclass says otherwise, but has none of its anchor, knobs or warnings."""

    inner: Source

    @property
    def size(self) -> Size:
        return self.inner.size

    @property
    def timing(self) -> Timing:
        return self.inner.timing

    @property
    def inks(self) -> tuple[Ink, ...]:
        return self.inner.inks

    @property
    def see_through(self) -> bool:
        return self.inner.see_through

    def cost(self, cels: int) -> int:
        return self.inner.cost(cels)

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        return self.inner.bake(takes, workers, extras)


@dataclass(frozen=True)
class Wrapped(Derived):
    """The same in all else too."""

    @property
    def anchor(self) -> tuple[int, int]:
        return self.inner.anchor

    @property
    def animations(self) -> Mapping[str, Timing]:
        return self.inner.animations

    @property
    def parts(self) -> Sequence[Source]:
        return self.inner.parts

    @property
    def has_solid(self) -> bool:
        return self.inner.has_solid

    @property
    def casts_shadow(self) -> bool:
        return self.inner.casts_shadow

    @property
    def is_stamped(self) -> bool:
        return self.inner.is_stamped

    @property
    def knobs(self) -> frozenset[str]:
        return self.inner.knobs

    @property
    def heeds(self) -> frozenset[str]:
        return self.inner.heeds

    @property
    def light(self) -> str | None:
        return self.inner.light

    @property
    def can_move(self) -> bool:
        return self.inner.can_move

    @property
    def brush_color(self) -> Rgb:
        return self.inner.brush_color

    @property
    def slice(self) -> Slice | None:
        return self.inner.slice

    def points(self, take: Take) -> Mapping[str, tuple[float, float]]:
        return self.inner.points(take)

    def check(self) -> None:
        self.inner.check()

    def check_moves(self) -> None:
        self.inner.check_moves()

    def warnings(self, takes: Sequence[Take], shades: Indices) -> list[str]:
        return self.inner.warnings(takes, shades)


@dataclass(frozen=True)
class Anchored(Wrapped):
    at: tuple[int, int]

    @property
    def anchor(self) -> tuple[int, int]:
        return self.at


@dataclass(frozen=True)
class Flipped(Wrapped):
    """Mirrored left to right, about its anchor."""

    @property
    def anchor(self) -> tuple[int, int]:
        (x, y), width = self.inner.anchor, self.size[0]
        # An odd width has no middle line, and what was centred should stay so.
        return x if x == width // 2 else width - x, y

    @property
    def slice(self) -> Slice | None:
        own = self.inner.slice
        return own and own._replace(left=own.right, right=own.left)

    @property
    def as_diamond(self) -> Source | None:
        return self.inner.as_diamond and Flipped(self.inner.as_diamond)

    def points(self, take: Take) -> Mapping[str, tuple[float, float]]:
        return {name: (self.size[0] - x, y) for name, (x, y) in self.inner.points(take).items()}

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        own = self.inner.bake(takes, workers, extras)
        cels = Cels._make(part if part is None else part[:, :, ::-1].copy() for part in own)
        return cels if cels.tilt is None else cels._replace(tilt=cels.tilt * np.array([-1, 1], np.float32))
