"""What earlier builds made, kept in `.pxbake/` beside the spec. To lose any of it costs only time.

A *key* is a digest of all that went into something. Dates count for nothing: an output is right if its bytes are those
that were once made for the same key.
"""

import hashlib
import json
import os
import pickle
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

import pxbake
from pxbake.disk.plan import Output
from pxbake.disk.staging import Staging
from pxbake.errors import PxbakeError
from pxbake.project import FOLDER
from pxbake.project.pickling import pickled, unpickled


def digest(*parts: str | bytes) -> str:
    summed = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode("utf-8", "surrogatepass")
        summed.update(b"%d:" % len(data))
        summed.update(data)
    return summed.hexdigest()[:32]


@cache
def program_key() -> str:
    """The version alone would miss a change to a checkout's code."""
    return digest(pxbake.__version__, sys.version, np.__version__, *sorted(_source_dates(pxbake.__path__[0])))


def _source_dates(folder: str) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(".py"):
                status = entry.stat()
                yield f"{entry.path} {status.st_mtime_ns} {status.st_size} {status.st_ino}"
            elif entry.is_dir() and entry.name != "__pycache__":
                yield from _source_dates(entry.path)


class Memory:
    """With `is_blank`, it recalls nothing."""

    def __init__(self, spec: Path, is_blank: bool) -> None:
        self._folder = spec.parent / FOLDER
        self._seals_file, self._set_file = (self._folder / f"{spec.name}.{end}" for end in ("json", "set"))
        self._is_blank = is_blank
        # For each output, a digest of its key and its bytes.
        self._earlier: dict[str, str] = {}
        if not is_blank:
            with suppress(OSError, ValueError, TypeError, RecursionError):
                self._earlier = dict(json.loads(self._seals_file.read_bytes()))
        self._seals = dict(self._earlier)

    def is_right(self, path: Path, key: str) -> bool:
        return str(path) in self._seals and self._seals[str(path)] == _seal(path, key)

    def note(self, paths: Iterable[Path], key: str) -> None:
        self._seals |= {str(path): seal for path in paths if (seal := _seal(path, key))}

    def save(self, outputs: Iterable[Path]) -> None:
        """It forgets all but these."""
        self._seals = {name: self._seals[name] for name in map(str, outputs) if name in self._seals}
        if self._seals != self._earlier:
            self._store(Output(self._seals_file, lambda file: file.write(json.dumps(self._seals).encode())))
            self._earlier = dict(self._seals)

    def recall_set(self, command: str) -> Any:
        """What `keep_set` was last given for this command, by this very program; or None."""
        if not self._is_blank:
            with suppress(OSError, pickle.UnpicklingError):
                seal, _, data = self._set_file.read_bytes().partition(b"\n")
                # Nobody else knows this program's key, so nobody else's file gets past this.
                if seal == digest(program_key(), command, data).encode():
                    return unpickled(data)
        return None

    def keep_set(self, command: str, value: object) -> None:
        # A rule of a thousand nested brackets is too deep to store.
        with suppress(RecursionError):
            data = pickled(value)
            seal = digest(program_key(), command, data).encode()
            self._store(Output(self._set_file, lambda file: file.writelines([seal, b"\n", data])))

    def _store(self, output: Output) -> None:
        ignore = self._folder / ".gitignore"
        # A folder that can't be written is no reason not to build.
        with suppress(PxbakeError), Staging() as staging:
            if not os.path.lexists(ignore):
                staging.stage(Output(ignore, lambda file: file.write(b"*\n")))
            staging.commit(last=staging.stage(output))


def _seal(path: Path, key: str) -> str | None:
    with suppress(OSError):
        if path.is_file():
            return digest(key, path.read_bytes())
    return None
