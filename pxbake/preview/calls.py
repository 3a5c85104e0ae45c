"""What the page can ask of the server."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pxbake.errors import PxbakeError
from pxbake.preview.assets import EdgeView, MaterialView, SpriteView
from pxbake.preview.burning import Fires
from pxbake.preview.cel_sheet import png_of
from pxbake.preview.flames import FlameView
from pxbake.preview.library import Library, Thing, ThingKind
from pxbake.preview.shelf import Shelf
from pxbake.preview.takeaway import picture_file
from pxbake.preview.view import View
from pxbake.preview.world import LevelView, SheetView
from pxbake.preview.world_set import WorldSet
from pxbake.read import values
from pxbake.read.table import Table
from pxbake.read.watch import Kept

Call = Callable[[Table], bytes | dict[str, Any]]


class Calls:
    """A request has the `id` of a thing, and the page's `edits` of it."""

    def __init__(self, library: Library) -> None:
        self._library, self._shelf, self._fires = library, Shelf(library), Fires(library)
        self._world = Kept(library.inputs, lambda inputs: WorldSet(library.spec(), library.options, inputs))
        self._views: dict[ThingKind, Callable[[Thing, Library], View]] = {
            "material": MaterialView,
            "edge": EdgeView,
            "sprite": SpriteView,
            "scene": FlameView,
            "level": lambda thing, library: LevelView(thing, library, self._world.get()),
            "spec": lambda thing, library: SheetView(thing, library, self._world.get()),
        }
        self.by_name: dict[str, Call] = {
            "version": self._version,
            "library": lambda _: {"things": self._shelf.listing()},
            "thumbnail": lambda request: self._thumbnail(self._thing(request)),
            "show": self._show,
            "picture": lambda request: picture_file(self._view(self._thing(request)).clip(request.table("edits"))),
            "flame": lambda request: self._fires.frame(self._thing(request), request),
        }

    def _version(self, request: Table) -> dict[str, Any]:
        """Every project is served at the same address, so the page keeps the work on each under its `project`."""
        return {
            "version": self._library.watcher.version(),
            "project": f"{zlib.crc32(bytes(Path.cwd())):08x}",
            "start": self._library.start,
        }

    def _show(self, request: Table) -> dict[str, Any]:
        """As much as can be said: an edit that fails leaves the controls with which to mend it."""
        answer: dict[str, Any] = {}
        try:
            view = self._view(self._thing(request))
            answer["facts"] = view.facts
            answer["controls"] = [control._asdict() | {"label": control.label} for control in view.controls]
            shown = view.show(request.table("edits"))
            is_held = request.read("held", values.text, "") == shown.picture.get("sheetId")
            answer |= {
                "picture": {**shown.picture, **({} if is_held else shown.lasting)},
                "texts": [text._asdict() for text in shown.texts],
                "file": shown.file,
                "ramps": shown.ramps,
            }
        except PxbakeError as error:
            answer["error"] = str(error)
        return answer

    def _thumbnail(self, thing: Thing) -> bytes:
        if thing.kind == "level":
            return png_of(LevelView(thing, self._library, self._world.get()).thumbnail())
        return png_of(self._world.get().stacked) if thing.kind == "spec" else self._shelf.thumbnail(thing)

    def _thing(self, request: Table) -> Thing:
        return self._library.thing(request.require("id", values.text))

    def _view(self, thing: Thing) -> View:
        return self._views[thing.kind](thing, self._library)
