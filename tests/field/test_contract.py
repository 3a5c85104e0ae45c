"""What every operator promises. The cases come from the operators' own signatures and docstrings."""

import numpy as np
import pytest

from pxbake.field import OPERATORS
from pxbake.field.grid import Take
from tests.support import field, joint_step, seam_ratio, step

EXTRA_ARGUMENTS = {
    "dx": ["dx=9 * noise(cell=8, seed=1), dy=7 * noise(cell=5, seed=2)", "dx=2.5, dy=-1e9"],
    "drift": ["drift=(1, -2)"],
    "evolve": ["evolve=3"],
    "stagger": ["stagger=0.3"],
    "inside": ["inside=1"],
    "spread": ["phase=cycle(), spread=1", "phase=pulse(noise())"],
    "across": ["across=1"],
}
SIZES = [(12, 12), (27, 45), (32, 32), (82, 20)]
SHIFTS = [(2, -1), (-5, 8), (13, -16), (-30, 29)]
SEEDS = [Take(seed) for seed in range(96)]


def calls(operator):
    yield operator.example
    for name, forms in EXTRA_ARGUMENTS.items():
        if name in operator.parameters and not operator.reach:
            opening = operator.example[:-1]
            yield from (f"{opening}{'' if opening.endswith('(') else ', '}{form})" for form in forms)


CASES = {
    f"{call}.{result}".rstrip("."): gives
    for operator in OPERATORS.values()
    if not operator.only_in
    for call in calls(operator)
    for result, gives in operator.results.items()
}
MOVING = [case for case in CASES if any(word in case for word in ("drift", "evolve", "pulse", "cycle"))]
every_case = pytest.mark.parametrize("case", CASES)


@pytest.mark.parametrize("operator", OPERATORS.values(), ids=OPERATORS)
def test_is_documented(operator):
    assert operator.summary
    assert operator.example.startswith(f"{operator.name}(")


@every_case
def test_keeps_its_type_and_range(case):
    takes = [Take(seed, seed % 3, seed % 5) for seed in range(24)]
    for size in [*SIZES, (1, 1), (2, 3)]:
        values = field(case, size, takes, 5)
        assert values.dtype == np.float32
        assert CASES[case].low <= values.min() <= values.max() <= CASES[case].high


@every_case
def test_is_the_same_alone_and_in_a_batch(case):
    takes = [Take(7, 0, 0), Take(-1, 2, 1), Take(7, 5, 3)]
    for size in SIZES[:2]:
        alone = np.concatenate([field(case, size, [take], 4) for take in takes])
        assert np.array_equal(field(case, size, takes, 4), alone)


@every_case
def test_wraps(case):
    """A band that runs over the tile's top, or lies tiles away, has the tile's own rows."""
    takes = [Take(3, 1, 1)]
    for width, height in SIZES:
        whole = field(case, (width, height), takes, 4)
        for top in (-5, 3 * height + 1):
            band = field(case, (width, height), takes, 4, range(top, top + 11))
            assert np.array_equal(band[:, 2:-2], whole[:, np.arange(top + 2, top + 9) % height])


@every_case
def test_has_no_seam(case):
    for size in SIZES[1:]:
        assert seam_ratio(field(case, size, [take._replace(frame=1) for take in SEEDS], 5)) < 1.35


@every_case
def test_variants_meet(case):
    plain, one, other = (
        field(case, (32, 32), [Take(take.seed, variant, 1) for take in SEEDS], 5) for variant in range(3)
    )
    assert joint_step(one, other) <= 1.15 * joint_step(plain, plain) + 1e-6


@pytest.mark.parametrize("case", MOVING)
def test_loops(case):
    for frames in (1, 5, 8):
        values = field(case, (27, 20), [Take(2, 1, frame) for frame in (0, frames)], frames)
        assert np.array_equal(values[0], values[1])


@pytest.mark.parametrize("case", [case for case in MOVING if not case.endswith(("width", "height", "random"))])
def test_moves_no_faster_at_the_end_of_its_loop(case):
    values = np.stack(
        [field(case, (32, 32), [take._replace(frame=frame) for take in SEEDS[:8]], 12) for frame in range(12)]
    )
    steps = np.abs(values - np.roll(values, 1, 0)).mean(axis=(1, 2, 3))
    assert steps.max() > 0
    assert steps[0] <= 1.4 * steps[1:].max()


def test_the_seam_measure_sees_a_seam():
    cut_short = field("fbm(cell=8)", (32, 32), SEEDS)[:, :27, :27]
    assert seam_ratio(cut_short) > 2


def shifted(case, dx, dy):
    """In two shifts, since one reaches only half as far as a recipe may."""
    return f"shift(shift({case}, {dx // 2}, {dy // 2}), {dx - dx // 2}, {dy - dy // 2})"


@every_case
@pytest.mark.parametrize(("dx", "dy"), SHIFTS)
def test_variants_meet_after_a_shift(case, dx, dy):
    plain, one, other = (
        field(shifted(case, dx, dy), (80, 80), [Take(seed, variant, 1) for seed in range(12)], 5)
        for variant in range(3)
    )
    # A join may fall anywhere in a pattern, so it is held to the roughest place in the plain tile.
    for axis in (1, 2):
        roughest = np.abs(plain - np.roll(plain, 1, axis)).mean(axis=(0, 3 - axis)).max()
        assert step(one.take(-1, axis), other.take(0, axis)) <= 1.2 * roughest + 1e-6

    differs = plain != one
    carried = [differs[:, :, :dx] if dx > 0 else differs[:, :, dx:], differs[:, :dy] if dy > 0 else differs[:, dy:]]
    # A worley cell far from the border is reseeded, and may still be the second nearest there.
    allowed = 0.15 if ("worley" in case and case.endswith("edge")) or "sqrt" in case else 0.01
    assert max(strip.mean() for strip in carried) <= allowed
