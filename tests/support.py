"""What many tests need. Pictures are compared as decoded pixels, never as bytes."""

import json
import os
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

import pxbake
from pxbake.asset.load import load_asset
from pxbake.field.grid import Grid, Stage, Take
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.recipe.compile import Recipe
from pxbake.recipe.run import Run

ROOT = Path(__file__).parent.parent
REFERENCE = ("stone", "grass", "wood", "brick", "lava")
PXBAKE = [sys.executable, "-m", "pxbake"]
STAMPS = {"gem": [".343. 43332 .321. ..1..", "43 21"]}
GREYS = 'ramp = ["#000", "#444", "#888", "#ccc", "#fff"]\n'
BROWSER_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def missing(what):
    if os.environ.get("PXBAKE_NO_SKIPS"):
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"{what} is not installed")


def program(name):
    return shutil.which(name) or missing(name)


def write(path, content):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return str(path)


def read_json(path):
    return json.loads(Path(path).read_bytes())


def rgba(source):
    """Height x width x 4, with all that is see-through as zeros."""
    if isinstance(source, str | Path):
        with Image.open(source) as image:
            return rgba(image)
    pixels = np.array((source.to_image() if isinstance(source, pxbake.Picture) else source).convert("RGBA"))
    return pixels * (pixels[..., 3:] > 0)


def indexed(path):
    """A PNG's indices, palette and transparent index."""
    with Image.open(path) as image:
        assert image.mode == "P"
        palette = [tuple(color) for color in np.reshape(image.getpalette(), (-1, 3)).tolist()]
        return np.array(image), palette, image.info.get("transparency")


def animation(path):
    """Each frame's pixels, and each frame's milliseconds."""
    with Image.open(path) as image:
        frames = [(rgba(frame), frame.info.get("duration", 0)) for frame in ImageSequence.Iterator(image)]
    return [pixels for pixels, _ in frames], [duration for _, duration in frames]


def cells(sheet, suffix=""):
    """Each frame of a sheet, or of one of its maps, by the name that the JSON gives it."""
    pixels = rgba(Path(sheet).with_stem(Path(sheet).stem + suffix))
    frames = read_json(Path(sheet).with_suffix(".json"))["frames"]
    boxes = {name: [entry["frame"][key] for key in "xywh"] for name, entry in frames.items()}
    return {name: pixels[y : y + h, x : x + w] for name, (x, y, w, h) in boxes.items()}


def snapshot():
    """Every file under the current folder."""
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def field(
    expression, size=(32, 32), takes=(Take(),), frames=1, band=None, stamps=STAMPS, kind="material", stage=None, **names
):
    """An expression's values, as takes x rows x width. An edge's cover the `stage`'s land."""
    recipe = Recipe(Table.of({"out": expression, **names}), Table.of(stamps), kind)
    recipe.output("out")
    stage = stage or (Stage(("constant", "constant")) if kind == "sprite" else Stage())
    grid = Grid.of(size, takes, frames, band, stage)
    covered = grid.over_land() if kind == "edge" else grid
    return np.broadcast_to(Run(recipe.program(), ["out"])(grid)["out"], (len(takes), covered.rows, covered.width))


def material(name, kind="material", **options):
    inputs = Inputs()
    return load_asset(inputs.find(name, kind), inputs, Table.of(options), kind=kind)


def inside(polygons, shape):
    """Which pixels of a picture of this shape have their centre in a polygon."""
    y, x = np.indices(shape) + 0.5
    found = np.zeros(shape, bool)
    for polygon in polygons:
        crossings = np.zeros(shape, bool)
        for (left, top), (right, bottom) in zip(polygon, [*polygon[1:], polygon[0]], strict=True):
            if top != bottom:
                crossings ^= ((top > y) != (bottom > y)) & (x < left + (y - top) * (right - left) / (bottom - top))
        found |= crossings
    return found


def stray(one, other):
    """How many pixels deep into the second mask, or out of it, the first is wrong."""
    wrong, depth = one != other, 0
    while wrong.any() and depth < max(one.shape):
        depth += 1
        around = np.lib.stride_tricks.sliding_window_view(np.pad(other, depth, "edge"), (2 * depth + 1,) * 2)
        wrong &= around.any(axis=(2, 3)) == around.all(axis=(2, 3))
    return depth


def step(one, other):
    return np.abs(one.astype(float) - other).mean()


def joint_step(tiles, neighbours):
    """The mean step from each tile into its neighbour on the right, and into its neighbour below."""
    return (step(tiles[:, :, -1], neighbours[:, :, 0]) + step(tiles[:, -1], neighbours[:, 0])) / 2


def seam_ratio(tiles):
    """The mean step across the border, against the largest between any two columns or rows inside."""
    ratios = []
    for axis in (1, 2):
        steps = np.abs(tiles.astype(float) - np.roll(tiles, 1, axis)).mean(axis=(0, 3 - axis))
        ratios.append(steps[0] / max(steps[1:].max(), 1e-6))
    return max(ratios)


def trimmed(pixels):
    """Without the transparent rows and columns around it."""
    rows, columns = np.nonzero(pixels[..., 3])
    return pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
