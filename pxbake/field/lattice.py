"""Random values at the lattice points around each pixel."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import numpy as np

from pxbake.field.grid import Bits, Field, Grid, Integers
from pxbake.field.hashing import pattern_seeds
from pxbake.field.placement import Axis, wrap

Point = tuple[Field, ...]
Draw = Callable[[Integers, Integers], Point]


def rows_around(
    x: Axis,
    y: Axis,
    columns: Sequence[int],
    rows: Sequence[int],
    draw: Draw,
    across: Callable[[list[Point]], Iterable[Field]],
) -> Iterator[Iterator[Field]]:
    """For each of `rows`, counted from a pixel's cell: `across` of the points drawn at `columns` in that row.

    Where nothing warps, the points that the band touches are drawn once, and `across` runs once a lattice row
    rather than once a pixel row. Both ways give the same bits, in arrays that the caller may write into.
    """
    if x.cell.size != x.cell.shape[2] or y.cell.size != y.cell.shape[1]:
        point_at = _warped_points(x, y, columns, rows, draw)
        for row in rows:
            yield iter(across([point_at(column, row) for column in columns]))
        return
    lattice_columns, column_picks = _touched(x, columns)
    lattice_rows, row_picks = _touched(y, rows)
    drawn = draw(lattice_columns.reshape(1, 1, -1), lattice_rows.reshape(1, -1, 1))
    lines = list(across([tuple(_pick(part, pick, 2) for part in drawn) for pick in column_picks]))
    for row_pick in row_picks:
        yield map(partial(_pick, places=row_pick, axis=1), lines)


def point_in(x: Axis, y: Axis, draw: Draw) -> Point:
    """The point drawn in each pixel's own cell."""
    return _warped_points(x, y, (0,), (0,), draw)(0, 0)


def evolving(grid: Grid, seed: Bits, evolve: int, draw: Callable[[Bits], Point]) -> Point:
    """What `draw` gives for this seed, on its way through `evolve` patterns a loop."""
    if evolve < 2:
        return draw(seed)
    last, coming, blend = pattern_seeds(grid, seed, evolve)
    return tuple(start + (end - start) * blend for start, end in zip(draw(last), draw(coming), strict=True))


def _warped_points(
    x: Axis, y: Axis, columns: Sequence[int], rows: Sequence[int], draw: Draw
) -> Callable[[int, int], Point]:
    """Each pixel's point at an offset from its cell: looked up where points are fewer than pixels, or else drawn."""
    left, top = int(x.cell.min()) + columns[0], int(y.cell.min()) + rows[0]
    across, down = int(x.cell.max()) + columns[-1] + 1 - left, int(y.cell.max()) + rows[-1] + 1 - top
    if across * down > x.cell.shape[2] * y.cell.shape[1]:
        return lambda column, row: draw(wrap(x.cell + column, x.cells), wrap(y.cell + row, y.cells))
    lattice = (
        (np.arange(left, left + across) % x.cells)[None, None],
        (np.arange(top, top + down) % y.cells)[None, :, None],
    )
    drawn = np.broadcast_arrays(*draw(*lattice))
    tiles = np.arange(len(drawn[0]), dtype=np.int32).reshape(-1, 1, 1)
    # Summed in 32 bits, which is quicker, and widened once, since every `take` would widen it again.
    first = ((y.cell + (tiles * down + rows[0] - top)) * across + (x.cell + (columns[0] - left))).astype(np.intp)
    tables = [part.ravel() for part in drawn]

    def look_up(column: int, row: int) -> Point:
        offset = (row - rows[0]) * across + column - columns[0]
        return tuple(table[offset:].take(first, mode="wrap") for table in tables)

    return look_up


def _touched(axis: Axis, offsets: Sequence[int]) -> tuple[Integers, list[Integers | None]]:
    """The lattice lines to draw, and for each offset, every pixel's place among them; None where it has its own."""
    if len(offsets) == 1:
        return (axis.cell.ravel() + offsets[0]) % axis.cells, [None]
    cell = axis.cell.ravel().astype(np.intp)
    first, last = int(cell.min()) + offsets[0], int(cell.max()) + offsets[-1]
    if last - first < len(cell) * len(offsets):
        return np.arange(first, last + 1) % axis.cells, [cell + (offset - first) for offset in offsets]
    # Cells far smaller than pixels: most lines are touched by none.
    lines = np.concatenate([cell + offset for offset in offsets]) % axis.cells
    return lines, list(np.arange(len(lines)).reshape(len(offsets), -1))


def _pick(values: Field, places: Integers | None, axis: int) -> Field:
    return values if places is None else values.take(places, axis, mode="clip")
