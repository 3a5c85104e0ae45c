"""Checks a plan for clashes, then writes it or compares it with the disk."""

import io
import os
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from pxbake.disk import marks
from pxbake.disk.earlier import differs, find_earlier, identity, outdated_warnings
from pxbake.disk.plan import Output, Plan, text_output
from pxbake.disk.staging import Staging, failing_as
from pxbake.errors import PxbakeError

_EDITED = "has been edited since pxbake wrote it"
_FOREIGN = "is not pxbake's, or another program has saved it since"


class Tidied(NamedTuple):
    """What a run did to the files of an earlier one."""

    refreshed: list[Path]
    removed: list[Path]
    # Outputs that it left as they were, in a plan that keeps dates.
    right: Collection[Path] = ()


def write_plan(plan: Plan, force: bool = False, depfile: Path | None = None) -> Tidied:
    # The depfile is written first: a Makefile may list it among the inputs, which must not be newer than the target.
    targets = [output.path for output in plan.outputs]
    outputs = [*([depfile_output(plan, depfile, targets)] if depfile else []), *plan.outputs]
    _check_clashes(plan, outputs)
    doubtful = [(output, why) for output in outputs if (why := _check_replaceable(plan, output, force))]
    earlier = find_earlier(plan, outputs)
    refreshed = []
    with Staging() as staging:
        staged = {output.path: staging.stage(output) for output in outputs}
        for output, why in doubtful:
            # After a merge or another program's save, the content may be right and only its mark wrong.
            if differs(output.path, staged[output.path]):
                raise PxbakeError(f"{output.path} {why}, so it stays", hint=output.ways_out)
        for output in earlier.to_refresh:
            # One that is right keeps its date, or two build rules for one image would set each other off for ever.
            if differs(output.path, temporary := staging.stage(output)):
                refreshed.append(output.path)
            else:
                staging.withdraw(temporary)
        plan.warnings += outdated_warnings(earlier.unmarked, staged)
        target = staged[plan.outputs[0].path] if plan.outputs else None
        right = set()
        if plan.keeps_dates and not force:
            marked = staged.keys() - {output.path for output, _ in doubtful}
            right = {path for path in marked if _is_right(path, staged[path])}
            for path in right:
                staging.withdraw(staged[path])
        if plan.lock:
            _date_with_inputs(staging.stage(plan.lock), plan, target)
        staging.commit(last=target)
    for path in earlier.to_remove:
        with failing_as("remove", path):
            path.unlink(missing_ok=True)
    return Tidied(refreshed, earlier.to_remove, right)


def _is_right(ours: Path, staged: Path) -> bool:
    """Two checksums that differ spare it decoding both."""
    if not ours.is_file():
        return False
    with failing_as("read", ours):
        old, new = (marks.stated_checksum(path.read_bytes()) for path in (ours, staged))
    return not (old and new and old != new) and not differs(ours, staged)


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
                if output.path.is_file() and output is not plan.lock and (why := _reason_to_keep(plan, output)):
                    how += f"; it {why}, so only --force replaces it"
                problems.append(f"{output.path} {how}")
    return problems + [f"{path} is left over from an earlier run" for path in earlier.to_remove]


def depfile_output(plan: Plan, path: Path, targets: list[Path]) -> Output:
    from pxbake.disk.depfile import depfile_text, depfile_warnings

    # An input may be a folder. One that a build writes into would always be newer than the target.
    busy = {identity(folder) for folder in {Path(), path.parent, *(target.parent for target in targets)}}
    needed = [each for each in plan.inputs.paths if identity(each) not in busy]
    text = depfile_text(targets, needed)
    plan.warnings += depfile_warnings([targets[0], *needed])
    return text_output(path, lambda: text, spelled=True)


def _check_clashes(plan: Plan, outputs: list[Output]) -> None:
    read = {identity(path): path for path in plan.inputs.paths if outputs}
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


def _check_replaceable(plan: Plan, output: Output, force: bool) -> str | None:
    """Gives the reason to keep the file in the way, if there is one."""
    path = output.path
    with failing_as("write", path):
        if not path.exists():
            return None
        if not path.is_file():
            raise PxbakeError(f"can't write {path}: it is a {'folder' if path.is_dir() else 'device or a pipe'}")
        why = None if force else _reason_to_keep(plan, output)
    # Godot saves its resources unasked, so one with no mark is judged by its content.
    if why == _FOREIGN and path.suffix != ".tres":
        raise PxbakeError(f"{path} {why}, so it stays", hint=output.ways_out)
    return why


def _reason_to_keep(plan: Plan, output: Output) -> str | None:
    author = marks.author(output.path)
    if author == "other" and output.spelled:
        return _EDITED if _is_described(output.path, plan) else None
    return {"edited": _EDITED, "other": _FOREIGN}.get(author)


def _is_described(image: Path, plan: Plan) -> bool:
    """Most paint programs drop a PNG's mark. An export of ours that names the sheet shows that it had one."""
    exports = (output.path for output in (*plan.outputs, *plan.unasked) if output.path.suffix not in marks.IMAGES)
    return image.suffix.lower() == ".png" and any(
        path.is_file() and os.fsencode(f'{image.name}"') in path.read_bytes() and marks.author(path) != "other"
        for path in exports
        if path.with_suffix("") == image.with_suffix("")
    )


def _date_with_inputs(lock: Path, plan: Plan, first_output: Path | None) -> None:
    """A build lists the lock as an input. If it were newer than the bake's start, the next build would run again."""
    with failing_as("write", lock):
        newest = max(path.stat().st_mtime_ns for path in plan.inputs.paths if path.exists())
        dated = min(newest, (first_output or lock).stat().st_mtime_ns)
        os.utime(lock, ns=(dated, dated))
