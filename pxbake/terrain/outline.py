"""The shape of a ragged terrain's edge in one tile."""

from typing import NamedTuple

import numpy as np

from pxbake.errors import PxbakeError
from pxbake.field.grid import Field, Grid, Take, Truths, ease
from pxbake.field.noise import fbm
from pxbake.field.placement import Spacing, Warp
from pxbake.layout import NEIGHBOURS, Layout
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.table import Table

RAGGED_OPTIONS = ("ragged", "roundness", "rim", "shadow")
SMALLEST_TILE = 8
_BUMP_PIXELS, _FEWEST_BUMPS = 6, 3
_NOISE_SEED = 7919
# The weight at which the edge lies. Around a cell it is nearer the tile's side, so that a lone island is a good size.
_WEIGHT_BETWEEN_CORNERS, _WEIGHT_AROUND_A_CELL = 0.5, 0.3


class Raggedness(NamedTuple):
    """All but `roundness` are in pixels."""

    ragged: float
    roundness: float
    rim: int
    shadow: int

    @classmethod
    def read(cls, options: Table, size: Size) -> "Raggedness":
        check_tile_size(size)
        return cls.check(options, size)

    @classmethod
    def check(cls, options: Table, size: Size) -> "Raggedness":
        """As `read`, for any size: a spec's options are checked even where it has no terrain."""
        side = min(size)
        width = values.whole(0, min(side // 4, 16))
        return cls(
            options.read("ragged", values.number(0, 64), min(2.0, 0.7 + side / 24)),
            options.read("roundness", values.number(0, 1), 0.6),
            options.read("rim", width, 1),
            options.read("shadow", width, 2 if side >= 24 else 1),
        )

    @property
    def margin(self) -> int:
        """How far into its neighbours a tile must see. A normal map needs two pixels."""
        return max(self.rim, self.shadow, 2)


def check_tile_size(size: Size) -> None:
    if min(size) < SMALLEST_TILE:
        raise PxbakeError(
            f"a terrain needs tiles of at least {SMALLEST_TILE} pixels a side, and these have {min(size)}"
        )


class Outline:
    """Where the top lies, in a tile and for `knobs.margin` pixels around it.

    Within that margin of a border, the shape depends only on what the tiles on its two sides share. So each tile
    knows its neighbour's pixels there exactly, and the rim and the shadow run on unbroken.
    """

    def __init__(self, layout: Layout, size: Size, knobs: Raggedness, seed: int) -> None:
        self._layout, self._knobs = layout, knobs
        self._threshold = _WEIGHT_BETWEEN_CORNERS if layout.on_corners else _WEIGHT_AROUND_A_CELL
        # Level edges wander with x and upright ones with y, each by a noise that wraps.
        by_x, by_y = (self._wander(side, seed + axis) for axis, side in enumerate(size))
        self._across = self._weights(size[0], by_y)
        self._down = [weight.T for weight in self._weights(size[1], by_x)]

    def of(self, mask: int) -> Truths:
        anchors = np.ones((3, 3), np.float32)
        for (right, down), is_top in zip(NEIGHBOURS, self._layout.covered(mask), strict=True):
            anchors[1 + down, 1 + right] = is_top
        rows = [sum(anchor * weight for anchor, weight in zip(row, self._across, strict=True)) for row in anchors]
        weights = sum(weight * row for row, weight in zip(rows, self._down, strict=True))
        return np.asarray(weights) > self._threshold

    def _wander(self, side: int, seed: int) -> Field:
        """In pixels, along one side and its margins. Stretched, so that no seed gives a ruled line."""
        spacing = Spacing(count=(max(_FEWEST_BUMPS, side // _BUMP_PIXELS), 1))
        noise = fbm(Grid.of((side, 1), [Take(seed)]), spacing=spacing, octaves=2, seed=_NOISE_SEED, warp=Warp())[0, 0]
        # The middle of each three neighbours: a spike one pixel wide would repeat along every coast.
        noise = np.sort([np.roll(noise, by) for by in (-1, 0, 1)], axis=0)[1]
        stretched = (noise - noise.min()) / max(np.ptp(noise), np.float32(1e-6)) * 2 - 1
        return np.pad(stretched * np.float32(self._knobs.ragged), self._knobs.margin, "wrap")

    def _weights(self, side: int, wander: Field) -> list[Field]:
        """Along one axis, the weight of the near side, of the centre and of the far side: a row for each `wander`."""
        margin, has_centre = self._knobs.margin, not self._layout.on_corners
        length = side / 2 - margin if has_centre else side - 2 * margin
        along = ((np.arange(side + 2 * margin) + 0.5 - 2 * margin) / length).clip(0, 1).astype(np.float32)
        # The wander fades to nothing at both ends of the slope, which keeps the margins as they must be.
        room = self._threshold
        fade = np.minimum(along, 1 - along).clip(0, room)
        push = (wander[:, None] / np.float32(length * room)).clip(-0.9, 0.9) * fade
        near, far = (1 - self._rounded(along + way * push) for way in (1, -1))
        return [near, 1 - near - far[:, ::-1], far[:, ::-1]] if has_centre else [near, np.zeros_like(near), 1 - near]

    def _rounded(self, along: Field) -> Field:
        return along + (ease(along) - along) * np.float32(self._knobs.roundness)


def nearby(outline: Truths, margin: int, way: tuple[int, int], pixels: int) -> np.ndarray:
    """Inside the margin: how many pixels the outline holds within `pixels` that way, across, down and aslant."""
    height, width = (side - 2 * margin for side in outline.shape)
    found = np.zeros((height, width), np.uint8)
    for step in range(1, pixels + 1):
        for right, down in {(way[0] * step, 0), (0, way[1] * step), (way[0] * step, way[1] * step)} - {(0, 0)}:
            found += outline[margin + down : margin + down + height, margin + right : margin + right + width]
    return found
