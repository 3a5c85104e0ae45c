"""The `[flame]` knobs."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from pxbake.errors import PxbakeError
from pxbake.read import values
from pxbake.read.table import Table

# A blur's width is kept in eighths of a pixel, so that its weights are whole numbers.
BLUR_UNIT = 8
_WIDEST_BLUR = 128


class Flame(NamedTuple):
    """The defaults are the sketch's."""

    blur: float = 4
    cooling: float = 0.09
    cell: tuple[float, float] = (24, 24)
    rise: int = 2
    # How fast the cooling noise rises, as a multiple of `rise`.
    draft: float = 1
    contrast: float = 1
    jitter: float = 1
    margin: float = 0
    edge: float = 0.1
    core: float = 0.8
    wrap: bool = False

    def overridden(self, table: Table) -> "Flame":
        table.allow(*self._fields)
        flame = self._replace(**{key: table.require(key, _PARSERS[key]) for key in table})
        if flame.core <= flame.edge:
            raise PxbakeError(f"core ({flame.core:g}) must be above edge ({flame.edge:g})", where=table.where)
        return flame

    def scaled(self, factor: float) -> "Flame":
        """The same flame, `factor` times as large."""
        if factor == 1:
            return self
        rise = max(1, int(self.rise * factor + 0.5))
        # Heat rises by whole pixels. Where that is too fast it must cool and spread faster too, to keep its shape.
        haste = rise / (self.rise * factor)
        spread = _variance(self.blur) * factor * factor * haste
        return self._replace(
            blur=min(
                (quarters / 4 for quarters in range(4, 4 * _WIDEST_BLUR)), key=lambda b: abs(_variance(b) - spread)
            ),
            cooling=self.cooling * haste,
            cell=(max(1, self.cell[0] * factor), max(1, self.cell[1] * factor)),
            rise=rise,
            jitter=self.jitter * factor,
            margin=self.margin * factor,
        )


def blur_kernel(width: float) -> tuple[int, int]:
    """A centred box: its radius, and the weight of its two end taps, where each tap between weighs `BLUR_UNIT`."""
    whole_taps, end = divmod(int((width - 1) * BLUR_UNIT / 2 + 0.5), BLUR_UNIT)
    return (whole_taps + 1, end) if end else (whole_taps, BLUR_UNIT)


def _variance(width: float) -> float:
    radius, end = blur_kernel(width)
    if not radius:
        return 0
    inner_squares = (radius - 1) * radius * (2 * radius - 1) / 3
    return (BLUR_UNIT * inner_squares + 2 * end * radius * radius) / (BLUR_UNIT * (2 * radius - 1) + 2 * end)


def _cell(written: object) -> tuple[float, float]:
    """`--set cell=5x10` brings a pair as text."""
    if isinstance(written, str) and (pair := re.fullmatch(r"[\[( ]*(\d+\.?\d*) *[x,] *(\d+\.?\d*)[\]) ]*", written)):
        written = [float(side) for side in pair.groups()]
    return values.pair(values.number(1, 8192))(written)


_PARSERS: dict[str, Callable[[object], Any]] = {
    "blur": values.number(1, _WIDEST_BLUR),
    "cooling": values.number(0, 1),
    "cell": _cell,
    "rise": values.whole(1, 64),
    "draft": values.number(0, 8),
    "contrast": values.number(0, 16),
    "jitter": values.number(0, 16),
    "margin": values.number(0, 8192),
    "edge": values.number(0.01, 1),
    "core": values.number(0.01, 1),
    "wrap": lambda written: values.switch({"true": True, "false": False}.get(str(written).lower(), written)),
}
