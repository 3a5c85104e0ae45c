"""`pxbake init`."""

import os
import re
from collections.abc import Iterable
from operator import methodcaller
from pathlib import Path
from string import Template

import click

from pxbake import kits
from pxbake.cli.session import say
from pxbake.disk.plan import Output, Plan
from pxbake.disk.runner import write_plan
from pxbake.errors import PxbakeError, located
from pxbake.project import FOLDER
from pxbake.read import values
from pxbake.read.inputs import Inputs, folded
from pxbake.read.table import Table
from pxbake.spec.asked import USUAL_SPEC, Asked, open_spec

_HOME = Path(kits.__path__[0])
_PROJECT = "project.godot"
_SMALL_CELL = 16
KITS = sorted(path.parent.name for path in _HOME.glob(f"*/{USUAL_SPEC}"))


@click.command("init", epilog=f"The kits: {', '.join(KITS)}.")
@click.argument("kit")
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(path_type=Path))
def command(kit: str, folder: Path) -> None:
    """Start a game from a kit: a spec, two levels, a palette, a Makefile, and a Godot project that plays them.

    It copies them into DIR, or here, and never overwrites. It refuses a folder where a build would replace a file.

    \b
    Examples:
      pxbake init village mygame
    """
    written = copy_kit(kit, folder)
    say(f"wrote {', '.join(map(str, written))}")
    there = f" in {folder}" if folder != Path() else ""
    if folder / _PROJECT in written:
        say(f"next: run `pxbake build`{there}, then open {_PROJECT} in Godot and press F5")
    else:
        say(f"next: run `pxbake build`{there}; it has a Godot project, so the kit's own game is left out")


def copy_kit(kit: str, folder: Path) -> list[Path]:
    with located("KIT"):
        source = _HOME / values.choice(KITS)(kit)
    asked = open_spec(source / USUAL_SPEC, Table(), Inputs())
    sheet = Path(asked.options.require("output", values.text))
    # The files beside the kits are common to them all.
    files = {path.name: path.read_bytes() for path in _HOME.iterdir() if path.is_file() and path.suffix != ".py"}
    if not os.path.lexists(folder / _PROJECT):
        files |= _godot_project(asked, sheet)
    files |= _files_in(source)
    if taken := [str(folder / name) for name in sorted(files) if os.path.lexists(folder / name)]:
        raise PxbakeError(
            f"{', '.join(taken)} {'is' if len(taken) == 1 else 'are'} there already",
            hint="name a new folder; `pxbake init` never overwrites",
        )
    if in_the_way := _named_like_bakes(folder, files, sheet):
        raise PxbakeError(
            f"building the kit would replace {', '.join(map(str, in_the_way))}",
            hint="name a new folder, or move away what is yours",
        )
    plan = Plan(Inputs())
    plan.outputs += [Output(folder / name, methodcaller("write", data)) for name, data in sorted(files.items())]
    write_plan(plan)
    return [output.path for output in plan.outputs]


def _files_in(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def _godot_project(asked: Asked, sheet: Path) -> dict[str, bytes]:
    """The kits share all of it but the window's size, and how an actor moves."""
    files = _files_in(_HOME / "godot")
    files["game/mover.gd"] = (_HOME / "movers" / f"{_view(asked)}.gd").read_bytes()
    width, height = (426, 240) if asked.options.require("size", values.size)[0] <= _SMALL_CELL else (640, 360)
    files[_PROJECT] = Template(files[_PROJECT].decode()).substitute(width=width, height=height).encode()
    # Tiled's many small pictures, which Godot would otherwise import.
    files[f"{sheet.with_suffix('').as_posix()}_props/.gdignore"] = b""
    return files


def _view(asked: Asked) -> str:
    if asked.options.read("projection", values.text, "") == "isometric":
        return "isometric"
    player = next((entry for entry in asked.entries if entry.read("object", values.text, "") == "player"), Table())
    facings = asked.options.overridden(player).read("facings", values.whole(), None)
    return "side" if facings == 2 else "top_down"


def _named_like_bakes(folder: Path, names: Iterable[str], sheet: Path) -> list[Path]:
    """What lies where a kit with these files puts its sheets, exports, maps, pictures and lock."""
    stems = "|".join([sheet.stem, *(Path(name).stem for name in names if name.endswith(".txt"))])
    companions = rf"{sheet.stem}_(props|frames|ui|levels|page\d+|backdrop\d+)(\W.*)?"
    baked = re.compile(rf"({stems})\.(png|json|tsx|tmx|tmj|tres|tscn)|{companions}")
    at_the_top = [folder / name for name in ("level.gif", Path(USUAL_SPEC).with_suffix(".lock"), FOLDER)]
    beside_sheet = [path for path in (folder / sheet.parent).glob("*") if baked.fullmatch(folded(path.name))]
    return sorted([*filter(os.path.lexists, at_the_top), *beside_sheet])
