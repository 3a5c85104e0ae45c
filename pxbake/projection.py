"""How a map's square cells lie on the screen: as they are, or as diamonds."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from pxbake.errors import PxbakeError


class Frame(NamedTuple):
    """A rectangle, in pixels from a map's first corner."""

    left: int
    top: int
    size: tuple[int, int]


class Projection(ABC):
    name: str
    # Whether cells hide one another, so that blocks have sides and layers can be raised.
    has_depth: bool
    # Whether what is drawn as seen from the side can be in it: a slope, a one-way platform, a horizon.
    has_side_view: bool
    # Where the cells' rows and columns lead on screen, which are the four ways that a figure faces.
    ways: tuple[str, ...]
    # The dither of a tile that asks for none, if not its file's own.
    dither: str | None
    # Whether a solid prop blocks just its own cell, however large it is drawn.
    props_keep_to_a_cell: bool
    # How deep a circle on the ground looks, as a share of its width; and how far above a prop's anchor its middle is.
    foreshortening: float
    middle_above_anchor: int

    @abstractmethod
    def grid(self, cell: tuple[int, int]) -> tuple[int, int]:
        """The size on screen of a cell."""

    @abstractmethod
    def point(self, x: Any, y: Any, grid: tuple[int, int]) -> tuple[Any, Any]:
        """Where a point of the map lies, in pixels from the first cell's first corner. `x` and `y` count cells."""

    @abstractmethod
    def foot(self, grid: tuple[int, int]) -> int:
        """How far below a cell's centre a prop stands."""

    @abstractmethod
    def depth(self, columns: Any, rows: Any, down: Any, grid: tuple[int, int]) -> Any:
        """Higher for what is drawn later, of things that stand `down` pixels below the feet of their cells."""

    @abstractmethod
    def frame(self, cells: tuple[int, int], grid: tuple[int, int]) -> Frame:
        """What a map of so many columns and rows covers."""

    def shadow_step(self, x: int, y: int) -> tuple[float, float]:
        """How far right and down a shadow falls for each pixel of height, with the light at (x, y)."""
        return -0.34 * x, (-0.05 if x else -0.16) * y

    def foot_of(self, columns: Any, rows: Any, grid: tuple[int, int]) -> tuple[Any, Any]:
        """Where a prop stands in each of these cells."""
        left, top = self.box_of(columns, rows, grid)
        return left + grid[0] // 2, top + grid[1] // 2 + self.foot(grid)

    def box_of(self, columns: Any, rows: Any, grid: tuple[int, int]) -> tuple[Any, Any]:
        """The top left of the rectangle round each of these cells."""
        x, y = self.point(columns, rows, grid)
        return x + self.frame((1, 1), grid).left, y

    def to_corners(self, grid: tuple[int, int]) -> tuple[int, int]:
        """The step from a cell's middle to its first corner."""
        x, y = self.point(-1, -1, grid)
        return x // 2, y // 2

    def __repr__(self) -> str:
        return self.name


class _Square(Projection):
    name, has_depth, has_side_view = "square", False, True
    ways, dither, props_keep_to_a_cell = ("down", "right", "up", "left"), None, False
    foreshortening, middle_above_anchor = 0.75, 4

    def grid(self, cell: tuple[int, int]) -> tuple[int, int]:
        return cell

    def point(self, x: Any, y: Any, grid: tuple[int, int]) -> tuple[Any, Any]:
        return x * grid[0], y * grid[1]

    def foot(self, grid: tuple[int, int]) -> int:
        return (grid[1] + 1) // 2

    def depth(self, columns: Any, rows: Any, down: Any, grid: tuple[int, int]) -> Any:
        return rows * grid[1] + down

    def frame(self, cells: tuple[int, int], grid: tuple[int, int]) -> Frame:
        return Frame(0, 0, self.point(*cells, grid))


class _Isometric(Projection):
    """Columns run down to the right, and rows down to the left."""

    name, has_depth, has_side_view = "isometric", True, False
    # A diamond shows every other pixel of its square, which would turn a dither into stripes.
    ways, dither, props_keep_to_a_cell = ("down_right", "up_right", "up_left", "down_left"), "none", True
    foreshortening, middle_above_anchor = 0.5, 0

    def grid(self, cell: tuple[int, int]) -> tuple[int, int]:
        width, height = cell
        if width != height or width % 2:
            raise PxbakeError(
                f"an isometric tile is made from a square with an even side, and this is {width}x{height}",
                hint="a size of 16 gives a diamond of 32x16",
            )
        return 2 * width, height

    def point(self, x: Any, y: Any, grid: tuple[int, int]) -> tuple[Any, Any]:
        return (x - y) * (grid[0] // 2), (x + y) * (grid[1] // 2)

    def foot(self, grid: tuple[int, int]) -> int:
        return 0

    def depth(self, columns: Any, rows: Any, down: Any, grid: tuple[int, int]) -> Any:
        """By the cell alone: a prop that stood further back would be hidden by the block under it."""
        return columns + rows

    def shadow_step(self, x: int, y: int) -> tuple[float, float]:
        """Along a diamond's side, and backwards: the blocks in front would be drawn over it."""
        return (-0.44 * x, -0.22) if x else super().shadow_step(x, y)

    def frame(self, cells: tuple[int, int], grid: tuple[int, int]) -> Frame:
        return Frame(-cells[1] * grid[0] // 2, 0, (sum(cells) * grid[0] // 2, sum(cells) * grid[1] // 2))


SQUARE, ISOMETRIC = _Square(), _Isometric()
PROJECTIONS = {projection.name: projection for projection in (SQUARE, ISOMETRIC)}
