"""How a file on disk differs from what a bake would write, for `--check`."""

import io
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

import numpy as np
from PIL import Image, ImageSequence

from pxbake.disk import godot_resource, marks
from pxbake.errors import quote
from pxbake.read.image import loaded_as_shown


def difference(path: Path, expected: bytes) -> str | None:
    if not path.is_file():
        return "is missing"
    found = path.read_bytes()
    if found == expected:
        return None
    suffix = path.suffix.lower()
    try:
        if suffix in marks.IMAGES:
            images = (marks.open_image(path, io.BytesIO(data)) for data in (found, expected))
            return _still(*map(loaded_as_shown, images)) if suffix == ".png" else _animation(*images)
        theirs, ours = (data.decode("utf-8-sig", "surrogateescape") for data in (found, expected))
        if marks.is_json(ours):
            return _data(marks.unsealed_data(theirs), marks.unsealed_data(ours), "")
        if marks.is_godot_resource(ours):
            return godot_resource.difference(theirs, ours, path)
        return _lines(marks.unsealed(theirs), marks.unsealed(ours))
    except Exception:  # A damaged file can make a decoder raise nearly anything.
        return f"is damaged, or is not a {suffix} file"


def _still(found: Image.Image, expected: Image.Image) -> str | None:
    if found.size != expected.size:
        return "is {} x {} pixels, and should be {} x {}".format(*found.size, *expected.size)
    if pixels := _changed(marks.seen(found), marks.seen(expected)):
        return f"differs in {pixels}"
    if expected.mode == "P":
        if found.mode != "P":
            return "has the right colours, but has lost its palette"
        if found.getpalette() != expected.getpalette() or found.tobytes() != expected.tobytes():
            return "has the right colours, but another palette"
    return None


def _animation(found: Image.Image, expected: Image.Image) -> str | None:
    if found.size != expected.size:
        return _still(found, expected)
    if found.getpalette() != expected.getpalette():
        return "has another palette"
    if found.info.get("loop") != expected.info.get("loop"):
        return "doesn't loop as it should"
    for number, (ours, theirs) in enumerate(zip_longest(_runs(expected), _runs(found))):
        if ours is None or theirs is None:
            return f"has too {'few' if ours else 'many'} frames"
        if pixels := _changed(theirs[0], ours[0]):
            return f"differs at frame {number} in {pixels}"
        if ours[1] != theirs[1]:
            return f"shows frame {number} for {theirs[1]} ms, and should for {ours[1]} ms"
    return None


def _runs(image: Image.Image) -> Iterator[tuple[np.ndarray, int]]:
    """Each picture and how long it stays: an encoder may merge equal frames."""
    shown, duration = marks.seen(image), 0
    for frame in ImageSequence.Iterator(image):
        pixels = marks.seen(frame)
        if (pixels != shown).any():
            yield shown, duration
            shown, duration = pixels, 0
        duration += frame.info.get("duration", 0)
    yield shown, duration


def _changed(found: np.ndarray, expected: np.ndarray) -> str | None:
    changed = found != expected
    y, x = divmod(int(changed.argmax()), changed.shape[1])
    return f"{changed.sum():,} of {changed.size:,} pixels, first at {x},{y}" if changed[y, x] else None


def _data(found: object, expected: object, key: str) -> str | None:
    if isinstance(found, dict) and isinstance(expected, dict):
        for name in {**expected, **found}:
            inner = f"{key}.{name}" if key else name
            if name not in found or name not in expected:
                return f"lacks {inner}" if name in expected else f"has {inner}, and should not"
            if how := _data(found[name], expected[name], inner):
                return how
        return None
    return (
        None
        if found == expected
        else f"has {quote(found)} for {key or 'its content'}, and should have {quote(expected)}"
    )


def _lines(found: str, expected: str) -> str | None:
    for number, (theirs, ours) in enumerate(zip_longest(found.splitlines(), expected.splitlines(), fillvalue=""), 1):
        if theirs != ours:
            return f"has {quote(theirs.strip())} on line {number}, and should have {quote(ours.strip())}"
    return None
