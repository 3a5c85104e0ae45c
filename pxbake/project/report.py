"""Carries out a build's plans, and gathers what came of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pxbake.disk.plan import Plan
from pxbake.disk.runner import check_plan, write_plan
from pxbake.errors import PxbakeError


class Report:
    def __init__(self, is_check: bool, force: bool) -> None:
        self.is_check, self.force = is_check, force
        self.written: list[Path] = []
        self.removed: list[Path] = []
        self.warnings: list[str] = []
        self.errors: list[PxbakeError] = []
        # What --check finds.
        self.out_of_date: list[str] = []

    def carry_out(self, plan: Plan) -> None:
        plan.keeps_dates = True
        if self.is_check:
            self.out_of_date += check_plan(plan)
        else:
            refreshed, removed, right = write_plan(plan, self.force)
            outputs = (output.path for output in [*plan.outputs, plan.lock] if output)
            self.written += [path for path in (*outputs, *refreshed) if path not in right]
            self.removed += removed
        self.warnings += [*plan.inputs.remarks, *plan.warnings]

    @contextmanager
    def going_on(self) -> Iterator[None]:
        """An error ends only the block."""
        try:
            yield
        except PxbakeError as error:
            self.errors.append(error)
