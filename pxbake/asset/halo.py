"""The pool of light round a lamp or a fire."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np

from pxbake.asset.bands import as_other_seeds
from pxbake.color.rgb import Ramp, Rgb, parse_hex, with_alpha
from pxbake.field.grid import Field, Take, ease
from pxbake.field.hashing import hash_points, stream, unit
from pxbake.picture import Indices, Size
from pxbake.projection import Projection
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.source import Margins

_LARGEST_RADIUS = 256
_FIRELIGHT = (250, 180, 62)
# Godot's import recolours fainter pixels.
_FAINTEST = 20
# For each step from the outermost: how far it reaches, as a share of the radius, and its share of the strength.
_STEPS = ((0.85, 0.0), (0.68, 0.25), (0.5, 0.58), (0.32, 1.0))
# How far a step's border strays, as shares of the radius: in wide bays, and in short level streaks.
_BAYS, _STREAKS = 0.08, 0.07
_STREAK = (4, 1)
_FLICKER = 0.05


class Halo(NamedTuple):
    """`radius` is across and down. Its middle is `up` pixels above the prop's anchor."""

    color: Rgb
    radius: tuple[float, float]
    strength: float
    up: int

    @classmethod
    def read(cls, table: Table, projection: Projection) -> "Halo":
        """One `radius` is that of a circle on the ground, which the view flattens."""
        table.allow(*cls._fields)
        across, down = table.read("radius", values.pair(values.number(2, _LARGEST_RADIUS)), (20.0, 20.0))
        if not ("radius" in table and isinstance(table["radius"].value, list | tuple)):
            down *= projection.foreshortening
        return cls(
            table.read("color", parse_hex, _FIRELIGHT),
            (across, down),
            table.read("strength", values.number(0.1, 1), 0.4),
            table.read("up", values.whole(-_LARGEST_RADIUS, _LARGEST_RADIUS), projection.middle_above_anchor),
        )

    def zoomed(self, zoom: float) -> "Halo":
        return self._replace(radius=(self.radius[0] * zoom, self.radius[1] * zoom), up=round(self.up * zoom))

    @property
    def colors(self) -> Ramp:
        span = 255 * self.strength - _FAINTEST
        return tuple(with_alpha(self.color, _FAINTEST + round(share * span)) for _, share in _STEPS)

    def margins(self, size: Size, anchor: tuple[int, int]) -> Margins:
        (width, height), (across, down), x, y = size, self.radius, anchor[0], anchor[1] - self.up
        left, top, right, bottom = (
            max(ceil(past), 0) for past in (across - x, down - y, x + across - width, y + down - height)
        )
        return left, top, right, bottom

    def steps(self, size: Size, anchor: tuple[int, int], takes: Sequence[Take]) -> Indices:
        """Cels x height x width: 0 where it is dark, and else 1 + a place among `colors`. It flickers by frames."""
        x = np.arange(size[0], dtype=np.float32) + np.float32(0.5 - anchor[0])
        y = np.arange(size[1], dtype=np.float32)[:, None] + np.float32(0.5 - anchor[1] + self.up)
        u, v = x / np.float32(self.radius[0]), y / np.float32(self.radius[1])
        seeds = np.array([take.seed % 2**32 for take in as_other_seeds(takes)], np.uint32)[:, None, None]
        frames = np.array([take.frame for take in takes])[:, None, None]
        distance = np.sqrt(u * u + v * v) * (
            1 + np.float32(_FLICKER) * unit(stream(hash_points(frames, frames, seeds), 1))
        )
        steps = np.zeros(distance.shape, np.uint8)
        for number, (reach, _) in enumerate(_STEPS):
            own = stream(seeds, number + 2)
            bays = _wobble(2.5 * u, 2.5 * v, own) * np.float32(_BAYS)
            streaks = _wobble(x / _STREAK[0], y / _STREAK[1] - 0.5, stream(own, 1)) * np.float32(_STREAKS)
            steps += distance < np.float32(reach) + bays + streaks
        return steps


def _wobble(x: Field, y: Field, seeds: np.ndarray) -> Field:
    """Smooth noise from -1 to 1, which changes once in each unit of `x` and `y`."""
    column, row = np.floor(x), np.floor(y)
    across, down = ease(x - column), ease(y - row)

    def corner(right: int, below: int) -> Field:
        bits = hash_points(column.astype(np.int32) + right, row.astype(np.int32) + below, seeds)
        return unit(stream(bits, 1), 2) - 1

    upper, lower = (corner(0, below) * (1 - across) + corner(1, below) * across for below in (0, 1))
    return upper * (1 - down) + lower * down
