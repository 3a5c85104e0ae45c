"""A sine from + - x alone: the processor's own differs between machines."""

import numpy as np

from pxbake.field.grid import Field

# sin(2 pi t) as an odd polynomial on a quarter turn each way, highest power first: Taylor's series to t^13.
_TERMS = [
    np.float32(term)
    for term in (
        3.8199525848,
        -15.0946425768,
        42.0586939449,
        -76.7058597531,
        81.6052492761,
        -41.3417022404,
        6.2831853072,
    )
]


def sine(turns: Field) -> Field:
    """sin(2 pi turns), to about 2e-7, and never past -1 or 1."""
    near = np.asarray(turns - np.rint(turns))
    np.minimum(near, 0.5 - near, out=near)
    np.maximum(near, -0.5 - near, out=near)
    square = near * near
    total = np.asarray(square * _TERMS[0])
    for term in _TERMS[1:-1]:
        total += term
        total *= square
    total += _TERMS[-1]
    total *= near
    return np.clip(total, -1, 1, out=total)


def cosine(turns: Field) -> Field:
    return sine(0.25 - np.abs(turns - np.rint(turns)))


def bearing(x: Field, y: Field) -> Field:
    """The direction of `x` right and `y` down, in turns clockwise from up, to about a thousandth."""
    across, up = np.abs(x), np.abs(y)
    ratio = np.minimum(across, up) / np.maximum(np.maximum(across, up), np.float32(1e-9))
    # A parabola through the arc tangent's ends, on the first eighth of a turn.
    turns = ratio * (np.float32(0.125) + np.float32(0.04345) * (1 - ratio))
    turns = np.where(across > up, 0.25 - turns, turns)
    turns = np.where(y > 0, 0.5 - turns, turns)
    return np.where(x < 0, 1 - turns, turns)
