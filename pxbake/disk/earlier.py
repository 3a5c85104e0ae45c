"""What becomes of the files that an earlier run left beside a plan's outputs."""

import os
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import filterfalse
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pxbake.disk import marks
from pxbake.disk.plan import Output, Plan
from pxbake.disk.staging import failing_as
from pxbake.errors import PxbakeError
from pxbake.read.inputs import folded


class Earlier(NamedTuple):
    # Ours, and kept up to date although this run didn't ask for them.
    to_refresh: list[Output]
    to_remove: list[Path]
    # Text without our mark: someone's own, or ours before an editor saved it.
    unmarked: list[Path]


def find_earlier(plan: Plan, outputs: Iterable[Output]) -> Earlier:
    """Adds a warning to the plan for each that has to stay as it is."""
    read = cache(lambda: set(map(identity, plan.inputs.paths)))
    written = {identity(output.path) for output in outputs}
    unmarked = []

    def is_ours(path: Path) -> bool:
        if not os.path.isfile(path) or identity(path) in written:  # noqa: PTH113  (a name may be too long)
            return False
        with failing_as("read", path):
            author = marks.author(path)
        if author == "edited":
            plan.warnings.append(f"{path} has been edited, so it stays as it is, and may be out of date")
        elif author == "other" and path.suffix.lower() not in marks.IMAGES:
            unmarked.append(path)
        elif author == "pxbake" and identity(path) in read():
            raise PxbakeError(
                f"the input {path} would be removed or replaced, as part of an earlier run", hint="move it away"
            )
        return author == "pxbake"

    writers = {output.path: output.write for output in plan.unasked if not marks.is_picture(output.path)}
    unasked = [Output(path, partial(_refresh, path, write)) for path, write in writers.items() if is_ours(path)]
    needless = [*filterfalse(marks.is_picture, plan.obsolete), *plan.dropped]
    return Earlier(unasked, list(filter(is_ours, needless)), unmarked)


def outdated_warnings(unmarked: Iterable[Path], staged: dict[Path, Path]) -> list[str]:
    """Of files that name an image which is about to change. `staged` gives each output's temporary file."""
    warnings = []
    for path in unmarked:
        image = path.with_suffix(".png")
        with failing_as("read", path):
            if image in staged and os.fsencode(image.name) in path.read_bytes() and differs(image, staged[image]):
                warnings.append(f"{path} describes {image}, which has changed; another program saved it, so it stays")
    return warnings


def differs(path: Path, staged: Path) -> bool:
    from pxbake.disk.compare import difference

    with failing_as("read", path):
        return difference(path, staged.read_bytes()) is not None


def identity(path: Path) -> str:
    """Equal for any two paths of one file, on any system."""
    return folded(os.path.realpath(path))


def _refresh(path: Path, write: Callable[[BinaryIO], object], file: BinaryIO) -> None:
    try:
        write(file)
    except PxbakeError as error:
        error.hint = f"this is for {path}, which an earlier run left; delete it if you no longer need it"
        raise
