"""The tiles that each entry of a spec stands for."""

from collections.abc import Iterator, Mapping, Sequence

from pxbake import limits
from pxbake.asset.diamond import Side
from pxbake.errors import PxbakeError, located, quote
from pxbake.field.grid import Take
from pxbake.layout import Layout, Part
from pxbake.lock.key import Key
from pxbake.read.inputs import folded
from pxbake.source import Look
from pxbake.spec.spec import Entry, Ground, Terrain
from pxbake.timing import STILL, Timing


class Piece:
    """One of an entry's tiles: a variant of it, or of one part of its terrain."""

    __slots__ = ("entry", "ground", "is_plain", "key", "look", "name", "part", "timing", "variant")

    def __init__(self, entry: Entry, key: Key) -> None:
        self.entry, self.key, self.name = entry, key, key.name(entry.name)
        self.part, self.variant = part, _ = key.part, key.variant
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


def pieces_of(entries: Sequence[Entry], layouts: Mapping[Entry, Layout]) -> list[Piece]:
    """No two tiles or frames may share a name, even in another letter case."""
    pieces, cells = [], 0
    taken: dict[str, str] = {}
    for piece in (Piece(entry, key) for entry in entries for key in _keys(entry, layouts.get(entry))):
        name, frames = piece.name, piece.timing.frames
        cells += frames
        if cells > limits.CELLS:
            with located(piece.entry.where):
                limits.check_cells(cells)
        for each in (name, *(f"{name}_{frame}" for frame in range(frames if frames > 1 else 0))):
            if (key := folded(each)) in taken:
                raise _name_clash(taken[key], each, piece.entry)
            taken[key] = each
        pieces.append(piece)
    return pieces


def _keys(entry: Entry, layout: Layout | None) -> Iterator[Key]:
    """In the order in which they take their cells."""
    if not (layout and entry.terrain):
        yield from (Key(None, variant) for variant in range(entry.variants))
        return
    yield from (Key(Part(layout, mask)) for mask in layout.masks)
    if layout.bare is None:
        yield Key(Part(layout))
    yield from (Key(Part(layout, layout.full), variant) for variant in range(1, entry.variants))
    for variant in range(1, entry.terrain.edge_variants):
        yield from (Key(Part(layout, mask), variant) for mask in layout.straight)
    yield from (Key(Part(layout, slope=slope)) for slope in entry.terrain.slopes)


def nearest_piece(entry: Entry, old: Key, layout: Layout | None) -> Piece:
    """What the entry, in its present layout, has that is most like a tile which it had."""
    part, variants = None, entry.variants
    if entry.terrain and layout:
        part = old.part or Part(layout, layout.full)
        if part.slope and not entry.terrain.transition.has_slopes:
            part = Part(part.layout, part.layout.full)
        variants = entry.variants if part.is_full else entry.terrain.edge_variants
    return Piece(entry, Key(part, old.variant if old.variant < variants else 0))


def _name_clash(first: str, second: str, entry: Entry) -> PxbakeError:
    clash = f"two tiles are named {quote(first)}"
    if first != second:
        clash = f"{quote(first)} and {quote(second)} differ only in letter case"
    return PxbakeError(clash, where=entry.where, hint='in a spec, give one of them another name with name = "..."')
