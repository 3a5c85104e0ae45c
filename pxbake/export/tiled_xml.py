"""Tiled's XML, from the same data as its JSON."""

from collections.abc import Iterator, Mapping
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
_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#09;"}
)


def document(tag: str, data: Data) -> str:
    return "\n".join(
        ['<?xml version="1.0" encoding="UTF-8"?>', f"<!-- {marks.COMMENT} -->", *_lines(tag, data, ""), ""]
    )


def _lines(tag: str, data: Mapping[str, Any], indent: str) -> Iterator[str]:
    attributes = ""
    inner: list[str] = []
    for key, value in data.items():
        if key == "image":
            size = {side: data[f"image{side}"] for side in ("width", "height")}
            inner += _lines("image", {"source": value, **size}, indent + " ")
        elif key == "wangid":
            attributes += f' wangid="{",".join(map(str, value))}"'
        elif isinstance(value, list | dict) or key == "data":
            inner += _children(key, value, indent + " ")
        elif key not in ("imagewidth", "imageheight"):
            attributes += f' {key}="{_text(key, value)}"'
    yield from (
        [f"{indent}<{tag}{attributes}>", *inner, f"{indent}</{tag}>"] if inner else [f"{indent}<{tag}{attributes} />"]
    )


def _children(key: str, value: Any, indent: str) -> Iterator[str]:
    if key == "data":
        yield f'{indent}<data encoding="csv">\n{value}\n{indent}</data>'
    elif key == "polygon":
        yield from _lines(key, {"points": " ".join(f"{point['x']:g},{point['y']:g}" for point in value)}, indent)
    elif key == "layers":
        for layer in value:
            yield from _lines(_LAYERS[layer["type"]], {name: layer[name] for name in layer if name != "type"}, indent)
    elif isinstance(value, dict):
        yield from _lines(key, value, indent)
    else:
        tag, around = _LISTS[key]
        inner = [line for each in value for line in _lines(tag, each, indent + " " * bool(around))]
        yield from [f"{indent}<{around}>", *inner, f"{indent}</{around}>"] if around and inner else inner


def _text(key: str, value: str | float) -> str:
    """A property's value is written as it is; Tiled's own switches are 0 or 1."""
    if isinstance(value, str):
        return exported_text(value).translate(_ESCAPES)
    if key == "value":
        return str(value).lower()
    return f"{value:g}" if key == "probability" else f"{value:.15g}"
