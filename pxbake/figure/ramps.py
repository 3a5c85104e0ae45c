"""A figure's ramps: written out, grown from one colour, named, or a list from which each variant picks."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from pxbake.color.ramp import grow
from pxbake.color.rgb import GamePalette, parse_hex
from pxbake.color.shared import Ink
from pxbake.errors import PxbakeError
from pxbake.read.inputs import Inputs
from pxbake.read.ramp import followed, read_ramp
from pxbake.read.table import Located, Table

_STOCK = Path(__file__).with_name("ramps.toml")
# Of a ramp grown from one colour, which is the middle one: two steps of light are more than a figure shows.
_GROWN_STEPS, _GROWN_KEPT = 7, 5


def choices_of(entry: Located) -> list[Located]:
    """A list of colours or of palette indices is one ramp. Any other list is of ramps."""
    items = entry.value
    if isinstance(items, list) and items and not any(isinstance(item, int) or _is_color(item) for item in items):
        return [entry._replace(value=item) for item in items]
    return [entry]


def check_no_circle(ramps: Mapping[str, list[Located]]) -> None:
    """One that names itself means the wearer's or the stock one of that name."""
    named = {name: [each.value for each in ramps[name] if isinstance(each.value, str)] for name in ramps}
    try:
        TopologicalSorter({name: [other for other in named[name] if other != name] for name in ramps}).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        where = ramps[circle[0]][0].where
        raise PxbakeError(f"ramps name each other in a circle: {' -> '.join(circle)}", where=where) from None


def stock_names(inputs: Inputs) -> list[str]:
    return list(inputs.toml(_STOCK))


def is_name(entry: Located) -> bool:
    return isinstance(entry.value, str) and not _is_color(entry.value)


def _is_color(item: object) -> bool:
    return isinstance(item, str) and item.startswith("#")


class Inks:
    """Turns what is written into inks, each of them once."""

    def __init__(self, inputs: Inputs, palette: GamePalette | None) -> None:
        self._stock, self._inputs, self._palette = inputs.toml(_STOCK), inputs, palette
        self._read: dict[str, Ink] = {}

    def ink(self, entry: Located, known: Mapping[str, object]) -> Ink:
        """`known` are the names that it might have meant, beside the stock and the shared ones."""
        if is_name(entry):
            entry = self._stock.get(entry.value) or self._shared(entry, known)
        if (key := repr(entry.value)) not in self._read:
            self._read[key] = self._written(entry)
        return self._read[key]

    def _shared(self, entry: Located, known: Mapping[str, object]) -> Located:
        colors = f'write a colour, as in "#d2473c", or choose from {", ".join(self._stock)}'
        return followed(entry, self._inputs, [*known, *self._stock], colors)

    def _written(self, entry: Located) -> Ink:
        if not _is_color(entry.value):
            return read_ramp(Table({"ramp": entry}), self._palette)
        color = entry.parsed(parse_hex)
        ramp = grow(color, _GROWN_STEPS)
        # The colour asked for is the one that most of a part shows: the last but one.
        steps = range(ramp.index(color) + 2 - _GROWN_KEPT, ramp.index(color) + 2)
        return Ink(tuple(ramp[min(max(step, 0), _GROWN_STEPS - 1)] for step in steps))
