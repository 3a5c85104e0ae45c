"""Random values at the lattice points around each pixel."""

from collections.abc import Callable, Iterator, Sequence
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
    across: Callable[[list[Point]], Sequence[Field]],
) -> Iterator[Iterator[Field]]:
    """For each of `rows`, counted from a pixel's cell: `across` of the points drawn at `columns` in that row.

    Where nothing warps, the points that the band touches are drawn once, and `across` runs once a lattice row
    rather than once a pixel row. Both ways give the same bits, in arrays that the caller may write into.
    """
    if x.cell.size != x.cell.shape[2] or y.cell.size != y.cell.shape[1]:
        wrapped = [wrap(x.cell + column, x.cells) for column in columns]
        for row in rows:
            wrapped_row = wrap(y.cell + row, y.cells)
            yield iter(across([draw(column, wrapped_row) for column in wrapped]))
        return
    lattice_columns, column_picks = _touched(x, columns)
    lattice_rows, row_picks = _touched(y, rows)
    drawn = draw(lattice_columns.reshape(1, 1, -1), lattice_rows.reshape(1, -1, 1))
    lines = across([tuple(_pick(part, pick, 2) for part in drawn) for pick in column_picks])
    for row_pick in row_picks:
        yield map(partial(_pick, places=row_pick, axis=1), lines)


def evolving(grid: Grid, seed: Bits, evolve: int, draw: Callable[[Bits], Point]) -> Point:
    """What `draw` gives for this seed, on its way through `evolve` patterns a loop."""
    if evolve < 2:
        return draw(seed)
    last, coming, blend = pattern_seeds(grid, seed, evolve)
    return tuple(start + (end - start) * blend for start, end in zip(draw(last), draw(coming), strict=True))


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
