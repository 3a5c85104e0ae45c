"""A level as it is given, by its text, by rules or by a program: what each cell of each layer holds."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pxbake import limits
from pxbake.errors import Excerpt, PxbakeError
from pxbake.picture import Size
from pxbake.sheet.description import Property
from pxbake.spec.entry import Thing

# In a layer's cells. As an index, NOTHING takes the last column of a table that has one for it.
NOTHING, SLOPE_UP, SLOPE_DOWN = -1, -2, -3
SLOPE_SYMBOLS = {"/": SLOPE_UP, "\\": SLOPE_DOWN}
MOST_FAULTS = 200

Cells = NDArray[np.int32]


def is_among(cells: Cells, numbers: Sequence[int]) -> NDArray[np.bool_]:
    """As `np.isin`, which takes several times as long for a few."""
    found = np.zeros(cells.shape, bool)
    for number in numbers:
        found |= cells == number
    return found


class Meaning(NamedTuple):
    """What a cell may hold: an entry or a marker of the spec, with any properties that this level adds."""

    thing: Thing
    properties: Mapping[str, Property] = MappingProxyType({})
    # The names of the grounds that it stands on, where those aren't the entry's own.
    on: tuple[str, ...] = ()


class LevelLayer(NamedTuple):
    """`cells` is rows x columns: each a place among the level's meanings, a slope, or `NOTHING`."""

    name: str
    cells: Cells
    # Whether it stands on the layer before it, and by how many pixels if it says.
    goes_up: bool = False
    pixels_up: int | None = None
    where: str = ""


class Level(NamedTuple):
    """`size` is in cells, and every layer has it. `name` is the level's in errors."""

    name: str
    size: Size
    meanings: list[Meaning]
    layers: list[LevelLayer]
    # From a layer, a column and a row to where that cell was written.
    locate: Callable[[int, int, int], tuple[str, Excerpt | None]] | None = None

    def fault(self, layer: int, column: int, row: int, message: str, hint: str = "") -> "Fault":
        unwritten = f"{self.name}: row {row + 1}, column {column + 1}", None
        where, excerpt = self.locate(layer, column, row) if self.locate else unwritten
        return Fault(layer, row, column, PxbakeError(message, where=where, hint=hint, excerpt=excerpt))


class Fault(NamedTuple):
    """A cell that can't be drawn as it is given."""

    layer: int
    row: int
    column: int
    error: PxbakeError


def report(found: list[Fault], faults: list[Fault] | None) -> None:
    """Raises the first; or if given a list, adds them to it."""
    in_order = sorted(found, key=lambda fault: fault[:3])
    if faults is not None:
        faults += in_order
    elif in_order:
        raise in_order[0].error


def check_size(size: Size, layers: int, name: str) -> None:
    columns, rows = size
    if not columns:
        raise PxbakeError("the level is empty", where=name, hint="type it with the `symbol` of each entry in the spec")
    if max(size) > limits.LEVEL_SIDE:
        raise PxbakeError(
            f"the level is {columns:,} x {rows:,} cells; the limit is {limits.LEVEL_SIDE:,} a side", where=name
        )
    if layers > limits.LEVEL_LAYERS or layers * columns * rows > limits.LEVEL_CELLS:
        raise PxbakeError(
            f"the level has {layers:,} layers of {columns * rows:,} cells; "
            f"the limits are {limits.LEVEL_LAYERS} layers, and {limits.LEVEL_CELLS:,} cells in all",
            where=name,
        )
