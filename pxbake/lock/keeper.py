"""Brings a spec and its lock together, and decides whether the lock is to be written."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pxbake import limits
from pxbake.errors import PxbakeError, located, quote
from pxbake.layout import BLOB47, Layout
from pxbake.lock import version1
from pxbake.lock.lock import AFRESH, DEFAULT_COLUMNS, HEADING, Lock, Place, open_lock, read_lock
from pxbake.lock.pieces import Piece, nearest_piece, pieces_of
from pxbake.lock.places import check_old_cells, find_places, merge_repeats
from pxbake.lock.succession import hand_over, listed, ways_on
from pxbake.read.inputs import Inputs, folded
from pxbake.spec.spec import Entry, Spec


class Placed(NamedTuple):
    """A place, and the piece that it shows. In an old place, that is the nearest that its entry still has."""

    place: Place
    piece: Piece


class Keeper:
    """`placed` is every place that shows something, and `lock` has them all."""

    def __init__(self, spec: Spec, inputs: Inputs, usual_layout: Layout) -> None:
        self._spec, self._inputs = spec, inputs
        table = open_lock(spec.lock, inputs) if spec.lock else None
        self._is_version_1 = table is not None and table["version"].value == 1
        if table and self._is_version_1:
            in_use = {folded(name): layout for name, layout in version1.layouts_of(table).items()}
            layouts = self._layouts(in_use, in_use, usual_layout)
            pieces = _all_pieces(spec.entries, layouts)
            self.lock = version1.upgraded(table, {piece.name: piece for piece in pieces})
        else:
            self.lock = read_lock(table) if table else Lock(spec.columns or DEFAULT_COLUMNS, projection=spec.projection)
            in_use = _layouts_of(place for place in self.lock.places if not (place.old or place.removed))
            ever_had = _layouts_of(sorted(self.lock.places, key=lambda place: not place.old))
            layouts = self._layouts(in_use, ever_had, usual_layout)
            pieces = _all_pieces(spec.entries, layouts)
        self._stored = self.lock.copy() if table else None

        with located(spec.lock):
            self._check_columns()
            hand_over(self.lock.places, spec)
            merge_repeats(self.lock)
        self.placed = list(map(Placed, find_places(self.lock, pieces), pieces))
        with located(spec.lock):
            check_old_cells(self.lock)
        entries = {entry.name: entry for entry in spec.entries}
        for place in self.lock.places:
            if place.old and not place.removed:
                entry = entries[place.entry]
                self.placed.append(Placed(place, nearest_piece(entry, place.key, place.layout, layouts.get(entry))))
        if self._is_version_1:
            self._remark_on_upgrade()

    def to_write(self, sheet: Path, only_if_stale: bool = False) -> Lock | None:
        """The lock, if baking to `sheet` changes its file. A lock that is only of an old version is not stale."""
        path, lock, stored = self._spec.lock, self.lock, self._stored
        if path is None:
            return None
        if lock.projection is not self._spec.projection:
            raise PxbakeError(
                f"its tiles are {lock.projection}, and maps that are painted with them can't show "
                f"{self._spec.projection} ones",
                where=str(path),
                hint="give a second set its own spec, or its own `lock` and output; "
                "or if no map is painted yet, delete the lock",
            )
        if stored is None:
            _refuse_lock_left_behind(self._spec, path, sheet)
        has_changed = stored is None or (lock.places, lock.notes) != (stored.places, stored.notes)
        if has_changed and self._is_trial(path, sheet):
            belongs = f"its `sheet` is {lock.sheet}" if lock.sheet else f"{sheet} is new"
            self._inputs.remarks[f"{path} is left as it was: flags change the tiles, and {belongs}"] = None
            return None
        spec = self._spec.path and _seen_from(path, self._spec.path)
        is_outdated = self._is_version_1 or spec not in (None, lock.spec) or self._has_moved(path, sheet)
        if not has_changed and (only_if_stale or not is_outdated):
            return None
        if not (lock.sheet and (path.parent / lock.sheet).exists()):
            lock.sheet = _seen_from(path, sheet)
        lock.spec = spec or lock.spec
        return lock

    def _is_trial(self, path: Path, sheet: Path) -> bool:
        """Whether flags change the tiles of a sheet that is not the one which the lock at `path` remembers."""
        if not (self._stored and self._spec.flags_shape_tiles):
            return False
        if self._stored.sheet:
            return folded(self._stored.sheet) != folded(_seen_from(path, sheet)) and not self._has_moved(path, sheet)
        # A version 1 lock remembers no sheet. If these flags were its own, its entries would need no new tiles.
        had = {place.entry for place in self._stored.places if not place.removed}
        return not sheet.exists() and any(place.entry in had for place in self.lock.places[len(self._stored.places) :])

    def _has_moved(self, path: Path, sheet: Path) -> bool:
        """Whether the lock or its sheet has gone to another folder."""
        remembered = self._stored and self._stored.sheet and path.parent / self._stored.sheet
        return bool(remembered and remembered.name == sheet.name and sheet.exists() and not remembered.exists())

    def _layouts(self, in_use: dict[str, Layout], ever_had: dict[str, Layout], usual: Layout) -> dict[Entry, Layout]:
        """A mask's number means another shape in the other layout, so a terrain keeps the one that it has."""
        layouts = {}
        for entry in self._spec.entries:
            if terrain := entry.terrain:
                asked, locked = terrain.asked_layout, in_use.get(folded(entry.name))
                if terrain.slopes and (asked or locked or BLOB47) is not BLOB47:
                    raise PxbakeError(
                        "slopes need the layout blob47", where=entry.where, hint=new_layout_hint(entry, BLOB47)
                    )
                if asked and locked and asked is not locked:
                    raise PxbakeError(
                        f"{self._spec.lock} has {quote(entry.name)} as {locked.name}, so it can't become {asked.name}",
                        where=entry.where,
                        hint=new_layout_hint(entry, asked),
                    )
                earlier = next(
                    (ever_had[name] for name in map(folded, (entry.name, *entry.was)) if name in ever_had), None
                )
                needed = BLOB47 if terrain.slopes else None
                layouts[entry] = asked or locked or needed or earlier or usual
        return layouts

    def _check_columns(self) -> None:
        if self._spec.columns not in (None, columns := self.lock.columns):
            raise PxbakeError(
                f"the sheet has {columns} columns, and {self._spec.columns} would move its tiles",
                hint=f"keep {columns}, {AFRESH}",
            )

    def _remark_on_upgrade(self) -> None:
        spec = self._spec
        said = {folded(name) for name in (*spec.removed, *(entry.name for entry in spec.entries))}
        gone = [place for place in self.lock.places if place.removed]
        if names := list(dict.fromkeys(place.entry for place in gone if folded(place.entry) not in said)):
            renamed, _ = ways_on(names, None, spec)
            remark = f"{spec.lock} has {listed(names)}, now taken as removed, with empty cells; if renamed, {renamed}"
            self._inputs.remarks[remark] = None
        in_spec = {entry.name for entry in spec.entries}
        if dropped := [place for place in gone if place.entry in in_spec]:
            restored, _ = ways_on([dropped[0].entry], dropped[0].entry, spec)
            tiles = listed([place.name for place in dropped])
            remark = f"{spec.lock} has {tiles}, now taken as removed, with empty cells; if maps use them, {restored}"
            self._inputs.remarks[remark] = None


def new_layout_hint(entry: Entry, layout: Layout) -> str:
    return (
        f'give the entry a new name, with was = "{entry.name}" and layout = "{layout.name}": '
        f"painted maps keep their tiles; {AFRESH}"
    )


def _layouts_of(places: Iterable[Place]) -> dict[str, Layout]:
    """By each entry's folded name. Its last place counts."""
    return {folded(place.entry): place.layout for place in places if place.layout}


def _all_pieces(entries: Sequence[Entry], layouts: dict[Entry, Layout]) -> list[Piece]:
    """No two tiles or frames may share a name, even in another letter case."""
    pieces, cells = [], 0
    taken: dict[str, str] = {}
    for entry in entries:
        for piece in pieces_of(entry, layouts.get(entry)):
            name, frames = piece.name, piece.timing.frames
            cells += frames
            if cells > limits.CELLS:
                with located(entry.where):
                    limits.check_cells(cells)
            for each in (name, *(f"{name}_{frame}" for frame in range(frames if frames > 1 else 0))):
                if (key := folded(each)) in taken:
                    raise _name_clash(taken[key], each, entry)
                taken[key] = each
            pieces.append(piece)
    return pieces


def _name_clash(first: str, second: str, entry: Entry) -> PxbakeError:
    clash = f"two tiles are named {quote(first)}"
    if first != second:
        clash = f"{quote(first)} and {quote(second)} differ only in letter case"
    return PxbakeError(clash, where=entry.where, hint='in a spec, give one of them another name with name = "..."')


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
