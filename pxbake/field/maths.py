"""Functions of each pixel's own values."""

from typing import Annotated

import numpy as np

from pxbake.field.grid import Field, ease
from pxbake.field.operator import Gives, Unit, Value, operator
from pxbake.field.placement import ONE, ZERO
from pxbake.field.trig import cosine

_JUST_UNDER_ONE = np.float32(1 - 2**-24)


@operator("maths")
def min_(a: Value, b: Value) -> Field:
    """The smallest of two or more.

    Example: min(stripes(cell=16), stripes(cell=16, across=1))
    """
    return np.minimum(a, b)


@operator("maths")
def max_(a: Value, b: Value) -> Field:
    """The largest of two or more.

    Example: max(stripes(cell=16), stripes(cell=16, across=1))
    """
    return np.maximum(a, b)


@operator("maths")
def abs_(x: Value) -> Annotated[Field, Gives(low=0)]:
    """The size of `x`, without its sign: it folds noise into creases.

    Example: abs(2 * noise(cell=16) - 1)
    """
    return np.abs(x)


@operator("maths")
def clamp(x: Value, low: Value = ZERO, high: Value = ONE) -> Field:
    """`x`, kept between `low` and `high`.

    Example: clamp(noise(cell=16), 0.3, 0.7)
    """
    return np.minimum(np.maximum(x, low), high)


@operator("maths")
def mix(a: Value, b: Value, t: Value) -> Field:
    """`a` where `t` is 0, `b` where it is 1, and a blend between.

    Example: mix(white(), 0.5, stripes(cell=32))
    """
    return a + (b - a) * t


@operator("maths")
def smoothstep(low: Value, high: Value, x: Value) -> Unit:
    """0 up to `low`, 1 from `high`, and an S-curve between: it adds contrast.

    Example: smoothstep(0.4, 0.6, noise(cell=16))
    """
    flat = high == low
    return ease(np.where(flat, x >= low, np.clip((x - low) / (high - low + flat), 0, 1)))


@operator("maths")
def floor(x: Value) -> Field:
    """`x` rounded down: it cuts a slope into terraces.

    Example: floor(4 * noise(cell=16))
    """
    return np.floor(x)


@operator("maths")
def round_(x: Value) -> Field:
    """The nearest whole number; a half goes up.

    Example: round(3 * noise(cell=16))
    """
    return np.floor(x + 0.5)


@operator("maths")
def fract(x: Value) -> Unit:
    """What `floor` leaves over: contour lines, or a second random number from a first.

    Example: fract(3 * noise(cell=32))
    """
    return np.minimum(x - np.floor(x), _JUST_UNDER_ONE)


@operator("maths")
def sqrt(x: Value) -> Annotated[Field, Gives(low=0)]:
    """The square root: it rounds a cone into a dome.

    Example: sqrt(worley(cell=16).edge)
    """
    return np.sqrt(x)


@operator("maths")
def hypot(x: Value, y: Value) -> Annotated[Field, Gives(low=0)]:
    """The straight distance of `x` across and `y` down.

    Example: hypot(bricks(cell=16).x - 8, bricks(cell=16).y - 8)
    """
    return np.sqrt(x * x + y * y)


@operator("maths")
def wave(x: Value) -> Unit:
    """0.5 - 0.5 cos(2 pi x): 0 at whole numbers and 1 half-way between, for rings and veins.

    Example: wave(3 * noise(cell=32))
    """
    return 0.5 - 0.5 * cosine(x)
