"""The spelling of Godot's text files: values, the resources that a file refers to, and the nodes of a scene."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from pxbake.color.rgb import Rgb
from pxbake.disk import marks
from pxbake.sheet.description import Property, Sheet
from pxbake.sheet.polygons import Point, Polygon

# Text is Godot's own spelling already, a pair is a Vector2, and None leaves a setting at its default.
Setting = str | bool | float | tuple[float, float] | None
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"})
_IN_A_NODE_PATH = re.compile(r'[.:@/"%\\]')


def literal(value: Property) -> str:
    return f'"{value.translate(_ESCAPES)}"' if isinstance(value, str) else str(value).lower()


def color(rgb: Rgb, digits: int) -> str:
    return "Color({}, {}, {}, 1)".format(*(round(channel / 255, digits) for channel in rgb))


@lru_cache(1024)
def outline(polygon: Polygon, origin: Point) -> str:
    points = ", ".join(f"{x - origin[0]:g}, {y - origin[1]:g}" for x, y in polygon)
    return f"PackedVector2Array({points})"


def region(sheet: Sheet, cell: int, size: tuple[int, int]) -> str:
    return f"Rect2{(*sheet.packing.corner(cell), *size)}"


class Resources:
    """Each method gives a reference, and `sections` then declares them all. `folder` leads to the sheets."""

    def __init__(self, folder: str = "") -> None:
        self._folder = folder
        self._files: dict[tuple[str, str], int] = {}
        self._lit: dict[str, int] = {}
        self._inner: dict[str, str] = {}

    def file(self, kind: str, path: str) -> str:
        return f'ExtResource("{self._files.setdefault((kind, path), len(self._files) + 1)}")'

    def beside(self, kind: str, name: str) -> str:
        """Of a file in the sheets' folder."""
        return self.file(kind, self._folder + name)

    def inner(self, kind: str, name: str, /, **settings: Setting) -> str:
        """Of a resource that lies in the file itself."""
        self._inner[name] = f'\n[sub_resource type="{kind}" id="{name}"]\n{_lines(settings)}'
        return f'SubResource("{name}")'

    def texture(self, sheet: Sheet) -> str:
        """Its image; with a normal map, the two as one CanvasTexture."""
        colors = self.beside("Texture2D", sheet.image)
        if not sheet.normal_map:
            return colors
        name = f"lit_{self._lit.setdefault(sheet.image, len(self._lit))}"
        normals = self.beside("Texture2D", sheet.normal_map)
        return self.inner("CanvasTexture", name, diffuse_texture=colors, normal_texture=normals)

    def sections(self) -> Iterator[str]:
        for (kind, path), number in self._files.items():
            yield f'[ext_resource type="{kind}" path={literal(path)} id="{number}"]\n'
        yield from self._inner.values()

    def document(self, kind: str, lines: Iterable[str]) -> str:
        """A whole `.tres`. `lines` may still add references as they are read."""
        body = "\n".join([*lines, ""])
        return f'[gd_resource type="{kind}" format=3]\n; {marks.COMMENT}\n\n{"".join(self.sections())}\n{body}'


class Node:
    """A place in a scene's tree. `parent` is a path, or None for the root."""

    def __init__(self, name: str, parent: str | None = None) -> None:
        self._name, self._parent = _IN_A_NODE_PATH.sub("_", name), parent
        self._children: Counter[str] = Counter()

    def child(self, wanted: str) -> "Node":
        """A second child of one name is numbered: `door`, `door 2`."""
        name = wanted = _IN_A_NODE_PATH.sub("_", wanted)
        while name in self._children:
            self._children[wanted] += 1
            name = f"{wanted} {self._children[wanted]}"
        self._children[name] = 1
        return Node(name, "." if self._parent is None else f"{self._parent}/{self._name}".removeprefix("./"))

    def text(self, kind: str, group: str = "", /, **settings: Setting) -> str:
        """`kind` is a class, or a reference to the scene that it is an instance of."""
        head = f"[node name={literal(self._name)}"
        head += f' type="{kind}"' if kind.isidentifier() else ""
        head += "" if self._parent is None else f" parent={literal(self._parent)}"
        head += f" groups=[{literal(group)}]" if group else ""
        head += "" if kind.isidentifier() else f" instance={kind}"
        return f"\n{head}]\n{_lines(settings)}"


def _lines(settings: dict[str, Setting]) -> str:
    return "".join(f"{key} = {_spelled(value)}\n" for key, value in settings.items() if value is not None)


def _spelled(value: str | bool | float | tuple[float, float]) -> str:
    if isinstance(value, tuple):
        return f"Vector2({value[0]:.10g}, {value[1]:.10g})"
    return value if isinstance(value, str) else literal(value)
