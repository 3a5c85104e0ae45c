"""Which spec and which sheet a lock belongs to. No other spec may write that sheet."""

import os
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.lock.lock import MARK
from pxbake.read.inputs import Inputs, folded
from pxbake.read.table import Table
from pxbake.spec.spec import Spec

_HEAD_LINE = re.compile(r'^(?:version = \d+|(?:spec|sheet|flags) = ".*")', re.MULTILINE)
_HEAD_BYTES = min(2**14, limits.LOCK_BYTES)


class Owner(NamedTuple):
    """What the head of a lock says. Version 1 says nothing."""

    lock: Path
    version: int
    spec: Path | None
    sheet: Path | None
    # Those that its sheet was baked with. A lock older than version 3 doesn't know.
    flags: str | None

    def keeps(self, sheet: Path) -> bool:
        return bool(self.sheet and is_same(self.sheet, sheet))


def owner_of(lock: Path | None) -> Owner | None:
    """None where there is no lock of ours that can be read."""
    if not (lock and os.path.isfile(lock)):  # noqa: PTH113  (a name may be too long)
        return None
    try:
        with lock.open("rb") as file:
            text = file.read(_HEAD_BYTES).decode(errors="replace")
        head = tomllib.loads("\n".join(_HEAD_LINE.findall(text) if MARK in text else ()))
    except (OSError, tomllib.TOMLDecodeError):
        return None
    if "version" not in head or "\0" in head.get("spec", "") + head.get("sheet", ""):
        return None
    spec, sheet = (
        Path(os.path.normpath(lock.parent / head[key])) if key in head else None for key in ("spec", "sheet")
    )
    return Owner(lock, head["version"], spec, sheet, head.get("flags", "" if head["version"] >= 3 else None))


def is_same(one: Path, other: Path) -> bool:
    return folded(os.path.realpath(one)) == folded(os.path.realpath(other))


def seen_from(lock: Path, file: Path) -> str:
    """The file's path as the lock has it: from the lock's own folder."""
    try:
        relative = os.path.relpath(os.path.realpath(file), os.path.realpath(lock.parent))
    except ValueError:  # On Windows, no relative path leads to another drive.
        relative = os.path.realpath(file)
    return Path(relative).as_posix().encode(errors="replace").decode()


def is_shared(owner: Owner, spec: Spec) -> bool:
    """Whether the lock is another spec's, which this one uses too."""
    if not (owner.spec and owner.spec.is_file()) or (spec.path and is_same(owner.spec, spec.path)):
        return False
    return is_same(_path_in(owner.spec, "lock") or owner.spec.with_suffix(".lock"), owner.lock)


def names_as_output(spec: Path, sheet: Path) -> bool | None:
    """None if the spec has no `output`."""
    output = _path_in(spec, "output")
    return (is_same(output, sheet) or is_same(output, sheet.parent)) if output else None


def refuse_another_sets_sheet(spec: Spec, sheet: Path) -> None:
    is_lock_missing = bool(spec.path and spec.lock and not os.path.lexists(spec.lock))
    for owner in _owners_near(spec, sheet):
        if is_lock_missing and _is_left_behind(owner, spec, sheet):
            raise PxbakeError(
                f"there is no {spec.lock}, but {owner.lock} keeps the places of {sheet}, and its spec is gone",
                where=str(spec.path),
                hint=f"if the spec was renamed or moved, move {owner.lock} to {spec.lock}; if not, delete it",
            )
        if _is_rival(owner, spec, sheet):
            theirs, ours = owner.spec or owner.lock, spec.path or "this command"
            raise PxbakeError(
                f"{sheet} is the sheet of {theirs}, and {ours} would replace it",
                hint=f"give {ours} another {'`output` or ' if spec.path else ''}-o",
            )


def _is_rival(owner: Owner, spec: Spec, sheet: Path) -> bool:
    if not (owner.keeps(sheet) and (spec.lock or sheet.exists())):
        return False
    if spec.lock and is_same(owner.lock, spec.lock):
        return is_shared(owner, spec) and bool(spec.path and owner.spec and names_as_output(owner.spec, sheet))
    if owner.spec is None:
        return sheet.exists()
    is_another = owner.spec.is_file() and not (spec.path and is_same(owner.spec, spec.path))
    return is_another and names_as_output(owner.spec, sheet) is not False


def _is_left_behind(owner: Owner, spec: Spec, sheet: Path) -> bool:
    assert spec.path
    if (owner.spec or owner.lock.with_suffix(".toml")).exists():
        return False
    if not owner.spec:
        return owner.version == 1 and sheet.exists()
    # `map` names the sheet after the spec, so there the two are renamed together.
    return owner.keeps(sheet) or (sheet.stem == spec.path.stem and owner.keeps(sheet.with_stem(owner.spec.stem)))


def _owners_near(spec: Spec, sheet: Path) -> Iterator[Owner]:
    home = spec.path.parent if spec.path else Path()
    folders = dict.fromkeys([home, Path(), sheet.parent, sheet.parent / ".."])
    locks = [path for folder in folders for path in sorted(folder.glob("*.lock"))]
    if spec.path and not Path(os.path.realpath(sheet)).is_relative_to(os.path.realpath(home)):
        # A copy of the spec's whole folder would lie beside it, and reach the same sheet.
        locks += sorted(home.glob("../*/*.lock"))
    return filter(None, (owner_of(Path(os.path.normpath(path))) for path in locks))


def _path_in(spec: Path, key: str) -> Path | None:
    try:
        written: Table = Inputs().toml(spec)
        return written.path(key) if key in written else None
    except PxbakeError:
        return None
