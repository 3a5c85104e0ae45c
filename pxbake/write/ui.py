"""Adds a spec's `[ui]` to a plan: a folder beside the sheet, with its pictures, its fonts and a Theme."""

import glob
import os
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from math import isqrt
from pathlib import Path
from typing import TYPE_CHECKING

from pxbake import limits
from pxbake.atlas.palette import AtlasPalette, atlas_palette
from pxbake.disk.plan import Output, Plan, text_output
from pxbake.export.exporter import exporter
from pxbake.picture import Picture, scaled
from pxbake.sheet.description import BakedSet, Sheet, Tile, TileSet
from pxbake.sheet.packing import Packing
from pxbake.source import Look
from pxbake.spec.spec import Spec
from pxbake.workers import Workers
from pxbake.write.destination import Destination

if TYPE_CHECKING:
    from pxbake.spec.ui import Ui

_IMAGE, _THEME = "ui.png", "theme.tres"
_FILES = (_IMAGE, "ui.json", _THEME, *(f"{font}.{end}" for font in ("font", "*_font") for end in ("png", "fnt", "xml")))
# Between pictures, so that none bleeds into the next.
_GAP = 2


def plan_ui(plan: Plan, spec: Spec, sheet: Path, formats: Collection[str], workers: Workers) -> None:
    """What an earlier run left there is removed, or kept up to date if only its format is no longer asked for."""
    folder = sheet.with_name(f"{sheet.stem}_ui")
    if spec.ui:
        _plan_files(plan, spec, spec.ui, folder, formats, workers)
    if os.path.isdir(folder):  # noqa: PTH112  (a name may be too long)
        current = {output.path for output in (*plan.outputs, *plan.unasked)}
        earlier = (folder / name for pattern in _FILES for name in sorted(glob.glob(pattern, root_dir=folder)))  # noqa: PTH207
        plan.dropped += [path for path in earlier if path not in current]


def _plan_files(plan: Plan, spec: Spec, ui: "Ui", folder: Path, formats: Collection[str], workers: Workers) -> None:
    # Imported only when needed, for a quick start.
    from pxbake.export.godot_theme import theme
    from pxbake.write.font import plan_font, plan_picture

    def to(name: str) -> Destination:
        return Destination(folder / name, "png", False)

    def add(outputs: list[Output], format: str) -> None:
        (plan.outputs if format in formats else plan.unasked).extend(outputs)

    sources = [*(face.look.source for face in ui.faces.values()), *ui.fonts.values()]
    work = sum(source.cost(1) for source in sources)
    limits.check_effort(sum(source.size[0] * source.size[1] for source in sources) * spec.scale**2, work)
    plan.work += work
    # Fitted apart from the tiles, so that adding an interface changes none of their colours.
    palette = atlas_palette(sources, replace(spec, backdrops=(), background=None), has_blank_pixels=True)
    sheet = _sheet(ui, spec.scale)
    if ui.faces:
        plan_picture(plan, to(_IMAGE), spec.scale, partial(_bake_faces, ui, palette, workers))
        tile_set = TileSet(spec.grid, [sheet])
        add(exporter("json").outputs(folder / _IMAGE, tile_set, lambda: BakedSet(tile_set, {})), "json")
    for name, font in ui.fonts.items():
        plan_font(plan, to(f"{name}.png"), font, spec.scale, partial(_bake_font, Look(font, 0), palette, workers))
    sizes = {name: font.line_height * spec.scale for name, font in ui.fonts.items()}
    add([text_output(folder / _THEME, partial(theme, sheet, ui.roles, sizes, spec.scale))], "godot")


def _sheet(ui: "Ui", scale: int) -> Sheet:
    """Each picture lies at the top left of a cell that would hold any of them."""
    tiles = [
        Tile(
            name,
            cell,
            scaled(look.source.size, scale),
            anchor=anchor and scaled(anchor, scale),
            slice=margins and margins.scaled(scale),
        )
        for cell, (name, (look, margins, anchor)) in enumerate(ui.faces.items())
    ]
    width, height = (max((tile.size[axis] for tile in tiles), default=1) for axis in (0, 1))
    packing = Packing.of_run((width, height), isqrt(len(tiles)) + 1, len(tiles))._replace(padding=_GAP * scale)
    limits.check_image(packing.size, hint="under [ui], ask for smaller pictures, or fewer; or lower the scale")
    return Sheet(_IMAGE, packing, tiles)


def _bake_font(look: Look, palette: AtlasPalette, workers: Workers) -> Picture:
    return palette.picture(palette.still(look, workers))


def _bake_faces(ui: "Ui", palette: AtlasPalette, workers: Workers) -> Picture:
    packing = _sheet(ui, 1).packing
    canvas = palette.blank(packing)
    for cell, face in enumerate(ui.faces.values()):
        packing.paste(canvas, [cell], palette.still(face.look, workers)[None])
    return palette.picture(canvas)
