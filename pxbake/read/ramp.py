"""The `ramp` key of a material, a layer, a spec's entry or a scene."""

from collections.abc import Iterable, Mapping

from pxbake.color.ramp import gradient, grow
from pxbake.color.rgb import GamePalette, Ramp, parse_color
from pxbake.color.shared import Ink
from pxbake.errors import PxbakeError, nearest, quote, suggest
from pxbake.limits import INDEXED_COLORS
from pxbake.read import values
from pxbake.read.inputs import BUILT_IN, Inputs
from pxbake.read.table import Located, Table

_EXAMPLE = 'for example: ramp = ["#2b2a3a", "#6e6f80", "#cfcdd2"], or ramp = { base = "#6e6f80", steps = 5 }'
_FOLDER = "ramps"
_steps = values.whole(2, INDEXED_COLORS)


def followed(ramp: Located, inputs: Inputs, own_names: Iterable[str] = (), otherwise: str = "") -> Located:
    """The shared ramp that it names, as `wood` or `ramps/wood`; or itself, if it is no name.

    `otherwise` is the hint for a name that is no slip for a known one.
    """
    if not isinstance(ramp.value, str) or ramp.value.startswith("#"):
        return ramp
    name, known = ramp.value.removeprefix(f"{_FOLDER}/"), list(own_names)
    for path in inputs.files_in(_FOLDER, ramp.file):
        shared = inputs.toml(path)
        if found := shared.get(name.replace("-", "_")):
            # An error never points at a built-in ramp, since nothing can be wrong in it.
            return ramp._replace(value=found.value) if path.resolve().is_relative_to(BUILT_IN.resolve()) else found
        known += shared
    hint = otherwise if otherwise and not nearest(name, known, 0.75) else suggest(name, dict.fromkeys(known))
    raise PxbakeError(f"unknown ramp {quote(ramp.value)}", where=ramp.where, hint=hint)


def read_ramp(table: Table, palette: GamePalette | None, usual_steps: int = 5) -> Ink:
    """`usual_steps` is the length of one that is grown from a `base`, unless it gives its own."""
    if "ramp" not in table or not isinstance(table["ramp"].value, Mapping):
        return table.require("ramp", lambda written: _listed(written, palette), _EXAMPLE)
    rule = table.table("ramp")
    if "through" in rule:
        rule.allow("through", "steps")
        return Ink(gradient(rule.require("through", _colors), rule.require("steps", _steps)))
    rule.allow("base", "steps", "hue_shift", "through")
    base = rule.require("base", parse_color, _EXAMPLE)
    return Ink(grow(base, rule.read("steps", _steps, usual_steps), rule.read("hue_shift", values.number(0, 3), 1.0)))


def _items(written: object) -> list[object]:
    if not isinstance(written, list):
        raise values.wrong_type("a list of colours", written, _EXAMPLE)
    if not 2 <= len(written) <= INDEXED_COLORS:
        raise PxbakeError(f"a ramp has 2 to {INDEXED_COLORS} colours, and this one has {len(written):,}")
    return written


def _colors(written: object) -> Ramp:
    return tuple(parse_color(item) for item in _items(written))


def _listed(written: object, palette: GamePalette | None) -> Ink:
    items = _items(written)
    if not all(type(item) is int for item in items):
        return Ink(_colors(items))
    if palette is None:
        raise PxbakeError(
            "these numbers are palette indices, but there is no palette",
            hint="give --palette FILE, or write colours in quotes",
        )
    entries = tuple(values.whole(0, len(palette.colors) - 1)(item) for item in items)
    if palette.transparent in entries:
        raise PxbakeError(
            f"index {palette.transparent} is the palette's transparent entry", hint="use `alpha` for holes"
        )
    return Ink(tuple(palette.colors[entry] for entry in entries), entries)
