"""`/` and `\\` in a level: slopes of the terrain under them."""

from collections.abc import Iterator

import numpy as np

from pxbake.errors import quote
from pxbake.layout import Slope
from pxbake.level.joints import Complain, Grounds, Tiles
from pxbake.level.legend import NOTHING, Joint, Legend

UP, DOWN = ord("/"), ord("\\")
# A cell's place on the map, its slope, and the terrain whose tile it gets.
Sloped = tuple[int, int, Slope, Joint]


def find_slopes(
    legend: Legend, symbols: np.ndarray, grounds: Grounds, below: Grounds, complain: Complain
) -> list[Sloped]:
    """Also gives each slope's cell the ground under it, so that its neighbours join it."""
    found = []
    for row, column, slope in _slopes(symbols):
        if legend.tile_set.projection.has_depth:
            complain(column, row, "an isometric level has no slopes", "`--- up` raises a layer of blocks")
            continue
        ground = int(grounds[row + 1, column]) if row + 1 < len(grounds) else NOTHING
        if ground == NOTHING or symbols[row + 1, column] in (UP, DOWN):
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
    for row, column, _, joint in found:
        grounds[row, column] = joint.top
    return found


def lay_slopes(legend: Legend, slopes: list[Sloped], grounds: Grounds, tiles: Tiles) -> None:
    """The cell under a slope carries its cap on, unless it has an edge of its own to show."""
    is_land = {top: legend.counts_as(top) for top in {joint.top for *_, joint in slopes}}
    for row, column, slope, joint in slopes:
        tiles[row, column] = joint.slopes[slope]
        if is_land[joint.top][grounds[row + 1 : row + 3, max(column - 1, 0) : column + 2]].all():
            tiles[row + 1, column] = joint.slopes[slope._replace(under=True)]


def _slopes(symbols: np.ndarray) -> Iterator[tuple[int, int, Slope]]:
    """From the left, each two of a kind side by side are a gentle slope."""
    second = None
    for row, column in np.argwhere((symbols == UP) | (symbols == DOWN)).tolist():
        rises = bool(symbols[row, column] == UP)
        if second == (row, column):
            yield row, column, Slope(2, rises, 1)
        elif column + 1 < symbols.shape[1] and symbols[row, column + 1] == symbols[row, column]:
            second = row, column + 1
            yield row, column, Slope(2, rises, 0)
        else:
            yield row, column, Slope(1, rises)
