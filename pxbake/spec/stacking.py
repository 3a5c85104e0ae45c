"""The order in which a spec's grounds stack, and the checks on the keys that place things in a level."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pxbake.color.blend import opaque
from pxbake.errors import PxbakeError, located, quote
from pxbake.field.grid import Take
from pxbake.layout import BLOB47
from pxbake.read.inputs import folded
from pxbake.spec.draft import Draft
from pxbake.spec.entry import Entry, Ground
from pxbake.spec.keys import SPRITE
from pxbake.spec.spec import Spec, Stack
from pxbake.workers import Workers

_TO_STACK = "give an entry an `edge` and no `over`, so that the spec's grounds stack"


def stack_of(entries: Sequence[Entry], drafts: Sequence[Draft]) -> Stack | None:
    """None unless an entry has an edge and no `over`, or a height."""
    if not any(draft.is_stacked or "height" in draft.table for draft in drafts):
        return None
    tiles = [(entry, draft) for entry, draft in zip(entries, drafts, strict=True) if not entry.anchor]
    bases = {entry.ground: entry.terrain.base for entry, _ in tiles[::-1] if entry.terrain and entry.terrain.base}
    heights = {entry.ground: entry.height for entry, draft in tiles if "height" in draft.table}
    order = dict.fromkeys(ground for entry, _ in tiles for ground in reversed([*_down_from(entry.ground, bases)]))
    order |= dict.fromkeys(entry.terrain.base for entry, _ in tiles if entry.terrain and entry.terrain.base)
    # A pair lies as high as its base, unless it says otherwise.
    rises = {
        ground: next((_rise(each, heights[each]) for each in _down_from(ground, bases) if each in heights), 0)
        for ground in order
    }
    standing = {entry.ground for entry, draft in tiles if draft.kind == SPRITE or _is_see_through(entry.ground)}
    overlays = standing | {entry.ground for entry, _ in tiles if entry.on or entry.covers}
    in_order = sorted(order, key=lambda ground: (ground in overlays, 0 if ground in overlays else rises[ground]))
    return Stack(tuple(in_order), frozenset(overlays), frozenset(standing), rises)


def with_twins(entry: Entry, entries: Sequence[Entry], stack: Stack) -> Entry:
    """A solid ground needs twins if open ground may lie over it, and an open one's rim if a solid one may lie under."""
    if entry.anchor:
        return entry
    place = stack.grounds.index(entry.ground)
    lower, higher = stack.grounds[:place], stack.grounds[place + 1 :]
    if entry.ground.is_solid:
        fills_its_cell = entry.ground not in stack.overlays
        is_hidden = fills_its_cell and any(not (each.is_solid or each in stack.overlays) for each in higher)
        return replace(entry, has_twins=is_hidden or any(other.covers for other in entries))
    has_rim = entry.terrain is not None and entry.terrain.base is None and entry.terrain.transition.has_solid
    hides = entry.covers or not (entry.ground in stack.overlays or stack.rises[entry.ground])
    return replace(entry, has_twins=has_rim and hides and any(each.is_solid for each in lower))


def check_placing(spec: Spec, drafts: Sequence[Draft]) -> None:
    for marker in spec.markers:
        with located(f"{marker.where}.on"):
            spec.grounds_named(marker.on)
    names: set[str] = set()
    for entry, table in zip(spec.entries, (draft.table for draft in drafts), strict=True):
        for key in filter(table.__contains__, ("on", "joins")):
            with located(table[key].where):
                _check_named_grounds(spec, entry, key)
        if entry.anchor:
            table.refuse(("joins", "height"), "only a tile has this", "leave it out")
        else:
            table.refuse(("object", "jitter"), "only a prop has this", "leave it out")
        if not entry.ground.side:
            hint = 'in a spec with projection = "isometric", name its side, as in side = "earth"'
            table.refuse(["height"], "only a block has a height", hint)
        if spec.stack and entry.terrain and entry.terrain.asked_layout not in (None, BLOB47):
            raise PxbakeError("grounds that stack have the layout blob47", where=entry.where, hint="leave out `layout`")
        if spec.stack and folded(entry.name) in names:
            raise PxbakeError(
                f"two entries are named {quote(entry.name)}", where=entry.where, hint='give one a name = "..."'
            )
        names.add(folded(entry.name))


def _check_named_grounds(spec: Spec, entry: Entry, key: str) -> None:
    named = spec.grounds_named(entry.on if key == "on" else entry.joins)
    if entry.anchor or (key == "on" and entry.stands and not spec.stack):
        return
    if spec.stack is None:
        raise PxbakeError("only a ground in a stack has this", hint=_TO_STACK)
    place = spec.stack.grounds.index(entry.ground)
    if key == "on" and (later := [each for each in named if each in spec.stack.grounds[place:]]):
        assert later[0]
        raise PxbakeError(
            f"{quote(later[0].name)} is not below {quote(entry.name)}", hint="move it up the spec: the lowest is first"
        )


def _down_from(ground: Ground, bases: dict[Ground, Ground]) -> Iterator[Ground]:
    """It, the base that it lies over, and so on."""
    passed = set()
    while ground not in passed:
        yield ground
        passed.add(ground)
        ground = bases.get(ground, ground)


def _rise(ground: Ground, height: int) -> int:
    return (height - 1) * ground.side.height if ground.side else 0


def _is_see_through(ground: Ground) -> bool:
    """An edge may leave even the middle of its ground open, as a fence does. Only baking can tell."""
    source, seed = ground.look
    return source.see_through and not opaque(source.bake([Take(seed)], Workers(1)).shades, source.inks).all()
