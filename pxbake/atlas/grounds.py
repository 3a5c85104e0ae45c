"""Matches the names in a spec with its entries, and decides which of them paint the same ground.

An entry goes by its `name`, or else by its material's, and `over` and `trim` refer to those. Entries of one material
share a ground, and so a brush, unless something sets them apart; then the later goes by its own name.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pxbake.atlas.declared import Declared
from pxbake.atlas.looks import Looks, Shown, source_key
from pxbake.atlas.sides import side_keys
from pxbake.atlas.spec import Ground, Traits
from pxbake.atlas.transitions import edged_transition, ragged_transition
from pxbake.errors import PxbakeError, located, quote
from pxbake.read import values
from pxbake.read.inputs import folded
from pxbake.read.table import Entry, Table
from pxbake.source import Look
from pxbake.terrain.interior import interior_of
from pxbake.tile.asset import can_move
from pxbake.tile.blocks import SIDE_KEYS, read_side
from pxbake.tile.diamond import Side
from pxbake.tile.knobs import addressed_to, settings_of
from pxbake.tile.load import TIMING_OPTIONS, TRANSPARENT


class Referred(NamedTuple):
    """What `over` or `trim` means: what it shows, the entry that declares it if one does, and its name in frames."""

    shown: Shown
    entry: Declared | None
    name: str


class Grounds:
    def __init__(self, entries: Sequence[Declared], looks: Looks) -> None:
        self._looks = looks
        self._named = {folded(entry.own_name): entry for entry in entries if entry.own_name}
        self._by_stem: dict[str, list[Declared]] = defaultdict(list)
        for entry in sorted(entries, key=_precedence):
            self._by_stem[folded(entry.shown.stem)].append(entry)
        self._entries = entries
        self._referred_by_name = {folded(entry.over) for entry in entries if entry.over}
        self._ground_of: dict[Declared, Ground] = {}
        self._grounds: dict[str, Ground] = {}
        self._joints: set[tuple[Ground, object, object]] = set()
        self._being_made: list[Declared] = []
        self.base_of = cache(self._base_of)
        self.transition = cache(self._transition)
        self._side = cache(self._side_of)
        self._interior = cache(self._interior_of)

    def name_of(self, entry: Declared) -> str:
        """As its frames have it."""
        if entry.own_name or entry.over is None:
            return entry.own_name or values.exported_text(entry.shown.stem)
        base = self.base_of(entry)
        return values.exported_text(f"{entry.shown.stem}-{base.name if base else TRANSPARENT}")

    def assign(self) -> None:
        """Declared names are taken first, so that no choice depends on the order of the spec."""
        for entry in sorted(self._entries, key=lambda entry: (_precedence(entry), self.name_of(entry))):
            with located(entry.table.where):
                self._ground_of[entry] = self._choose_ground(entry)

    def ground(self, entry: Declared) -> Ground:
        return self._ground_of[entry]

    def base_ground(self, entry: Declared) -> Ground | None:
        base = self.base_of(entry)
        if base is None:
            return None
        look = self._base_look(entry, base)
        declared = self._ground_of[base.entry] if base.entry else None
        if declared and declared.look == look:
            return declared
        if declared:
            frames, fps, _ = look.source.timing
            return self._shared(
                f"{declared.name} ({frames} frames at {fps:g} fps)", look, declared.traits, declared.side
            )
        # With no entry to say otherwise, it is a block like the first terrain that lies on it.
        lying_on_it = (each for each in self._entries if (own := self.base_of(each)) and own.name == base.name)
        sides = map(self._side, sorted(lying_on_it, key=self.name_of)) if self._looks.projection.has_depth else ()
        return self._shared(base.name, look, Traits(), next(filter(None, sides), None))

    def _choose_ground(self, entry: Declared) -> Ground:
        look, name = self._interior(entry), self._wanted_name(entry)
        if entry.over is not None and name.lower() == TRANSPARENT:
            raise PxbakeError(f"a terrain can't be called {quote(name)}", hint='give it another with name = "..."')
        ground = self._grounds.get(folded(name))
        if ground and entry.over is not None and self._belongs(entry, look, ground):
            return ground
        if ground:
            self._check_one_look(entry, ground)
            name = self.name_of(entry)
        ground = self._new(name, look, entry.traits or Traits(), entry.weights, self._side(entry))
        self._joints.add(self._joint(entry, ground))
        return ground

    def _wanted_name(self, entry: Declared) -> str:
        """A terrain's `name` is that of the pair: its top is still the material, if nothing sets it apart."""
        stem, base = entry.shown.stem, self.base_of(entry)
        lies_on_itself = base is not None and base.shown.file == entry.shown.file
        if entry.own_name:
            is_own_ground = entry.over is None or entry.has_edge or folded(entry.own_name) in self._referred_by_name
            return entry.own_name if is_own_ground or lies_on_itself or not self._looks_usual(entry) else stem
        if lies_on_itself and entry.has_edge:
            return f"{stem}-{entry.table['edge'].value}"
        if base and folded(base.name) == folded(stem):
            raise PxbakeError(
                f"a terrain's top and base can't both be called {quote(stem)}",
                hint="give the entry a name, and its own ramp, set or seed",
            )
        return stem

    def _looks_usual(self, entry: Declared) -> bool:
        """Whether it looks as its material's name does elsewhere in the spec."""
        shown = entry.shown
        if folded(shown.stem) in self._named:
            return False
        if unnamed := [other for other in self._by_stem[folded(shown.stem)] if not other.own_name]:
            return shown.look == unnamed[0].shown.look
        return shown.look == self._looks.show(shown.key, entry.table[shown.key], entry.table.only(*TIMING_OPTIONS)).look

    def _belongs(self, entry: Declared, look: Look, ground: Ground) -> bool:
        """One brush would mix two terrains of the same pair. A terrain that gives no traits has its plain tile's."""
        owner = next(other for other in self._by_stem[folded(entry.shown.stem)] if not other.own_name or other is entry)
        traits = entry.traits or (ground.traits if owner.over is None else Traits())
        has_same_weights = entry.weights in ((), ground.weights)
        joint = self._joint(entry, ground)
        if entry.table.only(*SIDE_KEYS) and self._side(entry) != ground.side:
            return False
        if (look, traits) != (ground.look, ground.traits) or joint in self._joints or not has_same_weights:
            return False
        self._joints.add(joint)
        return True

    def _joint(self, entry: Declared, ground: Ground) -> tuple[Ground, object, object]:
        base = self.base_of(entry)
        pair = base and (base.entry or folded(base.name), self._base_look(entry, base))
        layout = entry.table.read("layout", values.text, "").lower()
        return ground, pair if entry.over is not None else "plain", layout

    def _check_one_look(self, entry: Declared, ground: Ground) -> None:
        """Two unnamed entries of a material may differ in timing or traits, but other colours are surely a slip."""
        others = [other for other, own in self._ground_of.items() if own is ground and not other.own_name]
        if entry.own_name or entry.over is None or not others:
            return
        timing = entry.table.only(*TIMING_OPTIONS)
        other, shown = others[0], entry.shown
        kept = other.table.only(*(other.table.keys() - set(TIMING_OPTIONS)))
        if self._looks.show(other.shown.key, other.table[other.shown.key], kept.overridden(timing)).look != shown.look:
            raise PxbakeError(
                f"entries give the terrain {quote(ground.name)} different looks, which one brush would mix",
                hint='give them the same ramp, set and seed, or give the changed one a name = "..." of its own',
            )

    def _shared(self, name: str, look: Look, traits: Traits, side: Side | None) -> Ground:
        """The ground of a base that no entry declares."""
        for candidate in (name, *(f"{name} {number}" for number in range(2, len(self._grounds) + 3))):
            ground = self._grounds.get(folded(candidate))
            if ground is None or (ground.look, ground.traits) == (look, traits):
                break
        return ground or self._new(candidate, look, traits, (), side)

    def _new(self, name: str, look: Look, traits: Traits, weights: tuple[float, ...], side: Side | None) -> Ground:
        while folded(name) in self._grounds:
            name += "'"
        ground = self._grounds[folded(name)] = Ground(name, look, traits, weights, side)
        return ground

    def _base_of(self, entry: Declared) -> Referred | None:
        if entry.over is None or entry.over.lower() == TRANSPARENT:
            return None
        return self._refer(entry, entry.table["over"], entry.table.only(*TIMING_OPTIONS))

    def _refer(self, asker: Declared, written: Entry, own: Table) -> Referred:
        """An entry of that name; else the one entry of that material; else the material as it comes."""
        name = written.value
        if (entry := self._named.get(folded(name))) and entry is not asker:
            return Referred(entry.shown, entry, entry.own_name or name)
        others = [other for other in self._by_stem.get(folded(name), ()) if other is not asker]
        if unnamed := [other for other in others if not other.own_name and not self._is_variation(other)]:
            return Referred(unnamed[0].shown, unnamed[0], unnamed[0].shown.stem)
        key = source_key(name)
        usual = self._looks.show(key, written, own if key == "material" else Table())
        others = [
            other
            for other in self._by_stem.get(folded(usual.stem), ())
            if other is not asker
            and other.shown.file.resolve() == usual.file.resolve()
            and not self._is_variation(other)
        ]
        alike = [other for other in others if not other.own_name or (not other.has_edge and self._looks_usual(other))]
        if not alike:
            return Referred(usual, None, usual.stem)
        is_one = not alike[0].own_name or all(other.traits == alike[0].traits for other in alike)
        return Referred(alike[0].shown, alike[0] if is_one else None, usual.stem)

    def _is_variation(self, entry: Declared) -> bool:
        """A cliff of lawn on lawn is not the lawn."""
        return entry.has_edge and folded(entry.over or "") == folded(entry.table[entry.shown.key].value)

    def _base_look(self, entry: Declared, base: Referred) -> Look:
        """An entry's `frames` and `fps` reach its base, unless an edge of its own draws that."""
        timing = self._timing_for(entry, base)
        if timing and not (base.entry and base.entry.has_edge):
            return self._changed(base, entry.table["over"], timing)
        return self._interior(base.entry) if base.entry else base.shown.look

    def _timing_for(self, entry: Declared, other: Referred) -> Table:
        """An image's `frames` cut its own strip, and so reach nothing else."""
        reaches = entry.shown.key == other.shown.key == "material" and can_move(other.shown.look.source)
        return entry.table.only(*TIMING_OPTIONS) if reaches else Table()

    def _changed(self, other: Referred, written: Entry, changes: Table) -> Look:
        key = other.shown.key
        own = other.entry.table if other.entry else Table({key: written})
        return self._looks.show(key, own[key], own.overridden(changes)).look

    def _transition(self, entry: Declared) -> Look:
        if entry in self._being_made:
            circle = " -> ".join(self.name_of(each) for each in [*self._being_made, entry])
            raise PxbakeError(f"terrains with edges lie over each other in a circle: {circle}", where=entry.table.where)
        self._being_made.append(entry)
        base = self.base_of(entry)
        trim = self._fill(entry, entry.table["trim"], "trim") if "trim" in entry.table else None
        base_look = base and self._base_look(entry, base)
        for key, look in (("over", base_look), ("trim", trim)):
            if look and look.source.size != entry.shown.look.source.size:
                sizes = ("{}x{}".format(*each.source.size) for each in (look, entry.shown.look))
                raise PxbakeError(
                    "this is {}, and the terrain's top is {}".format(*sizes),
                    where=entry.table[key].where,
                    hint="a terrain's top, base and trim are all of the cell's size: give the spec that `size`",
                )
        self._being_made.pop()
        if entry.has_edge:
            return edged_transition(entry, base_look, trim, self._looks)
        return ragged_transition(entry, base_look, self._looks)

    def _side_of(self, entry: Declared) -> Side | None:
        """A terrain that has no side of its own has its base's."""
        passed = []
        while "side" not in (table := side_keys(entry, self._looks)):
            passed.append(entry)
            base = self.base_of(entry)
            if not (base and base.entry) or base.entry in passed:
                return None
            entry = base.entry
        if table.require("side", values.text).lower() == TRANSPARENT:
            return None
        return read_side(table, self._fill(entry, table["side"], "side"), entry.shown.look.source)

    def _filled_with(self, entry: Declared, written: Entry, key: str) -> Referred:
        """A block whose side names the block itself has its own top there."""
        name = folded(Table({key: written}).require(key, values.text))
        is_own = self._named[name] is entry if name in self._named else name == folded(entry.shown.stem)
        return Referred(entry.shown, entry, name) if key == "side" and is_own else self._refer(entry, written, Table())

    def _fill(self, entry: Declared, written: Entry, key: str) -> Look:
        """`key` is trim or side. An entry's `frames` and `fps` reach it, and so does a knob such as `trim.KNOB`."""
        fill = self._filled_with(entry, written, key)
        settings = addressed_to(settings_of(self._looks.options.overridden(entry.table.only("set"))), key)
        changes = Table({**self._timing_for(entry, fill), **({"set": Entry(settings, "set")} if settings else {})})
        return self._changed(fill, written, changes) if changes else fill.shown.look

    def fill_knobs(self, entry: Declared) -> set[str]:
        """Those of its trim and its side."""
        return {
            f"{key}.{name}"
            for key, written in side_keys(entry, self._looks).only("trim", "side").items()
            if str(written.value).lower() != TRANSPARENT
            for name in self._filled_with(entry, written, key).shown.settable
        }

    def _interior_of(self, entry: Declared) -> Look:
        return interior_of(self.transition(entry), entry.shown.look) if entry.has_edge else entry.shown.look


def _precedence(entry: Declared) -> tuple[bool, bool, bool, bool]:
    """Who gets a name that several want: a plain entry, then an unnamed one, then one that says more."""
    return entry.over is not None, bool(entry.own_name), entry.traits is None, not entry.weights
