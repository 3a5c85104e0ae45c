"""The grid, the hash and the operators.

A field is a float32 array that broadcasts to batch x rows x width, or truths where it is only ever 0 or 1.
Operators never write into their arguments.
"""

from pxbake.field import (  # noqa: F401  (they register)
    balls,
    canvas,
    cells,
    drawing,
    flood,
    masks,
    maths,
    motion,
    noise,
    patterns,
    scatter,
    shapes,
)
from pxbake.field.operator import OPERATORS

__all__ = ["OPERATORS"]
