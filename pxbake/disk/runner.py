"""Checks a plan for clashes, then writes it or compares it with the disk."""

import io
import os
from pathlib import Path

from pxbake.disk import marks
from pxbake.disk.plan import Output, Plan, text_output
from pxbake.disk.staging import Staging, failing_as
from pxbake.errors import PxbakeError
from pxbake.read.inputs import folded


def write_plan(plan: Plan, force: bool = False, depfile: Path | None = None) -> None:
    # The depfile is written first: a Makefile may list it among the inputs, which must not be newer than the target.
    outputs = [*([_depfile(plan, depfile)] if depfile else []), *plan.outputs]
    _check_clashes(plan, outputs)
    for output in outputs:
        with failing_as("write", output.path):
            _check_replaceable(output, force)
    with Staging() as staging:
        target = [staging.stage(output) for output in outputs][1 if depfile else 0]
        if plan.lock:
            _date_with_inputs(staging.stage(plan.lock), plan, target)
        staging.commit(last=target)
    for path in plan.leftovers:
        with failing_as("remove", path):
            path.unlink(missing_ok=True)


def check_plan(plan: Plan) -> list[str]:
    """Each file that is not as the plan would leave it, and how. Nothing is written."""
    from pxbake.disk.compare import difference

    _check_clashes(plan, plan.outputs)
    problems = []
    for output in [*plan.outputs, *([plan.lock] if plan.lock else [])]:
        expected = io.BytesIO()
        output.write(expected)
        with failing_as("read", output.path):
            if how := difference(output.path, expected.getvalue()):
                guarded = output.path.is_file() and output is not plan.lock and not _is_ours(output)
                problems.append(f"{output.path} {how}" + "; it is not pxbake's, so only --force replaces it" * guarded)
    return problems + [f"{path} is left over from a longer run" for path in plan.leftovers]


def _depfile(plan: Plan, path: Path) -> Output:
    from pxbake.disk.depfile import depfile_text, depfile_warnings

    targets = [output.path for output in plan.outputs]
    text = depfile_text(targets, plan.inputs.paths)
    plan.warnings += depfile_warnings([targets[0], *plan.inputs.paths])
    return text_output(path, lambda: text, spelled=True)


def _check_clashes(plan: Plan, outputs: list[Output]) -> None:
    read = {_identity(path): path for path in plan.inputs.paths}
    for path in plan.leftovers:
        if _identity(path) in read:
            raise PxbakeError(f"the input {path} would be removed, as a frame of a longer run", hint="move it away")
    written: dict[str, Path] = {}
    for output in outputs:
        identity = _identity(output.path)
        if identity in read:
            raise PxbakeError(f"{output.path} would replace the input {read[identity]}", hint="choose another name")
        if identity in written:
            other = written[identity]
            clash = (
                f"{other} would be written twice" if other == output.path else f"{other} and {output.path} are one file"
            )
            raise PxbakeError(clash, hint="give each its own name, differing in more than letter case")
        written[identity] = output.path


def _identity(path: Path) -> str:
    return folded(os.path.realpath(path))


def _is_ours(output: Output) -> bool:
    return output.spelled or marks.is_marked(output.path)


def _check_replaceable(output: Output, force: bool) -> None:
    path = output.path
    if not path.exists():
        return
    if not path.is_file():
        raise PxbakeError(f"can't write {path}: it is a {'folder' if path.is_dir() else 'device or a pipe'}")
    if force or _is_ours(output):
        return
    ways = "move it away, choose another name with -o, or replace it with --force"
    if path.suffix.lower() in (".json", ".tsx", ".tres"):
        ways = f"leave it out with --format, {ways}; collisions and properties can live in a spec"
    raise PxbakeError(f"{path} is not pxbake's, or another program has saved it since, so it stays", hint=ways)


def _date_with_inputs(lock: Path, plan: Plan, first_output: Path) -> None:
    """A build lists the lock as an input. If it were newer than the bake's start, the next build would run again."""
    with failing_as("write", lock):
        newest = max(path.stat().st_mtime_ns for path in plan.inputs.paths if path.exists())
        dated = min(newest, first_output.stat().st_mtime_ns)
        os.utime(lock, ns=(dated, dated))
