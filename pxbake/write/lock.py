"""Adds a set's lock to a plan, once it is sure that the bake spoils no painted map."""

import os
from pathlib import Path
from typing import NamedTuple

from pxbake.atlas.assemble import Atlas
from pxbake.disk.plan import Plan, text_output
from pxbake.errors import PxbakeError
from pxbake.export.exporter import Bake
from pxbake.lock.lock import VERSION, Lock
from pxbake.lock.owner import Owner, is_shared, names_as_output, owner_of, refuse_another_sets_sheet, seen_from
from pxbake.read.table import Table
from pxbake.spec.spec import Spec
from pxbake.write import earlier_sheet

_FLAGS_OF_A_LOOK = ("seed", "set", "palette", "transparent_index", "scale", "projection")
_IF_UNPAINTED = "if no map is painted yet, run this command once with --repack"
_SECOND_SET = "for a second set, give it its own `output` and `lock`"


class LockFlags(NamedTuple):
    """What the command line says of the lock."""

    is_check: bool = False
    repack: bool = False
    # Those that make a sheet look unlike its spec, as the lock has them.
    flags: str = ""
    # Whether it writes a depfile, as a build does.
    is_build: bool = False
    is_trial: bool = False

    @classmethod
    def read(cls, flags: Table) -> "LockFlags":
        words = []
        for key in filter(flags.__contains__, _FLAGS_OF_A_LOOK):
            value, flag, _ = flags[key]
            if key == "set":
                words += [f"{flag} {knob}={setting.value}" for knob, setting in sorted(flags.table(key).items())]
            else:
                words.append(f"{flag} {Path(value).name if key == 'palette' else value}")
        is_check, repack = (key in flags and flags[key].value for key in ("check", "repack"))
        return cls(is_check, repack, " ".join(words).encode(errors="replace").decode(), "depfile" in flags)


def plan_lock(plan: Plan, atlas: Atlas, bake: Bake, sheet: Path, run: LockFlags) -> None:
    spec, (lock, stored, *_) = atlas.spec, atlas.kept
    refuse_another_sets_sheet(spec, sheet)
    if spec.lock is None or run.is_trial:
        return
    owner = owner_of(spec.lock) if stored else None
    has_flags = bool(run.flags) or spec.flags_shape_tiles
    is_own = not owner or _is_own_sheet(owner, spec, sheet, has_flags)
    if stored:
        _check_projection(stored, spec)
        if is_own or not has_flags:
            _check_size(stored if is_own else None, atlas, sheet)
    elif not run.repack and earlier_sheet.would_move(sheet, bake):
        raise PxbakeError(
            f"there is no {spec.lock}, and without it the tiles of {sheet} would move under painted maps",
            hint=f"restore the lock, perhaps from version control; or {_IF_UNPAINTED}",
        )
    has_changed = stored is None or (lock.places, lock.notes) != (stored.places, stored.notes)
    if has_changed and spec.flags_shape_tiles and not is_own:
        belongs = f"its `sheet` is {lock.sheet}" if lock.sheet else f"{sheet} is new"
        plan.warnings.append(f"{spec.lock} is left as it was: flags change the tiles, and {belongs}")
        return
    if spec.path and not (owner and is_shared(owner, spec)):
        lock.spec = seen_from(spec.lock, spec.path)
    if is_own:
        lock.sheet, lock.flags = seen_from(spec.lock, sheet), run.flags
        lock.size, lock.scale = spec.cell, spec.scale
    # A lock that lacks only what it says of its owner is not stale.
    is_outdated = is_own and (lock != stored or lock.version < VERSION)
    if has_changed or (is_outdated and not run.is_check):
        plan.lock = text_output(spec.lock, lock.text)


def _is_own_sheet(owner: Owner, spec: Spec, sheet: Path, has_flags: bool) -> bool:
    """The one that the lock remembers. It follows the spec's `output`, and a sheet that has gone elsewhere."""
    if owner.keeps(sheet) or (spec.path and not is_shared(owner, spec) and names_as_output(spec.path, sheet)):
        return True
    if owner.sheet and os.path.lexists(owner.sheet):
        return False
    return not has_flags or (sheet.exists() and (owner.sheet or sheet).name == sheet.name)


def _check_projection(stored: Lock, spec: Spec) -> None:
    if stored.projection is not spec.projection:
        raise PxbakeError(
            f"its tiles are {stored.projection}, and maps that are painted with them can't show {spec.projection} ones",
            where=str(spec.lock),
            hint=f"{_IF_UNPAINTED}; {_SECOND_SET}",
        )


def _check_size(own: Lock | None, atlas: Atlas, sheet: Path) -> None:
    """`own` is the lock, if this is its sheet. One that doesn't know the size leaves it to the files on disk."""
    spec = atlas.spec
    if not (own and own.size):
        change = earlier_sheet.change_of_size(sheet, atlas)
    elif own.scale != spec.scale:
        change = f"{sheet} has the scale {own.scale}, and this bake has {spec.scale}"
    elif own.size != spec.cell and not all(place.size for place in own.places):
        change = "{} has the size {}x{}, and this bake has {}x{}".format(sheet, *own.size, *spec.cell)
    else:
        change = None
    if change:
        raise PxbakeError(
            f"{change}, which would garble painted maps", where=str(spec.lock), hint=f"{_IF_UNPAINTED}; {_SECOND_SET}"
        )
