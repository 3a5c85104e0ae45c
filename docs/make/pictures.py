"""The pictures that no page's own example bakes."""

import json
import random
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

import pxbake
from docs.make import pages
from pxbake.codec.gif import write_gif
from pxbake.field import OPERATORS
from pxbake.field.grid import Grid, Take
from pxbake.fire.render import render
from pxbake.picture import Clip, Picture, enlarge
from pxbake.read.table import Table
from pxbake.recipe.compile import Recipe
from pxbake.recipe.run import Run
from pxbake.tile.asset import Asset
from pxbake.tile.bands import bake_tiles
from pxbake.tile.maps import map_palette
from pxbake.timing import Timing
from pxbake.workers import Workers

DOCS = Path(__file__).parent.parent
GAME = DOCS.parent / "examples/game"
_GAP = 2
_SHOWCASE = "cobbles planks roof meadow ore crystal castle moss thatch circuit leaves lava"
_GROUNDS = {"~": "water", ".": "sand", '"': "grass", "#": "dirt", "=": "farmland"}
_LIES_ON = {"sand": "water", "grass": "sand", "dirt": "grass", "farmland": "grass"}


def save(
    name: str, frames: Sequence[np.ndarray], palette: np.ndarray, clear: int | None, fps: float, scale: int
) -> None:
    path = DOCS / name
    path.parent.mkdir(parents=True, exist_ok=True)
    if len(frames) == 1:
        Picture(enlarge(frames[0], scale), palette, clear).to_image().save(path, optimize=True)
    else:
        with path.open("wb") as file:
            write_gif(
                file,
                Clip(frames[0].shape[::-1], palette, clear, Timing(len(frames), fps), frames.__iter__).enlarged(scale),
            )


def side_by_side(parts: Sequence[np.ndarray], gap_index: int) -> np.ndarray:
    """Each part is frames x height x width."""
    spaced = [np.pad(part, ((0, 0), (0, 0), (0, _GAP)), constant_values=gap_index) for part in parts]
    return np.concatenate(spaced, axis=2)[..., :-_GAP]


def _tiled(material: Asset, size: int) -> np.ndarray:
    takes = [Take(frame=frame) for frame in range(material.loop_frames)]
    return enlarge(bake_tiles(material._replace(size=(size, size)), takes, Workers()).shades, 1, 64 // size)


def built_ins() -> None:
    for material in pages.materials():
        palette = np.array([*(color for ink in material.inks for color in ink.colors), (0, 0, 0)], np.uint8)
        frames = side_by_side([_tiled(material, 32), _tiled(material, 16)], material.clear)
        save(pages.gallery_picture(material), list(frames), palette, material.clear, material.fps, 3)
    for scene in pages.scenes():
        with (DOCS / f"images/built-in/{scene.path.stem}.gif").open("wb") as file:
            write_gif(file, render(scene, Workers(), 4 if scene.ramp else 1))
    showcase = np.hstack([np.asarray(pxbake.bake(name).to_rgba()) for name in _SHOWCASE.split()])
    Image.fromarray(showcase.repeat(3, 0).repeat(3, 1)).save(DOCS / "images/showcase.png", optimize=True)


def operators() -> None:
    for operator in OPERATORS.values():
        frames = 8 if operator.kind == "time" else 1
        outputs = {f"result_{name}": f"{operator.example}.{name}".rstrip(".") for name in operator.results}
        recipe = Recipe(Table.of(outputs), Table.of({"gem": pages.GEM}))
        for name in outputs:
            recipe.output(name)
        fields = Run(recipe.program(), outputs)(
            Grid.of((64, 64), [Take(frame=frame) for frame in range(frames)], frames)
        )
        whole = (np.broadcast_to(field, (frames, 64, 64)) for field in fields.values())
        greys = [(254 * (field - field.min()) / (np.ptp(field) or 1)).astype(np.uint8) for field in whole]
        clear = 255 if len(greys) > 1 else None
        save(pages.operator_picture(operator), list(side_by_side(greys, 255)), map_palette("height"), clear, 8, 2)


def island() -> None:
    """The example game's map, with its tiles chosen as its game.js chooses them."""
    sheet = json.loads((GAME / "assets/world.json").read_bytes())
    image = Image.open(GAME / "assets/world.png")
    pixels, rows, dice = np.asarray(image), (GAME / "island.txt").read_text().split(), random.Random(1)
    tiles = {name: [name] for name in sheet["frames"]} | sheet["animations"]

    def frames_at(x: int, y: int) -> np.ndarray:
        corners = [_GROUNDS[rows[y + down][x + right]] for right, down in ((1, 0), (1, 1), (0, 1), (0, 0))]
        top = next(ground for ground in corners if ground not in map(_LIES_ON.get, corners))
        mask = sum((ground == top) << bit for bit, ground in enumerate(corners))
        name = f"{top}-{_LIES_ON[top]}_m{mask}" if top in _LIES_ON else top
        frames = tiles[dice.choice([each for each in (name, *(f"{name}_v{n}" for n in range(16))) if each in tiles])]
        boxes = (sheet["frames"][frames[tick % len(frames)]]["frame"] for tick in range(len(tiles["water"])))
        return np.array([pixels[box["y"] : box["y"] + box["h"], box["x"] : box["x"] + box["w"]] for box in boxes])

    frames = np.block([[frames_at(x, y) for x in range(len(rows[0]) - 1)] for y in range(len(rows) - 1)])
    palette = np.array(image.getpalette(), np.uint8).reshape(-1, 3)
    save("images/island.gif", list(frames), palette, None, sheet["meta"]["fps"]["water"], 2)


def screenshot() -> None:
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium")
    if not chromium:
        return print("chromium is not installed, so the preview's screenshot stays as it is")
    command = [sys.executable, "-m", "pxbake", "preview", "brick", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            with sync_playwright() as playwright:
                page = playwright.chromium.launch(executable_path=chromium).new_page(
                    viewport={"width": 1280, "height": 760}
                )
                page.goto(server.stdout.readline().strip())
                page.fill("#variants", "3")
                page.fill("#knob-variety", "0.4")
                page.wait_for_timeout(2000)
                page.screenshot(path=DOCS / "images/preview.png")
        finally:
            server.terminate()
