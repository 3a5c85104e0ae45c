"""One colour seen through another. Whole numbers on the stored bytes, as engines blend them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pxbake import limits
from pxbake.color.rgb import FIRM, OPAQUE, Color, alpha_of, color_of
from pxbake.color.shared import Ink
from pxbake.errors import PxbakeError


def over(above: NDArray[np.uint8], below: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Each has RGBA on its last axis, and they broadcast."""
    upper, lower = above.astype(np.int32), below.astype(np.int32)
    upper_share = upper[..., 3:] * OPAQUE
    lower_share = lower[..., 3:] * (OPAQUE - upper[..., 3:])
    whole = upper_share + lower_share
    mixed = (upper * upper_share + lower * lower_share + whole // 2) // np.maximum(whole, 1)
    mixed[..., 3:] = (whole + OPAQUE // 2) // OPAQUE
    return mixed.astype(np.uint8)


def has_alpha(inks: Sequence[Ink]) -> bool:
    return any(alpha_of(color) != OPAQUE for ink in inks for color in ink.colors)


def firm(shades: np.ndarray, inks: Sequence[Ink]) -> NDArray[np.bool_]:
    """Where something is drawn, and isn't as faint as a shadow."""
    return np.array([alpha_of(color) >= FIRM for ink in inks for color in ink.colors] + [False])[shades]


def opaque(shades: np.ndarray, inks: Sequence[Ink]) -> NDArray[np.bool_]:
    return np.array([alpha_of(color) == OPAQUE for ink in inks for color in ink.colors] + [False])[shades]


def glazed_inks(above: Sequence[Ink], below: Sequence[Ink]) -> list[Ink]:
    """Every ramp of `below`, as it shows through each see-through colour of `above` in turn."""
    glazes = [color for ink in above for color in ink.colors if alpha_of(color) != OPAQUE]
    count = len(glazes) * sum(len(ink.colors) for ink in below)
    if count > limits.GLAZED_COLORS:
        raise PxbakeError(
            f"its see-through colours, over those beneath, make {count:,} more; the limit is {limits.GLAZED_COLORS:,}",
            hint="use fewer see-through colours, or fewer layers of them",
        )
    return [
        Ink(tuple(map(color_of, over(_rgba([glaze]), _rgba(ink.colors)).tolist()))) for glaze in glazes for ink in below
    ]


def glazed_shades(above: Sequence[Ink], upper: np.ndarray, lower: np.ndarray, shades_below: int) -> np.ndarray:
    """Each pixel's place along `glazed_inks`, or -1 where `upper` is opaque or either is blank.

    `upper` counts along `above`, and `lower` along the ramps below, which have `shades_below` colours in all.
    """
    is_glaze = np.array([alpha_of(color) != OPAQUE for ink in above for color in ink.colors] + [False])
    rank = np.where(is_glaze, np.cumsum(is_glaze) - 1, -1).take(upper.astype(np.intp), mode="clip")
    return np.where((rank >= 0) & (lower < shades_below), rank * shades_below + lower.astype(np.intp), -1)


def _rgba(colors: Sequence[Color]) -> NDArray[np.uint8]:
    return np.array([(*color[:3], alpha_of(color)) for color in colors], np.uint8)
