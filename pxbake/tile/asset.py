"""A material file, checked and compiled."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pxbake import limits
from pxbake.color.rgb import GamePalette
from pxbake.color.shared import Ink
from pxbake.errors import PxbakeError, nearest, quote, suggest
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.ramp import read_ramp
from pxbake.read.table import Table
from pxbake.recipe.compile import Recipe
from pxbake.recipe.program import Program
from pxbake.tile.shade import SHADE_OPTIONS, Shade

_KEYS = ("description", "extends", "ramp", "size", "recipe", "shade", "stamps", "layer", "animation")
_COLOR_OUTPUTS = ("value", "tone")
_OTHER_OUTPUTS = ("height", "alpha", "glow")
_HOMES = {
    **dict.fromkeys((*_COLOR_OUTPUTS, *_OTHER_OUTPUTS), "under [recipe]"),
    **dict.fromkeys(Shade._fields, "under [shade]"),
    **dict.fromkeys(("frames", "fps"), "under [animation]"),
    "size": "at the top",
}


class Coat(NamedTuple):
    """The material's own ramp, or a layer's. `source` and `mask` name outputs of the program."""

    ink: Ink
    source: str
    mask: str | None = None

    @property
    def is_drawn(self) -> bool:
        return self.source.endswith("tone")


class Material(NamedTuple):
    """Its pixels are *steps*: places along its coats' ramps, laid end to end, with `clear` one past them all."""

    path: Path
    description: str
    size: Size
    coats: tuple[Coat, ...]
    shade: Shade
    program: Program
    knobs: dict[str, float]
    frames: int
    fps: float

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def inks(self) -> list[Ink]:
        return [coat.ink for coat in self.coats]

    @property
    def clear(self) -> int:
        return sum(len(ink.colors) for ink in self.inks)

    @property
    def see_through(self) -> bool:
        return "alpha" in self.program.outputs

    @property
    def is_shaded(self) -> bool:
        return not all(coat.is_drawn for coat in self.coats)

    @property
    def loop_frames(self) -> int:
        return self.frames if self.program.moves else 1

    def check_moves(self) -> None:
        if not self.program.moves:
            raise PxbakeError(
                "this material doesn't move, so it has no frames",
                where=self.name,
                hint="in its recipe, give a noise drift=(1, 0) or evolve=2, or use pulse()",
            )


def load_material(path: Path, inputs: Inputs, options: Table, palette: GamePalette | None = None) -> Material:
    """Of `options`, this heeds `set`, `ramp`, the size, the shading and the timing. `set` may name more than it has."""
    chain = inputs.chain(path, "material")
    table = inputs.merged(chain)
    if "source" in table or "tile" in table:
        what = "a flame scene, for `pxbake fire`" if "source" in table else "an atlas spec, for `pxbake atlas --spec`"
        raise PxbakeError(f"this is not a material but {what}", where=str(path))
    table.refuse_misplaced(_HOMES, "at the top").allow(*_KEYS)
    definitions = table.table("recipe")
    source = _color_output(definitions, chain)
    settings = options.table("set").only(*definitions)
    recipe = Recipe(definitions.overridden(settings), table.table("stamps"))
    for name in (source, *_OTHER_OUTPUTS):
        if name in definitions:
            recipe.output(name)

    coats = [Coat(read_ramp(options if "ramp" in options else table, palette), source)]
    layers = table.tables("layer")
    if len(layers) > limits.LAYERS:
        raise PxbakeError(f"{len(layers):,} layers; the limit is {limits.LAYERS}", where=table["layer"].where)
    coats += [_layer(layer, f"layer[{number}]", source, recipe, palette) for number, layer in enumerate(layers, 1)]
    inherited = [name for parent in chain[1:] for name in inputs.toml(parent).table("recipe")]
    _check_spelling(definitions, recipe.used, inherited)
    program = recipe.program()
    _check_digits(coats, program, table.table("stamps"))

    timing = table.table("animation").allow("frames", "fps").overridden(options.only("frames", "fps"))
    numbers = {name: entry.value for name, entry in definitions.items() if not isinstance(entry.value, str)}
    return Material(
        path=path,
        description=table.read("description", values.text, ""),
        size=options.read("size", values.size, table.read("size", values.size, (32, 32))),
        coats=tuple(coats),
        shade=Shade().overridden(table.table("shade").allow(*Shade._fields)).overridden(options.only(*SHADE_OPTIONS)),
        program=program,
        knobs=numbers,
        frames=timing.read("frames", values.frames, 8),
        fps=timing.read("fps", values.fps, 8.0),
    )


def check_settings_apply(settings: Table, paths: Iterable[Path], inputs: Inputs) -> None:
    """Each `--set` must reach at least one of the materials."""
    if not settings:
        return
    names = {name: None for path in paths for name in inputs.extended(path, "material").table("recipe")}
    for name, entry in settings.items():
        if name not in names:
            raise PxbakeError(f"no recipe here has a knob {quote(name)}", where=entry.where, hint=suggest(name, names))


def _color_output(definitions: Table, chain: list[Path]) -> str:
    given = [name for name in _COLOR_OUTPUTS if name in definitions]
    if not given:
        raise PxbakeError(
            "the recipe gives neither 'value' nor 'tone'",
            where=definitions.where,
            hint='under [recipe], write for example: value = "fbm(cell=8)"',
        )
    if len(given) == 2 and definitions["value"].file == definitions["tone"].file:
        raise PxbakeError(
            "the recipe gives both 'value' and 'tone'",
            where=definitions.where,
            hint="keep one: value is lit and dithered, and tone is an exact ramp step",
        )
    # Where one is inherited, the file that extends the other has the last word.
    return min(given, key=lambda name: chain.index(definitions[name].file or chain[0]))


def _layer(layer: Table, label: str, inherited: str, recipe: Recipe, palette: GamePalette | None) -> Coat:
    layer.allow("ramp", "mask", *_COLOR_OUTPUTS)
    layer.require("mask", lambda written: written, 'say where the layer lies, for example: mask = "noise() > 0.6"')
    own = [name for name in _COLOR_OUTPUTS if name in layer]
    if len(own) == 2:
        raise PxbakeError("the layer gives both 'value' and 'tone'", where=layer.where, hint="keep one")
    for name in ("mask", *own):
        recipe.output(f"{label}.{name}", layer[name])
    return Coat(read_ramp(layer, palette), f"{label}.{own[0]}" if own else inherited, f"{label}.mask")


def _check_spelling(definitions: Table, used: set[str], inherited: list[str]) -> None:
    """A name that nothing reads, and that is nearly an output's or an inherited one, is a slip."""
    definitions.only(*(definitions.keys() - used)).refuse_misplaced(_HOMES, "under [recipe]")
    meant = [*_COLOR_OUTPUTS, *_OTHER_OUTPUTS, *inherited]
    for name, entry in definitions.items():
        if name not in used and name not in meant and (near := nearest(name, meant, 0.75)):
            raise PxbakeError(f"nothing uses {name!r}", where=entry.where, hint=f"did you mean {near!r}?")


def _check_digits(coats: list[Coat], program: Program, stamps: Table) -> None:
    for source in dict.fromkeys(coat.source for coat in coats if coat.is_drawn):
        colors = max(len(coat.ink.colors) for coat in coats if coat.source == source)
        for art in program.stamps_shown_by(source):
            if art.top_digit >= colors:
                raise PxbakeError(
                    f"the digit {art.top_digit} is past the ramp that {source} draws it in, which has {colors} colours",
                    where=stamps[art.name].where,
                    hint=f"use digits from 0 to {colors - 1}, or lengthen the ramp",
                )
