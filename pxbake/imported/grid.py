"""Cuts a sheet into frames: a grid by `frame_size`, or a strip by `frames`."""

from collections.abc import Iterator

import numpy as np

from pxbake.errors import PxbakeError
from pxbake.field.grid import Truths
from pxbake.imported.art import Pixels, blank_frames
from pxbake.picture import Size


def cut_grid(sheet: Pixels, frame_size: Size, margin: Size = (0, 0), spacing: Size = (0, 0)) -> Pixels:
    """Every cell, row by row. `margin` lies before the first, and `spacing` between them."""
    sheet_size = sheet.shape[1], sheet.shape[0]
    (width, height), (left, top) = frame_size, margin
    across, down = width + spacing[0], height + spacing[1]
    columns, rows = (sheet_size[0] - left + spacing[0]) // across, (sheet_size[1] - top + spacing[1]) // down
    if min(columns, rows) < 1:
        raise PxbakeError(f"the image is {sheet_size[0]}x{sheet_size[1]}, so no frame of {width}x{height} fits in it")
    beyond = {"right": sheet[:, 2 * left + columns * across :], "bottom": sheet[2 * top + rows * down :]}
    for side, rest in beyond.items():
        if rest[..., 3].any():
            raise PxbakeError(
                f"the image is {sheet_size[0]}x{sheet_size[1]}, and {columns} x {rows} frames of {width}x{height} "
                f"leave out what is drawn at its {side}",
                hint="check the size, `margin` and `spacing`, or take a part of the image with `region`",
            )
    frames = blank_frames(columns * rows, frame_size)
    for number, frame in enumerate(frames):
        x, y = left + number % columns * across, top + number // columns * down
        frame[:] = sheet[y : y + height, x : x + width]
    return frames


def without_blank_end(frames: Pixels) -> Pixels:
    drawn = np.flatnonzero(frames[..., 3].any(axis=(1, 2)))
    return frames[: drawn[-1] + 1 if len(drawn) else 1]


def cut_strip(sheet: Pixels, count: int) -> Pixels:
    """Frames that lie side by side."""
    height, width, _ = sheet.shape
    drawn = sheet[..., 3] > 0
    grid = min(_likely_grids(drawn, count), key=_stretch, default=None)
    offer = grid and f"for frames of {grid[0]}x{grid[1]}, write frame_size = [{grid[0]}, {grid[1]}] instead"
    if width % count:
        raise PxbakeError(
            f"the image is {width} pixels wide, which is not {count} equal frames",
            hint=offer or "for a grid or an upright strip, give the size of a frame: frame_size = [16, 16]",
        )
    sliver = width // count, height
    if grid and _stretch(grid) < _stretch(sliver) and 2 * _shapes_cut(drawn, sliver[0], grid[1]) >= count:
        raise PxbakeError(
            f"frames = {count} would cut slivers of {sliver[0]}x{sliver[1]}, "
            f"but the image has {height // grid[1]} rows of frames",
            hint=f"{offer}; if slivers are meant, frame_size = [{sliver[0]}, {sliver[1]}]",
        )
    return cut_grid(sheet, sliver)


def _likely_grids(drawn: Truths, count: int) -> Iterator[Size]:
    """Sizes of cell at which the image has several rows, parted by clear gutters, and just `count` cells drawn."""
    height, width = drawn.shape
    full_columns, full_rows = np.asarray(drawn.any(axis=0)), np.asarray(drawn.any(axis=1))
    for columns in range(1, min(count, width + 1)):
        rows = -(-count // columns)
        if (
            width % columns
            or height % rows
            or not (_has_gutters(full_columns, columns) and _has_gutters(full_rows, rows))
        ):
            continue
        is_drawn = drawn.reshape(rows, height // rows, columns, width // columns).any(axis=(1, 3)).ravel()
        if is_drawn[:count].all() and not is_drawn[count:].any():
            yield width // columns, height // rows


def _has_gutters(is_line_drawn: Truths, cells: int) -> bool:
    """Whether a clear line lies on one side or the other of each cut."""
    lines = is_line_drawn.reshape(cells, -1)
    return not (lines[:-1, -1] & lines[1:, 0]).any()


def _shapes_cut(drawn: Truths, sliver_width: int, row_height: int) -> int:
    """How often a cut between slivers goes through something drawn, counting each row of the grid apart."""
    crossed = drawn[:, sliver_width - 1 : -1 : sliver_width] & drawn[:, sliver_width::sliver_width]
    return int(crossed.reshape(len(drawn) // row_height, row_height, -1).any(axis=1).sum())


def _stretch(size: Size) -> float:
    return max(size) / min(size)
