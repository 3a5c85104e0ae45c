"""Finds things by their names, tags and descriptions, for `pxbake list`, the gallery and the preview."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from pxbake.errors import PxbakeError
from pxbake.read import values
from pxbake.read.inputs import Inputs, folded
from pxbake.read.kinds import Kind
from pxbake.read.table import Table

Id = TypeVar("Id")
# The tag of a ground that is quiet enough to stand on.
CALM = "calm"
# How well a word fits, the best first.
_NAME, _TAG, _START_OF_NAME_OR_TAG, _DESCRIPTION, _NO_FIT = range(5)


class Label(NamedTuple):
    """What is known of a thing without loading it."""

    name: str
    description: str = ""
    tags: tuple[str, ...] = ()


def read_tags(table: Table) -> tuple[str, ...]:
    return table.read("tags", _parse_tags, ())


def label_of(path: Path, kind: Kind, inputs: Inputs) -> Label:
    """A file that is broken still has its name."""
    with suppress(PxbakeError):
        table = inputs.extended(path, kind)
        return Label(path.stem, table.read("description", values.text, ""), read_tags(table))
    return Label(path.stem)


def search(labels: Mapping[Id, Label], query: str = "") -> list[Id]:
    """Those that fit every word: calm grounds first, then the closest fits, and else in the order given."""
    words = _words(query)
    fits = {id: [_fit(word, label) for word in words] for id, label in labels.items()}
    found = [id for id in labels if _NO_FIT not in fits[id]]
    # A mention in a description is too loose a fit to put a ground first.
    return sorted(found, key=lambda id: (_DESCRIPTION in fits[id], CALM not in labels[id].tags, sum(fits[id])))


def _fit(word: str, label: Label) -> int:
    name, tags = _words(label.name), _words(" ".join(label.tags))
    if _is_among(word, name):
        return _NAME if len(name) == 1 else _TAG
    if _is_among(word, tags):
        return _TAG
    if any(each.startswith(word) for each in (*name, *tags)):
        return _START_OF_NAME_OR_TAG
    return _DESCRIPTION if _is_among(word, _words(label.description)) else _NO_FIT


def _is_among(word: str, words: Sequence[str]) -> bool:
    """Either may be the plural of the other."""
    return any(word in (each, f"{each}s", f"{each}es") or each in (f"{word}s", f"{word}es") for each in words)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def _parse_tags(written: object) -> tuple[str, ...]:
    if not isinstance(written, list) or not all(isinstance(tag, str) for tag in written):
        raise values.wrong_type("a list of words", written, 'write tags = ["tree", "forest"]')
    return tuple(dict.fromkeys(map(folded, written)))
