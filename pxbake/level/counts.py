"""Refuses a level that has too many props, slopes or layers, before it is tiled."""

from collections.abc import Iterable, Sequence

import numpy as np

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.level.legend import Legend
from pxbake.level.level import NOTHING, Level
from pxbake.level.plane import Plane
from pxbake.sheet.tile_map import counts_of
from pxbake.spec.entry import Entry, Thing
from pxbake.spec.spec import Rule


def check_counts(level: Level, legend: Legend, rules: Sequence[Rule]) -> None:
    layers = _layers_of((thing for rule in rules for thing in rule.put if not isinstance(thing, str)), legend)
    props = slopes = 0
    for layer in level.layers:
        counts = counts_of(layer.cells).tolist()
        typed = [(meaning.thing, count) for meaning, count in zip(level.meanings, counts, strict=False) if count]
        layers += _layers_of((thing for thing, _ in typed), legend)
        props += sum(count for thing, count in typed if legend.ground_of(thing) == NOTHING and not thing.is_zone)
        slopes += int(np.count_nonzero(layer.cells < NOTHING))
    _check_count("props", props, limits.LEVEL_PROPS, level)
    _check_count("slopes", slopes, limits.LEVEL_SLOPES, level)
    if layers * (cells := level.size[0] * level.size[1]) > limits.STACKED_CELLS:
        raise PxbakeError(
            f"its grounds, blocks and zones make {layers:,} layers of {cells:,} cells; "
            f"the limit is {limits.STACKED_CELLS:,} cells in all",
            where=level.name,
            hint="split the level, or use fewer grounds in it",
        )


def check_props(level: Level, planes: Sequence[Plane]) -> None:
    """With those that rules have put so far."""
    if level.size[0] * level.size[1] * len(planes) > limits.LEVEL_PROPS:
        props = sum(int(np.count_nonzero(plane.objects != NOTHING)) for plane in planes)
        _check_count("props", props, limits.LEVEL_PROPS, level)


def check_room_for(candidates: int, apart: int) -> None:
    """Refuses a rule before its props take their turns, which for millions would take seconds."""
    if (most := candidates // apart**2) > limits.LEVEL_PROPS:
        raise PxbakeError(
            f"it would put up to {most:,} props; the limit is {limits.LEVEL_PROPS:,}",
            hint="raise `apart`, lower `chance`, or split the level",
        )


def _layers_of(things: Iterable[Thing], legend: Legend) -> int:
    """A zone is a mask as large as the level, and so is each block's height of a ground that stacks."""
    distinct = set(things)
    grounds = [thing for thing in distinct if isinstance(thing, Entry) and not thing.anchor and legend.stacks]
    return sum(thing.is_zone for thing in distinct) + sum(ground.height for ground in grounds)


def _check_count(things: str, count: int, limit: int, level: Level) -> None:
    if count > limit:
        raise PxbakeError(f"the level has {count:,} {things}; the limit is {limit:,}", where=level.name)
