"""Bakes an arranged atlas into its sheet and its maps."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pxbake.atlas.arrange import Atlas
from pxbake.atlas.pieces import Piece
from pxbake.atlas.terrain import Ground, Terrain, TerrainPainter
from pxbake.field.grid import Take
from pxbake.picture import Indices, Picture, as_colors, enlarge, index_type, recolor
from pxbake.source import palette_indices
from pxbake.tile.bands import bake_tiles
from pxbake.tile.maps import map_background, map_palette
from pxbake.tile.variants import sameness_warning
from pxbake.workers import Workers

_PIXELS_AT_ONCE = 2**22


class Painted(NamedTuple):
    """The sheet is under `None`, and each map under its name."""

    pictures: dict[str | None, Picture]
    warnings: list[str]


def paint(atlas: Atlas, workers: Workers) -> Painted:
    layout, clear = atlas.sheet.layout, atlas.palette.transparent
    colors = as_colors(atlas.palette.colors)
    pictures: dict[str | None, Picture] = {
        None: Picture(layout.blank(clear or 0, index_type(len(colors))), colors, clear)
    }
    for name in atlas.maps.names:
        pictures[name] = Picture(
            layout.blank(map_background(name), index_type(len(map_palette(name)))), map_palette(name)
        )
    indices = {id(material): palette_indices(atlas.palette, number) for number, material in enumerate(atlas.materials)}
    warnings: list[str] = []
    for batches in (_plain_tiles(atlas, indices, workers, warnings), _edge_tiles(atlas, indices, workers)):
        for cells, layers in batches:
            for layer, tiles in layers.items():
                layout.paste(pictures[layer].indices, cells, enlarge(tiles, atlas.scale))
    return Painted(pictures, list(dict.fromkeys(warnings)))


Batch = tuple[list[int], dict[str | None, Indices]]


def _plain_tiles(
    atlas: Atlas, indices: Mapping[int, Indices], workers: Workers, warnings: list[str]
) -> Iterator[Batch]:
    wanted: dict[int, list[tuple[int, Take]]] = defaultdict(list)
    for tile, ground, variant in atlas.pieces:
        if isinstance(ground, Ground):
            wanted[id(ground.material)] += zip(tile.cells, ground.takes(variant), strict=True)
    at_once = max(1, _PIXELS_AT_ONCE // (atlas.sheet.layout.cell[0] * atlas.sheet.layout.cell[1]))
    for material in atlas.materials:
        own = wanted[id(material)]
        for first in range(0, len(own), at_once):
            cells, takes = zip(*own[first : first + at_once], strict=True)
            baked = bake_tiles(material, takes, workers, atlas.maps.names)
            warnings += sameness_warning(material, takes, baked.shades)
            maps: dict[str | None, Indices] = {name: atlas.maps.indices(name, baked) for name in atlas.maps.names}
            yield list(cells), {None: recolor(baked.shades, indices[id(material)]), **maps}


def _edge_tiles(atlas: Atlas, indices: Mapping[int, Indices], workers: Workers) -> Iterator[Batch]:
    by_terrain: dict[int, list[Piece]] = defaultdict(list)
    for piece in atlas.pieces:
        by_terrain[id(piece.source)].append(piece)
    for pieces in by_terrain.values():
        if isinstance(terrain := pieces[0].source, Terrain):
            painter = TerrainPainter(terrain, indices, atlas.palette.transparent or 0, atlas.maps, workers)
            for tile, _, variant in pieces:
                assert tile.joins
                yield list(tile.cells), painter.paint(tile.joins.mask, variant, tile.frames)
