"""Where the line of sight through each pixel meets a shape.

`x` and `y` are the middles of pixels, right and up from the anchor, and broadcast to rows x columns x cels.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

import numpy as np

from pxbake.field.grid import Field, Truths
from pxbake.figure.space import Joint, cross, dot, inverse, number, stacked, unit

# Anything thinner would fall between the middles of pixels.
_THINNEST = 0.5
# In pixels of radius: a small shape keeps its outline only if it keeps its place among the pixels.
_LARGEST_SNAPPED = 2.3
_TINY = np.float32(1e-6)
_FAR = np.float32(1e9)


class Hits(NamedTuple):
    mask: Truths
    near: Field
    # Right, up and toward the viewer, of any length.
    normal: Sequence[Field]


class Shape(Protocol):
    def bounds(self) -> tuple[Field, Field]:
        """The least and the greatest x and y, each as 2 x cels."""

    def hits(self, x: Field, y: Field) -> Iterator[Hits]:
        """The near surface, and then the far one, if a hole would show it."""


def _settled(at: Field, across: Field, upward: Field) -> Field:
    """A small shape of odd width is centred on a pixel, and one of even width on a corner."""
    half_x, half_y = (np.floor(2 * radius + 0.5) % 2 / 2 for radius in (across, upward))
    x = np.copysign(np.floor(np.abs(at[0]) - half_x + 0.501) + half_x, at[0] + _TINY)
    y = np.floor(at[1] - half_y + 0.501) + half_y
    on_middle_line = (np.abs(at[0]) < 0.01) & (across > 0.75)
    small = np.maximum(across, upward) <= _LARGEST_SNAPPED
    return stacked(np.where(small & ~on_middle_line, x, at[0]), np.where(small, y, at[1]), at[2])


def _rays(rows: Field, x: Field, y: Field) -> tuple[list[Field], Field]:
    """In a shape's own axes: where each line of sight crosses the depth of its origin, and the way that all run."""
    return [row[0] * x + row[1] * y for row in rows], rows[:, 2]


def _on_screen(rows: Field, normal: Sequence[Field]) -> list[Field]:
    return [rows[0][axis] * normal[0] + rows[1][axis] * normal[1] + rows[2][axis] * normal[2] for axis in range(3)]


class Ball:
    def __init__(self, joint: Joint, radii: Field, square: Field) -> None:
        axes = joint.axes * np.maximum(radii, 0.05)[:, None]
        self._reach = np.sqrt(dot(axes, axes))[:2]
        self._at, self._rows = _settled(joint.at, *self._reach), inverse(axes)
        self._square, self._shows = np.clip(square, 0, 1), (radii > 0).all(axis=0)

    def bounds(self) -> tuple[Field, Field]:
        reach = self._reach * (1 + self._square / 5)
        return self._at[:2] - reach, self._at[:2] + reach

    def hits(self, x: Field, y: Field) -> Iterator[Hits]:
        x, y = x - self._at[0], y - self._at[1]
        if self._square.any():
            # Draws the corners in from further out, which makes a circle a rounded square.
            u, v = np.square(x / self._reach[0]), np.square(y / self._reach[1])
            inward = 1 + self._square * (np.sqrt(np.sqrt(u * u + v * v) / (u + v + _TINY)) - 1)
            x, y = x * inward, y * inward
        start, way = _rays(self._rows, x, y)
        steepness = dot(way, way)
        middle = -(start[0] * way[0] + start[1] * way[1] + start[2] * way[2]) / steepness
        inside = middle * middle - (start[0] * start[0] + start[1] * start[1] + start[2] * start[2] - 1) / steepness
        half = np.sqrt(np.maximum(inside, 0))
        for depth in (middle + half, middle - half):
            normal = _on_screen(self._rows, [start[axis] + way[axis] * depth for axis in range(3)])
            yield Hits((inside > 0) & self._shows, self._at[2] + depth, normal)


class Limb:
    """A ball swept from one joint to another. It is worked out on screen, so that a thin one is an unbroken line."""

    def __init__(self, ends: Sequence[Field], radii: Sequence[Field]) -> None:
        self._shows = (radii[0] > 0) | (radii[1] > 0)
        self._radii = [np.maximum(radius, _THINNEST) for radius in radii]
        self._ends = [_settled(end, radius, radius) for end, radius in zip(ends, self._radii, strict=True)]

    def bounds(self) -> tuple[Field, Field]:
        (a, b), (of_a, of_b) = self._ends, self._radii
        return np.minimum(a[:2] - of_a, b[:2] - of_b), np.maximum(a[:2] + of_a, b[:2] + of_b)

    def hits(self, x: Field, y: Field) -> Iterator[Hits]:
        (a, b), (of_a, of_b) = self._ends, self._radii
        run = b - a
        x, y = x - a[0], y - a[1]
        length = run[0] * run[0] + run[1] * run[1]
        along = np.clip((x * run[0] + y * run[1]) / np.maximum(length, _TINY), 0, 1)
        # Seen end on, it is its nearer end.
        along = np.where(length < 0.25, number(run[2] > 0), along)
        # A slanting line of one pixel has one in each row or column, and no doubled corners.
        slant = np.maximum(np.abs(run[0]), np.abs(run[1])) / np.sqrt(np.maximum(length, _TINY))
        thin = np.where((np.maximum(of_a, of_b) <= _THINNEST) & (length > 0.25), slant, number(1))
        radius = (of_a + (of_b - of_a) * along) * thin
        u, v = x - along * run[0], y - along * run[1] + np.float32(0.002)
        inside = radius * radius - u * u - v * v
        bulge = np.sqrt(np.maximum(inside, 0))
        yield Hits((inside > 0) & self._shows, a[2] + along * run[2] + bulge, (u, v, bulge + _TINY))


class Cone:
    """With flat ends. `depth` is its thickness from front to back, as a share of its width.

    `joined` says of each end whether another cone goes on from it: what shows of such an end is lit as the wall is.
    """

    def __init__(
        self, joint: Joint, end: Field, radii: Sequence[Field], depth: Field, joined: tuple[bool, bool]
    ) -> None:
        self._joined = joined
        along = joint.local(end)
        along = np.where(dot(along, along) < 1e-4, number([[0], [0], [0.01]]), along)
        way = unit(along)
        left = np.where(np.abs(way[0]) < 0.9, number([[1], [0], [0]]), number([[0], [1], [0]]))
        left = unit(left - way * dot(left, way))
        self._axes = stacked(*map(joint.offset, (left, cross(way, left) * np.maximum(depth, 0.02), along)))
        self._at, self._radii = joint.at, [np.maximum(radius, 0) for radius in radii]

    def bounds(self) -> tuple[Field, Field]:
        left, ahead, along = self._axes[:, :2]
        at, (of_a, of_b) = self._at[:2], (np.sqrt(left * left + ahead * ahead) * radius for radius in self._radii)
        return np.minimum(at - of_a, at + along - of_b), np.maximum(at + of_a, at + along + of_b)

    def hits(self, x: Field, y: Field) -> Iterator[Hits]:
        rows, first, flare = inverse(self._axes), self._radii[0], self._radii[1] - self._radii[0]
        (u, v, w), (du, dv, dw) = _rays(rows, x - self._at[0], y - self._at[1] + np.float32(0.002))
        dw = np.where(np.abs(dw) < _TINY, _TINY, dw)
        radius, growth = first + flare * w, flare * dw
        a, b = du * du + dv * dv - growth * growth, u * du + v * dv - radius * growth
        a = np.where(np.abs(a) < _TINY, _TINY, a)
        root = np.sqrt(b * b - a * (u * u + v * v - radius * radius))
        walls = [(depth, np.abs(w + dw * depth - 0.5) <= 0.5) for depth in ((root - b) / a, (-root - b) / a)]
        ends = [
            (depth := (end - w) / dw, np.square(u + du * depth) + np.square(v + dv * depth) < np.square(radius))
            for end, radius in enumerate(self._radii)
        ]
        for sign in (1, -1):
            wall, end = (np.maximum(*(np.where(met, sign * at, -_FAR) for at, met in two)) for two in (walls, ends))
            depth = sign * np.maximum(wall, end)
            height = w + dw * depth
            on_wall = (wall >= end) | np.where(height < 0.5, *self._joined)
            slope = np.where(on_wall, -flare * (first + flare * height), height - 0.5)
            normal = _on_screen(rows, [(u + du * depth) * on_wall, (v + dv * depth) * on_wall, slope])
            yield Hits(np.abs(depth) < _FAR, self._at[2] + depth, normal)


class Box:
    def __init__(self, joint: Joint, size: Field) -> None:
        axes = joint.axes * np.maximum(size / 2, 0.02)[:, None]
        self._reach = (np.abs(axes[0]) + np.abs(axes[1]) + np.abs(axes[2]))[:2]
        self._at, self._rows, self._shows = _settled(joint.at, *self._reach), inverse(axes), (size > 0).all(axis=0)

    def bounds(self) -> tuple[Field, Field]:
        return self._at[:2] - self._reach, self._at[:2] + self._reach

    def hits(self, x: Field, y: Field) -> Iterator[Hits]:
        start, way = _rays(self._rows, x - self._at[0] + np.float32(0.002), y - self._at[1] + np.float32(0.002))
        way = np.where(np.abs(way) < _TINY, _TINY, way)
        faces = [[(sign * np.sign(way[axis]) - start[axis]) / way[axis] for axis in range(3)] for sign in (1, -1)]
        near = np.minimum(np.minimum(faces[0][0], faces[0][1]), faces[0][2])
        far = np.maximum(np.maximum(faces[1][0], faces[1][1]), faces[1][2])
        for depth, depths in zip((near, far), faces, strict=True):
            normal = [(depths[axis] == depth) * np.sign(way[axis]) for axis in range(3)]
            yield Hits((near > far) & self._shows, self._at[2] + depth, _on_screen(self._rows, normal))


class Flat:
    """A polygon. Its sides are lines, so that it still shows from the edge."""

    def __init__(self, corners: Sequence[Field]) -> None:
        self._corners = corners
        self._sides = [Limb(ends, [number(_THINNEST)] * 2) for ends in pairwise([*corners, corners[0]])]

    def bounds(self) -> tuple[Field, Field]:
        corners = stacked(*self._corners)[:, :2]
        return corners.min(axis=0) - 1, corners.max(axis=0) + 1

    def hits(self, x: Field, y: Field) -> Iterator[Hits]:
        first = self._corners[0]
        u, v = x - first[0] + np.float32(0.003), y - first[1] + np.float32(0.002)
        mask, near, normal = np.zeros(1, bool), number(-_FAR), number([[0], [0], [0]])
        for a, b in pairwise(corner - first for corner in self._corners[1:]):
            area = a[0] * b[1] - a[1] * b[0]
            of_a, of_b = (u * b[1] - v * b[0]) / area, (v * a[0] - u * a[1]) / area
            inside = (of_a > 0) & (of_b > 0) & (of_a + of_b < 1)
            # Where a fan of triangles covers a place twice, it is outside a hollow side.
            mask = mask ^ inside
            near = np.where(inside, first[2] + of_a * a[2] + of_b * b[2], near)
            normal = normal + cross(a, b)
        near = np.where(mask, near, -_FAR)
        for side in self._sides:
            line = next(side.hits(x, y))
            near = np.where(line.mask & ~mask, np.maximum(near, line.near - _THINNEST), near)
        yield Hits(near > -_FAR, near, list(np.where(normal[2] < 0, -normal, normal) + number([[0], [0], [_TINY]])))
