"""The margins of a nine-slice: a picture whose corners stay as they are while its middle stretches."""

from typing import NamedTuple


class Slice(NamedTuple):
    """In pixels."""

    left: int
    top: int
    right: int
    bottom: int

    def scaled(self, scale: int) -> "Slice":
        return Slice._make(margin * scale for margin in self)
