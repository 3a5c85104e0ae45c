"""An edge on a small map: to show it, and to find out whether tiles can hold it."""

import ast
from collections.abc import Mapping
from types import MappingProxyType

import numpy as np

from pxbake.asset.asset import Asset
from pxbake.color.rgb import GamePalette
from pxbake.color.shared import share_palette
from pxbake.errors import PxbakeError
from pxbake.field.grid import Take, Truths
from pxbake.layout import BLOB47, Layout, Part, framed
from pxbake.picture import Clip, Indices, as_colors, recolor
from pxbake.source import clear_shade, palette_indices
from pxbake.terrain.over_land import bake_over_land, bake_parts
from pxbake.workers import Workers


def _cells(drawing: str) -> Truths:
    return np.array([[mark == "#" for mark in row] for row in drawing.split()])


# A field with a bay and a hole, strips of one cell, a lone cell, and cells that touch at a corner.
SHOWN = _cells("""
    ...........
    .#####...#.
    .######....
    .###.####..
    .######.#..
    ..###....#.
    ...........
""")
SMALL = _cells("##. ### .#.")
# Past this share of the pixels, the eye finds the joints.
_MOST_ASTRAY = 0.025
# A whole map is baked at once, so larger tiles are tried on the small one.
_LARGEST_ON_SHOWN = 128

# The shades of tiles that need no baking again.
Baked = Mapping[Take, Indices]
_NONE_BAKED: Baked = MappingProxyType({})


def whole_map(edge: Asset, layout: Layout, cells: Truths, take: Take) -> Indices:
    """The shades that the recipe gives over a whole map. Past the border, the cells go on."""
    width, height = edge.size
    land = framed(cells, 2).repeat(height, 0).repeat(width, 1)
    left, top = (side - side // 2 if layout.on_corners else side for side in edge.size)
    rows, columns = (count + 2 + layout.on_corners for count in cells.shape)
    frame = land[None, top : top + rows * height, left : left + columns * width]
    return bake_over_land(edge, [take], frame, Workers(1)).shades[0]


def tiled_map(edge: Asset, layout: Layout, cells: Truths, take: Take, baked: Baked = _NONE_BAKED) -> Indices:
    """The same map, laid from the edge's tiles."""
    masks = layout.masks_on(framed(cells))
    distinct, places = np.unique(masks, return_inverse=True)
    parts = [Part(layout, None if mask < 0 else mask) for mask in distinct.tolist()]
    shades = {**baked, **{take._replace(part=part): _plain_base(edge, take) for part in parts if part.is_bare}}
    takes = [take._replace(part=part) for part in parts]
    if missing := [each for each in takes if each not in shades]:
        shades |= zip(missing, bake_parts(edge, missing, Workers(1)).shades, strict=True)
    tiles = np.stack([shades[each] for each in takes])
    return tiles[places.reshape(masks.shape)].swapaxes(1, 2).reshape(len(masks) * edge.size[1], -1)


def _plain_base(edge: Asset, take: Take) -> Indices:
    """The base is an edge's first coat, if it has one."""
    first = edge.coats[0] if edge.coats else None
    if first is None or first.fill is None or first.mask or first.color or first.lift:
        return np.full(edge.size[::-1], edge.clear, np.uint16)
    fill = edge.fills[first.fill]
    shades = fill.bake([take], edge.timing, Workers(1), ()).shades[0]
    return np.where(shades < clear_shade(fill.source.inks), shades, np.uint16(edge.clear))


def edge_clip(edge: Asset, seed: int, game: GamePalette | None, cells: Truths = SHOWN) -> Clip:
    """A small map of the edge's own blob47 tiles."""
    check_sight(edge, BLOB47)
    palette = share_palette([edge.inks], edge.see_through, game)
    indices = palette_indices(palette, 0)
    return Clip(
        (cells.shape[1] * edge.size[0], cells.shape[0] * edge.size[1]),
        as_colors(palette.colors),
        palette.transparent,
        edge.timing,
        lambda: (
            recolor(tiled_map(edge, BLOB47, cells, Take(seed, frame=frame)), indices)
            for frame in range(edge.timing.frames)
        ),
    )


def check_sight(edge: Asset, layout: Layout) -> None:
    """No one operator may look further than a tile knows."""
    side = min(edge.size)
    reach, step = _furthest_look(edge)
    if reach > layout.sight(side):
        expression, node = edge.program.origins[step]
        raise expression.error(
            node,
            f"this looks {reach} pixels away, and a {layout.name} tile of {side} knows only {layout.sight(side)}",
            _what_to_lower(edge, layout, node),
        )


def check_tiles_meet(edge: Asset, layout: Layout, seed: int, baked: Baked = _NONE_BAKED) -> None:
    """Several short looks can add up, so tiles must also give what the recipe gives over a whole map."""
    cells = SHOWN if max(edge.size) <= _LARGEST_ON_SHOWN else SMALL
    astray = whole_map(edge, layout, cells, Take(seed)) != tiled_map(edge, layout, cells, Take(seed), baked)
    if astray.mean() <= _MOST_ASTRAY:
        return
    share = f"{astray.mean():.0%} of the pixels of a map would differ from the recipe's own"
    painted = cells.repeat(edge.size[1], 0).repeat(edge.size[0], 1)
    reach, step = _furthest_look(edge)
    if not reach or (not layout.on_corners and astray[~painted].sum() > astray[painted].sum()):
        raise PxbakeError(
            f"the edge draws on cells that aren't painted, whose tile is the plain base: {share}",
            where=str(edge.about.path),
            hint="move the land in with land(inset=...), until all that is drawn lies on its cells",
        )
    expression, node = edge.program.origins[step]
    raise expression.error(
        node,
        f"the edge looks further than a {layout.name} tile knows: {share}",
        _what_to_lower(edge, layout, node) + "; the inset and round of land() count as looking too",
    )


def _furthest_look(edge: Asset) -> tuple[int, int]:
    """In pixels, and the step that takes it."""
    program = edge.program
    return max(((max(program.steps[index].reach), index) for index in program.sees_land), default=(0, 0))


def _what_to_lower(edge: Asset, layout: Layout, call: ast.expr) -> str:
    knobs = [node.id for node in ast.walk(call) if isinstance(node, ast.Name) and node.id in edge.about.knobs]
    other_layout = ', or use layout = "blob47"' if layout.on_corners else ""
    return f"lower {' or '.join(dict.fromkeys(knobs)) or 'how far it looks'}, or raise the size{other_layout}"
