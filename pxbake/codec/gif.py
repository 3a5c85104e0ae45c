"""GIF: one palette, streamed. Pillow encodes each frame; its own animation writer corrupts blank ones."""

import struct
import zlib
from collections.abc import Iterator
from typing import BinaryIO

import numpy as np
from PIL import GifImagePlugin, Image

from pxbake.color.rgb import FIRM, OPAQUE
from pxbake.disk import marks
from pxbake.errors import PxbakeError
from pxbake.limits import GIF_FPS, INDEXED_COLORS, WEBP_FPS
from pxbake.picture import Clip, Colors, Indices, has_partial_alpha, index_type, pixel_counts, recolor, rgba_table

_TICK_MS = 10
_COMMENT = b"\x21\xfe"
_KEEP, _ERASE = 1, 2
_MOST_EXACT_COLORS = 160


def check_gif(clip: Clip) -> None:
    if clip.timing.fastest > GIF_FPS:
        raise PxbakeError(
            f"a GIF can't play at {clip.timing.fastest:g} frames a second; the limit is {GIF_FPS}",
            hint=f"lower --fps, or write {'a .webp' if clip.timing.fastest <= WEBP_FPS else 'a sprite sheet, x.png'}",
        )


def write_gif(file: BinaryIO, clip: Clip) -> int:
    """Gives the number of pixels that were partly see-through, which a GIF can't show."""
    clip, partial = _all_or_nothing(clip) if has_partial_alpha(clip.palette) else (clip, 0)
    checksum = 0
    for block in _blocks(clip):
        file.write(block)
        checksum = zlib.crc32(block, checksum)
    opening = _COMMENT + bytes([len(marks.BYTE_CHECKSUM) + 8]) + marks.BYTE_CHECKSUM
    file.write(opening + b"%08x\0;" % zlib.crc32(opening, checksum))
    return partial


def _blocks(clip: Clip) -> Iterator[bytes]:
    palette, table = _reduce(clip)
    clear = None if clip.transparent is None else int(table[clip.transparent])
    # In opaque art, a spare index means "as in the frame before".
    spare = len(palette) if len(palette) < INDEXED_COLORS else None
    yield _header(clip, palette, clear)
    last = None
    for frame, duration in zip(clip.frames(), clip.timing.durations(_TICK_MS), strict=True):
        if clear is not None:
            # Only erasing the whole frame lets a pixel turn transparent again.
            yield _frame(recolor(frame, table), (0, 0), duration, _ERASE, clear)
        elif last is None:
            shown = recolor(frame, table).copy()
            yield _frame(shown, (0, 0), duration, _KEEP, spare)
        else:
            rows, columns = _changed_box(frame != last)
            patch = recolor(frame[rows, columns], table)
            stored: np.ndarray = (
                patch if spare is None else np.maximum(patch, (patch == shown[rows, columns]) * np.uint8(spare))
            )
            yield _frame(stored, (columns.start, rows.start), duration, _KEEP, spare)
            shown[rows, columns] = patch
        last = frame


def _all_or_nothing(clip: Clip) -> tuple[Clip, int]:
    """Faint pixels turn transparent and the rest opaque; and how many that changes. It draws the clip once to see."""
    counts, colors = np.zeros(0, np.intp), clip.palette
    for indices, colors, _ in clip.pictures():
        counts = np.pad(counts, (0, len(colors) - len(counts))) + pixel_counts(indices, len(colors))
    alpha = rgba_table(colors, clip.transparent)[:, 3]
    kept = np.flatnonzero(alpha >= FIRM)
    if len(kept) >= INDEXED_COLORS:
        # The commonest come first, and so stay exact.
        kept = kept[np.argsort(-counts[kept], kind="stable")][: np.count_nonzero(counts[kept])]
    place = np.full(len(colors), len(kept), index_type(len(kept) + 1))
    place[kept] = range(len(kept))
    has_holes = counts[alpha < FIRM].any()
    flattened = clip._replace(
        palette=np.pad(colors[kept, :3], ((0, int(has_holes)), (0, 0))),
        transparent=len(kept) if has_holes else None,
        frames=lambda: (recolor(frame, place) for frame in clip.frames()),
        exact=_MOST_EXACT_COLORS,
    )
    return flattened, int(counts[(alpha > 0) & (alpha < OPAQUE)].sum())


def _reduce(clip: Clip) -> tuple[Colors, Indices]:
    """At most 256 colours, and the place among them of each of the clip's."""
    if len(clip.palette) <= INDEXED_COLORS:
        return clip.palette, np.arange(len(clip.palette), dtype=np.uint8)
    exact = clip.exact if clip.exact <= _MOST_EXACT_COLORS else 0
    # One index is left over, as the spare or the transparent one.
    rest = Image.fromarray(clip.palette[None, exact:]).quantize(INDEXED_COLORS - 1 - exact, Image.Quantize.MEDIANCUT)
    palette = np.concatenate([clip.palette[:exact], np.array(rest.getpalette(), np.uint8).reshape(-1, 3)])
    table = np.concatenate([np.arange(exact, dtype=np.uint8), np.asarray(rest)[0] + np.uint8(exact)])
    if clip.transparent is not None:
        table[clip.transparent] = len(palette)
    return palette, table


def _header(clip: Clip, palette: Colors, clear: int | None) -> bytes:
    bits = min(len(palette).bit_length(), 8)
    screen = struct.pack("<HHBBB", *clip.size, 0xF0 | bits - 1, clear or 0, 0)
    # Without this block, a GIF plays once.
    loop_for_ever = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0" if clip.timing.loop else b""
    # Readers, and the editors that keep a comment, see only this first one.
    mark = marks.BYTE_CHECKSUM + b"at the end"
    comment = _COMMENT + bytes([len(mark)]) + mark + b"\0"
    return b"GIF89a" + screen + palette.tobytes().ljust(3 << bits, b"\0") + loop_for_ever + comment


def _changed_box(changed: np.ndarray) -> tuple[slice, slice]:
    """One pixel where nothing changed: the frame must still be there, to take its time."""
    rows = np.flatnonzero(changed.any(axis=1))
    if not len(rows):
        return slice(0, 1), slice(0, 1)
    columns = np.flatnonzero(changed[rows[0] : rows[-1] + 1].any(axis=0))
    return slice(int(rows[0]), int(rows[-1]) + 1), slice(int(columns[0]), int(columns[-1]) + 1)


def _frame(indices: Indices, corner: tuple[int, int], duration: int, disposal: int, clear: int | None) -> bytes:
    image = Image.fromarray(np.ascontiguousarray(indices))
    transparency = {} if clear is None else {"transparency": clear}
    chunks = GifImagePlugin.getdata(image, corner, duration=duration, disposal=disposal, **transparency)
    block = b"".join(chunks)
    # Pillow keeps the list on a class, which lives until the next garbage collection.
    chunks.clear()
    return block
