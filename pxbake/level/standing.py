"""Chooses the ground beneath what stands in a level, and beneath a rim, from the cells around it."""

from collections.abc import Sequence

import numpy as np

from pxbake.field.grid import Truths
from pxbake.layout import NEIGHBOURS, neighbourhoods
from pxbake.level.legend import Legend
from pxbake.level.level import NOTHING, Cells
from pxbake.sheet.tile_map import EMPTY

# The level ends before any ground does.
_NO_NEIGHBOUR = -2
# In whole numbers, what a neighbour counts for at a distance of one cell.
_VOTE = 2**20
_DIAGONAL_REACH = 3


def ground_beneath(
    ground: Cells, passed: Truths, wishes: Sequence[tuple[Truths, tuple[int, ...]]], legend: Legend
) -> None:
    """Fills in `ground`. A wish is some cells, and the grounds that their `on` names. `passed` is looked through."""
    waiting = [(cells, on) for cells, on in wishes if cells.any()]
    # What has only other standing things in its row and its column takes after those, in a second round.
    for is_last in (False, True):
        if not waiting:
            return
        nearest, chosen, left = _nearest(passed), [], []
        for cells, on in waiting:
            rows, columns = np.nonzero(cells)
            around, distances = _neighbours(ground, nearest, rows, columns)
            if on:
                corners, corner_distances = _diagonal_neighbours(ground, passed, rows, columns)
                choice = _nearest_of(np.vstack([around, corners]), np.vstack([distances, corner_distances]), on)
            else:
                choice = _commonest(around, legend)
            is_found = choice != _NO_NEIGHBOUR
            if is_last:
                choice[~is_found], is_found[:] = on[0] if on else legend.usual_ground, True
            chosen.append((rows[is_found], columns[is_found], choice[is_found]))
            if not is_found.all():
                rest = np.zeros_like(cells)
                rest[rows[~is_found], columns[~is_found]] = True
                left.append((rest, on))
        passed, waiting = passed.copy(), left
        for rows, columns, choice in chosen:
            ground[rows, columns], passed[rows, columns] = choice, False


def tiles_beneath_rims(tiles: Cells, seen: Cells, is_bare: Truths, dice: np.ndarray, legend: Legend) -> Cells:
    """For the rims of terrains over transparency, unless they touch an empty cell. `seen` is each cell's ground."""
    framed = np.pad(seen, 1, "edge")
    rows, columns = np.nonzero(legend.is_open_rim[tiles] & is_bare & (neighbourhoods(framed == NOTHING) == 0))
    sideways_first = sorted(NEIGHBOURS, key=lambda way: (abs(way[1]), abs(way[0])))
    around = np.stack([framed[rows + 1 + down, columns + 1 + right] for right, down in sideways_first])
    choice = _commonest(np.where(around == seen[rows, columns], _NO_NEIGHBOUR, around), legend)
    beneath = np.full_like(tiles, EMPTY)
    for ground in np.unique(choice[choice >= 0]).tolist():
        own = rows[choice == ground], columns[choice == ground]
        beneath[own] = legend.fills[ground].pick(dice[own])
    return beneath


def _nearest(passed: Truths) -> list[np.ndarray]:
    """The column of the nearest cell that isn't passed, leftwards and rightwards; then its row, up and down."""
    found = []
    for axis in (1, 0):
        length = passed.shape[axis]
        places = np.expand_dims(np.arange(length, dtype=np.int16), 1 - axis)
        found.append(np.maximum.accumulate(np.where(passed, np.int16(-1), places), axis))
        backwards = np.flip(np.where(passed, np.int16(length), places), axis)
        found.append(np.flip(np.minimum.accumulate(backwards, axis), axis))
    return found


def _neighbours(ground: Cells, nearest: list[np.ndarray], rows: np.ndarray, columns: np.ndarray) -> tuple[Cells, Cells]:
    """The four grounds round each of these cells, those of its row first, and how far each is."""
    framed = np.pad(ground, 1, constant_values=_NO_NEIGHBOUR)
    left, right, up, down = (each[rows, columns].astype(np.int32) for each in nearest)
    places = (rows, left), (rows, right), (up, columns), (down, columns)
    distances = np.stack([columns - left, right - columns, rows - up, down - rows], dtype=np.int32)
    return np.stack([framed[row + 1, column + 1] for row, column in places]), distances


def _diagonal_neighbours(ground: Cells, passed: Truths, rows: np.ndarray, columns: np.ndarray) -> tuple[Cells, Cells]:
    """The same for the four diagonals, nearby. At a crossroads, they alone see what lies beside the roads."""
    framed = np.pad(np.where(passed, np.int32(_NO_NEIGHBOUR), ground), _DIAGONAL_REACH, constant_values=_NO_NEIGHBOUR)
    around, distances = np.full((4, len(rows)), _NO_NEIGHBOUR, np.int32), np.ones((4, len(rows)), np.int32)
    for way, (right, down) in enumerate([(-1, -1), (1, -1), (-1, 1), (1, 1)]):
        for steps in range(_DIAGONAL_REACH, 0, -1):
            there = framed[rows + _DIAGONAL_REACH + steps * down, columns + _DIAGONAL_REACH + steps * right]
            is_ground = there != _NO_NEIGHBOUR
            around[way, is_ground], distances[way, is_ground] = there[is_ground], 2 * steps
    return around, distances


def _commonest(around: Cells, legend: Legend) -> Cells:
    """For each column of neighbours: an open one if there is one, then the commonest, the lowest, and the first."""
    votes = sum((around == other).astype(np.int32) for other in around)
    known = np.maximum(around, NOTHING)
    rank = (~legend.is_solid[known] * (len(around) + 1) + votes) * _VOTE - legend.rises[known]
    return _best(around, np.where(around == _NO_NEIGHBOUR, -_VOTE, rank))


def _nearest_of(around: Cells, distances: Cells, on: tuple[int, ...]) -> Cells:
    """Of those that `on` names, the commonest, where a near one counts for more. With none, the first of `on`."""
    weights = np.isin(around, on) * (_VOTE // np.maximum(distances, 1))
    votes = sum((around == other) * weight for other, weight in zip(around, weights, strict=True))
    return np.where(weights.any(axis=0), _best(around, np.asarray(votes)), np.int32(on[0]))


def _best(around: Cells, rank: np.ndarray) -> Cells:
    return np.take_along_axis(around, rank.argmax(axis=0)[None], 0)[0]
