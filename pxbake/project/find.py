"""The files that a spec's `levels` names."""

import glob
import os
import re
from pathlib import Path
from typing import NamedTuple

from pxbake import limits
from pxbake.asset.light_maps import MAPS
from pxbake.errors import PxbakeError, quote
from pxbake.read import values
from pxbake.read.inputs import folded
from pxbake.read.table import Located, Table


class Found(NamedTuple):
    # Those that can be built.
    levels: list[Path]
    errors: list[PxbakeError]
    # Where a new one would turn up.
    folders: list[Path]


def find_levels(options: Table, sheet: Path) -> Found:
    if "levels" not in options:
        return Found([], [], [])
    written, errors, folders = options["levels"], [], []
    # A file that two patterns match is one level.
    files: dict[str, Path] = {}
    for pattern in written.parsed(_patterns):
        matches = _matches(written._replace(value=pattern))
        if not matches:
            hint = "a path starts from the spec's folder; put a level there, or take this off the list"
            errors.append(PxbakeError(f"no file matches {quote(pattern)}", where=written.where, hint=hint))
        folders += [path.parent for path in matches if "*" in pattern or "?" in pattern]
        for path in matches:
            files.setdefault(os.path.realpath(path), path)
    if len(files) > limits.LEVELS:
        raise PxbakeError(f"there are {len(files):,} levels; the limit is {limits.LEVELS:,}", where=written.where)

    by_name: dict[str, list[Path]] = {}
    for path in files.values():
        by_name.setdefault(folded(path.stem), []).append(path)
    levels = []
    for name, (first, *namesakes) in by_name.items():
        if namesakes:
            message = f"{first} and {namesakes[0]} have one name, and so would their maps"
            errors.append(PxbakeError(message, where=written.where, hint="rename one, by more than letter case"))
        elif is_name_of_a_sheet(name, sheet):
            message = f"its picture, {sheet.with_name(f'{first.stem}.png')}, has a name that the sheet needs"
            errors.append(PxbakeError(message, where=str(first), hint="rename the level, or change `output`"))
        else:
            levels.append(first)
    return Found(levels, errors, list(dict.fromkeys(folders)))


def is_name_of_a_sheet(name: str, sheet: Path) -> bool:
    """Of any page, light map or backdrop that the set has, or may come to have."""
    endings = rf"(_props)?(_page\d+)?(_({'|'.join(MAPS)}))?|_backdrop\d+"
    return bool(re.fullmatch(f"{re.escape(folded(sheet.stem))}({endings})", folded(name)))


def _patterns(value: object) -> list[str]:
    return [values.text(each) for each in (value if isinstance(value, list) else [value])]


def _matches(pattern: Located) -> list[Path]:
    """Hidden files, such as an editor's, are passed over. A bracket stands for itself."""
    assert pattern.file
    home, written = pattern.file.parent, pattern._replace(file=Path("spec")).path().as_posix()
    # In the ending, case is ignored, as it is by the file systems of Windows and macOS.
    any_case = re.sub(r"(?<=\*\.)\w+$", _in_any_case, written.replace("[", "[[]"))
    found = glob.glob(any_case, root_dir=home, recursive=True)  # noqa: PTH207
    return sorted((path for name in found if not (path := home / name).is_dir()), key=Path.as_posix)


def _in_any_case(word: re.Match[str]) -> str:
    return "".join(f"[{letter.lower()}{letter.upper()}]" for letter in word[0])
