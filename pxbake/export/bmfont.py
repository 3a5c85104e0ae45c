"""BMFont, in both of its forms: Godot and LÖVE read only the text, and Phaser only the XML."""

from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from pxbake.disk import marks
from pxbake.disk.plan import Output, text_output
from pxbake.errors import PxbakeError, quote
from pxbake.font.font import Font
from pxbake.picture import Picture

ENDINGS = (".fnt", ".xml")
# In XML, the element that holds all the tags of a name.
_GROUPS = {"page": "pages", "char": "chars", "kerning": "kernings"}

Tag = tuple[str, dict[str, int | str]]


def font_outputs(image: Path, font: Font, scale: int, bake: Callable[[], Picture]) -> list[Output]:
    """The two files beside `image`, which `bake` gives."""
    if stray := next((each for each in image.name if each in '"=' or not each.isprintable()), None):
        raise PxbakeError(
            f"a BMFont file can't name {quote(image.name)}, which has {quote(stray)}", hint="choose another name"
        )

    def text() -> str:
        # Godot copies the picture when it imports this file, and does so again only if this file changes.
        pixels = marks.pixel_checksum(bake().to_image())
        (_, info), *rest = _tags(image, font, scale)
        lines = [("info", {**info, "note": marks.COMMENT, "pixels": pixels}), *rest]
        return "".join(f"{name} {' '.join(map(_pair, values.items()))}\n" for name, values in lines)

    return [
        text_output(image.with_suffix(".fnt"), text),
        text_output(image.with_suffix(".xml"), lambda: _xml(_tags(image, font, scale))),
    ]


def _tags(image: Path, font: Font, scale: int) -> Iterator[Tag]:
    line, (width, height) = font.line_height * scale, font.size
    yield "info", {"face": image.stem, "size": line, "unicode": 1}
    # PixiJS lowers the glyphs by as much as `base` falls short of the line.
    yield "common", {"lineHeight": line, "base": line, "scaleW": width * scale, "scaleH": height * scale, "pages": 1}
    yield "page", {"id": 0, "file": image.name}
    for character, place in font.characters.items():
        box = {"x": place.x, "y": place.y, "width": place.width, "height": place.height}
        pen = {"xoffset": 0, "yoffset": place.drop, "xadvance": place.advance}
        yield "char", {"id": ord(character), **{key: value * scale for key, value in (box | pen).items()}, "page": 0}
    for pair, amount in font.kerning.items():
        yield "kerning", {"first": ord(pair[0]), "second": ord(pair[1]), "amount": amount * scale}


def _pair(item: tuple[str, int | str]) -> str:
    key, value = item
    return f'{key}="{value}"' if isinstance(value, str) else f"{key}={value}"


def _xml(tags: Iterator[Tag]) -> str:
    root = ElementTree.Element("font")
    root.append(ElementTree.Comment(f" {marks.COMMENT} "))
    groups: dict[str, ElementTree.Element] = {}
    for name, values in tags:
        if name in _GROUPS and name not in groups:
            groups[name] = ElementTree.SubElement(root, _GROUPS[name])
        ElementTree.SubElement(groups.get(name, root), name, {key: str(value) for key, value in values.items()})
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
