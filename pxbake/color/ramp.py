"""Ramps that are computed: grown from one colour, or a gradient through several."""

from math import sqrt

from pxbake.color.oklab import from_oklab, to_oklab
from pxbake.color.rgb import Color, Ramp, Rgb, alpha_of, color_of, with_alpha

# Directions in OKLab's a-b plane.
_VIOLET_BLUE = (0.26, -0.97)
_YELLOW = (-0.09, 1.0)
_DARKEST, _LIGHTEST = 0.14, 0.98


def grow(base: Color, steps: int, hue_shift: float = 1.0) -> Ramp:
    """Dark to light around `base`, which is one of the steps. Shadows lean to blue and lights to yellow.

    All have the base's alpha.
    """
    lightness, a, b = to_oklab(base)
    span = min(0.125 * (steps - 1), 0.66)
    stride = span / (steps - 1)
    # The base is the middle step, unless that would push an end past black or white.
    darker = min(steps // 2, max(0, int((lightness - _DARKEST) / stride + 0.5)))
    darker = max(darker, steps - 1 - max(0, int((_LIGHTEST - lightness) / stride + 0.5)))
    lighter = steps - 1 - darker
    down = min(stride, (lightness - _DARKEST) / darker) if darker else 0
    up = min(stride, (_LIGHTEST - lightness) / lighter) if lighter else 0
    changes = [-down * step for step in range(darker, 0, -1)] + [up * step for step in range(lighter + 1)]
    colors = (_shade(lightness, a, b, change, hue_shift) if change else base for change in changes)
    return tuple(with_alpha(color, alpha_of(base)) for color in colors)


def _shade(lightness: float, a: float, b: float, change: float, hue_shift: float) -> Rgb:
    toward = _YELLOW if change > 0 else _VIOLET_BLUE
    distance = abs(change)
    chroma = sqrt(a * a + b * b)
    if chroma:
        # Turn the hue the short way round, and never past its target.
        side = (a * toward[1] - b * toward[0]) / chroma
        facing = a * toward[0] + b * toward[1] > 0
        turn = min(2.0 * distance * hue_shift, abs(side) if facing else 1.0) * (1 if side > 0 else -1)
        fade = max(0.25, 1 - 7 * distance * distance) / sqrt(1 + turn * turn)
        a, b = (a - b * turn) * fade, (b + a * turn) * fade
    # A grey has no hue to turn, so it takes on a tint.
    tint = 0.09 * distance * hue_shift
    return from_oklab((lightness + change, a + toward[0] * tint, b + toward[1] * tint))


def gradient(stops: Ramp, steps: int) -> Ramp:
    """Evenly through the stops, blending their bytes as a paint program does."""
    last = steps - 1
    channels = [(*stop[:3], alpha_of(stop)) for stop in stops]
    colors = []
    for step in range(steps):
        stop, along = divmod(step * (len(stops) - 1), last)
        ends = zip(channels[stop], channels[min(stop + 1, len(stops) - 1)], strict=True)
        colors.append(color_of([(start * (last - along) + end * along + last // 2) // last for start, end in ends]))
    return tuple(colors)
