"""From a font's file to a `Font`."""

import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path

from pxbake import limits
from pxbake.asset.keys import check_kind
from pxbake.asset.knobs import check_settings_apply, settings_of
from pxbake.color.rgb import GamePalette
from pxbake.errors import PxbakeError, located, quote
from pxbake.font import accents
from pxbake.font.font import Font, Style
from pxbake.font.glyph import Glyph, check_side, parse_glyph, side_by_side
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.kinds import ABOUT_KEYS
from pxbake.read.ramp import followed, read_ramp
from pxbake.read.table import Located, Table

_KEYS = (*ABOUT_KEYS, "ramp", *Style._fields)
_TABLES = ("glyphs", "accents", "spelled", "kerning")
_pixels = values.whole(0, limits.STAMP_SIDE)
_effect = values.whole(0, limits.FONT_EFFECT)
_kerning = values.whole(-limits.STAMP_SIDE, limits.STAMP_SIDE)


def load_font(path: Path, inputs: Inputs, options: Table, palette: GamePalette | None = None) -> Font:
    """Of `options`, this heeds `set` and `ramp`."""
    table = inputs.extended(path, "font")
    check_kind(table, path, "font")
    table.allow(*_KEYS, *_TABLES)
    for name in _TABLES:
        table.table(name).refuse_misplaced(dict.fromkeys(_KEYS, "at the top"), f"under [{name}]")
    settings = settings_of(options)
    check_settings_apply(settings, Style._fields)
    style = _style(table.overridden(settings))
    ramp = table.only("ramp").overridden(options.only("ramp"))
    ink = read_ramp(Table({key: followed(entry, inputs) for key, entry in ramp.items()}, table.where), palette)
    glyphs = _glyphs(table, style, len(ink.colors))
    kerning = {}
    for pair, entry in _by_characters(table.table("kerning"), 2):
        _check_drawn(pair, glyphs, entry)
        kerning[pair] = entry.parsed(_kerning)
    return Font(path.stem, table.read("description", values.text, ""), (ink,), style, glyphs, kerning)


def _style(table: Table) -> Style:
    parsers = {"outline": _effect, "shadow": _effect}
    return Style._make(table.read(key, parsers.get(key, _pixels), usual) for key, usual in Style()._asdict().items())


def _glyphs(table: Table, style: Style, steps: int) -> dict[str, Glyph]:
    """What is drawn wins over what is spelled, and that over what is composed."""
    written, spelled = table.table("glyphs"), table.table("spelled")
    if len(written) + len(spelled) > limits.GLYPHS:
        raise PxbakeError(f"{len(written) + len(spelled):,} glyphs; the limit is {limits.GLYPHS:,}", where=table.where)
    drawn = {character: _drawing(entry, steps) for character, entry in _by_characters(written, 1)}
    if not any(len(glyph.pixels) for glyph in drawn.values()):
        raise PxbakeError(
            "the font draws no glyph",
            where=written.where,
            hint='under [glyphs], write for example: T = "### .#. .#."; or write extends = "dialog" at the top',
        )
    marks = {
        name: _alternatives(entry, steps)
        for name, entry in table.table("accents").allow(*accents.NAMES.values()).items()
    }
    parts = {" ": Glyph.blank(style.space), **drawn, **dict(accents.composed(drawn, marks))}
    joined = {character: _spelling(entry, parts, style) for character, entry in _by_characters(spelled, 1)}
    return parts | joined | drawn


def _by_characters(table: Table, count: int) -> Iterator[tuple[str, Located]]:
    """Its entries, whose keys are so many characters. Some editors save é as two."""
    for key, entry in table.items():
        characters = key if len(key) == count else unicodedata.normalize("NFC", key)
        if len(characters) != count:
            wanted = "one character" if count == 1 else "two characters"
            raise PxbakeError(f"the key must be {wanted}, and it has {len(characters):,}", where=entry.where)
        if any(unicodedata.category(character) == "Cc" for character in characters):
            raise PxbakeError("a control character has no glyph", where=entry.where)
        yield characters, entry


def _drawing(entry: Located, steps: int) -> Glyph:
    glyph = entry.parsed(parse_glyph)
    if (digit := int(glyph.pixels.max(initial=0))) >= steps:
        raise PxbakeError(
            f"the digit {digit} is past the ramp, which has {steps} colours",
            where=entry.where,
            hint=f"use '#', or digits from 0 to {steps - 1}, or lengthen the ramp",
        )
    return glyph


def _alternatives(entry: Located, steps: int) -> list[Glyph]:
    written = entry.value if isinstance(entry.value, list) and entry.value else [entry.value]
    if len(written) > 2:
        raise PxbakeError(
            f"an accent has {len(written):,} drawings", where=entry.where, hint="give one of odd width, and one of even"
        )
    return [_drawing(entry._replace(value=each), steps) for each in written]


def _spelling(entry: Located, glyphs: Mapping[str, Glyph], style: Style) -> Glyph:
    text = unicodedata.normalize("NFC", entry.parsed(values.text))
    _check_drawn(text, glyphs, entry)
    with located(entry.where):
        check_side(sum(max(glyphs[character].width + style.spacing, 1) for character in text) - style.spacing, 1)
    return side_by_side([glyphs[character] for character in text], style.spacing)


def _check_drawn(text: str, glyphs: Mapping[str, Glyph], entry: Located) -> None:
    if lacking := next((character for character in text if character not in glyphs), None):
        raise PxbakeError(f"the font has no {quote(lacking)}", where=entry.where, hint="draw it under [glyphs]")
