"""How an animation plays, alone and with others."""

from collections.abc import Iterable
from math import gcd, lcm
from typing import NamedTuple

from pxbake.errors import PxbakeError

_LONGEST_JOINT_LOOP = 240
# Rates are compared in thousandths of a frame a second.
_RATE_UNIT = 1000


class Timing(NamedTuple):
    """The default is a still."""

    frames: int = 1
    fps: float = 8
    loop: bool = True

    @property
    def moves(self) -> bool:
        return self.frames > 1

    def frame_at(self, tick: int, fps: float) -> int:
        """The frame on show at a tick of another clock."""
        return tick * round(self.fps * _RATE_UNIT) // round(fps * _RATE_UNIT) % self.frames

    def durations(self, unit: int = 1) -> list[int]:
        """Milliseconds a frame, in multiples of `unit`, rounded so that the whole keeps its length."""
        starts = [int(frame * 1000 / (self.fps * unit) + 1e-6) for frame in range(self.frames)]
        ends = [*starts[1:], round(self.frames * 1000 / (self.fps * unit))]
        return [(end - start) * unit for start, end in zip(starts, ends, strict=True)]


STILL = Timing()


def together(timings: Iterable[Timing], hint: str = "give them one timing with --frames and --fps") -> Timing:
    """The shortest loop in which each plays at its own speed and comes round."""
    moving = {Timing(timing.frames, timing.fps) for timing in timings if timing.moves}
    if len(moving) < 2:
        return moving.pop() if moving else STILL
    rates = {timing: round(timing.fps * _RATE_UNIT) for timing in moving}
    rate = lcm(*rates.values())
    frames = lcm(*(timing.frames * rate // gcd(rate, own) for timing, own in rates.items()))
    if frames > _LONGEST_JOINT_LOOP:
        loops = " and ".join(f"{each.frames} frames at {each.fps:g} fps" for each in sorted(moving))
        raise PxbakeError(
            f"loops of {loops} would take {frames:,} frames to come round together; the limit is {_LONGEST_JOINT_LOOP}",
            hint=hint,
        )
    return Timing(frames, rate / _RATE_UNIT)
