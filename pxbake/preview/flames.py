"""The page's Fire tab: a flame that burns a frame at a time, and the drawing as a scene file."""

import threading
from itertools import pairwise
from pathlib import Path
from typing import Any

import tomli_w

from pxbake.errors import PxbakeError
from pxbake.fire.colors import Coloring
from pxbake.fire.heat import Burner
from pxbake.fire.patch import COLD, Patch
from pxbake.fire.render import check_scene
from pxbake.fire.scene import Scene, load_scene
from pxbake.fire.source_tables import line_width, points, usual_width
from pxbake.fire.sources import Line, heat_of
from pxbake.picture import Picture
from pxbake.preview.library import Library, command_line, fingerprint
from pxbake.read import values
from pxbake.read.inputs import Inputs, is_path
from pxbake.read.table import Table
from pxbake.workers import Workers

_MOST_PAGES = 4
_LARGEST_SIDE = 2048


class _LiveFire:
    """One page's flame."""

    def __init__(self, scene: Scene) -> None:
        if max(scene.size) > _LARGEST_SIDE:
            raise PxbakeError(f"this scene is too large to burn live; the limit is {_LARGEST_SIDE:,} pixels a side")
        # The knobs, and the state of the files, that the scene was loaded with.
        self.basis: object = None
        self.files: list[Path] = []
        self._heat, self._lit, self._frame = COLD, COLD, 0
        self._strokes: object = None
        self._segments: list[Line] = []
        self.tune(scene)

    def tune(self, scene: Scene) -> None:
        check_scene(scene)
        self.scene = scene
        self._burner = Burner(scene.flame, scene.size, scene.frames, scene.take.seed)
        self._coloring = Coloring(scene, Workers(1))
        self._strokes, self._segments, self._lit = None, [], COLD

    def step(self, request: Table) -> Picture:
        if (strokes := request.read("strokes", lambda written: written, None)) != self._strokes:
            self._light(_strokes(request))
            self._strokes = strokes
        trail = self._drawn([_line(request.table("pointer"))]) if "pointer" in request else COLD
        self._heat = self._burner.step(self._heat, [self._lit, trail], self._frame)
        self._frame += 1
        indices = self._coloring.frame(self._heat, self._frame)
        return Picture(indices, self._coloring.palette, self._coloring.transparent)

    def _light(self, strokes: list[Line]) -> None:
        """While a stroke grows, only its new segments are drawn."""
        segments = [line._replace(points=ends) for line in strokes for ends in pairwise(line.points[:1] + line.points)]
        kept = len(self._segments) if segments[: len(self._segments)] == self._segments else 0
        self._lit, self._segments = self._drawn(segments[kept:], self._lit if kept else COLD), segments

    def _drawn(self, lines: list[Line], over: Patch = COLD) -> Patch:
        check_scene(self.scene._replace(sources=list(lines)))
        return heat_of(lines, self._burner.canvas, self.scene.flame.wrap, over)


class Flames:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._pages: dict[tuple[str, str], _LiveFire] = {}
        self._lock = threading.Lock()

    def describe(self, request: Table) -> dict[str, Any]:
        scene = self._scene(request, self._library.inputs())
        knobs = scene.flame._asdict()
        # These two place a ramp's colours.
        unused = () if scene.ramp else ("edge", "core")
        return {
            "size": scene.size,
            "fps": scene.fps,
            "command": command_line(["pxbake", "fire", "drawing.toml", *self._library.flags()]),
            "width": usual_width(scene.sources),
            "knobs": {name: value for name, value in knobs.items() if name not in unused},
        }

    def frame(self, request: Table) -> bytes:
        """The next frame, as RGBA bytes."""
        page = request.require("page", values.text), request.require("name", values.text)
        asked = {name: entry.value for name, entry in request.table("set").items()}
        with self._lock:
            fire = self._pages.get(page)
            if fire is None or fire.basis != (asked, fingerprint(fire.files)):
                inputs = self._library.inputs()
                scene = self._scene(request, inputs)
                if fire is None or scene.size != fire.scene.size:
                    fire = _LiveFire(scene)
                else:
                    fire.tune(scene)
                fire.files, fire.basis = list(inputs.paths), (asked, fingerprint(inputs.paths))
            self._pages.pop(page, None)
            self._pages = dict([*self._pages.items(), (page, fire)][-_MOST_PAGES:])
            return fire.step(request).to_rgba().tobytes()

    def download(self, request: Table) -> dict[str, Any]:
        self._scene(request, self._library.inputs())
        strokes = _strokes(request)
        if not strokes:
            raise PxbakeError("nothing is drawn yet", hint="drag on the picture to lay a stroke")
        reference = self._library.reference(request["name"].value, "scene")
        document = {
            "description": "Drawn in pxbake preview",
            "extends": Path(reference).resolve().as_posix() if is_path(reference) else reference,
            "flame": {name: entry.value for name, entry in request.table("set").items()},
        }
        # Points as text stay on one line, where tomli-w would give each number its own.
        sources = (
            {"stroke": " ".join(f"{x:g},{y:g}" for x, y in line.points), "width": line.width} for line in strokes
        )
        return {"toml": tomli_w.dumps(document) + "".join(f"\n[[source]]\n{tomli_w.dumps(each)}" for each in sources)}

    def _scene(self, request: Table, inputs: Inputs) -> Scene:
        reference = self._library.reference(request.require("name", values.text), "scene")
        return load_scene(reference, inputs, self._library.options.overridden(request.only("set")))


def _strokes(request: Table) -> list[Line]:
    return [_line(table) for table in request.tables("strokes")]


def _line(table: Table) -> Line:
    return Line(table.require("points", points), table.require("width", line_width))
