"""Tiled's XML, from the same data as its JSON. `xml.etree` took half as long again, and can't stream."""

import html
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain, groupby, islice
from typing import Any

from pxbake.disk import marks
from pxbake.read.values import exported_text

Data = dict[str, Any]

# A list's elements, and the element that goes around them, if one does.
_LISTS = {
    "tilesets": ("tileset", None),
    "tiles": ("tile", None),
    "objects": ("object", None),
    "colors": ("wangcolor", None),
    "wangtiles": ("wangtile", None),
    "properties": ("property", "properties"),
    "animation": ("frame", "animation"),
    "wangsets": ("wangset", "wangsets"),
}
_LAYERS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer"}
_CHILDREN = {*_LISTS, "layers", "data", "polygon", "point", "tileoffset", "objectgroup"}
# What JSON must spell out and XML leaves unsaid. Older versions of libGDX throw on the type "string".
_UNSAID: dict[str, Data] = {
    "object": {"name": "", "type": "", "width": 0, "height": 0, "rotation": 0, "visible": True},
    "objectgroup": {"name": "", "type": "objectgroup", "x": 0, "y": 0, "opacity": 1, "visible": True},
    "layer": {"type": "tilelayer"},
    "imagelayer": {"type": "imagelayer"},
    "property": {"type": "string"},
}
_OBJECTS_AT_ONCE = 1024
# A parser reads these as spaces, in an attribute.
_WHITE_SPACE = {ord(each): f"&#{ord(each):02};" for each in "\t\n\r"}
# Lines; and in their place, what is too long to be held at once.
_Lines = list[str | Iterator[str]]


def document(tag: str, data: Data) -> Iterator[str]:
    """What comes as an iterator is written a little at a time: a million objects would fill the memory."""
    lines: _Lines = [f'<?xml version="1.0" encoding="UTF-8"?>\n<!-- {marks.COMMENT} -->\n']
    _add_element(lines, "", tag, data)
    return _joined(lines)


def _joined(lines: _Lines) -> Iterator[str]:
    for kind, run in groupby(lines, type):
        pieces: list[Any] = list(run)
        yield from ["".join(pieces)] if kind is str else chain(*pieces)


def _objects(objects: Iterator[Data], indent: str) -> Iterator[str]:
    while some := list(islice(objects, _OBJECTS_AT_ONCE)):
        lines: _Lines = []
        for each in some:
            _add_element(lines, indent, "object", each)
        yield from _joined(lines)


def _add_element(lines: _Lines, indent: str, tag: str, data: Mapping[str, Any]) -> None:
    opening, unsaid, inner = f"{indent}<{tag}", _UNSAID.get(tag, {}), _Lines()
    for key, value in data.items():
        if key in unsaid and value == unsaid[key]:
            continue
        if key == "image":
            size = {side: data[f"image{side}"] for side in ("width", "height")}
            _add_element(inner, f"{indent} ", key, {"source": value, **size})
        elif key in _CHILDREN:
            _add_children(inner, f"{indent} ", key, value)
        elif key not in ("imagewidth", "imageheight"):
            opening += f' {key}="{value if type(value) is int else _text(key, value)}"'
    lines += [f"{opening}>\n", *inner, f"{indent}</{tag}>\n"] if inner else [f"{opening} />\n"]


def _add_children(lines: _Lines, indent: str, key: str, value: Any) -> None:
    if key == "data":
        rows = (f",\n{row}" for row in value)
        lines += [f'{indent}<data encoding="csv">\n{next(value)}', rows, f"\n{indent}</data>\n"]
    elif key == "polygon":
        _add_element(lines, indent, key, {"points": " ".join(f"{point['x']:g},{point['y']:g}" for point in value)})
    elif key == "point":
        _add_element(lines, indent, key, {})
    elif key == "layers":
        for layer in value:
            _add_element(lines, indent, _LAYERS[layer["type"]], layer)
    elif isinstance(value, dict):
        _add_element(lines, indent, key, value)
    elif not isinstance(value, list):
        lines.append(_objects(value, indent))
    elif value:
        (tag, around), inner = _LISTS[key], _Lines()
        for each in value:
            _add_element(inner, f"{indent} " if around else indent, tag, each)
        lines += [f"{indent}<{around}>\n", *inner, f"{indent}</{around}>\n"] if around else inner


@lru_cache(1024)
def _escaped(text: str) -> str:
    return html.escape(exported_text(text)).translate(_WHITE_SPACE)


def _text(key: str, value: Any) -> str:
    """A property's value is written as it is; Tiled's own switches are 0 or 1."""
    if isinstance(value, str):
        return _escaped(value)
    if key == "wangid":
        return ",".join(map(str, value))
    if key == "value":
        return str(value).lower()
    return f"{value:g}" if key == "probability" else f"{value:.15g}"
