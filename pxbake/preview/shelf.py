"""The library as the page lists it: a description and a thumbnail of each thing, and a search through them."""

from typing import Any

from pxbake.catalogue import describe
from pxbake.preview.cel_sheet import png_of
from pxbake.preview.library import Item, Library
from pxbake.read.watch import WatchedInputs
from pxbake.search import Label, label_of, search


class Shelf:
    """Listing reads nothing, so that the page opens at once. A thumbnail's files are watched once it is asked for."""

    def __init__(self, library: Library) -> None:
        self._library = library
        # With the version from before they were read. The page fetches a thumbnail again when that changes.
        self._read: dict[Item, tuple[WatchedInputs, str]] = {}
        self._for_labels = library.inputs()

    def listing(self) -> list[dict[str, Any]]:
        now = self._library.watcher.version()
        if self._for_labels.have_changed():
            self._for_labels = self._library.inputs()
        return [
            {
                "id": id,
                "kind": thing.kind,
                "name": thing.name,
                "own": thing.is_own,
                "version": self._version(thing, now),
            }
            for id, thing in self._library.things().items()
        ]

    def label(self, thing: Item) -> Label:
        if thing.kind == "level" or thing.kind == "spec":
            return Label(thing.name, tags=(thing.kind,))
        return label_of(thing.path, thing.kind, self._for_labels)

    def search(self, query: str) -> list[str]:
        """Ids, the best first."""
        return search({id: self.label(thing) for id, thing in self._library.things().items()}, query)

    def thumbnail(self, thing: Item) -> bytes:
        assert thing.kind != "level" and thing.kind != "spec"
        self._version(thing, self._library.watcher.version())
        return png_of(describe(thing.path, thing.kind, self._read[thing][0], self._library.options).picture())

    def _version(self, thing: Item, now: str) -> str:
        if thing.kind == "level" or thing.kind == "spec":
            return now
        if thing not in self._read or self._read[thing][0].have_changed():
            self._read[thing] = self._library.inputs(), now
        return self._read[thing][1]
