"""Worley cells: who owns a pixel, and how variants meet when later steps shift them."""

import numpy as np
import pytest

from pxbake.field.cells import Cells
from pxbake.field.grid import Take
from pxbake.field.phases import Phases
from tests.support import field

FORMS = ["cell=8", "cell=(5, 3), stagger=0.3", "cell=8, dx=9 * noise(), dy=3 * white()", "count=50, drift=(1, 0)"]


@pytest.mark.parametrize("form", FORMS)
def test_the_owner_is_the_nearest_point(form):
    across, down = {"cell=8": (5, 5), "cell=(": (8, 14), "count=": (50, 50)}[form[:6]]
    x, y, distance = (field(f"worley({form}).{result}", (40, 40)) for result in ("x", "y", "distance"))
    assert np.allclose(np.hypot(x * across / 40, y * down / 40), distance, atol=1e-5)


def test_of_two_points_as_near_the_earlier_owns_the_pixel():
    assert field("worley(cell=4, jitter=0).x", (8, 8))[0, 2].tolist() == [2, -1, 0, 1] * 2


@pytest.mark.parametrize("form", ["cell=2", "cell=4, stagger=0.5", "cell=8", "cell=8, stagger=0.5"])
@pytest.mark.parametrize("by", [2, -3, 5, 8, -8, -11, 16])
def test_shifted_variants_keep_their_cells_across_a_join(form, by):
    plain, one, other = (
        field(f"shift(worley({form}).random, {by}, {-by})", (64, 64), [Take(seed, variant) for seed in range(32)])
        for variant in range(3)
    )
    for axis in (1, 2):
        own = (plain.take(-1, axis) != plain.take(0, axis)).mean()
        assert (one.take(-1, axis) != other.take(0, axis)).mean() <= own + 0.1
    assert (one != other).mean() > 0.15


@pytest.mark.parametrize("form", ["cell=4", "cell=(8, 5), stagger=0.5", "cell=10, evolve=2", "cell=8, jitter=0"])
@pytest.mark.parametrize("band", [None, range(13, 37)])
def test_a_search_by_phase_finds_what_the_general_one_does(monkeypatch, form, band):
    takes, sorted_back, as_pixels = [Take(3), Take(3, 1, 1), Take(4, 2, 3)], [], Phases.as_pixels
    monkeypatch.setattr(Phases, "as_pixels", lambda *given: sorted_back.append(1) or as_pixels(*given))

    def results(fewest_cells):
        monkeypatch.setattr("pxbake.field.phases._FEWEST_CELLS", fewest_cells)
        return [field(f"worley({form}).{result}", (40, 40), takes, 4, band) for result in Cells._fields]

    general = results(10**9)
    assert not sorted_back
    assert np.array_equal(results(0), general)
    assert sorted_back
