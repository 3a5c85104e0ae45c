"""Which layout each terrain has. A mask's number means another shape in the other one, so it never changes."""

from collections.abc import Mapping

from pxbake.errors import PxbakeError, quote
from pxbake.layout import BLOB47, Layout
from pxbake.lock.lock import AFRESH
from pxbake.read.inputs import folded
from pxbake.spec.entry import Entry
from pxbake.spec.spec import Spec


def choose_layouts(
    spec: Spec, in_use: Mapping[str, Layout], ever_had: Mapping[str, Layout], usual: Layout
) -> dict[Entry, Layout]:
    """The one that it asks for, or else the one that it has had, or else the usual one. Slopes ask for blob47.

    `in_use` and `ever_had` are the lock's, by folded name.
    """
    layouts = {}
    for entry in spec.entries:
        if not entry.terrain:
            continue
        asked = entry.terrain.asked_layout or (BLOB47 if entry.terrain.slopes else None)
        had = (ever_had[name] for name in map(folded, (entry.name, *entry.was)) if name in ever_had)
        layouts[entry] = layout = asked or next(had, usual)
        locked = in_use.get(folded(entry.name), layout)
        if entry.terrain.slopes and {layout, locked} != {BLOB47}:
            raise PxbakeError("slopes need the layout blob47", where=entry.where, hint=new_layout_hint(entry, BLOB47))
        if locked is not layout:
            clash = f"{spec.lock} has {quote(entry.name)} as {locked.name}, so it can't become {layout.name}"
            raise PxbakeError(clash, where=entry.where, hint=new_layout_hint(entry, layout))
    return layouts


def new_layout_hint(entry: Entry, layout: Layout) -> str:
    return (
        f'give the entry a new name, with was = "{entry.name}" and layout = "{layout.name}": '
        f"painted maps keep their tiles; {AFRESH}"
    )
