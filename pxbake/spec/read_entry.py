"""From a draft, once its names are resolved, to an `Entry`."""

from pxbake.asset.blocks import refuse_sides_of_prop
from pxbake.asset.knobs import check_settings_apply, settings_of
from pxbake.errors import PxbakeError
from pxbake.layout import in_every_form
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.spec import parsers
from pxbake.spec.blame import blamed_on
from pxbake.spec.draft import Draft
from pxbake.spec.entry import Entry, Terrain
from pxbake.spec.grounds import Grounds
from pxbake.spec.keys import FIRE, MATERIAL, plain_values
from pxbake.spec.markers import read_role
from pxbake.spec.resolver import Resolver


def read_entry(draft: Draft, resolver: Resolver, grounds: Grounds, was: dict[Draft, tuple[str, ...]]) -> Entry:
    table, base, anchor = draft.table, resolver.base_of(draft), draft.anchor
    with blamed_on(table.where):
        terrain = _terrain(draft, resolver, grounds) if draft.is_terrain else None
        if anchor:
            refuse_sides_of_prop(table)
        if table.read("frames", values.frames, 1) > 1 and not (terrain and terrain.transition.timing.moves):
            draft.look.source.check_moves()
        if "set" in table and draft.kind != FIRE:
            check_settings_apply(settings_of(table), resolver.knobs(draft))
    entry = Entry(
        name=resolver.name_of(draft),
        where=table.where,
        ground=grounds.of[draft],
        variants=draft.variants,
        terrain=terrain,
        anchor=anchor,
        mirrored=draft.mirrored,
        flips_at_random=draft.flip == "random",
        was=was[draft],
        base_was=was.get(base, ()) if base else (),
        material=draft.stem,
        is_named=draft.own_name is not None,
        role=read_role(table),
        stands=draft.kind != MATERIAL and not (anchor or terrain) and draft.look.source.see_through,
        **plain_values(table),
    )
    if entry.covers and anchor:
        table.refuse(["covers"], "only a tile covers its cell", "add tile = true")
    if not resolver.sources.projection.has_side_view:
        _refuse_side_view(entry, table)
    return entry


def _refuse_side_view(entry: Entry, table: Table) -> None:
    if entry.terrain and entry.terrain.slopes:
        hint = "leave them out; in a level, `--- up` raises a layer of blocks"
        table.refuse(["slopes"], "slopes are seen from the side, so an isometric terrain has none", hint)
    if entry.ground.traits.solid == "one-way":
        raise PxbakeError(
            "a one-way platform is seen from the side, so an isometric set has none",
            where=table["solid"].where if "solid" in table else entry.where,
            hint="write solid = true",
        )


def _terrain(draft: Draft, resolver: Resolver, grounds: Grounds) -> Terrain:
    slopes = draft.table.read("slopes", parsers.slopes, ())
    return Terrain(
        base=grounds.under[draft],
        transition=resolver.transition(draft),
        seed=draft.look.seed,
        asked_layout=draft.settings.read("layout", parsers.layout, None),
        slopes=in_every_form(slopes) if draft.is_stacked else slopes,
        edge_variants=draft.table.read("edge_variants", parsers.edge_variant_count, 1),
    )
