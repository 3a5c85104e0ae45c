"""What one takes from the page: a command, TOML, and the picture as a file."""

import io
import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import tomli_w

from pxbake import limits
from pxbake.codec.gif import write_gif
from pxbake.codec.webp import check_webp, write_webp
from pxbake.picture import Clip
from pxbake.preview.cel_sheet import png_of
from pxbake.timing import Timing


class Text(NamedTuple):
    """One tab under the picture. With a `file` name it can be downloaded too."""

    title: str
    text: str
    file: str | None = None


def command_line(command: str, names: Sequence[str], flags: Sequence[str]) -> str:
    """Quoted for this system's shell."""
    rest = [*flags, "--", *names] if any(name.startswith("-") for name in names) else [*names, *flags]
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(["pxbake", command, *rest])


def toml_lines(values: Mapping[str, Any]) -> str:
    """Each key on one line, where tomli-w would give a line to each number of a list."""
    return "".join(f"{_pair(key, value)}\n" for key, value in values.items())


def toml_file(top: Mapping[str, Any], tables: Mapping[str, Mapping[str, Any]]) -> str:
    return toml_lines(top) + "".join(f"\n[{name}]\n{toml_lines(table)}" for name, table in tables.items() if table)


def _pair(key: str, value: object) -> str:
    return tomli_w.dumps({key: 0}).removesuffix("0\n") + _inline(value)


def _inline(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pair(key, each) for key, each in value.items())} }}"
    if type(value) in (int, float):
        return repr(value)
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")


def picture_name(stem: str, timing: Timing) -> str:
    return f"{stem}.{_form(timing)}"


def picture_file(clip: Clip) -> bytes:
    form, file = _form(clip.timing), io.BytesIO()
    if form == "png":
        return png_of(next(clip.pictures()))
    if form == "gif":
        write_gif(file, clip)
    else:
        check_webp(clip)
        write_webp(file, clip)
    return file.getvalue()


def _form(timing: Timing) -> str:
    return "png" if not timing.moves else "gif" if timing.fps <= limits.GIF_FPS else "webp"
