"""How an animation plays, alone and with others."""

from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, pairwise
from math import gcd, lcm
from typing import NamedTuple

from pxbake.errors import PxbakeError
from pxbake.limits import GIF_FPS

_LONGEST_JOINT_LOOP = 240
# Rates are compared in thousandths of a frame a second.
_RATE_UNIT = 1000
_SHORTEST_JOINT_FRAME = 1000 // GIF_FPS


class Timing(NamedTuple):
    """The default is a still."""

    frames: int = 1
    fps: float = 8
    loop: bool = True
    # Each frame's milliseconds, where no plain rate gives them. `fps` is then their mean rate.
    uneven: tuple[int, ...] = ()

    @classmethod
    def of_durations(cls, durations: Sequence[int], loop: bool = True) -> "Timing":
        """From each frame's milliseconds, which are at least 1."""
        fps = round(1000 * len(durations) / sum(durations), 3)
        is_plain = len(set(durations)) == 1 and 1000 * _RATE_UNIT % durations[0] == 0
        return cls(len(durations), fps, loop, () if is_plain else tuple(durations))

    @property
    def moves(self) -> bool:
        return self.frames > 1

    @property
    def fastest(self) -> float:
        """The rate of its shortest frame."""
        return 1000 / min(self.uneven) if self.uneven else self.fps

    @property
    def holds(self) -> list[float]:
        """How long each frame lasts, where 1 is a frame at `fps`."""
        return [round(ms * self.fps / 1000, 6) for ms in self.uneven] or [1.0] * self.frames

    def moment(self, frame: int) -> tuple[int, float]:
        """When a frame begins, as `frame_at` takes it: a tick, and the ticks in a second."""
        return (sum(self.uneven[:frame]), 1000) if self.uneven else (frame, self.fps)

    def frame_at(self, tick: int, fps: float) -> int:
        """The frame on show at a tick of another clock."""
        if self.uneven:
            ms = tick * 1000 * _RATE_UNIT // round(fps * _RATE_UNIT) % sum(self.uneven)
            return sum(end <= ms for end in accumulate(self.uneven))
        return tick * round(self.fps * _RATE_UNIT) // round(fps * _RATE_UNIT) % self.frames

    def durations(self, unit: int = 1) -> list[int]:
        """Milliseconds a frame, in multiples of `unit`, rounded so that the whole keeps its length."""
        *starts, end = (
            accumulate(self.uneven, initial=0)
            if self.uneven
            else (frame * 1000 / self.fps for frame in range(self.frames + 1))
        )
        ticks = [*(int(start / unit + 1e-6) for start in starts), round(end / unit)]
        return [(later - earlier) * unit for earlier, later in pairwise(ticks)]

    def thinned(self, frames: int) -> tuple[list[int], "Timing"]:
        """Every so many of its frames, and the timing in which those take as long as all did."""
        kept = [frame * self.frames // frames for frame in range(frames)]
        if not self.uneven:
            return kept, Timing(frames, self.fps * frames / self.frames, self.loop)
        runs = pairwise([*kept, self.frames])
        return kept, Timing.of_durations([sum(self.uneven[first:last]) for first, last in runs], self.loop)


STILL = Timing()


def in_turn(timings: Sequence[Timing]) -> Timing:
    """One after another, each at its own speed."""
    if len(timings) == 1:
        return timings[0]
    return Timing.of_durations([ms for timing in timings for ms in timing.durations()])


def together(timings: Iterable[Timing], hint: str = "give them one timing with --frames and --fps") -> Timing:
    """The shortest loop in which each plays at its own speed and comes round."""
    moving = {timing._replace(loop=True) for timing in timings if timing.moves}
    if len(moving) < 2:
        return moving.pop() if moving else STILL
    if any(timing.uneven for timing in moving):
        return _at_every_change(moving, hint)
    rates = {timing: round(timing.fps * _RATE_UNIT) for timing in moving}
    rate = lcm(*rates.values())
    frames = lcm(*(timing.frames * rate // gcd(rate, own) for timing, own in rates.items()))
    _check_length(frames, moving, hint)
    return Timing(frames, rate / _RATE_UNIT)


def _at_every_change(moving: Collection[Timing], hint: str) -> Timing:
    """A frame wherever one of them changes. Changes too close for a GIF to part are shown at once."""
    # So many to a millisecond that every frame lasts a whole number of them.
    steps = lcm(*(round(timing.fps * _RATE_UNIT) for timing in moving))
    loops = [
        [ms * steps for ms in timing.uneven]
        or [steps * 1000 * _RATE_UNIT // round(timing.fps * _RATE_UNIT)] * timing.frames
        for timing in moving
    ]
    whole = lcm(*map(sum, loops))
    _check_length(max(whole // sum(loop) * len(loop) for loop in loops), moving, hint)
    changes = {-(-end // steps) for loop in loops for end in accumulate(loop * (whole // sum(loop)))}
    ends = [max(changes)]
    for change in sorted(changes, reverse=True):
        if min(ends[-1] - change, change) >= _SHORTEST_JOINT_FRAME:
            ends.append(change)
    _check_length(len(ends), moving, hint)
    return Timing.of_durations([end - start for start, end in pairwise([0, *reversed(ends)])])


def _check_length(frames: int, moving: Collection[Timing], hint: str) -> None:
    if frames > _LONGEST_JOINT_LOOP:
        loops = " and ".join(f"{each.frames} frames at {each.fps:g} fps" for each in sorted(moving))
        raise PxbakeError(
            f"loops of {loops} would take {frames:,} frames to come round together; the limit is {_LONGEST_JOINT_LOOP}",
            hint=hint,
        )
