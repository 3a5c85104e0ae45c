"""One `[[tile]]` as it is written, before the names in it are matched with the other entries."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from pxbake import limits
from pxbake.asset.blocks import SIDE_KEYS
from pxbake.asset.load import TIMING_OPTIONS
from pxbake.asset.shade import SHADE_OPTIONS
from pxbake.errors import PxbakeError, quote, with_article
from pxbake.layout import LAYOUTS, SLOPES, Layout, Slope
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.sheet.description import Property
from pxbake.spec.looks import SOURCE_KEYS, Looks, Shown
from pxbake.spec.spec import Solid, Traits
from pxbake.terrain.outline import RAGGED_OPTIONS

EDGE_KEYS = ("edge", "trim", "slopes", "edge_variants")
TERRAIN_KEYS = ("layout", *RAGGED_OPTIONS, *EDGE_KEYS)
RESERVED_SYMBOLS = "-/\\"
_EVERY_ENTRY = ("name", "was", "symbol", "solid", "properties", "weights")
_OF_A_RECIPE = ("seed", "variants", "set", "ramp", *TIMING_OPTIONS, *SHADE_OPTIONS)
_KEYS = {
    "material": (*_OF_A_RECIPE, "over", *TERRAIN_KEYS, *SIDE_KEYS),
    "sprite": (*_OF_A_RECIPE, "size", "anchor", "tile", "covers", *SIDE_KEYS),
    "fire": ("seed", "variants", "set", *TIMING_OPTIONS, "size", "anchor"),
    "image": ("seed", "set", *TIMING_OPTIONS, "loop", "light", "anchor", "covers", "over", *TERRAIN_KEYS, *SIDE_KEYS),
}
_ALL_KEYS = tuple(dict.fromkeys([*SOURCE_KEYS, *_EVERY_ENTRY, *(key for keys in _KEYS.values() for key in keys)]))

variant_count = values.whole(1, limits.CELLS)
edge_variant_count = values.whole(1, limits.EDGE_VARIANTS)


@dataclass(eq=False)
class Declared:
    table: Table
    shown: Shown
    # As its `name` key has it.
    own_name: str | None
    over: str | None
    # None where it says nothing of them.
    traits: Traits | None
    variants: int
    weights: tuple[float, ...]

    @property
    def has_edge(self) -> bool:
        return "edge" in self.table

    @property
    def is_prop(self) -> bool:
        """Whether its keys make it a prop. An image also is one if it turns out not to have the cell's size."""
        if self.shown.key == "sprite":
            return not self.table.read("tile", values.switch, False)
        return self.shown.key == "fire" or "anchor" in self.table


def declare(table: Table, looks: Looks) -> Declared:
    table.allow(*_ALL_KEYS)
    key = _source_key(table)
    if misplaced := [name for name in table if name not in (key, *_EVERY_ENTRY, *_KEYS[key])]:
        takers = " or ".join(other for other, keys in _KEYS.items() if misplaced[0] in keys)
        hint = (
            "the size of tiles stands at the top of the spec"
            if misplaced[0] == "size"
            else f"it is for {with_article(takers)}"
        )
        raise PxbakeError(
            f"an entry with {with_article(key)} has no use for this", where=table[misplaced[0]].where, hint=hint
        )
    _check_terrain_keys(table)
    own = table
    if table.read("tile", values.switch, False):
        if misplaced := list(table.only("size", "anchor")):
            raise PxbakeError("a tile fills its cell", where=table[misplaced[0]].where, hint="leave this out")
        own = Table({**table, **looks.options.only("size")})
    inherited = looks.options.read("variants", variant_count, 1) if key == "material" else 1
    variants = table.read("variants", variant_count, inherited)
    return Declared(
        table=table,
        shown=looks.show(key, table[key], own),
        own_name=table.read("name", _name, None),
        over=table.read("over", values.text, None),
        traits=_traits(table) if "solid" in table or "properties" in table else None,
        variants=variants,
        weights=table.read("weights", _weights(variants, "variants" in table), ()),
    )


def _source_key(table: Table) -> str:
    keys = [key for key in SOURCE_KEYS if key in table]
    if len(keys) != 1:
        found = " and ".join(keys) or "none of them"
        raise PxbakeError(
            f"an entry has one of material, sprite, fire and image, and this has {found}",
            where=table.where,
            hint='for example: material = "stone"',
        )
    return keys[0]


def _check_terrain_keys(table: Table) -> None:
    if "over" not in table and (misplaced := [key for key in table if key in TERRAIN_KEYS]):
        raise PxbakeError(
            "only a terrain has this",
            where=table[misplaced[0]].where,
            hint='add over = "dirt" or over = "transparent", or leave it out',
        )
    if "edge" not in table and (misplaced := [key for key in table if key in EDGE_KEYS]):
        raise PxbakeError(
            "only a terrain with an edge has this", where=table[misplaced[0]].where, hint="name one, such as cap"
        )
    if "edge" in table and (misplaced := [key for key in table if key in RAGGED_OPTIONS and table[key].file]):
        raise PxbakeError(
            "this shapes a terrain that has no edge",
            where=table[misplaced[0]].where,
            hint="turn the edge's own knobs with `set`; `pxbake list edges` names them",
        )


def _name(value: object) -> str:
    if not values.exported_text(value).strip():
        raise PxbakeError("the name is empty")
    return values.text(value)


def names(value: object) -> tuple[str, ...]:
    """One, or a list."""
    return tuple(map(_name, value if isinstance(value, list | tuple) else [value]))


def symbol(value: object) -> str:
    text = unicodedata.normalize("NFC", values.text(value)).replace("\ufe0f", "")
    if len(text) != 1 or text.isspace() or not text.isprintable():
        raise PxbakeError(f"a symbol is one character that can be seen, and {quote(value)} is not")
    if text in RESERVED_SYMBOLS:
        raise PxbakeError(f"{quote(text)} is reserved", hint="in a level, / and \\ are slopes, and --- parts layers")
    return text


def layout(value: object) -> Layout:
    return LAYOUTS[values.choice(LAYOUTS)(value)]


def slopes(value: object) -> tuple[Slope, ...]:
    written = re.sub(r"\s*:\s*", ":", value) if isinstance(value, str) else value
    return tuple(slope for ratio in values.several(SLOPES)(written) for slope in SLOPES[ratio])


def _weights(variants: int, must_match: bool) -> Callable[[object], tuple[float, ...]]:
    """Variants that the entry only inherits may be changed by a flag, so then any number of weights will do."""

    def parse(value: object) -> tuple[float, ...]:
        if not isinstance(value, list):
            raise values.wrong_type("a list of numbers", value, "for example: weights = [8, 1, 1, 1]")
        weights = tuple(map(values.number(0, 1000), value))
        if len(weights) != variants and (must_match or variants == 1):
            raise PxbakeError(
                f"there are {len(weights)} weights for {variants} variants", hint=f"write variants = {len(weights)}"
            )
        if not any(weights[:variants]) and len(weights) >= variants:
            raise PxbakeError("every weight is 0, so no variant could be picked")
        return weights

    return parse


def _traits(entry: Table) -> Traits:
    table = entry.table("properties")
    properties = {values.exported_text(name): table.require(name, _property) for name in table}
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
