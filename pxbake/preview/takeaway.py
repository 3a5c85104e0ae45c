"""What one takes from the page: a command, TOML, and the picture as a file."""

import io
import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from pxbake import limits
from pxbake.disk.plan import Plan
from pxbake.errors import printable
from pxbake.picture import Clip, Colors, has_partial_alpha
from pxbake.preview.controls import Tuning
from pxbake.preview.library import Item, Library
from pxbake.read.inputs import Inputs
from pxbake.read.kinds import FOLDERS
from pxbake.read.table import Table
from pxbake.timing import Timing
from pxbake.write.clips import plan_clip
from pxbake.write.destination import Destination
from pxbake.write.sheet_options import SheetOptions


class Text(NamedTuple):
    """One tab under the picture. With a `file` name it can be downloaded too."""

    title: str
    text: str
    file: str | None = None


class Download(NamedTuple):
    """A picture, which is written as the commands write one of this name."""

    name: str
    clip: Clip

    def check(self) -> None:
        """Raises what the command would, and bakes nothing."""
        self._plan()

    def data(self) -> bytes:
        file = io.BytesIO()
        self._plan().outputs[0].write(file)
        return file.getvalue()

    def _plan(self) -> Plan:
        plan, to = Plan(Inputs()), Destination.read(Table.of({"output": self.name}), "output")
        plan_clip(plan, to.file_for(to.path.stem, "png"), self.clip, to.path.stem, SheetOptions())
        return plan


def picture_name(stem: str, timing: Timing, palette: Colors) -> str:
    """A GIF only where that holds every pixel and keeps the pace."""
    fits = timing.fastest <= limits.GIF_FPS and len(palette) <= limits.INDEXED_COLORS and not has_partial_alpha(palette)
    return f"{stem}.{'png' if not timing.moves else 'gif' if fits else 'webp'}"


def command_line(command: str, names: Sequence[str], flags: Sequence[str]) -> str:
    """Quoted for this system's shell."""
    rest = [*flags, "--", *names] if any(name.startswith("-") for name in names) else [*names, *flags]
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(["pxbake", command, *rest])


class RecipeFile(NamedTuple):
    """Where a tuning is kept: in the user's own file, or in a new one that extends a built-in."""

    path: Path
    # How a command names it.
    reference: str
    parent: str | None

    @classmethod
    def of(cls, thing: Item) -> "RecipeFile":
        if thing.is_own:
            return cls(thing.path, thing.reference, None)
        assert thing.kind != "spec" and thing.kind != "level"
        return cls(Path("materials", FOLDERS[thing.kind], f"my_{thing.name}.toml"), f"my_{thing.name}", thing.reference)

    def text(self, top: Mapping[str, Any], tables: Mapping[str, Mapping[str, Any]], command: str) -> Text:
        """`command` has whatever the file can't hold."""
        first = f"{'Save this as' if self.parent else 'Set these in'} {self.path.as_posix()}, and bake it with"
        whole = toml_file({"extends": self.parent, **top} if self.parent else top, tables)
        return Text("TOML", comment(first, command) + whole, self.path.name if self.parent else None)


def spec_entry(source: Mapping[str, Any], tuning: Tuning, library: Library, at_the_top: Sequence[str] = ()) -> Text:
    """`at_the_top` are the options that an entry can't hold. A level shows only the variant that was taken."""
    entry = {**source, **tuning.without(*at_the_top, "variant").options}
    if variant := int(tuning.options.get("variant", 0)):
        entry |= {"variants": variant + 1, "weights": [0] * variant + [1]}
    entry |= {"set": tuning.settings} if tuning.settings else {}
    return spec_part(f"[[tile]]\n{toml_lines(entry)}", tuning.only(*at_the_top), library)


def spec_part(toml: str, top: Mapping[str, Any], library: Library) -> Text:
    lines = toml_lines({**top, **library.spec_keys()}).splitlines()
    return Text("Spec entry", comment(*(f"At the top of the spec: {line}" for line in lines)) + toml)


def comment(*texts: str) -> str:
    return "".join(f"# {printable(line)}\n" for text in texts for line in text.splitlines())


def toml_lines(values: Mapping[str, Any]) -> str:
    """Each key on one line, where tomli-w would give a line to each number of a list."""
    return "".join(f"{_pair(key, value)}\n" for key, value in values.items())


def toml_file(top: Mapping[str, Any], tables: Mapping[str, Mapping[str, Any]]) -> str:
    return toml_lines(top) + "".join(f"\n[{name}]\n{toml_lines(table)}" for name, table in tables.items() if table)


def toml_value(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pair(key, each) for key, each in value.items())} }}"
    if type(value) in (int, float):
        return repr(value)
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")


def _pair(key: str, value: object) -> str:
    return tomli_w.dumps({key: 0}).removesuffix("0\n") + toml_value(value)
