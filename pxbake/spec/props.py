"""Which entries are props; and where each stands, which way it faces, and its shadow and light."""

from collections.abc import Collection

from pxbake.asset.lit import with_light
from pxbake.asset.wrapped import Flipped
from pxbake.errors import PxbakeError, located
from pxbake.picture import Size
from pxbake.projection import Projection
from pxbake.read import values
from pxbake.source import Look
from pxbake.spec.draft import Draft, anchored
from pxbake.spec.keys import MATERIAL
from pxbake.spec.spec import mask_name


def may_be_a_tile(draft: Draft) -> bool:
    """It is one if it has the cell's size, which a material always has."""
    return draft.kind != MATERIAL and not draft.is_prop


def stand(draft: Draft, cell: Size, projection: Projection, mirrored_by_rules: Collection[str]) -> None:
    """Gives a prop its `anchor`, its shadow and halo, and the look of its mirrored copies. A tile has none of them."""
    table, (source, seed) = draft.table, draft.look
    is_mirrored_by_a_rule = draft.is_prop and mask_name(draft.own_name or draft.stem).casefold() in mirrored_by_rules
    has_mirrored_copies = draft.flip == "random" or is_mirrored_by_a_rule
    fits = source.size == cell and "anchor" not in table
    if draft.kind == MATERIAL or (may_be_a_tile(draft) and fits):
        if has_mirrored_copies:
            raise PxbakeError(
                "a mirrored tile wouldn't meet its neighbours, so only a prop is flipped at random",
                where=table.get("flip", table[draft.kind]).where,
                hint="`variants` gives a tile other pictures",
            )
        return
    if draft.is_terrain or table.read("tile", values.switch, False):
        size = (source.as_diamond or source).size
        if projection.grid(cell) != cell and size[0] != size[1]:
            raise PxbakeError(
                "an isometric tile is a square of {}x{} or a diamond of {}x{}, and this is {}x{}".format(
                    *cell, *projection.grid(cell), *size
                ),
                where=table.where,
                hint="a spec's `size` is half its diamonds' width, and a diamond needs tile = true",
            )
        raise PxbakeError(
            "only what has the cell's size, {}x{}, can be a tile, and this is {}x{}".format(*cell, *size),
            where=table.where,
            hint="give the spec that `size`" + ("" if draft.is_terrain else ", or leave out `tile`"),
        )
    standing = source if draft.flip is True else anchored(source, draft.settings)
    with located(table.where):
        lit = with_light(standing, draft.settings, projection)
    draft.anchor = lit.anchor
    if lit is not standing:
        draft.look = Look(lit, seed)
    if has_mirrored_copies:
        draft.mirrored = Look(with_light(Flipped(standing), draft.settings, projection), seed)
