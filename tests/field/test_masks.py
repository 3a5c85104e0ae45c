"""`depth`, `run` and `land`, against the same things worked out a pixel at a time."""

from itertools import product
from math import hypot

import numpy as np
import pytest

from pxbake.field import OPERATORS
from pxbake.field.grid import Grid, Stage, Take
from tests.support import field

BEYONDS = {
    "material": ("wrap", "wrap"),
    "sprite": ("constant", "constant"),
    "backdrop": ("wrap", "constant"),
    "edge": ("edge", "edge"),
}
SIZES = [(1, 1), (2, 5), (13, 9)]


def holds(mask, x, y, beyond):
    place = []
    for at, side, past in zip((x, y), mask.shape[::-1], beyond, strict=True):
        if past == "constant" and not 0 <= at < side:
            return False
        place.append(at % side if past == "wrap" else min(max(at, 0), side - 1))
    return mask[place[1], place[0]]


def each_pixel(mask, measure):
    return np.array([[measure(x, y) for x in range(mask.shape[1])] for y in range(mask.shape[0])])


def slow_depth(mask, most, beyond):
    ways = sorted(product(range(-most, most + 1), repeat=2), key=lambda way: hypot(*way))

    def measure(x, y):
        return min(most, next((hypot(dx, dy) for dx, dy in ways if not holds(mask, x + dx, y + dy, beyond)), most))

    return each_pixel(mask, measure)


def slow_run(mask, dx, dy, most, beyond):
    def measure(x, y):
        return next((step for step in range(most) if not holds(mask, x + dx * step, y + dy * step, beyond)), most)

    return each_pixel(mask, measure)


def masks(size):
    """Empty, full, and with fewer and fewer holes."""
    dice = np.random.default_rng(1)
    return np.stack([dice.random(size[::-1]) < share for share in (0, 0.5, 0.9, 0.99, 1)])


def perform(name, batch, beyond, **arguments):
    grid = Grid.of(batch.shape[:0:-1], [Take()], stage=Stage(beyond))
    return OPERATORS[name].bound(arguments, ["mask"])(grid, [batch.astype(np.float32)])


@pytest.mark.parametrize("beyond", BEYONDS.values(), ids=BEYONDS)
@pytest.mark.parametrize("most", [1, 2, 5, 12])
def test_depth_is_the_distance_to_the_nearest_pixel_outside(most, beyond):
    for batch in map(masks, SIZES):
        expected = [slow_depth(mask, most, beyond) for mask in batch]
        assert np.allclose(perform("depth", batch, beyond, most=most), expected)


def test_depth_holds_at_its_furthest():
    mask = np.ones((1, 140, 140), bool)
    mask[0, 70, 70] = False
    y, x = np.indices((140, 140)) - 70
    assert np.allclose(perform("depth", mask, BEYONDS["edge"], most=64), np.minimum(np.hypot(x, y), 64))


@pytest.mark.parametrize("beyond", BEYONDS.values(), ids=BEYONDS)
@pytest.mark.parametrize("most", [1, 4, 64])
def test_run_counts_the_pixels_that_hold(most, beyond):
    for batch, dx, dy in product(map(masks, SIZES), (-1, 0, 1), (-1, 0, 1)):
        expected = [slow_run(mask, dx, dy, most, beyond) for mask in batch]
        assert np.array_equal(perform("run", batch, beyond, dx=dx, dy=dy, most=most), expected)


def test_a_mask_holds_from_a_half():
    assert field("depth(0.5, 3)").min() == field("run(0.5, 1, 0, 3)").min() == 3
    assert field("depth(0.49, 3)").max() == field("run(0.49, 1, 0, 3)").max() == 0


LANDS = (np.random.default_rng(2).random((6, 3, 3)) < 0.7).repeat(8, 1).repeat(8, 2)
LONE = np.pad(np.ones((1, 8, 8), bool), ((0, 0), (8, 8), (8, 8)))


def over_land(expression, lands=LANDS):
    takes = [Take(seed) for seed in range(len(lands))]
    return field(expression, (8, 8), takes, kind="edge", stage=Stage(land=lands))


def test_land_is_the_painted_cells():
    assert np.array_equal(over_land("land()"), LANDS)
    assert np.array_equal(over_land("land(inset=-3)"), LANDS)


@pytest.mark.parametrize("inset", [1, 2.5, 6])
def test_land_moves_in_by_its_inset(inset):
    expected = [slow_depth(land, 8, BEYONDS["edge"]) > inset for land in LANDS]
    assert np.array_equal(over_land(f"land(inset={inset})"), expected)


def test_rounding_land_takes_its_corners_and_leaves_its_sides():
    square, rounded = (over_land(f"land(inset=1, round={radius})", LONE)[0, 9:15, 9:15] for radius in (0, 2))
    assert square.all()
    assert np.argwhere(rounded == 0).tolist() == [[0, 0], [0, 5], [5, 0], [5, 5]]


@pytest.mark.parametrize("call", [OPERATORS["land"].example, "land(inset=6 * roughness)", "land(inset=1e9, round=32)"])
def test_land_keeps_its_type_and_its_cells_alone_and_in_a_batch(call):
    call = call.replace("roughness", "noise(count=1)")
    together = over_land(call)
    assert together.dtype == np.float32
    assert set(np.unique(together)) <= {0, 1}
    assert not together[~LANDS].any()
    for seed, land in enumerate(LANDS):
        alone = field(call, (8, 8), [Take(seed)], kind="edge", stage=Stage(land=land[None]))
        assert np.array_equal(alone[0], together[seed])
