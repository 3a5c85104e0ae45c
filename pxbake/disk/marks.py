"""The mark in every file that pxbake writes, which tells it from someone's own work."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from PIL import Image

APP = "pxbake"
PNG_KEY = "Software"
# In a sequence, a frame also holds its own file name, so that a copy under another is not taken for a leftover.
PNG_FRAME_KEY = "pxbake frame"
# Tiled and Godot drop comments when they save, so a file that they have touched loses this.
COMMENT = "Baked by pxbake. Edits here are lost at the next bake."
XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="pxbake"/>'


def is_marked(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix in (".png", ".gif", ".webp"):
        notes = _image_notes(path)
        return notes.get(PNG_KEY) == APP or notes.get("comment") == APP.encode() or notes.get("xmp") == XMP
    if suffix == ".json":
        import json

        try:
            return bool(json.loads(path.read_bytes())["meta"]["app"] == APP)
        except (ValueError, LookupError, TypeError, RecursionError):
            return False
    with path.open("rb") as file:
        return COMMENT.encode() in file.read(512)


def is_frame(path: Path) -> bool:
    return path.is_file() and _image_notes(path).get(PNG_FRAME_KEY) == path.name


def open_image(path: Path, file: object = None) -> Image.Image:
    """As the type that its name gives. `Image.open` would refuse the largest sheets as too large."""
    kind = {".gif": "Gif", ".webp": "WebP"}.get(path.suffix.lower(), "Png")
    # Only that type's reader is imported: every bake over an old file comes through here.
    return getattr(import_module(f"PIL.{kind}ImagePlugin"), f"{kind}ImageFile")(file or path)


def _image_notes(path: Path) -> Mapping[object, object]:
    try:
        with open_image(path) as image:
            return dict(image.info.items())
    except Exception:  # Whatever Pillow can't read is not ours.
        return {}
