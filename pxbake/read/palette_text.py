"""Palette files that are text: GIMP, JASC, Lospec and Paint.NET."""

import re

from pxbake.color.rgb import parse_hex
from pxbake.errors import PxbakeError, quote

Rgba = tuple[int, int, int, int]
OPAQUE = 255

_HEX_LINE = re.compile(r"(?:#|0x)?([0-9a-f]{8}|[0-9a-f]{6}|(?<=#)[0-9a-f]{3})(?:[\s,:=;]+|//|$)(.*)", re.IGNORECASE)
_ANOTHER_COLOR = re.compile(r"#[0-9a-f]{3,8}\b|(?=[a-f]*[0-9]|f{6})[0-9a-f]{6,8}\b", re.IGNORECASE)
# After a # and before more text, these start a comment sooner than a colour: a year, a famous palette, a word.
_WORD = re.compile(
    r"#((?:19|20)\d\d|c64|db16|db32|ace|add|bad|bed|bee|cab|dab|dad|ebb|fab|fad|fed|fee|bead|beef|cafe|dead|face|fade"
    r"|feed|added|decaf|faced|faded|beaded|bedded|dabbed|decade|deface|efface|facade|defaced|effaced)[^\w;]+\w",
    re.IGNORECASE,
)


def gimp(source: str) -> list[Rgba]:
    entries = []
    channels = 3
    for number, line in _lines(source, comment="#")[1:]:
        header = re.match(r"([A-Za-z]+)\s*:\s*(.*)", line)
        # "red: 255 0 0" is a colour written wrongly, not a header.
        if header and (header[1].lower() == "name" or not has_rows(header[2])):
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
    """One colour a line, and perhaps its name. Eight digits are AARRGGBB for Paint.NET, and RRGGBBAA elsewhere."""
    lines = _lines(source, comment=r";|//|#\d{1,3} (?i:colou?rs)")
    colors = [(number, line) for number, line in lines if _means_a_color(line)]
    lengths = {len(match[1]) for _, line in colors if line[0] == "#" and (match := _HEX_LINE.match(line))}
    for number, line in lines:
        # "#facade pink" may be a colour among others that are written like it.
        if (word := _WORD.match(line)) and len(word[1]) in lengths:
            raise PxbakeError(
                f"line {number}: {quote(line)} may be a colour or a comment",
                hint="put a ; before a colour's name, or at the start of a comment",
            )
    return [_hex_row(line, number, alpha_first) for number, line in colors]


def has_rows(text: str) -> bool:
    """Whether any line starts with a colour, in decimal or in hex."""
    return bool(re.search(r"(?m)^[ \t]*(\d+[ \t,]+\d+[ \t,]+\d+|#?[0-9a-fA-F]{6,8})\b", text))


def _means_a_color(line: str) -> bool:
    """A # starts a comment too. A colour with a digit too few, or an O for a 0, is still meant as one."""
    if not line.startswith("#"):
        return True
    if _WORD.match(line):
        return False
    first = re.split(r"[\W_]", line[1:], maxsplit=1)[0]
    others = len(re.findall("[^0-9a-fA-F]", first))
    return len(first) >= 3 if not others else others == 1 and len(first) in (6, 8) and bool(re.search(r"\d", first))


def _hex_row(line: str, number: int, alpha_first: bool) -> Rgba:
    match = _HEX_LINE.fullmatch(line)
    if not match:
        raise PxbakeError(f"line {number}: {quote(line)} is not a colour", hint="write 6 hex digits on each line")
    if _ANOTHER_COLOR.match(match[2]) and not re.search(";|//", line[: match.start(2)]):
        raise PxbakeError(f"line {number}: {quote(line)} has several colours", hint="give each a line of its own")
    digits, alpha = match[1], "ff"
    if len(digits) == 8:
        digits, alpha = (digits[2:], digits[:2]) if alpha_first else (digits[:6], digits[6:])
    return (*parse_hex(digits), int(alpha, 16))


def _lines(source: str, comment: str) -> list[tuple[int, str]]:
    stripped = enumerate((line.strip() for line in re.split(r"\r\n|\r|\n", source)), 1)
    return [(number, line) for number, line in stripped if line and not re.match(comment, line)]


def _decimal_row(words: list[str], channels: int, number: int, line: str) -> Rgba:
    if len(words) != channels or not all(re.fullmatch(r"[0-9]{1,3}", word) and int(word) < 256 for word in words):
        raise PxbakeError(f"line {number}: expected {channels} numbers from 0 to 255, found {quote(line)}")
    red, green, blue, alpha = (*map(int, words), OPAQUE)[:4]
    return red, green, blue, alpha
