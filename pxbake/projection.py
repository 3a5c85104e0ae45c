"""How a map's square cells lie on the screen: as they are, or as diamonds."""

from abc import ABC, abstractmethod
from typing import Any

from pxbake.errors import PxbakeError


class Projection(ABC):
    name: str
    # Whether cells hide one another, so that blocks have sides and layers can be raised.
    has_depth: bool

    @abstractmethod
    def grid(self, cell: tuple[int, int]) -> tuple[int, int]:
        """The size on screen of a cell."""

    @abstractmethod
    def point(self, x: Any, y: Any, grid: tuple[int, int]) -> tuple[Any, Any]:
        """Where a point of the map lies, in pixels from the first cell's first corner. `x` and `y` count cells."""

    @abstractmethod
    def foot(self, grid: tuple[int, int]) -> int:
        """How far below a cell's centre a prop stands."""

    def __repr__(self) -> str:
        return self.name


class _Square(Projection):
    name, has_depth = "square", False

    def grid(self, cell: tuple[int, int]) -> tuple[int, int]:
        return cell

    def point(self, x: Any, y: Any, grid: tuple[int, int]) -> tuple[Any, Any]:
        return x * grid[0], y * grid[1]

    def foot(self, grid: tuple[int, int]) -> int:
        return (grid[1] + 1) // 2


class _Isometric(Projection):
    """Columns run down to the right, and rows down to the left."""

    name, has_depth = "isometric", True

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


SQUARE, ISOMETRIC = _Square(), _Isometric()
PROJECTIONS = {projection.name: projection for projection in (SQUARE, ISOMETRIC)}
