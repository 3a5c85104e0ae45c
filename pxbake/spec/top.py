"""Checks the keys at the top of a spec, and finds those, there or on an entry, that change nothing."""

from collections.abc import Iterator, Sequence

from pxbake.asset.blocks import check_side_keys
from pxbake.asset.knobs import check_settings_apply, settings_of
from pxbake.asset.light_maps import LightMaps
from pxbake.asset.lit import CASTS_NONE, shadow_color
from pxbake.asset.shade import SHADE_OPTIONS, Shading
from pxbake.asset.sprite import read_zoom
from pxbake.picture import Size
from pxbake.read import values
from pxbake.source import Source
from pxbake.spec import parsers
from pxbake.spec.entry import Entry
from pxbake.spec.keys import KEYS
from pxbake.spec.resolver import Resolver
from pxbake.terrain.outline import RAGGED_OPTIONS, Raggedness

_WHY_NOT = {
    **dict.fromkeys(SHADE_OPTIONS, "a recipe that gives `tone` draws its own light"),
    **dict.fromkeys(RAGGED_OPTIONS, "it shapes a terrain that has no edge, and there is none"),
    "facings": "there is no figure",
}


def check_top(entries: Sequence[Entry], resolver: Resolver, cell: Size) -> None:
    """What the whole spec sets is checked, whether or not an entry needs it, and must reach at least one."""
    sources, options = resolver.sources, resolver.sources.top
    Raggedness.check(options, cell)
    Shading().overridden(options.only(*SHADE_OPTIONS))
    options.read("drop_shadow", shadow_color, None)
    read_zoom(options)
    options.read("fps", values.fps, None)
    options.read("variants", parsers.variant_count, None)
    has_side = "side" in options or any("side" in draft.table for draft in resolver.drafts)
    check_side_keys(options, sources.projection, has_side)
    if settings := settings_of(options):
        knobs = [*(each.source.knobs for each in sources.loaded.values()), *map(resolver.knobs, resolver.drafts)]
        check_settings_apply(settings, (name for names in knobs for name in names))

    materials = [each.source for each in sources.materials]
    edges_move = any(entry.terrain.transition.timing.moves for entry in entries if entry.terrain)
    moves = edges_move or any(material.can_move for material in materials)
    if options.read("frames", values.frames, 1) > 1 and materials and not moves:
        materials[0].check_moves()
    sources.inputs.remarks |= dict.fromkeys(_unheeded(entries, resolver))


def _unheeded(entries: Sequence[Entry], resolver: Resolver) -> Iterator[str]:
    options = resolver.sources.top
    transitions = [entry.terrain.transition for entry in entries if entry.terrain]
    materials = [each.source for each in resolver.sources.materials]
    props = [entry.ground.look.source for entry in entries if entry.anchor]
    reasons = _not_heeded_by([*(each.source for each in resolver.sources.loaded.values()), *transitions, *props])
    if not any(source.timing.moves for source in (*materials, *transitions)):
        reasons["fps"] = "no material moves"
    if not materials:
        reasons |= dict.fromkeys(("frames", "variants"), "at the top of a spec, it reaches only materials")
    if not transitions and all(entry.variants == 1 for entry in entries):
        reasons["layout"] = "there is no terrain"
    if "normal" not in LightMaps.read(options).names:
        reasons["green_down"] = "there is no normal map"
    if not props:
        reasons["drop_shadow"] = "there is no prop"
    if not any(each.kind in KEYS["zoom"].on for each in resolver.sources.loaded.values()):
        reasons["zoom"] = "there is no sprite, figure or flame"
    has_spec_file = any(entry.where for entry in entries)
    if "lock" not in options and not has_spec_file:
        reasons |= dict.fromkeys(("was", "removed"), "there is no lock")
    yield from options.unheeded(reasons)
    yield from _not_redrawn(resolver)

    for entry, draft in zip(entries, resolver.drafts, strict=True):
        if not draft.look.source.casts_shadow and draft.table.read("drop_shadow", shadow_color, None):
            yield from draft.table.unheeded({"drop_shadow": CASTS_NONE})
        if "size" in draft.table:
            yield from draft.table.unheeded({"zoom": "its `size` says how large it is"})
        if draft.table.has_any(keys := (*SHADE_OPTIONS, "fps", "loop")):
            sources = [draft.look.source, *([entry.terrain.transition] if entry.terrain else [])]
            own_reasons = _not_heeded_by(sources)
            if not any(source.timing.moves or source.animations for source in sources):
                own_reasons |= dict.fromkeys(("fps", "loop"), "nothing moves")
            yield from draft.table.only(*keys).unheeded(own_reasons)


def _not_redrawn(resolver: Resolver) -> Iterator[str]:
    """What the `zoom` at the top can only enlarge. An entry with a zoom or a size of its own has been seen to."""
    top = resolver.sources.top.only("zoom")
    reached = (draft for draft in resolver.drafts if not draft.table.only("zoom", "size"))
    if read_zoom(top) != 1 and (names := [resolver.name_of(each) for each in reached if each.look.source.is_stamped]):
        yield (
            f"{top['zoom'].where}: these have stamps, whose pixels are scaled and not redrawn: {', '.join(names)}; "
            "give a prop a `zoom` of its own to accept that"
        )


def _not_heeded_by(sources: Sequence[Source]) -> dict[str, str]:
    return {key: why for key, why in _WHY_NOT.items() if not any(key in source.heeds for source in sources)}
