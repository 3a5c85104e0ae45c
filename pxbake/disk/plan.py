"""What a command means to write."""

from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pxbake.disk.marks import encoded, is_godot_resource, sealed
from pxbake.read.inputs import Inputs

WAYS_OUT = "move it away, choose another name with -o, or replace it with --force"
_PIECES_AT_ONCE = 2**7


class Output(NamedTuple):
    """`write` bakes as it goes. The runner calls each once, in order, so outputs may share a stream of frames."""

    path: Path
    write: Callable[[BinaryIO], object]
    # The user typed this very path, and so means to replace what is there, unless it is a retouched file of ours.
    spelled: bool = False
    # The hint, if someone's own file is in its way.
    ways_out: str = WAYS_OUT


def text_output(path: Path, make: Callable[[], str | Iterable[str]], spelled: bool = False) -> Output:
    """Text that has the plain mark gains its checksum here. A long one may come in pieces."""

    def write(file: BinaryIO) -> None:
        made = make()
        # Joined a few at a time: millions of short strings take several times the memory of their text.
        pieces = iter([made] if isinstance(made, str) else made)
        texts = sealed([*iter(lambda: "".join(islice(pieces, _PIECES_AT_ONCE)), "")] or [""])
        if is_godot_resource(texts[0]) and path.is_file():
            from pxbake.disk.godot_resource import in_place_of

            texts = [in_place_of(path.read_bytes().decode("utf-8-sig", "surrogateescape"), "".join(texts), path)]
        file.writelines(encoded(texts))

    return Output(path, write, spelled)


class Plan:
    def __init__(self, inputs: Inputs) -> None:
        self.inputs = inputs
        # The first is the one that a build file names as its target.
        self.outputs: list[Output] = []
        # A lock that has changed: the one file that is both read and written.
        self.lock: Output | None = None
        # Exports and maps that would lie beside the images if they were asked for. Only those that an earlier run left
        # are written, after `outputs`, so that none describes an image that has changed.
        self.unasked: list[Output] = []
        # Exports, maps and frames that describe nothing now. Those that an earlier run left are removed.
        self.obsolete: list[Path] = []
        # The same for pictures in their own right, such as a backdrop's, which `obsolete` would spare.
        self.dropped: list[Path] = []
        # Whether an output that is right already stays as it is, with its date.
        self.keeps_dates = False
        self.warnings: list[str] = []
        self.work = 0
