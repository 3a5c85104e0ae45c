"""Drives Godot 4. It takes seconds to start, so give it many files at once."""

import atexit
import json
import os
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from pxbake.cli.init import copy_kit
from tests.support import program, read_json, rgba, write

SCRIPTS = Path(__file__).with_name("gd")
_SETTINGS = 'config_version=5\n[rendering]\nrenderer/rendering_method="gl_compatibility"\n'
_ON_A_SCREEN = ["--audio-driver", "Dummy", "--resolution", "64x64", "--disable-vsync"]


def run(script, job=None, project=".", draws=False):
    """Imports the folder `project`, and gives what a script's `work(job)` returns. See gd/job.gd."""
    project = Path(project).resolve()
    shutil.copytree(SCRIPTS, project, dirs_exist_ok=True)
    write(project / "job.json", json.dumps(job))
    if not (project / "project.godot").exists():
        write(project / "project.godot", _SETTINGS)
    godot = program("godot")
    _start(project, godot, "--headless", "--import")
    screen = [program("xvfb-run"), "--auto-servernum", godot, *_ON_A_SCREEN] if draws else [godot, "--headless"]
    _start(project, *screen, "--fixed-fps", "60", "--script", script)
    return read_json(project / "report.json")


def copy_art_of(kit, folder):
    """Without its game: Godot ignores a folder that has a project of its own, and `init` adds none to one."""
    project_file = Path(write(Path(folder, "project.godot"), ""))
    copy_kit(kit, Path(folder))
    project_file.unlink()


def draw(views, project="."):
    """The pixels of each view: {"scene": a path in the project, "size": [w, h]}.

    It may have a "top_left", and be so many "seconds_later" than the view before it.
    """
    return [rgba(Path(project, name)) for name in run("draw.gd", views, project, draws=True)]


@cache
def _cache():
    """One for all runs, since Godot takes a second to fill it."""
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    return folder


def _start(project, *command):
    environment = {**os.environ, "HOME": str(project / ".home"), "GODOT_SILENCE_ROOT_WARNING": "1"}
    environment["XDG_CACHE_HOME"] = _cache()
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "ERROR" not in done.stdout + done.stderr, done.stdout + done.stderr
