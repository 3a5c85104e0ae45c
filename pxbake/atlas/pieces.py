"""The tiles that each entry of a spec stands for."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pxbake import limits
from pxbake.atlas.edge import Edge
from pxbake.atlas.masks import covered, masks_of
from pxbake.atlas.terrain import Ground, Terrain
from pxbake.errors import PxbakeError, quote
from pxbake.read import values
from pxbake.read.inputs import folded
from pxbake.read.table import Table
from pxbake.sheet import TRANSPARENT, WHOLE_TILE, Box, Joins, Property, TerrainLayout, Tile
from pxbake.timing import Timing, together

_QUADRANTS: tuple[Box, ...] = ((1, 0, 1, 1), (1, 1, 1, 1), (0, 1, 1, 1), (0, 0, 1, 1))
variant_count = values.whole(1, limits.CELLS)


class Piece(NamedTuple):
    """A tile, and what to bake into it: a variant of a plain ground, or of a terrain's mask."""

    tile: Tile
    source: Ground | Terrain
    variant: int = 0

    @property
    def grounds(self) -> list[Ground]:
        return self.source.grounds if isinstance(self.source, Terrain) else [self.source]


class Traits(NamedTuple):
    """What an entry says of its material beyond its looks."""

    solid: bool = False
    properties: Mapping[str, Property] = {}

    @classmethod
    def read(cls, entry: Table) -> "Traits":
        table = entry.table("properties")
        properties = {values.exported_text(name): table.require(name, _property) for name in table}
        return cls(entry.read("solid", values.switch, False), properties)


def _property(value: object) -> Property:
    if isinstance(value, str):
        return values.exported_text(value)
    if isinstance(value, bool):
        return value
    if not isinstance(value, int | float):
        raise values.wrong_type("text, a number, true or false", value)
    # Tiled's whole numbers have 32 bits.
    return values.whole(-(2**31), 2**31 - 1)(value) if isinstance(value, int) else values.number(-3e38, 3e38)(value)


def plain_pieces(name: str, ground: Ground, variants: int, traits: Traits) -> Iterator[Piece]:
    joins = Joins(ground.label, (ground.label,) * 8)
    tile = Tile(
        name,
        0,
        ground.timing.frames,
        ground.timing.fps,
        1 / variants,
        (WHOLE_TILE,) * traits.solid,
        traits.properties,
        joins,
    )
    return _varied(tile, ground, variants)


def make_terrain(top: Ground, base: Ground | None, layout: TerrainLayout, options: Table) -> Terrain:
    if top.label in (TRANSPARENT, base and base.label):
        raise PxbakeError(
            f"a terrain's top and base can't both be called {quote(top.label)}",
            hint="give the entry a name, and its own ramp, set or seed",
        )
    timing = together(ground.timing for ground in (top, base) if ground)
    return Terrain(top, base, layout, Edge.read(options, top.material.size), timing)


def terrain_pieces(name: str, terrain: Terrain, variants: int, traits: Traits, base_traits: Traits) -> Iterator[Piece]:
    top, base, layout = terrain.top, terrain.base, terrain.layout
    below = base.label if base else TRANSPARENT
    *partial, full = masks_of(layout)

    def tile(suffix: str, mask: int | None, timing: Timing) -> Tile:
        is_base = mask is None or (layout == "corner16" and mask == 0)
        around = tuple(top.label if is_top else below for is_top in covered(layout, mask or 0))
        joins = Joins(below if is_base else top.label, around, layout, mask)
        solid = [traits.solid if label == top.label else base_traits.solid for label in around[1::2]]
        if layout == "blob47":
            solid = [(base_traits if is_base else traits).solid] * 4
        boxes = (WHOLE_TILE,) if all(solid) else tuple(box for box, on in zip(_QUADRANTS, solid, strict=True) if on)
        return Tile(
            f"{name}_{suffix}",
            0,
            timing.frames,
            timing.fps,
            1,
            boxes,
            (base_traits if is_base else traits).properties,
            joins,
        )

    def bare(suffix: str, mask: int | None) -> Piece:
        return Piece(tile(suffix, mask, base.timing if base else Timing()), base or terrain)

    for mask in partial:
        yield (
            bare("m0", 0)
            if (layout, mask) == ("corner16", 0)
            else Piece(tile(f"m{mask}", mask, terrain.timing), terrain)
        )
    # The base shows through a top that has holes, even in the full tile.
    source = terrain if top.material.see_through and base else top
    first, *others = _varied(tile(f"m{full}", full, source.timing)._replace(probability=1 / variants), source, variants)
    yield first
    if layout == "blob47":
        yield bare("base", None)
    yield from others


def _varied(tile: Tile, source: Ground | Terrain, variants: int) -> Iterator[Piece]:
    yield Piece(tile, source)
    for variant in range(1, variants):
        yield Piece(Tile(f"{tile.name}_v{variant}", *tile[1:]), source, variant)


class Names:
    """No two tiles or frames may share a name, even in another letter case."""

    def __init__(self) -> None:
        self._taken: dict[str, str] = {}

    def claim(self, tile: Tile) -> None:
        for name in dict.fromkeys([tile.name, *tile.frame_names]):
            key = folded(name)
            if other := self._taken.get(key):
                clash = (
                    f"two tiles are named {quote(name)}"
                    if other == name
                    else f"{quote(other)} and {quote(name)} differ only in letter case"
                )
                raise PxbakeError(clash, hint='in a spec, give one of them another name with name = "..."')
            self._taken[key] = name
