"""What a run has read and looked for, so that a later one can tell whether it would find the very same."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.project.memory import digest
from pxbake.read.watch import WatchedInputs, Watcher


class Evidence(NamedTuple):
    # Each file, with the limit that it was read under, and its digest.
    files: list[tuple[Path, int, str]]
    # The recipes in each folder where a name was looked up, and the files that a numbered image's pattern matched.
    recipes: dict[Path, dict[str, str]]
    frames: dict[tuple[Path, str], list[str]]


class DigestedInputs(WatchedInputs):
    """Keeps a digest of the very bytes that were read, which a later look at the file might not find."""

    def __init__(self, folders: Sequence[str] = ()) -> None:
        super().__init__(folders, Watcher())
        self.files: list[tuple[Path, int, str]] = []

    def read(self, path: Path, limit: int = limits.FILE_BYTES) -> bytes:
        data = super().read(path, limit)
        self.files.append((path, limit, digest(str(path), data)))
        return data

    def read_afresh(self, path: Path, limit: int) -> None:
        """For a file that this run has written since it read it."""
        self.files = [each for each in self.files if each[0] != path]
        self.watch_afresh(path)
        self.read(path, limit)

    def evidence(self) -> Evidence:
        frames = {(folder, pattern.pattern): names for (folder, pattern), names in self._names.items()}
        return Evidence(list(self.files), dict(self._listings), frames)

    def finds_the_same(self, earlier: Evidence) -> bool:
        """It reads all that again, and from then on watches it."""
        try:
            for path, limit, _ in earlier.files:
                self.read(path, limit)
        except PxbakeError:
            return False
        for folder in earlier.recipes:
            self._list(folder)
        for folder, pattern in earlier.frames:
            self.names_like(folder, re.compile(pattern))
        return self.evidence() == earlier
