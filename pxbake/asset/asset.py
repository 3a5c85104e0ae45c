"""A material, an edge or a sprite: its file, checked and compiled."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pxbake.asset.bands import bake_tiles
from pxbake.asset.coats import Coat, Fill
from pxbake.asset.shade import Shading
from pxbake.color.shared import Ink
from pxbake.errors import PxbakeError
from pxbake.field.grid import Stage, Take
from pxbake.picture import Size
from pxbake.read.inputs import Kind
from pxbake.recipe.program import Program
from pxbake.source import Cels, Source, clear_shade
from pxbake.timing import Timing
from pxbake.workers import Workers

_STEPS_TO_LAY_A_FILL = 8
_MOST_PIXELS_KEPT, _MOST_CELS_KEPT = 2**14, 64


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
class Asset:
    """A `Source`. An edge is baked over land, by `terrain/edged.py`."""

    kind: Kind
    size: Size
    inks: tuple[Ink, ...]
    coats: tuple[Coat, ...]
    fills: tuple[Fill, ...]
    shade: Shading
    program: Program
    stage: Stage
    # `clock` is the timing of its own recipe, and `timing` that of the whole, with its fills.
    clock: Timing
    timing: Timing
    # Where a sprite stands, in pixels from its top left.
    anchor: tuple[int, int]
    about: About = field(compare=False)

    def __hash__(self) -> int:
        return hash((self.program, self.size))

    @property
    def name(self) -> str:
        return self.about.path.stem

    @property
    def clear(self) -> int:
        return clear_shade(self.inks)

    @property
    def see_through(self) -> bool:
        return "alpha" in self.program.outputs or not any(coat.covers_all(self.fills) for coat in self.coats)

    @property
    def is_shaded(self) -> bool:
        """Whether dither and emboss change it."""
        return any(coat.is_shaded for coat in self.coats) or any(map(is_shaded, self._fill_sources))

    @property
    def can_move(self) -> bool:
        return self.program.moves or any(map(can_move, self._fill_sources))

    @property
    def _fill_sources(self) -> list[Source]:
        return [fill.source for fill in self.fills]

    def check_moves(self) -> None:
        if not self.can_move:
            ways = "use canvas().t or burst()" if self.kind == "sprite" else "give a noise drift=(1, 0) or evolve=2"
            raise PxbakeError(
                f"this {self.kind} doesn't move, so it has no frames",
                where=self.name,
                hint=f"in its recipe, {ways}, or use pulse()",
            )

    def own_cost(self, cels: int) -> int:
        """Without baking its fills."""
        return cels * self.size[0] * self.size[1] * self._steps_a_pixel

    @cached_property
    def _steps_a_pixel(self) -> int:
        return self.program.effort(self.size) + _STEPS_TO_LAY_A_FILL * len(self.fills)

    def cost(self, cels: int) -> int:
        return self.own_cost(cels) + sum(source.cost(cels) for source in self._fill_sources)

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        """A few small cels are kept, since each edge asks for those of its fills several times."""
        if len(takes) * self.size[0] * self.size[1] > _MOST_PIXELS_KEPT or len(self._kept) > _MOST_CELS_KEPT:
            return bake_tiles(self, takes, workers, extras)
        asked = tuple(extras)
        if missing := [take for take in takes if (take, asked) not in self._kept]:
            cels = bake_tiles(self, missing, workers, extras)
            self._kept.update({(take, asked): cels.pick([number]) for number, take in enumerate(missing)})
        return Cels.joined([self._kept[take, asked] for take in takes])

    @cached_property
    def _kept(self) -> dict[tuple[Take, tuple[str, ...]], Cels]:
        return {}


def is_shaded(source: Source) -> bool:
    return isinstance(source, Asset) and source.is_shaded


def can_move(source: Source) -> bool:
    """Whether more frames would show anything new."""
    return source.can_move if isinstance(source, Asset) else source.timing.moves
