"""A prop with its shadow and its halo in its own picture, and the keys that ask for them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pxbake import limits
from pxbake.asset.beneath import SHADE
from pxbake.asset.halo import Halo
from pxbake.asset.light_maps import tilt_of
from pxbake.asset.shade import LIGHTS, Shading
from pxbake.asset.shadow import Footing, Shadow
from pxbake.asset.sprite import read_zoom
from pxbake.asset.wrapped import Wrapped
from pxbake.color.blend import glazed_inks
from pxbake.color.rgb import OPAQUE, Color, alpha_of, parse_color, with_alpha
from pxbake.color.shared import Ink
from pxbake.field.grid import Take, Truths
from pxbake.picture import Indices, Size, index_type
from pxbake.projection import Projection
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.source import NO_MARGINS, Cels, Margins, Source, clear_shade
from pxbake.workers import Workers

CASTS_NONE = "what lies flat, hangs on a wall or is an effect has no shadow, unless its file says casts = true"
_USUAL_STRENGTH = 0.3
_STEPS_TO_CAST, _STEPS_TO_LIGHT = 40, 200


def with_light(source: Source, options: Table, projection: Projection) -> Source:
    """As `drop_shadow`, `halo` and `light` ask. It is `source` itself where they add nothing."""
    color, halo = options.read("drop_shadow", shadow_color, None), read_halo(options, projection)
    halo = halo and halo.zoomed(read_zoom(options))
    light = options.read("light", values.choice(LIGHTS), source.light or Shading().light)
    shadow = Shadow.away_from(light, color, projection) if color and source.casts_shadow else None
    if not (halo or shadow):
        return source
    lit = Lit(source, shadow, halo)
    limits.check_image(lit.size, hint="leave out drop_shadow or halo")
    return lit


def shadow_color(written: object) -> Color | None:
    """From a strength, true or false, or a colour, whose alpha is its strength if it has one. None for no shadow."""
    if isinstance(written, str):
        color = parse_color(written)
        alpha = round(255 * _USUAL_STRENGTH) if alpha_of(color) == OPAQUE else alpha_of(color)
    else:
        strength = _USUAL_STRENGTH * written if isinstance(written, bool) else values.number(0, 1)(written)
        color, alpha = SHADE, round(255 * strength)
    return with_alpha(color, alpha) if alpha else None


def read_halo(options: Table, projection: Projection) -> Halo | None:
    """`halo` is a table, a colour alone, or true or false. The command line gives its radius apart."""
    written = options["halo"].value if "halo" in options else "halo_radius" in options
    if written is False:
        return None
    if isinstance(written, Mapping):
        return Halo.read(options.table("halo"), projection)
    keys = {"color": None if written is True else options["halo"], "radius": options.get("halo_radius")}
    return Halo.read(Table({key: entry for key, entry in keys.items() if entry}), projection)


@dataclass(frozen=True)
class Lit(Wrapped):
    """Its frame has margins for them, and its anchor is the same point of the picture."""

    shadow: Shadow | None
    halo: Halo | None

    see_through = True
    slice = None

    @property
    def bare(self) -> Source:
        return self.inner

    @cached_property
    def margins(self) -> Margins:
        size, anchor = self.inner.size, self.inner.anchor
        of_shadow = self.shadow.margins(size) if self.shadow else NO_MARGINS
        left, top, right, bottom = map(max, of_shadow, self.halo.margins(size, anchor) if self.halo else NO_MARGINS)
        return left, top, right, bottom

    @property
    def size(self) -> Size:
        (width, height), (left, top, right, bottom) = self.inner.size, self.margins
        return left + width + right, top + height + bottom

    @property
    def anchor(self) -> tuple[int, int]:
        x, y = self.inner.anchor
        return x + self.margins[0], y + self.margins[1]

    @cached_property
    def inks(self) -> tuple[Ink, ...]:
        """After its own: the halo's steps, the shadow, and the shadow under each step."""
        halo = [Ink(self.halo.colors)] if self.halo else []
        shadow = [Ink((self.shadow.color,))] if self.shadow else []
        both = [Ink(tuple(ink.colors[0] for ink in glazed_inks(halo, shadow)))] if halo and shadow else []
        return (*self.inner.inks, *halo, *shadow, *both)

    @property
    def parts(self) -> Sequence[Source]:
        return [self]

    @property
    def heeds(self) -> frozenset[str]:
        return self.inner.heeds | ({"light"} if self.shadow else set())

    def points(self, take: Take) -> Mapping[str, tuple[float, float]]:
        left, top, _, _ = self.margins
        return {name: (x + left, y + top) for name, (x, y) in self.inner.points(take).items()}

    def body(self, shades: Indices) -> Truths:
        return self.inner.body(np.minimum(shades, clear_shade(self.inner.inks)))

    def warnings(self, takes: Sequence[Take], shades: Indices) -> list[str]:
        return self.inner.warnings(takes, np.minimum(shades, clear_shade(self.inner.inks)))

    def cost(self, cels: int) -> int:
        return self.inner.cost(cels) + self._own_cost(cels)

    def _own_cost(self, cels: int) -> int:
        steps = _STEPS_TO_CAST * bool(self.shadow) + _STEPS_TO_LIGHT * bool(self.halo)
        return cels * self.size[0] * self.size[1] * steps

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        own = self.inner.bake(takes, workers, [*extras, "casts"])
        first, clear = clear_shade(self.inner.inks), clear_shade(self.inks)
        shades = self._framed(own.shades.astype(index_type(clear + 1)), first)
        # The ground's steps count through no shadow and then shadow, each with no light and then the halo's steps.
        ground = np.zeros(shades.shape, np.uint8)
        if self.halo:
            ground += self.halo.steps(self.size, self.anchor, takes)
        if self.shadow:
            ground += self._shadows(self.shadow, own, takes) * np.uint8(1 + len(self.halo.colors if self.halo else ()))
        under = np.array([clear, *range(first, clear)], shades.dtype)[ground]
        # Of a soft rim and the ground behind it, the stronger shows.
        alphas = np.array([*(alpha_of(color) for ink in self.inks for color in ink.colors), 0], np.uint8)
        shows_ground = (shades == first) | (alphas[shades] < alphas[under])
        workers.advance(self._own_cost(len(takes)))
        is_lit = shows_ground & (ground > 0) & (ground <= len(self.halo.colors if self.halo else ()))
        return Cels(
            shades=np.where(shows_ground, under, shades),
            height=None if own.height is None else self._framed(own.height) * ~shows_ground,
            glow=None if own.glow is None else np.where(is_lit, alphas[under], self._framed(own.glow)),
            solid=None if own.solid is None else self._framed(own.solid),
            tilt=self._framed(_tilt(own)) * ~shows_ground[..., None] if "normal" in extras else None,
        )

    def _framed(self, cels: np.ndarray, blank: int = 0) -> np.ndarray:
        (left, top, _, _), (count, height, width, *channels) = self.margins, cels.shape
        framed = np.full((count, *self.size[::-1], *channels), blank, cels.dtype)
        framed[:, top : top + height, left : left + width] = cels
        return framed

    def _silhouettes(self, cels: Cels) -> Truths:
        return self.inner.body(cels.shades) if cels.casts is None else cels.casts

    def _shadows(self, shadow: Shadow, own: Cels, takes: Sequence[Take]) -> Truths:
        """All frames stand where the first one does, so that a jump leaves its shadow on the ground."""
        first = next(iter(self.animations), "")
        starts = [Take(take.seed, take.variant, animation=first) for take in takes]
        silhouettes = self._silhouettes(own)
        known = dict(zip(takes, silhouettes, strict=True))
        if missing := [start for start in dict.fromkeys(starts) if start not in known]:
            known |= zip(missing, self._silhouettes(self.inner.bake(missing, Workers(1), ["casts"])), strict=True)
        footings = {start: Footing.of(known[start], self.inner.anchor[1]) for start in starts}
        top = self.margins[1]
        return np.stack(
            [
                shadow.cast(silhouette, footings[start]._replace(row=footings[start].row + top))
                for silhouette, start in zip(self._framed(silhouettes), starts, strict=True)
            ]
        )


def _tilt(cels: Cels) -> np.ndarray:
    return tilt_of(cels) if cels.tilt is None else cels.tilt
