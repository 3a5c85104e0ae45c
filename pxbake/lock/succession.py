"""Hands the places of entries that have left the spec to those that follow them."""

from collections.abc import Sequence

from pxbake.errors import PxbakeError, quote
from pxbake.lock.lock import Place
from pxbake.read.inputs import folded
from pxbake.spec.entry import Entry
from pxbake.spec.spec import Spec

_MOST_NAMED = 6


def hand_over(places: Sequence[Place], spec: Spec) -> None:
    """Afterwards, every place is removed or has the name of an entry."""
    entries = {folded(entry.name): entry for entry in spec.entries}
    successors = {folded(name): entry for entry in spec.entries for name in entry.was}
    removed = set(map(folded, spec.removed))
    has_places = {folded(place.entry) for place in places if not place.removed}
    newcomers = [entry for name, entry in sorted(entries.items()) if name not in has_places]
    # An unnamed terrain is called after its top and its base, so its name changes with either.
    unnamed_terrains = [entry for entry in newcomers if entry.terrain and not entry.is_named]
    gained_over = {folded(entry.material): entry for entry in unnamed_terrains}
    base_renamed = {folded(f"{entry.material}-{name}"): entry for entry in unnamed_terrains for name in entry.base_was}
    vanished: dict[str, None] = {}
    for place in places:
        name = folded(place.entry)
        if name in entries:
            place.entry = entries[name].name
            # Only a version 1 lock leaves an entry with some places removed. Its own name in `was` restores them.
            place.removed &= name in has_places and name not in successors
        elif name in successors:
            _give(place, successors[name], has_places)
        elif name in removed or place.removed:
            place.removed = True
        elif name in gained_over and not (place.key.part or place.size):
            _give(place, gained_over[name], has_places)
        elif name in base_renamed:
            _give(place, base_renamed[name], has_places)
        else:
            vanished[place.entry] = None
    if vanished:
        served = {place.entry for place in places}
        raise _vanished_error(list(vanished), [entry for entry in newcomers if entry.name not in served], spec)


def _give(place: Place, successor: Entry, has_places: set[str]) -> None:
    """A successor that has places of its own keeps them."""
    place.entry, place.removed = successor.name, False
    place.old |= folded(successor.name) in has_places


def ways_on(names: Sequence[str], successor: str | None, spec: Spec) -> tuple[str, str]:
    """How to say that the first of these entries was renamed, and how to say that they are all gone."""
    name = names[0]
    if spec.path is None:
        return f"give --was {successor or 'NEW'}={name}", "give " + " ".join(f"--removed {each}" for each in names)
    gone = ", ".join(f'"{each}"' for each in names)
    return (
        f'write was = "{name}" in {f"the entry {successor}" if successor else "its successor"}',
        f"write removed = [{gone}] at the top of the spec",
    )


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(map(quote, names[:_MOST_NAMED])) + more


def _vanished_error(names: list[str], newcomers: list[Entry], spec: Spec) -> PxbakeError:
    renamed, gone = ways_on(names, newcomers[0].name if len(newcomers) == len(names) == 1 else None, spec)
    return PxbakeError(
        f"{listed(names)} {'is' if len(names) == 1 else 'are'} in {spec.lock} but no longer in the "
        f"{'spec' if spec.path else 'command'}, so painted maps would go blank there",
        where=str(spec.path or ""),
        hint=f"to hand its cells on, {renamed}; to empty them, {gone}",
    )
