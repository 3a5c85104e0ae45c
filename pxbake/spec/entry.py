"""An entry of a spec, with its ground and its terrain, once every name in it is resolved."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pxbake.asset.diamond import Side
from pxbake.layout import Layout, Slope
from pxbake.picture import Size
from pxbake.sheet.description import Property
from pxbake.sheet.tile_map import Role
from pxbake.source import Look, Transition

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

    @property
    def is_ground(self) -> bool:
        return not self.anchor

    @property
    def is_solid(self) -> bool:
        return self.ground.is_solid


@dataclass(frozen=True, eq=False)
class Marker:
    """An entry that shows nothing: an object, or with no `role` a zone."""

    name: str
    where: str
    role: Role | None
    symbol: str | None = None
    on: tuple[str, ...] = ()

    is_ground = is_solid = False

    @property
    def is_zone(self) -> bool:
        return self.role is None


Thing = Entry | Marker
