"""`world_levels.json`, which lists each level's files: for a game to load, and for a later build to tidy up."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pxbake.disk import marks
from pxbake.disk.plan import Plan, text_output
from pxbake.export.exporter import MAP_FILES, beside
from pxbake.lock.owner import seen_from
from pxbake.project.find import Found, is_name_of_a_sheet

_WAYS_OUT = "move it away, or replace it with --force"


class _Listed(NamedTuple):
    """Both paths start from the index's own folder."""

    source: str
    files: list[str]


def index_file(sheet: Path) -> Path:
    return beside(sheet, "_levels.json")


def files_of(level: Path, sheet: Path, map_endings: Sequence[str]) -> list[Path]:
    return [sheet.with_name(level.stem + ending) for ending in (".png", *map_endings)]


def plan_index(plan: Plan, found: Found, sheet: Path, map_endings: Sequence[str]) -> None:
    """Files that it listed before, and no longer does, are removed unless they have been edited."""
    index = index_file(sheet)
    earlier = _read(index, sheet)
    listed = {
        level.stem: _Listed(seen_from(index, level), [path.name for path in files_of(level, sheet, map_endings)])
        for level in found.levels
    }
    if found.errors:
        # A slip in `levels` is no reason to take away the maps of a level that is still there.
        still_there = (name for name, each in earlier.items() if os.path.lexists(index.parent / each.source))
        listed |= {name: earlier[name] for name in still_there if name not in listed}
    in_use = {name for each in listed.values() for name in each.files}
    gone = (sheet.with_name(name) for each in earlier.values() for name in each.files if name not in in_use)
    for path in filter(os.path.isfile, gone):
        if marks.author(path) == "pxbake":
            plan.dropped.append(path)
        else:
            plan.warnings.append(f"{path} is no longer built, but it has been edited, so it stays")
    if listed:
        plan.outputs.append(text_output(index, lambda: _text(listed))._replace(ways_out=_WAYS_OUT))
    else:
        plan.dropped.append(index)


def _text(listed: Mapping[str, _Listed]) -> str:
    levels = {name: each._asdict() for name, each in listed.items()}
    return json.dumps({"meta": {"app": marks.APP}, "levels": levels}, indent=1) + "\n"


def _read(index: Path, sheet: Path) -> dict[str, _Listed]:
    """Whatever it says, only a level's kind of file, beside the sheet, is taken for one."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {
            name: _Listed(
                str(each["source"]),
                [file for file in each["files"] if file in [name + end for end in (".png", *MAP_FILES)]],
            )
            for name, each in json.loads(index.read_bytes())["levels"].items()
            if Path(name).name == name and not is_name_of_a_sheet(name, sheet)
        }
    return {}
