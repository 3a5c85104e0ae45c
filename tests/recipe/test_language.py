import numpy as np
import pytest

from pxbake import PxbakeError
from pxbake.read.table import Table
from pxbake.recipe.compile import Recipe
from tests.support import field


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("n + 2 * 3 - 1 / 4", 8.75),
        ("-n ** 2", -9),
        ("n ** 0", 1),
        ("-7 % n", 2),
        ("-7 // n", -3),
        ("1 < n <= 3", 1),
        ("1 < n < 3", 0),
        ("(n == 3) + (n != 3) + (not n)", 1),
        ("n and 5", 5),
        ("n - 3 or 7", 7),
        ("2 if n > 5 else 4 if n > 2 else 6", 4),
        ("min(9, n, 5) + max(1, 2, n)", 6),
        ("clamp(n) + clamp(n, 4, 5)", 5),
        ("mix(2, 4, n)", 8),
        ("smoothstep(2, 4, n) + smoothstep(3, 3, n)", 1.5),
        ("floor(-n / 2) + fract(-n / 4) + abs(-n) + sqrt(n * 3)", 4.25),
        ("wave(n / 6) + wave(n)", 1),
        ("n  # a comment\n  + 1", 4),
    ],
)
@pytest.mark.parametrize("n", [3, "3 + 0 * white()"], ids=["constant", "field"])
def test_expression(expression, expected, n):
    assert field(expression, (2, 2), n=n) == pytest.approx(expected, abs=1e-6)


def test_names_come_in_any_order_and_may_be_an_operators():
    assert np.array_equal(
        field("a", a="noise", noise="noise(cell=both)", both="(4, b)", b=8), field("noise(cell=(4, 8))")
    )


def test_a_long_chain_of_names_compiles():
    assert field("n999", (1, 1), n0=0, **{f"n{k}": f"n{k - 1} + 1" for k in range(1, 1000)}) == 999


def test_a_repeated_part_is_one_step():
    recipe = Recipe(Table.of({"out": "fbm(cell=4, seed=1) * fbm(seed=1, cell=2 + 2)"}), Table())
    recipe.output("out")
    assert [step.action for step in recipe.program().steps].count("fbm") == 1


@pytest.mark.parametrize("guarded", ["1 / m if m else 0", "m and 1 / m", "shift(1 / m, 1, 1) if shift(m, 1, 1) else 0"])
def test_a_division_by_zero_is_harmless_in_a_branch_not_taken(guarded):
    assert set(np.unique(field(guarded, m="white() > 0.5"))) == {0, 1}


@pytest.mark.parametrize(
    "unsound",
    [
        "1 / m",
        "sqrt(m - 1) > 0",
        "min(1 / m, 1)",
        "noise(dx=1 / m)",
        "1 if 0 / m else 0",
        "1e30 * 1e30",
        "stamp(gem, 1 / m, 0).mask",
    ],
)
def test_nothing_hides_a_value_that_is_not_finite(unsound):
    with pytest.raises(PxbakeError, match="not a finite number"):
        field(unsound, m="white() > 0.5")


@pytest.mark.parametrize(
    "code",
    [
        "__import__('os').mkdir('made')",
        "().__class__",
        "[1][0]",
        "lambda: 1",
        "(a := 1)",
        "f'{1}'",
        "1 is 1",
        "noise(*(1, 2))",
        "1j",
    ],
)
def test_a_recipe_cannot_run_code(code):
    with pytest.raises(PxbakeError):
        field(code)


def test_arithmetic_never_writes_over_a_field_that_is_still_needed():
    values = field("base + 0.5 * ground", ground="fbm()", base="0.1 if shift(0, 0, 1) else ground")
    assert np.allclose(values, 1.5 * field("fbm()"))
