"""The half of a build that no level has a say in: the sheets, their exports and the lock."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pxbake import limits
from pxbake.atlas.assemble import Atlas
from pxbake.disk.plan import Plan
from pxbake.level.legend import Legend
from pxbake.lock.keeper import Kept
from pxbake.lock.lock import Lock
from pxbake.project.evidence import DigestedInputs, Evidence
from pxbake.project.memory import Memory, digest, program_key
from pxbake.project.report import Report
from pxbake.read.table import Table
from pxbake.recipe.shared_run import SharedSteps
from pxbake.sheet.description import BakedSet
from pxbake.spec.spec import Spec
from pxbake.workers import Workers
from pxbake.write.atlas import WAYS_OUT_BY_THE_SPEC, Planned, plan_atlas, plan_sample, prepare_atlas, sheet_destination
from pxbake.write.exports import read_formats, read_map_endings
from pxbake.write.level import LevelWriter
from pxbake.write.lock import LockFlags


class Sheets(NamedTuple):
    """A set whose files are up to date, and all that its levels need. One build leaves it for the next."""

    key: str
    evidence: Evidence
    atlas: Atlas
    baked: BakedSet
    legend: Legend
    image: Path
    files: list[Path]
    # Of the spec's keys: `levels`, and the map files that `formats` asks for.
    levels: Table
    map_endings: list[str]
    drew_warnings: bool

    def writer(self, workers: Workers, steps: SharedSteps | None = None) -> LevelWriter:
        return LevelWriter(self.legend, Planned(self.atlas, lambda: self.baked), self.image, workers, steps=steps)


def command_of(spec: Path, flags: Table) -> str:
    """All on the command line that has a say in the sheets."""
    given = sorted((key, flag.value) for key, flag in flags.only("palette", "materials").items())
    return repr((str(Path.cwd()), str(spec), LockFlags.read(flags).flags, given))


def built_sheets(spec: Path, flags: Table, plan: Plan) -> Sheets | None:
    """Those that a build has left, if reading the spec would give them again, and no warning.

    Their inputs join the plan's.
    """
    sheets: Sheets | None = Memory(spec, is_blank=False).recall_set(command_of(spec, flags))
    inputs = DigestedInputs()
    if not sheets or sheets.drew_warnings or not inputs.finds_the_same(sheets.evidence):
        return None
    plan.inputs.paths |= inputs.paths
    return sheets


class SheetMaker(NamedTuple):
    """`expect` is told how much work there is."""

    memory: Memory
    workers: Workers
    run: LockFlags
    expect: Callable[[int], None]

    def update(
        self, spec: Spec, options: Table, inputs: DigestedInputs, earlier: Sheets | None, report: Report
    ) -> Sheets:
        """It is planned in full, so that every check runs. What `earlier` has baked serves if it has the same key."""
        assert spec.path
        plan, formats = Plan(inputs), read_formats(options)
        to = sheet_destination(spec.path, options, spec.path.parent)
        atlas, bake_afresh = prepare_atlas(plan, spec, to.path, formats, self.workers, self.run.repack)
        key = self._key(atlas, inputs)
        same = earlier if earlier and earlier.key == key else None
        planned = Planned(atlas, cache(lambda: same.baked if same else bake_afresh()))
        plan_atlas(plan, to, planned, formats, self.workers, self.run)
        plan_sample(plan, planned, options)
        files = [output.path for output in plan.outputs]
        self._carry_out(plan, key, inputs, report)
        if plan.lock and not self.run.is_check:
            inputs.read_afresh(plan.lock.path, limits.LOCK_BYTES)

        legend = Legend(atlas)
        # These come from the sources, which a later build won't have.
        for entry in spec.entries if spec.rules else ():
            legend.footprint(entry)
        atlas = atlas._replace(kept=Kept(Lock(), None, [], {}))
        baked, levels, endings = planned.bake(), options.only("levels"), read_map_endings(options)
        warned = bool(inputs.remarks or plan.warnings or (same and same.drew_warnings))
        return Sheets(key, inputs.evidence(), atlas, baked, legend, to.path, files, levels, endings, warned)

    def _key(self, atlas: Atlas, inputs: DigestedInputs) -> str:
        """Of the lock, only the places count, and as this run leaves them."""
        lock = atlas.kept.lock
        read = (summed for path, _, summed in inputs.files if path != atlas.spec.lock)
        return digest(program_key(), self.run.flags, Lock(lock.columns, lock.places, lock.notes).text(), *read)

    def _carry_out(self, plan: Plan, key: str, inputs: DigestedInputs, report: Report) -> None:
        files = [output.path for output in plan.outputs]
        due = (output for output in plan.outputs if not self.memory.is_right(output.path, key))
        plan.outputs = [output._replace(ways_out=WAYS_OUT_BY_THE_SPEC) for output in due]
        self.expect(plan.work)
        try:
            report.carry_out(plan)
        finally:
            # What this run has written is no news to it.
            for path in files:
                inputs.watch_afresh(path)
        self.memory.note((output.path for output in plan.outputs), key)
