"""Björn Ottosson's OKLab, computed with + - x / alone, so that every processor gives the same colours."""

from bisect import bisect
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pxbake.color.rgb import Color, Rgb

Lab = tuple[float, float, float]
_Matrix = tuple[Lab, Lab, Lab]

_RGB_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_CONES_TO_LAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
_LAB_TO_CONES = (
    (1.0, 0.3963377774, 0.2158037573),
    (1.0, -0.1055613458, -0.0638541728),
    (1.0, -0.0894841775, -1.291485548),
)
_CONES_TO_RGB = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)


@lru_cache(maxsize=4096)
def to_oklab(color: Color) -> Lab:
    """Its alpha plays no part."""
    long, medium, short = _times(_RGB_TO_CONES, (_linear(color[0]), _linear(color[1]), _linear(color[2])))
    return _times(_CONES_TO_LAB, (_root(long, 3), _root(medium, 3), _root(short, 3)))


def all_to_oklab(colors: NDArray[np.uint8]) -> NDArray[np.float64]:
    """For the many colours of an image: a row for each, which is `to_oklab`'s to the last bit."""
    linear = np.array([_linear(byte) for byte in range(256)])[colors[:, :3].T]
    long, medium, short = map(_cube_roots, _times(_RGB_TO_CONES, tuple(linear)))
    return np.stack(_times(_CONES_TO_LAB, (long, medium, short)), axis=1)


def from_oklab(lab: Lab) -> Rgb:
    """The sRGB colour of this lightness and hue, greyed as far as it must be to exist."""
    lightness, a, b = lab
    for percent in range(100, -1, -2):
        long, medium, short = _times(_LAB_TO_CONES, (lightness, a * percent / 100, b * percent / 100))
        linear = _times(_CONES_TO_RGB, (long * long * long, medium * medium * medium, short * short * short))
        if all(-0.002 <= channel <= 1.002 for channel in linear):
            break
    red, green, blue = (bisect(_byte_boundaries(), channel) for channel in linear)
    return red, green, blue


def _times(matrix: _Matrix, vector: tuple[Any, ...]) -> tuple[Any, Any, Any]:
    first, second, third = (row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2] for row in matrix)
    return first, second, third


def _root(value: float, degree: int) -> float:
    """Newton's method, for values from 0 to 1."""
    root = 1.0 if value else 0.0
    while root:
        power = 1.0
        for _ in range(degree - 1):
            power *= root
        better = ((degree - 1) * root + value / power) / degree
        if better >= root:
            break
        root = better
    return root


def _cube_roots(values: NDArray[np.float64]) -> NDArray[np.float64]:
    """The steps of `_root`, until none of them gains."""
    roots, is_open = (values > 0).astype(np.float64), values > 0
    while is_open.any():
        better = (2 * roots + values / np.where(is_open, roots * roots, 1)) / 3
        is_open &= better < roots
        roots = np.where(is_open, better, roots)
    return roots


@cache
def _linear(byte: float) -> float:
    encoded = byte / 255
    if encoded <= 0.04045:
        return encoded / 12.92
    base = (encoded + 0.055) / 1.055
    return base * base * _root(base * base, 5)


@cache
def _byte_boundaries() -> list[float]:
    return [_linear(byte + 0.5) for byte in range(255)]
