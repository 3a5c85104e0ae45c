"""The pixels that an operator is asked for: a band of rows, in a batch of tiles."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pxbake.layout import Part
from pxbake.slices import Slice

# Always float32, which the contract tests hold: numpy's stubs lose the width in arithmetic.
Field = NDArray[np.floating[Any]]
Integers = NDArray[np.signedinteger[Any]]
Bits = NDArray[np.uint32]
Truths = NDArray[np.bool_]


def as_numbers(field: Field | Truths) -> Field:
    """What is only ever 0 or 1 is held as truths, which are several times quicker, until a sum needs it."""
    return field.astype(np.float32) if field.dtype.kind == "b" else field  # type: ignore[return-value]


def as_mask(field: Field | Truths) -> Truths:
    return field if field.dtype.kind == "b" else field >= 0.5  # type: ignore[return-value]


class Take(NamedTuple):
    """Which of a source's cels to bake. Only a transition has parts."""

    seed: int = 1
    variant: int = 0
    frame: int = 0
    part: Part | None = None
    # One of the source's named animations, in which `frame` counts. Left empty, it is the first.
    animation: str = ""
    # Which variant this is, where another seed stands for it, as in a sprite.
    dealt: int = 0


class Reach(NamedTuple):
    """How many pixels later steps move a field, each way."""

    left: int = 0
    up: int = 0
    right: int = 0
    down: int = 0

    @classmethod
    def of_shift(cls, dx: int, dy: int) -> "Reach":
        return cls(max(-dx, 0), max(-dy, 0), max(dx, 0), max(dy, 0))

    def plus(self, other: "Reach") -> "Reach":
        return Reach(*(own + more for own, more in zip(self, other, strict=True)))


# What lies past the border, as `np.pad` names it: the tile again, nothing, or more of the same.
Beyond = Literal["wrap", "constant", "edge"]


class Stage(NamedTuple):
    """What a sprite's or an edge's operators know beyond the grid. The default is a material's."""

    # Across, and down.
    beyond: tuple[Beyond, Beyond] = ("wrap", "wrap")
    zoom: tuple[float, float] = (1, 1)
    light: tuple[int, int] = (-1, -1)
    loops: bool = True
    # The painted cells around an edge's tile, as batch x rows x columns of pixels: a whole number of tiles each way.
    land: Truths | None = None
    # The only axis along which variants must meet, for those of an edge's straight side: 0 is across.
    side_axis: int | None = None
    # Of a rule, whose pixels are a level's cells: after how many its noise repeats, and its masks by name.
    period: tuple[int, int] | None = None
    masks: Callable[[str], Field | Truths] | None = None
    # Of a nine-slice: the margins that `zoom` leaves as they are.
    slice: Slice | None = None


class Grid(NamedTuple):
    """`top` and `rows` may run past the tile, which repeats. What comes of the takes is batch x 1 x 1."""

    width: int
    height: int
    top: int
    rows: int
    seed: Bits
    variant: Bits
    frame: Integers
    frames: int
    dealt: Integers
    reach: Reach = Reach()
    stage: Stage = Stage()

    @classmethod
    def of(
        cls,
        size: tuple[int, int],
        takes: Sequence[Take],
        frames: int = 1,
        band: range | None = None,
        stage: Stage = Stage(),
    ) -> "Grid":
        band = band or range(size[1])
        return cls(
            *size,
            band.start,
            len(band),
            _batch([take.seed % 2**32 for take in takes], np.uint32),
            _batch([take.variant for take in takes], np.uint32),
            _batch([take.frame for take in takes], np.int64),
            frames,
            _batch([take.dealt for take in takes], np.int64),
            stage=stage,
        )

    @property
    def x(self) -> Integers:
        return np.arange(self.width, dtype=np.int64).reshape(1, 1, -1)

    @property
    def y(self) -> Integers:
        return np.arange(self.top, self.top + self.rows, dtype=np.int64).reshape(1, -1, 1)

    @property
    def period(self) -> tuple[int, int]:
        """The width and the height after which noise repeats."""
        return self.stage.period or (self.width, self.height)

    @property
    def varies(self) -> bool:
        return bool(self.variant.any())

    def plain(self) -> "Grid":
        """The same pixels of variant 0."""
        return self._replace(variant=np.zeros((1, 1, 1), np.uint32))

    def seeded(self, offset: int) -> "Grid":
        return self._replace(seed=self.seed + np.uint32(offset % 2**32))

    def lap(self, laps: int) -> tuple[Integers, Field]:
        """With `laps` laps to a loop: which one each frame is in, and how far through it."""
        lap, rest = np.divmod(self.frame * laps, self.frames)
        return lap, (rest / self.frames).astype(np.float32)

    def over_land(self) -> "Grid":
        """The grid of `stage.land`."""
        assert self.stage.land is not None
        _, rows, width = self.stage.land.shape
        return self._replace(width=width, height=rows, rows=rows, stage=self.stage._replace(beyond=("edge", "edge")))

    def padded(self, values: NDArray[Any], across: int, down: int) -> NDArray[Any]:
        """A whole field, with so many pixels of what lies beyond it on each side."""
        padded = np.zeros(
            (len(values) if values.ndim else 1, self.rows + 2 * down, self.width + 2 * across), values.dtype
        )
        padded[:, down : down + self.rows, across : across + self.width] = values
        _fill_margins(padded.swapaxes(0, 2), across, self.stage.beyond[0])
        _fill_margins(padded.swapaxes(0, 1), down, self.stage.beyond[1])
        return padded

    def between_ends(self) -> Field:
        """0 at both ends of the axis `stage.side_axis`, rising to 1 over a quarter of the tile."""
        position, size = (self.y, self.height) if self.stage.side_axis else (self.x, self.width)
        return _inward(position, size, 0, 0, None)

    def interior(self, slope: float | None = None) -> Field:
        """0 on the border and on what shifts carry over it, rising to 1 over `slope` pixels, or a quarter of a tile."""
        left, up, right, down = self.reach
        return _inward(self.x, self.width, left, right, slope) * _inward(self.y, self.height, up, down, slope)


def ease(t: Field) -> Field:
    return t * t * (3 - 2 * t)


def _fill_margins(padded: NDArray[Any], pixels: int, beyond: Beyond) -> None:
    """At both ends of the first axis. `np.pad` takes longer to set out than a small tile takes to bake."""
    if pixels and beyond == "edge":
        padded[:pixels], padded[-pixels:] = padded[pixels], padded[-pixels - 1]
    elif pixels and beyond == "wrap":
        inside, rows = padded[pixels:-pixels], np.arange(pixels)
        padded[:pixels], padded[-pixels:] = (inside[each % len(inside)] for each in (rows - pixels, rows))


def _inward(position: Integers, size: int, near: int, far: int, slope: float | None) -> Field:
    position = position % size
    depth = np.minimum(position + 1 - max(near, 1), size - position - max(far, 1))
    return ease(np.clip(depth / (slope or size / 4), 0, 1).astype(np.float32))


def _batch(values: list[int], dtype: type) -> NDArray[Any]:
    # What a whole batch shares is computed once, and broadcast.
    return np.array(values[:1] if len(set(values)) == 1 else values, dtype).reshape(-1, 1, 1)
