"""From a mask of pixels to collision polygons of a few points."""

from functools import lru_cache
from itertools import combinations, pairwise
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from pxbake.layout import framed

Point = tuple[float, float]
# Clockwise, in pixels from the top left.
Polygon = tuple[Point, ...]
_Corner = tuple[int, int]

# A polygon gets more than the usual only where its sides would otherwise cross, and past the most it is a box.
_USUAL_POINTS, _MOST_POINTS = 12, 32
_MOST_POLYGONS = 8
# Outlines are walked a pixel's side at a time, so a mask with more is traced at half its size.
_MOST_SIDES = 8_192
# How far a side may stray from the pixels. A little over one, so that a staircase becomes a line.
_TOLERANCE = 1.1
# From a point, by the pixels around it that are in the mask: 1 and 2 above it, and 4 and 8 below.
_WAY_ON = {
    **dict.fromkeys((8, 12, 13), (1, 0)),
    **dict.fromkeys((4, 5, 7), (0, 1)),
    **dict.fromkeys((1, 3, 11), (-1, 0)),
    **dict.fromkeys((2, 10, 14), (0, -1)),
}
_IS_CORNER = np.array([around.bit_count() % 2 == 1 for around in range(16)])


def rectangle(left: float, top: float, right: float, bottom: float) -> Polygon:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def is_rectangle(polygon: Polygon) -> bool:
    return len(polygon) == 4 and polygon == rectangle(*polygon[0], *polygon[2])


def box_around(mask: NDArray[np.bool_]) -> tuple[Polygon, ...]:
    rows, columns = np.flatnonzero(mask.any(axis=1)).tolist(), np.flatnonzero(mask.any(axis=0)).tolist()
    return (rectangle(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1),) if rows else ()


def traced(mask: NDArray[np.bool_]) -> tuple[Polygon, ...]:
    """The largest pieces of the mask, specks aside. Points on the border stay, so that neighbouring tiles meet."""
    return _traced(np.packbits(mask).tobytes(), *mask.shape)


@lru_cache(maxsize=1024)
def _traced(bits: bytes, height: int, width: int) -> tuple[Polygon, ...]:
    """Many of a set's tiles have the same mask."""
    mask = np.unpackbits(np.frombuffer(bits, np.uint8), count=height * width).reshape(height, width).astype(bool)
    if np.count_nonzero(np.diff(mask, axis=0)) + np.count_nonzero(np.diff(mask, axis=1)) > _MOST_SIDES:
        coarse = traced(_halved(mask))
        return tuple(tuple((min(2 * x, width), min(2 * y, height)) for x, y in polygon) for polygon in coarse)
    outlines = sorted(_outlines_without_holes(_bridged(mask)), key=_area, reverse=True)
    kept = [outline for outline in outlines[:_MOST_POLYGONS] if _area(outline) >= min(4, _area(outlines[0]))]
    return tuple(_simplified(outline, width, height) for outline in kept)


def _halved(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """A pixel for each two by two that has any."""
    even = np.pad(mask, [(0, side % 2) for side in mask.shape])
    return even[::2, ::2] | even[::2, 1::2] | even[1::2, ::2] | even[1::2, 1::2]


def _bridged(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """With a pixel beside any two that touch only at a corner, where an outline would touch itself."""
    mask = mask.copy()
    top_left, top_right, bottom_left, bottom_right = mask[:-1, :-1], mask[:-1, 1:], mask[1:, :-1], mask[1:, 1:]
    while (crossed := (top_left == bottom_right) & (top_right == bottom_left) & (top_left != top_right)).any():
        bottom_left |= crossed
        bottom_right |= crossed
    return mask


def _outlines_without_holes(mask: NDArray[np.bool_]) -> list[list[_Corner]]:
    """A polygon can't have a hole, so a mask that has one is cut through it. Holes of a few pixels are filled."""
    outlines = _outlines(mask)
    hole = min(outlines, key=_area, default=None)
    if hole is None or _area(hole) > -max(4, mask.size / 64):
        return [outline for outline in outlines if _area(outline) > 0]
    columns = [x for x, _ in hole]
    cut = (min(columns) + max(columns) + 1) // 2
    left_side = np.arange(mask.shape[1]) < cut
    return _outlines_without_holes(mask & left_side) + _outlines_without_holes(mask & ~left_side)


def _outlines(mask: NDArray[np.bool_]) -> list[list[_Corner]]:
    """The corners of each closed line between pixels, with the mask on its right: a hole's runs anticlockwise.

    The mask is bridged, so no line meets another.
    """
    frame = framed(mask.astype(np.uint8), 1, 0)
    # For each point between pixels, a bit for each of the four around it.
    around = frame[:-1, :-1] + 2 * frame[:-1, 1:] + 4 * frame[1:, :-1] + 8 * frame[1:, 1:]
    by_point = around.T.tolist()
    starts = [(x, y) for x, y in np.argwhere(_IS_CORNER[around.T]).tolist()]
    outlines, unwalked = [], set(starts)
    for x, y in starts:
        corners = []
        while (x, y) in unwalked:
            unwalked.remove((x, y))
            right, down = way = _WAY_ON[by_point[x][y]]
            while _WAY_ON[by_point[x][y]] == way:
                x, y = x + right, y + down
            corners.append((x, y))
        outlines += [corners] if corners else []
    return outlines


def _simplified(outline: list[_Corner], width: int, height: int) -> Polygon:
    """Douglas and Peucker's method: keep one more point at a time, the one that strays most from the sides so far."""
    first = outline.index(min(outline, key=lambda corner: corner[::-1]))
    outline = outline[first:] + outline[:first]
    kept = {at for at, (x, y) in enumerate(outline) if x in (0, width) or y in (0, height)}
    if not 2 <= len(kept) <= _USUAL_POINTS:
        kept = {0, max(range(len(outline)), key=lambda at: _squared_distance(outline[0], outline[at]))}
    while len(outline) > 4 and len(kept) < len(outline):
        polygon = [outline[at] for at in sorted(kept)]
        distance, farthest = _farthest(outline, sorted(kept))
        is_close = distance <= _TOLERANCE or len(kept) >= _USUAL_POINTS
        if is_close and 2 * _area(polygon) >= _area(outline) and _is_simple(polygon):
            return tuple(polygon)
        if len(kept) == _MOST_POINTS:
            columns, rows = zip(*outline, strict=True)
            return rectangle(min(columns), min(rows), max(columns), max(rows))
        kept.add(farthest)
    return tuple(outline)


def _farthest(outline: list[_Corner], kept: list[int]) -> tuple[float, int]:
    """Of the points that are not kept: the greatest distance from the side that passes one by, and which that is."""
    twice = outline + outline
    return max(
        (_distance_to_side(twice[at], twice[start], twice[end]), at % len(outline))
        for start, end in pairwise([*kept, kept[0] + len(outline)])
        for at in range(start + 1, end)
    )


def _distance_to_side(point: _Corner, start: _Corner, end: _Corner) -> float:
    length = _squared_distance(start, end)
    near, far = sorted((_squared_distance(start, point), _squared_distance(end, point)))
    is_past_an_end = far > length + near
    return sqrt(near if is_past_an_end else _turn(start, end, point) ** 2 / length)


def _is_simple(polygon: list[_Corner]) -> bool:
    """No two sides touch, but for neighbours at their corner."""
    sides = list(zip(polygon, polygon[1:] + polygon[:1], strict=True))
    apart = ((one, other) for one, other in combinations(sides, 2) if one[1] != other[0] and other[1] != one[0])
    return len(set(polygon)) == len(polygon) > 2 and not any(_touch(*pair) for pair in apart)


def _touch(one: tuple[_Corner, _Corner], other: tuple[_Corner, _Corner]) -> bool:
    to_start, to_end = _turn(*one, other[0]), _turn(*one, other[1])
    if to_start == to_end == 0:
        return max(min(one), min(other)) <= min(max(one), max(other))
    return to_start * to_end <= 0 and _turn(*other, one[0]) * _turn(*other, one[1]) <= 0


def _turn(start: _Corner, end: _Corner, point: _Corner) -> int:
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def _squared_distance(one: _Corner, other: _Corner) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _area(outline: list[_Corner]) -> float:
    """Negative for one that runs anticlockwise."""
    return sum(x * next_y - y * next_x for (x, y), (next_x, next_y) in pairwise(outline + outline[:1])) / 2
