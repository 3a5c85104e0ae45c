"""What entries are called: their earlier names, and that no name or symbol has two meanings."""

from collections.abc import Sequence

from pxbake.errors import PxbakeError, quote
from pxbake.read.inputs import folded
from pxbake.read.table import Table
from pxbake.spec.draft import Draft
from pxbake.spec.entry import Entry, Thing
from pxbake.spec.parsers import empty, names
from pxbake.spec.position import position_of
from pxbake.spec.resolver import Resolver


def earlier_names(resolver: Resolver, options: Table) -> dict[Draft, tuple[str, ...]]:
    by_flag = _successors(options)
    return {
        entry: (*entry.table.read("was", names, ()), *by_flag.get(folded(resolver.name_of(entry)), ()))
        for entry in resolver.drafts
    }


def _successors(options: Table) -> dict[str, list[str]]:
    """`--was NEW=OLD`, by the new name."""
    successors: dict[str, list[str]] = {}
    for written in options.read("was", names, ()):
        new, equals, old = written.partition("=")
        if not (new and equals and old):
            raise PxbakeError(
                f"expected NEW=OLD, found {quote(written)}", where="--was", hint="for example: grass=meadow"
            )
        successors.setdefault(folded(new), []).append(old)
    return successors


def check_names(entries: Sequence[Entry], written: Sequence[Draft], removed: Sequence[str], options: Table) -> None:
    present_names = {folded(entry.name) for entry in entries}
    if unknown := _successors(options).keys() - present_names:
        raise PxbakeError(f"there is no entry {quote(min(unknown))}", where="--was")
    gone = {folded(name): options["removed"].where for name in removed}
    heirs: dict[str, Entry] = {}
    if present := [name for name in removed if folded(name) in present_names]:
        raise PxbakeError(
            f"{quote(present[0])} is still in the spec",
            where=options["removed"].where,
            hint="take it out of one of the two",
        )
    for entry, as_written in zip(entries, written, strict=True):
        where = as_written.table["was"].where if "was" in as_written.table else "--was"
        for name in (name for name in entry.was if folded(name) != folded(entry.name)):
            if folded(name) in present_names:
                raise PxbakeError(
                    f"{quote(name)} is still in the spec, so it keeps its cells",
                    where=where,
                    hint="to use a name again, bake once without the new entry of that name, then take `was` out",
                )
            if gone.setdefault(folded(name), where) != where:
                raise PxbakeError(f"{gone[folded(name)]} has {quote(name)} too", where=where, hint="keep one")
            if (heir := heirs.setdefault(folded(name), entry)) is not entry:
                both = f"{quote(heir.name)} and {quote(entry.name)}"
                raise PxbakeError(f"{quote(name)} is handed to both {both}", where=where, hint="keep one")


def check_symbols(tables: Sequence[Table], things: Sequence[Thing], options: Table) -> None:
    symbols: dict[str, Thing] = {}
    for thing, table in zip(things, tables, strict=True):
        if thing.symbol and symbols.setdefault(thing.symbol, thing) is not thing:
            position = position_of(table["symbol"])
            raise PxbakeError(
                f"{quote(symbols[thing.symbol].name)} has the symbol {quote(thing.symbol)} too",
                where=table["symbol"].where + (" (line {}, column {})".format(*position) if position else ""),
                hint="give each entry its own",
            )
    if taken := [symbols[each] for each in options.read("empty", empty, "") if each in symbols]:
        raise PxbakeError(
            f"{quote(taken[0].symbol)} is the symbol of {quote(taken[0].name)}", where=options["empty"].where
        )
