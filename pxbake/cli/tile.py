"""`pxbake tile`."""

from collections.abc import Sequence
from typing import Any

import click

from pxbake.asset.asset import Asset
from pxbake.asset.standalone import Standalone, load_standalones
from pxbake.cli import flags
from pxbake.cli.session import Session
from pxbake.cli.unheeded import unheeded, unheeded_by_files
from pxbake.errors import PxbakeError
from pxbake.read.kinds import Kind
from pxbake.read.table import Table
from pxbake.write.clips import plan_clip
from pxbake.write.light_maps import plan_light_maps
from pxbake.write.sheet_options import SheetOptions

TILE_FLAGS = [
    *flags.SHARED,
    click.option("--variant", type=int, metavar="K", help="Another of the same; a tile's meets the rest. Default: 0."),
    click.option("--repeat", type=int, metavar="N", help="Lay it N x N times, to see how it repeats."),
    *flags.SHADING,
    *flags.EXPORT,
    *flags.RUN,
]


@click.command("tile")
@click.argument("names", metavar="MATERIAL...", nargs=-1, required=True)
@flags.flags(
    flags.output("x.png, x.gif, x.webp, x_%03d.png or a folder/. Default: MATERIAL.png here."), flags.BLOCKS, TILE_FLAGS
)
def command(names: tuple[str, ...], **given: Any) -> None:
    """Bake materials into seamless tiles.

    A MATERIAL is a name from `pxbake list`, or the path of a TOML file.

    \b
    Examples:
      pxbake tile stone --size 32
      pxbake tile stone grass wood --size 16 -o art/
      pxbake tile stone --set crack_width=0.15 --repeat 3 --scale 4 -o look.png
      pxbake tile water -o water.gif
      pxbake tile lawn --size 16 --projection isometric --side earth --overhang 3
    """
    bake_each(names, "material", given)


def bake_each(names: tuple[str, ...], kind: Kind, given: dict[str, Any]) -> None:
    session = Session(given)
    to, options = session.destination, session.options
    check_room(names, kind, session)
    sheet = SheetOptions.read(options)
    as_sheet = bool(sheet.columns or (to.form == "folder" and sheet.formats))
    standalones = load_standalones(names, options, session.inputs, to.is_animation, kind, as_sheet)
    for standalone in standalones:
        session.plan.warnings += standalone.warnings()
    session.plan.warnings += _unheeded_by_assets(options, standalones)
    plan_standalones(standalones, session)
    session.finish()


def check_room(names: tuple[str, ...], kind: Kind, session: Session) -> None:
    if len(names) > 1 and session.destination.form != "folder":
        raise PxbakeError(
            f"{len(names)} {kind}s can't all be written to {session.destination.path}",
            hint="give -o a folder, ending in /, or put them on one sheet with `pxbake atlas`",
        )


def plan_standalones(standalones: Sequence[Standalone[Any]], session: Session) -> None:
    plan, to, options = session.plan, session.destination, session.options
    sheet, written = SheetOptions.read(options), []
    for standalone in standalones:
        if standalone.maps.names and to.form in ("gif", "webp"):
            raise PxbakeError("maps are PNG files", where="--maps", hint="write a sheet (x.png) or frames (x_%03d.png)")
        name, is_tile = standalone.asset.name, standalone.asset.kind == "material"
        # Several sprites in one folder are a sheet each, where a moving tile's frames were asked for one by one.
        own = to.file_for(name, session.loop_form("png") if standalone.timing.moves and is_tile else "png")
        written.append(plan_clip(plan, own, standalone.clip(session.workers, warnings=plan.warnings), name, sheet))
        plan_light_maps(plan, own, standalone, sheet, session.workers)
        plan.work += standalone.work
    if "normal" not in standalones[0].maps.names:
        plan.warnings += unheeded(options, ["green_down"], "it is for the map that `--maps normal` asks for")
    plan.warnings += unheeded_by_files(options, written)


def _unheeded_by_assets(options: Table, standalones: list[Standalone[Asset]]) -> list[str]:
    assets = [standalone.asset for standalone in standalones]
    light = (
        ["light"] if "light" in options and not any(standalone.has_lit_shapes() for standalone in standalones) else []
    )
    warnings = []
    if "drop_shadow" in options and not any(asset.casts_shadow for asset in assets):
        warnings += unheeded(options, ["drop_shadow"], "what lies flat, hangs on a wall or is an effect casts none")
    if not any(asset.is_shaded for asset in assets):
        warnings += unheeded(options, ["dither", "emboss", *light], "a recipe that gives `tone` draws its own light")
    elif not any(asset.fills or (asset.is_shaded and asset.shade.emboss) for asset in assets):
        warnings += unheeded(options, light, "with an emboss of 0, nothing is lit")
    return warnings
