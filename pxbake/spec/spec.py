"""A tile set as it is asked for, with every name resolved and every value checked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pxbake.asset.light_maps import LightMaps
from pxbake.color.rgb import GamePalette, Rgb
from pxbake.errors import PxbakeError, quote, suggest
from pxbake.layout import Layout
from pxbake.picture import Size, scaled
from pxbake.projection import Projection
from pxbake.read.inputs import Inputs, folded
from pxbake.recipe.program import Program
from pxbake.sheet.packing import Packing
from pxbake.source import Look
from pxbake.spec.entry import Entry, Ground, Marker, Thing

if TYPE_CHECKING:
    from pxbake.spec.ui import Ui

# In `on` and in rules: where no ground is.
EMPTY_NAME = "empty"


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

    @cached_property
    def masks_showing(self) -> dict[str, list[str]]:
        """By a thing's own mask: all the masks that show it."""
        masks: dict[str, list[str]] = {}
        for name, things in self.mask_names.items():
            for thing in things:
                masks.setdefault(mask_name(thing.name), []).append(name)
        return masks

    def thing_named(self, name: str) -> Thing:
        if things := self.mask_names.get(mask_name(name)) or self._folded_names.get(folded(mask_name(name))):
            return things[0]
        if name in self.symbols:
            raise PxbakeError(f"{quote(name)} is a symbol", hint=f"write its entry's name, {self.symbols[name].name}")
        hint = suggest(name, self.mask_names)
        if name in Inputs().catalogue("sprite"):
            hint = f'a sprite needs an entry first: add [[tile]] to the spec, and under it sprite = "{name}"'
        raise PxbakeError(f"the spec has no entry {quote(name)}", hint=hint)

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
