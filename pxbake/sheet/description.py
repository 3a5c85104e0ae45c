"""The one description of a tile set from which every exporter works."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from pxbake.color.rgb import Rgb
from pxbake.layout import Layout, Part
from pxbake.picture import Picture, Points, Size
from pxbake.projection import SQUARE, Projection
from pxbake.sheet.packing import FIRST_PAGE, Packing, Page
from pxbake.sheet.polygons import Polygon
from pxbake.slices import Slice
from pxbake.timing import STILL, Timing

Property = bool | int | float | str


class Collision(NamedTuple):
    """Polygons in pixels from the tile's top left."""

    polygons: tuple[Polygon, ...] = ()
    one_way: bool = False
    # False where they are only the whole cell, or the quarters of it that the tile's mask tells.
    follows_art: bool = False


class Joins(NamedTuple):
    """The ground at a tile's centre and around it: N, NE, E, SE, S, SW, W, NW. None is transparency."""

    centre: str | None
    around: tuple[str | None, ...]
    # None for a plain tile, which joins a brush of any layout.
    layout: Layout | None = None
    # A brush joins other tiles to a slope, and never picks one.
    is_slope: bool = False

    @property
    def is_lone_island(self) -> bool:
        return self.centre not in self.around

    @property
    def is_one_ground(self) -> bool:
        """Whether it is one ground all over."""
        return not self.is_slope and self.around.count(self.centre) == len(self.around)


class Tile(NamedTuple):
    """What a map refers to: a tile of the grid, or with an `anchor` a prop."""

    name: str
    cell: int
    size: Size
    timing: Timing = STILL
    # How often a brush picks it, against the others that fit.
    probability: float = 1
    collision: Collision = Collision()
    properties: Mapping[str, Property] = MappingProxyType({})
    joins: Joins | None = None
    part: Part | None = None
    # Where it stands, in pixels from its top left.
    anchor: tuple[int, int] | None = None
    # It is only there for maps that were painted before the spec changed.
    is_stand_in: bool = False
    # The height of a block's side, in pixels.
    side: int = 0
    # Which of its entry's named animations it is.
    animation: str = ""
    # Whether editors list it. Of an entry's animations they have the first, and the rest are for the game's code.
    is_paintable: bool = True
    # For each frame, unless none has any.
    points: Sequence[Points] = ()
    page: Page = FIRST_PAGE
    slice: Slice | None = None

    @property
    def plays(self) -> bool:
        """Whether engines get it as an animation. One that has a name is, even with a single frame."""
        return self.timing.moves or bool(self.animation)

    @property
    def frame_names(self) -> list[str]:
        return [f"{self.name}_{frame}" for frame in range(self.timing.frames)] if self.plays else [self.name]


class Brush(NamedTuple):
    """Grounds that an editor paints together, each with the colour that stands for it there."""

    layout: Layout
    colors: Mapping[str | None, Rgb]

    def holds(self, tile: Tile) -> bool:
        return tile.joins is not None and tile.joins.layout in (None, self.layout) and tile.joins.centre in self.colors


class Sheet(NamedTuple):
    """One page of a set. `image` and `normal_map` are file names, beside the exports."""

    image: str
    packing: Packing
    tiles: list[Tile]
    page: Page = FIRST_PAGE
    normal_map: str | None = None
    # Of props: the size of every frame that has ever had a place, by its first cell. A painted map may show any.
    kept_frames: Mapping[int, Size] = MappingProxyType({})

    def frame_cells(self, tile: Tile) -> list[int]:
        return self.packing.frame_cells(tile.cell, tile.size, tile.timing.frames)


class BackdropImage(NamedTuple):
    """A picture that repeats across a level, behind it."""

    name: str
    image: str
    size: Size
    y: int | None
    above: int | None
    parallax: float


@dataclass(frozen=True, eq=False)
class TileSet:
    """`grid` is the size of a map's cell. With `is_clip`, its tiles play on their own, and paint no map."""

    grid: Size
    # The pages of the tiles, and then those of the props.
    sheets: Sequence[Sheet]
    brushes: Sequence[Brush] = ()
    is_clip: bool = False
    background: Rgb | None = None
    backdrops: tuple[BackdropImage, ...] = ()
    projection: Projection = SQUARE
    scale: int = 1

    @property
    def room_for_sides(self) -> int:
        """By how much its tiles are taller than the grid. They hang down from their cell."""
        return 0 if self.sheets[0].page.holds_props else self.sheets[0].packing.cell[1] - self.grid[1]

    @cached_property
    def tiles(self) -> list[Tile]:
        """Of all pages. A map refers to a tile, or to a prop, by its place in the list."""
        return [tile for sheet in self.sheets if not sheet.page.holds_props for tile in sheet.tiles]

    @cached_property
    def props(self) -> list[Tile]:
        return [tile for sheet in self.sheets if sheet.page.holds_props for tile in sheet.tiles]

    @cached_property
    def tile_sizes(self) -> np.ndarray:
        """The width and the height of what each tile draws. The last is for an empty cell."""
        return np.array([*((self.grid[0], self.grid[1] + tile.side) for tile in self.tiles), (0, 0)], np.int32)

    @cached_property
    def prop_boxes(self) -> np.ndarray:
        """Each prop's width, height and anchor. The last is for an object with no picture."""
        return np.array([*((*tile.size, *(tile.anchor or (0, 0))) for tile in self.props), (0, 0, 0, 0)], np.int32)

    @cached_property
    def pages(self) -> dict[Page, Sheet]:
        return {sheet.page: sheet for sheet in self.sheets}


class BakedSet(NamedTuple):
    """A tile set with the collisions that follow its art, and its pictures by file name."""

    tile_set: TileSet
    pictures: Mapping[str, Picture]

    def cel(self, tile: Tile, frame: int = 0) -> Picture:
        sheet = self.tile_set.pages[tile.page]
        picture = self.pictures[sheet.image]
        return picture._replace(indices=sheet.packing.cut(picture.indices, sheet.frame_cells(tile)[frame], tile.size))


class Reader:
    """What a format needs of a sheet."""

    # The layout that its brush paints best, if it minds.
    layout: Layout | None = None

    def fit(self, packing: Packing, notes: dict[str, int], is_asked: bool) -> Packing:
        """The packing as it needs it. `notes` go into the lock. It is called unasked too, for maps that are painted."""
        return packing
