"""Tiled, Godot and Phaser blend shadows, halos and glass as `pxbake map` does."""

import numpy as np
import pytest

from tests.consumers import godot, tiled, web
from tests.support import rgba, write

SPEC = """
size = 16
drop_shadow = 0.3
tile = [
  { material = "lawn", symbol = "." },
  { material = "sea", frames = 1, ramp = { through = ["#23306b60", "#f6f6eec0"], steps = 7 }, symbol = "~" },
  { sprite = "oak", flip = true, symbol = "T" },
  { sprite = "lamp_post", halo = { color = "#fab43e", radius = 20 }, symbol = "i" },
]
"""
LEVEL = "............\n" * 6 + "---\n~~\n~~~\n---\n\n\n\n     T   i\n"


@pytest.fixture(scope="module")
def project(cli, tmp_path_factory):
    project = tmp_path_factory.mktemp("see_through")
    outputs = (f"-o{project}/map{ending}" for ending in (".png", ".tmx", ".tmj", ".tscn"))
    cli("map", write(project / "level.txt", LEVEL), "--spec", write(project / "world.toml", SPEC), *outputs)
    return project


def assert_within_a_level(drawn, project):
    assert np.abs(drawn.astype(int) - rgba(project / "map.png")).max() <= 1


def test_tiled(project):
    assert_within_a_level(tiled.draw(project / "map.tmx"), project)


def test_godot(project):
    (drawn,) = godot.draw([{"scene": "map.tscn", "size": (192, 96)}], project)
    assert_within_a_level(drawn, project)


def test_phaser(project, phaser):
    assert_within_a_level(web.draw(phaser, project / "map.tmj", (192, 96)), project)
