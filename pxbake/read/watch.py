"""Notices when a file that was read has changed, and keeps what was made of files until they do."""

import re
import stat
import threading
import time
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import Generic, TypeVar

from pxbake import limits
from pxbake.errors import PxbakeError
from pxbake.read.inputs import Inputs, toml_files_in

Made = TypeVar("Made")


class Watcher:
    def __init__(self) -> None:
        self._marks: dict[Path, Hashable] = {}
        # Counting from the clock, a server that is started again has a new version too.
        self._version = time.time_ns()
        self._lock = threading.Lock()

    def look_at(self, path: Path) -> Hashable:
        with self._lock:
            mark = _mark(path)
            if self._marks.get(path, mark) != mark:
                self._version += 1
            self._marks[path] = mark
        return mark

    def version(self) -> str:
        """Changes when anything that has been looked at does."""
        for path in list(self._marks):
            self.look_at(path)
        return str(self._version)


class WatchedInputs(Inputs):
    """Looks at each file and folder before reading it, so that no edit falls between the two."""

    def __init__(self, folders: Sequence[str], watcher: Watcher) -> None:
        super().__init__(folders)
        self._watcher = watcher
        self.marks: dict[Path, Hashable] = {}
        self._names: dict[tuple[Path, re.Pattern[str]], list[str]] = {}

    def read(self, path: Path, limit: int = limits.FILE_BYTES) -> bytes:
        self.watch(path)
        return super().read(path, limit)

    def _list(self, folder: Path) -> dict[str, str]:
        self.watch(folder)
        return super()._list(folder)

    def names_like(self, folder: Path, pattern: re.Pattern[str]) -> list[str]:
        self._names[folder, pattern] = super().names_like(folder, pattern)
        return self._names[folder, pattern]

    def watch(self, path: Path) -> None:
        if path not in self.marks:
            self.watch_afresh(path)

    def watch_afresh(self, path: Path) -> None:
        self.marks[path] = self._watcher.look_at(path)

    def have_changed(self) -> bool:
        if any(self._watcher.look_at(path) != mark for path, mark in list(self.marks.items())):
            return True
        return any(Inputs().names_like(*asked) != names for asked, names in list(self._names.items()))


class Cached(Generic[Made]):
    """What `make` gives, or the error that it raises. It is made once for each state of the files that it reads."""

    def __init__(self, new_inputs: Callable[[], WatchedInputs], make: Callable[[WatchedInputs], Made]) -> None:
        self._new_inputs, self._make = new_inputs, make
        self._lock = threading.Lock()
        self._made: Made | PxbakeError
        self.inputs: WatchedInputs | None = None

    def get(self) -> Made:
        with self._lock:
            if self.inputs is None or self.inputs.have_changed():
                inputs = self._new_inputs()
                try:
                    self._made = self._make(inputs)
                except PxbakeError as error:
                    self._made = error
                self.inputs = inputs
            if isinstance(self._made, PxbakeError):
                raise self._made.with_traceback(None)
            return self._made


def _mark(path: Path) -> Hashable:
    """Of a folder only the TOML files' names count, since editors and builds come and go in it."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            return frozenset(toml_files_in(path))
        return status.st_mtime_ns, status.st_size, status.st_ino
    except (OSError, ValueError):
        return None
