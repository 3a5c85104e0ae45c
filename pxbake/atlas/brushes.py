"""What an editor's brush knows of each tile: the grounds that it joins, and how often to pick it."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from pxbake.color.rgb import Rgb
from pxbake.layout import Layout
from pxbake.lock.pieces import Piece
from pxbake.sheet.description import Brush, Joins
from pxbake.spec.entry import Ground

_WHITE = (255, 255, 255)


def joins_of(piece: Piece) -> Joins | None:
    """No brush paints a prop."""
    entry, part = piece.entry, piece.part
    top = entry.ground.name
    if entry.anchor:
        return None
    if not (part and entry.terrain):
        return Joins(top, (top,) * 8)
    base = entry.terrain.base.name if entry.terrain.base else None
    mask = part.slope.usual_mask if part.slope else part.mask or 0
    around = tuple(top if is_top else base for is_top in part.layout.covered(mask))
    return Joins(base if part.is_bare else top, around, part.layout, is_slope=bool(part.slope))


def probabilities(pieces: Sequence[Piece]) -> list[float]:
    """A variant's weight is shared among the tiles that repeat it: a ground's own, and those of terrains on it."""
    # For each ground, how many tiles show each variant in each layout. A plain tile has no layout.
    copies: dict[Ground | None, Counter[tuple[int, Layout | None]]] = defaultdict(Counter)
    for piece in (piece for piece in pieces if _is_one_ground(piece) and not piece.key.twin):
        copies[piece.ground][piece.variant, piece.part and piece.part.layout] += 1
    totals = {
        ground: sum(map(ground.weight, {variant for variant, _ in own})) for ground, own in copies.items() if ground
    }
    layouts = {ground: next((layout for _, layout in own if layout), None) for ground, own in copies.items()}

    def probability(piece: Piece) -> float:
        ground, part, terrain = piece.ground, piece.part, piece.entry.terrain
        if piece.key.twin or (part and part.slope):
            return 0
        if not _is_one_ground(piece):
            is_straight = part and terrain and part.mask in part.layout.straight
            return 1 / terrain.edge_variants if is_straight and terrain else 1
        if ground is None:
            return 1
        layout = part.layout if part else layouts[ground]
        repeats = copies[ground][piece.variant, None] + (copies[ground][piece.variant, layout] if layout else 0)
        return ground.weight(piece.variant) / totals[ground] / repeats

    return list(map(probability, pieces))


def _is_one_ground(piece: Piece) -> bool:
    return piece.part is None or piece.part.is_full or piece.part.is_bare


def brushes_of(pieces: Sequence[Piece], usual_layout: Layout) -> tuple[Brush, ...]:
    """One for each layout in use. A plain tile with variants is painted by each, so that the brush scatters them."""
    layouts = dict.fromkeys(piece.part.layout for piece in pieces if piece.part)
    brushes = []
    for layout in layouts or [usual_layout]:
        colors: dict[str | None, Rgb] = {}
        for piece in pieces:
            for ground in _painted_by(piece, layout):
                name = ground.name if ground else None
                if name not in colors:
                    colors[name] = ground.look.source.brush_color if ground else _WHITE
        brushes += [Brush(layout, colors)] if colors else []
    return tuple(brushes)


def _painted_by(piece: Piece, layout: Layout) -> list[Ground | None]:
    entry = piece.entry
    if not (piece.part and entry.terrain):
        has_variants = piece.variant > 0
        return [entry.ground] if has_variants and not entry.anchor else []
    if piece.part.layout is not layout:
        return []
    return [piece.ground] if piece.is_plain else [entry.ground, entry.terrain.base]
