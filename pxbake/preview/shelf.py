"""The library as the page lists it: a description and a thumbnail of each thing."""

from contextlib import suppress
from typing import Any

from pxbake.catalogue import describe
from pxbake.errors import PxbakeError
from pxbake.preview.cel_sheet import png_of
from pxbake.preview.library import Library, Thing
from pxbake.read import values
from pxbake.read.watch import WatchedInputs


class Shelf:
    """Listing reads little, so that the page opens at once. A thumbnail reads the rest, through the same inputs."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._read: dict[Thing, tuple[WatchedInputs, str]] = {}

    def listing(self) -> list[dict[str, Any]]:
        now = self._library.watcher.version()
        return [self._entry(id, thing, now) for id, thing in self._library.things().items()]

    def thumbnail(self, thing: Thing) -> bytes:
        assert thing.kind != "level" and thing.kind != "spec"
        inputs, _ = self._reading(thing, self._library.watcher.version())
        return png_of(describe(thing.path, thing.kind, inputs, self._library.options).picture())

    def _entry(self, id: str, thing: Thing, now: str) -> dict[str, Any]:
        """The page fetches the thumbnail again when `version` changes."""
        description, version = "", now
        if thing.kind != "level" and thing.kind != "spec":
            inputs, version = self._reading(thing, now)
            with suppress(PxbakeError):
                description = inputs.extended(thing.path, thing.kind).read("description", values.text, "")
        return {
            "id": id,
            "kind": thing.kind,
            "name": thing.name,
            "description": description,
            "own": thing.is_own,
            "version": version,
        }

    def _reading(self, thing: Thing, now: str) -> tuple[WatchedInputs, str]:
        if thing not in self._read or self._read[thing][0].have_changed():
            self._read[thing] = self._library.inputs(), now
        return self._read[thing]
