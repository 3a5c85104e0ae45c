"""A spec's `[ui]` as a Godot 4 Theme."""

from collections.abc import Iterator, Mapping

from pxbake.export.godot_text import Resources, region
from pxbake.sheet.description import Sheet, Tile
from pxbake.slices import Slice

# For each role, the classes that it styles. A second of a role, such as `mana_bar`, is a variation of the first class.
_CLASSES = {"panel": ("PanelContainer", "Panel"), "button": ("Button",), "bar": ("ProgressBar",)}
# For each style of a role's class, the ends of the names of the pictures that would do, the best first.
_STYLES: dict[str, dict[str, tuple[str, ...]]] = {
    "panel": {"panel": ("",)},
    "button": {
        "normal": ("",),
        "hover": ("_hover", ""),
        "pressed": ("_pressed", ""),
        "hover_pressed": ("_pressed", ""),
        "disabled": ("_disabled", ""),
        "focus": ("_focus",),
    },
    "bar": {"background": ("",), "fill": ("_fill",)},
}
# A font has its own colours, which Godot would otherwise dim.
_UNDIMMED = {
    "Button": ("font_color", "font_focus_color", "font_hover_color"),
    "ProgressBar": ("font_color",),
}


def theme(sheet: Sheet, roles: Mapping[str, str], font_sizes: Mapping[str, int], scale: int) -> str:
    """`sheet` has the pictures of `roles`. Each font is NAME.fnt, beside it."""
    files = Resources()
    pictures = _Pictures(sheet, scale, files)
    settings = [line for name, size in font_sizes.items() for line in _font(name, size, files)]
    if font_sizes:
        settings.append("Label/constants/line_spacing = 0")
        settings += [f"{kind}/colors/{name} = Color(1, 1, 1, 1)" for kind, names in _UNDIMMED.items() for name in names]
    settings += [line for name, role in roles.items() for line in _styles(name, role, pictures)]
    return files.document("Theme", ["[resource]", *settings])


def _font(name: str, size: int, files: Resources) -> Iterator[str]:
    font = files.beside("FontFile", f"{name}.fnt")
    if name == "font":
        yield from (f"default_font = {font}", f"default_font_size = {size}")
        return
    yield f'{name}/base_type = &"Label"'
    for kind in (name, "Button", "ProgressBar") if name == "button_font" else (name,):
        yield from (f"{kind}/fonts/font = {font}", f"{kind}/font_sizes/font_size = {size}")


def _styles(name: str, role: str, pictures: "_Pictures") -> Iterator[str]:
    if role == "slot":
        for each in pictures.among(name, ("", "_selected")):
            yield f'{each}/base_type = &"PanelContainer"'
            yield f"{each}/styles/panel = {pictures.box(each, role)}"
    elif role in _CLASSES:
        if name != role:
            yield f'{name}/base_type = &"{_CLASSES[role][0]}"'
        for kind in _CLASSES[role] if name == role else [name]:
            for style, endings in _STYLES[role].items():
                best = next(pictures.among(name, endings), None)
                yield f"{kind}/styles/{style} = {pictures.box(best, role) if best else pictures.no_box()}"
    else:
        for each in pictures.among(name, ("", "_right", "_down") if role == "cursor" else ("",)):
            yield f"icons/icons/{each} = {pictures.icon(each)}"


class _Pictures:
    """Each of `box`, `no_box` and `icon` gives a reference."""

    def __init__(self, sheet: Sheet, scale: int, files: Resources) -> None:
        self._sheet, self._scale, self._files = sheet, scale, files
        self._tiles = {tile.name: tile for tile in sheet.tiles}

    def among(self, name: str, endings: tuple[str, ...]) -> Iterator[str]:
        return (name + ending for ending in endings if name + ending in self._tiles)

    def box(self, name: str, role: str) -> str:
        tile = self._tiles[name]
        assert tile.slice
        margins = {
            f"{kind}_margin_{side}": float(margin)
            for kind, own in (("texture", tile.slice), ("content", self._content_margins(tile, tile.slice, role)))
            for side, margin in own._asdict().items()
        }
        texture, shown = self._files.texture(self._sheet), region(self._sheet, tile.cell, tile.size)
        return self._files.inner("StyleBoxTexture", f"box_{name}", texture=texture, region_rect=shown, **margins)

    def no_box(self) -> str:
        return self._files.inner("StyleBoxEmpty", "no_box")

    def icon(self, name: str) -> str:
        shown = region(self._sheet, self._tiles[name].cell, self._tiles[name].size)
        return self._files.inner("AtlasTexture", f"icon_{name}", atlas=self._files.texture(self._sheet), region=shown)

    def _content_margins(self, tile: Tile, margins: Slice, role: str) -> Slice:
        """A pressed button's text sinks with it, and a bar is never lower than its picture."""
        left, top, right, bottom = margins
        if role == "bar":
            return Slice(left, top, right, tile.size[1] - top)
        sunk = min(self._scale, bottom) if tile.name.endswith("_pressed") else 0
        return Slice(left, top + sunk, right, bottom - sunk)
