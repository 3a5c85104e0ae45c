"""What every command that bakes does around its plan: run or check it, and say how that went."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import click

from pxbake.cli.flags import as_table
from pxbake.cli.progress import ProgressBar
from pxbake.cli.unheeded import unheeded
from pxbake.disk.plan import Plan
from pxbake.disk.runner import Tidied, check_plan, write_plan
from pxbake.errors import printable
from pxbake.read.inputs import Inputs
from pxbake.workers import Workers
from pxbake.write.destination import Destination, Form

_MOST_NAMED = 6


class Session:
    def __init__(self, given: Mapping[str, Any]) -> None:
        self._given = given
        self.progress = ProgressBar(given["quiet"])
        self.options = as_table(given)
        self.destination = Destination.read(self.options, "output")
        self.inputs = Inputs(given["materials"])
        self.plan = Plan(self.inputs)
        self.workers = Workers(given["jobs"], self.progress.advance)

    def loop_form(self, usual: Form) -> Form:
        """What frames become when `-o` names no file."""
        if self.options.only("formats", "columns"):
            return "png"
        return "sequence" if "output" in self.options else usual

    def turn_at(self, lock: Path | None) -> AbstractContextManager[None]:
        """A command that may write a lock holds this from before it reads the lock until it has finished."""
        if not lock or self._given["check"]:
            return nullcontext()
        from pxbake.disk.turn import turn_at

        return turn_at(lock)

    def finish(self) -> None:
        plan, given = self.plan, self._given
        self.progress.expect(plan.work)
        problems, tidied = [], Tidied([], [])
        depfile = self.options.path("depfile") if "depfile" in self.options else None
        try:
            if given["check"]:
                idle = ["depfile", "force"] if given["force"] else ["depfile"]
                plan.warnings += unheeded(self.options, idle, "--check writes no file")
                problems = check_plan(plan)
            else:
                tidied = write_plan(plan, given["force"], depfile)
        finally:
            self.progress.close()
        for warning in dict.fromkeys([*self.inputs.remarks, *plan.warnings]):
            say(f"warning: {warning}")
        for problem in problems:
            say(f"error: {problem}")
        if problems:
            say("hint: run the same command without --check to bring them up to date")
            raise click.exceptions.Exit(1)
        if not given["quiet"]:
            self._report(tidied)

    def _report(self, tidied: Tidied) -> None:
        paths = [output.path for output in [*self.plan.outputs, self.plan.lock] if output]
        say(f"{'up to date:' if self._given['check'] else 'wrote'} {listed(paths)}")
        if tidied.refreshed:
            say(f"brought up to date, as left by an earlier run: {listed(tidied.refreshed)}")
        if tidied.removed:
            say(f"removed, as left over from an earlier run: {listed(tidied.removed)}")


def say(message: str) -> None:
    click.echo(printable(message), err=True)


def listed(paths: list[Path]) -> str:
    return (
        ", ".join(map(str, paths))
        if len(paths) <= _MOST_NAMED
        else f"{paths[0]} ... {paths[-1]} ({len(paths):,} files)"
    )
