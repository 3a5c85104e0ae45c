"""The keys that only a sprite has: its own size, its anchor, its slice, whether it wraps, and the size of its fills."""

from math import floor
from typing import NamedTuple

from pxbake import limits
from pxbake.errors import PxbakeError, located
from pxbake.field.grid import Beyond
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.recipe.compile import Recipe
from pxbake.slices import Slice

_USUAL_SIZE = (16, 16)
_ZOOMS = (0.25, 8)
anchor_point = values.pair(values.whole(-limits.TILE_SIDE, limits.TILE_SIDE))


class Extent(NamedTuple):
    """The rectangle that is baked. `zoom` is its size as a multiple of the file's own. The defaults are a tile's."""

    size: Size
    zoom: tuple[float, float] = (1, 1)
    anchor: tuple[int, int] = (0, 0)
    beyond: tuple[Beyond, Beyond] = ("wrap", "wrap")
    # With None, each fill keeps its own.
    fill_size: Size | None = None
    slice: Slice | None = None


def read_zoom(options: Table) -> float:
    """How many times its own size a prop is redrawn. One that is given a `size` has that instead."""
    zoom = options.read("zoom", values.number(*_ZOOMS), 1)
    return 1 if "size" in options else zoom


def zoomed(pair: tuple[int, int], zoom: float) -> tuple[int, int]:
    return _nearest(pair[0] * zoom), _nearest(pair[1] * zoom)


def read_extent(table: Table, options: Table, recipe: Recipe, of_host: tuple[float, float]) -> Extent:
    """`of_host` is the zoom of the sprite that this one is a layer of."""
    own = _worked_out(table, "size", recipe).read("size", values.size, _USUAL_SIZE)
    asked = read_zoom(options)
    width, height = (max(1, _nearest(side * zoom * asked)) for side, zoom in zip(own, of_host, strict=True))
    size = options.read("size", values.size, (width, height))
    if "size" in options and _is_one_number(options["size"].value):
        size = size[0], max(1, _nearest(own[1] * size[0] / own[0]))
    if max(size) > limits.SPRITE_SIDE:
        raise PxbakeError(
            f"the sprite would be {size[0]:,} x {size[1]:,} pixels; the limit is {limits.SPRITE_SIDE:,} a side",
            where=(options.get("size") or options.get("zoom") or table.get("size") or table).where,
            hint="--scale makes its pixels larger",
        )
    zoom = size[0] / own[0], size[1] / own[1]
    x, y = _worked_out(table, "anchor", recipe).read("anchor", anchor_point, (own[0] // 2, own[1]))
    wraps = table.read("wrap", values.choice(("x", "none")), "none") == "x"
    if wraps and "fill_size" in table:
        raise PxbakeError(
            "the fills of a sprite that wraps have its size", where=table["fill_size"].where, hint="remove fill_size"
        )
    anchor = _nearest(x * zoom[0]), _nearest(y * zoom[1])
    fill_size = table.read("fill_size", values.size, None)
    margins = table.read("slice", parse_slice, None)
    if margins:
        check_room(margins, own, table["slice"].where, "narrow the slice, or enlarge the sprite")
        check_room(margins, size, (options.get("size") or options.get("zoom") or table).where, "ask for a larger size")
    return Extent(size, zoom, anchor, ("wrap" if wraps else "constant", "constant"), fill_size, margins)


def parse_slice(written: object) -> Slice:
    """Four margins, or one that stands for all."""
    margins = written if isinstance(written, list) else [written] * 4
    if len(margins) != 4:
        raise values.wrong_type("one number or four", written, "write slice = [left, top, right, bottom]")
    return Slice._make(map(values.whole(0, limits.SPRITE_SIDE), margins))


def check_room(margins: Slice, size: Size, where: str, hint: str) -> None:
    least = margins.left + margins.right + 1, margins.top + margins.bottom + 1
    if size[0] < least[0] or size[1] < least[1]:
        raise PxbakeError(
            f"the slice leaves no middle to stretch: it needs {least[0]:,} x {least[1]:,} pixels, "
            f"and the sprite has {size[0]:,} x {size[1]:,}",
            where=where,
            hint=hint,
        )


def _nearest(number: float) -> int:
    return floor(number + 0.5)


def _is_one_number(size: object) -> bool:
    return isinstance(size, int | float) or (isinstance(size, str) and size.strip().isdigit())


def _worked_out(table: Table, key: str, recipe: Recipe) -> Table:
    """That key alone, with its expressions replaced by whole numbers: "(16 * wide, 40)", or ["16 * wide", 40]."""
    if key not in table:
        return Table()
    entry = table[key]

    def whole(written: object) -> object:
        if not isinstance(written, str) or values.SIZE.fullmatch(written):
            return int(written) if isinstance(written, str) and written.strip().isdigit() else written
        numbers = recipe.constant(entry._replace(value=written), key)
        return [_nearest(each) for each in numbers] if isinstance(numbers, tuple) else _nearest(numbers)

    with located(entry.where):
        value = [whole(part) for part in entry.value] if isinstance(entry.value, list) else whole(entry.value)
    return Table({key: entry._replace(value=value)})
