"""Checks a plan for clashes, then writes it or compares it with the disk."""

import io
import os
from pathlib import Path
from typing import NamedTuple

from pxbake.disk import marks
from pxbake.disk.earlier import differs, find_earlier, identity, outdated_warnings
from pxbake.disk.plan import Output, Plan, text_output
from pxbake.disk.staging import Staging, failing_as
from pxbake.errors import PxbakeError


class Tidied(NamedTuple):
    """What a run did to the files of an earlier one."""

    refreshed: list[Path]
    removed: list[Path]


def write_plan(plan: Plan, force: bool = False, depfile: Path | None = None) -> Tidied:
    # The depfile is written first: a Makefile may list it among the inputs, which must not be newer than the target.
    outputs = [*([_depfile(plan, depfile)] if depfile else []), *plan.outputs]
    _check_clashes(plan, outputs)
    edited = [output for output in outputs if _check_replaceable(output, force) == "edited"]
    earlier = find_earlier(plan, outputs)
    refreshed = []
    with Staging() as staging:
        staged = {output.path: staging.stage(output) for output in outputs}
        for output in edited:
            # After a merge, the content may be right and only its checksum wrong.
            if differs(output.path, staged[output.path]):
                raise _refusal(output, "has been edited since pxbake wrote it")
        for output in earlier.to_refresh:
            # One that is right keeps its date, or two build rules for one image would set each other off for ever.
            if differs(output.path, temporary := staging.stage(output)):
                refreshed.append(output.path)
            else:
                staging.withdraw(temporary)
        plan.warnings += outdated_warnings(earlier.unmarked, staged)
        target = staged[plan.outputs[0].path]
        if plan.lock:
            _date_with_inputs(staging.stage(plan.lock), plan, target)
        staging.commit(last=target)
    for path in earlier.to_remove:
        with failing_as("remove", path):
            path.unlink(missing_ok=True)
    return Tidied(refreshed, earlier.to_remove)


def check_plan(plan: Plan) -> list[str]:
    """Each file that is not as the plan would leave it, and how. Nothing is written."""
    from pxbake.disk.compare import difference

    _check_clashes(plan, plan.outputs)
    earlier = find_earlier(plan, plan.outputs)
    problems = []
    for output in [*plan.outputs, *earlier.to_refresh, *([plan.lock] if plan.lock else [])]:
        expected = io.BytesIO()
        output.write(expected)
        with failing_as("read", output.path):
            if how := difference(output.path, expected.getvalue()):
                is_guarded = output.path.is_file() and output is not plan.lock and not output.spelled
                if is_guarded and (author := marks.author(output.path)) != "pxbake":
                    why = "has been edited" if author == "edited" else "is not pxbake's"
                    how += f"; it {why}, so only --force replaces it"
                problems.append(f"{output.path} {how}")
    return problems + [f"{path} is left over from an earlier run" for path in earlier.to_remove]


def _depfile(plan: Plan, path: Path) -> Output:
    from pxbake.disk.depfile import depfile_text, depfile_warnings

    targets = [output.path for output in plan.outputs]
    text = depfile_text(targets, plan.inputs.paths)
    plan.warnings += depfile_warnings([targets[0], *plan.inputs.paths])
    return text_output(path, lambda: text, spelled=True)


def _check_clashes(plan: Plan, outputs: list[Output]) -> None:
    read = {identity(path): path for path in plan.inputs.paths}
    written: dict[str, Path] = {}
    for output in outputs:
        file = identity(output.path)
        if file in read:
            raise PxbakeError(f"{output.path} would replace the input {read[file]}", hint="choose another name")
        if file in written:
            other = written[file]
            clash = (
                f"{other} would be written twice" if other == output.path else f"{other} and {output.path} are one file"
            )
            raise PxbakeError(clash, hint="give each its own name, differing in more than letter case")
        written[file] = output.path


def _check_replaceable(output: Output, force: bool) -> marks.Author | None:
    """Gives the author of the file in the way, where that matters."""
    path = output.path
    with failing_as("write", path):
        if not path.exists():
            return None
        if not path.is_file():
            raise PxbakeError(f"can't write {path}: it is a {'folder' if path.is_dir() else 'device or a pipe'}")
        author = None if force or output.spelled else marks.author(path)
    if author == "other":
        raise _refusal(output, "is not pxbake's, or another program has saved it since")
    return author


def _refusal(output: Output, why: str) -> PxbakeError:
    return PxbakeError(f"{output.path} {why}, so it stays", hint=output.ways_out)


def _date_with_inputs(lock: Path, plan: Plan, first_output: Path) -> None:
    """A build lists the lock as an input. If it were newer than the bake's start, the next build would run again."""
    with failing_as("write", lock):
        newest = max(path.stat().st_mtime_ns for path in plan.inputs.paths if path.exists())
        dated = min(newest, first_output.stat().st_mtime_ns)
        os.utime(lock, ns=(dated, dated))
