"""Makes a level from nothing, with a spec's `[[land]]` rules."""

import numpy as np

from pxbake.errors import PxbakeError, located
from pxbake.level.counts import check_counts
from pxbake.level.legend import Legend
from pxbake.level.level import NOTHING, Level, LevelLayer, Meaning, check_size
from pxbake.level.plane import Plane
from pxbake.level.rules import Site, check_work
from pxbake.picture import Size


def make_land(size: Size, legend: Legend) -> Level:
    """It holds just what could be typed, one symbol to a cell, so that its text gives the same picture."""
    spec = legend.spec
    if not spec.land:
        raise PxbakeError(
            "the spec has no [[land]] rules to make a level with",
            where=str(spec.path),
            hint='for example: [[land]] with where = "noise(cell=8) > 0.4" and put = "lawn"',
        )
    check_size(size, 1, "--cells")
    cells = np.full(size[::-1], NOTHING, np.int32)
    things = list(spec.symbols.values())
    level = Level("the land", size, list(map(Meaning, things)), [LevelLayer("layer 1", cells)])
    check_work([*spec.land, *spec.rules], level)
    check_counts(level, legend, spec.land)
    plane = Plane(level, level.layers[0], legend, cells.copy())
    site = Site(level, [plane], legend)
    for rule in spec.land:
        with located(rule.origin):
            site.run(rule)

    shown = plane.topmost()
    for number, thing in enumerate(things):
        if (ground := legend.ground_of(thing)) != NOTHING:
            cells[shown == ground] = number
    for name, zone in plane.zones.items():
        for number in (number for number, thing in enumerate(things) if thing.name == name):
            cells[zone] = number
    np.copyto(cells, plane.slopes, where=plane.slopes != 0)
    np.copyto(cells, plane.objects, where=plane.objects != NOTHING)
    return level
