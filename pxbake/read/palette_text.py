"""Palette files that are text: GIMP, JASC, Lospec and Paint.NET."""

import re

from pxbake.color.rgb import parse_hex
from pxbake.errors import PxbakeError, quote

Rgba = tuple[int, int, int, int]
OPAQUE = 255


def gimp(source: str) -> list[Rgba]:
    entries = []
    channels = 3
    for number, line in _lines(source, comment="#")[1:]:
        if header := re.match(r"([A-Za-z]+)\s*:\s*(.*)", line):
            if header[1].lower() == "channels":
                channels = 4 if header[2].upper() == "RGBA" else 3
        else:
            entries.append(_decimal_row(line.split()[:channels], channels, number, line))
    return entries


def jasc(source: str) -> list[Rgba]:
    lines = _lines(source, comment="#|;")
    if len(lines) < 3 or not re.fullmatch(r"[0-9]{1,9}", lines[2][1]):
        raise PxbakeError("the JASC header is cut short: its third line should count the colours")
    count, rows = int(lines[2][1]), lines[3:]
    if len(rows) != count:
        raise PxbakeError(f"the header promises {count:,} colours, but the file has {len(rows):,}")
    return [_decimal_row(line.split(), 4 if len(line.split()) > 3 else 3, number, line) for number, line in rows]


def hex_lines(source: str, alpha_first: bool) -> list[Rgba]:
    """One colour a line. Eight digits are AARRGGBB for Paint.NET, and RRGGBBAA elsewhere."""
    entries = []
    for number, line in _lines(source, comment=r";|//|#(?![0-9a-fA-F]{3,8}\s*(;|$))"):
        match = re.fullmatch(r"#?([0-9a-fA-F]{8}|[0-9a-fA-F]{6}|(?<=#)[0-9a-fA-F]{3})\s*(;.*)?", line)
        if not match:
            raise PxbakeError(f"line {number}: {quote(line)} is not a colour", hint="write 6 hex digits on each line")
        digits, alpha = match[1], "ff"
        if len(digits) == 8:
            digits, alpha = (digits[2:], digits[:2]) if alpha_first else (digits[:6], digits[6:])
        entries.append((*parse_hex(digits), int(alpha, 16)))
    return entries


def _lines(source: str, comment: str) -> list[tuple[int, str]]:
    stripped = enumerate((line.strip() for line in re.split(r"\r\n|\r|\n", source)), 1)
    return [(number, line) for number, line in stripped if line and not re.match(comment, line)]


def _decimal_row(words: list[str], channels: int, number: int, line: str) -> Rgba:
    if len(words) != channels or not all(re.fullmatch(r"[0-9]{1,3}", word) and int(word) < 256 for word in words):
        raise PxbakeError(f"line {number}: expected {channels} numbers from 0 to 255, found {quote(line)}")
    red, green, blue, alpha = (*map(int, words), OPAQUE)[:4]
    return red, green, blue, alpha
