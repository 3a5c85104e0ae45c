"""Notices when a material's variants are not worth having."""

from collections.abc import Sequence

from pxbake.field.grid import Take
from pxbake.picture import Indices
from pxbake.tile.material import Material

_LEAST_DIFFERENCE = 0.02
_MOST_COMPARED = 8


def sameness_warning(material: Material, takes: Sequence[Take], tiles: Indices) -> list[str]:
    """None or one. It compares the first few variants with the plain tile, where the batch has both."""
    place = {take: number for number, take in enumerate(takes)}
    varied = (take for take in takes if take.variant and not take.frame and Take(take.seed) in place)
    pairs = [(place[take], place[Take(take.seed)]) for take, _ in zip(varied, range(_MOST_COMPARED), strict=False)]
    if not pairs:
        return []
    share = sum(float((tiles[one] != tiles[other]).mean()) for one, other in pairs) / len(pairs)
    if share >= _LEAST_DIFFERENCE:
        return []
    return [
        f"{material.name}: its variants differ in only {share:.1%} of their pixels, since what crosses the border "
        "must stay; try smaller cells, a larger --size, or scatter(..., inside=1)"
    ]
