"""Notices when an asset's variants are not worth having."""

from collections.abc import Sequence
from itertools import islice

from pxbake.asset.coats import Painting
from pxbake.field.grid import Take
from pxbake.picture import Indices

# A calm ground's variants differ in a tuft or a pebble, and that is enough.
_FEWEST_PIXELS, _LEAST_SHARE = 3, 0.002
MOST_COMPARED = 8


def sameness_warning(asset: Painting, takes: Sequence[Take], cels: Indices) -> list[str]:
    """None or one. It compares the first few variants with the plain cel, where the batch has both."""
    place = {take: number for number, take in enumerate(takes)}
    varied = (take for take in takes if take.variant and take._replace(variant=0) in place)
    differences: dict[int, int] = {}
    for take in islice(varied, MOST_COMPARED * asset.timing.frames):
        changed = int((cels[place[take]] != cels[place[take._replace(variant=0)]]).sum())
        differences[take.variant] = max(changed, differences.get(take.variant, 0))
    # A variant may well be as blank as the plain tile, but not all of them.
    if not differences or max(differences.values()) >= max(_FEWEST_PIXELS, _LEAST_SHARE * cels[0].size):
        return []
    variant, pixels = max(differences.items(), key=lambda item: item[1])
    if asset.kind == "sprite":
        return [f"{asset.name}: its variants are all alike, since nothing in its recipe is random; roll() is"]
    return [
        f"{asset.name}: variant {variant} differs from the plain tile in only {pixels / cels[0].size:.1%} of its "
        "pixels, since what crosses the border must stay; try another seed, smaller cells, a larger --size, or "
        "scatter(..., inside=1)"
    ]
