"""`pxbake.bake_map`."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from pxbake.atlas.assemble import open_atlas
from pxbake.atlas.bake import bake_for_picture
from pxbake.level.autotile import autotile
from pxbake.level.draw import check_drawable, draw
from pxbake.level.legend import Legend
from pxbake.level.parse import parse_level, read_level
from pxbake.picture import Picture
from pxbake.read import values
from pxbake.read.inputs import Inputs, Name
from pxbake.read.table import Table
from pxbake.workers import Workers


def bake_map(
    level: Name,
    spec: Name,
    *,
    seed: int | None = None,
    scale: int | None = None,
    palette: Name | None = None,
    projection: str | None = None,
    materials: Name | Iterable[Name] = (),
    jobs: int | None = None,
) -> Picture:
    """The picture that `pxbake map LEVEL --spec SPEC -o x.png` writes. No file is written.

    `level` is the path of a level, or its very text if that has a line break in it. What is left as `None` comes from
    the spec. Raises `PxbakeError` for any bad input.
    """
    inputs = Inputs([materials] if isinstance(materials, str | PathLike) else materials)
    flags = Table.of({"seed": seed, "scale": scale, "palette": palette, "projection": projection, "jobs": jobs})
    is_text = isinstance(level, str) and "\n" in level
    parsed = parse_level(str(level), "the level") if is_text else read_level(Path(level), inputs)
    atlas = open_atlas(Path(spec), flags, inputs)
    check_drawable(parsed.size, atlas.tile_set)
    tile_map = autotile(parsed, Legend(atlas), atlas.spec.seed)
    workers = Workers(flags.read("jobs", values.jobs, None))
    return next(draw(tile_map, atlas, lambda: bake_for_picture(atlas, tile_map, False, workers)).pictures())
