"""The materials and scenes that the page may ask for. A request names one of these, and never a path."""

import os
import shlex
import subprocess
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from pxbake.errors import PxbakeError, quote
from pxbake.read.inputs import Inputs, Kind, is_path
from pxbake.read.palette import read_palette
from pxbake.read.table import Table


class Library:
    def __init__(self, start: str | None, folders: Sequence[str], palette: str | None) -> None:
        self._folders, self._palette = folders, palette
        self.options = Table.of({"palette": palette}, "--")
        read_palette(self.options, self.inputs())
        self.start_kind, path = self._find(start or "stone")
        self.start = path.stem
        # A file named on the command line may lie outside every folder of the look-up.
        self._extra = {self.start: start} if start and is_path(start) else {}

    def inputs(self) -> Inputs:
        """Afresh for each request, so that it sees the files as they are now."""
        return Inputs(self._folders)

    def names(self, kind: Kind) -> dict[str, str]:
        """Each name, and how a command refers to it."""
        return {name: name for name in self.inputs().catalogue(kind)} | (self._extra if kind == self.start_kind else {})

    def reference(self, name: object, kind: Kind) -> str:
        names = self.names(kind)
        if not isinstance(name, str) or name not in names:
            raise PxbakeError(f"unknown {kind} {quote(name)}")
        return names[name]

    def flags(self) -> list[str]:
        """What a command needs to find the same files."""
        palette = ["--palette", self._palette] if self._palette else []
        return [word for folder in self._folders for word in ("--materials", folder)] + palette

    def _find(self, name: str) -> tuple[Kind, Path]:
        inputs = self.inputs()
        if not is_path(name) and name in inputs.catalogue("scene") and name not in inputs.catalogue("material"):
            return "scene", inputs.find(name, "scene")
        path = inputs.find(name, "material")
        inputs.read(path)
        # A broken file is taken for a material, and the page shows its error.
        with suppress(PxbakeError):
            if is_path(name) and "source" in inputs.extended(path, "scene"):
                return "scene", path
        return "material", path


def command_line(words: Sequence[str]) -> str:
    """Quoted for this system's shell."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def fingerprint(paths: Iterable[Path]) -> list[str]:
    """Changes when any of the files does."""
    marks = []
    for path in paths:
        try:
            status = path.stat()
            marks.append(f"{status.st_mtime_ns}:{status.st_size}")
        except (OSError, ValueError):
            marks.append("gone")
    return marks
