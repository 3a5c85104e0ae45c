"""From a mask of pixels to collision polygons of a few points."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
# Clockwise, in pixels from the top left.
Polygon = tuple[Point, ...]
_Corner = tuple[int, int]

_MOST_POINTS = 12
_MOST_POLYGONS = 8
# How far a side may stray from the pixels, at first. A little over one, so that a staircase becomes a line.
_TOLERANCE = 1.1


def rectangle(left: float, top: float, right: float, bottom: float) -> Polygon:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def is_rectangle(polygon: Polygon) -> bool:
    return len(polygon) == 4 and polygon == rectangle(*polygon[0], *polygon[2])


def box_around(mask: NDArray[np.bool_]) -> tuple[Polygon, ...]:
    rows, columns = np.flatnonzero(mask.any(axis=1)).tolist(), np.flatnonzero(mask.any(axis=0)).tolist()
    return (rectangle(columns[0], rows[0], columns[-1] + 1, rows[-1] + 1),) if rows else ()


def traced(mask: NDArray[np.bool_]) -> tuple[Polygon, ...]:
    """The largest pieces of the mask, specks aside. Points on the border stay, so that neighbouring tiles meet."""
    height, width = mask.shape
    outlines = sorted(_outlines_without_holes(mask), key=_area, reverse=True)
    kept = [outline for outline in outlines[:_MOST_POLYGONS] if _area(outline) >= min(4, _area(outlines[0]))]
    return tuple(_simplified(outline, width, height) for outline in kept)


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
    """The corners of each closed line between pixels, with the mask on its right: a hole's runs anticlockwise."""
    framed = np.pad(mask, 1)
    sides: set[tuple[int, int, int, int]] = set()
    # For each way to walk: the neighbour that must be outside, and the corner of the pixel at which the side starts.
    for way, outside, (start_x, start_y) in (
        ((1, 0), framed[:-2, 1:-1], (0, 0)),
        ((0, 1), framed[1:-1, 2:], (1, 0)),
        ((-1, 0), framed[2:, 1:-1], (1, 1)),
        ((0, -1), framed[1:-1, :-2], (0, 1)),
    ):
        sides.update((x + start_x, y + start_y, *way) for y, x in np.argwhere(mask & ~outside).tolist())
    outlines, unwalked = [], set(sides)
    for side in sorted(sides):
        corners = []
        while side in unwalked:
            unwalked.remove(side)
            x, y, right, down = side
            x, y = x + right, y + down
            # Turning right first keeps pixels that touch only at a corner apart.
            side = next(
                each for way in ((-down, right), (right, down), (down, -right)) if (each := (x, y, *way)) in sides
            )
            if side[2:] != (right, down):
                corners.append((x, y))
        outlines += [corners] if corners else []
    return outlines


def _simplified(outline: list[_Corner], width: int, height: int) -> Polygon:
    first = outline.index(min(outline, key=lambda corner: corner[::-1]))
    outline = outline[first:] + outline[:first]
    fixed = {at for at, (x, y) in enumerate(outline) if x in (0, width) or y in (0, height)}
    if not 2 <= len(fixed) <= _MOST_POINTS:
        fixed = {0, max(range(len(outline)), key=lambda at: _squared_distance(outline[0], outline[at]))}
    polygon, tolerance = outline, _TOLERANCE
    while len(polygon) > (4 if polygon is outline else _MOST_POINTS):
        polygon, tolerance = _within(outline, sorted(fixed), tolerance), tolerance * 1.4
    if _is_simple(polygon) and 2 * _area(polygon) >= _area(outline):
        return tuple(polygon)
    if len(outline) <= _MOST_POINTS and _is_simple(outline):
        return tuple(outline)
    columns, rows = zip(*outline, strict=True)
    return rectangle(min(columns), min(rows), max(columns), max(rows))


def _within(outline: list[_Corner], fixed: list[int], tolerance: float) -> list[_Corner]:
    """Douglas and Peucker's method: between two points that are kept, keep the one that strays most, if too far."""
    kept, twice = set(fixed), outline + outline
    stretches = list(zip(fixed, [*fixed[1:], fixed[0] + len(outline)], strict=True))
    while stretches:
        start, end = stretches.pop()
        strays = {at: abs(_turn(twice[start], twice[end], twice[at])) for at in range(start + 1, end)}
        worst = max(strays, key=strays.__getitem__, default=None)
        if worst and strays[worst] ** 2 > tolerance * tolerance * _squared_distance(twice[start], twice[end]):
            kept.add(worst % len(outline))
            stretches += [(start, worst), (worst, end)]
    return [outline[at] for at in sorted(kept)]


def _is_simple(polygon: list[_Corner]) -> bool:
    """No two sides touch, but for neighbours at their corner."""
    sides = list(zip(polygon, polygon[1:] + polygon[:1], strict=True))
    apart = ((one, other) for one, other in combinations(sides, 2) if one[1] != other[0] and other[1] != one[0])
    return len(set(polygon)) == len(polygon) > 2 and not any(_touch(*pair) for pair in apart)


def _touch(one: tuple[_Corner, _Corner], other: tuple[_Corner, _Corner]) -> bool:
    if _turn(*one, other[0]) == _turn(*one, other[1]) == 0:
        return max(min(one), min(other)) <= min(max(one), max(other))
    return all(_turn(*line, ends[0]) * _turn(*line, ends[1]) <= 0 for line, ends in ((one, other), (other, one)))


def _turn(start: _Corner, end: _Corner, point: _Corner) -> int:
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def _squared_distance(one: _Corner, other: _Corner) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _area(outline: list[_Corner]) -> float:
    """Negative for one that runs anticlockwise."""
    return sum(_turn((0, 0), *side) for side in zip(outline, outline[1:] + outline[:1], strict=True)) / 2
