"""Loops that play at once."""

from collections.abc import Iterable
from math import gcd, lcm
from typing import NamedTuple

from pxbake.errors import PxbakeError

_LONGEST_JOINT_LOOP = 240
# Rates are compared in thousandths of a frame a second.
_RATE_UNIT = 1000


class Timing(NamedTuple):
    frames: int = 1
    fps: float = 8

    def frame_at(self, tick: int, fps: float) -> int:
        """The frame on show at a tick of another clock."""
        return tick * round(self.fps * _RATE_UNIT) // round(fps * _RATE_UNIT) % self.frames


def together(timings: Iterable[Timing]) -> Timing:
    """The shortest loop in which each plays at its own speed and comes round."""
    moving = {timing for timing in timings if timing.frames > 1}
    if len(moving) < 2:
        return moving.pop() if moving else Timing()
    rates = {timing: round(timing.fps * _RATE_UNIT) for timing in moving}
    rate = lcm(*rates.values())
    frames = lcm(*(timing.frames * rate // gcd(rate, own) for timing, own in rates.items()))
    if frames > _LONGEST_JOINT_LOOP:
        loops = " and ".join(f"{each.frames} frames at {each.fps:g} fps" for each in sorted(moving))
        raise PxbakeError(
            f"loops of {loops} would take {frames:,} frames to come round together; the limit is {_LONGEST_JOINT_LOOP}",
            hint="give them one timing with --frames and --fps",
        )
    return Timing(frames, rate / _RATE_UNIT)
