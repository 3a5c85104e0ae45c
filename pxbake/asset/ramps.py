"""The ramps that one file paints with: written in place, named under `[ramps]`, shared, or given to `[letters]`."""

from collections.abc import Iterable, Sequence

from pxbake.color.rgb import GamePalette
from pxbake.color.shared import Ink
from pxbake.errors import PxbakeError, quote
from pxbake.field.art import Art
from pxbake.read.inputs import Inputs
from pxbake.read.ramp import followed, read_ramp
from pxbake.read.table import Located, Table


class Ramps:
    """Each has a key: its name, or else the place where it is written."""

    def __init__(self, table: Table, palette: GamePalette | None, inputs: Inputs) -> None:
        self._named, self._letters = table.table("ramps"), table.table("letters")
        self._palette, self._inputs = palette, inputs
        self._written: dict[str, Table] = {}
        self._inks: dict[str, Ink] = {}
        # The names under `[ramps]` that something reads.
        self.used: set[str] = set()
        self._of_letters = {letters: self._for_letters(letters, entry) for letters, entry in self._letters.items()}

    def written(self, table: Table) -> Table:
        """A table's `ramp` alone, with any name followed to its colours."""
        if "ramp" not in table:
            return Table(where=table.where)
        entry = table["ramp"]
        if isinstance(entry.value, str) and entry.value in self._named:
            self.used.add(entry.value)
            return Table({"ramp": followed(self._named[entry.value], self._inputs)})
        return Table({"ramp": followed(entry, self._inputs, self._named)})

    def key_of(self, table: Table) -> str:
        """Of a table's `ramp`."""
        entry = table.get("ramp", Located(None, ""))
        key = entry.value if isinstance(entry.value, str) else entry.where
        if key not in self._inks:
            self._written[key] = self.written(table)
            self._inks[key] = read_ramp(self._written[key], self._palette)
        return key

    def ink(self, key: str) -> Ink:
        return self._inks[key]

    def of_letters(self, arts: Iterable[Art]) -> dict[str, str]:
        """The key for each run of `[letters]` that these stamps use."""
        used = {letter for art in arts for letter in art.letters}
        return {letters: key for letters, key in self._of_letters.items() if used.intersection(letters)}

    def make_room(self, keys: Sequence[str], digit: int, output: str, stamp: Located) -> None:
        """One of the ramps that draw an output must reach its stamp's digits. One grown from a `base` is made to."""
        if any(digit < len(self._inks[key].colors) for key in keys):
            return
        steps = max(self._grow(key, digit + 1) for key in keys)
        if digit < steps:
            return
        ramp = self._written[keys[0]]["ramp"]
        if ramp.file == stamp.file:
            raise PxbakeError(
                f"the digit {digit} is past the ramp that {output} draws it in, which has {steps} colours",
                where=stamp.where,
                hint=f"use digits from 0 to {steps - 1}, or lengthen the ramp",
            )
        raise PxbakeError(
            f"this ramp has {steps} colours, and the digit {digit} is past it, in {stamp.where}",
            where=ramp.where,
            hint=f'give it at least {digit + 1}, or grow it from one colour: ramp = {{ base = "#6e6f80" }}',
        )

    def _grow(self, key: str, steps: int) -> int:
        if len(self._inks[key].colors) < steps:
            self._inks[key] = read_ramp(self._written[key], self._palette, steps)
        return len(self._inks[key].colors)

    def _for_letters(self, letters: str, entry: Located) -> str:
        key = self.key_of(Table({"ramp": entry}))
        if (steps := self._grow(key, len(letters))) < len(letters):
            raise PxbakeError(
                f"these are {len(letters)} letters, and their ramp has {steps} colours",
                where=entry.where,
                hint="each letter is a step, from the darkest",
            )
        return key


def letters_of(table: Table) -> str:
    """All that `[letters]` gives a ramp."""
    known = ""
    for letters, entry in table.table("letters").items():
        if not (letters.isascii() and letters.isalpha()):
            raise PxbakeError(
                f"{quote(letters)} is not a run of letters", where=entry.where, hint='for example: abcd = "iron"'
            )
        for letter in letters:
            if letter in known:
                raise PxbakeError(f"the letter {letter!r} stands for two colours", where=entry.where, hint="keep one")
            known += letter
    return known
