"""A batch of cels while they are drawn: what is nearest at each pixel, and then the lines between things."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from pxbake.color.shared import Ink
from pxbake.field.grid import Field
from pxbake.figure.space import stacked
from pxbake.picture import Size, index_type
from pxbake.source import FULL_HEIGHT, Cels, clear_shade

# A pixel's darkness: how many steps it lies below the last of its ramp.
LIGHT, PLAIN, SHADE, LINE = range(4)
_NOTHING_NEAR = -1e9
# How far in front of another a part must be to draw a line on it, or to shade it.
_LINE_GAP, _SHADOW_GAP = 1.7, 0.3
_STEEPEST = 0.35


class Strokes(NamedTuple):
    """For each thing drawn, by its number, where 0 is nothing."""

    group: np.ndarray
    outlined: np.ndarray


class Surface:
    """Each array is flat. A cel has a border of one pixel, so that every pixel that shows has four neighbours."""

    def __init__(self, cels: int, size: Size, anchor: tuple[int, int], inks: Sequence[Ink], has_normals: bool) -> None:
        self.size, self.anchor, self._inks = size, anchor, inks
        self._shape = cels, size[1] + 2, size[0] + 2
        self._row, self._cel = self._shape[2], self._shape[1] * self._shape[2]
        self.steps = np.array([len(ink.colors) for ink in inks])
        pixels = cels * self._cel
        self.near = np.full(pixels, _NOTHING_NEAR, np.float32)
        self.thing, self.ink, self.darkness = (np.zeros(pixels, np.int16) for _ in range(3))
        self.glows = np.zeros(pixels, bool)
        self.normal = np.zeros((3, pixels), np.float32) if has_normals else None

    def index(self, cel: np.ndarray, row: np.ndarray, column: np.ndarray) -> np.ndarray:
        return cel * self._cel + (row + 1) * self._row + column + 1

    def places(self, pixels: np.ndarray) -> tuple[np.ndarray, Field]:
        """The cel of each pixel, and where its surface is on screen."""
        cel, within = np.divmod(pixels, self._cel)
        row, column = (each.astype(np.float32) for each in np.divmod(within, self._row))
        return cel, stacked(column - (self.anchor[0] + 0.5), (self.anchor[1] + 0.5) - row, self.near[pixels])

    def _around(self, pixels: np.ndarray) -> list[np.ndarray]:
        """Above, left, right and below."""
        return [pixels + step for step in (-self._row, -1, 1, self._row)]

    def smooth(self, drawn: np.ndarray, strokes: Strokes) -> None:
        """A lone pixel of light or shade, amid others of its own part, becomes plain."""
        pixels = drawn[self.darkness[drawn] != PLAIN]
        group, darkness = strokes.group[self.thing[pixels]], self.darkness[pixels]
        alike, kin = np.zeros(len(pixels), bool), np.zeros(len(pixels), np.int8)
        for other in self._around(pixels):
            same = strokes.group[self.thing[other]] == group
            kin += same
            alike |= same & (self.darkness[other] == darkness)
        self.darkness[pixels[~alike & (kin >= 3)]] = PLAIN

    def draw_lines(self, drawn: np.ndarray, strokes: Strokes) -> None:
        """A part darkens what lies well behind its edge, and shades what is just below it."""
        pixels = drawn[strokes.outlined[self.thing[drawn]] & ~self.glows[drawn]]
        group, near = strokes.group[self.thing[pixels]], self.near[pixels]
        gaps = []
        for other in self._around(pixels):
            thing = self.thing[other]
            gaps.append(np.where(strokes.outlined[thing] & (strokes.group[thing] != group), self.near[other] - near, 0))
        for chosen, darkness in (
            (gaps[0] > _SHADOW_GAP, SHADE),
            (np.max(gaps, axis=0) > _LINE_GAP, LINE),
        ):
            self.darkness[pixels[chosen]] = np.maximum(self.darkness[pixels[chosen]], darkness)

    def finished(self, strokes: Strokes, extras: Collection[str]) -> Cels:
        """With an outline, in the darkest colour of whatever it touches."""
        clear, firsts = clear_shade(self._inks), np.cumsum(self.steps) - self.steps
        shades = np.full(len(self.thing), clear, index_type(clear + 1))
        drawn = np.flatnonzero(self.thing)
        outlined = drawn[strokes.outlined[self.thing[drawn]]]
        darkest = firsts[self.ink[outlined]]
        for other in self._around(outlined):
            shades[other] = darkest
        ink = self.ink[drawn]
        last = self.steps[ink] - 1
        shades[drawn] = firsts[ink] + np.clip(last - self.darkness[drawn], 0, last)
        cels = Cels(self._cropped(shades))
        if "glow" in extras:
            cels = cels._replace(glow=self._cropped(self.glows * np.uint8(255)))
        if "height" in extras or "normal" in extras:
            height = np.clip(0.5 + self.near / np.float32(self.size[0]), 0, 1) * FULL_HEIGHT
            cels = cels._replace(height=self._cropped(height.astype(np.uint16)))
        if self.normal is not None:
            slopes = self.normal[:2] / np.maximum(self.normal[2], _STEEPEST)
            cels = cels._replace(tilt=np.stack([self._cropped(slope) for slope in slopes], axis=-1))
        return cels

    def _cropped(self, flat: np.ndarray) -> np.ndarray:
        return flat.reshape(self._shape)[:, 1:-1, 1:-1]
