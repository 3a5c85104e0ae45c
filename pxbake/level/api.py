"""`pxbake.bake_map`."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from pxbake.atlas.assemble import open_atlas
from pxbake.atlas.bake import bake_for_picture
from pxbake.errors import PxbakeError
from pxbake.level.autotile import autotile
from pxbake.level.draw import check_drawable, draw
from pxbake.level.land import make_land
from pxbake.level.legend import Legend
from pxbake.level.level import Level
from pxbake.level.parse import parse_level, read_text
from pxbake.level.rows import level_of_rows
from pxbake.picture import Picture
from pxbake.read import values
from pxbake.read.inputs import Inputs, Name
from pxbake.read.table import Table
from pxbake.workers import Workers


def bake_map(
    level: Name | Iterable[Iterable[str | None]] | None,
    spec: Name,
    *,
    cells: str | tuple[int, int] | None = None,
    seed: int | None = None,
    scale: int | None = None,
    palette: Name | None = None,
    projection: str | None = None,
    materials: Name | Iterable[Name] = (),
    jobs: int | None = None,
) -> Picture:
    """The picture that `pxbake map LEVEL --spec SPEC -o x.png` writes. No file is written.

    `level` is the path of a level, its very text if that has a line break in it, or its rows. A row is a string of
    symbols, or a list with a symbol, an entry's name or `None` for each cell. With `None` for a level, the spec's
    `[[land]]` makes one of `cells`, such as (80, 44). What else is left as `None` comes from the spec.
    Raises `PxbakeError` for any bad input.
    """
    inputs = Inputs([materials] if isinstance(materials, str | PathLike) else materials)
    flags = Table.of(
        {"cells": cells, "seed": seed, "scale": scale, "palette": palette, "projection": projection, "jobs": jobs}
    )
    if (level is None) == (cells is None):
        raise PxbakeError("give a level, or `cells` to make one with the spec's [[land]], but not both")
    atlas = open_atlas(Path(spec), flags, inputs)
    legend = Legend(atlas)
    if level is None:
        check_drawable(size := flags.require("cells", values.size), atlas.tile_set)
        given = make_land(size, legend)
    else:
        given = _level(level, legend, inputs)
        check_drawable(given.size, atlas.tile_set)
    tile_map = autotile(given, legend)
    workers = Workers(flags.read("jobs", values.jobs, None))
    return next(draw(tile_map, atlas, lambda: bake_for_picture(atlas, tile_map, False, workers)).pictures())


def _level(level: Name | Iterable[Iterable[str | None]], legend: Legend, inputs: Inputs) -> Level:
    if isinstance(level, str) and "\n" in level:
        return parse_level(level, "the level", legend.spec)
    if isinstance(level, str | PathLike):
        return parse_level(read_text(Path(level), inputs), str(level), legend.spec)
    return level_of_rows(level, legend.spec)
