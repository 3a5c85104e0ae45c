"""From what is asked to a `Spec`. No `Table` goes further than this."""

from dataclasses import replace

from pxbake import limits
from pxbake.asset.diamond import room_for
from pxbake.asset.knobs import check_settings_apply, settings_of
from pxbake.asset.light_maps import LightMaps
from pxbake.asset.load import TIMING_OPTIONS
from pxbake.color.rgb import parse_hex
from pxbake.errors import PxbakeError, located
from pxbake.imported.names import image_name
from pxbake.layout import BLOB47, CORNER16
from pxbake.picture import scaled
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.palette import read_palette
from pxbake.read.table import Table
from pxbake.spec import parsers
from pxbake.spec.asked import Asked
from pxbake.spec.blame import blamed_on
from pxbake.spec.draft import EDGE_KEYS, Draft, read_draft
from pxbake.spec.grounds import Grounds
from pxbake.spec.keys import FIGURE, SHAPING_A_SOURCE
from pxbake.spec.markers import is_marker, read_marker
from pxbake.spec.names import check_names, check_symbols, earlier_names
from pxbake.spec.props import may_be_a_tile, stand
from pxbake.spec.read_entry import read_entry
from pxbake.spec.resolver import Resolver
from pxbake.spec.rules import mirrored_by_rules, read_rules
from pxbake.spec.sources import Sources, as_written
from pxbake.spec.spec import Backdrop, Gaps, Spec
from pxbake.spec.stacking import check_placing, stack_of, with_twins
from pxbake.spec.top import check_top

_FLAGS_THAT_SHAPE_TILES = ("variants", *TIMING_OPTIONS, "layout", "set", "size", *EDGE_KEYS)
_SPRITE_GRID = (16, 16)
# The largest texture that every GPU takes.
_USUAL_PAGE_SIZE = 4096
_GAP = values.whole(0, 256)


def read_spec(asked: Asked, inputs: Inputs) -> Spec:
    options, marker_tables = asked.options, list(filter(is_marker, asked.entries))
    asked = asked._replace(entries=[table for table in asked.entries if not is_marker(table)])
    if not asked.entries:
        raise PxbakeError("the spec has no tiles", where=options.where, hint='add a [[tile]] with material = "stone"')
    palette = read_palette(options, inputs)
    sources = Sources(options, palette, inputs)
    scale = options.read("scale", values.multiplier, 1)
    columns = options.read("columns", values.columns, None)
    gaps = Gaps(
        options.read("padding", _GAP, 0), options.read("extrude", _GAP, 0), options.read("pot", values.switch, False)
    )
    _check_count(asked, sources, scale, columns, gaps)

    drafts = _read_drafts(asked.entries, sources, scale)
    resolver = Resolver(drafts, sources)
    cell = sources.cell_size(
        min((each.look.source.size for each in drafts if may_be_a_tile(each)), default=_SPRITE_GRID)
    )
    with located(options["size"].where if "size" in options else options.where):
        sources.projection.grid(cell)
    mirrored = mirrored_by_rules(options)
    for draft in drafts:
        stand(draft, cell, sources.projection, mirrored)
    grounds, was = Grounds(resolver), earlier_names(resolver, options)
    entries = tuple(read_entry(draft, resolver, grounds, was) for draft in drafts)
    backdrops = tuple(_backdrop(table, sources) for table in options.tables("backdrop"))
    ui = None
    if "ui" in options:
        # Imported only when needed, for a quick start.
        from pxbake.spec.ui import read_ui

        ui = read_ui(options.table("ui"), sources)
    removed = options.read("removed", parsers.names, ())
    check_names(entries, drafts, removed, options)
    markers = tuple(map(read_marker, marker_tables))
    check_symbols([*asked.entries, *marker_tables], [*entries, *markers], options)
    if stack := stack_of(entries, drafts):
        entries = tuple(with_twins(entry, entries, stack) for entry in entries)
    check_top(entries, resolver, cell)
    all_grounds = [*grounds.of.values(), *filter(None, grounds.under.values())]

    spec = Spec(
        markers=markers,
        stack=stack,
        empty=options.read("empty", parsers.empty, ""),
        entries=entries,
        cell=cell,
        scale=scale,
        seed=options.read("seed", values.seed, 1),
        palette=palette,
        fits_as_a_set=options.read("fit", values.choice(("ramp", "set")), "ramp") == "set",
        maps=LightMaps.read(options),
        gaps=gaps,
        columns=columns,
        page_size=options.read("page_size", values.whole(16, limits.IMAGE_SIDE), _USUAL_PAGE_SIZE),
        layout=options.read("layout", parsers.layout, None),
        usual_layout=BLOB47 if any(entry.table.has_any(("edge", "symbol", "height")) for entry in drafts) else None,
        background=options.read("background", parse_hex, None),
        backdrops=backdrops,
        ui=ui,
        removed=removed,
        projection=sources.projection,
        room_for_sides=room_for([ground.side for ground in all_grounds if ground.side]),
        path=asked.path,
        lock=options.path("lock") if "lock" in options else asked.path and asked.path.with_suffix(".lock"),
        flags_shape_tiles=any(flag.file is None for flag in options.only(*_FLAGS_THAT_SHAPE_TILES).values()),
    )
    check_placing(spec, drafts)
    return replace(spec, rules=read_rules(options, "rule", spec), land=read_rules(options, "land", spec))


def _check_count(asked: Asked, sources: Sources, scale: int, columns: int | None, gaps: Gaps) -> None:
    """What is too large by the entries' own keys is refused before their files are loaded."""
    materials = [table for table in asked.entries if "material" in table]
    cells = 0
    of_materials, of_others = asked.options.only("variants", "layout"), asked.options.only("layout")
    for table in asked.entries:
        cells += _fewest_cells(table, of_materials if "material" in table else of_others)
        limits.check_cells(cells, table.where)
    if len(backdrops := asked.options.tables("backdrop")) > limits.BACKDROPS:
        raise PxbakeError(
            f"there are {len(backdrops):,} backdrops; the limit is {limits.BACKDROPS}",
            where=asked.options["backdrop"].where,
        )
    figures = {as_written(table.only(FIGURE, *SHAPING_A_SOURCE)) for table in asked.entries if FIGURE in table}
    for count, things, limit in (
        (sum("edge" in table for table in asked.entries), "entries have an edge", limits.ENTRIES_WITH_AN_EDGE),
        (len(figures), "figures differ in their file or their settings", limits.FIGURES),
    ):
        if count > limit:
            raise PxbakeError(
                f"{count:,} {things}; the limit is {limit}", where=asked.options.where, hint="split the spec"
            )
    if materials and columns:
        size = read_draft(materials[0], sources).look.source.size
        gaps.packing(scaled(size, scale), columns, min(columns, len(materials)))


def _read_drafts(tables: list[Table], sources: Sources, scale: int) -> list[Draft]:
    """Only its file tells how large a prop is and how many cels it has, so those are counted as they are read."""
    drafts, cells, pixels = [], 0, 0
    for table in tables:
        drafts.append(draft := read_draft(table, sources))
        if not draft.is_prop:
            continue
        source = draft.look.source
        cels = draft.variants * sum(timing.frames for timing in source.animations.values() or [source.timing])
        cells, pixels = cells + cels, pixels + cels * source.size[0] * source.size[1] * scale**2
        with located(table.where):
            limits.check_cells(cells)
            limits.check_effort(pixels, source.cost(cels))
    for draft in (draft for draft in drafts if draft.is_prop):
        with blamed_on(draft.table.where):
            draft.look.source.check()
    return drafts


def _fewest_cells(entry: Table, inherited: Table) -> int:
    keys = inherited.overridden(entry)
    variants = keys.read("variants", parsers.variant_count, 1)
    if "over" in entry or "edge" in entry:
        return variants + len(keys.read("layout", parsers.layout, CORNER16).masks) - 1
    return variants * entry.read("frames", values.frames, 1)


def _backdrop(table: Table, sources: Sources) -> Backdrop:
    own_keys = {"sprite": ("seed", "set", "ramp", "size", "zoom"), "image": ("region", "key", "swap")}
    table.allow(*own_keys, "y", "above", "parallax", *own_keys["sprite"], *own_keys["image"])
    kind = "image" if "image" in table else "sprite"
    table.require(kind, values.text, 'for example: sprite = "hills"')
    table.allow(kind, "y", "above", "parallax", *own_keys[kind])
    look = sources.look(kind, table)
    check_settings_apply(settings_of(table), look.source.knobs)
    y, above = (table.read(key, values.whole(-limits.PIXELS, limits.PIXELS), None) for key in ("y", "above"))
    if y is not None and above is not None:
        raise PxbakeError("`y` places this backdrop already", where=table["above"].where, hint="leave one of them out")
    parallax = table.read("parallax", values.number(0, 8), 1.0)
    return Backdrop(image_name(sources.file(kind, table[kind])), look, y, above, parallax)
