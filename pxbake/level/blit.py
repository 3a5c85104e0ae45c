"""Lays one picture on another."""

import numpy as np

from pxbake.picture import Indices
from pxbake.sheet.description import BakedSet


def blit(picture: Indices, cel: Indices, drawn: np.ndarray, left: int, top: int) -> None:
    region = picture[max(top, 0) : max(top + cel.shape[0], 0), max(left, 0) : max(left + cel.shape[1], 0)]
    rows, columns = (
        slice(max(-at, 0), max(-at, 0) + length) for at, length in zip((top, left), region.shape, strict=True)
    )
    np.copyto(region, cel[rows, columns], where=drawn[rows, columns])


def blit_backdrops(picture: Indices, baked: BakedSet, clear: int | None) -> None:
    for backdrop in baked.tile_set.backdrops:
        pixels = baked.pictures[backdrop.image].indices
        across = pixels[:, np.arange(picture.shape[1]) % pixels.shape[1]]
        blit(picture, across, across != clear, 0, backdrop.top(len(picture)))
