"""A tile set as it is asked for, with every name resolved and every value checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from pxbake.asset.diamond import Side
from pxbake.asset.light_maps import LightMaps
from pxbake.color.rgb import GamePalette, Rgb
from pxbake.layout import Layout, Slope
from pxbake.picture import Size
from pxbake.projection import Projection
from pxbake.sheet.description import Property
from pxbake.sheet.packing import Packing
from pxbake.source import Look, Transition

# The largest texture that every GPU takes.
USUAL_PAGE_SIZE = 4096
if TYPE_CHECKING:
    from pxbake.spec.ui import Ui

Solid = Literal["no", "yes", "shape", "one-way"]


class Traits(NamedTuple):
    """What an entry says of its ground beyond its looks."""

    solid: Solid = "no"
    properties: Mapping[str, Property] = {}


@dataclass(frozen=True, eq=False)
class Ground:
    """What a brush paints and a symbol stands for. All tiles that show one ground meet each other."""

    name: str
    look: Look
    traits: Traits = field(default_factory=Traits)
    # How often each variant is picked. A variant past its end has the weight 1.
    weights: tuple[float, ...] = ()
    side: Side | None = None

    def weight(self, variant: int) -> float:
        return self.weights[variant] if variant < len(self.weights) else 1


class Terrain(NamedTuple):
    """How an entry's ground ends. With no `base`, it lies over transparency."""

    base: Ground | None
    transition: Transition
    seed: int
    asked_layout: Layout | None = None
    slopes: tuple[Slope, ...] = ()
    edge_variants: int = 1

    @property
    def look(self) -> Look:
        return Look(self.transition, self.seed)


@dataclass(frozen=True, eq=False)
class Entry:
    """A `[[tile]]`. Its name is that of its frames, and owns its places in the lock."""

    name: str
    where: str
    ground: Ground
    variants: int = 1
    terrain: Terrain | None = None
    # Where a prop stands, in pixels from its top left. A tile has none.
    anchor: tuple[int, int] | None = None
    symbol: str | None = None
    # The names under which the lock may know it.
    was: tuple[str, ...] = ()
    # The earlier names of the entry that it lies over.
    base_was: tuple[str, ...] = ()
    # The name of the file that it shows, and whether its own name only comes from that.
    material: str = ""
    is_named: bool = False
    # Whether a level leaves out the tiles beneath it, whose collisions would block a bridge.
    covers: bool = False
    # What its mirrored copies show, if the sheet has any.
    mirrored: Look | None = None
    # Whether a level shows a mirrored copy for half of its symbols.
    flips_at_random: bool = False

    @property
    def size(self) -> Size:
        return self.ground.look.source.size


class Backdrop(NamedTuple):
    """A picture that repeats across a level, behind it. With no `y`, it stands on the level's bottom."""

    name: str
    look: Look
    y: int | None
    parallax: float


class Gaps(NamedTuple):
    padding: int = 0
    extrude: int = 0
    pot: bool = False

    def packing(self, cell: Size, columns: int, cells: int) -> Packing:
        packing = Packing.of_run(cell, columns, cells)
        return packing._replace(padding=self.padding, extrude=self.extrude, pot=self.pot).checked()


@dataclass(frozen=True)
class Spec:
    entries: tuple[Entry, ...]
    # The size of a map's cell, before `projection` and `scale`.
    cell: Size
    scale: int
    seed: int
    palette: GamePalette | None
    maps: LightMaps
    gaps: Gaps
    columns: int | None
    # The layout that it names, and the one that its edges and symbols call for.
    layout: Layout | None
    usual_layout: Layout | None
    background: Rgb | None
    backdrops: tuple[Backdrop, ...]
    # Entries whose places are to be emptied.
    removed: tuple[str, ...]
    # Its own file, if it has one.
    path: Path | None
    lock: Path | None
    # Whether the command line, and not only the file, has a say in which tiles there are.
    flags_shape_tiles: bool
    projection: Projection
    # The rows that every tile has under its diamond, for the tallest block.
    room_for_sides: int
    # Whether all its ramps move onto the palette together, and not each alone.
    fits_as_a_set: bool
    ui: "Ui | None"
    # The side of the square that each image of the sheet keeps within.
    page_size: int = USUAL_PAGE_SIZE

    @cached_property
    def grid(self) -> Size:
        """The size of a map's cell on screen."""
        width, height = self.projection.grid(self.cell)
        return width * self.scale, height * self.scale

    @cached_property
    def tile_size(self) -> Size:
        return self.grid[0], self.grid[1] + self.room_for_sides * self.scale
