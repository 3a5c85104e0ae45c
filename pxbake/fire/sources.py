"""What burns: strokes that stay lit, a pointer on a closed path, and images."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise
from math import floor, sqrt
from typing import NamedTuple

import numpy as np
from PIL import Image

from pxbake.fire.patch import COLD, Bounds, Patch, hottest
from pxbake.picture import Size

Point = tuple[float, float]
# An image that has to shrink leaves this much of the canvas for its flames.
_IMAGE_SHARE = 0.8
_ROWS_AT_ONCE = 256


class Line(NamedTuple):
    """A stroke, or with `travels` a closed path that a pointer goes round once a loop."""

    points: tuple[Point, ...]
    width: float
    heat: float = 1
    travels: bool = False

    def placed(self, move: Callable[[Point], Point], factor: float) -> "Line":
        # A thin line stays wide enough to burn.
        return self._replace(points=tuple(map(move, self.points)), width=max(self.width * factor, min(self.width, 1.5)))

    def segments(self) -> list[tuple[Point, Point]]:
        is_closed = self.travels or len(self.points) == 1
        return list(pairwise(self.points + self.points[:1] if is_closed else self.points))

    def boxes(self, canvas: Bounds, wrap: bool) -> Iterator[tuple[Point, Point, Bounds]]:
        """Each segment that touches the canvas. In a scene that wraps, also its copies from either side."""
        reach = self.width / 2 + 1
        for start, end in self.segments():
            for offset in (0, -canvas.right, canvas.right) if wrap else (0,):
                (left, right), (top, bottom) = sorted((start[0] + offset, end[0] + offset)), sorted((start[1], end[1]))
                box = Bounds(
                    floor(top - reach), floor(left - reach), floor(bottom + reach) + 1, floor(right + reach) + 1
                )
                if all((box := box.within(canvas)).shape):
                    yield (start[0] + offset, start[1]), (end[0] + offset, end[1]), box

    def drawn(self, canvas: Bounds, wrap: bool) -> Iterator[Patch]:
        """With round caps and a soft edge, in pieces."""
        for (x0, y0), (x1, y1), box in self.boxes(canvas, wrap):
            run, fall = x1 - x0, y1 - y0
            x = np.arange(box.left, box.right) + (0.5 - x0)
            for top in range(box.top, box.bottom, _ROWS_AT_ONCE):
                y = np.arange(top, min(top + _ROWS_AT_ONCE, box.bottom))[:, None] + (0.5 - y0)
                along = ((x * run + y * fall) / max(run * run + fall * fall, 1e-9)).clip(0, 1)
                off_x, off_y = x - along * run, y - along * fall
                cover = (self.width / 2 + 0.5 - np.sqrt(off_x * off_x + off_y * off_y)).clip(0, 1)
                yield Patch(top, box.left, (cover * (255 * self.heat) + 0.5).astype(np.uint8))


class Pointer:
    """Goes round a path at an even speed."""

    def __init__(self, path: Line, frames: int) -> None:
        self._path = path
        self._frames = frames
        self._corners = path.points + path.points[:1]
        lengths = (
            sqrt((b[0] - a[0]) * (b[0] - a[0]) + (b[1] - a[1]) * (b[1] - a[1])) for a, b in pairwise(self._corners)
        )
        self._distances = list(accumulate(lengths, initial=0.0))

    def trail(self, frame: int) -> Line:
        """The stretch that it has covered since the frame before."""
        before = (frame - 1) % self._frames
        (first, start), (last, end) = self._at(before), self._at(before + 1)
        return self._path._replace(points=(start, *self._corners[first:last], end), travels=False)

    def _at(self, frame: int) -> tuple[int, Point]:
        """The next corner's number, and the position."""
        distance = self._distances[-1] * frame / self._frames
        corner = min(bisect(self._distances, distance), len(self._corners) - 1)
        (x0, y0), (x1, y1) = self._corners[corner - 1 : corner + 1]
        along = (distance - self._distances[corner - 1]) / (self._distances[corner] - self._distances[corner - 1] or 1)
        return corner, (x0 + (x1 - x0) * along, y0 + (y1 - y0) * along)


class Stencil(NamedTuple):
    """An image's burning part, its centre on the canvas, and its size there as a multiple of its own."""

    mask: Image.Image
    centre: Point
    zoom: float
    heat: float = 1

    @classmethod
    def of(cls, mask: Image.Image, canvas: Size, centre: Point | None, heat: float) -> "Stencil":
        fit = min(canvas[0] / mask.width, canvas[1] / mask.height)
        return cls(mask, centre or (canvas[0] / 2, canvas[1] / 2), 1 if fit >= 1 else fit * _IMAGE_SHARE, heat)

    def placed(self, move: Callable[[Point], Point], factor: float) -> "Stencil":
        return self._replace(centre=move(self.centre), zoom=self.zoom * factor)

    def drawn(self, canvas: Bounds, wrap: bool) -> Iterator[Patch]:
        width, height = (max(1, int(side * self.zoom + 0.5)) for side in self.mask.size)
        cover = np.asarray(self.mask.resize((width, height), Image.Resampling.BOX))
        heat = (cover * np.float32(self.heat)).astype(np.uint8)
        top, left = floor(self.centre[1] - height / 2), floor(self.centre[0] - width / 2)
        for offset in (0, -canvas.right, canvas.right) if wrap else (0,):
            yield Patch(top, left + offset, heat)


HeatSource = Line | Stencil


def heat_of(sources: Iterable[HeatSource], canvas: Bounds, wrap: bool, over: Patch = COLD) -> Patch:
    """The sources as one patch, laid over what is lit already."""
    parts = (part for source in sources for part in source.drawn(canvas, wrap))
    return Patch(0, 0, hottest(chain([over], parts), canvas)).trimmed()


def burns(source: HeatSource, canvas: Bounds, wrap: bool) -> bool:
    return any(hottest([part], part.box.within(canvas)).any() for part in source.drawn(canvas, wrap))


class Fuel:
    """The heat that a scene's sources give in each frame."""

    def __init__(self, sources: Sequence[HeatSource], canvas: Bounds, wrap: bool, frames: int) -> None:
        self._canvas, self._wrap = canvas, wrap
        paths = [source for source in sources if isinstance(source, Line) and source.travels]
        steady = [source for source in sources if not (isinstance(source, Line) and source.travels)]
        self._pointers = [Pointer(path, frames) for path in paths]
        self._steady = heat_of(steady, canvas, wrap)
        self.is_lit = bool(self._steady.heat.size) or any(burns(path, canvas, wrap) for path in paths)

    def at(self, frame: int) -> list[Patch]:
        trails = (pointer.trail(frame) for pointer in self._pointers)
        return [self._steady, *(part for trail in trails for part in trail.drawn(self._canvas, self._wrap))]
