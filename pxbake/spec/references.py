"""Finds what the names in a spec refer to: an entry's `over`, `trim` and `side`."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pxbake.asset.load import TIMING_OPTIONS, TRANSPARENT
from pxbake.errors import PxbakeError, quote
from pxbake.read import values
from pxbake.read.inputs import folded
from pxbake.read.table import Located, Table
from pxbake.spec.declared import Declared
from pxbake.spec.looks import Looks, Shown, source_key


class Referred(NamedTuple):
    """What a name means: what it shows, the entry that declares it if one does, and its name in frames."""

    shown: Shown
    entry: Declared | None
    name: str


def precedence(entry: Declared) -> tuple[bool, bool, bool, bool]:
    """Who gets a name that several want: a plain entry, then an unnamed one, then one with traits or weights."""
    return entry.over is not None, bool(entry.own_name), entry.traits is None, not entry.weights


class References:
    """An entry goes by its `name`, or else by its material's, which is the stem of that file."""

    def __init__(self, entries: Sequence[Declared], looks: Looks) -> None:
        self.entries, self._looks = entries, looks
        self._named = {folded(entry.own_name): entry for entry in entries if entry.own_name}
        self._by_material: dict[str, list[Declared]] = defaultdict(list)
        self._first_unnamed: dict[str, Declared] = {}
        # The sprite `rock` is not the material `rock`.
        for entry in sorted((entry for entry in entries if not entry.is_prop), key=precedence):
            if not _is_edge_on_itself(entry):
                self._by_material[folded(entry.shown.stem)].append(entry)
            if not entry.own_name:
                self._first_unnamed.setdefault(folded(entry.shown.stem), entry)
        self.looks_as_its_material = cache(self._looks_as_its_material)
        self.base_of = cache(self._find_base)
        for entry in entries:
            self.base_of(entry)

    def name_of(self, entry: Declared) -> str:
        """As its frames have it: an unnamed terrain is `top-base`."""
        if entry.own_name or entry.over is None:
            return entry.own_name or values.exported_text(entry.shown.stem)
        base = self.base_of(entry)
        return values.exported_text(f"{entry.shown.stem}-{base.name if base else TRANSPARENT}")

    def unnamed_entry(self, material: str) -> Declared | None:
        """The one that goes by this material's name: of several, the first by precedence."""
        return self._first_unnamed.get(folded(material))

    def _looks_as_its_material(self, entry: Declared) -> bool:
        """Whether it shows what its material's name means elsewhere in the spec."""
        shown = entry.shown
        if folded(shown.stem) in self._named:
            return False
        if unnamed := self.unnamed_entry(shown.stem):
            return shown.look == unnamed.shown.look
        as_it_comes = self._looks.show(shown.key, entry.table[shown.key], entry.table.only(*TIMING_OPTIONS))
        return shown.look == as_it_comes.look

    def fill_of(self, entry: Declared, key: str, written: Located) -> Referred:
        """`key` is trim or side. A block whose side names the block itself has its own top there."""
        name = folded(written.parsed(values.text))
        names_itself = self._named[name] is entry if name in self._named else name == folded(entry.shown.stem)
        if key == "side" and names_itself:
            return Referred(entry.shown, entry, name)
        return self._find(written, entry, Table())

    def _find_base(self, entry: Declared) -> Referred | None:
        """None for a plain entry, and over transparency."""
        if entry.over is None or entry.over.lower() == TRANSPARENT:
            return None
        base = self._find(entry.table["over"], entry, entry.table.only(*TIMING_OPTIONS))
        if base.entry and base.entry.is_prop:
            raise PxbakeError(
                f"{quote(base.name)} is a prop, and a terrain lies over a tile",
                where=entry.table["over"].where,
                hint="a sprite with tile = true is a tile, and so is an image of the cell's size with no anchor",
            )
        return base

    def _find(self, written: Located, asker: Declared, timing: Table) -> Referred:
        """The entry of that name; else an unnamed entry of that material; else the file of that name."""
        name = written.value
        if (entry := self._named.get(folded(name))) and entry is not asker:
            return Referred(entry.shown, entry, entry.own_name or name)
        if entry := next((other for other in self._standing_for(name, asker) if not other.own_name), None):
            return Referred(entry.shown, entry, entry.shown.stem)
        key = source_key(name)
        return self._as_entries_show(self._looks.show(key, written, timing if key == "material" else Table()), asker)

    def _as_entries_show(self, loaded: Shown, asker: Declared) -> Referred:
        """A file, as the entries that show it have it; with none, as it comes."""
        alike = [
            other
            for other in self._standing_for(loaded.stem, asker)
            if other.shown.file == loaded.file or other.shown.file.resolve() == loaded.file.resolve()
            if not other.own_name or (not other.has_edge and self.looks_as_its_material(other))
        ]
        if not alike:
            return Referred(loaded, None, loaded.stem)
        first = alike[0]
        # Of a solid `wall` and a plain `floor`, both of stone, neither is "the" stone.
        speaks_for_all = not first.own_name or all(other.traits == first.traits for other in alike)
        return Referred(first.shown, first if speaks_for_all else None, loaded.stem)

    def _standing_for(self, material: str, asker: Declared) -> list[Declared]:
        return [other for other in self._by_material.get(folded(material), ()) if other is not asker]


def _is_edge_on_itself(entry: Declared) -> bool:
    """A cliff of lawn on lawn is not the lawn."""
    return entry.has_edge and folded(entry.over or "") == folded(entry.table[entry.shown.key].value)
