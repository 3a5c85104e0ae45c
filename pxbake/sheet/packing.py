"""Where the cells of a sheet lie in its image."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from pxbake import limits
from pxbake.picture import Indices, Size


class Page(NamedTuple):
    """Which image of a set: tiles and props have their own, each numbered from 1."""

    holds_props: bool = False
    number: int = 1

    @property
    def ending(self) -> str:
        """What its files have after the sheet's name: nothing, `_page2`, `_props` or `_props_page2`."""
        return ("_props" if self.holds_props else "") + (f"_page{self.number}" if self.number > 1 else "")


FIRST_PAGE = Page()


class Packing(NamedTuple):
    """Cells are numbered along the rows, `columns` to a row. A prop covers a block of them, gaps and all."""

    cell: Size
    columns: int
    # How many columns and rows are in use.
    used: tuple[int, int] = (0, 0)
    padding: int = 0
    extrude: int = 0
    pot: bool = False
    # A reader may need the image to be wider than its cells make it.
    least_width: int = 0

    @classmethod
    def of_run(cls, cell: Size, columns: int, cells: int) -> "Packing":
        """For so many cells, from the first on."""
        return cls(cell, columns, (min(columns, cells), -(-cells // columns)))

    @property
    def spacing(self) -> int:
        return 2 * self.extrude + self.padding

    @property
    def size(self) -> Size:
        width, height = (
            count * (side + self.spacing) - self.padding for count, side in zip(self.used, self.cell, strict=True)
        )
        if self.pot:
            width, height = 1 << (width - 1).bit_length(), 1 << (height - 1).bit_length()
        return max(width, self.least_width), height

    def cells_within(self, side: int) -> tuple[int, int]:
        """The most columns and rows that a square image holds; one at least."""
        side = 1 << side.bit_length() - 1 if self.pot else side
        columns, rows = (max(1, (side + self.padding) // (own + self.spacing)) for own in self.cell)
        return columns, rows

    def checked(self) -> "Packing":
        limits.check_image(self.size, hint="change --columns, lower --size or --scale, or split the sheet")
        return self

    def column_and_row(self, cell: int) -> tuple[int, int]:
        return cell % self.columns, cell // self.columns

    def corner(self, cell: int) -> tuple[int, int]:
        """The top left pixel, inside any extruded border."""
        column, row = self.column_and_row(cell)
        return self.extrude + column * (self.cell[0] + self.spacing), self.extrude + row * (self.cell[1] + self.spacing)

    def span(self, size: Size) -> tuple[int, int]:
        """The columns and rows that a picture covers."""
        return -(-size[0] // self.cell[0]), -(-size[1] // self.cell[1])

    def frames_across(self, size: Size, frames: int) -> int:
        return max(1, min(frames, self.columns // self.span(size)[0]))

    def frame_cells(self, first: int, size: Size, frames: int) -> list[int]:
        """Frames lie side by side, and go on below the first one when a row is full."""
        if frames == 1:
            return [first]
        (columns, rows), across = self.span(size), self.frames_across(size, frames)
        return [first + frame // across * rows * self.columns + frame % across * columns for frame in range(frames)]

    def has_blank_pixels(self, filled_cells: int) -> bool:
        width, height = self.size
        return width * height > filled_cells * (self.cell[0] + 2 * self.extrude) * (self.cell[1] + 2 * self.extrude)

    def blank(self, index: int, dtype: np.dtype) -> Indices:
        return np.full(self.size[::-1], index, dtype)

    def paste(self, canvas: Indices, cells: Iterable[int], cels: Indices) -> None:
        """Extrusion repeats each cel's outermost pixels, its corners too."""
        border = self.extrude
        if border:
            cels = np.pad(cels, ((0, 0), (border, border), (border, border)), "edge")
        _, height, width = cels.shape
        for cell, cel in zip(cells, cels, strict=True):
            left, top = self.corner(cell)
            canvas[top - border : top - border + height, left - border : left - border + width] = cel

    def cut(self, canvas: Indices, cell: int, size: Size) -> Indices:
        left, top = self.corner(cell)
        return canvas[top : top + size[1], left : left + size[0]]
