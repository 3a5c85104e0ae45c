"""The shape of a terrain's edge in one tile."""

from typing import NamedTuple

import numpy as np

from pxbake.atlas.masks import NEIGHBOURS, covered
from pxbake.errors import PxbakeError
from pxbake.field.grid import Field, Grid, Take, Truths, ease
from pxbake.field.noise import fbm
from pxbake.field.placement import Spacing, Warp
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.sheet import TerrainLayout

EDGE_OPTIONS = ("ragged", "roundness", "rim", "shadow")
SMALLEST_TILE = 8
_NOISE_CELL = 8
_NOISE_SEED = 7919
# blob47's edge lies within this part of a tile from its side, so that a lone island is still a good size.
_BLOB_SLOPE_END = 0.42


class Edge(NamedTuple):
    """All but `roundness` are in pixels."""

    ragged: float
    roundness: float
    rim: int
    shadow: int

    @classmethod
    def read(cls, options: Table, size: Size) -> "Edge":
        side = min(size)
        if side < SMALLEST_TILE:
            raise PxbakeError(f"a terrain needs tiles of at least {SMALLEST_TILE} pixels a side, and these have {side}")
        width = values.whole(0, min(side // 4, 16))
        return cls(
            options.read("ragged", values.number(0, 64), 2.0 if side >= 24 else 1.5),
            options.read("roundness", values.number(0, 1), 1.0),
            options.read("rim", width, 1),
            options.read("shadow", width, 2 if side >= 24 else 1),
        )

    @property
    def margin(self) -> int:
        """How far into its neighbours a tile must see. A normal map needs two pixels."""
        return max(self.rim, self.shadow, 2)


class Outline:
    """Where the top lies, in a tile and for `edge.margin` pixels around it.

    Within that margin of a border, the shape depends only on what the tiles on its two sides share. So each tile
    knows its neighbour's pixels there exactly, and the rim and the shadow run on unbroken.
    """

    def __init__(self, layout: TerrainLayout, size: Size, edge: Edge, seed: int) -> None:
        self._layout, self._margin = layout, edge.margin
        self._across, self._down = (self._weights(side, edge.roundness) for side in size)
        grid = Grid.of(size, [Take(seed)])
        noise = fbm(grid, spacing=Spacing((_NOISE_CELL, _NOISE_CELL)), octaves=2, seed=_NOISE_SEED, warp=Warp())[0]
        noise = noise - (noise.max() + noise.min()) / 2
        steepness = (1 + edge.roundness / 2) / self._slope_length(min(size))
        # Under a half, so that no hole opens where all is top and no speck falls where none is.
        strength = np.float32(min(edge.ragged * steepness, 0.48)) / max(noise.max(), np.float32(1e-6))
        self._threshold = 0.5 + np.pad(noise * strength, edge.margin, "wrap")

    def of(self, mask: int) -> Truths:
        anchors = np.ones((3, 3), np.float32)
        for (right, down), is_top in zip(NEIGHBOURS, covered(self._layout, mask), strict=True):
            anchors[1 + down, 1 + right] = is_top
        rows = [sum(anchor * weight for anchor, weight in zip(row, self._across, strict=True)) for row in anchors]
        return sum(weight[:, None] * row for row, weight in zip(rows, self._down, strict=True)) > self._threshold

    def _slope_length(self, side: int) -> float:
        return side - 2 * self._margin if self._layout == "corner16" else side * _BLOB_SLOPE_END - self._margin

    def _weights(self, side: int, roundness: float) -> tuple[Field, Field, Field]:
        """Along one axis, the say of the near side, of the centre and of the far side."""
        past_margin = np.arange(side + 2 * self._margin) + 0.5 - 2 * self._margin
        along = (past_margin / self._slope_length(side)).clip(0, 1).astype(np.float32)
        near = 1 - (along + (ease(along) - along) * np.float32(roundness))
        if self._layout == "corner16":
            return near, np.zeros_like(near), 1 - near
        return near, 1 - near - near[::-1], near[::-1]


def nearby(outline: Truths, margin: int, way: tuple[int, int], pixels: int) -> Truths:
    """Inside the margin: whether the outline holds within `pixels`, across or down, that way."""
    height, width = (side - 2 * margin for side in outline.shape)
    found = np.zeros((height, width), bool)
    for step in range(1, pixels + 1):
        for right, down in {(way[0] * step, 0), (0, way[1] * step)} - {(0, 0)}:
            found |= outline[margin + down : margin + down + height, margin + right : margin + right + width]
    return found
