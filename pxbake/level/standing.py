"""Chooses the ground beneath what stands in a level, and beneath a rim, from the cells around it."""

from collections.abc import Sequence

import numpy as np

from pxbake.field.grid import Truths
from pxbake.layout import NEIGHBOURS, framed, neighbourhoods
from pxbake.level.legend import Legend
from pxbake.level.level import NOTHING, Cells, is_among
from pxbake.sheet.tile_map import EMPTY, places_of

# The level ends before any ground does.
_NO_NEIGHBOUR = -2
# In whole numbers, what a neighbour counts for at a distance of one cell.
_VOTE = 2**20
_DIAGONAL_REACH = 3
_DIAGONALS = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)])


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
            rows, columns = places_of(cells)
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
    frame = framed(seen)
    rows, columns = np.nonzero(legend.is_open_rim[tiles] & is_bare & (neighbourhoods(frame == NOTHING) == 0))
    sideways_first = sorted(NEIGHBOURS, key=lambda way: (abs(way[1]), abs(way[0])))
    around = np.stack([frame[rows + 1 + down, columns + 1 + right] for right, down in sideways_first])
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
        places = np.arange(length, dtype=np.int16).reshape((1, -1) if axis else (-1, 1))
        found.append(np.maximum.accumulate(np.where(passed, np.int16(-1), places), axis))
        backwards = np.s_[:, ::-1] if axis else np.s_[::-1]
        found.append(np.minimum.accumulate(np.where(passed, np.int16(length), places)[backwards], axis)[backwards])
    return found


def _neighbours(ground: Cells, nearest: list[np.ndarray], rows: np.ndarray, columns: np.ndarray) -> tuple[Cells, Cells]:
    """The four grounds round each of these cells, those of its row first, and how far each is."""
    frame = framed(ground, 1, _NO_NEIGHBOUR)
    left, right, up, down = (each[rows, columns].astype(np.int32) for each in nearest)
    places = (rows, left), (rows, right), (up, columns), (down, columns)
    distances = np.stack([columns - left, right - columns, rows - up, down - rows], dtype=np.int32)
    return np.stack([frame[row + 1, column + 1] for row, column in places]), distances


def _diagonal_neighbours(ground: Cells, passed: Truths, rows: np.ndarray, columns: np.ndarray) -> tuple[Cells, Cells]:
    """The same for the four diagonals, nearby. At a crossroads, they alone see what lies beside the roads."""
    frame = framed(np.where(passed, np.int32(_NO_NEIGHBOUR), ground), _DIAGONAL_REACH, _NO_NEIGHBOUR)
    steps = np.arange(1, _DIAGONAL_REACH + 1, dtype=np.int32)[:, None, None]
    places = (rows + _DIAGONAL_REACH) * frame.shape[1] + columns + _DIAGONAL_REACH
    there = frame.take(places + steps * (_DIAGONALS[:, 1:] * frame.shape[1] + _DIAGONALS[:, :1]))
    nearest = (there != _NO_NEIGHBOUR).argmax(axis=0)
    return np.take_along_axis(there, nearest[None], 0)[0], 2 * (nearest.astype(np.int32) + 1)


def _commonest(around: Cells, legend: Legend) -> Cells:
    """For each column of neighbours: an open one if there is one, then the commonest, the lowest, and the first."""
    votes = (around[:, None] == around).sum(axis=0, dtype=np.int32)
    known = np.maximum(around, NOTHING)
    rank = (~legend.is_solid[known] * (len(around) + 1) + votes) * _VOTE - legend.rises[known]
    return _best(around, np.where(around == _NO_NEIGHBOUR, -_VOTE, rank))


def _nearest_of(around: Cells, distances: Cells, on: tuple[int, ...]) -> Cells:
    """Of those that `on` names, the commonest, where a near one counts for more. With none, the first of `on`."""
    weights = is_among(around, on) * (_VOTE // np.maximum(distances, 1))
    votes = sum((around == other) * weight for other, weight in zip(around, weights, strict=True))
    return np.where(weights.any(axis=0), _best(around, np.asarray(votes)), np.int32(on[0]))


def _best(around: Cells, rank: np.ndarray) -> Cells:
    return around[rank.argmax(axis=0), np.arange(around.shape[1])]
