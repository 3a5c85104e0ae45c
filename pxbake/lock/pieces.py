"""The tiles that each entry of a spec stands for."""

import re
from collections.abc import Iterator

from pxbake.asset.diamond import Side
from pxbake.field.grid import Take
from pxbake.layout import SLOPES, Layout, Part
from pxbake.source import Look
from pxbake.spec.spec import Entry, Ground, Terrain
from pxbake.timing import STILL, Timing

_SLOPES_BY_NAME = {slope.name: slope for slopes in SLOPES.values() for slope in slopes}
# The key of a piece: its part, its variant, or both.
KEY = re.compile(rf"(?:(m\d{{1,3}}|base|{'|'.join(_SLOPES_BY_NAME)})(?:_(?=v)|$))?(?:v([1-9]\d{{0,8}}))?")


class Piece:
    """One of an entry's tiles: a variant of it, or of one part of its terrain."""

    __slots__ = ("entry", "ground", "is_plain", "key", "look", "name", "part", "timing", "variant")

    def __init__(self, entry: Entry, part: Part | None = None, variant: int = 0) -> None:
        self.entry, self.part, self.variant = entry, part, variant
        # What tells it from the entry's other tiles: "", "v2", "m5" or "m15_v2".
        self.key = "_".join(([part.name] if part else []) + ([f"v{variant}"] if variant else []))
        self.name = f"{entry.name}_{self.key}" if self.key else entry.name
        terrain = entry.terrain if part else None
        # The ground at its centre. None is transparency.
        self.ground: Ground | None = terrain.base if terrain and part and part.is_bare else entry.ground
        # Whether it is simply a tile of its ground.
        self.is_plain = not (terrain and part) or _shows_one_ground(terrain, part)
        self.look: Look = terrain.look if terrain and not self.is_plain else (self.ground or entry.ground).look
        self.timing: Timing = self.look.source.timing if self.ground else STILL

    @property
    def sides(self) -> tuple[Side | None, ...]:
        """Its ground's; or where it shows two grounds that differ in that, its top's and then its base's."""
        terrain = self.entry.terrain
        if terrain and terrain.base and not self.is_plain and terrain.base.side != self.entry.ground.side:
            return self.entry.ground.side, terrain.base.side
        return (self.ground.side,) if self.ground and self.ground.side else ()

    @property
    def side_height(self) -> int:
        return max((side.height for side in self.sides if side), default=0)

    def take(self, frame: int) -> Take:
        return Take(self.look.seed, self.variant, frame, None if self.is_plain else self.part)


def _shows_one_ground(terrain: Terrain, part: Part) -> bool:
    """The base shows through the holes of a ragged top, even in the full tile."""
    return bool(terrain.base) if part.is_bare else part.is_full and not terrain.transition.shows_base_through_top


def pieces_of(entry: Entry, layout: Layout | None) -> Iterator[Piece]:
    """In the order in which they take their cells. A terrain has a layout."""
    full = Part(layout, layout.full) if layout else None
    if layout:
        yield from (Piece(entry, Part(layout, mask)) for mask in layout.masks[:-1])
    yield Piece(entry, full)
    if layout and layout.bare is None:
        yield Piece(entry, Part(layout))
    yield from (Piece(entry, full, variant) for variant in range(1, entry.variants))
    if layout and entry.terrain:
        for variant in range(1, entry.terrain.edge_variants):
            yield from (Piece(entry, Part(layout, mask), variant) for mask in layout.straight)
        yield from (Piece(entry, Part(layout, slope=slope)) for slope in entry.terrain.slopes)


def nearest_piece(entry: Entry, key: str, layout: Layout | None, own_layout: Layout | None) -> Piece:
    """What the entry now has that is most like the tile which had this key, in this layout."""
    match = KEY.fullmatch(key)
    assert match
    name, variant = match[1], int(match[2] or 0)
    if not (entry.terrain and own_layout):
        return Piece(entry, None, variant if variant < entry.variants else 0)
    if not (name and layout):
        part = Part(own_layout, own_layout.full)
    elif name in _SLOPES_BY_NAME:
        has_slopes = entry.terrain.transition.has_slopes
        part = Part(layout, slope=_SLOPES_BY_NAME[name]) if has_slopes else Part(layout, layout.full)
    else:
        part = Part(layout, None if name == "base" else int(name[1:]))
    count = entry.variants if part.is_full else entry.terrain.edge_variants
    return Piece(entry, part, variant if variant < count else 0)
