"""Finds what an entry's `over`, `trim` and `side` name, and builds its transition and its side from them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from pxbake import limits
from pxbake.asset.beneath import Beneath
from pxbake.asset.blocks import check_side_keys, drawn_side, read_side, refuse_sides_of_prop
from pxbake.asset.diamond import Side
from pxbake.asset.knobs import addressed_to, settings_of
from pxbake.asset.load import TIMING_OPTIONS, TRANSPARENT
from pxbake.errors import PxbakeError, quote
from pxbake.read import values
from pxbake.read.inputs import folded
from pxbake.read.table import Located, Table
from pxbake.source import Look, Transition
from pxbake.spec.blame import blamed_on
from pxbake.spec.draft import Draft
from pxbake.spec.keys import MATERIAL
from pxbake.spec.parsers import edge_variant_count
from pxbake.spec.sources import Sources, kind_of_name

_STRAIGHT_SIDES = 4


class Resolver:
    """An entry goes by its `name`, or else by the stem of its file. Each answer is worked out once."""

    def __init__(self, drafts: Sequence[Draft], sources: Sources) -> None:
        self.drafts, self.sources = drafts, sources
        self._named = {folded(draft.own_name): draft for draft in drafts if draft.own_name}
        self._by_material: dict[str, list[Draft]] = defaultdict(list)
        # The sprite `rock` is not the material `rock`.
        for draft in sorted((draft for draft in drafts if not draft.is_prop), key=lambda draft: draft.precedence):
            self._by_material[folded(draft.stem)].append(draft)
        self.base_of, self.interior, self.side = cache(self._base_of), cache(self._interior), cache(self._side)
        self.looks_as_its_material = cache(self._looks_as_its_material)
        self._transitions: dict[tuple[Draft, Look | None], Transition] = {}
        for draft in drafts:
            self.base_of(draft)
        self._check_cost_of_edges()

    def name_of(self, draft: Draft) -> str:
        """As its frames have it: an unnamed entry with `over` is `top-base`."""
        if draft.own_name or draft.over is None:
            return draft.own_name or values.exported_text(draft.stem)
        return values.exported_text(f"{draft.stem}-{self.base_name(draft)}")

    def base_name(self, draft: Draft) -> str:
        base = self.base_of(draft)
        if base is None:
            return TRANSPARENT
        return base.own_name if base.own_name and folded(base.own_name) == folded(draft.over or "") else base.stem

    def unnamed_entry(self, material: str) -> Draft | None:
        """The one that goes by this material's name."""
        return next((draft for draft in self._by_material.get(folded(material), ()) if not draft.own_name), None)

    def transition(self, draft: Draft) -> Transition:
        return self._transition_over(draft, self.base_look(draft))

    def base_look(self, draft: Draft) -> Look | None:
        """An entry's `frames` and `fps` reach its base, unless an edge of its own draws that."""
        base = self.base_of(draft)
        if base is None:
            return Look(Beneath(draft.look.source.size), 0) if draft.is_stacked else None
        return self.interior(base) if base.has_edge else self._changed(base, _timing_passed_on(draft, base))

    def knobs(self, draft: Draft) -> set[str]:
        """All that its `set` can reach: its own, its edge's, its trim's and its side's."""
        knobs = {*draft.look.source.knobs, *(self.transition(draft).knobs if draft.is_terrain else ())}
        for key, written in draft.settings.only("trim", "side").items():
            if str(written.value).lower() != TRANSPARENT:
                knobs |= {f"{key}.{name}" for name in self._fill_of(draft, key).look.source.knobs}
        return knobs

    def _looks_as_its_material(self, draft: Draft) -> bool:
        """Whether it shows what its material's name means elsewhere in the spec."""
        if folded(draft.stem) in self._named:
            return False
        if unnamed := self.unnamed_entry(draft.stem):
            return draft.look == unnamed.look
        return draft.look == self.sources.look(draft.kind, draft.table.only(draft.kind, *TIMING_OPTIONS))

    def _base_of(self, draft: Draft) -> Draft | None:
        """None without `over`, and over transparency."""
        if draft.over is None or draft.over.lower() == TRANSPARENT:
            return None
        base = self._find(draft.table["over"], draft, draft.table.only(*TIMING_OPTIONS))
        if base.is_prop:
            raise PxbakeError(
                f"{quote(base.own_name or base.stem)} is a prop, and a terrain lies over a tile",
                where=draft.table["over"].where,
                hint="a sprite with tile = true is a tile, and so is an image of the cell's size with no anchor",
            )
        return base

    def _fill_of(self, draft: Draft, key: str) -> Draft:
        """`key` is trim or side. A block whose side names the block itself has its own top there."""
        name = folded(draft.settings.require(key, values.text))
        names_itself = self._named[name] is draft if name in self._named else name == folded(draft.stem)
        return draft if key == "side" and names_itself else self._find(draft.settings[key], draft, Table())

    def _find(self, written: Located, asker: Draft, timing: Table) -> Draft:
        """The entry of that name; else an unnamed one of that material; else the file, as other entries show it."""
        named = self._named.get(folded(written.value))
        if named and named is not asker:
            return named
        if unnamed := next((each for each in self._showing(written.value, asker) if not each.own_name), None):
            return unnamed
        kind = kind_of_name(written.value)
        table = Table({kind: written})
        file = self.sources.file(kind, written)
        look = self.sources.look(kind, table.overridden(timing) if kind == MATERIAL else table)
        alike = [
            other
            for other in self._showing(file.stem, asker)
            if other.file == file or other.file.resolve() == file.resolve()
            if not other.own_name or (not other.has_edge and self.looks_as_its_material(other))
        ]
        # Of a solid `wall` and a plain `floor`, both of stone, neither is "the" stone.
        if alike and (not alike[0].own_name or all(other.traits == alike[0].traits for other in alike)):
            return alike[0]
        return Draft(kind, table, table, file, alike[0].look if alike else look, is_implied=True)

    def _showing(self, material: str, asker: Draft) -> list[Draft]:
        """A cliff of lawn on lawn is not the lawn."""
        entries = self._by_material.get(folded(material), ())
        return [other for other in entries if other is not asker and not other.is_edge_on_itself]

    def _interior(self, draft: Draft) -> Look:
        """Its ground, far from where it ends. An edge may change that too, as a cap darkens the earth."""
        if not draft.has_edge:
            return draft.look
        from pxbake.terrain.interior import interior_of

        return interior_of(Look(self.transition(draft), draft.look.seed), draft.look)

    def _side(self, draft: Draft) -> Side | None:
        """A terrain that has no side of its own has its base's."""
        if draft.is_prop:
            refuse_sides_of_prop(draft.table)
        if drawn := drawn_side(draft.look, draft.table):
            return drawn
        check_side_keys(draft.table, self.sources.projection, "side" in draft.settings)
        passed = set()
        while "side" not in draft.settings:
            passed.add(draft)
            base = self.base_of(draft)
            if base is None or base.is_implied or base in passed:
                return None
            draft = base
        if draft.settings.require("side", values.text).lower() == TRANSPARENT:
            return None
        side = read_side(draft.settings, self._fill(draft, "side"), draft.look.source)
        is_flat_overlay = "on" in draft.table and draft.table.read("height", values.whole(), 1) == 1
        return side._replace(lies_flat=is_flat_overlay and not draft.table.read("covers", values.switch, False))

    def _transition_over(self, draft: Draft, base: Look | None) -> Transition:
        # Imported only when needed, for a quick start.
        from pxbake.spec.transitions import load_transition

        if (draft, base) not in self._transitions:
            trim = self._fill(draft, "trim") if "trim" in draft.table else None
            with blamed_on(draft.table.where):
                self._transitions[draft, base] = load_transition(draft, base, trim, self.sources)
        return self._transitions[draft, base]

    def _fill(self, draft: Draft, key: str) -> Look:
        """`key` is trim or side. An entry's `frames` and `fps` reach it, and so does a knob such as `trim.KNOB`."""
        fill = self._fill_of(draft, key)
        settings = addressed_to(settings_of(self.sources.top.overridden(draft.table.only("set"))), key)
        knobs = {"set": Located(settings, "set")} if settings else {}
        return self._changed(fill, Table({**_timing_passed_on(draft, fill), **knobs}))

    def _changed(self, other: Draft, changes: Table) -> Look:
        return self.sources.look(other.kind, other.table.overridden(changes)) if changes else other.look

    def _check_cost_of_edges(self) -> None:
        """An interior is found by baking it, so too much work is refused first, from the least that edges can take."""
        edged = [draft for draft in self.drafts if draft.has_edge]
        for draft in edged:
            self._check_edges_under(draft)
        work = cells = 0
        for draft in edged:
            base = self.base_of(draft)
            with blamed_on(draft.table.where):
                source = self._transition_over(draft, base.look if base and base.has_edge else self.base_look(draft))
                more_sides = _STRAIGHT_SIDES * (draft.table.read("edge_variants", edge_variant_count, 1) - 1)
                cels = (limits.FEWEST_TILES_OF_A_TERRAIN + more_sides) * source.timing.frames
                work, cells = work + source.cost(cels), cells + cels
                limits.check_effort(0, work)
                limits.check_cells(cells)

    def _check_edges_under(self, draft: Draft) -> None:
        """Each edge is drawn on the interior of the one that it lies over."""
        pile = [draft]
        while (base := self.base_of(pile[-1])) and base.has_edge:
            if base in pile:
                circle = " -> ".join(map(self.name_of, [*pile, base]))
                raise PxbakeError(
                    f"terrains with edges lie over each other in a circle: {circle}", where=base.table.where
                )
            pile.append(base)
            if len(pile) > limits.STACKED_EDGES:
                raise PxbakeError(
                    f"more than {limits.STACKED_EDGES} terrains with edges lie one over another, which is the limit",
                    where=draft.table.where,
                    hint="leave out `over`, and they stack",
                )


def _timing_passed_on(draft: Draft, other: Draft) -> Table:
    """An image's `frames` cut its own strip, and so reach nothing else."""
    reaches = draft.kind == other.kind == MATERIAL and other.look.source.can_move
    return draft.table.only(*TIMING_OPTIONS) if reaches else Table()
