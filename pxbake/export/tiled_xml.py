"""Tiled's XML, from the same data as its JSON."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring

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
_LATER = "later"


def document(tag: str, data: Data) -> Iterator[str]:
    """What comes as an iterator is written a little at a time: a tree of a million objects would fill the memory."""
    later: list[Iterator[str]] = []
    root = _element(tag, data, later)
    indent(root, " ")
    first, *rest = (text.rstrip(" ") for text in tostring(root, "unicode").split(f"<!--{_LATER}-->\n"))
    yield f'<?xml version="1.0" encoding="UTF-8"?>\n<!-- {marks.COMMENT} -->\n{first}'
    for pieces, after in zip(later, rest, strict=True):
        yield from pieces
        yield after
    yield "\n"


def _objects(objects: Iterator[Data]) -> Iterator[str]:
    while some := [_element("object", each, []) for each in islice(objects, _OBJECTS_AT_ONCE)]:
        # With no tag, only its children are written.
        batch = Element(None)  # type: ignore[type-var]
        batch.extend(some)
        indent(batch, " ", level=1)
        yield f"  {tostring(batch, 'unicode').strip()}\n"


def _csv(rows: Iterator[str]) -> Iterator[str]:
    yield next(rows)
    yield from (f",\n{row}" for row in rows)
    yield "\n"


def _element(tag: str, data: Mapping[str, Any], later: list[Iterator[str]]) -> Element:
    element, unsaid = Element(tag), _UNSAID.get(tag, {})
    for key, value in data.items():
        if key in unsaid and value == unsaid[key]:
            continue
        if key == "image":
            size = {side: data[f"image{side}"] for side in ("width", "height")}
            element.append(_element(key, {"source": value, **size}, later))
        elif key in _CHILDREN:
            _add_children(element, key, value, later)
        elif key not in ("imagewidth", "imageheight"):
            element.set(key, str(value) if type(value) is int else _text(key, value))
    return element


def _add_children(parent: Element, key: str, value: Any, later: list[Iterator[str]]) -> None:
    if key == "data":
        SubElement(parent, key, encoding="csv").append(Comment(_LATER))
        later.append(_csv(value))
    elif key == "polygon":
        SubElement(parent, key, points=" ".join(f"{point['x']:g},{point['y']:g}" for point in value))
    elif key == "point":
        SubElement(parent, key)
    elif key == "layers":
        parent.extend([_element(_LAYERS[layer["type"]], layer, later) for layer in value])
    elif isinstance(value, dict):
        parent.append(_element(key, value, later))
    elif isinstance(value, Iterator):
        parent.append(Comment(_LATER))
        later.append(_objects(value))
    elif value:
        tag, around = _LISTS[key]
        (SubElement(parent, around) if around else parent).extend([_element(tag, each, later) for each in value])


def _text(key: str, value: Any) -> str:
    """A property's value is written as it is; Tiled's own switches are 0 or 1."""
    if isinstance(value, str):
        return exported_text(value)
    if key == "wangid":
        return ",".join(map(str, value))
    if key == "value":
        return str(value).lower()
    return f"{value:g}" if key == "probability" else f"{value:.15g}"
