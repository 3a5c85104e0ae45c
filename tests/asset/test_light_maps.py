import numpy as np
from PIL import Image

import pxbake
from tests.support import GREYS, cells, rgba, write

BUMP = f'{GREYS}[recipe]\nb = "bricks(count=1, stagger=0)"\nvalue = "b.x == 0 and b.y == 0"\nglow = "value / 2"'


def test_normals_wrap_with_red_to_the_right_and_green_up(cli):
    cli("tile", write("m.toml", BUMP), "--size=8", "--maps=normal")
    normal = rgba("m_normal.png")[..., :3].astype(int)
    assert normal[0, 1, 0] > 128 > normal[0, -1, 0]
    assert normal[-1, 0, 1] > 128 > normal[1, 0, 1]
    assert normal[4, 4].tolist() == [128, 128, 255]
    assert np.allclose(np.linalg.norm(normal - 128, axis=2), 127, atol=1)
    cli("tile m.toml --size 8 --maps normal --green-down")
    assert np.array_equal(rgba("m_normal.png")[..., 1], 256 - normal[..., 1])


def test_height_and_glow_are_8_bit_greys(cli):
    cli("tile", write("m.toml", BUMP), "--size=2", "--maps=height,glow")
    for name, top in (("m_height.png", 255), ("m_glow.png", 128)):
        with Image.open(name) as image:
            assert (image.mode, np.asarray(image).tolist()) == ("L", [[top, 0], [0, 0]])


def test_maps_leave_the_colours_alone(cli):
    cli("tile ore --variant 2 --maps normal,height,glow")
    assert np.array_equal(rgba("ore.png"), rgba(pxbake.bake("ore", variant=2)))


def test_an_atlas_and_a_terrain_have_their_maps_in_the_sheets_layout(cli):
    cli("tile stone lava --maps normal,height,glow")
    cli("terrain stone lava --maps normal,height,glow --extrude 1 --padding 2 -o t.png")
    for suffix in ("_normal", "_height", "_glow"):
        sheet = cells("t.png", suffix)
        stone, lava = rgba(f"stone{suffix}.png"), rgba(f"lava{suffix}.png")
        assert np.array_equal(sheet["stone-lava_m15"], stone)
        assert np.array_equal(sheet["stone-lava_m0"], lava)
        assert np.array_equal(sheet["stone-lava_m9"][:8], stone[:8])
        assert np.array_equal(sheet["stone-lava_m9"][-8:], lava[-8:])


def test_a_sprite_sheets_spare_cells_are_level(cli):
    cli("tile water --frames 3 --columns 2 --maps normal")
    assert rgba("water_normal.png")[-1, -1].tolist() == [128, 128, 255, 255]
