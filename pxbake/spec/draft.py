"""One entry as it is written, with what it shows loaded, before the names in it are matched with other entries."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from pxbake.asset.sprite import anchor_point, read_zoom, zoomed
from pxbake.asset.wrapped import Anchored, Flipped
from pxbake.errors import PxbakeError, with_article
from pxbake.imported.names import image_name
from pxbake.read import values
from pxbake.read.inputs import folded
from pxbake.read.table import Table
from pxbake.source import Look, Source
from pxbake.spec import parsers
from pxbake.spec.entry import Traits
from pxbake.spec.keys import GROUNDS, IMAGE, KEYS, KINDS, ON_AN_ENTRY, PROPS
from pxbake.spec.sources import Sources
from pxbake.terrain.outline import RAGGED_OPTIONS

RAGGED = "ragged"
EDGE_KEYS = ("edge", "trim", "slopes", "edge_variants")
TERRAIN_KEYS = ("layout", *RAGGED_OPTIONS, *EDGE_KEYS)


@dataclass(eq=False)
class Draft:
    """`table` has its own keys, and `settings` has those over what reaches it from the top of the spec."""

    kind: str
    table: Table
    settings: Table
    file: Path
    look: Look
    own_name: str | None = None
    over: str | None = None
    # None where it says nothing of them.
    traits: Traits | None = None
    variants: int = 1
    weights: tuple[float, ...] = ()
    # Whether an edge's recipe draws where it ends, and not the ragged edge.
    has_edge: bool = False
    # It is not in the spec: another entry names its file.
    is_implied: bool = False
    flip: bool | Literal["random"] = False
    # Of a prop, once `props.stand` has seen it: where it stands, and its mirrored copies if the sheet has any.
    anchor: tuple[int, int] | None = None
    mirrored: Look | None = None

    @cached_property
    def stem(self) -> str:
        return image_name(self.file) if self.kind == IMAGE else self.file.stem

    @property
    def is_terrain(self) -> bool:
        return self.over is not None or self.is_stacked

    @property
    def is_stacked(self) -> bool:
        """Whether it is baked once, to lie on any ground."""
        return self.over is None and "edge" in self.table

    @property
    def is_edge_on_itself(self) -> bool:
        return self.has_edge and folded(self.over or "") == folded(self.table[self.kind].value)

    @cached_property
    def is_prop(self) -> bool:
        """Whether its keys make it a prop. An image also is one if it turns out not to have the cell's size."""
        if self.kind not in GROUNDS or "tile" in self.table:
            return not self.table.read("tile", values.switch, False)
        is_character = bool(self.look.source.animations) and self.look.source.see_through
        placed = ("object", "jitter") if self.kind in PROPS else ()
        has_keys_of_a_prop = self.table.has_any(("anchor", *placed)) or bool(_asked_light(self.table))
        return (has_keys_of_a_prop or is_character) and not self.is_terrain

    @property
    def precedence(self) -> tuple[bool, ...]:
        """Who gets a name that several want: one with no `over`, an unnamed one, then one with traits or weights."""
        return self.over is not None, bool(self.own_name), self.traits is None, not self.weights


def read_draft(table: Table, sources: Sources) -> Draft:
    kind = _kind(table.allow(*ON_AN_ENTRY))
    has_edge = "edge" in table and not _is_ragged(table, sources)
    _check_terrain_keys(table, has_edge)
    shown = table
    if table.read("tile", values.switch, False):
        table.refuse(("size", "zoom", "anchor", *_asked_light(table)), "a tile fills its cell", "leave this out")
        shown = Table({**table, **sources.top.only("size")})
    settings = sources.inherited[kind].overridden(table)
    variants = settings.read("variants", parsers.variant_count, 1)
    flip, look = table.read("flip", _flip, False), sources.look(kind, shown)
    return Draft(
        kind=kind,
        table=table,
        settings=settings,
        file=sources.file(kind, table[kind]),
        look=look._replace(source=Flipped(anchored(look.source, settings))) if flip is True else look,
        flip=flip,
        has_edge=has_edge,
        own_name=table.read("name", parsers.name, None),
        over=table.read("over", values.text, None),
        traits=parsers.traits(table) if table.has_any(parsers.TRAIT_KEYS) else None,
        variants=variants,
        weights=table.read("weights", parsers.weights(variants, "variants" in table), ()),
    )


def _flip(written: object) -> bool | Literal["random"]:
    if isinstance(written, bool):
        return written
    if isinstance(written, str) and written.strip().lower() == "random":
        return "random"
    raise values.wrong_type('true, false or "random"', written)


def anchored(source: Source, entry: Table) -> Source:
    """With the entry's own `anchor`, which counts in the picture as it is before any zoom, flip or shadow."""
    at = zoomed(entry.require("anchor", anchor_point), read_zoom(entry)) if "anchor" in entry else source.anchor
    return source if at == source.anchor else Anchored(source, at)


def _asked_light(entry: Table) -> list[str]:
    """The keys by which an entry asks for what only a prop can have."""
    return [key for key in ("drop_shadow", "halo") if key in entry and entry[key].value not in (0, False)]


def _kind(table: Table) -> str:
    """It has one, and only the keys of that one."""
    kinds = [kind for kind in KINDS if kind in table]
    if len(kinds) != 1:
        raise PxbakeError(
            f"an entry has one of {', '.join(KINDS[:-1])} and {KINDS[-1]}, "
            f"and this has {' and '.join(kinds) or 'none of them'}",
            where=table.where,
            hint='for example: material = "stone"',
        )
    for name in [name for name in table if kinds[0] not in KEYS[name].on]:
        takers = with_article(" or ".join(KEYS[name].on))
        raise PxbakeError(
            f"an entry with {with_article(kinds[0])} has no use for this",
            where=table[name].where,
            hint="the size of tiles stands at the top of the spec" if name == "size" else f"it is for {takers}",
        )
    return kinds[0]


def _is_ragged(table: Table, sources: Sources) -> bool:
    """A file of that name wins, as it did before the name meant anything."""
    if table.require("edge", values.text).lower() != RAGGED:
        return False
    try:
        sources.inputs.find(RAGGED, "edge", table["edge"].file)
    except PxbakeError:
        return True
    return False


def _check_terrain_keys(table: Table, has_edge: bool) -> None:
    if "over" in table or "edge" in table:
        table.refuse(_asked_light(table), "only a prop has this", "leave it out")
    else:
        table.refuse(TERRAIN_KEYS, "only a terrain has this", 'add edge = "ragged", or leave it out')
    if has_edge:
        hint = "turn the edge's own knobs with `set`; `pxbake list edges` names them"
        table.refuse(RAGGED_OPTIONS, "this shapes a terrain that has no edge", hint)
    else:
        table.without("edge").refuse(EDGE_KEYS, "only a terrain with an edge has this", "name one, such as cap")
