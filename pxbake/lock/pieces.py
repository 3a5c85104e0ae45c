"""The tiles that each entry of a spec stands for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pxbake import limits
from pxbake.asset.diamond import Side
from pxbake.errors import PxbakeError, quote
from pxbake.field.grid import Take
from pxbake.layout import Layout, Part
from pxbake.lock.key import RIM, WALKABLE, TileKey
from pxbake.picture import Points
from pxbake.read.inputs import folded
from pxbake.source import Look, Margins
from pxbake.spec.entry import Entry, Ground, Terrain
from pxbake.timing import STILL, Timing


class Piece:
    """One of an entry's tiles: a variant of it, of one of its animations, or of one part of its terrain."""

    __slots__ = ("entry", "ground", "is_plain", "key", "look", "name", "part", "timing", "variant")

    def __init__(self, entry: Entry, key: TileKey) -> None:
        self.entry, self.key, self.name = entry, key, key.name(entry.name)
        part = self.part = key.part
        self.variant = key.variant
        terrain = entry.terrain if part else None
        # The ground at its centre. None is transparency.
        self.ground: Ground | None = terrain.base if terrain and part and part.is_bare else entry.ground
        # Whether it is simply a tile of its ground.
        self.is_plain = not (terrain and part) or _shows_one_ground(terrain, part)
        self.look: Look = terrain.look if terrain and not self.is_plain else (self.ground or entry.ground).look
        if key.mirrored and entry.mirrored:
            self.look = entry.mirrored
        source = self.look.source
        self.timing: Timing = source.animations[key.animation] if key.animation else source.timing
        if not self.ground:
            self.timing = STILL

    @property
    def is_paintable(self) -> bool:
        """Levels and editors show only the first of an entry's animations."""
        return not self.key.animation or self.key.animation == next(iter(self.look.source.animations))

    def anchor(self, margins: Margins) -> tuple[int, int] | None:
        """Where it stands, in a picture that has these margins. A tile doesn't."""
        if not self.entry.anchor:
            return None
        source = self.look.source
        x, y = source.anchor if self.key.mirrored else self.entry.anchor
        return x - source.margins[0] + margins[0], y - source.margins[1] + margins[1]

    @property
    def sides(self) -> tuple[Side | None, ...]:
        """Its ground's; or where it shows two grounds that differ in that, its top's and then its base's."""
        terrain = self.entry.terrain
        if terrain and terrain.base and not self.is_plain and terrain.base.side != self.entry.ground.side:
            return self.entry.ground.side, terrain.base.side
        return (self.ground.side,) if self.ground and self.ground.side else ()

    @property
    def side_height(self) -> int:
        return max([side.height for side in sides if side], default=0) if (sides := self.sides) else 0

    def points(self) -> list[Points]:
        """Only a named animation has any."""
        frames = self.timing.frames if self.key.animation else 0
        return [self.look.source.points(self.take(frame)) for frame in range(frames)]

    def take(self, frame: int) -> Take:
        return Take(self.look.seed, self.variant, frame, None if self.is_plain else self.part, self.key.animation)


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
        limits.check_cells(cells, piece.entry.where)
        plays = frames > 1 or piece.key.animation
        for each in [name, *(f"{name}_{frame}" for frame in range(frames))] if plays else [name]:
            if (key := folded(each)) in taken:
                raise _name_clash(taken[key], each, piece.entry)
            taken[key] = each
        pieces.append(piece)
    return pieces


def _keys(entry: Entry, layout: Layout | None) -> list[TileKey]:
    """In the order in which they take their cells."""
    own = list(_own_keys(entry, layout))
    twin = WALKABLE if entry.ground.is_solid else RIM
    return own + [key._replace(twin=twin) for key in own if entry.has_twins and _needs_twin(entry, key)]


def _needs_twin(entry: Entry, key: TileKey) -> bool:
    """An open ground's are for its rim alone."""
    part = key.part
    if part and (part.slope or part.is_bare):
        return False
    return entry.ground.is_solid or bool(part and not part.is_full)


def _own_keys(entry: Entry, layout: Layout | None) -> Iterator[TileKey]:
    if not (layout and entry.terrain):
        ways = (False, True) if entry.mirrored else (False,)
        animations = list(entry.ground.look.source.animations) or [""]
        yield from (
            TileKey(None, variant, way, name)
            for variant in range(entry.variants)
            for way in ways
            for name in animations
        )
        return
    yield from (TileKey(Part(layout, mask)) for mask in layout.masks)
    if layout.bare is None:
        yield TileKey(Part(layout))
    yield from (TileKey(Part(layout, layout.full), variant) for variant in range(1, entry.variants))
    for variant in range(1, entry.terrain.edge_variants):
        yield from (TileKey(Part(layout, mask), variant) for mask in layout.straight)
    yield from (TileKey(Part(layout, slope=slope)) for slope in entry.terrain.slopes)


def nearest_piece(entry: Entry, old: TileKey, layout: Layout | None) -> Piece:
    """What the entry, in its present layout, has that is most like a tile which it had."""
    part, variants = None, entry.variants
    if entry.terrain and layout:
        part = old.part or Part(layout, layout.full)
        if part.slope and not entry.terrain.transition.has_slopes:
            part = Part(part.layout, part.layout.full)
        variants = entry.variants if part.is_full else entry.terrain.edge_variants
    animation = "" if part else _nearest_name(old.animation, entry.ground.look.source.animations)
    variant, mirrored = old.variant if old.variant < variants else 0, old.mirrored and bool(entry.mirrored)
    return Piece(entry, TileKey(part, variant, mirrored, animation, old.twin if _keeps_twin(entry, old.twin) else ""))


def _keeps_twin(entry: Entry, twin: str) -> bool:
    """In a painted map, a rim's twin alone collides for the ground under it, so it stays when its own turns solid."""
    if entry.ground.is_solid:
        return twin == RIM or entry.has_twins
    return twin == RIM and entry.has_twins


def _nearest_name(old: str, names: Iterable[str]) -> str:
    """The first with the same action, if there is one, and as much of the same facing as can be had."""
    action, *facing = old.split("_")

    def likeness(name: str) -> tuple[bool, int, int]:
        own_action, *own_facing = name.split("_")
        return own_action == action, len({*facing} & {*own_facing}), -len({*own_facing} - {*facing}) if facing else 0

    return max(names, key=likeness, default="")


def _name_clash(first: str, second: str, entry: Entry) -> PxbakeError:
    clash = f"two tiles are named {quote(first)}"
    if first != second:
        clash = f"{quote(first)} and {quote(second)} differ only in letter case"
    return PxbakeError(clash, where=entry.where, hint='in a spec, give one of them another name with name = "..."')
