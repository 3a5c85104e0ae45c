"""Sources as they are written: `[[source]]` in a scene, or `--stroke`, `--path` and `--image`."""

import re

from pxbake.errors import PxbakeError, located, quote
from pxbake.fire.sources import HeatSource, Line, Point, Stencil
from pxbake.fire.stencil_mask import burning_part
from pxbake.picture import Size
from pxbake.read import values
from pxbake.read.image import IMAGE_BYTES, decode_image
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table

DEFAULT_WIDTH = 16.0
_KINDS = ("stroke", "path", "image")
_MOST_IMAGES = 16
line_width = values.number(0.5, 8192)
_coordinate = values.number(-100_000, 100_000)


def read_sources(scene: Table, options: Table, size: Size, inputs: Inputs) -> list[HeatSource]:
    tables = [_with_flags(table, options) for table in scene.tables("source")]
    if sum("image" in table for table in tables) > _MOST_IMAGES:
        raise PxbakeError(f"more than {_MOST_IMAGES} images, which is the limit", where=scene["source"].where)
    return [_source(table, size, DEFAULT_WIDTH, inputs) for table in tables]


def sources_from_flags(
    options: Table, own: list[HeatSource], size: Size, factor: float, inputs: Inputs
) -> list[HeatSource]:
    """Those given replace the scene's. They are in the final canvas's pixels, and as wide as its first line."""
    width = options.read("width", line_width, None)
    given = [
        _source(
            _with_flags(Table({kind: entry._replace(value=value)}), options),
            size,
            width or usual_width(own, factor),
            inputs,
        )
        for kind, entry in options.only(*_KINDS).items()
        for value in entry.value
    ]
    return given or [source._replace(width=width) if width and isinstance(source, Line) else source for source in own]


def usual_width(sources: list[HeatSource], factor: float = 1) -> float:
    return next((source.width for source in sources if isinstance(source, Line)), DEFAULT_WIDTH * factor)


def _with_flags(source: Table, options: Table) -> Table:
    return source.overridden(options.only("invert")) if "image" in source else source


def _source(table: Table, size: Size, width: float, inputs: Inputs) -> HeatSource:
    table.allow(*_KINDS, "width", "heat", "at", "invert")
    kinds = [kind for kind in _KINDS if kind in table]
    if len(kinds) != 1:
        raise PxbakeError(
            f"a source is one of stroke, path and image, and this has {' and '.join(kinds) or 'none of them'}",
            where=table.where,
            hint="for example: stroke = [[6, 28], [10, 28]]",
        )
    heat = table.read("heat", values.number(0.01, 1), 1.0)
    if kinds != ["image"]:
        table.allow(*kinds, "width", "heat")
        return Line(table.require(kinds[0], points), table.read("width", line_width, width), heat, kinds == ["path"])
    table.allow("image", "at", "heat", "invert")
    with located(table["image"].where):
        data = inputs.read(table.path("image"), IMAGE_BYTES)
    with located(table.path("image")):
        image = decode_image(data)
    mask = burning_part(image, table.read("invert", values.switch, False))
    return Stencil.of(mask, size, table.read("at", _point, None), heat)


def points(written: object) -> tuple[Point, ...]:
    """[[6, 28], [10, 28]], a lone [8, 28], or "6,28 10,28"."""
    if isinstance(written, str):
        written = [_typed_point(word) for word in re.sub(r"\s*,\s*", ",", written).split()]
    if not isinstance(written, list) or not written:
        raise values.wrong_type("one point or more", written, 'write [[6, 28], [10, 28]], or as a flag "6,28 10,28"')
    return tuple(map(_point, written)) if isinstance(written[0], list) else (_point(written),)


def _typed_point(word: str) -> list[float]:
    try:
        x, y = word.split(",")
        return [float(x), float(y)]
    except ValueError:
        raise PxbakeError(
            f"{quote(word)} is not a point", hint='write x,y and part points with spaces: "6,28 10,28"'
        ) from None


def _point(written: object) -> Point:
    if not isinstance(written, list) or len(written) != 2:
        raise values.wrong_type("a point, [x, y]", written)
    return _coordinate(written[0]), _coordinate(written[1])
