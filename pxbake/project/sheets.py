"""The half of a build that no level has a say in: the sheets, their exports and the lock."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from pxbake import limits
from pxbake.disk.plan import Plan
from pxbake.level.legend import Legend
from pxbake.lock.lock import Lock
from pxbake.project.memory import Memory, digest, program_key
from pxbake.project.report import Report
from pxbake.read.table import Table
from pxbake.read.watch import WatchedInputs, Watcher
from pxbake.sheet.description import BakedSet
from pxbake.spec.spec import Spec
from pxbake.workers import Workers
from pxbake.write.atlas import Planned, plan_atlas, plan_sample, prepare_atlas
from pxbake.write.destination import Destination
from pxbake.write.exports import read_formats, read_map_endings
from pxbake.write.lock import Run

_WAYS_OUT = "move it away, give the spec another `output`, or replace it with --force"


class DigestedInputs(WatchedInputs):
    """Keeps a digest of the very bytes that were read, which a later look at the file might not find."""

    def __init__(self, folders: Sequence[str], watcher: Watcher) -> None:
        super().__init__(folders, watcher)
        self.digests: list[tuple[Path, str]] = []

    def read(self, path: Path, limit: int = limits.FILE_BYTES) -> bytes:
        data = super().read(path, limit)
        self.digests.append((path, digest(str(path), data)))
        return data


class Sheets:
    """It is planned in full every time, so that every check runs. Only baking and writing are saved."""

    def __init__(
        self, spec: Spec, options: Table, inputs: DigestedInputs, memory: Memory, workers: Workers, run: Run
    ) -> None:
        assert spec.path
        self.spec, self.options, self.plan, self._memory = spec, options, Plan(inputs), memory
        beside_spec = Destination(spec.path.parent, "folder", False)
        to = (Destination.read(options, "output") if "output" in options else beside_spec).file_for(
            spec.path.stem, "png"
        )
        self.image, self.map_endings, formats = to.path, read_map_endings(options), read_formats(options)

        atlas, bake_afresh = prepare_atlas(self.plan, spec, to.path, formats, workers, run.repack)
        # Of the lock, only the places count, and as this run leaves them.
        lock = atlas.kept.lock
        read = (summed for path, summed in inputs.digests if path != spec.lock)
        self.key = digest(program_key(), run.flags, Lock(lock.columns, lock.places, lock.notes).text(), *read)

        @cache
        def bake() -> BakedSet:
            if baked := memory.recall_baked(self.key, atlas.tile_set):
                return baked
            if not run.is_check:
                memory.keep_baked(self.key, bake_afresh())
            return bake_afresh()

        self.planned, self.legend = Planned(atlas, bake), Legend(atlas)
        plan_atlas(self.plan, to, self.planned, formats, workers, run)
        if "sample" in options:
            sample = Destination.read(options, "sample").file_for("sample", "png")
            plan_sample(self.plan, sample, self.planned, options["sample"].where)
        self.files = [output.path for output in self.plan.outputs]

    def update(self, report: Report) -> None:
        plan, memory = self.plan, self._memory
        due = (output for output in plan.outputs if not memory.is_right(output.path, self.key))
        plan.outputs = [output._replace(ways_out=_WAYS_OUT) for output in due]
        report.carry_out(plan)
        memory.note((output.path for output in plan.outputs), self.key)
