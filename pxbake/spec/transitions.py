"""Loads what draws where a terrain ends: the ragged edge, or an edge's recipe with its trim."""

from pxbake.asset.coats import Fill
from pxbake.asset.knobs import addressed_to, settings_of
from pxbake.asset.load import TIMING_OPTIONS, load_asset
from pxbake.asset.shade import LIGHTS, Shading
from pxbake.errors import PxbakeError
from pxbake.read.table import Located, Table
from pxbake.source import Look, Transition
from pxbake.spec import keys
from pxbake.spec.draft import Draft
from pxbake.spec.sources import Sources
from pxbake.terrain.edged import Edged
from pxbake.terrain.outline import Raggedness, check_tile_size
from pxbake.terrain.ragged import Ragged


def load_transition(draft: Draft, base: Look | None, trim: Look | None, sources: Sources) -> Transition:
    for key, look in (("over", base), ("trim", trim)):
        if look and look.source.size != draft.look.source.size:
            raise PxbakeError(
                "this is {}x{}, and the terrain's top is {}x{}".format(*look.source.size, *draft.look.source.size),
                where=draft.table[key].where,
                hint="a terrain's top, base and trim are all of the cell's size: give the spec that `size`",
            )
    return _edged(draft, base, trim, sources) if draft.has_edge else _ragged(draft, base)


def _ragged(draft: Draft, base: Look | None) -> Ragged:
    top = draft.look
    light = top.source.light or Shading().overridden(draft.settings.only("light")).light
    # Each top has an outline of its own, or two coasts would run in step.
    outline_seed = top.seed + sum(map(ord, draft.stem))
    return Ragged(top, base, Raggedness.read(draft.settings, top.source.size), LIGHTS[light], outline_seed)


def _edged(draft: Draft, base: Look | None, trim: Look | None, sources: Sources) -> Edged:
    table, top = draft.table, draft.look
    check_tile_size(top.source.size)
    path = sources.inputs.find_written(table["edge"], "edge")
    options = sources.inherited[keys.EDGE].overridden(keys.reaching(keys.EDGE, table))
    if draft.kind != keys.MATERIAL:
        options = options.without(*TIMING_OPTIONS)
    settings = settings_of(options)
    own = {
        "set": Located(settings.overridden(addressed_to(settings, "edge")), "set"),
        "size": Located(top.source.size, ""),
    }
    fills = {"top": Fill(*top), "base": Fill(*base) if base else None} | ({"trim": Fill(*trim)} if trim else {})
    edge = load_asset(path, sources.inputs, Table({**options, **own}), sources.palette, "edge", fills)
    if edge.about.view != "top" and not sources.projection.has_side_view:
        raise PxbakeError(
            f"the edge {edge.name} is drawn in {edge.about.view} view, so it can't lie flat on a diamond",
            where=table["edge"].where,
            hint="use one that is seen from the top, such as shore, fringe or square; `side` makes cliffs and walls",
        )
    if trim and "trim" not in edge.about.filled_with:
        raise PxbakeError(f"the edge {edge.name} uses no trim", where=table["trim"].where, hint="leave it out")
    return Edged(edge)
