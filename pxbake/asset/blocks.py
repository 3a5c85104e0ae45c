"""Reads the keys of the isometric projection: `projection`, and those that make a tile a block."""

from pxbake.asset.diamond import Side
from pxbake.asset.shade import LIGHTS
from pxbake.errors import PxbakeError
from pxbake.projection import PROJECTIONS, SQUARE, Projection
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.source import Look, Source

SIDE_KEYS = ("side", "side_height", "overhang")
_TALLEST_SIDE = 1024


def read_projection(options: Table) -> Projection:
    return PROJECTIONS[options.read("projection", values.choice(PROJECTIONS), SQUARE.name)]


def shaded_for(projection: Projection, options: Table) -> Table:
    return Table({**Table.of({"dither": projection.dither}), **options}, options.where)


def check_side_keys(table: Table, projection: Projection, has_side: bool) -> None:
    if table.has_any(SIDE_KEYS):
        entry, *_ = table.only(*SIDE_KEYS).values()
        if not projection.has_depth:
            asked = 'projection = "isometric" at the top of the spec' if entry.file else "--projection isometric"
            raise PxbakeError("only an isometric tile has a side", where=entry.where, hint=f"add {asked}")
        if not has_side:
            asked = 'side = "earth"' if entry.file else "--side earth"
            raise PxbakeError("only a block has this", where=entry.where, hint=f"name its side, as in {asked}")


def refuse_sides_of_prop(table: Table) -> None:
    hint = "in a spec, a sprite with tile = true is a tile, and so is an image of the cell's size"
    table.refuse(SIDE_KEYS, "a prop stands upright, and only a tile can be a block", hint)


def read_side(table: Table, look: Look, top: Source) -> Side:
    """`look` is what `side` names."""
    if look.source.size != top.size:
        raise PxbakeError(
            "this is {}x{}, and the block's top is {}x{}".format(*look.source.size, *top.size),
            where=table["side"].where,
            hint="a block's top and side are both of the cell's size: give the spec that `size`",
        )
    height = table.read("side_height", values.whole(1, _TALLEST_SIDE), max(top.size[1] // 2, 1))
    light = top.light or table.read("light", values.choice(LIGHTS), "top-left")
    overhang = table.read("overhang", values.whole(0, _TALLEST_SIDE), 0)
    return Side(look, height, overhang, is_lit_from_right=LIGHTS[light][0] > 0, is_like_top=look.source == top)


def drawn_side(look: Look, table: Table) -> Side | None:
    """That of a diamond which is drawn with a block's faces under it."""
    drawn = look.source.as_diamond
    if not drawn or drawn.size[1] <= look.source.size[1]:
        return None
    hint = "leave this out, or take the diamond alone with `region`"
    table.refuse(SIDE_KEYS, "the image is taller than its diamond, so it has its sides already", hint)
    return Side(look, drawn.size[1] - look.source.size[1], is_like_top=True)
