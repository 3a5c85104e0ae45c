"""Colours as people write them, and a game's fixed palette."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pxbake.errors import PxbakeError, quote

OPAQUE = 255
# Below this alpha a pixel is *faint*: it doesn't collide or cast a shadow, and a GIF leaves it out.
FIRM = 128

Rgb = tuple[int, int, int]
# Only a see-through colour has a fourth number, its alpha, so that each colour has one spelling.
Color = Rgb | tuple[int, int, int, int]
Ramp = tuple[Color, ...]


class GamePalette(NamedTuple):
    """A palette file's colours, whole and in order, and its transparent entry if it has one."""

    colors: Ramp
    transparent: int | None = None


def rgb_of(color: Sequence[int]) -> Rgb:
    return color[0], color[1], color[2]


def alpha_of(color: Sequence[int]) -> int:
    return color[3] if len(color) > 3 else OPAQUE


def with_alpha(color: Sequence[int], alpha: int) -> Color:
    return rgb_of(color) if alpha == OPAQUE else (*rgb_of(color), alpha)


def color_of(channels: Sequence[int]) -> Color:
    """From three bytes or four."""
    return with_alpha(channels, alpha_of(channels))


def parse_color(value: object) -> Color:
    """#6e6f80 or #678; or with an alpha, #1b162650 or #1235."""
    match = re.fullmatch(r"\s*#?([0-9a-fA-F]+)\s*", value) if isinstance(value, str) else None
    if not match or len(match[1]) not in (3, 4, 6, 8):
        raise PxbakeError(f"{quote(value)} is not a colour", hint='write 3 or 6 hex digits, such as "#6e6f80"')
    digits = match[1] if len(match[1]) > 4 else "".join(digit * 2 for digit in match[1])
    return color_of(bytes.fromhex(digits))


def parse_hex(value: object) -> Rgb:
    """A colour that must be opaque."""
    color = parse_color(value)
    if alpha_of(color) != OPAQUE:
        raise PxbakeError(
            f"{quote(value)} is see-through, and this colour can't be", hint=f'write "{to_hex(rgb_of(color))}"'
        )
    return rgb_of(color)


def to_hex(color: Sequence[int]) -> str:
    return "#" + bytes(color_of(color)).hex()
