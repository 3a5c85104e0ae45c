"""The terrain sets that an editor's brush paints with."""

from collections.abc import Collection, Hashable

from pxbake.atlas.pieces import Piece
from pxbake.color.rgb import Rgb
from pxbake.errors import PxbakeError, quote
from pxbake.sheet import TRANSPARENT, TerrainLayout, TerrainSet


def terrain_sets(pieces: list[Piece], brush: TerrainLayout) -> tuple[TerrainSet, ...]:
    """One for each layout in use. A plain tile with variants is a terrain too, so that the brush scatters them."""
    joined = [(piece, piece.tile.joins) for piece in pieces if piece.tile.joins]
    used = dict.fromkeys(joins.layout for _, joins in joined if joins.layout)
    sets = []
    for layout in used or [brush]:
        colors: dict[str, Rgb] = {}
        for piece, joins in joined:
            if joins.layout == layout or (joins.layout is None and piece.variant == 1):
                ramps = {ground.label: ground.material.inks[0].colors for ground in piece.grounds}
                colors |= {label: ramp[len(ramp) // 2] for label, ramp in ramps.items() if label not in colors}
                if TRANSPARENT in joins.around:
                    colors.setdefault(TRANSPARENT, (255, 255, 255))
        if colors:
            sets.append(TerrainSet(layout, colors))
    _check_one_look_each(pieces, {label for each in sets for label in each.colors})
    return tuple(sets)


def _check_one_look_each(pieces: list[Piece], painted: Collection[str]) -> None:
    """A brush scatters all the tiles of a terrain, so they must meet."""
    looks: dict[str, Hashable] = {}
    for ground in (ground for piece in pieces for ground in piece.grounds if ground.label in painted):
        if looks.setdefault(ground.label, ground.look) != ground.look:
            raise PxbakeError(
                f"entries give the terrain {quote(ground.label)} different looks, which one brush would mix",
                hint='give them the same ramp, set and seed, or give the changed one a name = "..." of its own',
            )
