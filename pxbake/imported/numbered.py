"""Frames that are files of their own: `run_%d.png` stands for `run_0.png`, `run_1.png` and so on."""

import os
import re
from pathlib import Path

from pxbake.errors import PxbakeError, located
from pxbake.imported.animated import still_pixels
from pxbake.imported.art import Drawing, blank_frames
from pxbake.imported.names import FRAME_NUMBER
from pxbake.read.image import IMAGE_BYTES
from pxbake.read.inputs import Inputs, folded


def read_numbered(pattern: Path, inputs: Inputs) -> Drawing:
    paths = _numbered_files(pattern, inputs)
    for number, path in enumerate(paths):
        with located(path):
            pixels = still_pixels(inputs.read(path, IMAGE_BYTES))
            height, width, _ = pixels.shape
            if number == 0:
                art = Drawing(blank_frames(len(paths), (width, height)))
            if (width, height) != art.size:
                raise PxbakeError(
                    f"this frame is {width}x{height}, but {paths[0].name} is {art.size[0]}x{art.size[1]}",
                    hint="export the frames untrimmed, so that they keep their places",
                )
        art.frames[number] = pixels
    return art


def _numbered_files(pattern: Path, inputs: Inputs) -> list[Path]:
    before, after = FRAME_NUMBER.split(pattern.name, 1)
    numbered = re.compile(f"{re.escape(folded(before))}([0-9]+){re.escape(folded(after))}")
    names = inputs.names_like(pattern.parent, numbered)
    if not os.path.isdir(pattern.parent):  # noqa: PTH112  (a name may be too long)
        raise PxbakeError(f"there is no folder {pattern.parent}")
    found: dict[int, str] = {}
    for name in names:
        if (match := numbered.fullmatch(folded(name))) and (other := found.setdefault(int(match[1]), name)) != name:
            raise PxbakeError(f"{other} and {name} are both frame {int(match[1])}", hint="remove one of them")
    if not found:
        raise PxbakeError(f"there is no {before}0{after}, nor {before}1{after}")
    first = min(*found, 1)
    numbers = range(first, first + len(found))
    if missing := [number for number in numbers if number not in found]:
        raise PxbakeError(
            f"there is {found[max(found)]}, but no frame {missing[0]}",
            hint="number the files from 0 or 1, with no gap",
        )
    return [pattern.parent / found[number] for number in numbers]
