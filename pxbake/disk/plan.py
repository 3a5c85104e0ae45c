"""What a command means to write."""

from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pxbake.read.inputs import Inputs


class Output(NamedTuple):
    """`write` bakes as it goes. The runner calls each once, in order, so outputs may share a stream of frames."""

    path: Path
    write: Callable[[BinaryIO], object]
    # The user typed this very path, and so means to replace what is there.
    spelled: bool = False


def text_output(path: Path, make: Callable[[], str], spelled: bool = False) -> Output:
    return Output(path, lambda file: file.write(make().encode("utf-8", "surrogateescape")), spelled)


class Plan:
    def __init__(self, inputs: Inputs) -> None:
        self.inputs = inputs
        # The first is the one that a build file names as its target.
        self.outputs: list[Output] = []
        # A lock that has changed: the one file that is both read and written.
        self.lock: Output | None = None
        # Frames of an earlier, longer run of the same sequence.
        self.leftovers: list[Path] = []
        self.warnings: list[str] = []
        self.work = 0
