"""The `pxbake` command."""

import gc
import io
import os
import signal
import sys
from functools import cache
from importlib import import_module

import click

from pxbake import __version__
from pxbake.errors import PxbakeError

_COMMANDS = (
    "init",
    "build",
    "map",
    "tile",
    "sprite",
    "figure",
    "atlas",
    "terrain",
    "fire",
    "font",
    "list",
    "new",
    "preview",
)
_INTERRUPTED = 130
# From a build that is stopped, a terminal that closes, Ctrl-\ and Ctrl-Break. No system has them all.
_STOPS = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class _Commands(click.Group):
    """Imports a command only when it runs, for a quick start."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _import_command(cmd_name) if cmd_name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except PxbakeError as error:
            click.echo(f"error: {error}", err=True)
            ctx.exit(1)
        except MemoryError:
            click.echo("error: out of memory\nhint: ask for a smaller size or scale, or fewer frames", err=True)
            ctx.exit(1)
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)


@cache
def _import_command(name: str) -> click.Command:
    """What imports make lives to the end: searching it for garbage is a tenth of a small bake."""
    gc.disable()
    try:
        return import_module(f"pxbake.cli.{name}").command
    finally:
        gc.freeze()
        gc.enable()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="pxbake", message="%(prog)s %(version)s")
def pxbake() -> None:
    """Bake a 2D game's pixel art from a few lines of text: tiles, sprites, flames and whole levels.

    \b
    Examples:
      pxbake init village mygame
      pxbake build mygame/world.toml
      pxbake map mygame/level.txt -o level.png
      pxbake list
      pxbake tile stone --size 32
      pxbake sprite oak
      pxbake figure wizard
      pxbake terrain grass dirt --format tiled
      pxbake fire --frames 120 -o fire.gif
    """


def main() -> None:
    # pxbake uses no BLAS, whose threads would otherwise start, and spin, when numpy is imported.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Recipes are many small objects that live to the end, so frequent searches for garbage find none.
    gc.set_threshold(50_000)
    # Unwind, so that no temporary file stays. A signal that is ignored, as under nohup, stays ignored.
    for stop in signal.Signals:
        if stop.name in _STOPS and signal.getsignal(stop) == signal.SIG_DFL:
            signal.signal(stop, lambda number, _: sys.exit(128 + number))
    # A name that the console's code page lacks is spelled out, not fatal.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        pxbake(prog_name="pxbake")
    finally:
        # Python would search all that is left for garbage as it exits, which is a twentieth of a build.
        gc.freeze()
