"""Checks that the scenes which objects name exist. Without one, Godot loads the level and drops the object."""

import os
from collections.abc import Callable
from pathlib import Path

from pxbake.errors import PxbakeError, quote
from pxbake.level.level import Level
from pxbake.spec.spec import Spec

_PROJECT_FILE = "project.godot"


def godot_project(file: Path) -> Path | None:
    """The folder that `res://` stands for, in a file that is written there."""
    folders = Path(os.path.abspath(file)).parents  # noqa: PTH100  (Godot doesn't follow links either)
    return next((folder for folder in folders if os.path.isfile(folder / _PROJECT_FILE)), None)  # noqa: PTH113


def check_scenes(level: Level, spec: Spec, project: Path, looking_at: Callable[[Path], None] = lambda _: None) -> None:
    for thing in (*spec.entries, *spec.markers, *(meaning.thing for meaning in level.meanings)):
        if thing.role and thing.role.scene:
            looking_at(path := project / thing.role.scene.removeprefix("res://").lstrip("/"))
            if not os.path.isfile(path):  # noqa: PTH113  (a name may be too long)
                has_project = os.path.isfile(project / _PROJECT_FILE)  # noqa: PTH113
                raise PxbakeError(
                    f"the scene {quote(thing.role.scene)} doesn't exist: there is no {path}",
                    where=thing.where,
                    hint="make it in Godot, or leave `scene` out"
                    if has_project
                    else f"with no {_PROJECT_FILE} above `output`, res:// is taken for the spec's folder",
                )
