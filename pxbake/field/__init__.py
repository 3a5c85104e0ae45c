"""The grid, the hash and the operators.

A field is a float32 array that broadcasts to batch x rows x width. Operators never write into their arguments.
"""

from pxbake.field import cells, drawing, maths, motion, noise, patterns, scatter  # noqa: F401  (they register)
from pxbake.field.operator import OPERATORS

__all__ = ["OPERATORS"]
