"""Joins what was painted with what an editor did to the same level, cell by cell."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import Any, NamedTuple, TypeVar

import numpy as np

from pxbake.errors import PxbakeError
from pxbake.level.level import check_size
from pxbake.level.own_legend import CELLS
from pxbake.preview.world.text import BLANK, Cell, LevelText, TypedLayer

Value = TypeVar("Value")
# Names a layer, a row or a column in all three versions: its place in the base, or for one that was added, that of
# the one before it and a count from 1. Layers that were added under different titles are different layers.
Key = tuple[int, int, str]
_LAYERS, _ROWS, _COLUMNS = range(3)


class _Version(NamedTuple):
    text: LevelText
    # Layers x rows x columns of code points, and the keys along each of those.
    cells: np.ndarray
    keys: list[list[Key]]

    def layer(self, key: Key) -> TypedLayer | None:
        return self.text.layers[self.keys[_LAYERS].index(key)] if key in self.keys[_LAYERS] else None


def merged(base: str, mine: str, theirs: str, empty: str, mine_wins: bool) -> str:
    """`mine` and `theirs` both began as `base`. What `mine` didn't change stays as `theirs` types it."""
    if mine in (base, theirs) or theirs == base:
        return mine if theirs == base else theirs
    old = _version(base, empty)
    painted, edited = _version(mine, empty, old), _version(theirs, empty, old)
    keys, cells = _merged_cells(old, *((painted, edited) if mine_wins else (edited, painted)))
    result = LevelText(theirs, empty)
    result.layers = []
    for key, rows in zip(keys[_LAYERS], cells, strict=True):
        before, own, other = (version.layer(key) for version in (old, painted, edited))
        partings = [(layer or before or own or other or TypedLayer()).parting for layer in (before, own, other)]
        lines = _lines(rows, keys[_ROWS], edited, other)
        result.layers.append(TypedLayer(_choose(partings[0], partings[1], partings[2], mine_wins), lines))
    result.layers = result.layers or [TypedLayer()]
    if painted.text.legend != old.text.legend:
        # This raises while the file's legend isn't TOML: to go on would lose the symbols that were painted.
        before_all, own_all, other_all = (version.text.definitions() for version in (old, painted, edited))
        for name in (name for name in before_all | own_all if name != CELLS):
            result.define(name, _choose(before_all.get(name), own_all.get(name), other_all.get(name), mine_wins))
    with suppress(PxbakeError):
        result.keep_size((len(keys[_COLUMNS]), len(keys[_ROWS])))
    return str(result)


def differing_cells(one: str, other: str, empty: str) -> list[Cell]:
    """In any layer. None, where the two are not of one shape."""
    first, second = (_codes(LevelText(text, empty)) for text in (one, other))
    if first.shape != second.shape:
        return []
    return [(column, row) for row, column in np.argwhere((first != second).any(axis=_LAYERS)).tolist()]


def _choose(base: Value, mine: Value, theirs: Value, mine_wins: bool) -> Value:
    return mine if mine != base and (mine_wins or theirs == base) else theirs


def _merged_cells(base: _Version, winner: _Version, loser: _Version) -> tuple[list[list[Key]], np.ndarray]:
    keys = [
        sorted({*one, *other, *third}) for one, other, third in zip(base.keys, winner.keys, loser.keys, strict=True)
    ]
    old = _spread(base, keys, np.full(list(map(len, keys)), ord(BLANK), np.uint32))
    won, lost = _spread(winner, keys, old), _spread(loser, keys, old)
    cells, kept = np.where(won != old, won, lost), []
    for axis, all_keys in enumerate(keys):
        is_changed = (won != old).any(axis=tuple({_LAYERS, _ROWS, _COLUMNS} - {axis}))
        was, winners, losers = (set(version.keys[axis]) for version in (base, winner, loser))
        # What either one cut goes, unless the winner changed it.
        stays = [
            key not in was or (key in winners and (key in losers or bool(changed)))
            for key, changed in zip(all_keys, is_changed, strict=True)
        ]
        cells = np.compress(stays, cells, axis)
        kept.append([key for key, it_stays in zip(all_keys, stays, strict=True) if it_stays])
    return kept, cells


def _spread(version: _Version, keys: list[list[Key]], elsewhere: np.ndarray) -> np.ndarray:
    """Its cells, among the keys of all versions."""
    cells = elsewhere.copy()
    places = [{key: place for place, key in enumerate(along)} for along in keys]
    cells[np.ix_(*([at[key] for key in own] for at, own in zip(places, version.keys, strict=True)))] = version.cells
    return cells


def _lines(rows: np.ndarray, keys: list[Key], edited: _Version, layer: TypedLayer | None) -> list[str]:
    """A row that holds what the file's does is the file's very line."""
    text, typed = edited.text, layer.lines if layer else []
    as_typed = dict(zip(edited.keys[_ROWS], typed, strict=False))
    lines = []
    for key, codes in zip(keys, rows.tolist(), strict=True):
        cells = "".join(map(chr, codes))
        is_same = text.cells_of(as_typed.get(key, "")) == cells.rstrip() and (key in as_typed or not cells.strip())
        lines.append(as_typed.get(key, "") if is_same else text.line_of(cells))
    blank_at_end = len(typed) - len(layer.rows if layer else [])
    return lines[: len(TypedLayer("", lines).rows)] + [""] * blank_at_end


def _codes(text: LevelText) -> np.ndarray:
    columns, rows = size = text.size
    check_size((columns or 1, rows), len(text.layers), "the level")
    joined = "".join(row for layer in text.layers for row in text.grid(layer, size))
    return np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), "<u4").reshape(len(text.layers), rows, columns)


def _version(written: str, empty: str, base: _Version | None = None) -> _Version:
    text = LevelText(written, empty)
    cells = _codes(text)
    if base is None:
        return _Version(text, cells, [[(place, 0, "") for place in range(count)] for count in cells.shape])
    titles = list(map(text.title, text.layers))

    def likeness(old: int, new: int) -> float:
        before, after = base.text.layers[old], text.layers[new]
        shared = set("".join(before.rows)) & set("".join(after.rows))
        same_rows = sum(one == other for one, other in zip_longest(before.rows, after.rows) if one)
        return (base.text.title(before) == titles[new]) * len(cells[0]) + same_rows + len(shared - {BLANK})

    layers = _aligned(len(base.cells), len(cells), lambda olds, news: list(map(likeness, olds, news)))
    rows, columns = _aligned_grids(base.cells[layers[0]], cells[layers[1]])
    return _Version(
        text, cells, [_keys(layers, titles), _keys(rows, [""] * cells.shape[1]), _keys(columns, [""] * cells.shape[2])]
    )


# The places in the base, and those in another version, of what both have.
_Pairs = tuple[np.ndarray, np.ndarray]


def _aligned_grids(old: np.ndarray, new: np.ndarray) -> tuple[_Pairs, _Pairs]:
    """Rows are matched by their columns and columns by their rows, so this starts from a few guesses."""

    def along(axis: int, across: _Pairs) -> _Pairs:
        other = _ROWS + _COLUMNS - axis
        one, two = (np.moveaxis(cells.take(at, other), axis, 0) for cells, at in zip((old, new), across, strict=True))
        return _aligned(len(one), len(two), lambda olds, news: (one[olds] == two[news]).sum(axis=(1, 2)))

    def matches(found: tuple[_Pairs, _Pairs]) -> int:
        rows, columns = found
        return int((old[:, rows[0]][:, :, columns[0]] == new[:, rows[1]][:, :, columns[1]]).sum())

    gained, shared = new.shape[_COLUMNS] - old.shape[_COLUMNS], np.arange(min(old.shape[_COLUMNS], new.shape[_COLUMNS]))
    found = []
    for shift in dict.fromkeys((0, gained // 2, gained)):
        columns = along(_COLUMNS, along(_ROWS, (shared + max(-shift, 0), shared + max(shift, 0))))
        found.append((along(_ROWS, columns), columns))
    return max(found, key=matches)


def _aligned(old: int, new: int, likeness: Callable[[np.ndarray, np.ndarray], Any]) -> _Pairs:
    """Each of the shorter run gets one of the longer, in order, so that they are most alike. A tie adds at the end."""
    fewer, spare = np.arange(min(old, new)), abs(new - old)
    if not (spare and len(fewer)):
        return fewer, fewer

    def pairs(skipped: Any) -> _Pairs:
        return (fewer, fewer + skipped) if old < new else (fewer + skipped, fewer)

    # By place, and by how many of the longer have been skipped: the best that can be had up to there.
    best = np.array([likeness(*pairs(skipped)) for skipped in range(spare + 1)], np.int64).T
    for place in fewer[1:]:
        best[place] += np.maximum.accumulate(best[place - 1])
    skips = [spare]
    for totals in best[::-1]:
        skips.append(int(totals[: skips[-1] + 1].argmax()))
    return pairs(np.array(skips[:0:-1]))


def _keys(pairs: _Pairs, titles: Sequence[str]) -> list[Key]:
    in_base = dict(zip(pairs[1].tolist(), pairs[0].tolist(), strict=True))
    keys: list[Key] = []
    for place, title in enumerate(titles):
        before, count, _ = keys[-1] if keys else (-1, 0, "")
        keys.append((in_base[place], 0, "") if place in in_base else (before, count + 1, title))
    return keys
