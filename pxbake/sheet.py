"""Cells laid out in one image, and the one description of them from which every exporter works."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

import numpy as np

from pxbake import limits
from pxbake.color.rgb import Rgb
from pxbake.picture import Indices, Size

Property = bool | int | float | str
# Left, top, width and height, in halves of a tile.
Box = tuple[int, int, int, int]
TerrainLayout = Literal["corner16", "blob47"]

WHOLE_TILE: Box = (0, 0, 2, 2)
# The terrain where nothing is drawn.
TRANSPARENT = "transparent"


class Layout(NamedTuple):
    """Cells are numbered along the rows, `columns` to a row."""

    cell: Size
    columns: int
    cells: int
    padding: int = 0
    extrude: int = 0
    pot: bool = False

    @property
    def spacing(self) -> int:
        return 2 * self.extrude + self.padding

    @property
    def size(self) -> Size:
        counts = min(self.columns, self.cells), -(-self.cells // self.columns)
        width, height = (
            count * (side + self.spacing) - self.padding for count, side in zip(counts, self.cell, strict=True)
        )
        return (1 << (width - 1).bit_length(), 1 << (height - 1).bit_length()) if self.pot else (width, height)

    def checked(self) -> "Layout":
        limits.check_image(self.size, hint="change --columns, lower --size or --scale, or split the sheet")
        return self

    def fitting(self, axis: int) -> int:
        """Columns or rows as Tiled counts them, from the image: padded to a power of two, it has more than it fills."""
        return (self.size[axis] - self.extrude + self.spacing) // (self.cell[axis] + self.spacing)

    def place(self, cell: int) -> tuple[int, int]:
        """Column and row."""
        return cell % self.columns, cell // self.columns

    def corner(self, cell: int) -> tuple[int, int]:
        """The top left pixel, inside any extruded border."""
        column, row = self.place(cell)
        return self.extrude + column * (self.cell[0] + self.spacing), self.extrude + row * (self.cell[1] + self.spacing)

    def has_blank_pixels(self, filled_cells: int) -> bool:
        width, height = self.size
        return width * height > filled_cells * (self.cell[0] + 2 * self.extrude) * (self.cell[1] + 2 * self.extrude)

    def blank(self, index: int, dtype: np.dtype) -> Indices:
        return np.full(self.size[::-1], index, dtype)

    def paste(self, canvas: Indices, cells: Iterable[int], tiles: Indices) -> None:
        """Extrusion repeats each tile's outermost pixels, its corners too."""
        border = self.extrude
        if border:
            tiles = np.pad(tiles, ((0, 0), (border, border), (border, border)), "edge")
        _, height, width = tiles.shape
        for cell, tile in zip(cells, tiles, strict=True):
            left, top = self.corner(cell)
            canvas[top - border : top - border + height, left - border : left - border + width] = tile


class Joins(NamedTuple):
    """The terrain at a tile's centre and around it: N, NE, E, SE, S, SW, W, NW. `layout` is None for a plain tile."""

    centre: str
    around: tuple[str, ...]
    layout: TerrainLayout | None = None
    mask: int | None = None


class Tile(NamedTuple):
    """What a map refers to. One that moves has `frames` cells in a run, starting at `cell`."""

    name: str
    cell: int = 0
    frames: int = 1
    fps: float = 8
    probability: float = 1
    collisions: tuple[Box, ...] = ()
    properties: Mapping[str, Property] = {}
    joins: Joins | None = None

    @property
    def cells(self) -> range:
        return range(self.cell, self.cell + self.frames)

    @property
    def frame_names(self) -> list[str]:
        return [self.name] if self.frames == 1 else [f"{self.name}_{frame}" for frame in range(self.frames)]


class TerrainSet(NamedTuple):
    """Terrains that one brush paints, each with the colour that stands for it in an editor."""

    layout: TerrainLayout
    colors: Mapping[str, Rgb]

    def holds(self, tile: Tile) -> bool:
        return tile.joins is not None and tile.joins.layout in (None, self.layout) and tile.joins.centre in self.colors


class Sheet(NamedTuple):
    """`sprite` marks one animation, which plays on its own, from a set of tiles that paint a map."""

    layout: Layout
    tiles: list[Tile]
    terrain_sets: tuple[TerrainSet, ...] = ()
    sprite: bool = False
