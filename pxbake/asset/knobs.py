"""A recipe's knobs: what `set` reaches, their ranges, and those that nothing reads."""

from collections.abc import Iterable, Mapping

from pxbake.errors import PxbakeError, nearest, quote, suggest
from pxbake.read import values
from pxbake.read.table import Located, Table
from pxbake.recipe.parse import LARGEST

_range = values.span(-LARGEST, LARGEST, "gap = [0.05, 0.5]")


def settings_of(options: Table) -> Table:
    """Its `set`, flat: TOML reads `edge.depth = 5` as a table in a table."""
    flat: dict[str, Located] = {}
    settings = options.table("set")
    for name, entry in settings.items():
        if isinstance(entry.value, Mapping):
            inner = settings_of(Table({"set": entry}))
            flat |= {f"{name}.{key}": value for key, value in inner.items()}
        else:
            flat[name] = entry
    return Table(flat, settings.where)


def addressed_to(settings: Table, name: str) -> Table:
    """Those written `name.KNOB`, as `KNOB`."""
    prefix = f"{name}."
    return Table({key.removeprefix(prefix): entry for key, entry in settings.items() if key.startswith(prefix)})


def check_settings_apply(settings: Table, settable: Iterable[str]) -> None:
    """Each setting must reach at least one recipe."""
    names = sorted(set(settable)) if settings else []
    for name, entry in settings.items():
        if name not in names:
            raise PxbakeError(f"no recipe here has a knob {quote(name)}", where=entry.where, hint=suggest(name, names))


def knobs_of(definitions: Table) -> dict[str, float]:
    return {name: entry.value for name, entry in definitions.items() if not isinstance(entry.value, str)}


def read_ranges(table: Table, definitions: Table) -> dict[str, tuple[float, float]]:
    """A file may turn its parent's knob into an expression, which then has no range."""
    ranges = {name: table.require(name, _range) for name in table.allow(*definitions)}
    return {name: ranges[name] for name in knobs_of(definitions) if name in ranges}


def check_spelling(unused: Table, meant: list[str]) -> None:
    """A name that nothing reads, and that is nearly an output's or an inherited one, is a slip."""
    for name, entry in unused.items():
        if name not in meant and (near := nearest(name, meant, 0.75)):
            raise PxbakeError(f"nothing uses {name!r}", where=entry.where, hint=f"did you mean {near!r}?")
