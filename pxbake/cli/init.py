"""`pxbake init`."""

import os
import re
import shlex
from collections.abc import Mapping
from pathlib import Path

import click

from pxbake import kits
from pxbake.cli.session import say
from pxbake.disk.plan import Output, Plan
from pxbake.disk.runner import write_plan
from pxbake.errors import PxbakeError, located
from pxbake.read import values
from pxbake.read.inputs import Inputs, folded

_HOME = Path(kits.__path__[0])
_SPEC = "world.toml"
KITS = sorted(path.parent.name for path in _HOME.glob(f"*/{_SPEC}"))


@click.command("init", epilog=f"The kits: {', '.join(KITS)}.")
@click.argument("kit")
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(path_type=Path))
def command(kit: str, folder: Path) -> None:
    """Start a game's art from a kit: a spec, a level, a palette and a Makefile.

    It copies them into DIR, or here, and never overwrites. It refuses a folder where a build would replace a file.

    \b
    Examples:
      pxbake init village mygame
    """
    written = copy_kit(kit, folder)
    go_there = f"cd {shlex.quote(str(folder))} && " if folder != Path() else ""
    say(f"wrote {', '.join(map(str, written))}")
    say(f"next: {go_there}make, or paint the level in `pxbake preview world.toml`")


def copy_kit(kit: str, folder: Path) -> list[Path]:
    with located("KIT"):
        source = _HOME / values.choice(KITS)(kit)
    # The files beside the kits are common to them all.
    files = {path.name: path for path in _HOME.iterdir() if path.is_file() and path.suffix != ".py"}
    files |= {path.relative_to(source).as_posix(): path for path in source.rglob("*") if path.is_file()}
    if taken := [str(folder / name) for name in sorted(files) if os.path.lexists(folder / name)]:
        raise PxbakeError(
            f"{', '.join(taken)} {'is' if len(taken) == 1 else 'are'} there already",
            hint="name a new folder; `pxbake init` never overwrites",
        )
    if in_the_way := _named_like_bakes(folder, files):
        raise PxbakeError(
            f"building the kit would replace {', '.join(map(str, in_the_way))}",
            hint="name a new folder, or move away what is yours",
        )
    plan = Plan(Inputs())
    plan.outputs += [_copy(path, folder / name) for name, path in sorted(files.items())]
    write_plan(plan)
    return [output.path for output in plan.outputs]


def _named_like_bakes(folder: Path, files: Mapping[str, Path]) -> list[Path]:
    """What lies where a kit with these files puts its sheets, exports, maps, pictures, lock and depfiles."""
    sheet = Path(Inputs().toml(files[_SPEC]).require("output", values.text))
    levels = [Path(name).stem for name in files if name.endswith(".txt")]
    stems = "|".join(map(re.escape, [sheet.stem, *levels]))
    baked = re.compile(rf"({stems})\.(png|gif|json|tsx|tmx|tmj|tres|tscn)|{sheet.stem}_(props|frames|backdrop\d).*")
    pictures = [f"{level}.{ending}" for level in levels for ending in ("png", "gif")]
    at_the_top = [folder / name for name in (*pictures, _SPEC.replace(".toml", ".lock"), ".deps")]
    beside_sheet = [path for path in (folder / sheet.parent).glob("*") if baked.fullmatch(folded(path.name))]
    return sorted([*filter(os.path.lexists, at_the_top), *beside_sheet])


def _copy(source: Path, target: Path) -> Output:
    return Output(target, lambda file: file.write(source.read_bytes()))
