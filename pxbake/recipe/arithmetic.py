"""What the signs and keywords of an expression do, by the name of their node in the syntax tree."""

from collections.abc import Callable
from typing import Any

import numpy as np

from pxbake.field.grid import Field, Truths, as_numbers

_FEW_PIXELS = 4096
CHOOSE, NOT = "IfExp", "Not"
COMPARISONS: dict[str, np.ufunc] = {
    "Lt": np.less,
    "LtE": np.less_equal,
    "Gt": np.greater,
    "GtE": np.greater_equal,
    "Eq": np.equal,
    "NotEq": np.not_equal,
}


def _choose(condition: np.ndarray, then: np.ndarray, otherwise: np.ndarray) -> Field | Truths:
    """`and` and `or` come here too."""
    if not condition.ndim:
        return (then if condition else otherwise).copy()
    holds = condition if condition.dtype.kind == "b" else condition != 0
    if then.dtype.kind == "b":
        if not (otherwise.ndim or otherwise):
            return holds & then
        if otherwise.dtype.kind == "b":
            return holds | otherwise if then is holds else holds & then | otherwise & ~holds
    return _chosen(holds, as_numbers(then), as_numbers(otherwise))


def _chosen(holds: Truths, then: Field, otherwise: Field) -> Field:
    if holds.size + then.size + otherwise.size < _FEW_PIXELS:
        return np.where(holds, then, otherwise)
    # By their bits: np.where is several times slower when the condition is noisy.
    base = otherwise.view(np.int32)
    if not base.ndim and not base:
        return (then.view(np.int32) * holds).view(np.float32)
    chosen = (then.view(np.int32) ^ base) * holds
    chosen ^= base
    return chosen.view(np.float32)


# `CHOOSE` and `NOT` take truths as they are, and the rest need numbers. Those two and the comparisons may give truths.
ARITHMETIC: dict[str, Callable[..., Any]] = {
    "Add": np.add,
    "Sub": np.subtract,
    "Mult": np.multiply,
    "Div": np.divide,
    "FloorDiv": lambda a, b: np.floor(a / b),
    "Mod": np.remainder,
    "USub": np.negative,
    NOT: lambda a: ~a if a.dtype.kind == "b" else a == 0,
    **COMPARISONS,
    CHOOSE: _choose,
}
