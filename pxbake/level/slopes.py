"""`/` and `\\` in a level: slopes of the terrain under them."""

from collections.abc import Iterator

import numpy as np

from pxbake.errors import quote
from pxbake.layout import Slope
from pxbake.level.joints import Complain, Grounds, Tiles
from pxbake.level.legend import Joint, Legend
from pxbake.level.level import NOTHING, SLOPE_DOWN, SLOPE_UP

# A cell's place on the map, its slope, and the terrain whose tile it gets.
Sloped = tuple[int, int, Slope, Joint]


def find_slopes(
    legend: Legend, sloped: np.ndarray, grounds: Grounds, below: Grounds, complain: Complain
) -> list[Sloped]:
    found = []
    for row, column, slope in _slopes(sloped):
        if legend.tile_set.projection.has_depth:
            complain(column, row, "an isometric level has no slopes", "`--- up` raises a layer of blocks")
            continue
        ground = int(grounds[row + 1, column]) if row + 1 < len(grounds) else NOTHING
        if ground == NOTHING or sloped[row + 1, column] in (SLOPE_UP, SLOPE_DOWN):
            complain(column, row, "this slope has nothing under it", "a slope is of the terrain in the cell below it")
            continue
        sloping = [joint for joint in legend.joints_of(ground) if slope in joint.slopes]
        if not sloping:
            gentle = ", which two side by side make" if slope.length > 1 else ""
            complain(
                column,
                row,
                f"{quote(legend.name(ground))} has no slopes of 1:{slope.length}{gentle}",
                'give its entry an edge, such as cap, and slopes = ["1:1", "1:2"]',
            )
            continue
        # As for any cell, the highest base that fits: a slope in a cave is not that of the open air.
        behind = grounds[row - 1, column] if row and grounds[row - 1, column] != NOTHING else below[row, column]
        fitting = (joint for joint in sloping if joint.base == NOTHING or legend.counts_as(joint.base)[behind])
        found.append((row, column, slope, next(fitting, sloping[0])))
    return found


def lay_slopes(legend: Legend, slopes: list[Sloped], grounds: Grounds, tiles: Tiles) -> None:
    """The cell under a slope carries its cap on, unless it has an edge of its own to show."""
    is_land = {top: legend.counts_as(top) for top in {joint.top for *_, joint in slopes}}
    for row, column, slope, joint in slopes:
        tiles[row, column] = joint.slopes[slope]
        if is_land[joint.top][grounds[row + 1 : row + 3, max(column - 1, 0) : column + 2]].all():
            tiles[row + 1, column] = joint.slopes[slope._replace(under=True)]


def _slopes(sloped: np.ndarray) -> Iterator[tuple[int, int, Slope]]:
    """From the left, each two of a kind side by side are a gentle slope."""
    second = None
    for row, column in np.argwhere(sloped).tolist():
        rises = bool(sloped[row, column] == SLOPE_UP)
        if second == (row, column):
            yield row, column, Slope(2, rises, 1)
        elif column + 1 < sloped.shape[1] and sloped[row, column + 1] == sloped[row, column]:
            second = row, column + 1
            yield row, column, Slope(2, rises, 0)
        else:
            yield row, column, Slope(1, rises)
