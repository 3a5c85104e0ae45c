"""What the signs and keywords of an expression do, by the name of their node in the syntax tree."""

from collections.abc import Callable
from typing import Any

import numpy as np

from pxbake.field.grid import Field

_FEW_PIXELS = 4096
CHOOSE = "IfExp"
COMPARISONS: dict[str, np.ufunc] = {
    "Lt": np.less,
    "LtE": np.less_equal,
    "Gt": np.greater,
    "GtE": np.greater_equal,
    "Eq": np.equal,
    "NotEq": np.not_equal,
}


def _truth(test: Callable[..., Any]) -> Callable[..., Field]:
    return lambda *sides: test(*sides).astype(sides[0].dtype)


def _choose(condition: Field, then: Field, otherwise: Field) -> Field:
    if not condition.ndim:
        return (then if condition else otherwise).copy()
    holds = condition != 0
    if condition.size + then.size + otherwise.size < _FEW_PIXELS:
        return np.where(holds, then, otherwise)
    # By their bits: np.where is several times slower when the condition is noisy.
    base = otherwise.view(np.int32)
    if not base.ndim and not base:
        return (then.view(np.int32) * holds).view(np.float32)
    chosen = (then.view(np.int32) ^ base) * holds
    chosen ^= base
    return chosen.view(np.float32)


ARITHMETIC: dict[str, Callable[..., Field]] = {
    "Add": np.add,
    "Sub": np.subtract,
    "Mult": np.multiply,
    "Div": np.divide,
    "FloorDiv": lambda a, b: np.floor(a / b),
    "Mod": np.remainder,
    "USub": np.negative,
    "Not": _truth(lambda a: a == 0),
    **{name: _truth(test) for name, test in COMPARISONS.items()},
    CHOOSE: _choose,
}
