"""What every kind of thing offers the page."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from pxbake.preview.controls import Control
from pxbake.preview.takeaway import Download, Text
from pxbake.read.table import Table


class Shown(NamedTuple):
    picture: dict[str, Any]
    texts: Sequence[Text]
    # The name under which the picture is downloaded.
    file: str
    ramps: Sequence[Sequence[str]] = ()
    # More of the picture, which a page that holds its `sheetId` has already.
    lasting: Mapping[str, Any] = {}
    remarks: Sequence[str] = ()
    # By a control's key: why it changes nothing now.
    idle: Mapping[str, str] = {}
    # The command's error, where there is still a picture to work on.
    refusal: str = ""


class View(Protocol):
    """A thing whose files have been read.

    `edits` are the page's changes to it, by their controls' keys. `looks` are ways of showing it, which bake nothing.
    """

    controls: list[Control]
    # What the page needs whether or not the edits bake.
    facts: dict[str, Any]

    def show(self, edits: Table, looks: Table) -> Shown: ...

    def download(self, edits: Table, looks: Table) -> Download: ...


def spot(box: Sequence[int], label: str, title: str = "", is_chosen: bool = False, **click: Any) -> dict[str, Any]:
    """A labelled part of the picture. `click` is the `edit` or the `look` that clicking it makes."""
    return {"box": box, "label": label, "title": title, "isChosen": is_chosen, **click}
