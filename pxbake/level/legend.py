"""What a tile set offers a level: its grounds and what lies on what, and the tiles to pick from."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pxbake.atlas.assemble import Atlas, Inlay
from pxbake.field.grid import Truths
from pxbake.layout import Layout, Part, Slope
from pxbake.level.footprint import Footprint, footprint_of
from pxbake.level.level import NOTHING
from pxbake.sheet.tile_map import EMPTY
from pxbake.spec.entry import Entry, Ground, Thing

_MASKS = 256


class Choice(NamedTuple):
    """Variants to pick from: their places in the sheet's list, and their weights added up, to 1."""

    tiles: NDArray[np.int32]
    bounds: NDArray[np.float64]

    @classmethod
    def of(cls, by_variant: dict[int, int], ground: Ground) -> "Choice":
        variants = sorted(by_variant)
        totals = np.cumsum([ground.weight(variant) for variant in variants], dtype=np.float64)
        bounds = totals / totals[-1] if totals[-1] else np.ones(len(totals))
        return cls(np.array([by_variant[variant] for variant in variants], np.int32), bounds)

    def pick(self, dice: np.ndarray) -> NDArray[np.int32]:
        """`dice` are from 0 up to 1."""
        return self.tiles.take(self.bounds.searchsorted(dice, side="right"))


class Joint(NamedTuple):
    """A terrain's tiles. `edges` is masks x edge variants; a mask that has no variants repeats its tile."""

    entry: Entry
    top: int
    base: int
    layout: Layout
    edges: NDArray[np.int32]
    slopes: dict[Slope, int]

    @property
    def has_ceilings(self) -> bool:
        return any(slope.hangs for slope in self.slopes)

    def pick(self, masks: np.ndarray, dice: np.ndarray) -> NDArray[np.int32]:
        return self.edges[masks, (dice * self.edges.shape[1]).astype(np.intp)]


class Legend:
    """Grounds are known by their place in `grounds`. `fills` has each one's whole tiles, and `joints` its edges.

    A table by ground has one more column, for `NOTHING`, and one by tile has one for `EMPTY`.
    """

    def __init__(self, atlas: Atlas) -> None:
        spec = self.spec = atlas.spec
        self.tile_set, self.stacks = atlas.tile_set, spec.stack is not None
        usable = [(number, inlay) for number, inlay in enumerate(atlas.tiles) if inlay.is_for_levels]
        tiles = [(number, inlay) for number, inlay in usable if not inlay.piece.key.twin]
        in_sheet = dict.fromkeys(inlay.piece.ground for _, inlay in tiles if inlay.piece.ground)
        self.grounds = list(spec.stack.grounds if spec.stack else in_sheet)
        self.number_of = {ground: number for number, ground in enumerate(self.grounds)}
        self.fills = _fills(tiles, self.number_of)
        self.props = _props(atlas.props)
        # The props that have a shadow or a halo.
        self.with_margins = {entry for entry in self.props if any(entry.ground.look.source.margins)}
        self._entries: dict[int, list[Entry]] = defaultdict(list)
        for entry in (entry for entry in spec.entries if not entry.anchor):
            self._entries[self.number_of[entry.ground]].append(entry)
        self._footprints: dict[Thing, Footprint] = {}
        self._describe_grounds()
        self._describe_tiles(usable, len(atlas.tiles))

        by_entry: dict[Entry, dict[tuple[Part, int], int]] = {
            entry: {} for entry in atlas.spec.entries if entry.terrain
        }
        for number, inlay in tiles:
            if part := inlay.piece.part:
                by_entry[inlay.piece.entry][part, inlay.piece.variant] = number
        self.joints = [self._joint(entry, parts) for entry, parts in by_entry.items()]
        # By ground: whether `/` and `\` may stand on it, and hang from it.
        self.has_slopes, self.has_ceilings = (np.zeros(len(self.grounds) + 1, bool) for _ in range(2))
        for joint in self.joints:
            self.has_slopes[joint.top] |= bool(joint.slopes)
            self.has_ceilings[joint.top] |= joint.has_ceilings
        self._lying_on: dict[int, set[int]] = defaultdict(set)
        for joint in self.joints:
            # Of two grounds that lie on each other, the first to say so is on top.
            if joint.base != NOTHING and not self.counts_as(joint.top)[joint.base]:
                self._lying_on[joint.base].add(joint.top)

    def _describe_grounds(self) -> None:
        spec, stack = self.spec, self.spec.stack

        def by_ground(holds: Callable[[Ground], bool]) -> Truths:
            return np.array([*map(holds, self.grounds), False])

        if stack:
            standing, overlays = stack.standing, stack.overlays
        else:
            bases = {entry.terrain.base for entry in spec.entries if entry.terrain}
            standing = overlays = frozenset({entry.ground for entry in spec.entries if entry.stands} - bases)
        covering = {entry.ground for entry in spec.entries if entry.covers}
        self.stands, self.is_overlay = by_ground(standing.__contains__), by_ground(overlays.__contains__)
        self.is_solid, self.covers = by_ground(lambda ground: ground.is_solid), by_ground(covering.__contains__)
        self.rises = np.array([*(stack.rises[each] * spec.scale if stack else 0 for each in self.grounds), 0], np.int32)
        # For a level that is nothing but things that stand.
        filling = np.flatnonzero(~self.is_overlay[:-1]).tolist() if stack else []
        self.usual_ground = min(filling, key=lambda ground: bool(self.is_solid[ground]), default=NOTHING)

    def _describe_tiles(self, inlays: Sequence[tuple[int, Inlay]], count: int) -> None:
        """`twins` has each tile's twin, and `walkable` the one of the two that doesn't collide; else it is itself."""
        self.twins, self.walkable = (np.array([*range(count), EMPTY], np.int32) for _ in range(2))
        # Where a terrain over transparency ends.
        self.is_open_rim = np.zeros(count + 1, bool)
        numbers = {(inlay.piece.entry, inlay.piece.key): number for number, inlay in inlays}
        for (entry, key), number in numbers.items():
            self.is_open_rim[number] = bool(
                key.part and not key.part.is_full and entry.terrain and not entry.terrain.base
            )
            if key.twin:
                own = numbers[entry, key._replace(twin="")]
                self.twins[own] = number
                self.walkable[[own, number]] = number if entry.ground.is_solid else own

    def ground_of(self, thing: Thing) -> int:
        return self.number_of[thing.ground] if isinstance(thing, Entry) and not thing.anchor else NOTHING

    @cached_property
    def mask_names(self) -> list[list[str]]:
        """By ground: what rules may call it."""
        names: list[list[str]] = [[] for _ in self.grounds]
        for name, things in self.spec.mask_names.items():
            for ground in {*map(self.ground_of, things)} - {NOTHING}:
                names[ground].append(name)
        return names

    def under(self, overlay: int) -> tuple[int, ...]:
        return self.numbers(name for entry in self._entries[overlay] for name in entry.on)

    def joins(self, ground: int) -> tuple[int, ...]:
        return self.numbers(name for entry in self._entries[ground] for name in entry.joins)

    def footprint(self, thing: Thing) -> Footprint:
        if thing not in self._footprints:
            self._footprints[thing] = footprint_of(thing, self.spec) if isinstance(thing, Entry) else Footprint()
        return self._footprints[thing]

    def numbers(self, names: Iterable[str]) -> tuple[int, ...]:
        return tuple(self.number_of[ground] if ground else NOTHING for ground in self.spec.grounds_named(names))

    def joints_of(self, top: int) -> list[Joint]:
        """All of one layout, that of cells if it has any. The highest base comes first, and transparency last."""
        joints = [
            each
            for each in self.joints
            if each.top == top and (each.base == NOTHING or top in self._lying_on[each.base])
        ]
        joints = [joint for joint in joints if not joint.layout.on_corners] or joints
        return sorted(joints, key=lambda joint: (joint.base == NOTHING, self.counts_as(joint.base).sum()))

    def counts_as(self, ground: int) -> NDArray[np.bool_]:
        """For each ground, and last for nothing: whether it is this one, or lies on it, however high."""
        found = np.zeros(len(self.grounds) + 1, bool)
        pending = [ground]
        while pending:
            if not found[current := pending.pop()]:
                found[current] = True
                pending += self._lying_on[current]
        return found

    def name(self, ground: int) -> str:
        return "transparent" if ground == NOTHING else self.grounds[ground].name

    def _joint(self, entry: Entry, parts: dict[tuple[Part, int], int]) -> Joint:
        assert entry.terrain
        edges = np.full((_MASKS, entry.terrain.edge_variants), EMPTY, np.int32)
        for (part, variant), number in parts.items():
            if part.mask is not None and not variant:
                edges[part.mask] = number
        for (part, variant), number in parts.items():
            if part.mask is not None and variant and not part.is_full:
                edges[part.mask, variant] = number
        base = self.number_of[entry.terrain.base] if entry.terrain.base else NOTHING
        slopes = {part.slope: number for (part, _), number in parts.items() if part.slope}
        any_part, _ = next(iter(parts))
        return Joint(entry, self.number_of[entry.ground], base, any_part.layout, edges, slopes)


def _fills(tiles: Sequence[tuple[int, Inlay]], number_of: dict[Ground, int]) -> dict[int, Choice]:
    """Where several tiles show one variant, a plain entry's is taken, and else the one whose name sorts first."""
    by_ground: dict[Ground, dict[int, int]] = defaultdict(dict)
    for number, (tile, piece, *_) in sorted(tiles, key=lambda each: (bool(each[1].piece.part), each[1].tile.name)):
        if piece.ground and tile.joins and tile.joins.is_one_ground:
            by_ground[piece.ground].setdefault(piece.variant, number)
    return {number_of[ground]: Choice.of(variants, ground) for ground, variants in by_ground.items()}


def _props(inlays: Sequence[Inlay]) -> dict[Entry, tuple[Choice, Choice]]:
    """Each prop's variants as it faces, and mirrored where the sheet has them so."""
    by_entry: dict[Entry, tuple[dict[int, int], dict[int, int]]] = defaultdict(lambda: ({}, {}))
    for number, inlay in enumerate(inlays):
        if inlay.is_for_levels:
            by_entry[inlay.piece.entry][inlay.piece.key.mirrored][inlay.piece.variant] = number
    return {
        entry: (Choice.of(own, entry.ground), Choice.of(mirrored or own, entry.ground))
        for entry, (own, mirrored) in by_entry.items()
    }
