"""How far inside a mask each pixel lies, and the land that an edge is drawn around."""

from collections.abc import Mapping
from typing import Annotated, Any

import numpy as np

from pxbake import limits
from pxbake.field.grid import Field, Grid, Reach, Truths, as_mask
from pxbake.field.operator import Accepts, Gives, Holds, operator
from pxbake.field.placement import ZERO

_USUAL_MOST = 8

Mask = Annotated[Field | Truths, Accepts("field", "holds where it is 0.5 or more")]
Most = Annotated[int, Accepts("whole", "the furthest that it looks, and the most that it gives", 1, limits.LOOK)]
Way = Annotated[int, Accepts("whole", "-1, 0 or 1: the way to look, right and down", -1, 1)]


def _most(arguments: Mapping[str, Any]) -> int:
    return arguments.get("most", _USUAL_MOST)


def _run_reach(arguments: Mapping[str, Any]) -> Reach:
    return Reach.of_shift(*(-arguments[axis] * (_most(arguments) - 1) for axis in ("dx", "dy")))


@operator(
    "masks", effort=lambda given, _: _most(given), reach=lambda given: Reach(*[_most(given) - 1] * 4), takes_truths=True
)
def depth(grid: Grid, mask: Mask, most: Most = _USUAL_MOST) -> Annotated[Field, Gives(low=0, high=limits.LOOK)]:
    """The straight distance to the nearest pixel outside the mask: 0 outside, and 1 on its border. Outlines, bevels.

    Example: depth(noise(cell=8) > 0.5, most=3)
    """
    return _depth(grid, as_mask(mask), most)


@operator("masks", effort=lambda given, _: _most(given) / 4, reach=_run_reach, takes_truths=True)
def run(
    grid: Grid, mask: Mask, dx: Way, dy: Way, most: Most = _USUAL_MOST
) -> Annotated[Field, Gives(low=0, high=limits.LOOK)]:
    """For how many pixels the mask holds, from this one on in one direction. Caps, faces.

    Example: run(noise(cell=8) > 0.5, 0, -1, most=3)
    """
    across, down = abs(dx) * (most - 1), abs(dy) * (most - 1)
    padded = grid.padded(as_mask(mask), across, down)
    unbroken, length = padded.copy(), padded.astype(np.uint8)
    for step in range(1, most):
        here, there = _paired(unbroken, padded, dx * step, dy * step)
        here &= there
        length += unbroken.view(np.uint8)
    return length[:, down : down + grid.rows, across : across + grid.width].copy().astype(np.float32)


@operator("masks", effort=lambda *_: 2, reach=lambda _: Reach(1, 1, 1, 1), takes_truths=True)
def outline(grid: Grid, mask: Mask) -> Holds:
    """The mask's own border, one pixel wide. For a line round the outside of it, take `outline(grow(mask))`.

    Example: outline(noise(cell=8) > 0.5)
    """
    return _depth(grid, as_mask(mask), 2) == 1


@operator(
    "masks",
    effort=lambda given, _: given.get("n", 1) + 1,
    reach=lambda given: Reach(*[given.get("n", 1)] * 4),
    takes_truths=True,
)
def grow(grid: Grid, mask: Mask, n: Annotated[int, Accepts("whole", "pixels", 0, limits.LOOK - 1)] = 1) -> Holds:
    """The mask, larger by `n` pixels all round, with round corners. By 1, it gains those that share a side with it.

    Example: grow(noise(cell=8) > 0.7, 2)
    """
    padded = grid.padded(as_mask(mask), n, n)
    # As one long row, in which the margins' pixels mean nothing.
    line, stride = padded.ravel(), padded.shape[2]
    widened, grown, width = line.copy(), np.zeros(len(line), bool), 0
    # A disc's rows are wider the nearer they lie to its middle.
    for down in range(n, -1, -1):
        while (width + 1) ** 2 + down**2 < (n + 0.4) ** 2:
            width += 1
            _add_both_ways(widened, line, width)
        _add_both_ways(grown, widened, down * stride)
    return grown.reshape(padded.shape)[:, n : n + grid.rows, n : n + grid.width].copy()


def _add_both_ways(mask: Truths, other: Truths, apart: int) -> None:
    here = mask[apart:]
    here |= other[: len(here)]
    if apart:
        here = mask[:-apart]
        here |= other[apart:]


@operator("edges", effort=lambda given, _: limits.LAND_INSET + 2 * given.get("round", 0), only_in="edge")
def land(
    grid: Grid,
    inset: Annotated[Field, Accepts("field", "pixels that it is moved in by; a field makes it ragged")] = ZERO,
    round: Annotated[float, Accepts("number", "the radius of its corners", 0, limits.LAND_INSET)] = 0,
) -> Holds:
    """The mask of the painted cells, cut square.

    Example: land(inset=2 + 3 * noise(cell=5), round=3)
    """
    assert grid.stage.land is not None
    margin = np.clip(inset, 0, limits.LAND_INSET) + np.float32(round)
    core = grid.stage.land
    if margin.any():
        core = _depth(grid, core, int(margin.max()) + 1) > margin
    if round:
        # Growing the core back rounds its corners. The half pixel keeps a small corner from being cut straight off.
        core = (_depth(grid, ~core, int(round) + 2) < round + 0.5) & grid.stage.land
    return core


def _depth(grid: Grid, mask: Truths, most: int) -> Field:
    """First how far outside lies straight up or down, then the nearest of those along each row."""
    reach = most - 1
    padded = grid.padded(mask, reach, reach)
    unbroken = padded[:, reach : reach + grid.rows].copy()
    upright = unbroken.astype(np.min_scalar_type(2 * most * most))
    for step in range(1, most):
        unbroken &= padded[:, reach - step : reach - step + grid.rows]
        unbroken &= padded[:, reach + step : reach + step + grid.rows]
        upright += unbroken.view(np.uint8)
    upright *= upright
    squared = upright.copy()
    for step in range(1, most):
        further = upright + step * step
        for way in (-step, step):
            here, there = _paired(squared, further, way, 0)
            np.minimum(here, there, out=here)
    return np.sqrt(squared[:, :, reach : reach + grid.width].copy().astype(np.float32))


def _paired(pixels: np.ndarray, others: np.ndarray, right: int, down: int) -> tuple[np.ndarray, np.ndarray]:
    """Views of each pixel, and of the other that lies so far from it. In the margins, the pairs mean nothing.

    Each is one long row, which numpy passes over many times faster than over short ones.
    """
    apart, count = down * pixels.shape[2] + right, pixels.size
    back, on = (0, apart) if apart > 0 else (-apart, 0)
    return pixels.ravel()[back : count - on], others.ravel()[on : count - back]
