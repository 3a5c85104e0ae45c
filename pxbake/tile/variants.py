"""Notices when a material's variants are not worth having."""

from collections.abc import Sequence
from itertools import islice

from pxbake.field.grid import Take
from pxbake.picture import Indices
from pxbake.tile.asset import Material

_LEAST_DIFFERENCE = 0.015
_MOST_COMPARED = 8


def sameness_warning(material: Material, takes: Sequence[Take], tiles: Indices) -> list[str]:
    """None or one. It compares the first few variants with the plain tile, where the batch has both."""
    place = {take: number for number, take in enumerate(takes)}
    varied = (take for take in takes if take.variant and not take.frame and Take(take.seed) in place)
    shares = [
        (float((tiles[place[take]] != tiles[place[Take(take.seed)]]).mean()), take.variant)
        for take in islice(varied, _MOST_COMPARED)
    ]
    share, variant = min(shares, default=(1, 0))
    if share >= _LEAST_DIFFERENCE:
        return []
    return [
        f"{material.name}: variant {variant} differs from the plain tile in only {share:.1%} of its pixels, since what "
        "crosses the border must stay; try another seed, smaller cells, a larger --size, or scatter(..., inside=1)"
    ]
