"""Moves all the ramps of a set onto a game's palette together, so that a colour is the same wherever it is used."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from pxbake.color.fit import chroma, differences, usable_entries
from pxbake.color.oklab import to_oklab
from pxbake.color.rgb import Color, GamePalette, Ramp, rgb_of

# What a miss costs, in squared OKLab distance. A foreign hue costs most, and then a grey that turns vivid.
_PALER_WEIGHT = 0.3
_BRIGHTER_WEIGHT = 0.9
_HUE_WEIGHT = 8.0
_HALF_VIVID = 0.1
# What it costs when two neighbours in a ramp come out alike, in the wrong order, or another way apart.
_MERGE_COST = 0.007
_REVERSAL_COST = 1.0
_JUMP_WEIGHT = 0.3
_CANDIDATES = 10
_MOST_ROUNDS = 12


def fit_set(ramps: Iterable[Ramp], palette: GamePalette) -> dict[Color, int]:
    """The palette index for each colour. The order of the ramps makes no difference, and neither does alpha."""
    ramps = set(ramps)
    entry_of = _fit_opaque({tuple(map(rgb_of, ramp)) for ramp in ramps}, palette)
    return {color: entry_of[rgb_of(color)] for ramp in ramps for color in ramp}


def _fit_opaque(ramps: set[Ramp], palette: GamePalette) -> dict[Color, int]:
    colors = sorted({color for ramp in ramps for color in ramp})
    if not colors:
        return {}
    number = {color: place for place, color in enumerate(colors)}
    steps = {(number[one], number[other]) for ramp in ramps for one, other in pairwise(ramp) if one != other}
    usable, offered = usable_entries(palette)
    wanted = np.array([to_oklab(color) for color in colors])
    misses = _misses(wanted, offered)
    candidates = np.argsort(misses, axis=1, kind="stable")[:, :_CANDIDATES]
    pairs = {
        (one, other): _step_costs(wanted[other] - wanted[one], offered[candidates[one]], offered[candidates[other]])
        for one, other in sorted({(min(step), max(step)) for step in steps})
    }
    chosen = _settle(np.take_along_axis(misses, candidates, 1), pairs)
    return {color: usable[candidates[place, chosen[place]]] for color, place in number.items()}


def _misses(wanted: np.ndarray, offered: np.ndarray) -> np.ndarray:
    """Colours x palette entries. A colour that the palette has exactly is never given up."""
    lightness, _, hue_squared = differences(wanted, offered)
    paler = _vividness(wanted)[:, None] - _vividness(offered)[None]
    weight = np.where(paler > 0, _PALER_WEIGHT, _BRIGHTER_WEIGHT)
    misses = lightness * lightness + weight * paler * paler + _HUE_WEIGHT * hue_squared
    return np.where(misses == 0, -1000.0, misses)


def _vividness(lab: np.ndarray) -> np.ndarray:
    """From 0 to 1. A step of chroma shows most near grey."""
    return chroma(lab) / (chroma(lab) + _HALF_VIVID)


def _step_costs(wanted_step: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """For each candidate of one colour and each of its neighbour's."""
    step = ends[None] - starts[:, None]
    lightness, a, b = np.moveaxis(step - wanted_step, 2, 0)
    is_reversed = step[..., 0] * wanted_step[0] < 0
    jump = lightness * lightness + a * a + b * b
    return _JUMP_WEIGHT * jump + _MERGE_COST * ~step.any(axis=2) + _REVERSAL_COST * is_reversed


def _settle(misses: np.ndarray, pairs: dict[tuple[int, int], np.ndarray]) -> list[int]:
    """Each colour starts at its nearest; then each two neighbours move to their best, until none gains by it."""
    chosen = [0] * len(misses)
    neighbours: dict[int, dict[int, np.ndarray]] = defaultdict(dict)
    for (one, other), costs in pairs.items():
        neighbours[one][other], neighbours[other][one] = costs, costs.T

    def costs_of(color: int, apart_from: int) -> np.ndarray:
        beside = (costs[:, chosen[other]] for other, costs in neighbours[color].items() if other != apart_from)
        return sum(beside, misses[color])

    for _ in range(_MOST_ROUNDS):
        before = list(chosen)
        for (one, other), costs in pairs.items():
            totals = costs + costs_of(one, other)[:, None] + costs_of(other, one)[None]
            chosen[one], chosen[other] = divmod(int(totals.argmin()), totals.shape[1])
        if chosen == before:
            break
    return chosen
