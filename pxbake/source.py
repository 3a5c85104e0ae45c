"""A `Source` is anything that can be baked, and `Cels` are what it gives."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from pxbake.color.blend import firm
from pxbake.color.rgb import Rgb, rgb_of
from pxbake.color.shared import Ink, SharedPalette
from pxbake.field.grid import Take, Truths
from pxbake.layout import Layout
from pxbake.picture import Indices, Size, index_type
from pxbake.slices import Slice
from pxbake.timing import Timing
from pxbake.workers import Workers

FULL_HEIGHT = 65535
# In pixels: left, top, right and bottom.
Margins = tuple[int, int, int, int]
NO_MARGINS: Margins = (0, 0, 0, 0)


class Cels(NamedTuple):
    """Baked pictures, each array as cels x height x width. All but `shades` are there only if they were asked for.

    A *shade* is a place along the source's ramps, laid end to end. The one past them all is transparent.
    """

    shades: Indices
    # From 0 to FULL_HEIGHT.
    height: NDArray[np.uint16] | None = None
    glow: NDArray[np.uint8] | None = None
    # What collides, where the source says so.
    solid: Truths | None = None
    # `height` with a frame of one pixel, for cels that don't wrap onto themselves.
    framed_height: NDArray[np.uint16] | None = None
    # How far each pixel leans right and up, on a last axis of two, where `height` can't tell.
    tilt: NDArray[np.float32] | None = None
    # What casts a shadow, where that is not just what is drawn.
    casts: Truths | None = None

    @classmethod
    def blank(cls, shape: tuple[int, ...], clear: int, extras: Collection[str]) -> "Cels":
        """All transparent and level. `extras` are among normal, height, glow, solid and casts."""
        return cls(
            np.full(shape, clear, index_type(clear + 1)),
            np.zeros(shape, np.uint16) if "height" in extras or "normal" in extras else None,
            np.zeros(shape, np.uint8) if "glow" in extras else None,
        )

    @classmethod
    def joined(cls, batches: Sequence["Cels"]) -> "Cels":
        return cls._make(None if parts[0] is None else np.concatenate(parts) for parts in zip(*batches, strict=True))

    def pick(self, cels: slice | list[int]) -> "Cels":
        return Cels._make(part if part is None else part[cels] for part in self)


class Source(Protocol):
    """A material, a sprite, a flame, an image, or a transition of two others. Two are equal if they bake alike.

    A new kind gives `size`, `timing`, `inks`, `see_through`, `cost` and `bake`, and inherits the rest.
    """

    # Hidden at run time, where they would be in the way of a dataclass's fields.
    if TYPE_CHECKING:

        @property
        def size(self) -> Size: ...

        @property
        def timing(self) -> Timing: ...

        @property
        def inks(self) -> tuple[Ink, ...]: ...

        @property
        def see_through(self) -> bool: ...

    def cost(self, cels: int) -> int:
        """Steps x pixels, as the limit and the progress bar count them."""

    def bake(self, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
        """A cel for each take. It is the same in any batch."""

    @property
    def anchor(self) -> tuple[int, int]:
        """Where it stands as a prop, in pixels from its top left."""
        return self.size[0] // 2, self.size[1]

    @property
    def animations(self) -> Mapping[str, Timing]:
        """Those that have names, such as `walk_down`. If there are any, `timing` is the first one's."""
        return {}

    def points(self, take: Take) -> Mapping[str, tuple[float, float]]:
        """Named places in a cel, such as `hand`, in pixels from its top left."""
        return {}

    @property
    def bare(self) -> "Source":
        """Itself without a shadow or a halo."""
        return self

    @property
    def margins(self) -> Margins:
        """How much larger it is than `bare`."""
        return NO_MARGINS

    @property
    def slice(self) -> Slice | None:
        """Its margins, if it is a nine-slice."""
        return None

    @property
    def has_solid(self) -> bool:
        """Whether its own drawing says what collides."""
        return False

    @property
    def knobs(self) -> frozenset[str]:
        """Every name that `set` can reach."""
        return frozenset()

    @property
    def heeds(self) -> frozenset[str]:
        """Which of the keys that shape and shade it can change a pixel, such as `dither`."""
        return frozenset()

    @property
    def light(self) -> str | None:
        """The side that it is lit from, if it has one."""
        return None

    @property
    def can_move(self) -> bool:
        """Whether more frames would show anything new."""
        return self.timing.moves

    @property
    def parts(self) -> Sequence["Source"]:
        """The sources whose ramps, in order, are its own."""
        return [self]

    @property
    def unprojected(self) -> "Source":
        return self

    @property
    def as_diamond(self) -> "Source | None":
        """Its isometric picture, in the same ramps, if that was drawn ready and is not to be projected."""
        return None

    @property
    def brush_color(self) -> Rgb:
        """What stands for it in an editor."""
        ramp = self.inks[0].colors if self.inks else ((255, 255, 255),)
        return rgb_of(ramp[len(ramp) // 2])

    @property
    def casts_shadow(self) -> bool:
        """False for what lies flat, hangs on a wall or is no solid thing."""
        return True

    @property
    def is_stamped(self) -> bool:
        """Whether any of it is drawn pixel by pixel, so that a larger size has larger pixels there."""
        return False

    def body(self, shades: Indices) -> Truths:
        """The pixels of the thing itself, which may collide: none that is faint, and none of its shadow or halo."""
        return firm(shades, self.inks)

    def check(self) -> None:
        """Raises for a mistake that is slow to find, and so isn't looked for as it is loaded."""
        return

    def check_moves(self) -> None:
        """Raises if frames are asked of a recipe that can't move."""
        return

    def warnings(self, takes: Sequence[Take], shades: Indices) -> list[str]:
        """What is amiss with these cels of its own."""
        return []


class Transition(Source, Protocol):
    """What draws the tiles where a ground ends. Each of its takes has a part."""

    @property
    def view(self) -> str:
        """From where it is drawn: top, three-quarter or side."""
        return "top"

    @property
    def has_slopes(self) -> bool:
        return False

    @property
    def shows_base_through_top(self) -> bool:
        return False

    def check_sight(self, layout: Layout) -> None:
        """Raises if it looks further than a tile of this layout knows. Nothing is baked."""
        return

    def check_tiles_meet(self, layout: Layout, seed: int) -> None:
        """Raises if its tiles, once baked, would show their joints."""
        return


class Look(NamedTuple):
    """A source at one seed. The variants of one look meet each other."""

    source: Source
    seed: int


def bake_on_clock(
    source: Source, takes: Sequence[Take], clock: Timing, workers: Workers, extras: Collection[str]
) -> Cels:
    """The takes count the clock's frames, and the source plays at its own speed. Each distinct cel is baked once."""
    own = [
        take if take.animation else take._replace(frame=source.timing.frame_at(*clock.moment(take.frame)))
        for take in takes
    ]
    return bake_once_each(source, own, workers, extras)


def bake_once_each(source: Source, takes: Sequence[Take], workers: Workers, extras: Collection[str]) -> Cels:
    distinct = {take: number for number, take in enumerate(dict.fromkeys(takes))}
    cels = source.bake(list(distinct), workers, extras)
    return cels if len(distinct) == len(takes) else cels.pick([distinct[take] for take in takes])


def flat_cels(shades: Indices, clear: int, extras: Collection[str], glows: bool = False) -> Cels:
    """For a picture that has no recipe to give it a height: level, at half height."""
    cels = Cels.blank(shades.shape, clear, extras)._replace(shades=shades)
    if cels.height is not None:
        cels.height[:] = FULL_HEIGHT // 2
    if cels.glow is not None and glows:
        cels.glow[shades != clear] = 255
    return cels


def clear_shade(inks: Sequence[Ink]) -> int:
    """The shade that is transparent, which is also how many others there are."""
    return sum(len(ink.colors) for ink in inks)


def lifted(shades: np.ndarray, by: np.ndarray, inks: Sequence[Ink]) -> np.ndarray:
    """Each pixel moved `by` whole steps along its own ramp, stopping at the ends."""
    lengths = [len(ink.colors) for ink in inks] + [1]
    ends = np.cumsum(lengths, dtype=np.int32)
    darkest, lightest = (ends - lengths).astype(np.int32).repeat(lengths), (ends - 1).repeat(lengths)
    return np.minimum(np.maximum(shades + by.astype(np.int32), darkest[shades]), lightest[shades])


def palette_indices(palette: SharedPalette, picture: int) -> Indices:
    """The palette index of each of a source's shades, the transparent one too."""
    return np.array([*palette.places[picture], palette.transparent or 0], index_type(len(palette.colors)))
