"""The spec that every consumer is given."""

from tests.support import write

ODD_NAME = 'a "b" & <c> \\ 石'
WORLD = f"""
size = 16
columns = 7
formats = ["json", "tiled", "godot"]

[[tile]]
material = "stone"
name = '{ODD_NAME}'
solid = true
properties = {{ sound = '{ODD_NAME}', slip = 0.5, damage = 2, hot = false }}

[[tile]]
material = "water"
variants = 2

[[tile]]
material = "slime"
frames = 4

[[tile]]
material = "dirt"
over = "water"
frames = 4

[[tile]]
material = "grass"
over = "dirt"
variants = 3

[[tile]]
material = "snow"
over = "transparent"

[[tile]]
material = "vines"
"""


def bake_world(cli, flags=""):
    cli(f"atlas {flags} --spec", write("world.toml", WORLD))
