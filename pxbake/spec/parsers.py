"""Parsers for the values that only a spec has. Those that any file may have are in `read/values.py`."""

import re
import unicodedata
from collections.abc import Callable

from pxbake import limits
from pxbake.errors import PxbakeError, quote
from pxbake.layout import LAYOUTS, SLOPES, Layout, Slope
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.sheet.description import Property
from pxbake.spec.entry import Solid, Traits

RESERVED_SYMBOLS = "-/\\"

variant_count = values.whole(1, limits.CELLS)
edge_variant_count = values.whole(1, limits.EDGE_VARIANTS)


jitter = values.pair(values.whole(0, limits.JITTER))
height = values.whole(1, limits.BLOCKS_HIGH)


def name(value: object) -> str:
    if not values.exported_text(value).strip():
        raise PxbakeError("the name is empty")
    return values.text(value)


def names(value: object) -> tuple[str, ...]:
    """One, or a list."""
    return tuple(map(name, value if isinstance(value, list | tuple) else [value]))


def symbol(value: object) -> str:
    text = unicodedata.normalize("NFC", values.text(value)).replace("\ufe0f", "")
    if len(text) != 1 or text.isspace() or not text.isprintable():
        raise PxbakeError(f"a symbol is one character that can be seen, and {quote(value)} is not")
    if text in RESERVED_SYMBOLS:
        raise PxbakeError(f"{quote(text)} is reserved", hint="in a level, / and \\ are slopes, and --- parts layers")
    return text


def empty(value: object) -> str:
    """Characters that stand for nothing. A dash may be one."""
    return "".join(each if each == "-" else symbol(each) for each in values.text(value) if each != " ")


def layout(value: object) -> Layout:
    return LAYOUTS[values.choice(LAYOUTS)(value)]


def slopes(value: object) -> tuple[Slope, ...]:
    written = re.sub(r"\s*:\s*", ":", value) if isinstance(value, str) else value
    return tuple(slope for ratio in values.several(SLOPES)(written) for slope in SLOPES[ratio])


def weights(variants: int, must_match: bool) -> Callable[[object], tuple[float, ...]]:
    """Variants that the entry only inherits may be changed by a flag, so then any number of weights will do."""

    def parse(value: object) -> tuple[float, ...]:
        if not isinstance(value, list):
            raise values.wrong_type("a list of numbers", value, "for example: weights = [8, 1, 1, 1]")
        given = tuple(map(values.number(0, 1000), value))
        if len(given) != variants and (must_match or variants == 1):
            raise PxbakeError(
                f"there are {len(given)} weights for {variants} variants", hint=f"write variants = {len(given)}"
            )
        if not any(given[:variants]) and len(given) >= variants:
            raise PxbakeError("every weight is 0, so no variant could be picked")
        return given

    return parse


TRAIT_KEYS = ("solid", "properties")


def traits(entry: Table) -> Traits:
    table = entry.table("properties")
    properties = {values.exported_text(key): table.require(key, _property) for key in table}
    return Traits(entry.read("solid", _solid, "no"), properties)


def _solid(value: object) -> Solid:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        raise values.wrong_type('true, false, "shape" or "one-way"', value)
    kinds: tuple[Solid, ...] = ("shape", "one-way")
    return values.choice(kinds)(value.replace("_", "-"))


def _property(value: object) -> Property:
    if isinstance(value, str):
        return values.exported_text(value)
    if isinstance(value, bool):
        return value
    if not isinstance(value, int | float):
        raise values.wrong_type("text, a number, true or false", value)
    # Tiled's whole numbers have 32 bits.
    return values.whole(-(2**31), 2**31 - 1)(value) if isinstance(value, int) else values.number(-3e38, 3e38)(value)
