"""Adds a tile's or a sprite's light maps to a plan: those asked for, and those that an earlier run left."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from pxbake.asset.light_maps import MAPS
from pxbake.disk import marks
from pxbake.disk.plan import Plan
from pxbake.workers import Workers
from pxbake.write.clips import plan_clip
from pxbake.write.destination import FRAME_NUMBER, Destination
from pxbake.write.sheet_options import SheetOptions

if TYPE_CHECKING:
    from pxbake.asset.standalone import Standalone

_MOST_EXAMINED = 1024


def plan_light_maps(
    plan: Plan, image: Destination, standalone: "Standalone[Any]", sheet: SheetOptions, workers: Workers
) -> None:
    if image.form not in ("png", "sequence"):
        return
    for name in MAPS:
        to = image.companion(name)
        first = to.path.with_name(FRAME_NUMBER.sub(lambda field: field[0] % 0, to.path.name))
        if name in standalone.maps.names:
            plan_clip(plan, to, standalone.clip(workers, name), standalone.asset.name, sheet, is_map=True)
        elif os.path.isfile(first):  # noqa: PTH113  (Path.is_file raises on a name that is too long)
            as_before = standalone._replace(
                maps=standalone.maps._replace(green_down=name == "normal" and has_green_down(first))
            )
            asked = Plan(plan.inputs)
            plan_clip(asked, to, as_before.clip(workers, name), standalone.asset.name, sheet, is_map=True)
            plan.unasked += asked.outputs
            plan.obsolete += asked.obsolete


def has_green_down(path: Path) -> bool:
    """Of a normal map, so that it is brought up to date the way it was made.

    Red and green are one surface's slopes, so red changes downwards as green changes across: with the same sign where
    green is down, and the opposite where it is up.
    """
    try:
        with marks.open_image(path) as image:
            corner = image.crop((0, 0, min(image.width, _MOST_EXAMINED), min(image.height, _MOST_EXAMINED)))
    except Exception:  # Whatever Pillow can't read is not ours, and stays.
        return False
    red, green, _ = np.asarray(corner.convert("RGB"), np.int64).transpose(2, 0, 1)
    downwards, across = np.diff(red, axis=0), np.diff(green, axis=1)
    return bool(((downwards[:, 1:] + downwards[:, :-1]) * (across[1:] + across[:-1])).sum() > 0)
