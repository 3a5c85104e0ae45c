"""Decides which entries of a spec paint the same ground, and so share a brush.

Terrains of one material share its ground, so that grass over dirt joins grass over sand. One that something sets apart
has a ground of its own, under its entry's name. A base that no entry declares gets a ground too.
"""

from functools import cache
from itertools import count
from typing import NamedTuple

from pxbake.asset.blocks import SIDE_KEYS
from pxbake.asset.diamond import Side
from pxbake.asset.load import TIMING_OPTIONS, TRANSPARENT
from pxbake.errors import PxbakeError, located, quote
from pxbake.layout import Layout
from pxbake.read.inputs import folded
from pxbake.source import Look
from pxbake.spec.composites import Composites
from pxbake.spec.declared import Declared
from pxbake.spec.declared import layout as parse_layout
from pxbake.spec.looks import Looks
from pxbake.spec.references import References, precedence
from pxbake.spec.spec import Ground, Traits
from pxbake.terrain.interior import are_alike


class _Pair(NamedTuple):
    """What a terrain joins. A brush would mix the tiles of two terrains that joined the same."""

    top: Ground
    # The base's entry, or else its name. None over transparency.
    base: Declared | str | None
    base_look: Look | None
    layout: Layout | None


class Grounds:
    def __init__(self, references: References, composites: Composites, looks: Looks) -> None:
        self._references, self._composites, self._looks = references, composites, looks
        self._names_in_over = {folded(entry.over) for entry in references.entries if entry.over}
        self._by_name: dict[str, Ground] = {}
        self._by_entry: dict[Declared, Ground] = {}
        self._joined: set[_Pair] = set()
        self._side_of_undeclared = cache(self._first_side_over)
        # In this order, no choice depends on that of the spec.
        for entry in sorted(references.entries, key=lambda entry: (precedence(entry), references.name_of(entry))):
            with located(entry.table.where):
                ground = self._by_entry[entry] = self._choose(entry)
                if entry.over is not None:
                    self._joined.add(self._pair(entry, ground))

    def of(self, entry: Declared) -> Ground:
        return self._by_entry[entry]

    def under(self, terrain: Declared) -> Ground | None:
        """Its base's ground, or None over transparency."""
        base, look = self._references.base_of(terrain), self._composites.base_look(terrain)
        if base is None or look is None:
            return None
        if base.entry is None:
            return self._undeclared(base.name, look, Traits(), self._side_of_undeclared(base.name))
        declared = self.of(base.entry)
        if declared.look == look:
            return declared
        # The terrain's `frames` or `fps` have reached its base, whose own tiles keep another time.
        frames, fps, _ = look.source.timing
        return self._undeclared(
            f"{declared.name} ({frames} frames at {fps:g} fps)", look, declared.traits, declared.side
        )

    def _choose(self, entry: Declared) -> Ground:
        name = self._wanted_name(entry)
        if entry.is_prop and entry.over is None:
            # No brush paints it, so it takes no name from those that one does.
            return self._own_ground(entry, name)
        if entry.over is not None and name.lower() == TRANSPARENT:
            raise PxbakeError(f"a terrain can't be called {quote(name)}", hint='give it another with name = "..."')
        if taken := self._by_name.get(folded(name)):
            if entry.over is not None and self._can_share(entry, taken):
                return taken
            self._check_same_colors(entry, taken)
            name = self._references.name_of(entry)
        while folded(name) in self._by_name:
            name += "'"
        return self._add(self._own_ground(entry, name))

    def _own_ground(self, entry: Declared, name: str) -> Ground:
        look, side = self._composites.interior(entry), self._composites.side(entry)
        return Ground(name, look, entry.traits or Traits(), entry.weights, side)

    def _add(self, ground: Ground) -> Ground:
        self._by_name[folded(ground.name)] = ground
        return ground

    def _wanted_name(self, entry: Declared) -> str:
        """The name of the ground that it would share, or be the first to have."""
        material, base = entry.shown.stem, self._references.base_of(entry)
        lies_on_itself = base is not None and base.shown.file == entry.shown.file
        if entry.own_name:
            # A ragged terrain's `name` is only that of the pair: its top is still the material.
            is_set_apart = (
                entry.over is None
                or entry.has_edge
                or lies_on_itself
                or folded(entry.own_name) in self._names_in_over
                or not self._references.looks_as_its_material(entry)
            )
            return entry.own_name if is_set_apart else material
        if lies_on_itself and entry.has_edge:
            return f"{material}-{entry.table['edge'].value}"
        if base and folded(base.name) == folded(material):
            raise PxbakeError(
                f"a terrain's top and base can't both be called {quote(material)}",
                hint="give the entry a name, and its own ramp, set or seed",
            )
        return material

    def _can_share(self, terrain: Declared, ground: Ground) -> bool:
        gives_a_side = bool(terrain.table.only(*SIDE_KEYS))
        return (
            self._looks_like(terrain, ground)
            and (terrain.traits or self._unsaid_traits(terrain, ground)) == ground.traits
            and terrain.weights in ((), ground.weights)
            and (not gives_a_side or self._composites.side(terrain) == ground.side)
            and self._pair(terrain, ground) not in self._joined
        )

    def _looks_like(self, terrain: Declared, ground: Ground) -> bool:
        interior, unnamed = self._composites.interior(terrain), self._references.unnamed_entry(terrain.shown.stem)
        has_same_top = unnamed is not None and unnamed.shown.look == terrain.shown.look
        return interior == ground.look or (has_same_top and are_alike(interior, ground.look))

    def _unsaid_traits(self, terrain: Declared, ground: Ground) -> Traits:
        """A terrain that gives no traits has those of its material's plain entry, and never another terrain's."""
        unnamed = self._references.unnamed_entry(terrain.shown.stem)
        return ground.traits if unnamed and unnamed.over is None else Traits()

    def _pair(self, terrain: Declared, top: Ground) -> _Pair:
        base = self._references.base_of(terrain)
        layout = terrain.table.read("layout", parse_layout, None)
        return _Pair(top, base and (base.entry or folded(base.name)), self._composites.base_look(terrain), layout)

    def _check_same_colors(self, entry: Declared, ground: Ground) -> None:
        """Two unnamed entries of a material may differ in timing or traits, but other colours are surely a slip."""
        if entry.own_name or entry.over is None:
            return
        other = next((other for other, own in self._by_entry.items() if own is ground and not other.own_name), None)
        if other is None:
            return
        untimed = other.table.only(*(other.table.keys() - set(TIMING_OPTIONS)))
        timed_alike = untimed.overridden(entry.table.only(*TIMING_OPTIONS))
        if self._looks.show(other.shown.key, other.table[other.shown.key], timed_alike).look != entry.shown.look:
            raise PxbakeError(
                f"entries give the terrain {quote(ground.name)} different looks, which one brush would mix",
                hint='give them the same ramp, set and seed, or give the changed one a name = "..." of its own',
            )

    def _undeclared(self, wanted: str, look: Look, traits: Traits, side: Side | None) -> Ground:
        """Terrains over the same base share its ground. Where another has the name, it is `sand 2`, and so on."""
        name, numbers = wanted, count(2)
        while ground := self._by_name.get(folded(name)):
            if (ground.look, ground.traits) == (look, traits):
                return ground
            name = f"{wanted} {next(numbers)}"
        return self._add(Ground(name, look, traits, (), side))

    def _first_side_over(self, name: str) -> Side | None:
        """With no entry to say otherwise, a base is a block like the first terrain that lies on it."""
        if not self._looks.projection.has_depth:
            return None
        references = self._references
        lying_on_it = (each for each in references.entries if (base := references.base_of(each)) and base.name == name)
        return next(filter(None, map(self._composites.side, sorted(lying_on_it, key=references.name_of))), None)
