"""What collides in each tile."""

import numpy as np

from pxbake.field.grid import Truths
from pxbake.layout import Slope
from pxbake.lock.key import RIM, WALKABLE
from pxbake.lock.pieces import Piece
from pxbake.picture import Size
from pxbake.projection import ISOMETRIC, Projection
from pxbake.sheet.description import Collision, Tile
from pxbake.sheet.polygons import Polygon, box_around, rectangle, traced
from pxbake.spec.entry import Solid

# NE, SE, SW and NW, as the left and the top of that quarter of a tile, in halves.
_QUARTERS = ((1, 0), (1, 1), (0, 1), (0, 0))
_NONE = Collision()


def follows_art(piece: Piece, projection: Projection) -> bool:
    """Whether its collision depends on baked pixels. Otherwise it is the cell, or the quarters that its mask tells."""
    top, base = _solidity(piece)
    if top == base == "no" or piece.ground is None:
        return False
    if piece.entry.anchor and projection.props_keep_to_a_cell:
        return top == "shape"
    return bool(piece.entry.anchor) or piece.look.source.has_solid or not {top, base} <= {"no", "yes"}


def by_mask(piece: Piece, size: Size) -> Collision:
    if (solidity := _solidity(piece)) == ("no", "no"):
        return _NONE
    top, base = (solid != "no" for solid in solidity)
    width, height = size
    on_corners = piece.part and piece.part.layout.on_corners and not piece.is_plain
    corners = piece.part.layout.covered(piece.part.mask or 0)[1::2] if piece.part and on_corners else [True] * 4
    quarters = [top if is_top else base for is_top in corners]
    if all(quarters):
        return Collision((rectangle(0, 0, width, height),))
    boxes = (
        rectangle(x * width / 2, y * height / 2, (x + 1) * width / 2, (y + 1) * height / 2)
        for (x, y), is_solid in zip(_QUARTERS, quarters, strict=True)
        if is_solid
    )
    return Collision(tuple(boxes))


def by_pixels(piece: Piece, drawn: Truths, solid: Truths | None, scale: int) -> Collision:
    """`drawn` is where its first frame has pixels, and `solid` what its source says collides, if it says."""
    top, base = _solidity(piece)
    if piece.is_plain:
        polygons = _of_plain(top, drawn, solid, bool(piece.entry.anchor))
    else:
        assert solid is not None
        polygons = _of_transition(piece, top, base, drawn, solid)
    one_way = "one-way" in (top, base)
    if one_way and _is_buried(piece):
        return _NONE
    scaled = tuple(tuple((x * scale, y * scale) for x, y in polygon) for polygon in polygons)
    return Collision(scaled, one_way and bool(scaled), follows_art=True)


def on_diamond(tile: Tile, square: Size, grid: Size) -> Collision:
    """Its collision, worked out on a `square`, as it lies round a block's foot or a prop's anchor."""
    left, top = (tile.anchor[0], tile.anchor[1] - grid[1] / 2) if tile.anchor else (grid[0] / 2, tile.side)
    polygons = (
        (ISOMETRIC.point(x / square[0], y / square[1], grid) for x, y in polygon) for polygon in tile.collision.polygons
    )
    moved = tuple(tuple((round(left + x, 3), round(top + y, 3)) for x, y in polygon) for polygon in polygons)
    return Collision(moved, follows_art=True)


def _solidity(piece: Piece) -> tuple[Solid, Solid]:
    """Of its top and its base. A plain tile is all top."""
    terrain = piece.entry.terrain
    if piece.key.twin == WALKABLE:
        return "no", "no"
    if piece.key.twin == RIM and not piece.is_plain:
        return piece.entry.ground.traits.solid, "yes"
    if piece.is_plain or not (terrain and piece.ground):
        return piece.ground.traits.solid if piece.ground else "no", "no"
    return piece.entry.ground.traits.solid, terrain.base.traits.solid if terrain.base else "no"


def _of_plain(kind: Solid, drawn: Truths, solid: Truths | None, is_prop: bool) -> tuple[Polygon, ...]:
    if kind == "shape":
        return traced(drawn)
    if solid is not None:
        return traced(solid)
    return box_around(drawn if is_prop or kind == "one-way" else np.ones_like(drawn))


def _of_transition(piece: Piece, top: Solid, base: Solid, drawn: Truths, solid: Truths) -> tuple[Polygon, ...]:
    assert piece.part
    assert piece.entry.terrain
    height, width = solid.shape
    slope = piece.part.slope
    if slope and base == "no" and _keeps_to_its_line(slope, solid):
        return (_under(slope, width, height),)
    if top == "shape" and not piece.entry.terrain.base:
        return traced(drawn)
    return traced(solid & (top != "no") | ~solid & (base != "no"))


def _keeps_to_its_line(slope: Slope, solid: Truths) -> bool:
    """An edge may wear a ceiling or a drop away, and a body must slide along those too."""
    height, width = solid.shape
    if (slope.hangs or slope.drop) and not slope.under:
        return bool(solid.any())
    return np.array_equal(solid, slope.land((width, height))[height:-height, width:-width])


def _under(slope: Slope, width: int, height: int) -> Polygon:
    """The very line of the slope, not its staircase, so that a body slides from one tile to the next."""
    left, right = (min(max(slope.surface(x), 0), 1) * height for x in (0, 1))
    if slope.hangs:
        return tuple(dict.fromkeys([(0, 0), (width, 0), (width, right), (0, left)]))
    return tuple(dict.fromkeys([(0, left), (width, right), (width, height), (0, height)]))


def _is_buried(piece: Piece) -> bool:
    """A one-way terrain holds a body only on its surface, and lets it pass everywhere below."""
    part = piece.part
    if part is None:
        return False
    return part.slope.under or part.slope.hangs if part.slope else part.layout.covered(part.mask or 0)[0]
