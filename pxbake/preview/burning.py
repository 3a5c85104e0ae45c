"""Flames that burn a frame at a time, under the pointer."""

import struct
import threading
from itertools import pairwise

from pxbake.errors import PxbakeError
from pxbake.fire.colors import Coloring
from pxbake.fire.heat import Burner, burn_loop, warm_up_steps
from pxbake.fire.patch import COLD, Patch
from pxbake.fire.render import check_scene
from pxbake.fire.sources import Fuel, Line, heat_of
from pxbake.picture import Picture
from pxbake.preview.flames import FlameView, read_stroke, read_strokes
from pxbake.preview.library import Item, Library
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.workers import Workers

_MOST_PAGES = 4
_MOST_PAUSED_PIXELS = 2**28


class Fires:
    """One for each page that is open."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._fires: dict[str, _Fire] = {}
        self._lock = threading.Lock()

    def frame(self, thing: Item, request: Table) -> bytes:
        """The width, the height and the frame's number, as 32-bit numbers, and then RGBA."""
        page, edits = request.require("page", values.text), request.table("edits")
        with self._lock:
            fire = self._fires.pop(page, None)
            if fire is None or not fire.is_of(thing, edits):
                fire = _Fire(thing, self._library, edits, fire)
            self._fires = dict([*self._fires.items(), (page, fire)][-_MOST_PAGES:])
            fire.light(fire.placed(read_strokes(edits)))
            if "paused_at" in request:
                fire.seek(request.require("paused_at", values.whole()))
            else:
                fire.step(fire.placed([read_stroke(request.table("pointer"))]) if "pointer" in request else [])
            picture = fire.picture()
            return struct.pack("<3I", *picture.size, fire.frame) + picture.to_rgba().tobytes()


class _Fire:
    """A scene at one tuning. It takes over the heat of the one before it, so that turning a knob puts nothing out."""

    def __init__(self, thing: Item, library: Library, edits: Table, before: "_Fire | None") -> None:
        self._thing, self._tuning = thing, _all_but_strokes(edits)
        self._view = FlameView(thing, library)
        self._scene = scene = self._view.scene(edits)
        check_scene(scene)
        self._burner = Burner(scene.flame, scene.size, scene.frames, scene.take.seed)
        self._fuel = Fuel(scene.sources, self._burner.canvas, scene.flame.wrap, scene.frames)
        self._coloring = Coloring(scene, Workers(1))
        self._strokes: list[Line] = []
        self._lit = COLD
        self._loop: list[Patch] = []
        self._heat: Patch = COLD
        self.frame: int = 0
        if before and (before._thing, before._scene.size) == (thing, scene.size):
            self._heat, self.frame = before._heat, before.frame

    def is_of(self, thing: Item, edits: Table) -> bool:
        return (thing, _all_but_strokes(edits)) == (self._thing, self._tuning) and not self._view.inputs.have_changed()

    def placed(self, strokes: list[Line]) -> list[Line]:
        return self._view.placed(strokes, self._scene)

    def light(self, strokes: list[Line]) -> None:
        """While a stroke grows, only its new segments are drawn."""
        if strokes == self._strokes:
            return
        old, new = _segments(self._strokes), _segments(strokes)
        kept = len(old) if new[: len(old)] == old else 0
        self._lit = self._drawn(new[kept:], self._lit if kept else COLD)
        self._strokes, self._loop = strokes, []

    def step(self, trail: list[Line]) -> None:
        self.frame = (self.frame + 1) % self._scene.frames
        fuel = [*self._fuel.at(self.frame), self._lit, self._drawn(trail) if trail else COLD]
        self._heat = self._burner.step(self._heat, fuel, self.frame)

    def seek(self, frame: int) -> None:
        """To a frame of the very loop that `pxbake fire` writes."""
        scene = self._scene._replace(sources=[*self._scene.sources, *self._strokes])
        if not self._loop:
            check_scene(scene)
            if scene.size[0] * scene.size[1] * scene.frames > _MOST_PAUSED_PIXELS:
                raise PxbakeError("this loop is too large to step through", hint="lower the frames, or play it")
            fuel = Fuel(scene.sources, self._burner.canvas, scene.flame.wrap, scene.frames)
            warm_up = warm_up_steps(scene.flame, scene.size[1])
            self._loop = list(burn_loop(self._burner, fuel, scene.frames, warm_up, lambda: None))
        self.frame = frame % scene.frames
        self._heat = self._loop[self.frame]

    def picture(self) -> Picture:
        coloring = self._coloring
        return Picture(coloring.frame(self._heat, self.frame), coloring.palette, coloring.transparent)

    def _drawn(self, lines: list[Line], over: Patch = COLD) -> Patch:
        check_scene(self._scene._replace(sources=list(lines)))
        return heat_of(lines, self._burner.canvas, self._scene.flame.wrap, over)


def _all_but_strokes(edits: Table) -> dict[str, object]:
    return {key: entry.value for key, entry in edits.items() if key != "strokes"}


def _segments(strokes: list[Line]) -> list[Line]:
    return [line._replace(points=ends) for line in strokes for ends in pairwise(line.points[:1] + line.points)]
