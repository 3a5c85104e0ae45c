"""Collision polygons are simple, have few points, and keep close to their mask."""

from itertools import combinations

import numpy as np
import pytest

from pxbake.sheet.polygons import rectangle, traced
from tests.generated import blotches, speckles
from tests.support import inside, stray


def as_mask(*rows):
    return np.array([[symbol == "#" for symbol in row] for row in rows])


def is_simple(polygon):
    """By another way than the code's own: where two sides' lines cross, from the two equations."""
    points = np.array(polygon, float)
    sides = list(zip(points, np.roll(points, -1, axis=0) - points, strict=True))
    for (number, (start, way)), (other_number, (other, other_way)) in combinations(enumerate(sides), 2):
        both = np.column_stack([way, -other_way])
        if other_number - number not in (1, len(sides) - 1) and abs(np.linalg.det(both)) > 0.5:
            along = np.linalg.solve(both, other - start)
            if ((along > -1e-9) & (along < 1 + 1e-9)).all():
                return False
    return len(set(polygon)) == len(polygon) > 2


def test_shapes_are_followed_closely_with_few_points():
    strays = []
    for mask in blotches(300):
        polygons = traced(mask)
        assert bool(polygons) == mask.any()
        assert all(is_simple(polygon) and len(polygon) <= 12 for polygon in polygons)
        strays.append(stray(inside(polygons, mask.shape), mask))
    assert max(strays) <= 3
    assert np.mean(np.array(strays) <= 1) > 0.97


def test_even_noise_gives_simple_polygons_within_the_picture():
    for mask in speckles(100):
        polygons = traced(mask)
        assert bool(polygons) == mask.any()
        assert len(polygons) <= 8
        for polygon in polygons:
            assert is_simple(polygon)
            assert len(polygon) <= 32
            assert all(0 <= x <= mask.shape[1] and 0 <= y <= mask.shape[0] for x, y in polygon)


def test_a_box_is_exact_and_a_staircase_is_a_line():
    assert traced(as_mask("....", ".##.", ".##.")) == (rectangle(1, 1, 3, 3),)
    assert traced(np.tri(8, dtype=bool)) == (((0, 0), (1, 0), (8, 7), (8, 8), (0, 8)),)


@pytest.mark.parametrize("thickness", [1, 3])
def test_a_ring_stays_hollow(thickness):
    distance = np.hypot(*(np.indices((32, 32)) - 15.5))
    covered = inside(traced((distance < 14) & (distance >= 14 - thickness)), (32, 32))
    assert not covered[distance < 9].any()
    assert covered.sum() > 40 * thickness


@pytest.mark.parametrize(("side", "is_open"), [(2, False), (6, True)])
def test_a_window_stays_open_and_a_pinhole_is_filled(side, is_open):
    wall = np.ones((32, 32), bool)
    wall[12 : 12 + side, 12 : 12 + side] = False
    assert np.array_equal(inside(traced(wall), wall.shape), wall | (not is_open))


def test_a_thin_diagonal_is_one_thin_piece():
    (polygon,) = traced(np.eye(16, dtype=bool))
    assert stray(inside([polygon], (16, 16)), np.eye(16, dtype=bool)) <= 1


def test_a_large_intricate_mask_is_traced_coarsely_and_keeps_its_border():
    mask = np.zeros((999, 1001), bool)
    mask[400:] = np.random.default_rng(1).random((599, 1001)) < 0.5
    (polygon,) = traced(mask)
    assert set(polygon) == {(0, 400), (1001, 400), (1001, 999), (0, 999)}
