"""Declares each entry's ground.

An entry declares one under its own name. Only `over` leaves anything unsaid, and all that is settled here: a terrain
that is simply its material shares that material's ground, so that grass over dirt joins grass over sand, and a base
that is no entry gets a ground too.
"""

from dataclasses import replace
from typing import NamedTuple

from pxbake.asset.blocks import SIDE_KEYS
from pxbake.asset.diamond import Side
from pxbake.asset.load import TIMING_OPTIONS, TRANSPARENT
from pxbake.errors import PxbakeError, located, quote
from pxbake.layout import Layout
from pxbake.read.inputs import folded
from pxbake.source import Look
from pxbake.spec.draft import Draft
from pxbake.spec.entry import Ground, Traits
from pxbake.spec.parsers import layout
from pxbake.spec.resolver import Resolver


class _Pair(NamedTuple):
    """What a terrain joins. A brush would mix the tiles of two terrains that joined the same."""

    top: Ground
    # An entry, or else a file's name.
    base: Draft | str
    base_look: Look | None
    layout: Layout | None


class Grounds:
    """`of` has each entry's ground, and `under` the ground that each terrain lies over, if any."""

    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self._lain_over = {folded(draft.over) for draft in resolver.drafts if draft.over}
        # Every ground under each name that it was wanted by, the first to want it first.
        self._wanted: dict[str, list[Ground]] = {}
        self._names: set[str] = set()
        self._joined: set[_Pair] = set()
        self.of: dict[Draft, Ground] = {}
        # Sorted by name, so that reordering the spec changes nothing.
        drafts = sorted(resolver.drafts, key=lambda draft: (draft.precedence, resolver.name_of(draft)))
        for draft in drafts:
            with located(draft.table.where):
                self.of[draft] = self._ground(draft)
        self.under = {draft: self._base(draft) for draft in drafts}

    def _ground(self, draft: Draft) -> Ground:
        name, resolver = self._wanted_name(draft), self._resolver
        if draft.is_terrain and name.lower() == TRANSPARENT:
            raise PxbakeError(f"a terrain can't be called {quote(name)}", hint='give it another with name = "..."')
        own = Ground(name, resolver.interior(draft), draft.traits or Traits(), draft.weights, resolver.side(draft))
        if draft.is_prop:
            return own
        if draft.over is None:
            return self._declare(name, own)
        first = next(iter(self._wanted.get(folded(name), ())), None)
        if first and self._can_share(draft, first):
            ground = first
        elif first:
            self._check_same_colors(draft, first)
            ground = self._declare(resolver.name_of(draft), replace(own, name=resolver.name_of(draft)))
        else:
            ground = self._declare(name, replace(own, name=draft.own_name or name))
        self._joined.add(self._pair(draft, ground))
        return ground

    def _declare(self, wanted: str, ground: Ground) -> Ground:
        """Editors tell grounds by their names, so a second of one name is numbered."""
        name, number = ground.name, 1
        while folded(name) in self._names:
            number += 1
            name = f"{ground.name} {number}"
        ground = replace(ground, name=name) if number > 1 else ground
        self._names.add(folded(name))
        self._wanted.setdefault(folded(wanted), []).append(ground)
        return ground

    def _wanted_name(self, draft: Draft) -> str:
        """Its material's, if it is simply that material; else its own."""
        base = self._resolver.base_of(draft)
        lies_on_itself = base is not None and base.file == draft.file
        if draft.own_name:
            is_a_pair = draft.over is not None and not (draft.has_edge or lies_on_itself)
            is_only_a_pair = is_a_pair and folded(draft.own_name) not in self._lain_over
            return draft.stem if is_only_a_pair and self._resolver.looks_as_its_material(draft) else draft.own_name
        if lies_on_itself and draft.has_edge:
            return f"{draft.stem}-{draft.table['edge'].value}"
        if base and folded(self._resolver.base_name(draft)) == folded(draft.stem):
            raise PxbakeError(
                f"a terrain's top and base can't both be called {quote(draft.stem)}",
                hint="give the entry a name, and its own ramp, set or seed",
            )
        return draft.stem

    def _can_share(self, terrain: Draft, ground: Ground) -> bool:
        from pxbake.terrain.interior import are_alike

        interior, unnamed = self._resolver.interior(terrain), self._resolver.unnamed_entry(terrain.stem)
        has_same_top = unnamed is not None and unnamed.look == terrain.look
        # A terrain that gives no traits has those of its material's plain entry, and never another terrain's.
        unsaid_traits = ground.traits if unnamed and unnamed.over is None else Traits()
        return (
            (interior == ground.look or (has_same_top and are_alike(interior, ground.look)))
            and (terrain.traits or unsaid_traits) == ground.traits
            and terrain.weights in ((), ground.weights)
            and (not terrain.table.only(*SIDE_KEYS) or self._resolver.side(terrain) == ground.side)
            and self._pair(terrain, ground) not in self._joined
        )

    def _pair(self, terrain: Draft, top: Ground) -> _Pair:
        base = self._resolver.base_of(terrain)
        named = base if base and not base.is_implied else folded(self._resolver.base_name(terrain))
        return _Pair(top, named, self._resolver.base_look(terrain), terrain.table.read("layout", layout, None))

    def _check_same_colors(self, draft: Draft, ground: Ground) -> None:
        """Two unnamed entries of a material may differ in timing or traits, but other colours are surely a slip."""
        other = next((other for other, own in self.of.items() if own is ground and not other.own_name), None)
        if other is None or draft.own_name:
            return
        untimed = other.table.without(*TIMING_OPTIONS)
        if self._resolver.sources.look(other.kind, untimed.overridden(draft.table.only(*TIMING_OPTIONS))) != draft.look:
            raise PxbakeError(
                f"entries give the terrain {quote(ground.name)} different looks, which one brush would mix",
                hint='give them the same ramp, set and seed, or give the changed one a name = "..." of its own',
            )

    def _base(self, terrain: Draft) -> Ground | None:
        base, look = self._resolver.base_of(terrain), self._resolver.base_look(terrain)
        if base is None or look is None:
            return None
        if base.is_implied:
            ground = Ground(base.stem, look, side=self._side_of_first_over(base.stem))
        elif self.of[base].look == look:
            return self.of[base]
        else:
            # The terrain's `frames` or `fps` have reached its base, whose own tiles keep another time.
            ground = replace(self.of[base], look=look, weights=())
        wanted = ground.name
        others = self._wanted.get(folded(wanted), [])
        if same := next((each for each in others if (each.look, each.traits) == (look, ground.traits)), None):
            return same
        name = f"{wanted} under {self.of[terrain].name}" if others else wanted
        return self._declare(wanted, replace(ground, name=name))

    def _side_of_first_over(self, base: str) -> Side | None:
        """With no entry to say otherwise, a base is a block like the first terrain that lies on it."""
        resolver = self._resolver
        lying_on_it = (each for each in resolver.drafts if each.over and resolver.base_name(each) == base)
        return next(filter(None, map(resolver.side, sorted(lying_on_it, key=resolver.name_of))), None)
