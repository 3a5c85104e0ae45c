"""Reads a file's own ramp and its `[[layer]]` blocks into coats."""

from collections.abc import Callable

from pxbake import limits
from pxbake.asset.beneath import Beneath
from pxbake.asset.coats import Coat, Fill, Glaze
from pxbake.color.blend import glazed_inks, has_alpha
from pxbake.color.rgb import GamePalette
from pxbake.color.shared import Ink
from pxbake.errors import PxbakeError, located, quote, suggest
from pxbake.read import values
from pxbake.read.ramp import read_ramp
from pxbake.read.table import Located, Table
from pxbake.recipe.compile import Recipe
from pxbake.recipe.program import Program
from pxbake.source import clear_shade

COLOR_OUTPUTS = ("value", "tone")
# The fill that a layer's `material` names, or None for an edge's base where that is transparent.
FindFill = Callable[[Located], Fill | None]


class Layers:
    """Collects an asset's coats, and the ramps and fills that they paint with, each once."""

    def __init__(self, recipe: Recipe, ramps: Table, palette: GamePalette | None, find_fill: FindFill) -> None:
        self.coats: list[Coat] = []
        self.inks: list[Ink] = []
        self.fills: list[Fill] = []
        self.named_ramps: dict[str, Coat] = {}
        self._recipe, self._ramps, self._palette, self._find_fill = recipe, ramps, palette, find_fill
        self._own_ramp: Coat | None = None
        self._filled: dict[Fill, Coat] = {}
        # How many of the inks the coats so far may have painted with.
        self._inks_painted = 0

    def add_own_ramp(self, table: Table, color: str | None) -> None:
        """With no `color`, it paints nothing itself, and serves the layers that name no ramp."""
        self._own_ramp = self._ramp(table)
        if color:
            self._add(self._own_ramp._replace(color=color))

    def add_fill(self, fill: Fill | None) -> None:
        if fill:
            self._add(self._with_fill(fill))

    def add_layers(self, table: Table, inherited_color: str | None) -> None:
        layers = table.tables("layer")
        if len(layers) > limits.LAYERS:
            raise PxbakeError(f"{len(layers):,} layers; the limit is {limits.LAYERS}", where=table["layer"].where)
        for number, layer in enumerate(layers, 1):
            self._add_layer(layer.allow("ramp", "material", "mask", "lift", *COLOR_OUTPUTS), number, inherited_color)

    def _add_layer(self, layer: Table, number: int, inherited_color: str | None) -> None:
        for one, other in (COLOR_OUTPUTS, ("ramp", "material")):
            if one in layer and other in layer:
                raise PxbakeError(f"the layer gives both {one!r} and {other!r}", where=layer.where, hint="keep one")
        outputs = {key: f"layer[{number}].{key}" for key in ("mask", *COLOR_OUTPUTS, "lift") if key in layer}
        color = outputs.get("value") or outputs.get("tone")
        if "material" in layer:
            layer.require("material", values.text)
            fill = self._find_fill(layer["material"])
            if fill is None:
                for key in outputs:
                    self._recipe.check(layer[key])
                return
            coat = self._with_fill(fill)
        elif "lift" in layer and "ramp" not in layer and not color:
            coat = Coat()
        else:
            coat = self._ramp(layer) if "ramp" in layer or not self._own_ramp else self._own_ramp
            color = color or inherited_color
            if not color:
                raise PxbakeError(
                    "the layer gives neither 'value' nor 'tone'", where=layer.where, hint='for example: tone = "2"'
                )
        for key, output in outputs.items():
            self._recipe.output(output, layer[key])
        with located(layer.where):
            self._add(coat._replace(color=color, mask=outputs.get("mask"), lift=outputs.get("lift")))

    def _add(self, coat: Coat) -> None:
        """What its see-through colours make of those below are further ramps, so that later layers can lift them."""
        if coat.glaze:
            below = self.inks[: self._inks_painted]
            glaze = Glaze(coat.glaze.inks, clear_shade(below), clear_shade(self.inks))
            self.inks += glazed_inks(glaze.inks, below)
            coat = coat._replace(glaze=glaze)
        self.coats.append(coat)
        self._inks_painted = len(self.inks)

    def _ramp(self, table: Table) -> Coat:
        name = table["ramp"].value if "ramp" in table else None
        if not (isinstance(name, str) and self._ramps):
            return self._with_inks([read_ramp(table, self._palette)])
        if name not in self._ramps:
            raise PxbakeError(f"unknown ramp {quote(name)}", where=table["ramp"].where, hint=suggest(name, self._ramps))
        if name not in self.named_ramps:
            self.named_ramps[name] = self._with_inks([read_ramp(Table({"ramp": self._ramps[name]}), self._palette)])
        return self.named_ramps[name]

    def _with_fill(self, fill: Fill) -> Coat:
        if fill not in self._filled:
            coat = self._with_inks(list(fill.source.inks))._replace(fill=len(self.fills))
            # What lies beneath takes the place of earlier layers, as an opaque base does.
            self._filled[fill] = coat._replace(glaze=None) if isinstance(fill.source, Beneath) else coat
            self.fills.append(fill)
        return self._filled[fill]

    def _with_inks(self, inks: list[Ink]) -> Coat:
        glaze = Glaze(tuple(inks)) if has_alpha(inks) else None
        coat = Coat(first_shade=clear_shade(self.inks), steps=len(inks[0].colors), glaze=glaze)
        self.inks += inks
        return coat


def check_digits(coats: list[Coat], program: Program, stamps: Table) -> None:
    """A stamp's digits must lie on the ramp that draws it. A fill's ramp may be any length."""
    drawn = [coat for coat in coats if coat.is_drawn and coat.fill is None]
    for color in dict.fromkeys(coat.color for coat in drawn if coat.color):
        steps = max(coat.steps for coat in drawn if coat.color == color)
        for art in program.stamps_shown_by(color):
            if art.top_digit >= steps:
                raise PxbakeError(
                    f"the digit {art.top_digit} is past the ramp that {color} draws it in, which has {steps} colours",
                    where=stamps[art.name].where,
                    hint=f"use digits from 0 to {steps - 1}, or lengthen the ramp",
                )
