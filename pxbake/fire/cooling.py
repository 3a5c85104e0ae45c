"""How much heat each pixel loses in each frame: rising Perlin noise that repeats after a loop."""

import numpy as np
from numpy.typing import NDArray

from pxbake.asset.bands import BAND_PIXELS
from pxbake.field.grid import Field, Grid, Take
from pxbake.field.hashing import hash_points, stream
from pxbake.field.noise import perlin
from pxbake.field.placement import Spacing, Warp
from pxbake.field.trig import sine
from pxbake.fire.flame import Flame
from pxbake.fire.patch import Bounds
from pxbake.picture import Size

_OCTAVES = 2
# A map that must repeat within fewer cells than this barely flickers.
_SHORTEST_PERIOD_IN_CELLS = 5
_ROWS_AHEAD = 256
_SECOND_MAP_SEED = 101


class _NoiseMap:
    """Noise around 0 that repeats down every `period` rows, made a stretch at a time."""

    def __init__(self, size: Size, period: int, cell: tuple[float, float], seed: int) -> None:
        self._width, self._period, self._cell, self._seed = size[0], period, cell, seed
        self.rows = size[1] + min(period, _ROWS_AHEAD)

    def stretch(self, top: int) -> Field:
        distinct = min(self.rows, self._period)
        step = max(1, BAND_PIXELS // self._width)
        noise = np.empty((distinct, self._width), np.float32)
        for first in range(0, distinct, step):
            band = range(top + first, top + min(first + step, distinct))
            grid = Grid.of((self._width, self._period), [Take(self._seed)], band=band)
            noise[first : first + step] = (
                perlin(grid, spacing=Spacing(self._cell), octaves=_OCTAVES, warp=Warp())[0] - 0.5
            )
        return noise if distinct == self.rows else noise[np.arange(self.rows) % distinct]


class Cooling:
    def __init__(self, flame: Flame, size: Size, frames: int, seed: int) -> None:
        self._flame, self._frames, self._width = flame, frames, size[0]
        self._travel = int(flame.rise * flame.draft * frames + 0.5)
        self._sideways = np.rint(_closed_walk(frames, seed) * flame.jitter).astype(int) % size[0]
        self._scrolls = self._travel >= _SHORTEST_PERIOD_IN_CELLS * flame.cell[1]
        self._top, self._stretch = -1, np.zeros((0, 0), np.uint8)
        if self._scrolls:
            self._map = _NoiseMap(size, self._travel, flame.cell, seed)
        else:
            tall = (size[0], size[1] + self._travel)
            period = max(tall[1], int(2 * flame.cell[1]))
            self._layers = [_NoiseMap(tall, period, flame.cell, seed + n).stretch(0) for n in (0, _SECOND_MAP_SEED)]

    def at(self, frame: int, box: Bounds) -> NDArray[np.uint8]:
        frame %= self._frames
        if not self._scrolls:
            return self._loss(self._evolved(frame, box))
        top, ahead = divmod(frame * self._travel // self._frames, _ROWS_AHEAD)
        if top != self._top:
            self._top, self._stretch = top, self._loss(self._map.stretch(top * _ROWS_AHEAD))
        return self._window(self._stretch, frame, ahead, box)

    def _evolved(self, frame: int, box: Bounds) -> Field:
        """Two maps take turns: each swells and fades as it rises, and drops back while it can't be seen."""
        total = np.zeros(box.shape, np.float32)
        for number, layer in enumerate(self._layers):
            # How far through its turn it is, in halves of a frame.
            halves = (2 * frame + number * self._frames) % (2 * self._frames)
            # Their weights are a sine and a cosine, which keeps the contrast steady.
            weight = sine(np.array(halves / (4 * self._frames), np.float32))
            total += weight * self._window(layer, frame, halves * self._travel // (2 * self._frames), box)
        return total

    def _window(self, noise: np.ndarray, frame: int, risen: int, box: Bounds) -> np.ndarray:
        rows = noise[box.top + risen : box.bottom + risen]
        left = (box.left + self._sideways[frame]) % self._width
        over = left + box.shape[1] - self._width
        return rows[:, left : left + box.shape[1]] if over <= 0 else np.concatenate([rows[:, left:], rows[:, :over]], 1)

    def _loss(self, noise: Field) -> NDArray[np.uint8]:
        level = np.floor((noise * np.float32(self._flame.contrast) + 0.5).clip(0, 1) * 255)
        return (level * np.float32(self._flame.cooling)).clip(0, 255).astype(np.uint8)


def _closed_walk(frames: int, seed: int) -> np.ndarray:
    """As many steps left as right, shuffled; with an odd count, one is a rest."""
    steps = np.sign(2 * np.arange(frames) - (frames - 1))
    order = stream(hash_points(np.arange(frames), np.zeros(1, int), np.array([seed % 2**32], np.uint32)), 1)
    return np.cumsum(steps[np.argsort(order, kind="stable")])
