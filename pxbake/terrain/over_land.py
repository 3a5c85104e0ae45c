"""Runs an edge's recipe over land. Each tile is baked inside a stand-in neighbourhood, and cropped."""

from collections.abc import Collection, Sequence

import numpy as np

from pxbake import limits
from pxbake.asset.asset import Asset
from pxbake.asset.bands import BAND_PIXELS, FIELD_PIXELS_A_BAND, blank_for, run_for
from pxbake.asset.coats import laid, paint
from pxbake.field.grid import Grid, Take, Truths
from pxbake.source import Cels
from pxbake.workers import Workers

# Light and normals need a pixel of the neighbours. Four keep the dither matrix in step with the tile.
_MARGIN = 4
TILES_IN_A_NEIGHBOURHOOD = 9


def bake_parts(edge: Asset, takes: Sequence[Take], workers: Workers, extras: Collection[str] = ()) -> Cels:
    """Each take has a part."""
    width, height = edge.size
    pixels = min(BAND_PIXELS, FIELD_PIXELS_A_BAND // edge.run_of(tuple(edge.program.outputs)).most_fields)
    at_once = max(1, pixels // (TILES_IN_A_NEIGHBOURHOOD * width * height))
    by_axis: dict[int | None, list[int]] = {}
    for number, take in enumerate(takes):
        by_axis.setdefault(_axis_of_variant(take), []).append(number)
    batches, order = [], []
    for side_axis, numbers in by_axis.items():
        for first in range(0, len(numbers), at_once):
            batch = [takes[number] for number in numbers[first : first + at_once]]
            land = np.stack([take.part.land(edge.size) for take in batch if take.part])
            batches.append(bake_over_land(edge, batch, land, workers, extras, side_axis))
            workers.advance(edge.own_cost(len(batch)) * TILES_IN_A_NEIGHBOURHOOD)
        order += numbers
    return Cels.joined(batches).pick(np.argsort(order, kind="stable").tolist())


def _axis_of_variant(take: Take) -> int | None:
    """A variant of a straight side has to meet its neighbours only at its two ends."""
    part = take.part
    return part.layout.straight.get(part.mask) if take.variant and part and part.mask is not None else None


def bake_over_land(
    edge: Asset,
    takes: Sequence[Take],
    land: Truths,
    workers: Workers,
    extras: Collection[str] = (),
    side_axis: int | None = None,
) -> Cels:
    """Runs the recipe over `land`, a mask of pixels for each take. The outermost ring of tiles is cropped off."""
    width, height = edge.size
    rows = np.arange(height - _MARGIN, land.shape[1] - height + _MARGIN)
    columns = np.arange(width - _MARGIN, land.shape[2] - width + _MARGIN)
    window = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
    wanted = blank_for(edge, (len(takes), len(rows), len(columns)), extras)

    grid = Grid.of(edge.size, takes, edge.clock.frames, stage=edge.stage._replace(land=land, side_axis=side_axis))
    run, outputs = run_for(edge, wanted), {}
    limits.check_fields(run.most_fields, land.size, edge.name)
    for name, values in run(grid).items():
        if edge.program.outputs[name] in edge.program.sees_land:
            outputs[name] = np.broadcast_to(values, (len(takes), *land.shape[1:]))[:, window[0], window[1]]
        else:
            one_tile = np.broadcast_to(values, (len(takes), height, width))
            outputs[name] = one_tile[:, rows % height][:, :, columns % width]
    fills = [laid(fill.bake(takes, edge.timing, workers, extras), rows, columns) for fill in edge.fills]
    painted = paint(edge, outputs, fills, Grid.of((len(columns), len(rows)), takes), wanted)
    painted.write_into(wanted)
    if "solid" in extras:
        solid = land[:, window[0], window[1]] if wanted.solid is None else outputs["solid"] >= 0.5
        wanted = wanted._replace(solid=solid)

    shown = Cels._make(part if part is None else _cropped(part, _MARGIN) for part in wanted)
    return shown if wanted.height is None else shown._replace(framed_height=_cropped(wanted.height, _MARGIN - 1))


def _cropped(cels: np.ndarray, pixels: int) -> np.ndarray:
    return cels[:, pixels:-pixels, pixels:-pixels]
