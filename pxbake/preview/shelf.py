"""The library as the page lists it: a description and a thumbnail of each thing, and a search through them."""

from typing import Any, NamedTuple

from pxbake.catalogue import describe
from pxbake.preview.cel_sheet import png_of
from pxbake.preview.library import Library, Thing
from pxbake.read.watch import WatchedInputs
from pxbake.search import Label, label_of, search


class _Reading(NamedTuple):
    inputs: WatchedInputs
    label: Label
    # The page fetches the thumbnail again when this changes.
    version: str


class Shelf:
    """Listing reads little, so that the page opens at once. A thumbnail reads the rest, through the same inputs."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._read: dict[Thing, _Reading] = {}
        self._labels: dict[str, Label] = {}

    def listing(self) -> list[dict[str, Any]]:
        now, things = self._library.watcher.version(), self._library.things()
        readings = {id: self._reading(thing, now) for id, thing in things.items()}
        self._labels = {id: reading.label for id, reading in readings.items()}
        return [
            {
                "id": id,
                "kind": thing.kind,
                "name": thing.name,
                "description": readings[id].label.description,
                "own": thing.is_own,
                "version": readings[id].version,
            }
            for id, thing in things.items()
        ]

    def search(self, query: str) -> list[str]:
        """Ids from the last listing, the best first."""
        return search(self._labels, query)

    def thumbnail(self, thing: Thing) -> bytes:
        assert thing.kind != "level" and thing.kind != "spec"
        inputs = self._reading(thing, self._library.watcher.version()).inputs
        return png_of(describe(thing.path, thing.kind, inputs, self._library.options).picture())

    def _reading(self, thing: Thing, now: str) -> _Reading:
        if thing.kind == "level" or thing.kind == "spec":
            return _Reading(self._library.inputs(), Label(thing.name, tags=(thing.kind,)), now)
        if thing not in self._read or self._read[thing].inputs.have_changed():
            inputs = self._library.inputs()
            self._read[thing] = _Reading(inputs, label_of(thing.path, thing.kind, inputs), now)
        return self._read[thing]
