"""Sprites, flames and the user's own images in a set."""

import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pxbake
from pxbake.fire.scene import load_scene
from pxbake.fire.source import FlameSource
from pxbake.read.inputs import Inputs
from pxbake.read.table import Table
from tests.atlas.specs import write_spec
from tests.support import cells, indexed, read_json, rgba, write

STONE = {"material": "stone"}
COLORS = np.array(
    [[0, 0, 0, 0], [200, 40, 30, 255], [20, 180, 60, 255], [1, 2, 3, 255], [250, 250, 240, 255]], np.uint8
)


def drawing(width, height, seed=1, opaque=False):
    return np.random.default_rng(seed).integers(opaque, len(COLORS), (height, width))


def save_indexed(path, indices):
    image = Image.fromarray(indices.astype(np.uint8))
    image.putpalette(COLORS[:, :3].tobytes())
    image.save(path, transparency=0)


def save_rgba(path, indices):
    Image.fromarray(COLORS[indices]).save(path)


def save_16_bit(path, indices):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b"".join(b"\0" + row.repeat(2).tobytes() for row in COLORS[indices].reshape(len(indices), -1))
    header = struct.pack(">IIBBBBB", *indices.shape[::-1], 16, 6, 0, 0, 0)
    write(
        path, b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    )


@pytest.mark.parametrize("save", [save_indexed, save_rgba, save_16_bit])
def test_an_image_comes_through_pixel_for_pixel(cli, save):
    tile, prop, strip = drawing(8, 8), drawing(13, 21), drawing(30, 7)
    for name, indices in (("tile", tile), ("prop", prop), ("strip", strip)):
        save(f"{name}.png", indices)
    entries = {"image": "tile.png"}, {"image": "prop.png"}, {"image": "strip.png", "frames": 3, "fps": 5, "loop": False}
    cli("atlas --spec", write_spec(STONE, *entries))
    props = cells("atlas_props.png")
    assert np.array_equal(cells("atlas.png")["tile"], COLORS[tile])
    assert np.array_equal(props["prop"], COLORS[prop])
    assert np.array_equal(np.hstack([props[f"strip_{frame}"] for frame in range(3)]), COLORS[strip])
    meta = read_json("atlas_props.json")["meta"]
    assert (meta["fps"], meta["loop"]) == ({"strip": 5}, {"strip": False})


def test_partial_alpha_is_kept(cli):
    Image.new("RGBA", (8, 8), (9, 9, 9, 128)).save("glass.png")
    cli("atlas --spec", write_spec({"image": "glass.png"}))
    assert (cells("atlas.png")["glass"] == (9, 9, 9, 128)).all()


def test_an_images_colours_stay_if_the_palette_has_them_and_else_go_to_the_nearest(cli):
    save_rgba("a.png", np.arange(64).reshape(8, 8) % 4 + 1)
    write("p.hex", "c8281e\nc8281f\n10a030\n000000\nffffff\n")
    cli("atlas --spec", write_spec({"image": "a.png"}, palette="p.hex"))
    assert indexed("atlas.png")[0][0, :4].tolist() == [0, 2, 3, 4]


def test_two_drawn_tiles_give_47(cli):
    top, base = drawing(16, 16, 1, opaque=True), drawing(16, 16, 2, opaque=True)
    save_rgba("top.png", top)
    save_rgba("base.png", base)
    for flags in ("--layout blob47", "--edge fringe"):
        cli(f"terrain top.png base.png {flags}")
        sheet = cells("top-base.png")
        assert len(sheet) == 48
        assert np.array_equal([sheet["top-base_m255"], sheet["top-base_base"]], COLORS[np.stack([top, base])])


def test_a_drawn_tile_can_be_a_trim(cli):
    Image.new("RGB", (16, 16), "#f0f").save("pink.png")
    cap = {"material": "earth", "over": "transparent", "edge": "cap", "trim": "turf"}
    cli("atlas --spec", write_spec({"image": "pink.png", "name": "turf"}, cap, size=16))
    assert cells("atlas.png")["earth-transparent_m124"][1, 8].tolist() == [255, 0, 255, 255]


def test_changing_an_image_rebuilds_and_moves_no_other_tile(cli):
    def corners():
        return {
            name: entry["frame"]
            for file in Path().glob("atlas*.json")
            for name, entry in read_json(file)["frames"].items()
        }

    spec = write_spec({"image": "a.png"}, STONE, {"sprite": "rock"})
    places = []
    for size in ((8, 8), (20, 30), (50, 9), (8, 8)):
        save_rgba("a.png", drawing(*size))
        cli(f"atlas --spec {spec} --depfile a.d")
        places.append([corners()[name] for name in ("stone", "rock")])
    assert places == places[:1] * 4
    assert "a.png:" in Path("a.d").read_text()


def test_props_are_what_their_own_commands_bake_under_one_palette(cli):
    entries = {"sprite": "oak", "variants": 2, "seed": 5}, {"sprite": "explosion"}, {"fire": "torch", "frames": 4}
    cli("atlas --spec", write_spec(STONE, *entries, variants=3, padding=1, scale=2, seed=2))
    props = cells("atlas_props.png")
    assert np.array_equal(props["oak_v1"], rgba(pxbake.bake("oak", seed=5, variant=1, scale=2)))
    assert np.array_equal(props["explosion_3"], rgba(pxbake.bake("explosion", seed=2, frame=3, scale=2)))
    cli("fire torch --frames 4 --seed 2 --scale 2 -o torch.png")
    assert np.array_equal(props["torch_2"], cells("torch.png")["torch_2"])
    assert {name.partition("_")[0] for name in props if "_v" in name} == {"oak"}
    assert indexed("atlas.png")[1:] == indexed("atlas_props.png")[1:]


def test_a_flame_keeps_its_palette_entries(cli):
    write("p.hex", "000000\nb82c34\nf07830\nf8e070\nffffff\n")
    cli("atlas --spec", write_spec({"fire": "torch"}, palette="p.hex"))
    cli("fire torch --palette p.hex -o torch.png")
    assert np.array_equal(cells("atlas.png")["torch_5"], cells("torch.png")["torch_5"])


def test_anchors_and_collisions(cli):
    write("post.toml", f'kind = "sprite"\nsize = [10, 20]\nanchor = [4, 18]\n{_POST}')
    post = {"sprite": "post.toml"}
    entries = {**post, "solid": True}, {**post, "name": "shaped", "solid": "shape", "anchor": [0, 5]}
    cli("atlas --spec", write_spec(*entries, scale=2))
    frames = read_json("atlas.json")["frames"]
    assert (frames["post"]["anchor"], frames["shaped"]["anchor"]) == ({"x": 0.4, "y": 0.9}, {"x": 0, "y": 0.25})
    assert frames["post"]["polygons"] == [[[4, 30], [16, 30], [16, 36], [4, 36]]]
    assert frames["shaped"]["polygons"] == [[[4, 2], [16, 2], [16, 36], [4, 36]]]


_POST = """ramp = ["#000", "#fff"]
[recipe]
tone = 1
alpha = "box((2, 1), (6, 17)).mask"
solid = "box((2, 15), (6, 3)).mask"
"""


def test_a_sprite_that_is_a_tile_is_redrawn_at_the_cells_size(cli):
    cli("atlas --spec", write_spec({"sprite": "ladder", "tile": True}, size=32))
    assert np.array_equal(cells("atlas.png")["ladder"], rgba(pxbake.bake("ladder", 32)))


def test_the_exports_of_props_that_are_gone_do_not_stay(cli):
    cli("atlas --format json,tiled,godot --spec", write_spec(STONE, {"sprite": "coin"}))
    cli("atlas --repack --spec", write_spec(STONE))
    left = {path.as_posix() for path in Path().rglob("*") if path.is_file()}
    assert left == {"w.toml", "w.lock", "atlas.png", "atlas.json", "atlas.tsx", "atlas.tres", "atlas_props.png"}


def test_exports_and_maps_of_an_earlier_run_are_kept_up_to_date(cli):
    cli("atlas stone --format tiled --maps normal --green-down")
    assert "atlas.tsx" in cli("atlas stone brick --check", status=1)
    cli("atlas stone brick")
    cli("atlas stone brick --format tiled --maps normal --green-down --check")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("atlas cobbles --emboss 2", "--emboss changes nothing"),
        ("atlas stone --ragged 3", "--ragged changes nothing"),
        ("terrain lawn path --edge fringe --rim 2", "--rim changes nothing"),
        ("atlas stone --fps 3", "--fps changes nothing"),
        ("atlas stone --layout blob47", "--layout changes nothing"),
        ("atlas stone --green-down", "--green-down changes nothing"),
        ("atlas stone --was stone=rock", "--was changes nothing"),
    ],
)
def test_what_has_no_effect_is_said(cli, line, said):
    assert f"warning: {said}" in cli(line)


@pytest.mark.parametrize("line", ["atlas cobbles stone --emboss 2", "terrain cobbles --light right --rim 2"])
def test_what_reaches_one_entry_is_no_warning(cli, line):
    assert "warning" not in cli(line)


def flat(path, color):
    write(path, f'ramp = ["{color}", "{color}"]\n[recipe]\ntone = "0"\n')


def test_a_knob_is_not_taken_for_the_key_of_its_name(cli):
    write("dot.toml", 'kind = "sprite"\nramp = ["#000", "#fff"]\n[recipe]\nsize = 3\ntone = "canvas().x < size"\n')
    dot = {"sprite": "dot.toml"}
    write_spec(dot | {"name": "redrawn", "size": 8}, dot | {"name": "turned", "set": {"size": 8}})
    cli("atlas --spec w.toml")
    assert {name: pixels.shape[:2] for name, pixels in cells("atlas.png").items()} == {
        "redrawn": (8, 8),
        "turned": (16, 16),
    }


def test_a_path_in_a_flag_is_not_that_in_the_spec(cli):
    flat("art/a.toml", "#f00")
    flat("a.toml", "#00f")
    write_spec({"material": "a.toml", "name": "block"}, path="art/w.toml", projection="isometric")
    cli("atlas --spec art/w.toml --side a.toml")
    assert (cells("atlas.png")["block"] == (0, 0, 255, 255)).all(axis=2).any()


def test_a_folder_of_materials_may_be_written_with_backslashes(cli):
    flat("art/own/red.toml", "#f00")
    write_spec({"material": "red"}, materials="art\\own")
    cli("atlas --spec w.toml")
    assert (cells("atlas.png")["red"] == (255, 0, 0, 255)).all()


def test_a_flame_is_one_source_however_it_is_written():
    def flame(**keys):
        return FlameSource(load_scene("torch", Inputs(), Table.of(keys)))

    assert len({flame(size=16), flame(size="16x16"), flame(size=16, set={"cooling": 0.3})}) == 2
