"""Which tiles a terrain layout has, and which of them a cell on a map gets."""

from pxbake.sheet import TerrainLayout

LAYOUTS: tuple[TerrainLayout, ...] = ("corner16", "blob47")
# N, NE, E, SE, S, SW, W, NW, as right and down. Bit k of a neighbourhood is the k-th.
NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def blob_mask(neighbourhood: int) -> int:
    """A corner counts only with both of its sides."""
    sides = neighbourhood & 0b01010101
    return sides | neighbourhood & sides << 1 & (sides >> 1 | sides << 7)


def corner_mask(neighbourhood: int) -> int:
    """NE=1 SE=2 SW=4 NW=8: the corners at which all four cells are the top's."""
    return sum((blob_mask(neighbourhood) >> 2 * corner + 1 & 1) << corner for corner in range(4))


def mask_for(layout: TerrainLayout, neighbourhood: int) -> int:
    return corner_mask(neighbourhood) if layout == "corner16" else blob_mask(neighbourhood)


def masks_of(layout: TerrainLayout) -> list[int]:
    """From the emptiest to the full tile."""
    return sorted({mask_for(layout, neighbourhood) for neighbourhood in range(256)})


def covered(layout: TerrainLayout, mask: int) -> list[bool]:
    """Whether the top lies at each of `NEIGHBOURS`. For corner16, a side is covered where both of its corners are."""
    if layout == "blob47":
        return [bool(mask >> slot & 1) for slot in range(8)]
    corners = [bool(mask >> corner & 1) for corner in range(4)]
    return [part for corner in range(4) for part in (corners[corner - 1] and corners[corner], corners[corner])]
