"""From the file of a material, an edge or a sprite to an `Asset`."""

from collections.abc import Container, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pxbake import limits
from pxbake.asset import keys, knobs
from pxbake.asset.asset import About, Asset
from pxbake.asset.beneath import as_stacked
from pxbake.asset.coats import MASKS, Fill
from pxbake.asset.fills import Fills, named_fills
from pxbake.asset.layers import COLOR_OUTPUTS, Layers
from pxbake.asset.nested import NestedSprites
from pxbake.asset.ramps import Ramps, letters_of
from pxbake.asset.shade import LIGHTS, SHADE_OPTIONS, Shading
from pxbake.asset.sprite import Extent, read_extent
from pxbake.color.rgb import GamePalette
from pxbake.errors import PxbakeError, located, quote, with_article
from pxbake.field.grid import Stage
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.kinds import Kind
from pxbake.read.table import Located, Table
from pxbake.recipe.compile import Recipe
from pxbake.timing import STILL, Timing, together

# The name of the terrain where nothing is drawn.
TRANSPARENT = "transparent"
TIMING_OPTIONS = ("frames", "fps")
# The fills of an edge that an entry supplies.
EDGE_FILLS = ("top", "base", "trim")

_USUAL_SIZES = {"material": (32, 32), "edge": (16, 16)}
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
    return _Loader(inputs, palette).load(path, options, kind, supplied or {}, hosts=())


class _File(NamedTuple):
    """A file, laid over those that it extends, and what is asked of it."""

    kind: Kind
    # The file itself, the one that it extends, and so on.
    chain: list[Path]
    table: Table
    options: Table
    # The files that it is a fill of, the outermost first.
    hosts: tuple[Path, ...]
    # Of a sprite in a layer: how much larger than its own size its host is drawn.
    zoom: tuple[float, float]

    @property
    def path(self) -> Path:
        return self.chain[0]

    @property
    def definitions(self) -> Table:
        return self.table.table("recipe")

    @property
    def settings(self) -> Table:
        return knobs.settings_of(self.options)


class _Loader:
    """Loads one file, and those that fill its layers."""

    def __init__(self, inputs: Inputs, palette: GamePalette | None) -> None:
        self._inputs, self._palette = inputs, palette
        self._fills_loaded = self._characters_in_fills = 0

    def load(
        self,
        path: Path,
        options: Table,
        kind: Kind,
        supplied: Mapping[str, Fill | None],
        hosts: tuple[Path, ...],
        zoom: tuple[float, float] = (1, 1),
    ) -> Asset:
        chain = self._inputs.chain(path, kind)
        file = _File(kind, chain, self._inputs.merged(chain), options, hosts, zoom)
        keys.check_keys(file.table, path, kind)
        if hosts:
            self._count_characters(file)

        recipe, extent = _recipe_and_extent(file)
        named = named_fills(file.table, Table.of(_SHOWN_WITH if kind == "edge" else {}), file.settings)
        fills = Fills(
            named, as_stacked(supplied, file.table.table("stacked"), named), partial(self._load_fill, file, extent)
        )
        ramps = Ramps(file.table, self._palette, self._inputs)
        find, load = partial(self._find_sprite, file), partial(self._load_sprite, file)
        sprites = NestedSprites(recipe, extent, file.settings, ramps, find, load)
        layers = Layers(recipe, ramps, fills.find, sprites.fill)
        _add_layers(layers, file, recipe, fills)
        casts_shadow = _read_casts(file, recipe)
        self._check_unread(file, recipe, ramps, fills)
        program = recipe.program()
        coated = layers.coated(program, file.table.table("stamps"))

        animation, shade = _animation(file), _shade(file)
        with located(path):
            clock, timing = _clock_and_timing(file, animation, program.moves, coated.fills)
        return Asset(
            name=path.stem,
            kind=kind,
            size=extent.size,
            inks=tuple(coated.inks),
            coats=tuple(coated.coats),
            fills=tuple(coated.fills),
            shade=shade,
            program=program,
            stage=Stage(extent.beyond, extent.zoom, LIGHTS[shade.light], animation.loop, slice=extent.slice),
            clock=clock,
            timing=timing,
            anchor=extent.anchor,
            casts_shadow=casts_shadow,
            about=_about(file, fills, sprites, animation),
        )

    def _load_fill(self, host: _File, extent: Extent, name: str, written: Located) -> Fill | None:
        """`name` is what the host's layers call it, and `written` names the material."""
        if host.kind == "edge" and name in EDGE_FILLS and name not in {**_SHOWN_WITH, **host.table.table("fills")}:
            raise PxbakeError(
                f"no {name} is given, and the edge has no default",
                where=written.where,
                hint=f'give the entry {name} = "...", or name a default under [fills]',
            )
        if written.value.lower() == TRANSPARENT:
            return None
        hosts = (*host.hosts, host.path)
        with located(written.where):
            path = self._find_fill(written, "material", hosts)
        options = dict(host.options.only(*SHADE_OPTIONS, *TIMING_OPTIONS))
        options["set"] = Located(knobs.addressed_to(host.settings, name), "set")
        # Where its host wraps, a fill has the host's size, so that it wraps there too.
        if size := extent.size if extent.beyond[0] == "wrap" else extent.fill_size:
            options["size"] = Located(size, written.where)
        return Fill(self.load(path, Table(options), "material", {}, hosts))

    def _find_sprite(self, host: _File, written: Located) -> tuple[Path, Table]:
        with located(written.where):
            if host.kind != "sprite":
                raise PxbakeError(
                    f"only a sprite can hold a sprite, and this is {with_article(host.kind)}",
                    hint="a tile repeats, so strew a stamp over it with scatter()",
                )
            path = self._find_fill(written, "sprite", (*host.hosts, host.path))
        return path, self._inputs.extended(path, "sprite").table("recipe")

    def _load_sprite(self, host: _File, path: Path, options: Table, zoom: tuple[float, float]) -> Asset:
        passed_on = host.options.only(*SHADE_OPTIONS, *TIMING_OPTIONS)
        return self.load(path, passed_on.overridden(options), "sprite", {}, (*host.hosts, host.path), zoom)

    def _find_fill(self, written: Located, kind: Kind, hosts: tuple[Path, ...]) -> Path:
        # A file that is filled with its own name means the next one in the look-up, as with `extends`.
        path = self._inputs.find_written(written, kind)
        if path.resolve() in (host.resolve() for host in hosts):
            circle = " -> ".join(each.stem for each in (*hosts, path))
            raise PxbakeError(f"layers fill each other in a circle: {circle}")
        self._fills_loaded += 1
        if self._fills_loaded > limits.FILLS:
            raise PxbakeError(f"there are more than {limits.FILLS} fills, with those inside them, which is the limit")
        return path

    def _count_characters(self, fill: _File) -> None:
        """Each file has a limit of its own, but many long ones would be slow even to refuse."""
        written = (entry.value for table in (fill.definitions, *fill.table.tables("layer")) for entry in table.values())
        self._characters_in_fills += sum(len(text) for text in written if isinstance(text, str))
        if self._characters_in_fills > limits.RECIPE_LENGTH:
            raise PxbakeError(
                f"its fills' recipes have more than {limits.RECIPE_LENGTH:,} characters in all, which is the limit",
                where=str(fill.hosts[0]),
            )

    def _check_unread(self, file: _File, recipe: Recipe, ramps: Ramps, fills: Fills) -> None:
        """What looks like a slip is an error. Any other knob, ramp or fill that nothing reads gets a remark."""
        outputs = [*COLOR_OUTPUTS, *keys.other_outputs(file.kind)]
        unread = _without(file.definitions, recipe.used)
        keys.check_none_misplaced(unread, file.kind)
        inherited = [name for parent in file.chain[1:] for name in self._inputs.toml(parent).table("recipe")]
        knobs.check_spelling(unread, outputs + inherited)

        idle = [
            *_without(unread.only(*knobs.knobs_of(unread)), outputs).items(),
            *_without(file.table.table("ramps"), ramps.used).items(),
            *_without(file.table.table("fills"), fills.used).items(),
        ]
        settings = file.settings
        for name, entry in idle:
            # A parent's knob is idle whenever a child replaces what read it.
            if name in settings or entry.file == file.path:
                where = settings.get(name, entry).where
                self._inputs.remarks[f"{where}: nothing reads {quote(name)}, so it changes nothing"] = None


def _add_layers(layers: Layers, file: _File, recipe: Recipe, fills: Fills) -> None:
    """From the bottom up: an edge's base, what the recipe itself paints, and each `[[layer]]`."""
    table, options = file.table, file.options
    color = keys.color_output(table, file.chain)
    for name in (color, *keys.other_outputs(file.kind)):
        if name and name in file.definitions:
            recipe.output(name)

    if file.kind == "edge":
        layers.add_fill(fills.find(Located("base", table.where)))
    if "ramp" in options:
        if "ramp" not in table and not color:
            raise PxbakeError(f"{file.path.stem} has no ramp of its own to replace", where=options["ramp"].where)
        layers.add_own_ramp(options, color)
    elif "ramp" in table or not table.tables("layer"):
        layers.add_own_ramp(table, color)
    layers.add_layers(table, color)
    if not layers.paints:
        raise PxbakeError(
            "no layer paints anything",
            where=table["layer"].where,
            hint="give one a ramp and a tone, or a material that isn't transparent",
        )


def _without(table: Table, names: Container[str]) -> Table:
    return Table({name: entry for name, entry in table.items() if name not in names})


def _recipe_and_extent(file: _File) -> tuple[Recipe, Extent]:
    """A sprite's size may come from its recipe, while an edge's recipe may read its size."""
    definitions = file.definitions.overridden(file.settings.only(*file.definitions))
    stamps, letters = file.table.table("stamps"), letters_of(file.table)
    if file.kind == "sprite":
        recipe = Recipe(definitions, stamps, file.kind, letters=letters)
        return recipe, read_extent(file.table, file.options, recipe, file.zoom)
    parse_size = _edge_size if file.kind == "edge" else values.size
    size = file.options.read("size", parse_size, file.table.read("size", parse_size, _USUAL_SIZES[file.kind]))
    given = {"tile_size": min(size)} if file.kind == "edge" else {}
    return Recipe(definitions, stamps, file.kind, given, letters), Extent(size)


def _read_casts(file: _File, recipe: Recipe) -> bool:
    """Whether it has a shadow: an effect or a panel has none unless it says so. A mask becomes an output."""
    if "casts" not in file.table:
        return _animation(file).loop and "slice" not in file.table
    casts = file.table["casts"]
    if isinstance(casts.value, bool):
        return casts.value
    recipe.output(MASKS["casts"], casts)
    return True


def _edge_size(written: object) -> Size:
    size, (least, most) = values.size(written), limits.EDGE_SIDES
    if min(size) < least or max(size) > most:
        raise PxbakeError(f"an edge's tile is {least} to {most} pixels a side, and this is {size[0]:,} x {size[1]:,}")
    return size


def _shade(file: _File) -> Shading:
    written = file.table.table("shade").allow(*Shading._fields)
    return Shading().overridden(written).overridden(file.options.only(*SHADE_OPTIONS))


def _animation(file: _File) -> Timing:
    allowed = (*TIMING_OPTIONS, "loop") if file.kind == "sprite" else TIMING_OPTIONS
    written = file.table.table("animation").allow(*allowed)
    written = written.overridden(file.options.only(*TIMING_OPTIONS))
    return Timing(
        written.read("frames", values.frames, 8),
        written.read("fps", values.fps, 8.0),
        written.read("loop", values.switch, True),
    )


def _clock_and_timing(file: _File, animation: Timing, recipe_moves: bool, fills: list[Fill]) -> tuple[Timing, Timing]:
    """The timing of the recipe alone, and that of the whole with its fills."""
    clock = animation if recipe_moves and animation.moves else STILL
    of_fills = [fill.source.timing for fill in fills if fill.source.timing.moves]
    if not of_fills:
        return clock, clock
    if not animation.loop:
        # An effect lasts as long as it says, and its fills needn't come round.
        return clock, animation
    has_own_loop = "animation" in file.table and file.kind != "edge"
    if clock.moves and not has_own_loop:
        clock = together(of_fills)
    return clock, together([clock, *of_fills])


def _about(file: _File, fills: Fills, sprites: NestedSprites, animation: Timing) -> About:
    # An edge's top and base are the entry's to name.
    given_by_entry = _SHOWN_WITH if file.kind == "edge" else {}
    settable_fills = [name for name in fills.named if name in fills.used and name not in given_by_entry]
    return About(
        path=file.path,
        description=file.table.read("description", values.text, ""),
        knobs=knobs.knobs_of(file.definitions),
        ranges=knobs.read_ranges(file.table.table("ranges"), file.definitions),
        fills={name: entry.value for name, entry in fills.named.items()},
        settable=frozenset([*file.definitions, *settable_fills, *fills.knobs, *sprites.knobs]),
        animation=animation,
        filled_with=frozenset(fills.used),
        view=file.table.read("view", values.choice(keys.VIEWS), "top"),
    )
