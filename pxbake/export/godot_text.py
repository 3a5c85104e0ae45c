"""The spelling of Godot's text files: values, the resources that a file refers to, and the nodes of a scene."""

import re
from collections import Counter
from collections.abc import Iterator

from pxbake.sheet.description import Property, Sheet

# Text is Godot's own spelling already, a pair is a Vector2, and None leaves a setting at its default.
Setting = str | bool | float | tuple[float, float] | None
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"})
_IN_A_NODE_PATH = re.compile(r'[.:@/"%\\]')


def literal(value: Property) -> str:
    return f'"{value.translate(_ESCAPES)}"' if isinstance(value, str) else str(value).lower()


class Resources:
    """Each method gives a reference, and `sections` then declares them all. `folder` leads to the sheets."""

    def __init__(self, folder: str = "") -> None:
        self._folder = folder
        self._files: dict[tuple[str, str], int] = {}
        self._lit: dict[tuple[str, str], int] = {}

    def file(self, kind: str, path: str) -> str:
        return f'ExtResource("{self._files.setdefault((kind, path), len(self._files) + 1)}")'

    def beside(self, kind: str, name: str) -> str:
        """Of a file in the sheets' folder."""
        return self.file(kind, self._folder + name)

    def texture(self, sheet: Sheet) -> str:
        """Its image; with a normal map, the two as one CanvasTexture."""
        colors = self.beside("Texture2D", sheet.image)
        if not sheet.normal_map:
            return colors
        both = colors, self.beside("Texture2D", sheet.normal_map)
        return f'SubResource("lit_{self._lit.setdefault(both, len(self._lit))}")'

    def sections(self) -> Iterator[str]:
        for (kind, path), number in self._files.items():
            yield f'[ext_resource type="{kind}" path={literal(path)} id="{number}"]\n'
        for (colors, normals), number in self._lit.items():
            yield f'\n[sub_resource type="CanvasTexture" id="lit_{number}"]\n'
            yield f"diffuse_texture = {colors}\nnormal_texture = {normals}\n"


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
        lines = (f"{key} = {_spelled(value)}\n" for key, value in settings.items() if value is not None)
        return f"\n{head}]\n{''.join(lines)}"


def _spelled(value: str | bool | float | tuple[float, float]) -> str:
    if isinstance(value, tuple):
        return f"Vector2({value[0]:.10g}, {value[1]:.10g})"
    return value if isinstance(value, str) else literal(value)
