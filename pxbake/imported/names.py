"""What an image's path says of it. Nothing here loads a reader."""

import os
import re
from pathlib import Path

from pxbake.read.inputs import IMAGE_SUFFIXES

SUFFIXES = (*IMAGE_SUFFIXES, ".json")
FRAME_NUMBER = re.compile(r"%(?:0\d)?d")


def is_pattern(path: Path) -> bool:
    """Whether it stands for numbered files."""
    return bool(FRAME_NUMBER.search(path.name)) and not os.path.lexists(path)


def image_name(path: Path) -> str:
    """`run`, for `run.png`, for `run_%d.png` and for `run/%d.png`."""
    if not is_pattern(path):
        return path.stem
    name = re.sub(rf"[-_. (]*{FRAME_NUMBER.pattern}\)?", "", path.stem).strip("-_. ")
    return name or path.absolute().parent.name
