"""The things that the page may ask for. A request names one of these, and never a path."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from pxbake.errors import PxbakeError, quote
from pxbake.read.inputs import BUILT_IN, FOLDERS, Inputs, Kind, is_path, kind_shown
from pxbake.read.palette import read_palette
from pxbake.read.table import Table
from pxbake.read.watch import Kept, WatchedInputs, Watcher
from pxbake.spec.asked import USUAL_SPEC, usual_spec_of

ThingKind = Kind | Literal["spec", "level"]
_USUAL_LEVEL = "level.txt"
# With the command that shows each instead.
_NOT_SHOWN = {
    "font": 'pxbake font {} --text "Some words"',
    "figure": "pxbake figure {} --scale 4 -o look.gif",
    "gear": "pxbake figure person --set hat={} --scale 4 -o look.gif",
}


class Thing(NamedTuple):
    kind: ThingKind
    path: Path
    # How a command names it; for a level, its spec.
    reference: str

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def is_own(self) -> bool:
        return not self.path.is_relative_to(BUILT_IN)


class Library:
    """Each thing has an id: `stone`, `sprites/oak`, or the path of a file that was named on the command line."""

    def __init__(
        self, start: str | None, folders: Sequence[str], palette: str | None, level: str | None = None
    ) -> None:
        if start and not level and start.lower().endswith(".txt"):
            start, level = str(usual_spec_of(Path(start))), start
        self._folders, self._palette = folders, palette
        self.watcher = Watcher()
        self.options = Table.of({"palette": palette}, "--")
        read_palette(self.options, self.inputs())
        self._named: Thing | None = None
        self._has_symbols = True
        self._was_spec = False
        self._level = level
        self._start = start and self._admit(start)
        self._things = Kept(self.inputs, self._find_all)
        if level and not self._named_is_spec():
            raise PxbakeError(f"a level needs a spec, and {start} is none", hint=f"pxbake preview {USUAL_SPEC} {level}")

    @property
    def start(self) -> str | None:
        """The id of what the page opens on: of a spec its level, unless there is nothing to paint one with."""
        return next(iter(self.things())) if self._named_is_spec() and self._has_symbols else self._start

    def spec(self) -> Path:
        assert self._named
        return self._named.path

    def _named_is_spec(self) -> bool:
        return any(thing.kind == "spec" for thing in self.things().values())

    def inputs(self) -> WatchedInputs:
        """Afresh for each use, so that it sees the files as they are now."""
        return WatchedInputs(self._folders, self.watcher)

    def things(self) -> dict[str, Thing]:
        return self._things.get()

    def thing(self, id: str) -> Thing:
        things = self.things()
        if id not in things:
            raise PxbakeError(f"unknown name {quote(id)}", hint="if its file was moved, put it back or pick another")
        return things[id]

    def materials(self) -> list[str]:
        return [id for id, thing in self.things().items() if thing.kind == "material" and not is_path(id)]

    def flags(self) -> list[str]:
        """What a command needs to find the same files."""
        palette = ["--palette", self._palette] if self._palette else []
        return [word for folder in self._folders for word in ("--materials", folder)] + palette

    def _admit(self, start: str) -> str:
        """The id of what was named, which may be a file outside every folder of the look-up."""
        inputs = self.inputs()
        is_file = is_path(start) and (start.lower().endswith(".toml") or os.path.isfile(start))  # noqa: PTH113
        path = Path(start) if is_file else inputs.find_any(start)[1]
        inputs.read(path)
        if (kind := _kind_if_clear(path, inputs)) in _NOT_SHOWN:
            raise PxbakeError(f"the preview doesn't show {FOLDERS[kind]}", hint=_NOT_SHOWN[kind].format(start))
        for id, thing in _catalogued(inputs).items():
            if os.path.realpath(thing.path) == os.path.realpath(path):
                return id
        self._named = Thing("spec" if self._level or path.name == USUAL_SPEC else "material", path, start)
        return start

    def _find_all(self, inputs: Inputs) -> dict[str, Thing]:
        if not self._named:
            return _catalogued(inputs)
        # A broken file can't tell its kind, so it keeps the one that it had.
        with suppress(PxbakeError):
            path = self._named.path
            table = inputs.toml(path)
            # Nor can a spec that is caught half saved, or whose last entry has just been cut.
            shown = kind_shown(table)
            self._was_spec = shown == "spec" or (self._was_spec and not shown)
            if shown not in _NOT_SHOWN:
                self._named = self._named._replace(kind="spec" if self._was_spec else inputs.find_any(path)[0])
            self._has_symbols = any(each.only("legend", "extends", "symbol") for each in (table, *table.tables("tile")))
        named = {self._named.reference: self._named}
        if self._named.kind == "spec":
            level = Path(self._level) if self._level else self._named.path.with_name(_USUAL_LEVEL)
            named = {level.as_posix(): self._named._replace(kind="level", path=level)} | named
        return named | _catalogued(inputs)


def _kind_if_clear(path: Path, inputs: Inputs) -> Kind:
    with suppress(PxbakeError):
        return inputs.find_any(path)[0]
    return "material"


def _catalogued(inputs: Inputs) -> dict[str, Thing]:
    return {
        f"{folder}/{name}" if folder else name: Thing(kind, path, name)
        for kind, folder in FOLDERS.items()
        if kind not in _NOT_SHOWN
        for name, path in inputs.catalogue(kind).items()
    }
