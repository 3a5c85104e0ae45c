"""The cels of a figure: each frame of each action, in each facing."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from pxbake.field.grid import Field
from pxbake.figure.space import number
from pxbake.projection import SQUARE
from pxbake.timing import Timing

# In degrees, from toward the viewer round to the right.
HEADINGS = {
    "down": 0,
    "down_right": 45,
    "right": 90,
    "up_right": 135,
    "up": 180,
    "up_left": -135,
    "left": -90,
    "down_left": -45,
}
FACINGS = {2: ("right", "left"), 4: SQUARE.ways, 8: tuple(HEADINGS)}
# Pixels down the screen for each one toward the viewer.
TILT = 0.35


class Motion(NamedTuple):
    """One action in one facing. A portrait's action is a mood, and its facing has no name."""

    action: str
    facing: str
    heading: float
    timing: Timing

    @property
    def name(self) -> str:
        return f"{self.action}_{self.facing}" if self.facing else self.action


class Shots:
    """Each array has a value for each cel: the frames of the runs, end to end."""

    def __init__(self, runs: Sequence[Motion]) -> None:
        lengths = [run.timing.frames for run in runs]
        self.frames = np.repeat(lengths, lengths)
        self._first = np.repeat(np.cumsum(lengths) - lengths, lengths)
        self.frame = np.arange(sum(lengths)) - self._first
        self.heading = number([run.heading for run in runs]).repeat(lengths)
        self._loops = np.repeat([run.timing.loop for run in runs], lengths)
        actions = np.repeat([run.action for run in runs], lengths)
        self.in_action: Mapping[str, np.ndarray] = {name: actions == name for name in {run.action for run in runs}}

    def earlier(self, frames: Field) -> np.ndarray:
        """For each cel, the one so many frames before it: round a loop, or no further than the ends."""
        frame = self.frame - np.floor(np.clip(np.nan_to_num(frames), -1e6, 1e6) + 0.5).astype(int)
        return self._first + np.where(self._loops, frame % self.frames, np.clip(frame, 0, self.frames - 1))
