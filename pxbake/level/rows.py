"""A `Level` from a program's own rows."""

from collections.abc import Iterable

import numpy as np

from pxbake.errors import PxbakeError, located, quote
from pxbake.level.level import NOTHING, SLOPE_SYMBOLS, Level, LevelLayer, Meaning, check_size
from pxbake.spec.spec import Spec

_NAME = "the level"


def level_of_rows(rows: Iterable[Iterable[str | None]], spec: Spec) -> Level:
    """Each cell is a symbol, an entry's name, or None. Short rows end in nothing."""
    try:
        given = [list(row) for row in rows]
    except TypeError:
        raise PxbakeError(f"expected a path, a level's text or a list of rows, found {quote(rows)}") from None
    size = max(map(len, given), default=0), len(given)
    check_size(size, 1, _NAME)
    meanings: list[Meaning] = []
    numbers: dict[str | None, int] = dict.fromkeys([None, "", *f" {spec.empty}"], NOTHING)
    numbers.update(SLOPE_SYMBOLS.items())
    cells = np.full(size[::-1], NOTHING, np.int32)
    for number, row in enumerate(given):
        for column, cell in enumerate(row):
            if not isinstance(cell, str | None) or cell not in numbers:
                with located(f"{_NAME}: row {number + 1}, column {column + 1}"):
                    meanings.append(_meaning(cell, spec))
                numbers[cell] = len(meanings) - 1
        cells[number, : len(row)] = [numbers[cell] for cell in row]
    return Level(_NAME, size, meanings, [LevelLayer("layer 1", cells)])


def _meaning(cell: object, spec: Spec) -> Meaning:
    if not isinstance(cell, str):
        raise PxbakeError(f"expected a symbol, an entry's name or None, found {quote(cell)}")
    return Meaning(spec.symbols.get(cell) or spec.thing_named(cell))
