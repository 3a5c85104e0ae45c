"""Which spec and sheet a lock belongs to, and so whether a bake writes it."""

import os
from pathlib import Path

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.lock.keeper import Kept
from pxbake.lock.lock import HEADING, VERSION, Lock, open_lock
from pxbake.read.inputs import Inputs, folded
from pxbake.spec.spec import Spec


def lock_to_write(kept: Kept, spec: Spec, sheet: Path, inputs: Inputs, only_if_stale: bool) -> Lock | None:
    """The lock, if baking to `sheet` changes its file. A lock that is only of an old version is not stale."""
    path, lock, stored = spec.lock, kept.lock, kept.stored
    if path is None:
        return None
    if lock.projection is not spec.projection:
        raise PxbakeError(
            f"its tiles are {lock.projection}, and maps that are painted with them can't show {spec.projection} ones",
            where=str(path),
            hint="give a second set its own spec, or its own `lock` and output; "
            "or if no map is painted yet, delete the lock",
        )
    if stored is None:
        _refuse_lock_left_behind(spec, path, sheet)
    has_changed = stored is None or (lock.places, lock.notes) != (stored.places, stored.notes)
    if has_changed and stored and spec.flags_shape_tiles and _is_another_sheet(lock, stored, path, sheet):
        belongs = f"its `sheet` is {lock.sheet}" if lock.sheet else f"{sheet} is new"
        inputs.remarks[f"{path} is left as it was: flags change the tiles, and {belongs}"] = None
        return None
    own_spec = spec.path and _seen_from(path, spec.path)
    is_outdated = lock.version < VERSION or own_spec not in (None, lock.spec) or _has_moved(lock, path, sheet)
    if not has_changed and (only_if_stale or not is_outdated):
        return None
    if not (lock.sheet and (path.parent / lock.sheet).exists()):
        lock.sheet = _seen_from(path, sheet)
    lock.spec = own_spec or lock.spec
    return lock


def _is_another_sheet(lock: Lock, stored: Lock, path: Path, sheet: Path) -> bool:
    if stored.sheet:
        return folded(stored.sheet) != folded(_seen_from(path, sheet)) and not _has_moved(stored, path, sheet)
    # A version 1 lock remembers no sheet. If these flags were its own, its entries would need no new tiles.
    had = {place.entry for place in stored.places if not place.removed}
    return not sheet.exists() and any(place.entry in had for place in lock.places[len(stored.places) :])


def _has_moved(lock: Lock, path: Path, sheet: Path) -> bool:
    """Whether the lock or its sheet has gone to another folder."""
    remembered = lock.sheet and path.parent / lock.sheet
    return bool(remembered and remembered.name == sheet.name and sheet.exists() and not remembered.exists())


def _seen_from(lock: Path, file: Path) -> str:
    """The file's path as the lock has it: from the lock's own folder."""
    try:
        relative = os.path.relpath(os.path.realpath(file), os.path.realpath(lock.parent))
    except ValueError:  # On Windows, no relative path leads to another drive.
        relative = os.path.realpath(file)
    return Path(relative).as_posix().encode(errors="replace").decode()


def _refuse_lock_left_behind(spec: Spec, own: Path, sheet: Path) -> None:
    """Another lock near by, for this same sheet, whose spec is gone: packing afresh would move every tile."""
    if spec.path is None:
        return
    folders = dict.fromkeys([spec.path.parent, Path(), sheet.parent, sheet.parent / ".."])
    for other in (path for folder in folders for path in sorted(folder.glob("*.lock"))):
        if _is_left_behind(other, spec.path, sheet):
            raise PxbakeError(
                f"there is no {own}, but {other} keeps the places of {sheet}, and its spec is gone",
                where=str(spec.path),
                hint=f"if the spec was renamed or moved, move {other} to {own}; if not, delete it",
            )


def _is_left_behind(path: Path, spec: Path, sheet: Path) -> bool:
    try:
        inputs = Inputs()
        is_ours = HEADING.strip().encode() in inputs.read(path, limits.LOCK_BYTES)
        table = open_lock(path, inputs) if is_ours else None
    except PxbakeError:
        return False
    if table is None:
        return False
    its_spec = path.parent / str(table["spec"].value) if "spec" in table else path.with_suffix(".toml")
    if its_spec.exists():
        return False
    if table["version"].value == 1:
        return sheet.exists()
    if "spec" not in table or "sheet" not in table:
        return False
    # `map` names the sheet after the spec, so there the two are renamed together.
    earlier = sheet.with_name(its_spec.stem + sheet.suffix) if sheet.stem == spec.stem else sheet
    return table["sheet"].value in (_seen_from(path, sheet), _seen_from(path, earlier))
