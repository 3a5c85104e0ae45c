"""Colours as people write them, and a game's fixed palette."""

import re
from typing import NamedTuple

from pxbake.errors import PxbakeError, quote

Rgb = tuple[int, int, int]
Ramp = tuple[Rgb, ...]


class GamePalette(NamedTuple):
    """A palette file's colours, whole and in order, and its transparent entry if it has one."""

    colors: Ramp
    transparent: int | None = None


def parse_hex(value: object) -> Rgb:
    match = re.fullmatch(r"\s*#?([0-9a-fA-F]{3}|[0-9a-fA-F]{6})\s*", value) if isinstance(value, str) else None
    if not match:
        raise PxbakeError(f"{quote(value)} is not a colour", hint='write 3 or 6 hex digits, such as "#6e6f80"')
    digits = match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1])
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def to_hex(color: Rgb) -> str:
    return "#" + bytes(color).hex()
