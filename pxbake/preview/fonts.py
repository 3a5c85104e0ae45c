"""The view of a font: a text to type in."""

from pxbake import limits
from pxbake.color.shared import share_palette
from pxbake.font.font import Font
from pxbake.font.load import load_font
from pxbake.font.text import colored, typeset
from pxbake.picture import Picture
from pxbake.preview import controls
from pxbake.preview.cel_sheet import CelSheet, check_live, clip_of, ramps_in
from pxbake.preview.controls import SET, Control, Span, Tuning
from pxbake.preview.library import Item, Library
from pxbake.preview.takeaway import Download, RecipeFile, Text, command_line, spec_part, toml_lines
from pxbake.preview.view import Shown
from pxbake.read.palette import read_palette
from pxbake.read.table import Table

_SAMPLE = "The quick brown fox\njumps over the lazy dog.\nGAME OVER! 0123456789"
_CHARACTERS_A_LINE = 24
_KNOBS = {
    "outline": (Span(0, limits.FONT_EFFECT), "all round"),
    "shadow": (Span(0, limits.FONT_EFFECT), "straight down"),
    "spacing": (Span(0, 6), "between two letters"),
    "space": (Span(1, 12), "the width of a space"),
    "leading": (Span(0, 12), "between two lines"),
}


class FontView:
    def __init__(self, thing: Item, library: Library) -> None:
        self._thing, self._library, self._inputs = thing, library, library.inputs()
        self._game = read_palette(library.options, self._inputs)
        plain = load_font(thing.path, self._inputs, Table(), self._game)
        self._sample, style = _sample(plain), plain.style._asdict()
        self.controls = [
            Control("Text", "text", "text", self._sample),
            *(controls.number("Knobs", SET + name, style[name], span, note) for name, (span, note) in _KNOBS.items()),
        ]
        self.facts = {"description": plain.description}

    def show(self, edits: Table, looks: Table) -> Shown:
        tuning, file, cels = self._tuning(edits), RecipeFile.of(self._thing), CelSheet()
        (font, picture), reference = self._set(tuning), self._thing.reference

        def command(name: str, rest: Tuning) -> str:
            return command_line("font", [name], [*rest.flags(), *self._library.flags()])

        entry = {"font": reference, "set": tuning.settings} if tuning.settings else reference
        texts = [
            Text("Command", command(reference, tuning)),
            Text("Font", command(reference, tuning.without("text"))),
            file.text(tuning.settings, {}, command(file.reference, Tuning({}, {}))),
            spec_part(f"[ui]\n{toml_lines({'font': entry})}", {}, self._library),
        ]
        ramps = ramps_in([picture], font.inks, share_palette([font.inks], True, self._game))
        return Shown(cels.staged([(cels.add([picture]), 0, 0)]), texts, f"{font.name}_text.png", ramps)

    def download(self, edits: Table, looks: Table) -> Download:
        font, picture = self._set(self._tuning(edits))
        return Download(f"{font.name}_text.png", clip_of(picture))

    def _tuning(self, edits: Table) -> Tuning:
        """While the box is empty, the sample shows."""
        tuning = Tuning.read(edits, self.controls)
        return tuning if tuning.options.get("text", "").strip() else tuning.with_options(text=self._sample)

    def _set(self, tuning: Tuning) -> tuple[Font, Picture]:
        font = load_font(self._thing.path, self._inputs, tuning.over(Table()), self._game)
        picture = colored(font, typeset(font, tuning.options["text"]), self._game)
        check_live(picture.size, hint="shorten the text")
        return font, picture


def _sample(font: Font) -> str:
    """Or for a font that lacks some of its letters, what it has."""
    if set(_SAMPLE) - {"\n"} <= font.characters.keys():
        return _SAMPLE
    drawn = "".join(font.characters).strip()[: 4 * _CHARACTERS_A_LINE]
    return "\n".join(drawn[first : first + _CHARACTERS_A_LINE] for first in range(0, len(drawn), _CHARACTERS_A_LINE))
