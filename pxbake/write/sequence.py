"""A clip as numbered PNG files."""

import re
from collections.abc import Callable
from functools import partial
from itertools import count, filterfalse
from pathlib import Path
from typing import BinaryIO

from pxbake.codec.png import write_png
from pxbake.disk import marks
from pxbake.disk.plan import Output, Plan
from pxbake.picture import Clip
from pxbake.write.destination import FRAME_NUMBER


def plan_sequence(plan: Plan, pattern: Path, clip: Clip, is_map: bool) -> None:
    *_, field = FRAME_NUMBER.finditer(pattern.name)
    before, after, digits = pattern.name[: field.start()], pattern.name[field.end() :], int(field[1] or 0)
    pictures = enumerate(clip.pictures())

    def path_of(number: int) -> Path:
        return pattern.with_name(f"{before}{number:0{digits}}{after}")

    def write(number: int, file: BinaryIO) -> None:
        # Of frames that were not asked for, only some may be written.
        picture = next(picture for baked, picture in pictures if baked == number)
        write_png(file, picture, is_map, (path_of(number).name, number))

    plan.outputs += [Output(path_of(number), partial(write, number)) for number in range(clip.timing.frames)]
    numbered = re.compile(f"{re.escape(before)}([0-9]+){re.escape(after)}")
    matches = filter(None, (numbered.fullmatch(path.name) for path in pattern.parent.glob("*")))
    later = sorted(
        number
        for match in matches
        if (number := int(match[1])) >= clip.timing.frames and path_of(number).name == match[0]
    )
    released = _released_length(path_of) if later else 0
    for number in later:
        path = path_of(number)
        notes = marks.image_notes(path)
        if notes.get(marks.PNG_FRAME_KEY) != path.name:
            plan.warnings.append(f"{path} is named like a later frame, but pxbake didn't bake it as one, so it stays")
        elif notes.get(marks.PNG_NUMBER_KEY) == str(number) or number < released:
            plan.obsolete.append(path)


def _released_length(path_of: Callable[[int], Path]) -> int:
    """Release 0.1.0 numbered no frame. Its run is those that follow frame 0 without a gap, in the same size."""
    size = marks.image_notes(path_of(0)).get("size")

    def belongs(number: int) -> bool:
        notes = marks.image_notes(path_of(number))
        return marks.PNG_FRAME_KEY in notes and marks.PNG_NUMBER_KEY not in notes and notes["size"] == size

    return next(filterfalse(belongs, count()))
