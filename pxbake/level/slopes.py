"""`/` and `\\` in a level: slopes of the terrain under them, or of the ceiling above."""

from collections.abc import Iterator

import numpy as np

from pxbake.errors import quote
from pxbake.field.grid import Truths
from pxbake.layout import BLOB47, NEIGHBOURS, Slope, framed, neighbourhoods
from pxbake.level.joints import Complain, Grounds, Tiles
from pxbake.level.legend import Joint, Legend
from pxbake.level.level import NOTHING, SLOPE_UP
from pxbake.level.plane import Plane

# A cell's place on the map, its slope, and the terrain whose tile it gets.
Sloped = tuple[int, int, Slope, Joint]


def find_slopes(legend: Legend, plane: Plane, below: Grounds, complain: Complain) -> list[Sloped]:
    found, grounds = [], plane.ground
    for row, column, slope in _slopes(plane.slopes, plane.hanging()):
        if not legend.tile_set.projection.has_side_view:
            complain(column, row, "an isometric level has no slopes", "`--- up` raises a layer of blocks")
            continue
        ground, holder = int(grounds[row, column]), (row + slope.inward, column)
        if not _is_inside(holder, grounds) or NOTHING in (ground, grounds[holder]) or plane.slopes[holder]:
            hint = "a slope is of the terrain in the cell below it, or hangs from one above that has no `over`"
            complain(column, row, "this slope has nothing under it", hint)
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
    """Those of pairs. The cell under a slope carries its cap on, unless it has an edge of its own to show."""
    is_land = {top: legend.counts_as(top) for top in {joint.top for *_, joint in slopes}}
    for row, column, slope, joint in slopes:
        tiles[row, column] = joint.slopes[slope]
        if is_land[joint.top][grounds[row + 1 : row + 3, max(column - 1, 0) : column + 2]].all():
            tiles[row + 1, column] = joint.slopes[slope._replace(under=True)]


def _neighbours_among(land: Truths, slopes: list[Sloped]) -> np.ndarray:
    """For each cell, a bit for each of its `NEIGHBOURS` that is land. A slope is so only to its two full sides."""
    bits = neighbourhoods(framed(land))
    for row, column, slope, _ in slopes:
        for bit, (right, down) in enumerate(NEIGHBOURS):
            there = row - down, column - right
            if slope.is_open_to(-right, -down) and _is_inside(there, land):
                bits[there] &= 255 - (1 << bit)
    return bits


def masks_among(land: Truths, slopes: list[Sloped]) -> np.ndarray:
    """Each cell's blob47 mask, or -1. A wall at a slope's foot shows its side, and a roof its underside."""
    return np.where(land, BLOB47.mask_of(_neighbours_among(land, slopes)), np.int16(-1))


def shut_out(own: Truths, slopes: list[Sloped]) -> Truths:
    """The slopes that these cells touch only from behind, so that their ground must not show in the open half."""
    found = np.zeros_like(own)
    for row, column, slope, _ in slopes:
        before = ((row + down, column + right) for right, down in NEIGHBOURS if slope.faces(right, down))
        found[row, column] = not any(_is_inside(there, own) and own[there] for there in before)
    return found


def lay_ending_slopes(joint: Joint, slopes: list[Sloped], land: Truths, drawn: Truths, tiles: Tiles) -> None:
    """Those of a ground that stacks, in the cells where it is drawn. Each ends as the land around it does."""
    bits, places = _neighbours_among(land, slopes), {each[:2] for each in slopes}

    def is_open(row: int, column: int, way: tuple[int, int]) -> bool:
        return not bits[row, column] >> NEIGHBOURS.index(way) & 1

    for row, column, slope, _ in (each for each in slopes if each[2] in joint.slopes):
        thick, inward = slope.thick_side, slope.inward
        for at, part in ((row, slope), (row + inward, slope._replace(under=True))):
            if drawn[at, column]:
                tip, drop, thin = (is_open(at, column, way) for way in ((-thick, 0), (thick, 0), (0, inward)))
                tiles[at, column] = joint.slopes[part.ending(tip, drop, thin, (at, column - thick) not in places)]


def _is_inside(place: tuple[int, int], cells: np.ndarray) -> bool:
    return 0 <= place[0] < cells.shape[0] and 0 <= place[1] < cells.shape[1]


def _slopes(sloped: np.ndarray, hanging: Truths) -> Iterator[tuple[int, int, Slope]]:
    """From the left, each two of a kind side by side are a gentle slope."""
    second = None
    for row, column in np.argwhere(sloped).tolist():
        steep = Slope(1, bool(sloped[row, column] == SLOPE_UP), hangs=bool(hanging[row, column]))
        beside = row, column + 1
        if second == (row, column):
            yield row, column, steep._replace(length=2, place=1)
        elif _is_inside(beside, sloped) and (sloped[beside], hanging[beside]) == (sloped[row, column], steep.hangs):
            second = beside
            yield row, column, steep._replace(length=2)
        else:
            yield row, column, steep
