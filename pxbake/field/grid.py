"""The pixels that an operator is asked for: a band of rows, in a batch of tiles."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

# Always float32, which the contract tests hold: numpy's stubs lose the width in arithmetic.
Field = NDArray[np.floating[Any]]
Integers = NDArray[np.signedinteger[Any]]
Bits = NDArray[np.uint32]
Truths = NDArray[np.bool_]


class Take(NamedTuple):
    """Which of a material's tiles to bake."""

    seed: int = 1
    variant: int = 0
    frame: int = 0


class Reach(NamedTuple):
    """How many pixels later steps move a field, each way."""

    left: int = 0
    up: int = 0
    right: int = 0
    down: int = 0


class Grid(NamedTuple):
    """`top` and `rows` may run past the tile, which repeats. `seed`, `variant` and `frame` are batch x 1 x 1."""

    width: int
    height: int
    top: int
    rows: int
    seed: Bits
    variant: Bits
    frame: Integers
    frames: int
    reach: Reach = Reach()

    @classmethod
    def of(cls, size: tuple[int, int], takes: Sequence[Take], frames: int = 1, band: range | None = None) -> "Grid":
        band = band or range(size[1])
        return cls(
            *size,
            band.start,
            len(band),
            _batch([take.seed % 2**32 for take in takes], np.uint32),
            _batch([take.variant for take in takes], np.uint32),
            _batch([take.frame for take in takes], np.int64),
            frames,
        )

    @property
    def x(self) -> Integers:
        return np.arange(self.width, dtype=np.int64).reshape(1, 1, -1)

    @property
    def y(self) -> Integers:
        return np.arange(self.top, self.top + self.rows, dtype=np.int64).reshape(1, -1, 1)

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

    def interior(self, slope: float | None = None) -> Field:
        """0 on the border and on what shifts carry over it, rising to 1 over `slope` pixels, or a quarter of a tile."""
        left, up, right, down = self.reach
        return _inward(self.x, self.width, left, right, slope) * _inward(self.y, self.height, up, down, slope)


def ease(t: Field) -> Field:
    return t * t * (3 - 2 * t)


def _inward(position: Integers, size: int, near: int, far: int, slope: float | None) -> Field:
    position = position % size
    depth = np.minimum(position + 1 - max(near, 1), size - position - max(far, 1))
    return ease(np.clip(depth / (slope or size / 4), 0, 1).astype(np.float32))


def _batch(values: list[int], dtype: type) -> NDArray[Any]:
    # What a whole batch shares is computed once, and broadcast.
    return np.array(values[:1] if len(set(values)) == 1 else values, dtype).reshape(-1, 1, 1)
