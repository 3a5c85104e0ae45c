"""Drives Tiled. It exits 0 on nearly anything, so tests compare pixels and count tiles."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.support import program, read_json, rgba, write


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


def draw_frame(map_file, frame):
    """The pixels of a `Frame` of it. tmxrasterizer draws only the map's box and its layers' offsets."""
    file, room, data = Path(map_file), 200, read_json(Path(map_file).with_suffix(".tmj"))
    text = file.read_text("utf-8")
    for by in (-room, room):
        text = text.replace("</map>", f'<objectgroup offsetx="{by}" offsety="{by}"/></map>')
        empty = f'{{"type": "objectgroup", "visible": true, "offsetx": {by}, "offsety": {by}}},'
        text = text.replace('"layers": [', f'"layers": [{empty}')
    first_corner = data["height"] * data["tilewidth"] // 2 if data["orientation"] == "isometric" else 0
    left, top, (width, height) = room + frame.left + first_corner, room + frame.top, frame.size
    drawn = draw(write(file.with_stem("roomy"), text))[top : top + height, left : left + width]
    background = Image.new("RGBA", frame.size, data.get("backgroundcolor", "#0000"))
    return rgba(Image.alpha_composite(background, Image.fromarray(drawn)))
