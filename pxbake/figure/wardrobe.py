"""A body with all the gear that it may wear, and the `Outfit` that one variant picks from them."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, TypeVar

from pxbake import limits
from pxbake.asset.knobs import addressed_to
from pxbake.color.rgb import GamePalette
from pxbake.color.shared import Ink
from pxbake.errors import PxbakeError, quote, suggest
from pxbake.figure.actions import Action, read_actions
from pxbake.figure.model import Model, listed, read_model
from pxbake.figure.parts import BodyPart, names
from pxbake.figure.ramps import Inks, check_no_circle, is_name
from pxbake.figure.slips import slips
from pxbake.read import values
from pxbake.read.inputs import BUILT_IN, Inputs
from pxbake.read.table import Located, Table
from pxbake.recipe.parse import Expression

Choice = TypeVar("Choice")
# The slot that the figure itself has, among those of its gear.
BODY = ""
NOTHING = "none"


class Worn(NamedTuple):
    part: BodyPart
    slot: str
    # Which of the figure's inks, or None for that of the surface beneath.
    ink: int | None

    def is_among(self, names: Sequence[str]) -> bool:
        return self.part.name in names or self.slot in names


class Outfit(NamedTuple):
    """Gear's own names are `slot.name`. With each expression and action is the slot in which it was written."""

    recipe: Mapping[str, tuple[str, Expression]]
    actions: Mapping[str, tuple[str, Action]]
    parts: Sequence[Worn]


class Wardrobe:
    def __init__(self, path: Path, inputs: Inputs, settings: Table, palette: GamePalette | None) -> None:
        self.body = read_model(path, "figure", inputs, settings)
        self._inputs, self._settings, self._inks = inputs, settings, Inks(inputs, palette)
        wear = self.body.table.table("wear")
        if len(wear) > limits.FIGURE_SLOTS:
            raise PxbakeError(f"{len(wear):,} slots; the limit is {limits.FIGURE_SLOTS}", where=wear.where)
        self.slots = {
            slot: [self._gear(slot, each) for each in listed(settings.get(slot, entry))] for slot, entry in wear.items()
        }
        self._not_in_portraits = self.body.table.table("portrait").read("hides", names, ())
        self.models = [(BODY, self.body), *((slot, gear) for slot in wear for gear in self.slots[slot] if gear)]
        for _, model in self.models:
            self._check_model(model)
        if not path.is_relative_to(BUILT_IN):
            gear = [model for _, model in self.models[1:]]
            inputs.remarks |= dict.fromkeys(slips(self.body, gear, inputs.chain(path, "figure"), inputs))
        self.inks = tuple(dict.fromkeys(ink for _, model in self.models for ink in self._possible_inks(model)))
        if self.most_shapes > limits.FIGURE_SHAPES:
            raise PxbakeError(
                f"with its gear and copies, it has {self.most_shapes:,} shapes; the limit is {limits.FIGURE_SHAPES:,}",
                where=str(path),
            )
        if not self.inks:
            raise PxbakeError("the figure has no parts", where=str(path), hint="add a [[part]] with a ball or a limb")

    @cached_property
    def actions(self) -> dict[str, Action]:
        """The body's come first, and set the timing, so that a change of gear changes no animation's length."""
        actions = dict(self.body.actions) or {"idle": Action()}
        if "actions" in self.body.table:
            kept = self.body.table.require("actions", lambda written: [*map(values.choice(actions), names(written))])
            actions = {name: actions[name] for name in kept}
        of_gear = {name: action for _, gear in self.models[1:] for name, action in gear.actions.items()}
        return actions | {name: action for name, action in of_gear.items() if name not in self.body.actions}

    @cached_property
    def moods(self) -> dict[str, Action]:
        return read_actions(self.body.table.table("mood")) or {"calm": Action()}

    @cached_property
    def most_shapes(self) -> int:
        return self.body.shapes + sum(max(gear.shapes if gear else 0 for gear in each) for each in self.slots.values())

    @property
    def written(self) -> str:
        """All that decides its pixels, as text."""
        slots = {slot: [gear and gear.written for gear in choices] for slot, choices in self.slots.items()}
        return repr((self.body.written, slots, sorted(self._settings.only(*self.body.recipe))))

    @property
    def settable(self) -> frozenset[str]:
        of_gear = (f"{slot}.{name}" for slot, gear in self.models[1:] for name in gear.settable)
        return frozenset([*self.body.settable, *self.slots, *of_gear])

    def outfit(self, seed: int, variant: int, is_portrait: bool = False) -> Outfit:
        dice = _Dice(seed, variant)
        picked = {slot: dice.pick(slot, choices) for slot, choices in self.slots.items()}
        models = {BODY: self.body} | {slot: gear for slot, gear in picked.items() if gear}
        actions: dict[str, tuple[str, Action]] = {}
        recipe, parts = {}, []
        for slot, model in models.items():
            hidden = {name for other in models.values() if other is not model for name in other.hides}
            if slot in hidden or (is_portrait and slot in self._not_in_portraits):
                continue
            for name, choices in model.recipe.items():
                recipe[own_name(slot, name)] = slot, dice.pick(own_name(slot, name), choices)
            recipe |= {name: (slot, value) for name, value in model.wearer.items() if name not in self._settings}
            actions |= {name: (slot, action) for name, action in model.actions.items()}
            for part in model.parts:
                if part.name not in hidden:
                    ink = self.inks.index(self._ink(part.ramp, slot, model, dice)) if part.ramp else None
                    parts.append(Worn(part, slot, ink))
        moods = {name: (BODY, mood) for name, mood in self.moods.items()}
        return Outfit(recipe, moods if is_portrait else actions, parts)

    def _gear(self, slot: str, entry: Located) -> Model | None:
        """`entry` is a name, or a table of `gear` and its settings."""
        if not slot.isidentifier() or slot in self.body.settable:
            hint = "use letters, digits and _, and no name that a knob or a ramp has"
            raise PxbakeError(f"{quote(slot)} can't be the name of a slot", where=entry.where, hint=hint)
        own = Table()
        if isinstance(entry.value, Mapping):
            own = Table({slot: entry}).table(slot)
            own.require("gear", values.text, 'for example: hat = { gear = "cap", cloth = "red" }')
            entry = own["gear"]
        if entry.parsed(values.text).lower() == NOTHING:
            return None
        path = self._inputs.find_written(entry, "gear")
        gear = read_model(path, "gear", self._inputs, Table({**own, **addressed_to(self._settings, slot)}))
        own.allow("gear", *gear.settable)
        return gear

    def _check_model(self, model: Model) -> None:
        model.table.table("wearer").allow(*self.body.recipe)
        check_no_circle(model.ramps)
        known = dict.fromkeys([*(part.name for part in (*self.body.parts, *model.parts) if part.name), *self.slots])
        # Gear may be made for a body with more parts than this one.
        for part in model.parts if model is self.body else ():
            for name in part.on:
                if name not in known:
                    hint = suggest(name, known, 'give one a name, as in name = "head"')
                    raise PxbakeError(f"no part is named {quote(name)}", where=part.where, hint=hint)

    def _ink(self, entry: Located, slot: str, model: Model, dice: "_Dice") -> Ink:
        """A name is the model's own, or else the body's, or else a stock one. A ramp that names itself skips one."""
        for owner, ramps in ((slot, model.ramps), (BODY, self.body.ramps)):
            followed = set()
            while is_name(entry) and entry.value in ramps and entry.value not in followed:
                followed.add(entry.value)
                entry = dice.pick(own_name(owner, entry.value), ramps[entry.value])
            if model is self.body:
                break
        return self._inks.ink(entry, {**self.body.ramps, **model.ramps})

    def _possible_inks(self, model: Model) -> list[Ink]:
        """Every ink that `_ink` can give for its parts."""
        entries = [part.ramp for part in model.parts if part.ramp]
        known = {**self.body.ramps, **model.ramps}
        for ramps in (model.ramps, self.body.ramps):
            followed, beyond = set(), []
            for entry in entries:
                if not is_name(entry) or entry.value not in ramps:
                    beyond.append(entry)
                elif entry.value not in followed:
                    followed.add(entry.value)
                    entries += ramps[entry.value]
                    beyond += [each for each in ramps[entry.value] if each.value == entry.value]
            entries = beyond
        return [self._inks.ink(entry, known) for entry in entries]


def own_name(slot: str, name: str) -> str:
    return f"{slot}.{name}" if slot else name


class _Dice(NamedTuple):
    seed: int
    variant: int

    def pick(self, name: str, choices: Sequence[Choice]) -> Choice:
        """Variant 0 has the first. The rest go through a shuffled list, so that a small crowd repeats little."""
        if not self.variant or len(choices) == 1:
            return choices[0]
        lap, place = divmod(self.variant, len(choices))

        def rank(choice: int) -> tuple[bool, bytes]:
            return bool(lap or choice), sha256(f"{self.seed % 2**32} {name} {lap} {choice}".encode()).digest()

        return choices[sorted(range(len(choices)), key=rank)[place]]
