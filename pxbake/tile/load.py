"""From the file of a material, an edge or a sprite to an `Asset`."""

from collections.abc import Mapping
from pathlib import Path

from pxbake import limits
from pxbake.color.rgb import GamePalette
from pxbake.errors import PxbakeError, located, quote
from pxbake.field.grid import Stage
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.inputs import CALLED, FOLDERS, Inputs, Kind
from pxbake.read.table import Entry, Table
from pxbake.recipe.compile import Recipe
from pxbake.tile import knobs
from pxbake.tile.asset import About, Asset
from pxbake.tile.coats import Fill
from pxbake.tile.layers import COLOR_OUTPUTS, Layers, check_digits
from pxbake.tile.shade import LIGHTS, SHADE_OPTIONS, Shade
from pxbake.tile.sprite import Frame, read_frame
from pxbake.timing import STILL, Timing, together

# The name of the terrain where nothing is drawn.
TRANSPARENT = "transparent"
TIMING_OPTIONS = ("frames", "fps")
# The fills of an edge that an entry supplies.
EDGE_FILLS = ("top", "base", "trim")

_KEYS = ("description", "extends", "kind", "ramp", "size", "recipe", "shade", "stamps", "layer", "animation")
_TABLES = ("fills", "ramps", "ranges")
_OTHER_OUTPUTS = ("height", "alpha", "glow")
_USUAL_SIZES = {"material": (32, 32), "edge": (16, 16)}
_HOMES = {
    **dict.fromkeys((*COLOR_OUTPUTS, *_OTHER_OUTPUTS), "under [recipe]"),
    **dict.fromkeys(Shade._fields, "under [shade]"),
    **dict.fromkeys(TIMING_OPTIONS, "under [animation]"),
    "size": "at the top",
}
# What an edge is shown with where nothing is supplied, and its file names nothing better.
_SHOWN_WITH = {"top": "grass", "base": TRANSPARENT}


def load_asset(
    path: Path,
    inputs: Inputs,
    options: Table,
    palette: GamePalette | None = None,
    kind: Kind = "material",
    supplied: Mapping[str, Fill | None] | None = None,
) -> Asset:
    """Of `options`, this heeds `set`, `ramp`, the size, the shading and the timing. `set` may name more than it has.

    `supplied` takes the place of an edge's `[fills]`; None there is transparency.
    """
    return _Loader(inputs, palette).load(path, options, kind, supplied or {})


class _Loader:
    """Loads one file, and those that fill its layers."""

    def __init__(self, inputs: Inputs, palette: GamePalette | None) -> None:
        self._inputs, self._palette = inputs, palette
        self._open: list[Path] = []
        self._fills_loaded = 0

    def load(self, path: Path, options: Table, kind: Kind, supplied: Mapping[str, Fill | None]) -> Asset:
        self._open.append(path)
        chain = self._inputs.chain(path, kind)
        table = _checked(self._inputs.merged(chain), path, kind)
        settings = knobs.settings_of(options)
        definitions = table.table("recipe")
        own_size = _USUAL_SIZES.get(kind) and options.read(
            "size", values.size, table.read("size", values.size, _USUAL_SIZES[kind])
        )
        given = {"tile_size": min(own_size)} if own_size and kind == "edge" else {}
        recipe = Recipe(definitions.overridden(settings.only(*definitions)), table.table("stamps"), kind, given)
        frame = Frame(own_size, (1, 1), (0, 0), ("wrap", "wrap")) if own_size else read_frame(table, options, recipe)
        color = _color_output(table, chain)
        outputs = [*COLOR_OUTPUTS, *_OTHER_OUTPUTS, *["solid"] * (kind != "material")]
        for name in outputs:
            if name in definitions and (name == color or name not in COLOR_OUTPUTS):
                recipe.output(name)

        named = _named_fills(table, settings, kind)
        fills = dict(supplied)

        def find_fill(entry: Entry) -> Fill | None:
            name = entry.value
            if name not in fills:
                if kind == "edge" and name in EDGE_FILLS and name not in named:
                    raise PxbakeError(
                        f"no {name} is given, and the edge has no default",
                        where=entry.where,
                        hint=f'give the entry {name} = "...", or name a default under [fills]',
                    )
                own_settings = Entry(knobs.addressed_to(settings, name), "set")
                passed_on = Table({**options.only(*SHADE_OPTIONS, *TIMING_OPTIONS), "set": own_settings})
                fills[name] = self._fill(named.get(name, entry), passed_on, kind, frame)
            used.add(name)
            return fills[name]

        used: set[str] = set()
        layers = Layers(recipe, table.table("ramps"), self._palette, find_fill)
        if kind == "edge":
            layers.add_fill(find_fill(Entry("base", table.where)))
        if "ramp" in options and "ramp" not in table and not color:
            raise PxbakeError(f"{path.stem} has no ramp of its own to replace", where=options["ramp"].where)
        if "ramp" in table or (color and "layer" not in table):
            layers.add_own_ramp(options if "ramp" in options else table, color)
        layers.add_layers(table, color)
        self._check_unused(definitions, settings, recipe, chain, outputs)
        program = recipe.program()
        check_digits(layers.coats, program, table.table("stamps"))

        animation = _animation(table, options, kind)
        with located(path):
            clock, timing = _timings(animation, program.moves, layers.fills, "animation" in table and kind != "edge")
        shade = Shade().overridden(table.table("shade").allow(*Shade._fields)).overridden(options.only(*SHADE_OPTIONS))
        about = About(
            path=path,
            description=table.read("description", values.text, ""),
            knobs=knobs.knobs_of(definitions),
            ranges=knobs.read_ranges(table.table("ranges"), definitions),
            fills={name: entry.value for name, entry in named.items()},
            settable=frozenset(
                [*definitions, *(used & named.keys()) - {"top", "base"}, *_knobs_of_fills(fills, supplied)]
            ),
            animation=animation,
            filled_with=frozenset(used),
        )
        self._open.pop()
        return Asset(
            kind=kind,
            size=frame.size,
            inks=tuple(layers.inks),
            coats=tuple(layers.coats),
            fills=tuple(layers.fills),
            shade=shade,
            program=program,
            stage=Stage(frame.beyond, frame.zoom, LIGHTS[shade.light], animation.loop),
            clock=clock,
            timing=timing,
            anchor=frame.anchor,
            about=about,
        )

    def _fill(self, written: Entry, options: Table, host: Kind, frame: Frame) -> Fill | None:
        """A fill has its host's size, so that it wraps where that does. In a sprite, its own or `fill_size`."""
        if written.value.lower() == TRANSPARENT:
            return None
        with located(written.where):
            # A file that is filled with its own name means the next one in the look-up, as with `extends`.
            path = self._inputs.find(written.value, "material", written.file)
            self._inputs.toml(path)
            if path.resolve() in (each.resolve() for each in self._open):
                circle = " -> ".join(each.stem for each in [*self._open, path])
                raise PxbakeError(f"layers fill each other in a circle: {circle}")
            self._fills_loaded += 1
            if self._fills_loaded > limits.FILLS:
                raise PxbakeError(
                    f"there are more than {limits.FILLS} fills, with those inside them, which is the limit"
                )
        size: Size | None = frame.size if host != "sprite" or frame.beyond[0] == "wrap" else frame.fill_size
        if size:
            options = Table({**options, "size": Entry(size, written.where)})
        return Fill(self.load(path, options, "material", {}))

    def _check_unused(
        self, definitions: Table, settings: Table, recipe: Recipe, chain: list[Path], outputs: list[str]
    ) -> None:
        unused = definitions.only(*(definitions.keys() - recipe.used)).refuse_misplaced(_HOMES, "under [recipe]")
        inherited = [name for parent in chain[1:] for name in self._inputs.toml(parent).table("recipe")]
        knobs.check_spelling(unused, outputs + inherited)
        for name in knobs.knobs_of(unused).keys() - outputs:
            if name in settings or unused[name].file == chain[0]:
                where = settings.get(name, unused[name]).where
                self._inputs.remarks[f"{where}: nothing reads {quote(name)}, so it changes nothing"] = None


def _checked(table: Table, path: Path, kind: Kind) -> Table:
    if "source" in table or "tile" in table:
        what = CALLED["scene"] if "source" in table else "an atlas spec, for `pxbake atlas --spec`"
        raise PxbakeError(f"this is not {CALLED[kind].partition(',')[0]} but {what}", where=str(path))
    own: Kind = table.read("kind", values.choice(("material", "edge", "sprite")), "material")
    if own != kind:
        home = f"its name is looked up in {Path('materials', FOLDERS[own]).as_posix()}/"
        raise PxbakeError(
            f"this is not {CALLED[kind].partition(',')[0]} but {CALLED[own]}",
            where=str(path),
            hint=home if "kind" in table else f'if it is meant as one, write kind = "{kind}" at its top',
        )
    homes = _HOMES | ({"solid": "under [recipe]", "loop": "under [animation]"} if kind != "material" else {})
    sprite_keys = ["anchor", "wrap", "fill_size"] * (kind == "sprite")
    return table.refuse_misplaced(homes, "at the top").allow(*_KEYS, *_TABLES, *sprite_keys)


def _color_output(table: Table, chain: list[Path]) -> str | None:
    """Which of `value` and `tone` the recipe gives. A file that is layers alone needs neither."""
    definitions = table.table("recipe")
    given = [name for name in COLOR_OUTPUTS if name in definitions]
    if not given and not table.tables("layer"):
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
    return min(given, key=lambda name: chain.index(definitions[name].file or chain[0]), default=None)


def _named_fills(table: Table, settings: Table, kind: Kind) -> Table:
    defaults = Table.of(_SHOWN_WITH if kind == "edge" else {})
    named = defaults.overridden(table.table("fills"))
    named = named.overridden(settings.only(*named))
    for name in named:
        named.require(name, values.text)
        if name in table.table("fills") and name in table.table("recipe"):
            raise PxbakeError(
                f"{name!r} is both a fill and a name in [recipe]", where=named[name].where, hint="rename one of them"
            )
    return named


def _knobs_of_fills(fills: Mapping[str, Fill | None], supplied: Mapping[str, Fill | None]) -> list[str]:
    return [
        f"{name}.{knob}"
        for name, fill in fills.items()
        if fill and name not in supplied and isinstance(fill.source, Asset)
        for knob in fill.source.about.settable
    ]


def _animation(table: Table, options: Table, kind: Kind) -> Timing:
    written = table.table("animation").allow(*TIMING_OPTIONS, *["loop"] * (kind == "sprite"))
    written = written.overridden(options.only(*TIMING_OPTIONS))
    return Timing(
        written.read("frames", values.frames, 8),
        written.read("fps", values.fps, 8.0),
        written.read("loop", values.switch, True),
    )


def _timings(animation: Timing, moves: bool, fills: list[Fill], has_own_loop: bool) -> tuple[Timing, Timing]:
    """The recipe's clock and the whole asset's. Without a loop of its own, a recipe keeps time with its fills."""
    of_fills = together(fill.source.timing for fill in fills)
    if not (moves and animation.moves):
        return STILL, of_fills
    if of_fills.moves and not has_own_loop:
        return of_fills, of_fills
    return animation, together([animation, of_fills]) if animation.loop else animation
