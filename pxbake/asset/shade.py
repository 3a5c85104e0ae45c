"""From a value to a ramp step: light, then dither."""

from typing import NamedTuple

import numpy as np

from pxbake.field.grid import Field, Grid
from pxbake.read import values
from pxbake.read.table import Table

# How much of the way between two steps is dithered.
DITHERS = {"cluster": 0.25, "full": 1.0, "none": 0.0}
# The way to the light: right, down.
LIGHTS = {
    "top-left": (-1, -1),
    "top": (0, -1),
    "top-right": (1, -1),
    "left": (-1, 0),
    "right": (1, 0),
    "bottom-left": (-1, 1),
    "bottom": (0, 1),
    "bottom-right": (1, 1),
}
SHADE_OPTIONS = ("dither", "emboss", "light")
_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


class Shading(NamedTuple):
    """The keys under `[shade]`."""

    emboss: float = 0.5
    dither: str = "cluster"
    light: str = "top-left"
    range: tuple[float, float] = (0.12, 0.87)

    def overridden(self, table: Table) -> "Shading":
        return Shading(
            table.read("emboss", values.number(0, 100), self.emboss),
            table.read("dither", values.choice(DITHERS), self.dither),
            table.read("light", values.choice(LIGHTS), self.light),
            table.read("range", values.span(0, 1, "range = [0.12, 0.87]"), self.range),
        )


def shaded_steps(value: Field, height: Field, colors: int, shade: Shading, grid: Grid) -> Field:
    """Ramp steps, yet to be rounded down. `value` and `height` are clamped, and cover the grid."""
    low, high = shade.range
    level = value * np.float32(high - low)
    level += np.float32(low)
    if shade.emboss:
        if grid.stage.beyond == ("wrap", "wrap"):
            slope = _rise_from(LIGHTS[shade.light], height)
        else:
            slope = _rise_from(LIGHTS[shade.light], grid.padded(height, 1, 1))[:, 1:-1, 1:-1]
        slope *= np.float32(shade.emboss)
        level += slope
    np.clip(level, 0, 0.9999, out=level)
    level *= np.float32(colors - 1)
    # A pixel rounds up where its fraction passes the matrix's threshold, squeezed into the dither band.
    lift = (0.5 - (_BAYER - 0.5) * DITHERS[shade.dither]).astype(np.float32)
    for row, line in enumerate(np.tile(lift, -(-grid.width // 4))[:, : grid.width]):
        level[:, (row - grid.top) % 4 :: 4] += line
    return level


def _rise_from(light: tuple[int, int], height: Field) -> Field:
    """How much higher each pixel's neighbour away from the light is than its neighbour toward it, wrapping."""
    _, rows, width = height.shape
    right, down = light
    rise = np.empty(height.shape, np.float32)
    # As one long row, in one pass; that gets the outermost pixels wrong, so they are done again.
    step = down * width + right
    if height.size > 2 * (reach := abs(step)):
        line = np.ascontiguousarray(height).reshape(-1)
        away, toward = (line[reach + by : len(line) - reach + by] for by in (-step, step))
        np.subtract(away, toward, out=rise.reshape(-1)[reach : len(line) - reach])
    for x in (0, width - 1):
        rise[:, :, x] = np.roll(height[:, :, (x - right) % width], down, 1) - np.roll(
            height[:, :, (x + right) % width], -down, 1
        )
    for y in (0, rows - 1):
        rise[:, y] = np.roll(height[:, (y - down) % rows], right, 1) - np.roll(height[:, (y + down) % rows], -right, 1)
    return rise
