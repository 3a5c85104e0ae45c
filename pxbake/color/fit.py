"""Moves a ramp onto a game's palette."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from pxbake.color.oklab import all_to_oklab, to_oklab
from pxbake.color.rgb import Color, GamePalette, Ramp, rgb_of

# What a miss costs, in squared OKLab distance. A foreign hue costs most: it shows as neon specks.
_CHROMA_WEIGHT = 3.0
_HUE_WEIGHT = 4.0
# What it costs when the tint changes from one step to the next in a way that the ramp's own doesn't.
_JUMP_WEIGHT = 1.5
# What it would cost to give the whole ramp one colour; each merge costs its share.
_MERGE_COST = 0.16
_END_WEIGHT = 0.4
# Of a colour and a palette entry.
_PAIRS_AT_ONCE = 2**14


@lru_cache(maxsize=256)
def fit_ramp(ramp: Ramp, palette: GamePalette) -> tuple[int, ...]:
    """The palette index for each step: near colours that rise and fall in lightness where the ramp does."""
    opaque = tuple(map(rgb_of, ramp))
    if opaque != ramp:
        # Steps that differ only in alpha stay one colour.
        distinct = tuple(dict.fromkeys(opaque))
        entry_of = dict(zip(distinct, fit_ramp(distinct, palette), strict=True))
        return tuple(entry_of[color] for color in opaque)
    usable, offered = usable_entries(palette)
    wanted = np.array([to_oklab(color) for color in ramp])
    # A ramp's middle covers most of a picture, and its ends are accents.
    weights = [_END_WEIGHT if step in (0, len(ramp) - 1) else 1 for step in range(len(ramp))]
    misses = _misses(wanted, offered) * np.array(weights)[:, None]
    rise, a, b = np.moveaxis(offered[None] - offered[:, None], 2, 0)
    same = (offered[None] == offered[:, None]).all(axis=2)

    cheapest = misses[0]
    came_from = []
    for step in range(1, len(ramp)):
        wanted_rise, wanted_a, wanted_b = wanted[step] - wanted[step - 1]
        jump = (a - wanted_a) * (a - wanted_a) + (b - wanted_b) * (b - wanted_b)
        cost = (same * (_MERGE_COST / (len(ramp) - 1)) + _JUMP_WEIGHT * jump) * min(weights[step - 1 : step + 1])
        move = np.where(rise * wanted_rise < 0, np.inf, cost)
        totals = cheapest[:, None] + move
        came_from.append(totals.argmin(axis=0))
        cheapest = totals.min(axis=0) + misses[step]

    chosen = [int(cheapest.argmin())]
    for previous in reversed(came_from):
        chosen.append(int(previous[chosen[-1]]))
    return tuple(usable[choice] for choice in reversed(chosen))


def nearest_entries(colors: Iterable[Color], palette: GamePalette) -> list[int]:
    usable, offered = usable_entries(palette)
    wanted = all_to_oklab(np.array([color[:3] for color in colors], np.uint8))
    at_once = max(1, _PAIRS_AT_ONCE // len(usable))
    batches = (_misses(wanted[first : first + at_once], offered) for first in range(0, len(wanted), at_once))
    return [usable[choice] for misses in batches for choice in misses.argmin(1).tolist()]


@lru_cache(maxsize=4)
def usable_entries(palette: GamePalette) -> tuple[list[int], np.ndarray]:
    usable = [index for index in range(len(palette.colors)) if index != palette.transparent]
    return usable, np.array([to_oklab(palette.colors[index]) for index in usable])


def _misses(wanted: np.ndarray, offered: np.ndarray) -> np.ndarray:
    """Steps x palette entries. A colour that the palette has exactly is never given up."""
    lightness, duller, hue_squared = differences(wanted, offered)
    misses = lightness * lightness + _CHROMA_WEIGHT * duller * duller + _HUE_WEIGHT * hue_squared
    return np.where(misses == 0, -1.0, misses)


def differences(wanted: np.ndarray, offered: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each wanted colour less each offered one: in lightness, in chroma, and squared in hue."""
    lightness, a, b = np.moveaxis(wanted[:, None] - offered[None], 2, 0)
    duller = chroma(wanted)[:, None] - chroma(offered)[None]
    return lightness, duller, a * a + b * b - duller * duller


def chroma(lab: np.ndarray) -> np.ndarray:
    return np.sqrt(lab[:, 1] * lab[:, 1] + lab[:, 2] * lab[:, 2])
