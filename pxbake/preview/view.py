"""What every kind of thing offers the page."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from pxbake.picture import Clip
from pxbake.preview.controls import Control
from pxbake.preview.takeaway import Text
from pxbake.read.table import Table


class Shown(NamedTuple):
    picture: dict[str, Any]
    texts: Sequence[Text]
    # The name under which the picture is downloaded.
    file: str
    ramps: Sequence[Sequence[str]] = ()
    # More of the picture, which a page that holds its `sheetId` has already.
    lasting: Mapping[str, Any] = {}


class View(Protocol):
    """A thing whose files have been read. `edits` are the page's changes to it, by their controls' keys."""

    controls: list[Control]
    # What the page needs whether or not the edits bake.
    facts: dict[str, Any]

    def show(self, edits: Table) -> Shown: ...

    def clip(self, edits: Table) -> Clip:
        """The picture to download."""
