"""A depfile that both Make and Ninja read."""

import glob
import re
from collections.abc import Iterable
from pathlib import Path

from pxbake.errors import PxbakeError, quote

# No spelling of these works in Make, which would lose the dependency or misread the file.
_UNSPELLABLE = re.compile(r"[=;|\x00-\x1f]|\\$")
_REBUILDS = re.compile(r"""[*?'"&<>^`]|\(.*\)$""")


def depfile_text(targets: Iterable[Path], inputs: Iterable[Path]) -> str:
    needed = [_spell(path) for path in inputs]
    rule = " \\\n  ".join([" ".join(_as_target(_spell(path)) for path in targets) + ":", *needed])
    # An empty rule for each input lets the build go on when that file is deleted.
    return "\n".join([rule, *(f"{_as_target(path)}:" for path in needed), ""])


def depfile_warnings(paths: Iterable[Path]) -> list[str]:
    return [
        f"{path}: with {quote(odd)} in a path, Ninja or Make may rebuild every time"
        for path in paths
        if (odd := _cause_of_rebuilds(path.as_posix()))
    ]


def _cause_of_rebuilds(text: str) -> str | None:
    if match := _REBUILDS.search(text):
        return match[0]
    return "[" if _matches_another(text) else None


def _spell(path: Path) -> str:
    text = path.as_posix()
    if odd := _UNSPELLABLE.search(text):
        raise PxbakeError(f"a depfile can't name {path}, because of its {quote(odd[0])}", hint="rename it")
    if _matches_another(text):
        text = re.sub(r"[\\*?[]", r"\\\g<0>", text)
    return re.sub(r"(\\*)([ #:])", r"\1\1\\\2", text).replace("$", "$$")


def _matches_another(text: str) -> bool:
    """Make reads a[1].hex as a wildcard, and as a name only if nothing matches. Ninja knows no escape for it."""
    return "[" in text and any(Path(found) != Path(text) for found in glob.iglob(text, include_hidden=True))  # noqa: PTH207


def _as_target(spelled: str) -> str:
    return spelled.replace("%", "\\%")
