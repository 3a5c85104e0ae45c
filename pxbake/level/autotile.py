"""From a `Level` to a `TileMap`: the ground under what stands, then the rules, then each cell's tiles."""

from functools import partial

import numpy as np

from pxbake.errors import located
from pxbake.field.grid import Field
from pxbake.field.hashing import stream, unit
from pxbake.level import joints, raising, slopes
from pxbake.level.counts import check_counts, check_props
from pxbake.level.dice import cell_bits
from pxbake.level.heights import heights_of
from pxbake.level.joints import Complain
from pxbake.level.legend import Legend
from pxbake.level.level import MOST_FAULTS, NOTHING, Cells, Fault, Level, report
from pxbake.level.objects import object_layer
from pxbake.level.plane import Plane
from pxbake.level.rules import Site, check_work
from pxbake.level.stack import stacked_layers
from pxbake.level.standing import tiles_beneath_rims
from pxbake.recipe.shared_run import SharedSteps
from pxbake.sheet.tile_map import EMPTY, Layer, TileLayer, TileMap, unique_names


def autotile(
    level: Level,
    legend: Legend,
    faults: list[Fault] | None = None,
    with_rules: bool = True,
    steps: SharedSteps | None = None,
) -> TileMap:
    """Raises the first fault; or if given a list, adds them to it and does its best with those cells.

    Whoever dresses one level again and again keeps its `steps`, so that the rules redo only what an edit reaches.
    """
    rules = legend.spec.rules if with_rules else ()
    check_work(rules, level)
    check_counts(level, legend, rules)
    # Rules add to its meanings.
    level = level._replace(meanings=list(level.meanings))
    planes = planes_of(level, legend)
    if rules:
        site = Site(level, planes, legend, steps)
        for rule in rules:
            with located(rule.origin):
                site.run(rule)
            check_props(level, planes)
    found: list[Fault] = []
    tile_map = _tiled(level, planes, legend, found)
    report(found, faults)
    raising.check_no_corners(level, tile_map.layers, legend.tile_set)
    return tile_map


def planes_of(level: Level, legend: Legend) -> list[Plane]:
    """Its layers as they are given, before any rule."""
    planes, below = [], np.full(level.size[::-1], NOTHING, np.int32)
    for layer in level.layers:
        planes.append(Plane(level, layer, legend, _beneath(below, layer.goes_up)))
        _lay_on(below, planes[-1])
    return planes


def _tiled(level: Level, planes: list[Plane], legend: Legend, found: list[Fault]) -> TileMap:
    def complain(layer: int, column: int, row: int, message: str, hint: str) -> None:
        if len(found) < MOST_FAULTS:
            found.append(level.fault(layer, column, row, message, hint))

    # Tiles on the corners are one more each way.
    bits = cell_bits((level.size[0] + 1, level.size[1] + 1), legend.spec.seed)
    dice, below = unit(stream(bits, 1)), np.full(level.size[::-1], NOTHING, np.int32)
    layers: list[Layer] = []
    rise, rises, heights = 0, [], None
    for number, (given, plane) in enumerate(zip(level.layers, planes, strict=True)):
        below, own = _beneath(below, given.goes_up), list[Layer]()
        heights = heights_of(plane, legend, None if given.goes_up else heights)
        if legend.stacks:
            prefix = f"{given.name} " if number else ""
            stacked = stacked_layers(plane, legend, below, heights, dice[:-1, :-1], partial(complain, number))
            own += [layer._replace(name=prefix + layer.name) for layer in stacked]
            objects_name = given.name if number and not own else f"{prefix}props"
        else:
            own += _paired_layers(given.name, plane, legend, below, dice, partial(complain, number))
            objects_name = f"{given.name} props" if own else given.name
        if plane.objects.max() != NOTHING:
            own.append(object_layer(objects_name, plane, level.meanings, legend, bits[:-1, :-1], heights.top))
        rise = raising.rise_of(given, rise, own, legend.tile_set)
        _clear_the_way(plane, legend, [layer for layer in layers if layer.rise == rise])
        layers += [layer._replace(rise=rise + layer.rise) for layer in own]
        rises.append(rise)
        _lay_on(below, plane)
    names = unique_names([layer.name for layer in layers])
    return TileMap(
        level.size, [layer._replace(name=name) for layer, name in zip(layers, names, strict=True)], tuple(rises)
    )


def _beneath(below: Cells, goes_up: bool) -> Cells:
    """A raised layer has nothing to do with those under it."""
    return np.full_like(below, NOTHING) if goes_up else below


def _lay_on(below: Cells, plane: Plane) -> None:
    shown = plane.topmost()
    np.copyto(below, shown, where=shown != NOTHING)


def _paired_layers(
    name: str, plane: Plane, legend: Legend, below: Cells, dice: Field, complain: Complain
) -> list[TileLayer]:
    """Where grounds don't stack, each tile is one ground or a pair, and they all share a layer."""
    grounds, on_cells = plane.ground, dice[:-1, :-1]
    sloped = slopes.find_slopes(legend, plane, below, complain)
    cornered, celled = joints.split_by_layout(legend, grounds)
    layers = []
    if cornered:
        tiles = joints.on_corners(legend, grounds, below, cornered, dice, complain)
        layers.append(TileLayer(name, tiles, on_corners=True))
    if celled:
        tiles = joints.on_cells(legend, grounds, below, celled, on_cells, complain)
        slopes.lay_slopes(legend, sloped, grounds, tiles)
        if legend.is_open_rim.any():
            seen = np.where(grounds == NOTHING, below, grounds)
            layers.insert(
                0, TileLayer(f"{name} beneath", tiles_beneath_rims(tiles, seen, below == NOTHING, on_cells, legend))
            )
        layers.append(TileLayer(name, tiles))
    tops = np.full_like(grounds, EMPTY)
    for ground, cells in plane.overlays():
        tops[cells] = legend.fills[ground].pick(on_cells[cells])
        for layer in (layer for layer in layers if legend.covers[ground] and not layer.on_corners):
            layer.cells[cells] = EMPTY
    layers.append(TileLayer(f"{name} above", tops))
    return [layer for layer in layers if layer.name == name or layer.cells.max() != EMPTY]


def _clear_the_way(plane: Plane, legend: Legend, beneath: list[Layer]) -> None:
    """Nothing in an earlier layer collides under what `covers`. Its neighbours still join it, so a river runs on."""
    if beneath and (covered := legend.covers[plane.topmost()]).any():
        for layer in beneath:
            if isinstance(layer, TileLayer) and not layer.on_corners:
                layer.cells[covered] = legend.walkable[layer.cells[covered]] if legend.stacks else EMPTY
