"""A tile set as it is asked for, with every name resolved and every value checked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pxbake.asset.diamond import Side
from pxbake.asset.light_maps import LightMaps
from pxbake.color.rgb import GamePalette, Rgb
from pxbake.errors import PxbakeError, quote, suggest
from pxbake.layout import Layout, Slope
from pxbake.picture import Size, scaled
from pxbake.projection import Projection
from pxbake.read.inputs import folded
from pxbake.recipe.program import Program
from pxbake.sheet.packing import Packing
from pxbake.sheet.tile_map import Role
from pxbake.source import Look, Transition
from pxbake.spec.entry import Traits

if TYPE_CHECKING:
    from pxbake.spec.ui import Ui

# In `on` and in rules: where no ground is.
EMPTY_NAME = "empty"


@dataclass(frozen=True, eq=False)
class Ground:
    """What a brush paints and a symbol stands for. All tiles that show one ground meet each other."""

    name: str
    look: Look
    traits: Traits = field(default_factory=Traits)
    # How often each variant is picked. A variant past its end has the weight 1.
    weights: tuple[float, ...] = ()
    side: Side | None = None

    @property
    def is_solid(self) -> bool:
        return self.traits.solid != "no"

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
    # The names of the grounds that it stands on, and of those that it runs into with no rim.
    on: tuple[str, ...] = ()
    joins: tuple[str, ...] = ()
    # How many blocks high it is.
    height: int = 1
    # How far a prop may stray from its cell, across and down, in pixels.
    jitter: tuple[int, int] = (0, 0)
    role: Role | None = None
    # Whether each tile has a *twin*: the same picture, colliding as it must where it lies under or over a solid ground.
    has_twins: bool = False
    # Whether it is a tile that stands on the ground, as a ladder does: a sprite, or an image with holes.
    stands: bool = False
    # What its mirrored copies show, if the sheet has any.
    mirrored: Look | None = None
    # Whether a level shows a mirrored copy for half of its symbols.
    flips_at_random: bool = False

    is_zone = False

    @property
    def size(self) -> Size:
        return self.ground.look.source.size


@dataclass(frozen=True, eq=False)
class Marker:
    """An entry that shows nothing: an object, or with no `role` a zone."""

    name: str
    where: str
    role: Role | None
    symbol: str | None = None
    on: tuple[str, ...] = ()

    @property
    def is_zone(self) -> bool:
        return self.role is None


Thing = Entry | Marker


def mask_name(name: str) -> str:
    return name.replace("-", "_").replace(" ", "_")


class Stack(NamedTuple):
    """`grounds` come lowest first. An *overlay* has ground under it, as a prop has, and they come last."""

    grounds: tuple[Ground, ...]
    overlays: frozenset[Ground]
    # The overlays that nothing takes for the ground under it: sprites, and whatever is see-through.
    standing: frozenset[Ground]
    # How far above the floor each one's top lies, in pixels before `scale`.
    rises: Mapping[Ground, int]


class Rule(NamedTuple):
    """`origin` is where it is written. `where` has the one output `where`."""

    origin: str
    where: Program
    # One of these: a thing, or the word `empty`, or a slope's symbol.
    put: tuple[Thing | str, ...]
    chance: float
    apart: int
    jitter: tuple[int, int]
    mirrored_share: float
    # Its grounds slip under the higher ones of their cells, which stay.
    goes_beneath: bool
    # Gives it dice of its own.
    salt: int


class Backdrop(NamedTuple):
    """A picture that repeats across a level, behind it. Its top is `y` below the level's, or `above` its horizon."""

    name: str
    look: Look
    y: int | None
    above: int | None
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
    page_size: int
    markers: tuple[Marker, ...]
    # None where its grounds don't stack.
    stack: Stack | None
    # The characters that mean nothing in a level, beside the space.
    empty: str
    rules: tuple[Rule, ...] = ()
    land: tuple[Rule, ...] = ()

    @cached_property
    def symbols(self) -> dict[str, Thing]:
        return {thing.symbol: thing for thing in self._things if thing.symbol}

    @cached_property
    def mask_names(self) -> dict[str, list[Thing]]:
        """Each entry under its own name, and under its ground's where that names nothing else."""
        names: dict[str, list[Thing]] = {}
        for thing in self._things:
            names.setdefault(mask_name(thing.name), []).append(thing)
        for entry in self.entries:
            names.setdefault(mask_name(entry.ground.name), [entry])
        return names

    def thing_named(self, name: str) -> Thing:
        if things := self.mask_names.get(mask_name(name)) or self._folded_names.get(folded(mask_name(name))):
            return things[0]
        if name in self.symbols:
            raise PxbakeError(f"{quote(name)} is a symbol", hint=f"write its entry's name, {self.symbols[name].name}")
        raise PxbakeError(f"the spec has no entry {quote(name)}", hint=suggest(name, self.mask_names))

    def grounds_named(self, names: Iterable[str]) -> list[Ground | None]:
        """None is `empty`."""
        grounds: list[Ground | None] = []
        for name in names:
            thing = None if name == EMPTY_NAME and name not in self.mask_names else self.thing_named(name)
            if isinstance(thing, Marker) or (thing and thing.anchor):
                raise PxbakeError(f"{quote(name)} is not a ground", hint="name a material, or a sprite that is a tile")
            grounds.append(thing.ground if thing else None)
        return grounds

    @property
    def _things(self) -> list[Thing]:
        return [*self.entries, *self.markers]

    @cached_property
    def _folded_names(self) -> dict[str, list[Thing]]:
        return {folded(name): things for name, things in self.mask_names.items()}

    @cached_property
    def grid(self) -> Size:
        """The size of a map's cell on screen."""
        return scaled(self.projection.grid(self.cell), self.scale)

    @cached_property
    def tile_size(self) -> Size:
        return self.grid[0], self.grid[1] + self.room_for_sides * self.scale
