"""The things that the page may ask for. A request names one of these, and never a file to read."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pxbake.errors import PxbakeError, quote
from pxbake.project.find import find_levels
from pxbake.read.inputs import BUILT_IN, Inputs, is_path, kind_shown
from pxbake.read.kinds import FOLDERS, Kind
from pxbake.read.palette import read_palette
from pxbake.read.table import Table
from pxbake.read.watch import Cached, WatchedInputs, Watcher
from pxbake.spec.asked import USUAL_SPEC, open_spec, usual_spec_of

ItemKind = Kind | Literal["spec", "level"]
_WITH_A_VIEW: tuple[Kind, ...] = ("material", "edge", "sprite", "scene", "font", "figure", "gear")
_USUAL_LEVEL = "level.txt"
_NEW_LEVEL_NAME = re.compile(r"\w[\w -]{0,63}\.txt")
_ANY_NAME = re.compile(".*")


class Item(NamedTuple):
    kind: ItemKind
    path: Path
    # How a command names it; for a level, its spec.
    reference: str
    # A level that the page has started. No file is read for it.
    is_draft: bool = False

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def is_own(self) -> bool:
        return not self.path.is_relative_to(BUILT_IN)


class Library:
    """Each thing has an id: `stone`, `sprites/oak`, or for any other file the shortest path to it.

    It has the spec that was named, or else the usual one of the current folder.
    """

    def __init__(
        self, start: str | None, folders: Sequence[str], palette: str | None, level: str | None = None
    ) -> None:
        if start and not level and start.lower().endswith(".txt"):
            start, level = str(usual_spec_of(Path(start))), start
        self._folders, self._palette = folders, palette
        self.watcher = Watcher()
        self.options = Table.of({"palette": palette}, "--")
        read_palette(self.options, self.inputs())
        self._named: Item | None = None
        self._was_spec = False
        self._level = level and _id_of(level)
        # As the spec last had them: a broken one can't tell.
        self._has_symbols, self._levels, self._level_folder = True, list[Path](), Path()
        self._start = start and self._admit(start)
        self._things = Cached(self.inputs, self._find_all)
        if level and self.thing(self._start or "").kind != "spec":
            raise PxbakeError(f"a level needs a spec, and {start} is none", hint=f"pxbake preview {USUAL_SPEC} {level}")

    @property
    def start(self) -> str | None:
        """The id of what the page opens on: of a spec its level, unless there is nothing to paint one with."""
        spec = self.spec()
        if not spec or self._start not in (None, spec.reference):
            return self._start
        return self._level or (next(iter(self.things())) if self._has_symbols else spec.reference)

    def spec(self) -> Item | None:
        return next((thing for thing in self.things().values() if thing.kind == "spec"), None)

    def new_levels_start(self) -> str | None:
        """What goes before the file's name in the id of a new level."""
        return f"{_id_of(self._level_folder)}/".removeprefix("./") if self.spec() else None

    def inputs(self) -> WatchedInputs:
        """Afresh for each use, so that it sees the files as they are now."""
        return WatchedInputs(self._folders, self.watcher)

    def things(self) -> dict[str, Item]:
        return self._things.get()

    def thing(self, id: str) -> Item:
        if thing := self.things().get(id):
            return thing
        folder, _, name = id.rpartition("/")
        spec, is_new = self.spec(), f"{folder}/".removeprefix("/") == self.new_levels_start()
        if spec and is_new and _NEW_LEVEL_NAME.fullmatch(name) and not id.startswith("/"):
            return Item("level", Path(id), spec.reference, is_draft=True)
        raise PxbakeError(f"unknown name {quote(id)}", hint="if its file was moved, put it back or pick another")

    def named(self, kind: Kind) -> dict[str, Item]:
        """Those of a kind that can be asked for by name."""
        things = (thing for thing in self.things().values() if thing.kind == kind)
        return {thing.reference: thing for thing in things if not is_path(thing.reference)}

    def flags(self) -> list[str]:
        """What a command needs to find the same files."""
        palette = ["--palette", self._palette] if self._palette else []
        return [word for folder in self._folders for word in ("--materials", folder)] + palette

    def spec_keys(self) -> dict[str, Any]:
        """The same, for a spec in the current folder."""
        return {key: value for key, value in (("materials", self._folders), ("palette", self._palette)) if value}

    def _admit(self, start: str) -> str:
        """The id of what was named, which may be a file outside every folder of the look-up."""
        inputs = self.inputs()
        is_file = is_path(start) and (start.lower().endswith(".toml") or os.path.isfile(start))  # noqa: PTH113
        path = Path(start) if is_file else inputs.find_any(start)[1]
        inputs.read(path)
        for id, thing in _catalogued(inputs).items():
            if os.path.realpath(thing.path) == os.path.realpath(path):
                return id
        id = _id_of(path) if is_path(_id_of(path)) else f"./{_id_of(path)}"
        self._named = Item("spec" if self._level or path.name == USUAL_SPEC else "material", Path(id), id)
        return id

    def _find_all(self, inputs: WatchedInputs) -> dict[str, Item]:
        things = {}
        if self._named:
            self._named = self._with_kind(self._named, inputs)
            things[self._named.reference] = self._named
        inputs.watch(Path())
        if Path(USUAL_SPEC).is_file() and not (self._named and self._named.kind == "spec"):
            things.setdefault(USUAL_SPEC, Item("spec", Path(USUAL_SPEC), USUAL_SPEC))
        spec = next((thing for thing in things.values() if thing.kind == "spec"), None)
        levels = self._find_levels(spec, inputs) if spec else {}
        return levels | things | _catalogued(inputs)

    def _with_kind(self, named: Item, inputs: Inputs) -> Item:
        """A broken file can't tell its kind, so it keeps the one that it had."""
        with suppress(PxbakeError):
            shown = kind_shown(inputs.toml(named.path))
            # Nor can a spec that is caught half saved, or whose last entry has just been cut.
            self._was_spec = shown == "spec" or (self._was_spec and not shown)
            return named._replace(kind="spec" if self._was_spec else inputs.find_any(named.path)[0])
        return named

    def _find_levels(self, spec: Item, inputs: WatchedInputs) -> dict[str, Item]:
        """Those of its `levels`, or else the usual one beside it; and the one that was named."""
        usual = spec.path.with_name(_USUAL_LEVEL)
        with suppress(PxbakeError):
            options, entries, _ = open_spec(spec.path, Table(), self._inputs_like(inputs))
            found = find_levels(options, spec.path.with_suffix(".png"))
            self._has_symbols = any("symbol" in entry for entry in entries)
            self._levels, self._level_folder = found.levels, _folder_for_levels(options) or usual.parent
            for folder in {*found.folders, self._level_folder}:
                inputs.names_like(folder, _ANY_NAME)
        paths = [*[usual] * (usual.is_file() or not (self._levels or self._level)), *self._levels]
        ids = [*map(_id_of, paths), *[self._level or ""] * bool(self._level)]
        return {id: spec._replace(kind="level", path=Path(id)) for id in ids}

    def _inputs_like(self, inputs: WatchedInputs) -> WatchedInputs:
        """They are watched as one, but the folders that a spec adds to the look-up stay out of the library."""
        other = self.inputs()
        other.marks = inputs.marks
        return other


def _id_of(path: str | Path) -> str:
    """The same however it is spelled."""
    with suppress(ValueError):
        return Path(os.path.relpath(os.path.realpath(path), os.path.realpath(os.curdir))).as_posix()
    return Path(path).as_posix()


def _folder_for_levels(options: Table) -> Path | None:
    """Where the first of the spec's patterns would find a new one."""
    written = options.get("levels")
    for pattern in (written.value if isinstance(written.value, list) else [written.value]) if written else ():
        if written and "*" in pattern:
            return written._replace(value=pattern.partition("*")[0] + "x").path().parent
    return None


def _catalogued(inputs: Inputs) -> dict[str, Item]:
    return {
        f"{FOLDERS[kind]}/{name}".removeprefix("/"): Item(kind, path, name)
        for kind in _WITH_A_VIEW
        for name, path in inputs.catalogue(kind).items()
    }
