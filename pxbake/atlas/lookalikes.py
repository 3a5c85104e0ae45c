"""Notices grounds that a game's palette makes hard to tell apart."""

from collections import defaultdict

import numpy as np

from pxbake.atlas.assemble import Atlas
from pxbake.color.rgb import Color
from pxbake.errors import quote
from pxbake.source import clear_shade
from pxbake.workers import Workers


def lookalike_warnings(atlas: Atlas) -> list[str]:
    """One for each palette colour that is the commonest of several grounds, whose own commonest colours differ."""
    if not atlas.spec.palette:
        return []
    plain = (inlay for inlay in atlas.tiles if not inlay.tile.is_stand_in and not inlay.piece.variant)
    whole = {inlay.piece.ground: inlay for inlay in plain if not inlay.piece.part or inlay.piece.is_plain}
    # For each colour of the palette, the first ground with each colour that was moved onto it.
    moved: dict[bytes, dict[Color, str]] = defaultdict(dict)
    for ground, inlay in whole.items():
        source = inlay.source.unprojected
        shade = int(np.bincount(source.bake([inlay.piece.take(0)], Workers(1)).shades.ravel()).argmax())
        if ground and shade != clear_shade(source.inks):
            own = [color for ink in source.inks for color in ink.colors][shade]
            fitted = atlas.palette.colors[atlas.palette.indices[inlay.source][shade]]
            moved[fitted.tobytes()].setdefault(own, ground.name)
    fit = "" if atlas.spec.fits_as_a_set else ', or try fit = "set"'
    return [
        f"the palette makes {' and '.join(map(quote, grounds.values()))} mostly one colour, #{color.hex()}; "
        f"give one a `ramp` of other palette colours{fit}"
        for color, grounds in moved.items()
        if len(grounds) > 1
    ]
