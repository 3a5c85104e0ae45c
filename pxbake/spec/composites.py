"""The looks that an entry has together with those it refers to: its transition, its interior and its side."""

from functools import cache

from pxbake import limits
from pxbake.asset.blocks import read_side
from pxbake.asset.diamond import Side
from pxbake.asset.knobs import addressed_to, settings_of
from pxbake.asset.load import TIMING_OPTIONS, TRANSPARENT
from pxbake.errors import PxbakeError, located
from pxbake.read import values
from pxbake.read.table import Located, Table
from pxbake.source import Look
from pxbake.spec.declared import Declared, edge_variant_count
from pxbake.spec.looks import Looks
from pxbake.spec.references import References, Referred
from pxbake.spec.sides import side_keys
from pxbake.spec.transitions import edged_transition, ragged_transition
from pxbake.terrain.interior import interior_of

_STRAIGHT_SIDES = 4


class Composites:
    """Each is worked out once, when it is first asked for."""

    def __init__(self, references: References, looks: Looks) -> None:
        self._references, self._looks = references, looks
        self.interior = cache(self._interior)
        self.side = cache(self._side)
        self._transitions: dict[tuple[Declared, Look | None], Look] = {}
        self._check_cost_of_edges()

    def transition(self, entry: Declared) -> Look:
        """What draws the tiles where a terrain ends."""
        return self._transition_over(entry, self.base_look(entry))

    def base_look(self, entry: Declared) -> Look | None:
        """An entry's `frames` and `fps` reach its base, unless an edge of its own draws that."""
        base = self._references.base_of(entry)
        if base is None:
            return None
        if base.entry and base.entry.has_edge:
            return self.interior(base.entry)
        return self._with_changes(base, entry.table["over"], _timing_passed_on(entry, base))

    def fill_knobs(self, entry: Declared) -> set[str]:
        """Those of its trim and its side, as `set` names them."""
        return {
            f"{key}.{name}"
            for key, written in side_keys(entry, self._looks).only("trim", "side").items()
            if str(written.value).lower() != TRANSPARENT
            for name in self._references.fill_of(entry, key, written).shown.settable
        }

    def _interior(self, entry: Declared) -> Look:
        """Its ground, far from where it ends. An edge may change that too, as a cap darkens the earth."""
        return interior_of(self.transition(entry), entry.shown.look) if entry.has_edge else entry.shown.look

    def _side(self, entry: Declared) -> Side | None:
        """A terrain that has no side of its own has its base's."""
        passed = set()
        while "side" not in (table := side_keys(entry, self._looks)):
            passed.add(entry)
            base = self._references.base_of(entry)
            if not (base and base.entry) or base.entry in passed:
                return None
            entry = base.entry
        if table.require("side", values.text).lower() == TRANSPARENT:
            return None
        return read_side(table, self._fill(entry, "side", table["side"]), entry.shown.look.source)

    def _transition_over(self, entry: Declared, base: Look | None) -> Look:
        if (entry, base) not in self._transitions:
            self._transitions[entry, base] = self._load_transition(entry, base)
        return self._transitions[entry, base]

    def _load_transition(self, entry: Declared, base: Look | None) -> Look:
        trim = self._fill(entry, "trim", entry.table["trim"]) if "trim" in entry.table else None
        for key, look in (("over", base), ("trim", trim)):
            if look and look.source.size != entry.shown.look.source.size:
                sizes = ("{}x{}".format(*each.source.size) for each in (look, entry.shown.look))
                raise PxbakeError(
                    "this is {}, and the terrain's top is {}".format(*sizes),
                    where=entry.table[key].where,
                    hint="a terrain's top, base and trim are all of the cell's size: give the spec that `size`",
                )
        if entry.has_edge:
            return edged_transition(entry, base, trim, self._looks)
        return ragged_transition(entry, base, self._looks)

    def _fill(self, entry: Declared, key: str, written: Located) -> Look:
        """`key` is trim or side. An entry's `frames` and `fps` reach it, and so does a knob such as `trim.KNOB`."""
        fill = self._references.fill_of(entry, key, written)
        settings = addressed_to(settings_of(self._looks.options.overridden(entry.table.only("set"))), key)
        knobs = {"set": Located(settings, "set")} if settings else {}
        return self._with_changes(fill, written, Table({**_timing_passed_on(entry, fill), **knobs}))

    def _with_changes(self, other: Referred, written: Located, changes: Table) -> Look:
        if not changes:
            return other.shown.look
        key = other.shown.key
        own = other.entry.table if other.entry else Table({key: written})
        return self._looks.show(key, own[key], own.overridden(changes)).look

    def _check_cost_of_edges(self) -> None:
        """An interior is found by baking it, so too much work is refused first, from the least that edges can take."""
        edged = [entry for entry in self._references.entries if entry.has_edge]
        for entry in edged:
            self._check_edges_under(entry)
        work = cells = 0
        for entry in edged:
            base = self._references.base_of(entry)
            with located(entry.table.where):
                look = base.shown.look if base and base.entry and base.entry.has_edge else self.base_look(entry)
                source = self._transition_over(entry, look).source
                more_sides = _STRAIGHT_SIDES * (entry.table.read("edge_variants", edge_variant_count, 1) - 1)
                cels = (limits.FEWEST_TILES_OF_A_TERRAIN + more_sides) * source.timing.frames
                work, cells = work + source.cost(cels), cells + cels
                limits.check_effort(0, work)
                limits.check_cells(cells)

    def _check_edges_under(self, entry: Declared) -> None:
        """Each edge is drawn on the interior of the one that it lies over."""
        stack = [entry]
        while (base := self._references.base_of(stack[-1])) and base.entry and base.entry.has_edge:
            if base.entry in stack:
                circle = " -> ".join(map(self._references.name_of, [*stack, base.entry]))
                raise PxbakeError(
                    f"terrains with edges lie over each other in a circle: {circle}", where=base.entry.table.where
                )
            stack.append(base.entry)
            if len(stack) > limits.STACKED_EDGES:
                raise PxbakeError(
                    f"more than {limits.STACKED_EDGES} terrains with edges lie one over another, which is the limit",
                    where=entry.table.where,
                    hint='lay some over "transparent", each on a layer of its own',
                )


def _timing_passed_on(entry: Declared, other: Referred) -> Table:
    """An image's `frames` cut its own strip, and so reach nothing else."""
    reaches = entry.shown.key == other.shown.key == "material" and other.shown.look.source.can_move
    return entry.table.only(*TIMING_OPTIONS) if reaches else Table()
