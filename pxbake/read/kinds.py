"""The kinds of file that are found by name."""

from importlib import import_module
from types import ModuleType
from typing import Literal, NamedTuple

Kind = Literal["material", "edge", "sprite", "scene", "font", "figure", "gear"]


class _Row(NamedTuple):
    # Where it lies in a library, and how a hint speaks of it.
    folder: str
    called: str
    # It has a function `describe`, as `catalogue.py` calls it; and if an entry can show this kind, a function
    # `load_source`, as `spec/sources.py` calls it.
    module: str


FILE_KINDS: dict[Kind, _Row] = {
    "material": _Row("", "a material, for `pxbake tile` or an entry's `material`", "asset.kind"),
    "edge": _Row("edges", "an edge, for `pxbake terrain --edge` or an entry's `edge`", "terrain.kind"),
    "sprite": _Row("sprites", "a sprite, for `pxbake sprite` or an entry's `sprite`", "asset.kind"),
    "scene": _Row("fire", "a flame scene, for `pxbake fire` or an entry's `fire`", "fire.kind"),
    "font": _Row("fonts", "a font, for `pxbake font` or a spec's `[ui]`", "font.kind"),
    "figure": _Row("figures", "a figure, for `pxbake figure` or an entry's `figure`", "figure.kind"),
    "gear": _Row("gear", "gear, for a figure's `[wear]`", "figure.kind"),
}
FOLDERS = {kind: row.folder for kind, row in FILE_KINDS.items()}
# Those that a file names with its `kind`, and the keys that a file of any of those may have.
OWN_KINDS = tuple(kind for kind in FILE_KINDS if kind != "scene")
ABOUT_KEYS = ("description", "tags", "extends", "kind")


def module_of(kind: Kind) -> ModuleType:
    """It is imported only now, for a quick start."""
    return import_module(f"pxbake.{FILE_KINDS[kind].module}")
