"""What the sheet on disk and its exports tell, where no lock does."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from pxbake.atlas.assemble import Atlas
from pxbake.disk import marks
from pxbake.export.exporter import Bake, earlier_endings
from pxbake.projection import SQUARE
from pxbake.sheet.description import BakedSet
from pxbake.sheet.packing import FIRST_PAGE

# Left, top, width and height.
_Box = tuple[int, int, int, int]
_SIZE_IN = {".tsx": r'tilewidth="(\d+)" tileheight="(\d+)"', ".tres": r"tile_size = Vector2i\((\d+), (\d+)\)"}


def would_move(sheet: Path, bake: Bake) -> bool:
    """A tile stays if the JSON has its name in the same place. Where that can't tell, its pixels must be the same."""
    return any(_differs(image, bake(), by_name=True) for image in _images(sheet))


def would_look_the_same(sheet: Path, bake: Bake) -> bool:
    return not any(_differs(image, bake(), by_name=False) for image in _images(sheet))


def change_of_size(sheet: Path, atlas: Atlas) -> str | None:
    """In words, if the sheet was baked at another size or scale."""
    spec, stored, boxes = atlas.spec, atlas.kept.stored, _boxes(sheet)
    if not (stored and sheet.is_file()):
        return None
    tiles = [place for place in stored.places if place.page == FIRST_PAGE]
    if not tiles:
        in_use = (place for place in stored.places if not (place.old or place.removed))
        widths = (
            (place.size[0], boxes.get(place.name) or boxes.get(f"{place.name}_0")) for place in in_use if place.size
        )
        scale = next((box[2] // width for width, box in widths if box), spec.scale)
        return f"{sheet} has the scale {scale}, and this bake has {spec.scale}" if scale != spec.scale else None
    if size := next((box[2:] for box in boxes.values()), None) or next(_exported_sizes(sheet), None):
        # The height of a block is free to change.
        is_same = size == spec.grid if spec.projection is SQUARE else size[0] == spec.grid[0]
        return (
            None if is_same else "{} has tiles of {}x{}, and this bake has {}x{}".format(sheet, *size, *spec.tile_size)
        )
    cells = max(place.cell + place.room for place in tiles)
    width = spec.gaps.packing(spec.tile_size, stored.columns[FIRST_PAGE], cells).size[0]
    on_disk = marks.image_notes(sheet).get("size")
    if isinstance(on_disk, tuple) and on_disk[0] != width and marks.author(sheet) != "other":
        return f"{sheet} is {on_disk[0]} pixels wide, and in this bake the same tiles take {width}"
    return None


def _images(sheet: Path) -> list[Path]:
    images = (sheet.with_stem(sheet.stem + ending) for ending in earlier_endings(sheet))
    return [image for image in images if marks.image_notes(image) and marks.author(image) != "other"]


def _differs(image: Path, baked: BakedSet, by_name: bool) -> bool:
    """Whether any pixel that is drawn in the image would change."""
    try:
        with marks.open_image(image) as opened:
            before = marks.seen(opened).copy()
    except (OSError, SyntaxError):  # A damaged sheet shows nothing that could move.
        return False
    sheet = next((sheet for sheet in baked.tile_set.sheets if sheet.image == image.name), None)
    if sheet is None:
        return bool(before.any())
    boxes, border = _boxes(image) if by_name else {}, sheet.packing.extrude
    for tile in sheet.tiles:
        for name, cell in zip(tile.frame_names, sheet.frame_cells(tile), strict=True):
            left, top, width, height = box = (*sheet.packing.corner(cell), *tile.size)
            if boxes.get(name) == box:
                before[top - border : top + height + border, left - border : left + width + border] = 0
    after = marks.seen(baked.pictures[sheet.image].to_image())[: before.shape[0], : before.shape[1]]
    after = np.pad(after, [(0, whole - own) for whole, own in zip(before.shape, after.shape, strict=True)])
    return bool(((before != 0) & (before != after)).any())


def _boxes(image: Path) -> dict[str, _Box]:
    """Each frame of the JSON beside an image, if that is one of ours."""
    try:
        frames = json.loads(image.with_suffix(".json").read_bytes())["frames"]
        boxes = {name: frame["frame"] for name, frame in frames.items()}
        return {name: (int(box["x"]), int(box["y"]), int(box["w"]), int(box["h"])) for name, box in boxes.items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        return {}


def _exported_sizes(sheet: Path) -> Iterator[tuple[int, int]]:
    for ending, pattern in _SIZE_IN.items():
        export = sheet.with_suffix(ending)
        if export.is_file() and (found := re.search(pattern, export.read_bytes().decode(errors="replace"))):
            yield int(found[1]), int(found[2])
