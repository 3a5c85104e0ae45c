"""Normal, height and glow maps, for engines that light their sprites."""

from functools import cache
from typing import NamedTuple

import numpy as np

from pxbake.asset.bands import BAND_PIXELS
from pxbake.picture import Colors, Indices
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.source import FULL_HEIGHT, Cels

MAPS = ("normal", "height", "glow")
# How many pixels a height of 1 stands above a height of 0.
_RELIEF = 3
_LEVEL = 128


class LightMaps(NamedTuple):
    names: tuple[str, ...] = ()
    green_down: bool = False

    @classmethod
    def read(cls, options: Table) -> "LightMaps":
        return cls(options.read("maps", values.several(MAPS), ()), options.read("green_down", values.switch, False))

    def indices(self, name: str, baked: Cels) -> Indices:
        if name == "glow":
            assert baked.glow is not None
            return baked.glow
        assert baked.height is not None
        if name == "height":
            return (baked.height >> 8).astype(np.uint8)
        if baked.tilt is not None:
            return _encoded(baked.tilt[..., 0], baked.tilt[..., 1], self.green_down)
        return _normals(_framed_height(baked), self.green_down)


def tilt_of(cels: Cels) -> np.ndarray:
    return np.stack(_slopes(_framed_height(cels)), axis=-1)


def wrapped(tiles: np.ndarray, pixels: int) -> np.ndarray:
    return np.pad(tiles, ((0, 0), (pixels, pixels), (pixels, pixels)), "wrap")


def map_background(name: str) -> int:
    """The index of a level, unlit pixel."""
    return _LEVEL << 8 | _LEVEL if name == "normal" else 0


@cache
def map_palette(name: str) -> Colors:
    """Greys; or for normals, every red and green, indexed red x 256 + green, with the blue that makes a unit vector."""
    if name != "normal":
        return np.arange(256, dtype=np.uint8).repeat(3).reshape(256, 3)
    red, green = np.divmod(np.arange(2**16), 256)
    blue = np.sqrt(np.maximum(127**2 - (red - _LEVEL) ** 2 - (green - _LEVEL) ** 2, 0)) + _LEVEL + 0.5
    return np.stack([red, green, blue], axis=1).astype(np.uint8)


def _normals(surround: np.ndarray, green_down: bool) -> Indices:
    tiles, height, width = surround.shape[0], surround.shape[1] - 2, surround.shape[2] - 2
    indices = np.empty((tiles, height, width), np.uint16)
    rows = max(1, BAND_PIXELS // (tiles * width))
    for top in range(0, height, rows):
        indices[:, top : top + rows] = _encoded(*_slopes(surround[:, top : top + rows + 2]), green_down)
    return indices


def _framed_height(cels: Cels) -> np.ndarray:
    assert cels.height is not None
    return wrapped(cels.height, 1) if cels.framed_height is None else cels.framed_height


def _slopes(framed: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How far each pixel inside the frame leans right, and up."""
    relief = framed * np.float32(_RELIEF / 2 / FULL_HEIGHT)
    return relief[:, 1:-1, :-2] - relief[:, 1:-1, 2:], relief[:, 2:, 1:-1] - relief[:, :-2, 1:-1]


def _encoded(rightward: np.ndarray, upward: np.ndarray, green_down: bool) -> Indices:
    scale = 127 / np.sqrt(rightward * rightward + upward * upward + 1)
    red, green = ((np.rint(part * scale) + _LEVEL).astype(np.uint16) for part in (rightward, upward))
    return red << 8 | (2 * _LEVEL - green if green_down else green)
