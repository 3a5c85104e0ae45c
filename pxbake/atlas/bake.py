"""Bakes an assembled atlas into its pictures, and gives its tiles the collisions that follow their art."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from pxbake.asset.light_maps import LightMaps, map_background, map_palette
from pxbake.asset.variants import MOST_COMPARED
from pxbake.atlas import collisions
from pxbake.atlas.assemble import Atlas, Inlay, companion_image
from pxbake.field.grid import Take
from pxbake.picture import Picture, enlarge, index_type, recolor, scaled
from pxbake.sheet.description import BakedSet, Collision, Sheet
from pxbake.sheet.tile_map import TileMap
from pxbake.source import Cels, Source, bake_on_clock, bake_once_each
from pxbake.spec.blame import blamed_on
from pxbake.spec.spec import Spec
from pxbake.workers import Workers

_PIXELS_AT_ONCE = 2**22


class _Wanted(NamedTuple):
    """One cell of a sheet. `solid_for` is the inlay whose collision it gives, if any."""

    cell: int
    take: Take
    solid_for: int | None


def bake_atlas(atlas: Atlas, workers: Workers, warnings: list[str]) -> BakedSet:
    pictures: dict[str, Picture] = {}
    inlays = iter([*atlas.tiles, *atlas.props])
    sheets = [
        _bake_sheet(atlas, sheet, list(islice(inlays, len(sheet.tiles))), pictures, workers, warnings)
        for sheet in atlas.tile_set.sheets
    ]
    _check_edge_tiles_meet(atlas.tiles)
    palette = atlas.palette
    for described, backdrop in zip(atlas.tile_set.backdrops, atlas.spec.backdrops, strict=True):
        indices = enlarge(palette.still(backdrop.look, workers), atlas.spec.scale)
        pictures[described.image] = palette.picture(indices)
    return BakedSet(replace(atlas.tile_set, sheets=sheets), pictures)


def bake_for_picture(
    atlas: Atlas, tile_map: TileMap, animated: bool, workers: Workers, warnings: list[str] | None = None
) -> BakedSet:
    """Only the cels that a picture of this map shows, with no collisions and no light maps. The rest stay blank.

    Given `warnings`, it also bakes the variants that they compare, so that they are those of the whole set.
    """
    varied = {inlay.source for inlay in (*atlas.tiles, *atlas.props) if inlay.piece.variant and inlay.piece.is_plain}

    def frames_of(inlay: Inlay, is_used: bool) -> Sequence[int]:
        if warnings is not None and inlay.source in varied and inlay.piece.variant <= MOST_COMPARED:
            return inlay.frames
        return inlay.frames[: None if animated else 1] if is_used else ()

    def shown(inlays: list[Inlay], used: set[int]) -> list[Inlay]:
        return [
            inlay._replace(frames=frames_of(inlay, number in used), follows_art=False)
            for number, inlay in enumerate(inlays)
        ]

    tiles, props = shown(atlas.tiles, tile_map.used(props=False)), shown(atlas.props, tile_map.used(props=True))
    reduced = atlas._replace(spec=replace(atlas.spec, maps=LightMaps()), tiles=tiles, props=props)
    return bake_atlas(reduced, workers, [] if warnings is None else warnings)


def _check_edge_tiles_meet(inlays: Sequence[Inlay]) -> None:
    drawn = (inlay.piece for inlay in inlays if not (inlay.tile.is_stand_in or inlay.piece.is_plain))
    for entry, layout in {piece.entry: piece.part.layout for piece in drawn if piece.part}.items():
        assert entry.terrain
        with blamed_on(entry.where):
            entry.terrain.transition.check_tiles_meet(layout, entry.terrain.seed)


def _bake_sheet(
    atlas: Atlas, sheet: Sheet, inlays: list[Inlay], pictures: dict[str, Picture], workers: Workers, warnings: list[str]
) -> Sheet:
    """Adds the sheet and its maps to `pictures`."""
    packing, palette, maps, scale = sheet.packing, atlas.palette, atlas.spec.maps, atlas.spec.scale
    colors = palette.blank(packing)
    extras = {name: packing.blank(map_background(name), index_type(len(map_palette(name)))) for name in maps.names}
    pictures[sheet.image] = palette.picture(colors)
    pictures |= {
        companion_image(sheet.image, name): Picture(canvas, map_palette(name)) for name, canvas in extras.items()
    }
    tiles, entries = list(sheet.tiles), {inlay.source: inlay.piece.entry for inlay in reversed(inlays)}
    for source, batch in _batches(sheet, inlays, scale):
        cells, takes, solid_for = zip(*batch, strict=True)
        needs_solid = any(number is not None for number in solid_for)
        solid = ["solid"] if needs_solid else []
        with blamed_on(entries[source].where):
            cels = bake_once_each(source, takes, workers, [*maps.names, *solid])
        packing.paste(colors, cells, enlarge(recolor(cels.shades, palette.indices[source]), scale))
        for name, canvas in extras.items():
            packing.paste(canvas, cells, enlarge(maps.indices(name, cels), scale))
        flat = source.unprojected
        # Variants are compared before any projection, and only those of plain tiles.
        if flat is not source and (needs_solid or any(take.variant and not take.part for take in takes)):
            cels = bake_on_clock(flat, takes, source.timing, Workers(1), solid)
        for cel, number in enumerate(solid_for):
            if number is not None:
                tiles[number] = tiles[number]._replace(collision=_collision(inlays[number], cels, cel, atlas.spec))
        warnings += flat.warnings(takes, cels.shades)
    return sheet._replace(tiles=tiles)


def _batches(sheet: Sheet, inlays: list[Inlay], scale: int) -> Iterator[tuple[Source, list[_Wanted]]]:
    """All cells of one source bake together, as far as memory allows."""
    wanted: dict[Source, list[_Wanted]] = defaultdict(list)
    for number, (tile, piece, source, frames, follows_art) in enumerate(inlays):
        if not frames:
            continue
        own, first = wanted[source], piece.take(0)
        own.append(_Wanted(tile.cell, first, number if follows_art else None))
        if len(frames) > 1:
            cells = sheet.packing.frame_cells(tile.cell, tile.size, len(frames))
            later = zip(cells[1:], frames[1:], strict=True)
            own += [_Wanted(cell, first._replace(frame=frame), None) for cell, frame in later]
    for source, own in wanted.items():
        at_once = max(1, _PIXELS_AT_ONCE // (source.size[0] * source.size[1] * scale * scale))
        yield from ((source, own[first : first + at_once]) for first in range(0, len(own), at_once))


def _collision(inlay: Inlay, cels: Cels, cel: int, spec: Spec) -> Collision:
    """`cels` are as they were before any projection."""
    flat = inlay.source.unprojected
    # An outline is traced within the bare picture, so that a shadow's margins change none of its points.
    (left, top, right, bottom), (width, height) = flat.margins, flat.size
    bare = cel, slice(top, height - bottom), slice(left, width - right)
    solid = None if cels.solid is None else cels.solid[bare]
    own = collisions.by_pixels(inlay.piece, flat.body(cels.shades[bare]), solid, spec.scale)
    left, top = left * spec.scale, top * spec.scale
    own = own._replace(polygons=tuple(tuple((x + left, y + top) for x, y in polygon) for polygon in own.polygons))
    if flat is inlay.source:
        return own
    return collisions.on_diamond(inlay.tile._replace(collision=own), scaled(spec.cell, spec.scale), spec.grid)
