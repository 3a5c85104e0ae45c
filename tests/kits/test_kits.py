"""The kits, as `pxbake init` copies them."""

import tomllib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

import pxbake
from pxbake.cli.init import KITS
from tests.support import ROOT, rgba


@pytest.mark.parametrize("kit", KITS)
def test_a_kit_uses_its_set_in_few_colours_and_a_short_loop(copy_built_kit, kit):
    copy_built_kit(kit, Path())
    spec = tomllib.loads(Path("world.toml").read_text())
    symbols = {*spec["legend"], *(entry["symbol"] for entry in spec["tile"] if "symbol" in entry)}
    typed = "".join(path.read_text().partition("--- [legend]")[0] for path in Path().rglob("*.txt"))
    assert len(symbols & set(typed)) >= 0.9 * len(symbols)
    assert len(Path("palette.hex").read_text().split()) <= 64
    level = rgba("assets/level.png").view(np.uint32)
    with Image.open(ROOT / f"docs/images/kits/{kit}.gif") as picture:
        scale = picture.height // len(level)
        shown = rgba(picture).view(np.uint32)[::scale, ::scale]
        # A GIF has only 256 colours, so it lacks the rarest blends.
        is_held = np.isin(level, np.unique(shown))
        assert is_held.mean() > 0.9
        assert np.array_equal(shown[is_held], level[is_held]), "run `make docs`"
        assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(picture)) <= 2000


@pytest.mark.parametrize("kit", ["village", "dungeon", "platformer"])
def test_a_level_fills_the_godot_window_with_any_seed(copy_built_kit, kit):
    copy_built_kit(kit, Path())
    one, other = rgba("assets/level.png"), rgba(pxbake.bake_map("level.txt", "world.toml", seed=3))
    assert one.shape == (352, 640, 4)
    assert (np.stack([one, other])[..., 3] == 255).all()
    assert (one != other).any()
