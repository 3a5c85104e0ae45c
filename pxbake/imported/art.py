"""A `Drawing` is what any of the user's files gives: frames, and what the file says of them."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pxbake import limits
from pxbake.errors import PxbakeError, quote
from pxbake.picture import Size

# With red, green, blue and alpha on the last axis. Colours are not multiplied by their alpha.
Pixels = NDArray[np.uint8]
Point = tuple[int, int]

DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")


class Tag(NamedTuple):
    """A named run of frames, as Aseprite has it. `repeat` counts passes, and 0 is for ever."""

    name: str
    first: int
    last: int
    direction: str = "forward"
    repeat: int = 0

    def played(self, frames: int) -> list[int]:
        """The frames in the order in which they show. `frames` is how many the file has."""
        if not 0 <= self.first <= self.last < frames:
            raise PxbakeError(
                f"the tag {quote(self.name)} runs from frame {self.first} to {self.last}, "
                f"but the frames are 0 to {frames - 1}",
                hint="export every frame, or name the runs with `animations`",
            )
        there = list(range(self.first, self.last + 1))
        if len(there) * self.repeat > limits.FRAMES:
            raise PxbakeError(f"the tag {quote(self.name)} repeats to more than the limit of {limits.FRAMES:,} frames")
        if self.direction.endswith("reverse"):
            there.reverse()
        if not self.direction.startswith("pingpong"):
            return there * max(self.repeat, 1)
        # The frame at each turn shows once.
        there_and_back = there + there[-2:0:-1]
        if not self.repeat:
            return there_and_back
        return (there_and_back * self.repeat)[: 1 + (len(there) - 1) * self.repeat]


class Drawing(NamedTuple):
    # Frames x height x width x 4.
    frames: Pixels
    # Each frame's milliseconds, if the file has them.
    durations: tuple[float, ...] = ()
    loop: bool = True
    tags: tuple[Tag, ...] = ()
    # By the name of its slice, then by the frame from which it holds. In pixels from the top left.
    pivots: Mapping[str, Mapping[int, Point]] = {}

    @property
    def size(self) -> Size:
        return self.frames.shape[2], self.frames.shape[1]


def blank_frames(count: int, size: Size) -> Pixels:
    """Transparent frames. Every reader starts here, so that a file which claims too much is refused undecoded."""
    width, height = size
    if max(size) > limits.TILE_SIDE:
        raise PxbakeError(f"the image is larger than the limit of {limits.TILE_SIDE:,} pixels a side")
    if count > limits.FRAMES:
        raise PxbakeError(f"there are {count:,} frames; the limit is {limits.FRAMES:,}")
    if count * width * height > limits.FILE_PIXELS:
        raise PxbakeError(
            f"{count:,} frames of {width}x{height} are {count * width * height:,} pixels; "
            f"the limit is {limits.FILE_PIXELS:,} an image",
            hint="give pixel art at its own size, and enlarge it with `scale`",
        )
    return np.zeros((count, height, width, 4), np.uint8)
