"""A material, an edge or a sprite: its file, checked and compiled."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pxbake.asset.bands import bake_tiles
from pxbake.asset.coats import MASKS, Painting
from pxbake.asset.shade import SHADE_OPTIONS
from pxbake.asset.variants import sameness_warning
from pxbake.errors import PxbakeError
from pxbake.field.grid import Take
from pxbake.picture import Indices
from pxbake.slices import Slice
from pxbake.source import Cels, Source
from pxbake.timing import Timing
from pxbake.workers import Workers

_MOST_PIXELS_KEPT, _MOST_CELS_KEPT = 2**16, 64


class About(NamedTuple):
    """What the file says of itself. None of it changes a pixel."""

    path: Path
    description: str
    knobs: Mapping[str, float]
    # The values between which a knob makes sense, where the file gives them.
    ranges: Mapping[str, tuple[float, float]]
    # Under `[fills]`: the material that each name stands for.
    fills: Mapping[str, str]
    # Every name that `set` can reach.
    settable: frozenset[str]
    # As `[animation]` and the options ask, whether or not anything moves.
    animation: Timing
    # The fills that its layers use.
    filled_with: frozenset[str]
    # Of an edge: one of `keys.VIEWS`.
    view: str


@dataclass(frozen=True)
class Asset(Painting, Source):
    """An edge is baked over land, by `terrain/edged.py`."""

    about: About = field(compare=False)
    anchor: tuple[int, int] = (0, 0)
    casts_shadow: bool = True

    def __hash__(self) -> int:
        return hash((self.program, self.size))

    @property
    def see_through(self) -> bool:
        return "alpha" in self.program.outputs or not any(coat.covers_all(self.fills) for coat in self.coats)

    @property
    def has_solid(self) -> bool:
        return "solid" in self.program.outputs

    @property
    def slice(self) -> Slice | None:
        return self.stage.slice

    @property
    def is_stamped(self) -> bool:
        """What `scatter` strews keeps its own pixels at any size, and so do the fills that are materials."""
        stamps = self.kind == "sprite" and any(self.program.steps[step].action == "stamp" for step in self.program.used)
        return stamps or any(source.is_stamped for source in self._fill_sources)

    @property
    def knobs(self) -> frozenset[str]:
        return self.about.settable

    @property
    def is_shaded(self) -> bool:
        """Whether dither and emboss change it."""
        return any(coat.is_shaded for coat in self.coats) or any("dither" in each.heeds for each in self._fill_sources)

    @property
    def heeds(self) -> frozenset[str]:
        return frozenset(SHADE_OPTIONS if self.is_shaded else ["light"] if self.kind == "sprite" else [])

    @property
    def light(self) -> str:
        return self.shade.light

    @property
    def can_move(self) -> bool:
        return self.program.moves or any(source.can_move for source in self._fill_sources)

    @property
    def _fill_sources(self) -> list[Source]:
        return [fill.source for fill in self.fills]

    def warnings(self, takes: Sequence[Take], shades: Indices) -> list[str]:
        return sameness_warning(self, takes, shades)

    def check_moves(self) -> None:
        if not self.can_move:
            ways = "use canvas().t or burst()" if self.kind == "sprite" else "give a noise drift=(1, 0) or evolve=2"
            raise PxbakeError(
                f"this {self.kind} doesn't move, so it has no frames",
                where=self.name,
                hint=f"in its recipe, {ways}, or use pulse()",
            )

    def cost(self, cels: int) -> int:
        return self.own_cost(cels) + sum(source.cost(cels) for source in self._fill_sources)

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        """A few small cels are kept: an edge asks for its fills' several times, and a footprint for a prop's again."""
        is_small = len(takes) * self.size[0] * self.size[1] <= _MOST_PIXELS_KEPT
        if not is_small or max(len(takes), len(self._kept)) > _MOST_CELS_KEPT:
            return bake_tiles(self, takes, workers, extras)
        # Those that were baked with a mask serve without it too.
        maps, masks = tuple(name for name in extras if name not in MASKS), MASKS.keys() & extras
        missing = [take for take in takes if (take, maps) not in self._kept or masks - self._kept[take, maps][1]]
        if missing:
            cels = bake_tiles(self, missing, workers, extras)
            self._kept.update({(take, maps): (cels.pick([number]), masks) for number, take in enumerate(missing)})
        unasked: dict[str, Any] = dict.fromkeys(MASKS.keys() - masks)
        return Cels.joined([self._kept[take, maps][0]._replace(**unasked) for take in takes])

    @cached_property
    def _kept(self) -> dict[tuple[Take, tuple[str, ...]], tuple[Cels, set[str]]]:
        return {}
