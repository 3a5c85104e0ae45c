"""A drawn character can take a figure's place: game code finds the same names, timings and points."""

import re
from pathlib import Path

import numpy as np

from tests.atlas.specs import write_spec
from tests.imported import drawn
from tests.support import cells, read_json, write


def exports(cli, folder, entry):
    """What describes the sheet, less the checksums."""
    spec = write_spec({"name": "hero", **entry}, path=f"{folder}/w.toml", size=16, formats=["json", "tiled", "godot"])
    cli(f"atlas -o {folder}/w.png --spec", spec)
    files = [path for path in Path(folder).iterdir() if path.suffix in (".json", ".tsx", ".tres")]
    return {path.name: re.sub(r"\b[0-9a-f]{8,}\b", "", path.read_text("utf-8")) for path in files}


def test_a_figure_that_is_redrawn_in_aseprite_has_the_same_exports(cli):
    of_figure = exports(cli, "figure", {"figure": "person", "actions": ["walk", "attack"], "fps": 10})
    sheet, pictures = read_json("figure/w.json"), cells("figure/w.png")
    names = [name for animation in sheet["animations"].values() for name in animation]
    frames = [sheet["frames"][name] for name in names]
    runs = [
        (name.removeprefix("hero_"), names.index(own[0]), names.index(own[-1]), 0, int("attack" in name))
        for name, own in sheet["animations"].items()
    ]
    feet = [round(frames[0]["anchor"][axis] * frames[0]["frame"][side]) for axis, side in ("xw", "yh")]
    points = [
        drawn.pivot(name, *((number, *frame["points"][name]) for number, frame in enumerate(frames)))
        for name in ("hand", "head")
    ]
    chunks = drawn.tags(*runs), drawn.pivot("feet", (0, *feet)), *points
    write("drawn/hero.aseprite", drawn.flat_aseprite(np.stack([pictures[name] for name in names]), *chunks))

    assert exports(cli, "drawn", {"image": "hero.aseprite"}) == of_figure
    assert len(runs) == 8 and len(of_figure) >= 3
    assert all(np.array_equal(picture, pictures[name]) for name, picture in cells("drawn/w.png").items())
