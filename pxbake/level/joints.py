"""Picks the tiles of one layer whose grounds don't stack: each tile is one ground, or joins a pair."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from pxbake.errors import quote
from pxbake.layout import BLOB47, CORNER16, NEIGHBOURS, framed, neighbourhoods
from pxbake.level.legend import Legend
from pxbake.level.level import MOST_FAULTS, NOTHING
from pxbake.sheet.tile_map import EMPTY, present

Grounds = NDArray[np.int32]
Tiles = NDArray[np.int32]
# Is told of a cell that can't be drawn: its column, its row, the message and a hint.
Complain = Callable[[int, int, str, str], None]
NO_OVER = 'leave out `over`: grounds with an `edge`, if only "ragged", stack in the order of the spec, and any may meet'


def on_cells(
    legend: Legend, grounds: Grounds, below: Grounds, wanted: list[int], dice: np.ndarray, complain: Complain
) -> Tiles:
    """The tiles of the `wanted` grounds. `below` is the topmost ground of the layers beneath."""
    tiles = np.full(grounds.shape, EMPTY, np.int32)
    frame = framed(grounds)
    # A terrain on an upper layer may end against its base on a lower one.
    seen = framed(np.where(grounds == NOTHING, below, grounds))
    for ground in wanted:
        own = grounds == ground
        tiles[own] = legend.fills[ground].pick(dice[own])
        if not (joints := legend.joints_of(ground)):
            continue
        is_land = legend.counts_as(ground)
        # A block ends with its side, unless it has tiles for ending against nothing.
        ends_sheer = legend.grounds[ground].side is not None and joints[-1].base != NOTHING
        met = np.where(seen == NOTHING, ground, seen) if ends_sheer else seen
        masks = BLOB47.masks_on(is_land[frame] | (met != seen))
        rows, columns = np.nonzero(own & (masks != BLOB47.full))
        around = np.stack([met[rows + 1 + down, columns + 1 + right] for right, down in NEIGHBOURS], axis=1)
        for joint in joints:
            fits = (
                np.ones(len(rows), bool) if joint.base == NOTHING else legend.counts_as(joint.base)[around].all(axis=1)
            )
            chosen = rows[fits], columns[fits]
            tiles[chosen] = joint.pick(masks[chosen], dice[chosen])
            rows, columns, around = rows[~fits], columns[~fits], around[~fits]
        allowed = [legend.counts_as(joint.base) for joint in joints]
        for row, column, neighbours in zip(rows[:MOST_FAULTS].tolist(), columns.tolist(), around, strict=False):
            # The joint that comes nearest to fitting tells which neighbour is at fault.
            strangers = min((neighbours[~fitting[neighbours]] for fitting in allowed), key=len)
            complain(column, row, *_lacking(legend, ground, int(strangers[0])))
    return tiles


def split_by_layout(legend: Legend, grounds: Grounds) -> tuple[list[int], list[int]]:
    """The layer's grounds that are drawn on the cells' corners, and those drawn on the cells."""
    own = present(grounds)
    joints = [joint for ground in own for joint in legend.joints_of(ground) if joint.layout.on_corners]
    cornered = {ground for joint in joints for ground in (joint.top, joint.base)} - {NOTHING}
    return sorted(cornered), [ground for ground in own if ground not in cornered]


def on_corners(
    legend: Legend, grounds: Grounds, below: Grounds, wanted: list[int], dice: np.ndarray, complain: Complain
) -> Tiles:
    """One more tile each way than cells, as are `dice`: each has the middles of four cells at its corners."""
    frame = framed(_as_seen_from_corners(legend, grounds, below, wanted))
    corners = np.stack([frame[:-1, :-1], frame[:-1, 1:], frame[1:, :-1], frame[1:, 1:]])
    tiles = np.full(dice.shape, EMPTY, np.int32)
    undrawn = (corners != NOTHING).any(axis=0)
    for ground in wanted:
        joints = legend.joints_of(ground)
        is_top = corners == ground
        filled = is_top.all(axis=0) if joints else (is_top | (corners == NOTHING)).all(axis=0) & undrawn
        tiles[filled] = legend.fills[ground].pick(dice[filled])
        undrawn &= ~filled
        masks = CORNER16.masks_on(frame == ground)
        for joint in (joint for joint in joints if joint.layout.on_corners):
            fits = undrawn & (masks > 0) & (is_top | (corners == joint.base)).all(axis=0)
            tiles[fits] = joint.pick(masks[fits], dice[fits])
            undrawn &= ~fits
    for row, column in np.argwhere(undrawn)[:MOST_FAULTS].tolist():
        top, other, corner = _unjoined(legend, corners[:, row, column].tolist())
        cell = np.clip([column - 1 + corner % 2, row - 1 + corner // 2], 0, np.array(grounds.shape[::-1]) - 1).tolist()
        complain(cell[0], cell[1], *_lacking(legend, top, other))
    return tiles


def _as_seen_from_corners(legend: Legend, grounds: Grounds, below: Grounds, wanted: list[int]) -> Grounds:
    """Any other ground is drawn on top, so what lies under it is the base that it has here, if it has one."""
    table = np.full(len(legend.grounds) + 1, NOTHING, np.int32)
    for ground in sorted(wanted, key=lambda ground: -legend.counts_as(ground).sum()):
        table[legend.counts_as(ground)] = ground
    table[wanted] = wanted
    seen = table[grounds]
    bases = [ground for ground in wanted if not legend.joints_of(ground)]
    is_covered = (grounds != NOTHING) & (seen == NOTHING)
    if bases:
        seen[is_covered] = bases[0]
    shows_base = (grounds == NOTHING) & np.isin(below, bases)
    return np.where(shows_base & _beside(seen != NOTHING), below, seen)


def _beside(cells: np.ndarray) -> np.ndarray:
    return neighbourhoods(np.pad(cells, 1)) > 0


def _unjoined(legend: Legend, corners: list[int]) -> tuple[int, int, int]:
    """Of a tile's four grounds, two that no terrain joins, the higher first; and the corner that has that one."""
    drawn = sorted(set(corners) - {NOTHING}, key=lambda ground: (legend.counts_as(ground).sum(), ground))

    def pairs() -> Iterator[tuple[int, int]]:
        for number, top in enumerate(drawn):
            bases = {joint.base for joint in legend.joints_of(top) if joint.layout.on_corners}
            others = [*drawn[number + 1 :], *([NOTHING] if NOTHING in corners else [])]
            yield from ((top, other) for other in others if other not in bases)
        yield drawn[0], drawn[-1]

    top, other = next(pairs())
    return top, other, corners.index(top)


def _lacking(legend: Legend, top: int, other: int) -> tuple[str, str]:
    name = legend.name(top)
    met = "an empty cell" if other == NOTHING else quote(legend.name(other))
    joints = [joint for joint in legend.joints if joint.top == top]
    if any(joint.base == other for joint in joints):
        return (
            f"{quote(name)} meets {met} here, where a tile can't join them: it has a third ground, or another layout",
            'keep other grounds a cell away, or give every terrain of this layer layout = "blob47"',
        )
    return f"{quote(name)} meets {met} here, and the set has no tiles for that", NO_OVER
