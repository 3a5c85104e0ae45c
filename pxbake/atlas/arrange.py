"""From a spec to a described sheet: everything is read and checked here, and nothing is baked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pxbake import limits
from pxbake.atlas.brushes import terrain_sets
from pxbake.atlas.edge import EDGE_OPTIONS
from pxbake.atlas.grounds import Grounds
from pxbake.atlas.lock import Lock
from pxbake.atlas.masks import LAYOUTS
from pxbake.atlas.pieces import Names, Piece, Traits, make_terrain, plain_pieces, terrain_pieces, variant_count
from pxbake.atlas.spec import INHERITED, AtlasSpec
from pxbake.atlas.terrain import Ground, Terrain
from pxbake.color.shared import SharedPalette, share_palette
from pxbake.errors import PxbakeError, located
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.palette import read_palette
from pxbake.read.table import Table
from pxbake.sheet import TRANSPARENT, Layout, Sheet, TerrainLayout, Tile
from pxbake.tile.asset import Asset
from pxbake.tile.maps import Maps

_STEPS_TO_LAY_AN_EDGE = 32
_GAP = values.whole(0, 256)


class Atlas(NamedTuple):
    """`pieces` are in the order of their cells, and `materials` in that of the palette."""

    sheet: Sheet
    pieces: list[Piece]
    materials: list[Asset]
    palette: SharedPalette
    scale: int
    maps: Maps
    lock: Lock
    work: int


def arrange(spec: AtlasSpec, inputs: Inputs, formats: Sequence[str]) -> Atlas:
    options = spec.options
    game = read_palette(options, inputs)
    lock = Lock(spec.lock, options, inputs)
    grounds = Grounds(options, game, inputs)
    # A sheet that is too large even with one cell an entry is refused before its materials are loaded.
    _layout(options, grounds.top(spec.entries[0]).material.size, lock.columns, len(spec.entries))
    # Godot's brush can't fit corner16 to a thin shape.
    default_layout: TerrainLayout = "blob47" if "godot" in formats else "corner16"
    pieces = list(_pieces(spec, grounds, lock, default_layout))
    size = grounds.common_size()
    grounds.check_atlas_options()

    cells = lock.place([piece.tile for piece in pieces])
    placed = (
        Piece(Tile(piece.tile.name, cell, *piece.tile[2:]), *piece[1:])
        for piece, cell in zip(pieces, cells, strict=True)
    )
    pieces = sorted(placed, key=lambda piece: piece.tile.cell)
    layout = _layout(options, size, lock.columns, lock.end)
    if "tiled" in formats:
        lock.keep_tiled_ids(layout)

    materials = list({id(ground.material): ground.material for piece in pieces for ground in piece.grounds}.values())
    transparency = (
        layout.has_blank_pixels(sum(piece.tile.frames for piece in pieces))
        or any(material.see_through for material in materials)
        or any(isinstance(piece.source, Terrain) and not piece.source.base for piece in pieces)
    )
    palette = share_palette([material.inks for material in materials], transparency, game)
    brush = options.read("layout", values.choice(LAYOUTS), default_layout)
    sheet = Sheet(layout, [piece.tile for piece in pieces], terrain_sets(pieces, brush))
    atlas = Atlas(
        sheet, pieces, materials, palette, layout.cell[0] // size[0], Maps.read(options), lock, _work(pieces, materials)
    )
    limits.check_effort(layout.size[0] * layout.size[1] * (1 + len(atlas.maps.names)), atlas.work)
    return atlas


def _work(pieces: list[Piece], materials: list[Asset]) -> int:
    width, height = materials[0].size
    a_tile = {id(material): material.cost(1) for material in materials}
    terrains = {id(piece.source): piece.source for piece in pieces if isinstance(piece.source, Terrain)}
    baked = [ground for terrain in terrains.values() for ground in terrain.grounds]
    baked += [
        ground for piece in pieces if piece.variant or id(piece.source) not in terrains for ground in piece.grounds
    ]
    edged = sum(piece.tile.frames for piece in pieces if id(piece.source) in terrains)
    return (
        sum(a_tile[id(ground.material)] * ground.timing.frames for ground in baked)
        + edged * width * height * _STEPS_TO_LAY_AN_EDGE
    )


def _layout(options: Table, tile: Size, columns: int, cells: int) -> Layout:
    scale = options.read("scale", values.multiplier, 1)
    gaps = options.read("padding", _GAP, 0), options.read("extrude", _GAP, 0)
    pot = options.read("pot", values.switch, False)
    return Layout((tile[0] * scale, tile[1] * scale), columns, cells, *gaps, pot).checked()


def _pieces(spec: AtlasSpec, grounds: Grounds, lock: Lock, default_layout: TerrainLayout) -> Iterator[Piece]:
    tops = [grounds.top(entry) for entry in spec.entries]
    # A base is as solid, and has the properties, that its own entry gives it; a plain entry has the last word.
    ranked = sorted(zip(spec.entries, tops, strict=True), key=lambda pair: "over" not in pair[0])
    traits = {top.label: Traits.read(entry) for entry, top in ranked}
    names, cells = Names(), 0
    for entry, top in zip(spec.entries, tops, strict=True):
        options = spec.options.only(*INHERITED).overridden(entry)
        with located(entry.where):
            for piece in _entry_pieces(entry, options, top, grounds, lock, default_layout, traits):
                cells += piece.tile.frames
                if cells > limits.CELLS:
                    raise PxbakeError(
                        f"the sheet would have more than {limits.CELLS:,} cells, which is the limit",
                        hint="ask for fewer variants or frames",
                    )
                names.claim(piece.tile)
                yield piece


def _entry_pieces(
    entry: Table,
    options: Table,
    top: Ground,
    grounds: Grounds,
    lock: Lock,
    default_layout: TerrainLayout,
    traits: dict[str, Traits],
) -> Iterator[Piece]:
    variants = options.read("variants", variant_count, 1)
    over = entry.read("over", values.text, None)
    base = grounds.base(entry) if over is not None and over.lower() != TRANSPARENT else None
    if entry.read("frames", values.frames, 1) > 1 and not (base and base.material.program.moves):
        top.material.check_moves()
    if over is None:
        for key in entry.only("layout", *EDGE_OPTIONS):
            raise PxbakeError(
                "only a terrain has this", where=entry[key].where, hint='add over = "dirt", or leave it out'
            )
        return plain_pieces(_name(entry, top.label), top, variants, Traits.read(entry))
    name = _name(entry, f"{top.label}-{base.label if base else TRANSPARENT}")
    layout = lock.layout_of(name, options.read("layout", values.choice(LAYOUTS), None), default_layout)
    below = traits.get(base.label, Traits()) if base else Traits()
    return terrain_pieces(name, make_terrain(top, base, layout, options), variants, Traits.read(entry), below)


def _name(entry: Table, default: str) -> str:
    name = entry.read("name", values.exported_text, None)
    if name is not None and not name.strip():
        raise PxbakeError("the name is empty", where=entry["name"].where)
    return name or values.exported_text(default)
