"""A build: the sheets, then the list of levels, then each level. It may run again and again, as under --watch."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import Path

from pxbake.disk import marks
from pxbake.disk.earlier import identity
from pxbake.disk.plan import Plan
from pxbake.disk.runner import depfile_output, write_plan
from pxbake.disk.staging import failing_as
from pxbake.errors import PxbakeError, located
from pxbake.level.draw import check_drawable
from pxbake.level.level import Level
from pxbake.level.parse import parse_level, read_text
from pxbake.project.evidence import DigestedInputs
from pxbake.project.find import Found, find_levels
from pxbake.project.index import files_of, index_file, plan_index
from pxbake.project.memory import Memory, digest
from pxbake.project.pickling import SourceNeeded
from pxbake.project.report import Report
from pxbake.project.sheets import SheetMaker, Sheets, command_of
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.read.watch import WatchedInputs, Watcher
from pxbake.recipe.shared_run import SharedSteps
from pxbake.spec.asked import open_spec
from pxbake.spec.spec_file import read_spec
from pxbake.workers import Workers
from pxbake.write.lock import LockFlags
from pxbake.write.scenes import check_scenes, godot_project

Turn = Callable[[Path | None], AbstractContextManager[None]]


class Build:
    """`turn_at` waits for other runs that share the lock, and `expect` is told how much work there is."""

    def __init__(
        self, path: Path, flags: Table, workers: Workers, turn_at: Turn, expect: Callable[[int], None]
    ) -> None:
        self._path, self._flags, self._workers, self._turn_at = path, flags, workers, turn_at
        self._run, self._force = LockFlags.read(flags), flags["force"].value
        self._folders = flags["materials"].value if "materials" in flags else ()
        self._memory = Memory(path, is_blank=self._run.is_check or self._force)
        self._maker = SheetMaker(self._memory, workers, self._run, expect)
        self._command = command_of(path, flags)
        self._sheets: Sheets | None = None
        self._found = Found([], [], [])
        self._steps = SharedSteps()
        # What the sheets and what the levels were made from, and made into.
        self._of_sheets, self._of_levels = DigestedInputs(), WatchedInputs((), Watcher())

    def is_outdated(self) -> bool:
        """Whether anything has changed since the last run."""
        if self._of_sheets.have_changed() or self._of_levels.have_changed():
            return True
        with suppress(PxbakeError):
            if self._sheets:
                found = find_levels(self._sheets.levels, self._sheets.image)
                return _in_words(found) != _in_words(self._found)
        return False

    def run(self) -> Report:
        report = Report(self._run.is_check, self._force)
        self._of_levels = WatchedInputs((), Watcher())
        is_watched = self._sheets and not self._of_sheets.have_changed()
        earlier = self._sheets if is_watched else self._memory.recall_set(self._command)
        self._steps = self._steps if is_watched else SharedSteps()
        with report.going_on():
            if earlier and not self._run.repack:
                with self._turn_at(earlier.atlas.spec.lock), suppress(SourceNeeded):
                    if is_watched or self._still_holds(earlier):
                        self._update_levels(earlier, report)
                        return report
            self._update_all(earlier, report)
        return report

    def _still_holds(self, sheets: Sheets) -> bool:
        """Whether reading the spec would only give the same again, and all its files are right."""
        self._sheets = None
        inputs = self._of_sheets = DigestedInputs(self._folders)
        for path in sheets.files:
            inputs.watch(path)
        is_right = partial(self._memory.is_right, key=sheets.key)
        return inputs.finds_the_same(sheets.evidence) and all(map(is_right, sheets.files))

    def _update_all(self, earlier: Sheets | None, report: Report) -> None:
        self._sheets = None
        inputs = self._of_sheets = DigestedInputs(self._folders)
        asked = open_spec(self._path, self._flags, inputs)
        spec = read_spec(asked, inputs)
        if spec.lock:
            inputs.watch(spec.lock)
        with self._turn_at(spec.lock):
            sheets = self._maker.update(spec, asked.options, inputs, earlier, report)
            if not self._run.is_check:
                self._memory.keep_set(self._command, sheets)
            self._update_levels(sheets, report)

    def _update_levels(self, sheets: Sheets, report: Report) -> None:
        self._sheets = sheets
        found = self._found = find_levels(sheets.levels, sheets.image)
        report.errors += found.errors
        with report.going_on():
            plan = Plan(Inputs())
            plan_index(plan, found, sheets.image, sheets.map_endings)
            report.carry_out(plan)
        for level in found.levels:
            with report.going_on():
                self._update_level(level, sheets, report)
        files = [index_file(sheets.image)] if found.levels else []
        files += [path for level in found.levels for path in files_of(level, sheets.image, sheets.map_endings)]
        for path in files:
            self._of_levels.watch(path)
        if not self._run.is_check:
            self._memory.save([*sheets.files, *files])
            if "depfile" in self._flags and not report.errors:
                self._write_depfile([*sheets.files, *files], report)

    def _update_level(self, path: Path, sheets: Sheets, report: Report) -> None:
        plan, spec = self._new_plan(), sheets.atlas.spec
        text = read_text(path, self._of_levels)
        level = parse_level(text, str(path), spec, plan.inputs.remarks)
        key = digest(sheets.key, str(path), text)
        files = files_of(path, sheets.image, sheets.map_endings)
        if ".tscn" in sheets.map_endings:
            check_scenes(level, spec, godot_project(sheets.image) or self._path.parent, self._of_levels.watch)
        if identity(files[0]) in map(identity, (file for file in sheets.files if file.stem == path.stem)):
            raise PxbakeError(f"{files[0]} would be written twice", where=str(path), hint="rename the level")
        due = [file for file in files if not (self._memory.is_right(file, key) or self._is_saved(file, plan))]
        if files[0] in due and files[1:] and not _is_drawable(level, files[0], sheets, plan):
            due.remove(files[0])
        with located(path):
            if due:
                sheets.writer(self._workers, self._steps).plan_files(plan, level, due)
            report.carry_out(plan)
        self._memory.note(due, key)

    def _is_saved(self, path: Path, plan: Plan) -> bool:
        with failing_as("read", path):
            if self._force or not os.path.isfile(path) or marks.author(path) == "pxbake":  # noqa: PTH113
                return False
        plan.warnings.append(f"{path} is skipped, as another program has saved it; delete it to have it built again")
        return True

    def _new_plan(self) -> Plan:
        """It knows the sheets' inputs too, so that it writes over none."""
        self._of_levels.paths |= self._of_sheets.paths
        return Plan(self._of_levels)

    def _write_depfile(self, files: list[Path], report: Report) -> None:
        """The sheet is the build file's target, so it alone is dated anew although it hasn't changed."""
        plan = self._new_plan()
        plan.inputs.paths |= dict.fromkeys(self._found.folders)
        plan.outputs.append(depfile_output(plan, self._flags.path("depfile"), files))
        write_plan(plan, self._force)
        report.warnings += plan.warnings
        with failing_as("write", files[0]):
            files[0].touch()
        self._of_sheets.watch_afresh(files[0])


def _is_drawable(level: Level, picture: Path, sheets: Sheets, plan: Plan) -> bool:
    """A level that is too large for a picture still gets its maps."""
    try:
        check_drawable(level.size, sheets.atlas.tile_set)
    except PxbakeError as error:
        plan.warnings.append(f"{picture} is skipped: {error.message}")
        plan.dropped.append(picture)
        return False
    return True


def _in_words(found: Found) -> tuple[list[Path], list[str]]:
    return found.levels, list(map(str, found.errors))
