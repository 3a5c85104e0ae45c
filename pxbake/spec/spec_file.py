"""From what is asked to a `Spec`. No `Table` goes further than this."""

from collections.abc import Sequence

from pxbake import limits
from pxbake.asset.asset import Asset
from pxbake.asset.diamond import room_for
from pxbake.asset.knobs import check_settings_apply, settings_of
from pxbake.asset.light_maps import LightMaps
from pxbake.asset.load import TIMING_OPTIONS
from pxbake.asset.shade import SHADE_OPTIONS, Shading
from pxbake.asset.sprite import anchor_point
from pxbake.color.rgb import parse_hex
from pxbake.errors import PxbakeError, located
from pxbake.layout import BLOB47, CORNER16
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.palette import read_palette
from pxbake.read.table import Table
from pxbake.spec import declared
from pxbake.spec.asked import Asked
from pxbake.spec.composites import Composites
from pxbake.spec.declared import Declared, declare
from pxbake.spec.grounds import Grounds
from pxbake.spec.looks import Looks
from pxbake.spec.names import check_names, check_symbols, earlier_names
from pxbake.spec.references import References
from pxbake.spec.sides import check_projected, sides_of
from pxbake.spec.spec import Backdrop, Entry, Gaps, Spec, Terrain
from pxbake.spec.unheeded import unheeded_options
from pxbake.terrain.outline import Raggedness

_FLAGS_THAT_SHAPE_TILES = ("variants", *TIMING_OPTIONS, "layout", "set", "size", *declared.EDGE_KEYS)
_SPRITE_GRID = (16, 16)
_GAP = values.whole(0, 256)


def read_spec(asked: Asked, inputs: Inputs) -> Spec:
    options = asked.options
    palette = read_palette(options, inputs)
    looks = Looks(options, palette, inputs)
    scale = options.read("scale", values.multiplier, 1)
    columns = options.read("columns", values.columns, None)
    gaps = Gaps(
        options.read("padding", _GAP, 0), options.read("extrude", _GAP, 0), options.read("pot", values.switch, False)
    )
    _check_count(asked, looks, scale, columns, gaps)
    written = [declare(table, looks) for table in asked.entries]
    references = References(written, looks)
    drawn = (entry.shown.look.source.size for entry in written if _may_be_a_tile(entry))
    cell = looks.cell_size(min(drawn, default=_SPRITE_GRID))
    with located(options["size"].where if "size" in options else options.where):
        looks.projection.grid(cell)
    composites = Composites(references, looks)
    grounds = Grounds(references, composites, looks)
    was = earlier_names(references, options)
    entries = tuple(_entry(entry, references, grounds, composites, options, cell, was) for entry in written)
    backdrops = tuple(_backdrop(table, looks) for table in options.tables("backdrop"))
    removed = options.read("removed", declared.names, ())
    check_names(entries, written, removed, options)
    check_symbols(entries, written)
    _check_options(options, entries, written, looks, composites, cell)
    check_projected(options, entries, written, looks.projection)
    return Spec(
        entries=entries,
        cell=cell,
        scale=scale,
        seed=options.read("seed", values.seed, 1),
        palette=palette,
        fits_as_a_set=options.read("fit", values.choice(("ramp", "set")), "ramp") == "set",
        maps=LightMaps.read(options),
        gaps=gaps,
        columns=columns,
        layout=options.read("layout", declared.layout, None),
        usual_layout=BLOB47 if any(entry.has_edge or "symbol" in entry.table for entry in written) else None,
        background=options.read("background", parse_hex, None),
        backdrops=backdrops,
        removed=removed,
        projection=looks.projection,
        room_for_sides=room_for(sides_of(entries)),
        path=asked.path,
        lock=options.path("lock") if "lock" in options else asked.path and asked.path.with_suffix(".lock"),
        flags_shape_tiles=any(flag.file is None for flag in options.only(*_FLAGS_THAT_SHAPE_TILES).values()),
    )


def _check_count(asked: Asked, looks: Looks, scale: int, columns: int | None, gaps: Gaps) -> None:
    """What is too large by the entries' own keys is refused before their files are loaded."""
    materials = [table for table in asked.entries if "material" in table]
    cells = 0
    for table in asked.entries:
        with located(table.where):
            cells += _fewest_cells(table, asked.options)
            limits.check_cells(cells)
    if len(backdrops := asked.options.tables("backdrop")) > limits.BACKDROPS:
        raise PxbakeError(
            f"there are {len(backdrops):,} backdrops; the limit is {limits.BACKDROPS}",
            where=asked.options["backdrop"].where,
        )
    if (edged := sum("edge" in table for table in asked.entries)) > limits.ENTRIES_WITH_AN_EDGE:
        raise PxbakeError(
            f"{edged:,} entries have an edge; the limit is {limits.ENTRIES_WITH_AN_EDGE}",
            where=asked.options.where,
            hint="split the spec",
        )
    if materials and columns:
        width, height = declare(materials[0], looks).shown.look.source.size
        gaps.packing((width * scale, height * scale), columns, len(materials))


def _fewest_cells(entry: Table, options: Table) -> int:
    inherited = options.only("variants", "layout") if "material" in entry else options.only("layout")
    keys = inherited.overridden(entry)
    variants = keys.read("variants", declared.variant_count, 1)
    if "over" in entry:
        return variants + len(keys.read("layout", declared.layout, CORNER16).masks) - 1
    return variants * entry.read("frames", values.frames, 1)


def _may_be_a_tile(entry: Declared) -> bool:
    """It is one if it has the cell's size, which a material always has."""
    return entry.shown.key != "material" and not entry.is_prop


def _entry(
    entry: Declared,
    references: References,
    grounds: Grounds,
    composites: Composites,
    options: Table,
    cell: Size,
    was: dict[Declared, tuple[str, ...]],
) -> Entry:
    table, base = entry.table, references.base_of(entry)
    with located(table.where):
        terrain = None if entry.over is None else _terrain(entry, grounds, composites, options)
        anchor = _anchor(entry, cell)
        source, has_frames = entry.shown.look.source, table.read("frames", values.frames, 1) > 1
        if has_frames and isinstance(source, Asset) and not (terrain and terrain.transition.timing.moves):
            source.check_moves()
        if "set" in table and entry.shown.key != "fire":
            settable = entry.shown.settable | composites.fill_knobs(entry)
            check_settings_apply(settings_of(table), settable | (terrain.transition.knobs if terrain else set()))
    return Entry(
        name=references.name_of(entry),
        where=table.where,
        ground=grounds.of(entry),
        variants=entry.variants,
        terrain=terrain,
        anchor=anchor,
        symbol=table.read("symbol", declared.symbol, None),
        was=was[entry],
        base_was=was[base.entry] if base and base.entry else (),
        material=entry.shown.stem,
        is_named=entry.own_name is not None,
        covers=_covers(table, anchor),
    )


def _covers(table: Table, anchor: tuple[int, int] | None) -> bool:
    covers = table.read("covers", values.switch, False)
    if covers and anchor is not None:
        raise PxbakeError("only a tile covers its cell", where=table["covers"].where, hint="add tile = true")
    return covers


def _terrain(entry: Declared, grounds: Grounds, composites: Composites, options: Table) -> Terrain:
    table = entry.table
    return Terrain(
        base=grounds.under(entry),
        transition=composites.transition(entry).source,  # type: ignore[arg-type]
        seed=entry.shown.look.seed,
        asked_layout=table.read("layout", declared.layout, options.read("layout", declared.layout, None)),
        slopes=table.read("slopes", declared.slopes, ()),
        edge_variants=table.read("edge_variants", declared.edge_variant_count, 1),
    )


def _anchor(entry: Declared, cell: Size) -> tuple[int, int] | None:
    """None for a tile. All else is a prop."""
    source = entry.shown.look.source
    width, height = source.size
    if entry.shown.key == "material" or (_may_be_a_tile(entry) and source.size == cell):
        return None
    if entry.over is not None or entry.table.read("tile", values.switch, False):
        raise PxbakeError(
            f"only what has the cell's size, {cell[0]}x{cell[1]}, can be a tile, and this is {width}x{height}",
            hint="give the spec that `size`" + ("" if entry.over else ", or leave out `tile`"),
        )
    usual = source.anchor if isinstance(source, Asset) else (width // 2, height)
    return entry.table.read("anchor", anchor_point, usual)


def _backdrop(table: Table, looks: Looks) -> Backdrop:
    table.allow("sprite", "image", "y", "parallax", "seed", "set", "ramp", "size")
    key = "image" if "image" in table else "sprite"
    table.require(key, values.text, 'for example: sprite = "hills"')
    table.allow(key, "y", "parallax", *(("seed", "set", "ramp", "size") if key == "sprite" else ()))
    shown = looks.show(key, table[key], table)
    check_settings_apply(settings_of(table), shown.settable)
    y = table.read("y", values.whole(-limits.PIXELS, limits.PIXELS), None)
    return Backdrop(shown.stem, shown.look, y, table.read("parallax", values.number(0, 8), 1.0))


def _check_options(
    options: Table,
    entries: Sequence[Entry],
    written: Sequence[Declared],
    looks: Looks,
    composites: Composites,
    cell: Size,
) -> None:
    """What the whole spec sets is checked, whether or not an entry needs it, and must reach at least one."""
    Raggedness.check(options, cell)
    Shading().overridden(options.only(*SHADE_OPTIONS))
    options.read("fps", values.fps, None)
    options.read("variants", declared.variant_count, None)
    transitions = [entry.terrain.transition for entry in entries if entry.terrain]
    if settings := settings_of(options):
        knobs = [
            *(shown.settable for shown in looks.loaded),
            *(each.knobs for each in transitions),
            *map(composites.fill_knobs, written),
        ]
        check_settings_apply(settings, (name for names in knobs for name in names))
    sources = (shown.look.source for shown in looks.loaded if shown.key == "material")
    materials = [source for source in sources if isinstance(source, Asset)]
    moves = any(each.can_move for each in materials) or any(each.timing.moves for each in transitions)
    if options.read("frames", values.frames, 1) > 1 and materials and not moves:
        materials[0].check_moves()
    looks.inputs.remarks |= dict.fromkeys(unheeded_options(options, entries, written, looks.loaded))
