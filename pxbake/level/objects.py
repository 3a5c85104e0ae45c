"""Picks the picture, the offset and the role of each of a plane's objects."""

from collections.abc import Sequence

import numpy as np

from pxbake.field.grid import Bits
from pxbake.field.hashing import stream, unit
from pxbake.level.heights import is_behind_a_block
from pxbake.level.legend import Legend
from pxbake.level.level import NOTHING, Cells, Meaning
from pxbake.level.plane import Plane
from pxbake.sheet.tile_map import EMPTY, ObjectLayer, Role, places_of, present
from pxbake.spec.entry import Entry

# Streams of a cell's bits. The first also picks a tile's variant.
_VARIANT, _FLIP, _ACROSS, _DOWN = 1, 2, 3, 4


def object_layer(
    name: str, plane: Plane, meanings: Sequence[Meaning], legend: Legend, bits: Bits, tops: Cells
) -> ObjectLayer:
    """`tops` is how high one stands in each cell."""
    places = places_of(plane.objects != NOTHING)
    numbers, bits, jitter, mirrored = plane.objects[places], bits[places], plane.jitter[places], plane.mirrored[places]
    pictures = np.full(len(numbers), EMPTY, np.int32)
    reaches_out = np.zeros(len(numbers), bool)
    roles: dict[int, Role] = {}
    picks, would_flip = unit(stream(bits, _VARIANT)), unit(stream(bits, _FLIP)) < 0.5
    for number in present(numbers):
        (thing, properties, _), own = meanings[number], (numbers == number).nonzero()[0]
        if thing.role or properties:
            role = thing.role or Role()
            roles |= dict.fromkeys(own.tolist(), role._replace(properties={**role.properties, **properties}))
        if isinstance(thing, Entry):
            if any(thing.jitter):
                jitter[own] = np.maximum(jitter[own], thing.jitter)
            reaches_out[own] = thing.is_solid or thing in legend.with_margins
            as_it_faces, flipped = legend.props[thing]
            pictures[own] = as_it_faces.pick(picks[own])
            if thing.mirrored:
                some = own[mirrored[own] | would_flip[own] if thing.flips_at_random else mirrored[own]]
                pictures[some] = flipped.pick(picks[some])

    dice = np.stack([stream(bits, _ACROSS), stream(bits, _DOWN)], axis=1) >> np.uint32(8)
    offsets = ((dice % (2 * jitter.astype(np.uint32) + 1)).astype(np.int32) - jitter) * legend.tile_set.scale
    offsets[:, 1] -= tops[places]
    leads = None
    if legend.stacks and legend.tile_set.room_for_sides:
        # The rest keep their cell's turn: the game moves its objects, and a walker steps over what lies flat.
        leads = (reaches_out | jitter.any(axis=1)) & ~is_behind_a_block(tops)[places]
        leads[sorted(roles)] = False
    return ObjectLayer(name, np.stack(places[::-1], axis=1).astype(np.int32), pictures, offsets, roles, leads=leads)
