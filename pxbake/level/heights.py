"""How high a plane's overlays lie, and what stands on them, where its grounds are blocks."""

from typing import NamedTuple

import numpy as np

from pxbake.field.grid import Truths
from pxbake.level.legend import Legend
from pxbake.level.level import NOTHING, Cells
from pxbake.level.plane import Plane

_NO_BANK = np.int32(2**30)


class Heights(NamedTuple):
    """In pixels above the plane's floor, for each cell."""

    # Where a prop stands.
    top: Cells
    # What each overlay lies on.
    under: dict[int, Cells]
    # Where a bridge may end.
    is_open: Truths


def heights_of(plane: Plane, legend: Legend, beneath: Heights | None) -> Heights:
    """`beneath` is of the plane that it lies on, which counts where this one has no ground of its own."""
    has_ground, under = plane.ground != NOTHING, {}
    top, is_open = legend.rises.take(plane.ground), has_ground
    if beneath:
        top, is_open = np.where(has_ground, top, beneath.top), has_ground | beneath.is_open
    is_open = is_open & ~plane.solid()
    for ground, cells in plane.overlays():
        if legend.covers[ground] and top.any():
            top = np.where(cells, np.maximum(top, _banks(cells, is_open, top)), top)
        under[ground] = top
        if legend.rises[ground]:
            top = np.where(cells, top + legend.rises[ground], top)
    return Heights(top, under, is_open)


def is_behind_a_block(tops: Cells) -> Truths:
    """Where one of the two cells in front is higher."""
    framed = np.pad(tops, ((0, 1), (0, 1)))
    return np.maximum(framed[1:, :-1], framed[:-1, 1:]) > tops


def _banks(bridge: Truths, is_open: Truths, top: Cells) -> Cells:
    """The height of the lower of a bridge's two ends; of a jetty's one end; or else 0."""
    ends = np.where(is_open, top, _NO_BANK)
    pairs = np.array([[_end(bridge, ends, axis, way) for way in (1, -1)] for axis in (0, 1)])
    spanned = np.where(pairs.max(axis=1) == _NO_BANK, _NO_BANK, pairs.min(axis=1)).min(axis=0)
    level = np.where(spanned == _NO_BANK, pairs.min(axis=(0, 1)), spanned)
    return np.where(level == _NO_BANK, np.int32(0), level)


def _end(bridge: Truths, ends: Cells, axis: int, way: int) -> Cells:
    """For each cell, `ends` at the first one off the bridge, looking back along an axis or forward."""
    turn = (slice(None),) * axis + (slice(None, None, way),)
    places = np.expand_dims(np.arange(bridge.shape[axis]), 1 - axis)
    last = np.maximum.accumulate(np.where(bridge[turn], -1, places), axis)
    return np.where(last < 0, _NO_BANK, np.take_along_axis(ends[turn], last, axis))[turn]
