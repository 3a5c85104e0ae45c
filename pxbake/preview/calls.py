"""What the page can ask of the server."""

import uuid
import zlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from pxbake.errors import PxbakeError, quote
from pxbake.preview.assets import EdgeView, MaterialView, SpriteView
from pxbake.preview.burning import Fires
from pxbake.preview.cel_sheet import png_of
from pxbake.preview.figures import FigureView
from pxbake.preview.flames import FlameView
from pxbake.preview.fonts import FontView
from pxbake.preview.library import Item, ItemKind, Library
from pxbake.preview.shelf import Shelf
from pxbake.preview.view import View
from pxbake.preview.world.views import LevelView, SheetView
from pxbake.preview.world.world_set import WorldSet
from pxbake.read import values
from pxbake.read.inputs import Inputs
from pxbake.read.table import Located, Table
from pxbake.read.watch import Cached

Call = Callable[[Table], bytes | dict[str, Any]]
_VIEWS_KEPT = 8
_THUMBNAIL_SIDE = 256


class Calls:
    """A request has the `id` of a thing, the page's `edits` and `looks` of it, and the `version` that it last heard."""

    def __init__(self, library: Library) -> None:
        self._library, self._shelf, self._fires = library, Shelf(library), Fires(library)
        self._run = uuid.uuid4().hex
        self._world = Cached(library.inputs, self._bake_world)
        self._views: dict[ItemKind, Callable[[Item, Library], View]] = {
            "material": MaterialView,
            "edge": EdgeView,
            "sprite": SpriteView,
            "scene": FlameView,
            "font": FontView,
            "figure": lambda thing, library: FigureView(thing, library, self._level),
            "gear": lambda thing, library: FigureView(thing, library, self._level),
            "level": lambda thing, library: LevelView(thing, library, self._world),
            "spec": lambda thing, library: SheetView(thing, library, self._world.get()),
        }
        # No file is looked at again while a slider moves or a stroke grows.
        self._view_at = lru_cache(_VIEWS_KEPT)(lambda id, version: self._new_view(library.thing(id)))
        self.by_name: dict[str, Call] = {
            "version": self._version,
            "library": lambda _: {"things": self._shelf.listing(), "newLevels": library.new_levels_start()},
            "search": lambda request: {"ids": self._shelf.search(request.require("query", values.text))},
            "label": lambda request: self._shelf.label(self._thing(request))._asdict(),
            "thumbnail": lambda request: self._thumbnail(self._thing(request)),
            "show": self._show,
            "picture": lambda request: self._view(request).download(*_edits_and_looks(request)).data(),
            "flame": lambda request: self._fires.frame(self._thing(request), request),
            "change": self._change,
            "pick": lambda request: self._level(request).picked_at(request),
            "merge": lambda request: self._level(request).merge(request),
        }

    def _version(self, request: Table) -> dict[str, Any]:
        """Every project is served at the same address, so the page keeps the work on each under its `project`."""
        ids = zlib.crc32(repr(list(self._library.things())).encode())
        return {
            "version": f"{self._library.watcher.version()} {ids}",
            "run": self._run,
            "project": f"{zlib.crc32(bytes(Path.cwd())):08x}",
            "home": Path.cwd().resolve().as_posix(),
            "start": self._library.start,
        }

    def _show(self, request: Table) -> dict[str, Any]:
        """As much as can be said: an edit that fails leaves the controls with which to mend it."""
        answer: dict[str, Any] = {}
        try:
            view = self._view(request)
            answer["facts"] = view.facts
            answer["controls"] = [control._asdict() | {"label": control.label} for control in view.controls]
            shown = view.show(*_edits_and_looks(request))
            is_held = request.read("held", values.text, "") == shown.picture.get("sheetId")
            answer |= shown._asdict() | {
                "picture": {**shown.picture, **({} if is_held else shown.lasting)},
                "texts": [text._asdict() for text in shown.texts],
                "lasting": None,
            }
        except PxbakeError as error:
            answer["error"] = str(error)
        return answer

    def _change(self, request: Table) -> dict[str, Any]:
        """The level's new text, and how that looks."""
        edits, looks = _edits_and_looks(request)
        text, spot = self._level(request).changed(edits, looks, request.table("change"))
        picked = spot and spot._asdict()
        after = {"edits": {"level": text}, "looks": looks.overridden(Table.of({"picked": picked}))}
        after_change = Table({**request, **{key: Located(value, key) for key, value in after.items()}})
        return {"level": text, "picked": picked, "shown": self._show(after_change)}

    def _thumbnail(self, thing: Item) -> bytes:
        view = self._new_view(thing) if thing.kind in ("level", "spec") else None
        if isinstance(view, LevelView | SheetView):
            return png_of(view.thumbnail().thinned(_THUMBNAIL_SIDE))
        return self._shelf.thumbnail(thing)

    def _bake_world(self, inputs: Inputs) -> WorldSet:
        spec = self._library.spec()
        assert spec
        return WorldSet(spec.path, self._library.options, inputs)

    def _thing(self, request: Table) -> Item:
        return self._library.thing(request.require("id", values.text))

    def _new_view(self, thing: Item) -> View:
        return self._views[thing.kind](thing, self._library)

    def _view(self, request: Table) -> View:
        version = request.read("version", values.text, "") or self._version(request)["version"]
        return self._view_at(request.require("id", values.text), version)

    def _level(self, request: Table) -> LevelView:
        if not isinstance(view := self._view(request), LevelView):
            raise PxbakeError(f"{quote(request['id'].value)} is not a level")
        return view


def _edits_and_looks(request: Table) -> tuple[Table, Table]:
    return request.table("edits"), request.table("looks")
