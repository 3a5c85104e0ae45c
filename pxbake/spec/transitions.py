"""Reads how a terrain ends: the ragged edge's knobs, or an edge with its trim."""

from pxbake.asset.asset import Asset
from pxbake.asset.coats import Fill
from pxbake.asset.knobs import addressed_to, settings_of
from pxbake.asset.load import TIMING_OPTIONS, load_asset
from pxbake.asset.shade import LIGHTS, SHADE_OPTIONS, Shading
from pxbake.errors import PxbakeError
from pxbake.read.table import Located, Table
from pxbake.source import Look
from pxbake.spec.declared import Declared
from pxbake.spec.looks import Looks
from pxbake.terrain.edged import Edged
from pxbake.terrain.outline import RAGGED_OPTIONS, Raggedness, check_tile_size
from pxbake.terrain.ragged import Ragged


def ragged_transition(entry: Declared, base: Look | None, looks: Looks) -> Look:
    top = entry.shown.look
    options = looks.options.only("light", *RAGGED_OPTIONS).overridden(entry.table)
    shade = top.source.shade if isinstance(top.source, Asset) else Shading().overridden(options.only("light"))
    # Each top has an outline of its own, or two coasts would run in step.
    outline_seed = top.seed + sum(map(ord, entry.shown.stem))
    return Look(
        Ragged(top, base, Raggedness.read(options, top.source.size), LIGHTS[shade.light], outline_seed), top.seed
    )


def edged_transition(entry: Declared, base: Look | None, trim: Look | None, looks: Looks) -> Look:
    table, top = entry.table, entry.shown.look
    check_tile_size(top.source.size)
    path = looks.inputs.find_written(table["edge"], "edge")
    passed_on = (*SHADE_OPTIONS, *(TIMING_OPTIONS if entry.shown.key == "material" else ()))
    options = looks.options.only("set", *passed_on).overridden(table.only("set", *passed_on))
    settings = settings_of(options)
    own = {
        "set": Located(settings.overridden(addressed_to(settings, "edge")), "set"),
        "size": Located(top.source.size, ""),
    }
    fills = {"top": Fill(*top), "base": Fill(*base) if base else None} | ({"trim": Fill(*trim)} if trim else {})
    edge = load_asset(path, looks.inputs, Table({**options, **own}), looks.palette, "edge", fills)
    if looks.projection.has_depth and edge.about.view != "top":
        raise PxbakeError(
            f"the edge {edge.name} is drawn in {edge.about.view} view, so it can't lie flat on a diamond",
            where=table["edge"].where,
            hint="use one that is seen from the top, such as shore, fringe or square; `side` makes cliffs and walls",
        )
    if trim and "trim" not in edge.about.filled_with:
        raise PxbakeError(f"the edge {edge.name} uses no trim", where=table["trim"].where, hint="leave it out")
    return Look(Edged(edge), top.seed)
