"""Finds the pixels that a stamp covers, on a surface or in the air."""

import numpy as np

from pxbake.field.art import EMPTY, Art
from pxbake.figure.canvas import Surface
from pxbake.figure.space import Joint
from pxbake.picture import enlarge

# In a figure's own pixels: how far beneath a surface a stamp may lie, and still show.
_DEEPEST = 2


def drawing_for(art: Art, zoom: float) -> np.ndarray:
    """The first drawing is for the figure's own size, the second for twice that, and so on. The last is enlarged."""
    number = min(max(int(zoom + 0.25), 1), len(art.drawings))
    return enlarge(art.drawings[number - 1], max(1, int(zoom / number + 0.25)))


def press(
    canvas: Surface, art: Art, zoom: float, cels: np.ndarray, joint: Joint, flipped: np.ndarray, on: list[int] | None
) -> tuple[np.ndarray, np.ndarray]:
    """The pixels, and the ramp step of each. It turns with its joint by quarters, so that it never breaks up."""
    drawing = drawing_for(art, zoom)
    rows, columns = np.nonzero(drawing != EMPTY)
    sign = np.where(flipped, -1, 1)
    right = (columns + 0.5 - drawing.shape[1] / 2)[:, None] * sign
    up = (drawing.shape[0] / 2 - rows - 0.5)[:, None]
    top_x, top_y = joint.axes[2][:2]
    sideways = np.abs(top_x) > 1.2 * np.abs(top_y) + 0.1
    sine, cosine = np.sign(top_x) * sideways, np.where(top_y < -0.5 * zoom, -1, 1) * ~sideways
    x, y = joint.at[0] + right * cosine + up * sine, joint.at[1] + up * cosine - right * sine
    # A tie goes outward, so that a mirrored pair is symmetrical.
    column, row = np.floor(canvas.anchor[0] + x + 0.01 * sign), np.floor(canvas.anchor[1] - y + 0.01)
    inside = (column >= 0) & (column < canvas.size[0]) & (row >= 0) & (row < canvas.size[1])
    pixels = canvas.index(cels, row.astype(int), column.astype(int))[inside]
    steps, near = (np.broadcast_to(each, inside.shape)[inside] for each in (drawing[rows, columns, None], joint.at[2]))
    if on is None:
        shows = near > canvas.near[pixels]
        canvas.near[pixels[shows]] = near[shows]
    else:
        shows = np.isin(canvas.thing[pixels], on) & (near + _DEEPEST * zoom > canvas.near[pixels])
    return pixels[shows], steps[shows]
