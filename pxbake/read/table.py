"""A table of settings in which every value knows where it was written."""

import os
from collections.abc import Collection, ItemsView, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pxbake.errors import PxbakeError, located, quote, suggest
from pxbake.read.values import Parse, Parsed, text, wrong_type

Default = TypeVar("Default")


class Located(NamedTuple):
    """A value, and where it was written. A flag's has no `file`."""

    value: Any
    # As an error names it: "moss.toml: recipe.value", or "--size".
    where: str
    file: Path | None = None

    def parsed(self, parse: Parse[Parsed]) -> Parsed:
        # As `located` does, which would take longer than most parsers.
        try:
            return parse(self.value)
        except PxbakeError as error:
            error.where = error.where or self.where
            raise

    def path(self) -> Path:
        """A path inside a file is relative to that file."""
        if isinstance(self.value, os.PathLike):
            return Path(self.value)
        written = self.parsed(text)
        if "\0" in written or not written:
            raise PxbakeError(f"{quote(written)} is not a path", where=self.where)
        return self.file.parent / written.replace("\\", "/") if self.file else Path(written)


class Table(Mapping[str, Located]):
    def __init__(self, entries: Mapping[str, Located] | None = None, where: str = "") -> None:
        self._entries = dict(entries or {})
        self.where = where
        self._inner: dict[str, Table] = {}

    @classmethod
    def of(cls, values: Mapping[str, Any], prefix: str = "", file: Path | None = None) -> "Table":
        """`prefix` goes before each key in errors."""
        entries = {key: Located(value, f"{prefix}{key}", file) for key, value in values.items() if value is not None}
        return cls(entries, prefix.rstrip(":. "))

    def __getitem__(self, key: str) -> Located:
        return self._entries[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    # `Mapping` would supply these two, several times slower, and a spec may have thousands of tables.
    def __contains__(self, key: object) -> bool:
        return key in self._entries

    def items(self) -> ItemsView[str, Located]:
        return self._entries.items()

    def has_any(self, keys: Iterable[str]) -> bool:
        return not self._entries.keys().isdisjoint(keys)

    def allow(self, *keys: str) -> "Table":
        for key, entry in self._entries.items():
            if key not in keys:
                raise PxbakeError(f"unknown key {quote(key)}", where=entry.where, hint=suggest(key, keys))
        return self

    def refuse(self, keys: Collection[str], message: str, hint: str = "") -> None:
        """Raises at the first of these keys that it has."""
        for key, entry in self._entries.items():
            if key in keys:
                raise PxbakeError(message, where=entry.where, hint=hint)

    def refuse_misplaced(self, homes: Mapping[str, str], here: str) -> "Table":
        """`homes` says where keys belong, in words such as "under [shade]"."""
        for key, entry in self.items():
            if homes.get(key, here) != here:
                raise PxbakeError(f"this does nothing {here}", where=entry.where, hint=f"it belongs {homes[key]}")
        return self

    def unheeded(self, reasons: Mapping[str, str]) -> list[str]:
        """A warning for each key that is given, and that has a reason to change nothing."""
        return [f"{entry.where} changes nothing: {reasons[key]}" for key, entry in self.items() if key in reasons]

    def only(self, *keys: str) -> "Table":
        return Table({key: entry for key, entry in self._entries.items() if key in keys}, self.where)

    def without(self, *keys: str) -> "Table":
        return Table({key: entry for key, entry in self.items() if key not in keys}, self.where)

    def read(self, key: str, parse: Parse[Parsed], default: Default) -> Parsed | Default:
        return self._entries[key].parsed(parse) if key in self._entries else default

    def require(self, key: str, parse: Parse[Parsed], hint: str = "") -> Parsed:
        if key not in self._entries:
            raise PxbakeError(f"{key!r} is missing", where=self.where, hint=hint)
        return self._entries[key].parsed(parse)

    def path(self, key: str) -> Path:
        return self[key].path()

    def table(self, key: str) -> "Table":
        if key not in self:
            return Table(where=self.where and f"{self.where}: {key}")
        if key not in self._inner:
            self._inner[key] = _as_table(self[key])
        return self._inner[key]

    def tables(self, key: str) -> list["Table"]:
        """The `[[key]]` blocks, which errors count from 1."""
        if key not in self:
            return []
        value, where, file = self[key]
        if not isinstance(value, list):
            raise PxbakeError("expected a list of tables", where=where, hint=f"write [[{key}]], in double brackets")
        return [_as_table(Located(item, f"{where}[{number}]", file)) for number, item in enumerate(value, 1)]

    def overridden(self, by: "Table") -> "Table":
        """Key by key, inside tables too. A ramp is one value, however it is written."""
        entries = self._entries | by._entries
        for key, entry in by._entries.items():
            if (
                key in self._entries
                and key != "ramp"
                and all(isinstance(side[key].value, Mapping) for side in (self, by))
            ):
                entries[key] = entry._replace(
                    value=Table(self.table(key)._entries | by.table(key)._entries, entry.where)
                )
        return Table(entries, by.where or self.where)


def _as_table(entry: Located) -> Table:
    if isinstance(entry.value, Table):
        return entry.value
    if not isinstance(entry.value, Mapping):
        with located(entry.where):
            raise wrong_type("a table", entry.value)
    return Table.of(entry.value, f"{entry.where}.", entry.file)
