"""One step of the flame, and the loop that it settles into."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from pxbake.errors import PxbakeError
from pxbake.fire.cooling import Cooling
from pxbake.fire.flame import BLUR_UNIT, Flame, blur_kernel
from pxbake.fire.patch import COLD, Bounds, Patch, hottest
from pxbake.fire.sources import Fuel
from pxbake.picture import Size

# A loop whose heat fits in this many bytes is kept from the run that proved it, and not simulated again.
_KEPT_BYTES = 16_000_000
_MOST_WARM_UPS = 16


class Burner:
    def __init__(self, flame: Flame, size: Size, frames: int, seed: int) -> None:
        self.canvas = Bounds(0, 0, size[1], size[0])
        self._flame = flame
        self._cooling = Cooling(flame, size, frames, seed)
        self._radius, self._end_weight = blur_kernel(flame.blur)
        self._ceiling = _ceiling(size, flame) if flame.margin else None

    def step(self, last: Patch, fuel: Sequence[Patch], frame: int) -> Patch:
        """The heat shown in `frame`, from that shown in the frame before."""
        canvas, radius, rise = self.canvas, self._radius, self._flame.rise
        # The bottom rows have none below them to take from, and keep their heat.
        risen = last._replace(top=last.top - rise), last.cut(canvas._replace(top=canvas.bottom - rise))
        parts = [part for patch in (*risen, *fuel) if (part := patch.cut(canvas)).heat.size]
        if not parts:
            return COLD
        box = Bounds.around(part.box for part in parts).grown(radius).within(canvas)
        if self._flame.wrap:
            box = box._replace(left=0, right=canvas.right)
        padded = hottest(parts, box.grown(radius))
        if radius and box.bottom == canvas.bottom:
            # A fire that stands on the bottom edge goes on below it.
            padded[-radius:] = padded[-radius - 1]
        if self._flame.wrap:
            padded = padded[:, radius + np.arange(-radius, canvas.right + radius) % canvas.right]
        loss = self._cooling.at(frame, box)
        heat = np.maximum(self._blurred(padded), loss)
        heat -= loss
        if self._ceiling is not None:
            np.minimum(heat, self._ceiling[box.slices()], out=heat)
        return Patch(box.top, box.left, heat).trimmed()

    def _blurred(self, padded: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """Across, then down, floored after each pass as Flash does. The padding comes off."""
        radius, (rows, columns) = self._radius, padded.shape
        if not radius:
            return padded
        total = BLUR_UNIT * (2 * radius - 1) + 2 * self._end_weight
        # As one long row, in which a step down is a stride of `columns`: numpy is quickest on that.
        line = np.zeros(padded.size + 2 * radius, np.min_scalar_type(255 * total))
        line[: padded.size] = padded.ravel()
        for stride in (1, columns):
            length = len(line) - 2 * radius * stride
            first, *inner, last = (line[tap * stride : tap * stride + length] for tap in range(2 * radius + 1))
            line = inner[0].copy()
            for tap in inner[1:]:
                line += tap
            line *= BLUR_UNIT
            line += (first + last) * self._end_weight
            line //= total
        return line.astype(np.uint8).reshape(rows - 2 * radius, columns)[:, : columns - 2 * radius]


def _ceiling(size: Size, flame: Flame) -> NDArray[np.uint8]:
    """Heat dies away toward the top and the sides, so that the frame never cuts a flame."""
    x, y = np.arange(size[0]), np.arange(size[1])[:, None]
    from_top, from_sides = (
        (away * 255 / flame.margin).clip(0, 255).astype(np.uint8) for away in (y, np.minimum(x, x[::-1]))
    )
    return np.minimum(from_top, np.full_like(from_sides, 255) if flame.wrap else from_sides)


def warm_up_steps(flame: Flame, height: int) -> int:
    """About twice the frames in which heat cools to nothing, or leaves by the top."""
    return int(min(4 / max(flame.cooling, 1e-6), 1.5 * height / flame.rise)) + 16


def burn_loop(burner: Burner, fuel: Fuel, frames: int, warm_up: int, advance: Callable[[], None]) -> Iterator[Patch]:
    """The heat of each frame, such that the step after the last gives the first again.

    More heat never leads to less. So a fire lit from cold gains heat from one loop to the next, until it repeats.
    """

    def run(heat: Patch, numbers: range) -> Iterator[Patch]:
        for frame in numbers:
            heat = burner.step(heat, fuel.at(frame), frame)
            advance()
            yield heat

    start = COLD
    for heat in run(COLD, range(-warm_up, 0)):
        start = heat
    for _ in range(4 + _MOST_WARM_UPS * warm_up // frames):
        kept, room = [], _KEPT_BYTES
        for end in run(start, range(frames)):
            room -= end.heat.size
            kept.append(end if room > 0 else COLD)
        if end.same_as(start):
            return iter(kept) if room > 0 else run(start, range(frames))
        start = end
    raise PxbakeError("the flame never settles into a loop", hint="raise cooling or rise, or lower blur")
