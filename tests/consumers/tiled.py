"""Drives Tiled. It exits 0 on nearly anything, so tests compare pixels and count tiles."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import program, read_json, rgba


def run(name, *arguments):
    with TemporaryDirectory() as home:
        settings = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME"], home)
        environment = {**os.environ, **settings, "QT_QPA_PLATFORM": "offscreen"}
        subprocess.run([program(name), *map(str, arguments)], env=environment, check=True, capture_output=True)


def draw(map_file, *flags):
    """The pixels of a .tmx or .tmj. `flags` are tmxrasterizer's."""
    with TemporaryDirectory() as folder:
        run("tmxrasterizer", "--no-smoothing", *flags, map_file, f"{folder}/drawn.png")
        return rgba(f"{folder}/drawn.png")


def read(file):
    """What Tiled understood of a tile set or a map, as its JSON. A map has its tile sets embedded."""
    export = ["--export-tileset"] if Path(file).suffix == ".tsx" else ["--embed-tilesets", "--export-map"]
    seen = Path(f"{file}.seen")
    run("tiled", *export, "json", file, seen)
    return read_json(seen)
