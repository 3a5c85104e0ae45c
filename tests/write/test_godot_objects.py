"""Objects in the text of a Godot scene."""

from pathlib import Path

import pytest
from PIL import Image

from tests.atlas.specs import write_spec
from tests.support import write


@pytest.mark.parametrize("loop", [True, False])
def test_only_what_loops_plays_by_itself(cli, loop):
    Image.new("RGB", (8, 4), "red").save("chest.png")
    chest = {"image": "chest.png", "frame_size": 4, "animations": {"open": {"frames": [0, 1], "loop": loop}}}
    cli("map -o l.tscn --spec", write_spec({**chest, "object": "chest", "symbol": "C"}), write("l.txt", "C\n"))
    scene = Path("l.tscn").read_text()
    assert 'animation = &"chest_open"' in scene
    assert ("autoplay" in scene) == loop
