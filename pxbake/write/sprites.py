"""A clip as a sprite sheet."""

from math import isqrt
from typing import BinaryIO

from pxbake import limits
from pxbake.asset.light_maps import map_background
from pxbake.codec.png import write_png
from pxbake.disk.plan import Output, Plan
from pxbake.limits import INDEXED_COLORS
from pxbake.picture import Animation, Clip, Picture, index_type, with_spare_entry
from pxbake.sheet.description import BakedSet, Sheet, Tile, TileSet
from pxbake.sheet.packing import Packing
from pxbake.write.destination import Destination
from pxbake.write.exports import USUAL_FORMATS, plan_exports
from pxbake.write.sheet_options import SheetOptions

# The widest texture that every GPU takes.
_SAFE_WIDTH = 4096


def plan_sprite_sheet(plan: Plan, to: Destination, clip: Clip, name: str, sheet: SheetOptions, is_map: bool) -> None:
    animations = clip.animations or [Animation("", clip.timing)]
    longest = max(each.timing.frames for each in animations)
    columns = sheet.columns or (_columns_for_rows(clip, longest) if len(animations) > 1 else _columns(clip))
    # Each animation starts a row, or an even share of one.
    room = longest if longest <= columns else longest + -longest % columns
    across = max(1, columns // room)
    tiles = []
    for number, (own, timing, points) in enumerate(animations):
        first = number // across * max(columns, room) + number % across * room
        tile = Tile(f"{name}_{own}" if own else name, first, clip.size, timing, animation=own, points=points)
        tiles.append(tile._replace(anchor=clip.anchor, slice=clip.slice))
    cells = [tile.cell + frame for tile in tiles for frame in range(tile.timing.frames)]
    packing = Packing.of_run(clip.size, columns, cells[-1] + 1).checked()
    palette, clear = clip.palette, clip.transparent
    # Spare cells are see-through, unless that would cost a full palette its indexed form.
    if clear is None and packing.has_blank_pixels(clip.timing.frames) and not is_map and len(palette) != INDEXED_COLORS:
        palette, clear = with_spare_entry(palette)

    blank = map_background("normal") if is_map and len(palette) > INDEXED_COLORS else clear or 0

    def write(file: BinaryIO) -> None:
        canvas = packing.blank(blank, index_type(len(palette)))
        for cell, frame in zip(cells, clip.frames(), strict=True):
            packing.paste(canvas, [cell], frame[None])
        write_png(file, Picture(canvas, palette, clear), is_map)

    plan.outputs.append(Output(to.path, write, to.spelled))
    if not is_map:
        normal_map = to.companion("normal").path.name if sheet.has_normal_map else None
        tile_set = TileSet(clip.size, [Sheet(to.path.name, packing, tiles, normal_map=normal_map)], is_clip=True)
        formats = USUAL_FORMATS if sheet.formats is None else sheet.formats
        plan_exports(plan, to.path, tile_set, lambda: BakedSet(tile_set, {}), formats)


def _columns_for_rows(clip: Clip, longest: int) -> int:
    """An animation to a row, as people draw them; or several, where the sheet would be too tall."""
    across = -(-len(clip.animations) // max(1, _SAFE_WIDTH // clip.size[1]))
    return min(longest * across, max(1, limits.IMAGE_SIDE // clip.size[0]))


def _columns(clip: Clip) -> int:
    """One row if it is short. Otherwise nearly a square, with no spare cells if that can be had."""
    width, height = clip.size
    if clip.timing.frames <= 16 and clip.timing.frames * width <= _SAFE_WIDTH:
        return clip.timing.frames
    square = isqrt(clip.timing.frames * height // width) + 1
    widest = limits.IMAGE_SIDE // width
    even = (
        columns
        for columns in range(square - 1, min(square * 3 // 2, widest) + 1)
        if columns and not clip.timing.frames % columns
    )
    fitting = (columns for columns in even if clip.timing.frames // columns * height <= limits.IMAGE_SIDE)
    return next(fitting, min(square, widest, clip.timing.frames))
