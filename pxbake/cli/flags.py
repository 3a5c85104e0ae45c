"""The flags that commands share, and their way into a `Table`."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import click

from pxbake import limits
from pxbake.asset.shade import DITHERS, LIGHTS
from pxbake.errors import PxbakeError, quote
from pxbake.export import FORMATS
from pxbake.projection import PROJECTIONS
from pxbake.read.table import Located, Table

Command = TypeVar("Command", bound=Callable[..., Any])
Flag = Callable[[Any], Any]

_SPELLED = {"formats": "--format", "output": "-o"}


def flags(*groups: list[Flag]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for flag in reversed([flag for group in groups for flag in group]):
            command = flag(command)
        return command

    return decorate


def switch(name: str, help: str) -> Flag:
    """Left out, it is None, so that a spec's own setting stands."""
    return click.option(f"--{name}/--no-{name}", default=None, help=help)


_SHARED = {
    "size": click.option("--size", metavar="N|WxH", help="Size in pixels. Default: the file's own."),
    "seed": click.option(
        "--seed", type=int, metavar="N", help="Any whole number; each gives another picture. Default: 1."
    ),
    "set": click.option(
        "--set", multiple=True, metavar="NAME=VALUE", help="Turn a knob; `pxbake list` names them. Repeatable."
    ),
    "palette": click.option(
        "--palette", metavar="FILE", help="Use a game's palette: .gpl .hex .pal .txt .ase .act or .png."
    ),
    "transparent-index": click.option(
        "--transparent-index", type=int, metavar="N", help="The palette entry that stands for transparency."
    ),
    "scale": click.option("--scale", type=int, metavar="N", help="Make each pixel N x N."),
    "frames": click.option("--frames", type=int, metavar="N", help="Frames in a loop. Default: the file's own."),
    "fps": click.option("--fps", type=float, metavar="N", help="Frames a second. Default: the file's own."),
}
SHARED: list[Flag] = list(_SHARED.values())
SHADING = [
    click.option("--dither", type=click.Choice(list(DITHERS), False), help="Between ramp steps. Default: cluster."),
    click.option(
        "--emboss", type=float, metavar="X", help="Strength of the light on a `value`; 0 is flat. Default: 0.5."
    ),
    click.option(
        "--light",
        type=click.Choice(list(LIGHTS), False),
        metavar="SIDE",
        help="A corner or a side, such as bottom-right or top. Default: top-left.",
    ),
    click.option("--maps", metavar="LIST", help="Also write any of normal,height,glow, as x_normal.png and so on."),
    switch("green-down", "Turn a normal map's green down, for DirectX-style engines."),
]
PROJECTION = [
    click.option("--projection", type=click.Choice(list(PROJECTIONS), False), help="Of the tiles. Default: square."),
]
BLOCKS = [
    *PROJECTION,
    click.option("--side", metavar="MATERIAL", help="Make an isometric tile a block, with faces of this."),
    click.option("--side-height", type=int, metavar="PX", help="Of a block. Default: half the size."),
    click.option("--overhang", type=int, metavar="PX", help="How far a block's top hangs over its side. Default: 0."),
]
EXPORT = [
    click.option("--columns", type=int, metavar="N", help="Cells to a row of the sheet."),
    click.option(
        "--format", "formats", metavar="LIST", help=f"Describe the sheet as {','.join(FORMATS)} or none. Default: json."
    ),
]
REPACK = [click.option("--repack", is_flag=True, help="Forget the lock and pack afresh, which spoils painted maps.")]
LOOK_UP = [click.option("--materials", multiple=True, metavar="DIR", help="Also look for names here. Repeatable.")]
RUN = [
    *LOOK_UP,
    click.option("--depfile", metavar="FILE", help="List every file read, for Make or Ninja."),
    click.option("--check", is_flag=True, help="Write nothing; exit 1 if the files on disk are out of date."),
    click.option("--force", is_flag=True, help="Replace files that are edited, or not pxbake's."),
    click.option(
        "-j", "--jobs", type=click.IntRange(1, limits.JOBS), metavar="N", help="Threads. Default: one a core, up to 4."
    ),
    click.option("-q", "--quiet", is_flag=True, help="Print only warnings and errors."),
]


def named(*names: str) -> list[Flag]:
    """Some of the shared flags."""
    return [_SHARED[name] for name in names]


def output(help: str) -> list[Flag]:
    return [click.option("-o", "--output", metavar="PATH", help=help)]


def as_table(given: Mapping[str, Any]) -> Table:
    """The flags that were given, each of which an error names as it is typed."""
    entries = {
        key: Located(value, _SPELLED.get(key, f"--{key.replace('_', '-')}"))
        for key, value in given.items()
        if value is not None and value != ()
    }
    if "set" in entries:
        entries["set"] = Located(Table.of(dict(map(_setting, given["set"])), "--set "), "--set")
    return Table(entries)


def _setting(written: str) -> tuple[str, float | str]:
    name, equals, value = (part.strip() for part in written.partition("="))
    if not (name and equals):
        raise PxbakeError(
            f"expected NAME=VALUE, found {quote(written)}", where="--set", hint="for example: --set crack_width=0.15"
        )
    for number in (int, float):
        try:
            return name, number(value)
        except ValueError:
            continue
    return name, value
