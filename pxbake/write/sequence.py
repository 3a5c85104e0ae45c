"""A clip as numbered PNG files."""

import re
from functools import partial
from pathlib import Path
from typing import BinaryIO

from pxbake.codec.png import write_png
from pxbake.disk import marks
from pxbake.disk.plan import Output, Plan
from pxbake.picture import Clip
from pxbake.write.destination import FRAME_NUMBER


def plan_sequence(plan: Plan, pattern: Path, clip: Clip, is_map: bool) -> None:
    *_, number = FRAME_NUMBER.finditer(pattern.name)
    before, after, digits = pattern.name[: number.start()], pattern.name[number.end() :], int(number[1] or 0)
    pictures = clip.pictures()

    def name_of(frame: int) -> str:
        return f"{before}{frame:0{digits}}{after}"

    def write(name: str, file: BinaryIO) -> None:
        write_png(file, next(pictures), is_map, name)

    plan.outputs += [
        Output(pattern.with_name(name), partial(write, name)) for name in map(name_of, range(clip.timing.frames))
    ]
    numbered = re.compile(f"{re.escape(before)}([0-9]+){re.escape(after)}")
    for path in sorted(pattern.parent.glob("*")):
        match = numbered.fullmatch(path.name)
        if match and int(match[1]) >= clip.timing.frames and name_of(int(match[1])) == path.name:
            if marks.is_frame(path):
                plan.leftovers.append(path)
            else:
                plan.warnings.append(
                    f"{path} is named like a later frame, but pxbake didn't bake it as one, so it stays"
                )
