"""Reads a file's own ramp and its `[[layer]]` blocks, and makes coats of them."""

from collections.abc import Callable
from typing import NamedTuple

from pxbake import limits
from pxbake.asset.beneath import Beneath
from pxbake.asset.coats import Coat, Fill, Glaze
from pxbake.asset.ramps import Ramps
from pxbake.color.blend import glazed_inks, has_alpha
from pxbake.color.shared import Ink
from pxbake.errors import PxbakeError, located
from pxbake.read import values
from pxbake.read.table import Located, Table
from pxbake.recipe.compile import Recipe
from pxbake.recipe.program import Program
from pxbake.source import clear_shade

COLOR_OUTPUTS = ("value", "tone")
_KEYS = ("ramp", "material", "mask", "lift", *COLOR_OUTPUTS, "sprite")
_OF_A_SPRITE = ("at", "set", "flip", "variant")
_NOT_BOTH = (COLOR_OUTPUTS, ("ramp", "material"), *(("sprite", key) for key in ("material", *COLOR_OUTPUTS)))

# The fill that a layer's `material` names, or None for an edge's base where that is transparent.
FindFill = Callable[[Located], Fill | None]
# The sprite that a layer names, as that layer sets it.
FindSprite = Callable[[Table], Fill]


class _Layer(NamedTuple):
    """A coat that has no place among the shades yet. It paints with a ramp, by its key in `Ramps`, or with a fill."""

    coat: Coat
    paint: str | Fill | None
    where: str


class Layers:
    """Collects the layers, and gives the recipe an output for each of their expressions."""

    def __init__(self, recipe: Recipe, ramps: Ramps, find_fill: FindFill, find_sprite: FindSprite) -> None:
        self._recipe, self._ramps, self._find_fill, self._find_sprite = recipe, ramps, find_fill, find_sprite
        self._layers: list[_Layer] = []
        self._own_ramp: str | None = None

    def add_own_ramp(self, table: Table, color: str | None) -> None:
        """With no `color`, it paints nothing itself, and serves the layers that name no ramp."""
        self._own_ramp = self._ramps.key_of(table)
        self._layers.append(_Layer(Coat(color=color), self._own_ramp, table.where))

    def add_fill(self, fill: Fill | None) -> None:
        if fill:
            self._layers.append(_Layer(Coat(), fill, ""))

    def add_layers(self, table: Table, inherited_color: str | None) -> None:
        layers = table.tables("layer")
        if len(layers) > limits.LAYERS:
            raise PxbakeError(f"{len(layers):,} layers; the limit is {limits.LAYERS}", where=table["layer"].where)
        for number, layer in enumerate(layers, 1):
            _check_keys(layer)
            self._add_layer(layer, f"layer[{number}]", inherited_color)

    def _add_layer(self, layer: Table, label: str, inherited_color: str | None) -> None:
        outputs = {key: f"{label}.{key}" for key in ("mask", *COLOR_OUTPUTS, "lift") if key in layer}
        coat = Coat(
            color=outputs.get("value") or outputs.get("tone"), mask=outputs.get("mask"), lift=outputs.get("lift")
        )
        paint: str | Fill | None
        if "sprite" in layer:
            paint = self._find_sprite(layer)
            if "at" in layer:
                coat = coat._replace(at=self._recipe.output_point(f"{label}.at", layer["at"]))
        elif "material" in layer:
            layer.require("material", values.text)
            paint = self._find_fill(layer["material"])
            if paint is None:
                for key in outputs:
                    self._recipe.check(layer[key])
                return
        elif "lift" in layer and "ramp" not in layer and not coat.color:
            paint = None
        else:
            paint = self._ramps.key_of(layer) if "ramp" in layer or not self._own_ramp else self._own_ramp
            coat = coat._replace(color=coat.color or inherited_color)
            if not coat.color:
                raise PxbakeError(
                    "the layer gives neither 'value' nor 'tone'", where=layer.where, hint='for example: tone = "2"'
                )
        for key, output in outputs.items():
            self._recipe.output(output, layer[key])
        self._layers.append(_Layer(coat, paint, layer.where))

    @property
    def paints(self) -> bool:
        return any(layer.paint for layer in self._layers)

    def coated(self, program: Program, stamps: Table) -> "Coats":
        """A ramp's length may hang on the stamps that it draws, so this waits for the whole program."""
        drawn = [(coat.color, paint) for coat, paint, _ in self._layers if coat.is_drawn and isinstance(paint, str)]
        for color in dict.fromkeys(color for color, _ in drawn if color):
            for art in program.stamps_shown_by(color):
                keys = [key for own, key in drawn if own == color]
                self._ramps.make_room(keys, art.top_digit, color, stamps[art.name])
        coats = Coats(self._ramps)
        for layer in self._layers:
            with located(layer.where):
                coats.add(layer, program)
        return coats


def _check_keys(layer: Table) -> None:
    layer.allow(*_KEYS, *_OF_A_SPRITE)
    for one, other in _NOT_BOTH:
        if one in layer and other in layer:
            raise PxbakeError(f"the layer gives both {one!r} and {other!r}", where=layer.where, hint="keep one")
    if "sprite" not in layer:
        layer.refuse(_OF_A_SPRITE, "only a layer that is a sprite has this", 'name one: sprite = "pot"')


class Coats:
    """An asset's coats, and the ramps and fills that they paint with, each once, in the order of their first use."""

    def __init__(self, ramps: Ramps) -> None:
        self.coats: list[Coat] = []
        self.inks: list[Ink] = []
        self.fills: list[Fill] = []
        self._ramps = ramps
        self._placed: dict[str | Fill, Coat] = {}
        # How many of the inks the coats so far may have painted with.
        self._inks_painted = 0

    def add(self, layer: _Layer, program: Program) -> None:
        """A layer that draws a stamp's letters gains a coat for each of their ramps."""
        coat, paint, _ = layer
        own = self._with_paint(coat, paint)
        if isinstance(paint, str) and not coat.color:
            return
        lettered = self._ramps.of_letters(program.stamps_read_by(coat.color)) if coat.color and coat.is_drawn else {}
        see_through = [letters for letters, key in lettered.items() if has_alpha([self._ramps.ink(key)])]
        self._lay(own._replace(skipped="".join(see_through)))
        for letters, key in lettered.items():
            self._lay(self._with_paint(coat, key)._replace(letters=letters))

    def _with_paint(self, coat: Coat, paint: str | Fill | None) -> Coat:
        if paint is None:
            return coat
        if paint not in self._placed:
            self._placed[paint] = self._place(paint)
        return self._placed[paint]._replace(color=coat.color, mask=coat.mask, lift=coat.lift, at=coat.at)

    def _place(self, paint: str | Fill) -> Coat:
        inks = (self._ramps.ink(paint),) if isinstance(paint, str) else paint.source.inks
        coat = Coat(clear_shade(self.inks), len(inks[0].colors), glaze=Glaze(inks) if has_alpha(inks) else None)
        self.inks += inks
        # Sprites that are each drawn several times inside the next multiply, although each file is loaded once.
        if len(self.inks) > limits.RAMPS:
            raise PxbakeError(
                f"with those of the sprites inside it, it has {len(self.inks):,} ramps; the limit is {limits.RAMPS:,}",
                hint="use fewer variants of a sprite, or fewer sprites inside each other",
            )
        if isinstance(paint, str):
            return coat
        self.fills.append(paint)
        # What lies beneath takes the place of earlier layers, as an opaque base does.
        return coat._replace(fill=len(self.fills) - 1, glaze=None if isinstance(paint.source, Beneath) else coat.glaze)

    def _lay(self, coat: Coat) -> None:
        """What its see-through colours make of those below are further ramps, so that later layers can lift them."""
        if coat.glaze:
            below = self.inks[: self._inks_painted]
            glaze = Glaze(coat.glaze.inks, clear_shade(below), clear_shade(self.inks))
            self.inks += glazed_inks(glaze.inks, below)
            coat = coat._replace(glaze=glaze)
        self.coats.append(coat)
        self._inks_painted = len(self.inks)
