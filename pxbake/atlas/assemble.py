"""From a spec to its described sheets: everything is placed and checked here, and nothing is baked."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pxbake import limits
from pxbake.asset.diamond import Diamond
from pxbake.atlas import collisions
from pxbake.atlas.brushes import brushes_of, joins_of, probabilities
from pxbake.atlas.palette import AtlasPalette, atlas_palette
from pxbake.errors import PxbakeError, located, quote
from pxbake.layout import BLOB47, CORNER16
from pxbake.lock.keeper import Kept, keep_places
from pxbake.lock.layouts import new_layout_hint
from pxbake.lock.lock import Lock, Place, prefix_of
from pxbake.lock.pieces import Piece
from pxbake.picture import scaled, scaled_points
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.sheet.description import BackdropImage, Reader, Sheet, Tile, TileSet
from pxbake.sheet.packing import Packing, Page
from pxbake.source import Source
from pxbake.spec.asked import open_spec
from pxbake.spec.blame import blamed_on
from pxbake.spec.spec import Spec
from pxbake.spec.spec_file import read_spec

# For each pixel of a collision's width and height.
_WORK_TO_TRACE = 10_000


class Inlay(NamedTuple):
    """A tile of a sheet, and what to bake into it."""

    tile: Tile
    piece: Piece
    source: Source
    # For each cell of its place, the piece's frame that it shows.
    frames: Sequence[int]
    # Whether its collision has to be found from its baked pixels.
    follows_art: bool

    @property
    def is_for_levels(self) -> bool:
        return self.piece.is_paintable and not self.tile.is_stand_in


class Atlas(NamedTuple):
    """`tiles` and `props` are in the order of the tile set's own lists."""

    spec: Spec
    tile_set: TileSet
    tiles: list[Inlay]
    props: list[Inlay]
    palette: AtlasPalette
    kept: Kept
    work: int


def assemble(
    spec: Spec, inputs: Inputs, image: Path, asked: Sequence[Reader] = (), unasked: Sequence[Reader] = ()
) -> Atlas:
    """`image` is the sheet's file. `asked` are the formats that will describe it."""
    usual_layout = spec.usual_layout or next((reader.layout for reader in asked if reader.layout), CORNER16)
    lock, _, shown, packings = kept = keep_places(spec, inputs, usual_layout)
    in_use = [piece for place, piece in shown if piece.is_paintable and not place.old]
    _check_sight_of_edges(in_use)
    chances = dict(zip(in_use, probabilities(in_use), strict=True))
    inlays = [_inlay(place, piece, spec, chances.get(piece, 0)) for place, piece in shown]
    tiles = [inlay for inlay in inlays if not inlay.tile.anchor]
    props = [inlay for inlay in inlays if inlay.tile.anchor]
    on_page: dict[Page, list[Inlay]] = defaultdict(list)
    for inlay in inlays:
        on_page[inlay.tile.page].append(inlay)
    sheets: list[Sheet] = []
    for page, places in lock.by_page().items():
        with located(spec.lock or ""):
            packing = _as_read(packings[page], page, lock, asked, unasked)
        # Where there are only props, their first page has the sheet's own name.
        name = image.with_stem(image.stem + page.ending).name if sheets else image.name
        sheets.append(_sheet(name, packing.checked(), places, on_page[page], spec))
    filled = {sheet.page: sum(len(inlay.frames) for inlay in on_page[sheet.page]) for sheet in sheets}
    has_blanks = any(each.page.holds_props or each.packing.has_blank_pixels(filled[each.page]) for each in sheets)
    cels: Counter[Source] = Counter()
    for inlay in (*tiles, *props):
        cels[inlay.source] += len(inlay.frames)
    work = sum(source.cost(count) for source, count in cels.items())
    work += sum(backdrop.look.source.cost(1) for backdrop in spec.backdrops)
    pixels = sum(sheet.packing.size[0] * sheet.packing.size[1] for sheet in sheets)
    tracing = sum(sum(inlay.source.size) for inlay in inlays if inlay.follows_art) * _WORK_TO_TRACE
    limits.check_effort(pixels * (1 + len(spec.maps.names)), work + tracing)
    palette = atlas_palette(list(cels), spec, has_blanks)
    background = None if palette.background is None else tuple(palette.colors[palette.background, :3].tolist())
    tile_set = TileSet(
        spec.grid,
        sheets,
        brushes_of(in_use, spec.layout or usual_layout),
        projection=spec.projection,
        scale=spec.scale,
        background=background,
        backdrops=_backdrops(spec, image),
    )
    return Atlas(spec, tile_set, tiles, props, palette, kept, work)


def open_atlas(path: Path, flags: Table, inputs: Inputs) -> Atlas:
    """A spec file's, for a picture alone: no format has a say in it."""
    return assemble(read_spec(open_spec(path, flags, inputs), inputs), inputs, path.with_suffix(".png"))


def _backdrops(spec: Spec, image: Path) -> tuple[BackdropImage, ...]:
    backdrops = []
    for number, (name, look, *placing, parallax) in enumerate(spec.backdrops, 1):
        size = scaled(look.source.size, spec.scale)
        limits.check_image(size, hint="lower --scale")
        y, above = (pixels and pixels * spec.scale for pixels in placing)
        file = companion_image(image.name, f"backdrop{number}")
        backdrops.append(BackdropImage(name, file, size, y, above, parallax))
    return tuple(backdrops)


def companion_image(image: str, name: str) -> str:
    """The file name of a picture that goes with a sheet, such as its normal map."""
    return Path(image).with_stem(f"{Path(image).stem}_{name}").name


def _check_sight_of_edges(pieces: Sequence[Piece]) -> None:
    for entry, layout in {piece.entry: piece.part.layout for piece in pieces if piece.part}.items():
        if entry.terrain:
            try:
                with blamed_on(entry.where):
                    entry.terrain.transition.check_sight(layout)
            except PxbakeError as error:
                # With an edge, only the lock makes a terrain corner16 unasked.
                if layout.on_corners and not entry.terrain.asked_layout:
                    error.hint = f"the lock has {quote(entry.name)} as corner16; {new_layout_hint(entry, BLOB47)}"
                raise


def _inlay(place: Place, piece: Piece, spec: Spec, probability: float) -> Inlay:
    source, timing, scale = piece.look.source, piece.timing, spec.scale
    size = place.size or (spec.tile_size[0] // scale, spec.tile_size[1] // scale)
    anchor = piece.anchor(place.margins) if place.size else None
    if spec.projection.has_depth and not piece.entry.anchor:
        source = Diamond(source, spec.room_for_sides, piece.sides)
    if (size, place.margins) != (source.size, source.margins):
        from pxbake.atlas.fitted import Fitted

        left, top, right, bottom = place.margins
        inner = size[0] - left - right, size[1] - top - bottom
        if place.size and not (anchor and inner == source.bare.size):
            anchor = left + inner[0] // 2, top + inner[1]
        source = Fitted(source.bare, size, place.margins)
    elif place.size and not anchor:
        anchor = size[0] // 2, size[1]
    frames: Sequence[int] = [0]
    if timing.frames > place.frames:
        frames, timing = timing.thinned(place.frames)
    elif place.frames > 1:
        frames = [cell % timing.frames for cell in range(place.frames)]
    tile = Tile(
        name=piece.name,
        cell=place.cell,
        size=scaled(size, scale),
        timing=timing,
        probability=probability,
        side=piece.side_height * scale,
        collision=collisions.by_mask(piece, scaled(size, scale)),
        properties=piece.ground.traits.properties if piece.ground else {},
        joins=joins_of(piece) if piece.is_paintable and not place.old else None,
        part=piece.part,
        anchor=anchor and scaled(anchor, scale),
        is_stand_in=place.old,
        page=place.page,
        animation=piece.key.animation,
        is_paintable=place.paintable,
        points=() if place.old else scaled_points(piece.points(), scale),
        slice=source.slice and source.slice.scaled(scale),
    )
    if spec.projection.has_depth:
        tile = tile._replace(collision=collisions.on_diamond(tile, tile.size, spec.grid))
    return Inlay(tile, piece, source, frames, collisions.follows_art(piece, spec.projection))


def _as_read(packing: Packing, page: Page, lock: Lock, asked: Sequence[Reader], unasked: Sequence[Reader]) -> Packing:
    """The packing of a page of tiles, as its readers need it."""
    prefix = prefix_of(page)
    notes = {key.removeprefix(prefix): number for key, number in lock.notes.items() if key.startswith(prefix)}
    for reader in () if page.holds_props else (*asked, *unasked):
        packing = reader.fit(packing, notes, reader in asked)
    lock.notes |= {prefix + key: number for key, number in notes.items()}
    return packing


def _sheet(image: str, packing: Packing, places: Sequence[Place], inlays: Sequence[Inlay], spec: Spec) -> Sheet:
    sizes = ((place, scaled(place.size, spec.scale)) for place in places if place.size and place.paintable)
    kept_frames = {cell: size for place, size in sizes for cell in packing.frame_cells(place.cell, size, place.frames)}
    normal_map = companion_image(image, "normal") if "normal" in spec.maps.names else None
    return Sheet(image, packing, [inlay.tile for inlay in inlays], places[0].page, normal_map, kept_frames)
