"""`pxbake build`."""

import time
from pathlib import Path
from typing import Any

import click

from pxbake.cli import flags
from pxbake.cli.session import Session, listed, say
from pxbake.cli.unheeded import unheeded
from pxbake.project.build import Build
from pxbake.project.report import Report
from pxbake.spec.asked import USUAL_SPEC

_SECONDS_BETWEEN_LOOKS = 0.04


@click.command("build")
@click.argument("spec", default=USUAL_SPEC, type=click.Path(path_type=Path))
@flags.flags(
    [click.option("--watch", is_flag=True, help="Build again whenever a file changes, until Ctrl-C.")],
    flags.named("seed", "set", "palette", "transparent-index", "scale"),
    flags.REPACK,
    flags.RUN,
)
def command(spec: Path, watch: bool, **given: Any) -> None:
    """Bake a game's sheets, and each of its `levels` as a picture and in each of its `formats`.

    SPEC is world.toml unless it is named. All goes beside its `output`, and what hasn't changed is left alone.

    \b
    Examples:
      pxbake build
      pxbake build --watch
      pxbake build art/world.toml --check
    """
    if watch and (once := next((name for name in ("check", "repack", "force") if given[name]), None)):
        raise click.UsageError(f"--{once} is for one run, so it can't go with --watch")
    session = Session({**given, "quiet": given["quiet"] or watch})
    build = Build(spec, session.options, session.workers, session.turn_at, session.progress.expect)
    try:
        report = build.run()
    finally:
        session.progress.close()
    if given["check"]:
        idle = ["depfile", "force"] if given["force"] else ["depfile"]
        report.warnings += unheeded(session.options, idle, "--check writes no file")
    _tell(report, given["quiet"])
    if watch:
        _keep_building(build, given["quiet"])
    if report.errors or report.out_of_date:
        raise click.exceptions.Exit(1)


def _keep_building(build: Build, quiet: bool) -> None:
    if not quiet:
        say("watching for changes; Ctrl-C stops it")
    while True:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        if build.is_outdated():
            _tell(build.run(), quiet)


def _tell(report: Report, quiet: bool) -> None:
    for warning in dict.fromkeys(report.warnings):
        say(f"warning: {warning}")
    if not quiet:
        if report.written:
            say(f"wrote {listed(report.written)}")
        if report.removed:
            say(f"removed, as left over from an earlier run: {listed(report.removed)}")
        if not (report.written or report.removed or report.errors or report.out_of_date):
            say("up to date")
    for problem in report.out_of_date:
        say(f"error: {problem}")
    if report.out_of_date:
        say("hint: run the same command without --check to bring them up to date")
    for error in dict.fromkeys(map(str, report.errors)):
        click.echo(f"error: {error}", err=True)
