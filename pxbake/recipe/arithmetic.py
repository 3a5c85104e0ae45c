"""What the signs and keywords of an expression do, by the name of their node in the syntax tree."""

from collections.abc import Callable
from typing import Any

import numpy as np

from pxbake.field.grid import Field

CHOOSE = "IfExp"


def _truth(test: Callable[..., Any]) -> Callable[..., Field]:
    return lambda *sides: test(*sides).astype(sides[0].dtype)


def _choose(condition: Field, then: Field, otherwise: Field) -> Field:
    if not condition.ndim:
        return then if condition else otherwise
    # With bit masks: np.where is several times slower when the condition is noisy.
    base = otherwise.view(np.int32)
    chosen = np.negative((condition != 0).view(np.int8)).astype(np.int32) & (then.view(np.int32) ^ base)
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
    "Lt": _truth(np.less),
    "LtE": _truth(np.less_equal),
    "Gt": _truth(np.greater),
    "GtE": _truth(np.greater_equal),
    "Eq": _truth(np.equal),
    "NotEq": _truth(np.not_equal),
    CHOOSE: _choose,
}
