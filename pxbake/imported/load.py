"""From an entry's `image` and its keys to a source: read, crop, cut, recolour, and name the animations."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from pxbake import limits
from pxbake.asset.sprite import anchor_point
from pxbake.color.rgb import GamePalette
from pxbake.errors import PxbakeError, located, quote
from pxbake.imported.animations import Selection, read_animations
from pxbake.imported.art import Drawing, Pixels, Point, blank_frames
from pxbake.imported.files import read_art
from pxbake.imported.grid import cut_grid, cut_strip, without_blank_end
from pxbake.imported.image import ImageSource, Reel
from pxbake.imported.recolor import keyed, swapped
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table

# Slices whose pivots are followed from frame to frame, as a figure's are; and those that say where it stands.
_MARKS = ("hand", "head")
_ANCHOR_NAMES = ("anchor", "pivot", "origin", "feet")
_gap = values.pair(values.whole(0, limits.TILE_SIDE))


class Images:
    """Loads the images of one set, and holds them to its limit."""

    def __init__(self, inputs: Inputs, game: GamePalette | None) -> None:
        self._inputs, self._game = inputs, game
        self._pixels_read = self._pixels_kept = 0
        # Many entries may each take a region of one sheet.
        self._sheets: dict[Path, Drawing] = {}

    def load(self, path: Path, keys: Table) -> ImageSource:
        art, remarks = self._read(path, is_shared="region" in keys), self._inputs.remarks
        with located(path):
            art = _region(art, keys)
            art = _cut(art._replace(frames=keyed(art.frames, keys, remarks)), keys, remarks)
            if not keys.only("frames", "frame_size", "region") and (count := _squares_in_a_row(art)):
                remarks[
                    f"{path} looks like a strip, but is shown whole; "
                    f"write frames = {count} in its entry to play it, or frames = 1 if it is one picture"
                ] = None
            art = art._replace(frames=swapped(art.frames, keys, remarks))
            animations = read_animations(art, keys)
            self._pixels_kept += sum(len(each.frames) for each in animations) * art.size[0] * art.size[1]
            _check_pixels(self._pixels_kept)
            return _source(art, animations, keys, self._game)

    def _read(self, path: Path, is_shared: bool) -> Drawing:
        if path in self._sheets:
            return self._sheets[path]
        art = read_art(path, self._inputs)
        self._pixels_read += art.frames[..., 0].size
        with located(path):
            _check_pixels(self._pixels_read)
        if is_shared:
            self._sheets[path] = art
        return art


def _check_pixels(pixels: int) -> None:
    if pixels > limits.DRAWING_PIXELS:
        raise PxbakeError(
            f"with this one, the set's images have {pixels:,} pixels; the limit is {limits.DRAWING_PIXELS:,}",
            hint="give pixel art at its own size, and enlarge it with `scale`",
        )


def _rectangle(value: object) -> tuple[int, ...]:
    if not isinstance(value, list | tuple) or len(value) != 4:
        raise values.wrong_type("[x, y, width, height]", value, "for example: region = [32, 0, 16, 16]")
    return *_gap(value[:2]), *values.size(value[2:])


def _region(art: Drawing, keys: Table) -> Drawing:
    if "region" not in keys:
        return art
    left, top, width, height = keys.require("region", _rectangle)
    if left + width > art.size[0] or top + height > art.size[1]:
        raise PxbakeError(
            f"it reaches to {left + width},{top + height}, but the image is {art.size[0]}x{art.size[1]}",
            where=keys["region"].where,
            hint="it is [x, y, width, height], in pixels",
        )
    moved = {
        name: {frame: (x - left, y - top) for frame, (x, y) in places.items()} for name, places in art.pivots.items()
    }
    inside = {
        name: places
        for name, places in moved.items()
        if any(0 <= x <= width and 0 <= y <= height for x, y in places.values())
    }
    return art._replace(frames=art.frames[:, top : top + height, left : left + width], pivots=inside)


def _squares_in_a_row(art: Drawing) -> int:
    """How many square drawings a still is made of, if they are several and none runs into the next; or else 0."""
    width, height = art.size
    if len(art.frames) > 1 or width % height or width == height:
        return 0
    drawn = art.frames[0, ..., 3].any(axis=0).reshape(-1, height)
    are_apart = not (drawn[:-1, -1] & drawn[1:, 0]).any()
    return len(drawn) if are_apart and drawn.any(axis=1).all() else 0


def _cut(art: Drawing, keys: Table, remarks: dict[str, None]) -> Drawing:
    """What the file says of a sheet as a whole, such as a duration or a pivot, doesn't hold for its cells."""
    count = keys.read("frames", values.frames, None)
    if "frame_size" not in keys:
        keys.refuse(("margin", "spacing"), "only a grid has this", "give the size of its cells as `frame_size`")
        if count in (None, len(art.frames)):
            return art
    if len(art.frames) > 1:
        raise PxbakeError(
            f"the image has {len(art.frames):,} frames of its own, so it isn't cut into any",
            where=keys["frame_size" if "frame_size" in keys else "frames"].where,
            hint="leave this out; `animations` picks among them, and `region` crops them",
        )
    if count and "frame_size" not in keys:
        if count > 2 and art.size[1] == count * art.size[0]:
            remarks[
                f"{keys['frames'].where} cuts slivers that lie side by side; "
                f"for frames that lie one under another, write frame_size = [{art.size[0]}, {art.size[0]}]"
            ] = None
        return Drawing(cut_strip(art.frames[0], count))
    size = keys.require("frame_size", values.size)
    with located(keys["frame_size"].where):
        cells = cut_grid(art.frames[0], size, keys.read("margin", _gap, (0, 0)), keys.read("spacing", _gap, (0, 0)))
    if count and count > len(cells):
        raise PxbakeError(f"the grid has only {len(cells):,} cells", where=keys["frames"].where)
    # An animation may well end on a blank cell.
    names_its_frames = "animations" in keys and "durations" not in keys
    return Drawing(cells[:count] if count or names_its_frames else without_blank_end(cells))


def _source(art: Drawing, animations: Sequence[Selection], keys: Table, game: GamePalette | None) -> ImageSource:
    """It keeps each frame that is played once, and once more if it is played flipped."""
    shown = list(dict.fromkeys((frame, each.is_flipped) for each in animations for frame in each.frames))
    number = {picture: place for place, picture in enumerate(shown)}
    runs = [
        Reel(each.name, tuple(number[frame, each.is_flipped] for frame in each.frames), each.timing)
        for each in animations
    ]
    is_tile = keys.read("tile", values.switch, False)
    pivot = None if is_tile else keys.read("anchor", anchor_point, None) or _pivot(art.pivots)
    # A flip keeps the anchor in its place. This is twice the column that it turns about.
    axis = 2 * pivot[0] if pivot else art.size[0]
    pictures = blank_frames(len(shown), art.size)
    for picture, (frame, is_flipped) in zip(pictures, shown, strict=True):
        picture[:] = _flipped(art.frames[frame], axis, frame) if is_flipped else art.frames[frame]

    def point(places: Mapping[int, Point], frame: int, is_flipped: bool) -> Point:
        x, y = places[max((first for first in places if first <= frame), default=min(places))]
        return (axis - x if is_flipped else x), y

    marks = tuple(
        (name.lower(), tuple(point(places, *picture) for picture in shown))
        for name, places in art.pivots.items()
        if name.lower() in _MARKS
    )
    return replace(ImageSource.of(pictures, runs, game), pivot=pivot, marks=marks)


def _pivot(pivots: Mapping[str, Mapping[int, Point]]) -> Point | None:
    firsts = {name: places[min(places)] for name, places in pivots.items() if name.lower() not in _MARKS}
    firsts = {name: point for name, point in firsts.items() if name.lower() in _ANCHOR_NAMES} or firsts
    if len(set(firsts.values())) > 1:
        name, (x, y) = next(iter(firsts.items()))
        other = next(other for other, point in firsts.items() if point != (x, y))
        raise PxbakeError(
            f"the slices {quote(name)} and {quote(other)} both have a pivot, so it is not clear where it stands",
            hint=f"name one of them `anchor`, or give the entry one, such as anchor = [{x}, {y}]",
        )
    return next(iter(firsts.values()), None)


def _flipped(frame: Pixels, axis: int, number: int) -> Pixels:
    width = frame.shape[1]
    columns = axis - 1 - np.arange(width) if 0 <= axis <= 2 * width else np.full(width, -1)
    fits = (columns >= 0) & (columns < width)
    if frame[:, ~fits, 3].any():
        raise PxbakeError(
            f"flipped about its anchor, frame {number} would reach outside the {width} pixels of its width",
            hint="put the anchor in the middle, or draw it on a wider canvas",
        )
    return frame[:, columns.clip(0, width - 1)] * fits[:, None]
