"""A progress bar, shown on a terminal once work has taken half a second."""

import sys
from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

_PATIENCE = 0.5


class ProgressBar:
    def __init__(self, quiet: bool) -> None:
        self._total = 0
        self._done = 0
        self._due = monotonic() + _PATIENCE if sys.stderr.isatty() and not quiet else float("inf")
        self._bar: Progress | None = None

    def expect(self, work: int) -> None:
        self._total = work

    def advance(self, work: int) -> None:
        self._done += work
        if self._bar is None and monotonic() > self._due:
            self._bar = _start()
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=self._done, total=self._total)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()


def _start() -> "Progress":
    # Importing rich takes longer than most bakes.
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True)
    bar.add_task("baking")
    bar.start()
    return bar
