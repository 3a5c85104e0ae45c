"""The one palette of an atlas's sheets and of the levels drawn with them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from pxbake.atlas.spec import Spec
from pxbake.color.fit import nearest_entries
from pxbake.color.shared import Ink, share_palette
from pxbake.picture import Colors, Indices, as_colors, index_type
from pxbake.source import Source
from pxbake.terrain.ragged import Ragged
from pxbake.tile.diamond import Diamond


class AtlasPalette(NamedTuple):
    colors: Colors
    transparent: int | None
    # For each source, the index of each of its shades.
    indices: Mapping[Source, Indices]
    background: int | None


def atlas_palette(sources: Sequence[Source], spec: Spec, has_blank_pixels: bool) -> AtlasPalette:
    """Colours come in the order of the sources. A level's backdrops and background come last."""
    sources = [*sources, *(backdrop.look.source for backdrop in spec.backdrops)]
    order = dict.fromkeys(part for source in sources for part in _parts(source))
    pictures: list[Sequence[Ink]] = [part.inks for part in order]
    if spec.background:
        entries = tuple(nearest_entries([spec.background], spec.palette)) if spec.palette else None
        pictures.append([Ink((spec.background,), entries)])
    shared = share_palette(pictures, has_blank_pixels or any(source.see_through for source in sources), spec.palette)
    places = dict(zip(order, shared.places, strict=False))
    indices = {
        source: np.array(
            [*(index for part in _parts(source) for index in places[part]), shared.transparent or 0],
            index_type(len(shared.colors)),
        )
        for source in sources
    }
    return AtlasPalette(as_colors(shared.colors), shared.transparent, indices, spec.background and shared.places[-1][0])


def _parts(source: Source) -> list[Source]:
    """A ragged terrain's colours are just those of its top and its base, and a block's those of its faces."""
    if isinstance(source, Diamond):
        return [part for face in source.parts for part in _parts(face)]
    return [look.source for look in source.looks] if isinstance(source, Ragged) else [source]
