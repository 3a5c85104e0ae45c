"""`Inputs` finds recipes and scenes by name, reads files, and remembers every path that it read."""

import os
import re
import stat
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, reduce
from importlib import import_module
from pathlib import Path
from typing import Literal

from pxbake import limits
from pxbake.errors import Excerpt, PxbakeError, located, quote, suggest, with_article
from pxbake.read.kinds import FILE_KINDS, FOLDERS, OWN_KINDS, Kind
from pxbake.read.table import Located, Table
from pxbake.read.values import choice, text

Name = str | os.PathLike[str]

BUILT_IN = Path(import_module("pxbake.materials").__path__[0])
IMAGE_SUFFIXES = (".png", ".apng", ".gif", ".bmp", ".webp", ".jpg", ".jpeg", ".aseprite", ".ase")


def is_path(name: Name) -> bool:
    return not isinstance(name, str) or "/" in name or "\\" in name or name.lower().endswith(".toml")


class Inputs:
    def __init__(self, folders: Iterable[Name] = ()) -> None:
        self.folders: list[Path] = []
        self.paths: dict[Path, None] = {}
        # What was read but has no effect, for the command to say.
        self.remarks: dict[str, None] = {}
        self._listings: dict[Path, dict[str, str]] = {}
        self._parsed: dict[Path, Table] = {}
        self._places = cache(self._find_places)
        with located("--materials"):
            for folder in folders:
                self.also_look_in(Path(folder))

    def also_look_in(self, folder: Path) -> None:
        if not os.path.isdir(folder):  # noqa: PTH112  (Path.is_dir raises on a name that is too long)
            raise PxbakeError(f"there is no folder {folder}")
        self.folders.append(folder)
        self._places.cache_clear()

    def read(self, path: Path, limit: int = limits.FILE_BYTES) -> bytes:
        self.paths[path] = None
        try:
            if not stat.S_ISREG(path.stat().st_mode):
                raise PxbakeError(f"{path} is not a file")
            with path.open("rb") as file:
                data = file.read(limit + 1)
        except (OSError, ValueError) as error:
            raise PxbakeError(f"can't read {path}: {getattr(error, 'strerror', error)}") from None
        if len(data) > limit:
            raise PxbakeError(f"the file is larger than the limit of {limit:,} bytes", where=str(path))
        return data

    def toml(self, path: Path, limit: int = limits.FILE_BYTES) -> Table:
        if path not in self._parsed:
            data = self.read(path, limit)
            with located(path):
                if path.suffix.lower() in IMAGE_SUFFIXES:
                    raise PxbakeError(
                        "this is an image, where a TOML file is needed", hint=_image_hint(path.as_posix())
                    )
                values = {key.replace("-", "_"): value for key, value in parse_toml(decode(data)).items()}
            self._parsed[path] = Table.of(values, f"{path}: ", path)
        return self._parsed[path]

    def catalogue(self, kind: Kind) -> dict[str, Path]:
        """Every name that can be asked for, and the file that it gives."""
        found = {
            key: folder / name
            for folder in reversed(self._places(kind, None))
            for key, name in self._list(folder).items()
        }
        return {path.stem: path for _, path in sorted(found.items())}

    def find(self, name: Name, kind: Kind, beside: Path | None = None, skip: Sequence[Path] = ()) -> Path:
        """`beside` is the file in which the name is written; it never finds itself, nor any of `skip`.

        A file of another kind is passed over, unless there is no other: whoever reads it then says what it is.
        """
        if kind != "material" and isinstance(name, str) and _qualified(name)[0] == kind:
            name = _qualified(name)[1]
        if is_path(name):
            return beside.parent / str(name).replace("\\", "/") if beside else Path(name)
        namesakes = []
        for path in self._named(str(name), kind, beside, skip):
            if path.is_relative_to(BUILT_IN) or not self._is_another_kind(path, kind):
                return path
            namesakes.append(path)
        if namesakes:
            return namesakes[0]
        places = self._places(kind, beside)
        known = {found[:-5] for folder in places for found in self._list(folder).values()} - {name}
        hint = suggest(str(name), sorted(known), "`pxbake list` shows them all; a file is named by its path")
        if others := [other for other in FOLDERS if other != kind and name in self.catalogue(other)]:
            hint = self._other_kind_hint(self.catalogue(others[0])[str(name)], others[0], kind)
            if kind == "gear":
                worn = suggest(str(name), sorted(known), "`pxbake list gear` shows what a figure can wear")
                hint = f"it is {with_article(others[0])}, and no gear; {worn}"
        if str(name).lower().endswith(IMAGE_SUFFIXES):
            hint = _image_hint(str(name))
        if f"{name}.toml" in self._list(Path()).values() and not beside:
            hint = f"for the file in this folder, write {name}.toml"
        raise PxbakeError(f"unknown {kind} {quote(name)}", hint=hint)

    def _named(self, name: str, kind: Kind, beside: Path | None, skip: Sequence[Path] = ()) -> Iterator[Path]:
        """The files of this name where that kind is looked for, the nearest first."""
        passed = [*skip, *([beside] if beside else [])]
        for folder in self._places(kind, beside):
            found = self._list(folder).get(folded(name))
            if found and not any(found == other.name and _is_same(folder / found, other) for other in passed):
                yield folder / found

    def _is_another_kind(self, path: Path, kind: Kind) -> bool:
        """Only where that is certain: a file with a mistake in it must be reported, not replaced by a built-in."""
        # A recipe in a kind's own folder is meant as one, and may only lack its `kind`.
        kinds_meant = (kind, "material") if _kind_of_folder(path) == kind else (kind,)
        with suppress(PxbakeError):
            for _ in range(limits.EXTENDS_DEPTH):
                table = self.toml(path)
                if shown := kind_shown(table):
                    return shown not in kinds_meant
                parent = table.require("extends", text)
                if is_path(parent) and not _qualified(parent)[0]:
                    path = self.find(parent, kind, path)
                    continue
                own_kind, name = _qualified(parent)
                kinds = [own_kind] if own_kind else [kind, *FOLDERS]
                parents = (found for each in kinds for found in self._named(name, each, path))
                path = next(parents, path)
        return False

    def find_written(self, written: Located, kind: Kind) -> Path:
        """The file that a key or a flag names. It is read here, so that a missing one is reported there."""
        with located(written.where):
            path = self.find(written.parsed(text), kind, written.file)
            self.toml(path)
        return path

    def _other_kind_hint(self, path: Path, found: Kind, wanted: Kind) -> str:
        with suppress(PxbakeError):
            if found == "material" and self._kind_of(path) == wanted:
                return f"move {path} into {path.parent / FOLDERS[wanted]}"
        return f"it is {FILE_KINDS[found].called}"

    def find_any(self, name: Name) -> tuple[Kind, Path]:
        """Where any kind would do: a material wins, and `edges/cliff` names the other. A file tells its own kind."""
        if isinstance(name, str) and (kind := _qualified(name)[0]):
            return kind, self.find(name, kind)
        if not is_path(name):
            kinds = (kind for kind in FOLDERS if any(self._named(str(name), kind, None)))
            kind = next(kinds, "material")
            return kind, self.find(name, kind)
        return self._kind_of(Path(name)), Path(name)

    def _kind_of(self, path: Path) -> Kind:
        table = self.toml(path)
        if "kind" in table:
            return table.require("kind", choice(OWN_KINDS))
        if "source" in table or "flame" in table:
            return "scene"
        if "extends" not in table:
            return "material"
        if by_folder := _kind_of_folder(path):
            return by_folder
        for kind in FOLDERS:
            with suppress(PxbakeError):
                return self._kind_of(self.chain(path, kind)[1])
        return "material"

    def extended(self, path: Path, kind: Kind) -> Table:
        """The file's table, laid over those that it extends."""
        return self.merged(self.chain(path, kind))

    def merged(self, chain: Sequence[Path]) -> Table:
        return reduce(Table.overridden, map(self.toml, reversed(chain)))

    def chain(self, path: Path, kind: Kind | None) -> list[Path]:
        """The file, the one that it extends, and so on. With no kind, as for specs, each is named by its path."""
        chain = [path]
        while "extends" in (table := self.toml(chain[-1])):
            with located(table["extends"].where):
                name = table.require("extends", text)
                own_name = folded(name) == folded(chain[-1].stem)
                if kind:
                    parent = self.find(name, kind, chain[-1], chain if own_name else ())
                elif is_path(name):
                    parent = table.path("extends")
                else:
                    raise PxbakeError("a spec extends a file", hint=f"write its path: {quote(f'{name}.toml')}")
                self.toml(parent)
                if any(_is_same(parent, earlier) for earlier in chain):
                    circle = " -> ".join(link.stem for link in [*chain, parent])
                    raise PxbakeError(f"the files extend each other in a circle: {circle}")
                if len(chain) > limits.EXTENDS_DEPTH:
                    raise PxbakeError(f"files extend files more than {limits.EXTENDS_DEPTH} deep, which is the limit")
            chain.append(parent)
        return chain

    def files_in(self, folder: str, beside: Path | None) -> Iterator[Path]:
        """Those in this folder of each library, the nearest first. `beside` is the file that asks."""
        for library in [*([beside.parent] if beside else []), *self._libraries(beside)]:
            yield from (library / folder / name for name in self._list(library / folder).values())

    def names_like(self, folder: Path, pattern: re.Pattern[str]) -> list[str]:
        """Those of a folder's files that match when they are `folded`."""
        # Its date is all that tells a build file of a new one.
        self.paths[folder] = None
        with suppress(OSError, ValueError):
            return sorted(path.name for path in folder.iterdir() if pattern.fullmatch(folded(path.name)))
        return []

    def _libraries(self, beside: Path | None) -> list[Path]:
        libraries = [*self.folders, Path("materials"), BUILT_IN]
        if not beside:
            return libraries
        return [beside.parent / "materials", *([beside.parent / ".."] if _kind_of_folder(beside) else []), *libraries]

    def _find_places(self, kind: Kind, beside: Path | None) -> list[Path]:
        # A sprite named rock is not the material that its neighbour asks for.
        near = [beside.parent] if beside and _kind_of_folder(beside) in (None, kind, "scene") else []
        return near + [library / FOLDERS[kind] for library in self._libraries(beside)]

    def _list(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            self._listings[folder] = {folded(name[:-5]): name for name in sorted(toml_files_in(folder))}
        return self._listings[folder]


def toml_files_in(folder: Path) -> list[str]:
    """Not the hidden ones. Case is ignored, as it is by the file systems of Windows and macOS."""
    with suppress(OSError, ValueError):
        names = os.listdir(folder)  # noqa: PTH208  (paths cost more than a bake)
        return [name for name in names if name[-5:].lower() == ".toml" and name[0] != "."]
    return []


def kind_shown(table: Table) -> Kind | Literal["spec"] | None:
    """What a file's own keys show it to be, if they do."""
    if "kind" in table:
        return next((kind for kind in FOLDERS if kind == table["kind"].value), None)
    if table.only("recipe", "layer"):
        return None if "extends" in table else "material"
    if table.only("tile", "legend", "levels", "rule", "land"):
        return "spec"
    return "scene" if table.only("source", "flame") else None


def _image_hint(name: str) -> str:
    return f"drawn art goes in a spec, as an entry's `image`: under [legend], 'a' = {{ image = {quote(name)} }}"


def _kind_of_folder(file: Path) -> Kind | None:
    folder = Path(os.path.realpath(file.parent)).name
    return next((kind for kind, name in FOLDERS.items() if name and name == folder), None)


def _qualified(name: str) -> tuple[Kind | None, str]:
    """The kind and the plain name of one such as `edges/cliff`."""
    folder, _, rest = name.partition("/")
    kinds = [kind for kind, own in FOLDERS.items() if own and own == folder and rest and not is_path(rest)]
    return (kinds[0], rest) if kinds else (None, name)


def decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise PxbakeError(f"line {line} is not UTF-8 text", hint="save the file as UTF-8") from None


def parse_toml(source: str) -> dict[str, object]:
    try:
        document = tomllib.loads(source)
    except ValueError as error:
        raise _bad_toml(source, str(error)) from None
    except RecursionError:
        raise PxbakeError("bad TOML: its brackets nest too deep") from None
    _check_depth(document)
    return document


def _check_depth(document: dict[str, object]) -> None:
    """Dotted keys nest tables without brackets, and deeper than any code that walks them can go."""
    level: list[object] = [document]
    for _ in range(limits.TOML_DEPTH):
        inside = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        if not (level := [value for values in inside for value in values]):
            return
    raise PxbakeError(f"bad TOML: it nests more than {limits.TOML_DEPTH} levels deep, which is the limit")


def _bad_toml(source: str, reason: str) -> PxbakeError:
    error = PxbakeError(f"bad TOML: {reason}")
    if place := re.search(r"at line (\d+), column (\d+)", reason):
        line = source.split("\n")[int(place[1]) - 1].rstrip("\r").replace("\t", " ")
        error.excerpt = Excerpt.around(line, int(place[2]) - 1, int(place[2]))
    if reason.startswith(("Invalid value", "Expected newline", "Unclosed array")):
        error.hint = 'expressions, names and colours go in quotes: value = "fbm(cell=4)", ramp = ["#000", "#fff"]'
    elif reason.startswith("Cannot declare"):
        error.hint = "a file has each [heading] once: delete this one, and move its lines up under the first"
    return error


def _is_same(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def folded(name: str) -> str:
    """Equal for any two names that Windows or macOS takes for one."""
    return unicodedata.normalize("NFC", name).casefold()
