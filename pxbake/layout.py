"""A terrain's layouts: which tiles each has, and which of them a cell of a map gets."""

from abc import ABC, abstractmethod
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

# N, NE, E, SE, S, SW, W, NW, as right and down. Bit k of a neighbourhood is the k-th.
NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_SIDES = 0b01010101


def framed(cells: NDArray[Any], margin: int = 1, outside: int | None = None) -> NDArray[Any]:
    """In a frame of `outside`, or else of more of the same. `np.pad` takes longer to set out than to do it."""
    rows, columns = cells.shape
    whole = np.empty((rows + 2 * margin, columns + 2 * margin), cells.dtype)
    inner = whole[margin:-margin]
    inner[:, margin:-margin] = cells
    inner[:, :margin], inner[:, -margin:] = (cells[:, :1], cells[:, -1:]) if outside is None else (outside, outside)
    whole[:margin], whole[-margin:] = (inner[0], inner[-1]) if outside is None else (outside, outside)
    return whole


def neighbourhoods(frame: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """For each cell inside a frame of one cell, a bit for each of its `NEIGHBOURS` that is true."""
    # As one long row, which numpy passes over many times faster than over short ones.
    cells, (height, width) = frame.ravel().view(np.uint8), frame.shape
    bits = np.zeros((height - 2) * width, np.uint8)
    inner = bits[:-2]
    for right, down in reversed(NEIGHBOURS):
        inner += inner
        inner += cells[(1 + down) * width + 1 + right :][: len(inner)]
    return bits.reshape(-1, width)[:, :-2].copy()


def _supported(neighbourhood: Any) -> Any:
    """Without the corners that lack one of their two sides."""
    sides = neighbourhood & _SIDES
    side_before, side_after = sides << 1, (sides >> 1) | (sides << 7)
    return sides | (neighbourhood & side_before & side_after)


class Layout(ABC):
    name: str
    # Whether its tiles lie half a cell off the map's cells, with a cell's middle at each corner.
    on_corners: bool
    # Which of `NEIGHBOURS` an editor's brush matches.
    directions: range
    # The tile that is all base has this mask, or none.
    bare: int | None
    # The masks of its straight sides, and the axis along which each runs: 0 is across.
    straight: dict[int, int]

    @abstractmethod
    def mask_of(self, neighbourhood: Any) -> Any:
        """The mask of a cell of the top, from its neighbourhood: a number, or an array of them."""

    @abstractmethod
    def masks_on(self, frame: NDArray[np.bool_]) -> NDArray[np.int16]:
        """The mask of each tile of a map, from which of its cells have the top, in a frame of one more cell.

        It is -1 for a tile that has no mask. Tiles on the corners are one more each way than the cells.
        """

    @abstractmethod
    def covered(self, mask: int) -> list[bool]:
        """Whether the top lies at each of `NEIGHBOURS`."""

    @abstractmethod
    def land(self, mask: int, size: tuple[int, int]) -> NDArray[np.bool_]:
        """The painted cells' pixels, in this tile and the eight around it, as far as the mask tells."""

    @abstractmethod
    def sight(self, side: int) -> int:
        """How many pixels past its border a tile knows the land."""

    @cached_property
    def masks(self) -> list[int]:
        """From the emptiest to the full tile."""
        return sorted({self.mask_of(neighbourhood) for neighbourhood in range(256)})

    @property
    def full(self) -> int:
        return self.masks[-1]

    def __repr__(self) -> str:
        return self.name


class _Corner16(Layout):
    """NE=1 SE=2 SW=4 NW=8: the corners that have the top."""

    name, on_corners, directions, bare = "corner16", True, range(1, 8, 2), 0
    straight = {6: 0, 9: 0, 3: 1, 12: 1}  # noqa: RUF012

    def mask_of(self, neighbourhood: Any) -> Any:
        return sum(((_supported(neighbourhood) >> (2 * corner + 1)) & 1) << corner for corner in range(4))

    def masks_on(self, frame: NDArray[np.bool_]) -> NDArray[np.int16]:
        top = frame.astype(np.int16)
        return top[:-1, 1:] | top[1:, 1:] << 1 | top[1:, :-1] << 2 | top[:-1, :-1] << 3

    def covered(self, mask: int) -> list[bool]:
        corners = [bool(mask >> corner & 1) for corner in range(4)]
        return [part for corner in range(4) for part in (corners[corner - 1] and corners[corner], corners[corner])]

    def land(self, mask: int, size: tuple[int, int]) -> NDArray[np.bool_]:
        across, down = ((side + side // 2, 2 * side - side // 2) for side in size)
        return (np.array([[mask & 8, mask & 1], [mask & 4, mask & 2]]) > 0).repeat(down, 0).repeat(across, 1)

    def sight(self, side: int) -> int:
        return side // 2


class _Blob47(Layout):
    """A bit for each of `NEIGHBOURS` that has the top."""

    name, on_corners, directions, bare = "blob47", False, range(8), None
    straight = {124: 0, 199: 0, 31: 1, 241: 1}  # noqa: RUF012

    def mask_of(self, neighbourhood: Any) -> Any:
        return _supported(neighbourhood)

    def masks_on(self, frame: NDArray[np.bool_]) -> NDArray[np.int16]:
        return np.where(frame[1:-1, 1:-1], _supported(neighbourhoods(frame)), np.int16(-1))

    def covered(self, mask: int) -> list[bool]:
        return [bool(mask >> direction & 1) for direction in range(8)]

    def land(self, mask: int, size: tuple[int, int]) -> NDArray[np.bool_]:
        cells = np.ones((3, 3), bool)
        for (right, down), is_top in zip(NEIGHBOURS, self.covered(mask), strict=True):
            cells[1 + down, 1 + right] = is_top
        return cells.repeat(size[1], 0).repeat(size[0], 1)

    def sight(self, side: int) -> int:
        return side


CORNER16, BLOB47 = _Corner16(), _Blob47()
LAYOUTS = {layout.name: layout for layout in (CORNER16, BLOB47)}


class Slope(NamedTuple):
    """One cell of sloping ground, which takes `length` cells to climb one. `place` counts them from the left."""

    length: int
    # Whether its surface climbs to the right, as `/` does.
    rises: bool
    place: int = 0
    # The cell behind the slope, into which its cap reaches: below it, or above one that hangs.
    under: bool = False
    hangs: bool = False
    # Where the land ends: beside the slope's thin end, beside its thick end, and behind this cell.
    tip: bool = False
    drop: bool = False
    thin: bool = False
    # Whether the land runs on level from the slope's thin end, and not down a further slope.
    foot: bool = False

    @property
    def name(self) -> str:
        words = ["ceiling"] * self.hangs + ["slope" if self.length == 1 else "gentle", "up" if self.rises else "down"]
        if self.length > 1:
            words.append("right" if self.place else "left")
        return "_".join(words + [word for word in ("under", "foot", "tip", "drop", "thin") if getattr(self, word)])

    @property
    def inward(self) -> int:
        """The way, in rows, to the land that it belongs to."""
        return -1 if self.hangs else 1

    @property
    def thick_side(self) -> int:
        """The way, in columns, to the end at which it fills its cell."""
        return 1 if self.rises != self.hangs else -1

    @property
    def _has_thin_end(self) -> bool:
        return self.place == (0 if self.thick_side > 0 else self.length - 1)

    def is_open_to(self, right: int, down: int) -> bool:
        """Whether the neighbour that lies that way meets air, and not land."""
        return down == -self.inward or (right == -self.thick_side and self._has_thin_end)

    def faces(self, right: int, down: int) -> bool:
        """Whether that neighbour lies before its surface."""
        return down != self.inward and right != self.thick_side

    def ending(self, tip: bool, drop: bool, thin: bool, foot: bool) -> "Slope":
        """With those of the endings that show in this cell."""
        has_thick_end = self.length == 1 or not self._has_thin_end
        is_under_thin_end = self.under and self._has_thin_end
        return self._replace(
            tip=tip and is_under_thin_end,
            drop=drop and has_thick_end,
            thin=thin and self.under,
            foot=foot and is_under_thin_end and not tip,
        )

    @property
    def usual_mask(self) -> int:
        """The blob47 tile whose place it takes on a hillside: one with a corner at the slope's thin end, or none."""
        thick, inward = self.thick_side, self.inward

        def is_land(right: int, down: int) -> bool:
            if (self.drop and right == thick) or (self.tip and right == -thick) or (self.thin and down == inward):
                return False
            if self.under:
                return not (self._has_thin_end and (right, down) == (-thick, -inward))
            return not self.is_open_to(right, down)

        return int(_supported(sum(is_land(*way) << bit for bit, way in enumerate(NEIGHBOURS))))

    def surface(self, x: Any) -> Any:
        """How far the surface lies below the cell's top, `x` from its left; both in cells."""
        climbed = (self.place + x) / self.length
        return (1 - climbed if self.rises else climbed) - self.under * self.inward

    def land(self, size: tuple[int, int]) -> NDArray[np.bool_]:
        x, y = ((np.arange(3 * side) + 0.5) / side - 1 for side in size)
        across, behind = (x - 0.5) * self.thick_side, (y[:, None] - 0.5) * self.inward
        cut_off = self.drop & (across > 0.5) | self.tip & (across < -0.5) | self.thin & (behind > 0.5)
        behind_surface = (y[:, None] - self.surface(x)) * self.inward >= -1e-9
        return np.asarray((behind_surface | self.foot & (behind > -0.5)) & ~cut_off)


# By the ratio that a spec gives.
SLOPES = {
    f"1:{length}": tuple(
        Slope(length, rises, place, under)
        for rises in (True, False)
        for under in (False, True)
        for place in range(length)
    )
    for length in (1, 2)
}


def in_every_form(slopes: tuple[Slope, ...]) -> tuple[Slope, ...]:
    """Those, and then the same with each ending and hanging from a ceiling, which a ground that stacks has too."""
    forms = (
        slope._replace(hangs=hangs).ending(*ends)
        for hangs in (False, True)
        for slope in slopes
        for ends in product((False, True), repeat=4)
    )
    return tuple(dict.fromkeys([*slopes, *forms]))


class Part(NamedTuple):
    """One of a terrain's tiles. A slope has no mask, nor has blob47's plain base."""

    layout: Layout
    mask: int | None = None
    slope: Slope | None = None

    @property
    def name(self) -> str:
        if self.slope:
            return self.slope.name
        return "base" if self.mask is None else f"m{self.mask}"

    @property
    def is_bare(self) -> bool:
        return self.mask == self.layout.bare and not self.slope

    @property
    def is_full(self) -> bool:
        return self.mask == self.layout.full

    def land(self, size: tuple[int, int]) -> NDArray[np.bool_]:
        if self.slope:
            return self.slope.land(size)
        return np.zeros((3 * size[1], 3 * size[0]), bool) if self.mask is None else self.layout.land(self.mask, size)
