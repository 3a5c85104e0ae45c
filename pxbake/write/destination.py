"""What `-o` asks for."""

import os
import re
from pathlib import Path
from typing import Literal, NamedTuple

from pxbake.errors import PxbakeError, quote
from pxbake.read import values
from pxbake.read.table import Table

FRAME_NUMBER = re.compile(r"%(0\d)d|%d(?![A-Za-z])")
Form = Literal["png", "gif", "webp", "sequence", "folder"]
_BY_SUFFIX: dict[str, Form] = {".png": "png", ".gif": "gif", ".webp": "webp"}


class Destination(NamedTuple):
    path: Path
    form: Form
    spelled: bool

    @classmethod
    def read(cls, options: Table, key: str) -> "Destination":
        """Left out, it is the current folder. A path in a spec, which may be a stranger's, doesn't count as spelled."""
        if key not in options:
            return cls(Path(), "folder", False)
        written, path, where = options.require(key, values.text), options.path(key), options[key].where
        if written.endswith(("/", os.sep)) or os.path.isdir(path):  # noqa: PTH112
            return cls(path, "folder", False)
        form = _BY_SUFFIX.get(path.suffix.lower())
        if form is None:
            raise PxbakeError(
                f"unknown file type {quote(path.suffix or written)}",
                where=where,
                hint="end the name in .png, .gif or .webp, or in / for a folder",
            )
        numbers = len(FRAME_NUMBER.findall(path.name))
        if numbers > 1 or (numbers and form != "png"):
            raise PxbakeError("a frame sequence is PNG files with one number", where=where, hint="write x_%03d.png")
        return cls(path, "sequence", False) if numbers else cls(path, form, options[key].file is None)

    @property
    def is_animation(self) -> bool:
        return self.form in ("gif", "webp", "sequence")

    def file_for(self, name: str, form: Form) -> "Destination":
        """In a folder, a file of this name and form. Any other destination is a file already."""
        if self.form != "folder":
            return self
        return Destination(self.path / (f"{name}_%03d.png" if form == "sequence" else f"{name}.{form}"), form, False)

    def companion(self, label: str) -> "Destination":
        return Destination(self.path.with_stem(f"{self.path.stem}_{label}"), self.form, False)
