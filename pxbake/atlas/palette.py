"""The one palette of an atlas's sheets and of the levels drawn with them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from pxbake.color.fit import nearest_entries
from pxbake.color.fit_set import fit_set
from pxbake.color.rgb import Color, GamePalette, Ramp
from pxbake.color.shared import Ink, share_palette
from pxbake.field.grid import Take
from pxbake.picture import Colors, Indices, Picture, as_colors, index_type, recolor
from pxbake.sheet.packing import Packing
from pxbake.source import Look, Source
from pxbake.spec.spec import Spec
from pxbake.workers import Workers

# A backdrop with more has too many to weigh each against its neighbours.
_PAINTING_COLORS = 4_096


class AtlasPalette(NamedTuple):
    colors: Colors
    transparent: int | None
    # For each source, the index of each of its shades.
    indices: Mapping[Source, Indices]
    background: int | None

    def picture(self, indices: Indices) -> Picture:
        return Picture(indices, self.colors, self.transparent)

    def blank(self, packing: Packing) -> Indices:
        return packing.blank(self.transparent or 0, index_type(len(self.colors)))

    def still(self, look: Look, workers: Workers) -> Indices:
        return recolor(look.source.bake([Take(look.seed)], workers).shades[0], self.indices[look.source])


def atlas_palette(sources: Sequence[Source], spec: Spec, has_blank_pixels: bool) -> AtlasPalette:
    """Colours come in the order of the sources. A level's backdrops and background come last."""
    sources = [*sources, *(backdrop.look.source for backdrop in spec.backdrops)]
    order = dict.fromkeys(part for source in sources for part in source.parts)
    pictures: list[Sequence[Ink]] = [part.inks for part in order]
    if spec.background:
        entries = None
        if spec.palette and not spec.fits_as_a_set:
            entries = tuple(nearest_entries([spec.background], spec.palette))
        pictures.append([Ink((spec.background,), entries)])
    if spec.palette and spec.fits_as_a_set:
        pictures = _fitted_together(pictures, _skyline(spec), spec.palette)
    shared = share_palette(pictures, has_blank_pixels or any(source.see_through for source in sources), spec.palette)
    of_part = dict(zip(order, shared.places, strict=False))
    indices = {
        source: np.array(
            [*(index for part in source.parts for index in of_part[part]), shared.transparent or 0],
            index_type(len(shared.colors)),
        )
        for source in sources
    }
    return AtlasPalette(as_colors(shared.colors), shared.transparent, indices, spec.background and shared.places[-1][0])


def _fitted_together(pictures: Sequence[Sequence[Ink]], touching: list[Ramp], game: GamePalette) -> list[Sequence[Ink]]:
    """An ink that names its palette entries keeps them."""
    entry_of = fit_set([*touching, *(ink.colors for inks in pictures for ink in inks if not ink.entries)], game)
    return [
        [ink if ink.entries else Ink(ink.colors, tuple(entry_of[color] for color in ink.colors)) for ink in inks]
        for inks in pictures
    ]


def _skyline(spec: Spec) -> list[Ramp]:
    """Each backdrop's colours beside those of the one behind it: they share no ramp, and yet must stay apart."""
    planes = [[color for ink in each.look.source.inks for color in ink.colors] for each in spec.backdrops]
    planes = [colors for colors in planes if len(colors) <= _PAINTING_COLORS]
    sky: list[Color] = [spec.background] if spec.background else []
    return [pair for far, near in pairwise([sky, *planes]) for pair in product(far, near)]
