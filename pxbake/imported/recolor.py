"""`key`, which makes a colour transparent, and `swap`, which gives colours for others."""

import numpy as np

from pxbake.color.rgb import OPAQUE, Color, alpha_of, parse_color, parse_hex, rgb_of, to_hex
from pxbake.errors import PxbakeError, located, quote
from pxbake.field.grid import Truths
from pxbake.imported.art import Pixels
from pxbake.read.table import Table

_RGB_BITS = 0xFFFFFF
_MOST_SWAPS = 1_024


def keyed(frames: Pixels, keys: Table, remarks: dict[str, None]) -> Pixels:
    if "key" not in keys:
        return frames
    color = keys.require("key", parse_hex)
    is_key = _has_color(frames, color)
    if not is_key.any():
        corner = frames[0, 0, 0].tolist()
        found = to_hex(corner) if alpha_of(corner) else "transparent"
        remarks[f"{keys['key'].where} changes nothing: no pixel is {to_hex(color)}; the first is {found}"] = None
    return np.where(is_key[..., None], np.uint8(0), frames)


def swapped(frames: Pixels, keys: Table, remarks: dict[str, None]) -> Pixels:
    """All at once, so that two colours can change places. An opaque colour matches at any alpha, which is kept."""
    if "swap" not in keys:
        return frames
    result = frames.copy()
    # A colour that is named with its alpha comes last, and so wins.
    for old, (new, where) in sorted(_swaps(keys.table("swap")).items(), key=lambda swap: len(swap[0])):
        matches = _has_color(frames, old)
        if not matches.any():
            remarks[f"{where} changes nothing: no pixel has that colour"] = None
        kept_alpha = frames[matches, 3].astype(np.int32) if alpha_of(old) == OPAQUE else OPAQUE
        result[matches, :3] = rgb_of(new)
        result[matches, 3] = (kept_alpha * alpha_of(new) + OPAQUE // 2) // OPAQUE
    return result


def _swaps(table: Table) -> dict[Color, tuple[Color, str]]:
    """For each colour, its new one and where that is written."""
    if len(table) > _MOST_SWAPS:
        raise PxbakeError(f"it has {len(table):,} colours; the limit is {_MOST_SWAPS:,}", where=table.where)
    swaps: dict[Color, tuple[Color, str]] = {}
    for written, entry in table.items():
        with located(entry.where):
            old = parse_color(written)
            if old in swaps:
                raise PxbakeError(f"{quote(written)} is swapped twice")
            swaps[old] = parse_color(entry.value), entry.where
    return swaps


def _has_color(frames: Pixels, color: Color) -> Truths:
    packed, wanted = np.ascontiguousarray(frames).view("<u4")[..., 0], int.from_bytes(bytes(color), "little")
    if alpha_of(color) == OPAQUE:
        return (packed & _RGB_BITS == wanted) & (frames[..., 3] > 0)
    return packed == wanted
