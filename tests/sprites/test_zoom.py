"""`zoom` redraws a spec's props for larger cells."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from pxbake.spec.asked import open_spec
from pxbake.spec.spec_file import read_spec
from tests.support import rgba, write

LAWN = 'size = 32\n[legend]\n"." = { material = "lawn" }\n'


def spec_of(top, *entries):
    inputs = Inputs()
    legend = "".join(f'"{number}" = {{ {entry} }}\n' for number, entry in enumerate(entries))
    path = write("world.toml", f"{top}\n{LAWN}{legend}")
    return read_spec(open_spec(Path(path), Table(), inputs), inputs), list(inputs.remarks)


def prop(top, entry):
    return spec_of(top, entry)[0].entries[-1]


@pytest.mark.usefixtures("cli")
@pytest.mark.parametrize(
    "entry",
    [
        'sprite = "oak"',
        'sprite = "oak", anchor = [3, 5]',
        'sprite = "oak", anchor = [3, 5], flip = true',
        'sprite = "rock", halo = { radius = [20, 20], up = 7 }',
        'figure = "knight", actions = ["idle"]',
        'fire = "candle"',
    ],
)
def test_sizes_anchors_and_halos_follow(entry):
    own, large = prop("", entry), prop("zoom = 2", entry)
    assert (*large.size, *large.anchor) == tuple(2 * each for each in (*own.size, *own.anchor))


def test_a_prop_is_redrawn_with_its_shadow_as_its_size_would_have_it(cli):
    write("level.txt", "....\n....\n....\n.T..\n")
    for name, top, own in (("zoom", "zoom = 2", ""), ("size", "", ", size = 96")):
        write("world.toml", f'{top}\ndrop_shadow = 0.3\n{LAWN}T = {{ sprite = "oak"{own} }}')
        assert "warning" not in cli(f"map level.txt -o {name}.png")
    assert np.array_equal(rgba("zoom.png"), rgba("size.png"))


@pytest.mark.usefixtures("cli")
def test_an_entrys_own_zoom_or_size_wins_and_images_and_tiles_stay():
    Image.new("RGB", (5, 9)).save("post.png")
    entries = 'sprite = "rock", zoom = 1', 'sprite = "oak", size = 24', 'image = "post.png"'
    spec, _ = spec_of("zoom = 3", *entries, 'sprite = "ladder", tile = true')
    assert [entry.size for entry in spec.entries] == [(32, 32), (16, 16), (24, 24), (5, 9), (32, 32)]


@pytest.mark.usefixtures("cli")
def test_backdrops_follow_and_the_interface_does_not():
    top = 'backdrop = [{ sprite = "hills" }]\nui = { icons = ["heart"] }\n'
    (own, _), (large, remarks) = spec_of(top), spec_of(f"{top}zoom = 2")
    assert large.backdrops[0].look.source.size[0] == 2 * own.backdrops[0].look.source.size[0]
    assert (large.ui, remarks) == (own.ui, [])


@pytest.mark.usefixtures("cli")
def test_one_warning_names_what_is_stamped():
    write("materials/sprites/shrine.toml", 'kind = "sprite"\nsize = 32\n[[layer]]\nsprite = "crystals"\n')
    entries = 'sprite = "oak"', 'sprite = "tall_grass"', 'sprite = "shrine"', 'sprite = "crystals", zoom = 2'
    (remark,) = spec_of("zoom = 2", *entries)[1]
    assert "not redrawn: tall_grass, shrine;" in remark
    assert not spec_of("", *entries)[1]


@pytest.mark.parametrize(
    ("top", "entry", "status", "said"),
    [
        ("zoom = 0", 'material = "sea"', 1, "0.25 and 8"),
        ("zoom = 2", 'material = "sea"', 0, "there is no sprite, figure or flame"),
        ("", 'sprite = "oak", zoom = 2, size = 48', 0, "its `size` says"),
        ("", 'sprite = "ladder", zoom = 2, tile = true', 1, "a tile fills its cell"),
    ],
)
def test_a_zoom_that_can_do_nothing_is_pointed_out(cli, top, entry, status, said):
    write("world.toml", f"{top}\n{LAWN}T = {{ {entry} }}")
    assert said in cli("atlas --spec world.toml", status=status)
