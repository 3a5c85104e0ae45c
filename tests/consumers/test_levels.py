"""Tiled, Godot and Phaser draw what `pxbake map` draws."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageColor

from tests.consumers import godot, tiled, web
from tests.consumers.levels import KITS, LEVELS, ODD_FILE, bake_level
from tests.consumers.likeness import assert_same
from tests.consumers.worlds import ODD_NAME
from tests.support import animation, cells, read_json, rgba, write

NAMES = [*KITS, *LEVELS]
SCROLL, VIEW = 72, (96, 64)
# The props' animations have 5 frames a second.
LATER, FRAME_THEN = 1.5, 7


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return tmp_path_factory.mktemp("levels")


@pytest.fixture(scope="module")
def maps(cli, copy_built_kit, project):
    kits = {kit: copy_built_kit(kit, project / kit) / "assets/level" for kit in KITS}
    return kits | {name: bake_level(cli, name, project / name) for name in LEVELS}


@pytest.fixture(scope="module")
def props_later(cli, project, maps):
    cli("map", str(project / "props_padded/level.txt"), f"-o{project}/.later.webp")
    return animation(project / ".later.webp")[0][FRAME_THEN]


@pytest.fixture(scope="module")
def in_godot(project, maps):
    def view(name, **more):
        return {"scene": f"{maps[name].relative_to(project)}.tscn", "size": size_of(ours(maps[name])), **more}

    views = {name: view(name) for name in NAMES}
    views["scrolled"] = view("backdrops", size=VIEW, top_left=[SCROLL, 0])
    views["later"] = view("props_padded", seconds_later=LATER)
    return dict(zip(views, godot.draw(list(views.values()), project), strict=True))


def ours(base):
    return rgba(f"{base}.png")


def size_of(pixels):
    return pixels.shape[1::-1]


def in_tiled(base, *flags):
    """tmxrasterizer leaves out the background, and makes room for the layers' offsets."""
    data, (width, height) = read_json(f"{base}.tmj"), size_of(ours(base))
    left, top = (-min(0, *(layer.get(key, 0) for layer in data["layers"])) for key in ("offsetx", "offsety"))
    drawn = tiled.draw(f"{base}.tmx", *flags)[top : top + height, left : left + width]
    return np.where(drawn[..., 3:], drawn, ImageColor.getcolor(data.get("backgroundcolor", "#0000"), "RGBA"))


@pytest.mark.parametrize("name", NAMES)
def test_tiled_draws_our_picture(project, maps, name):
    assert_same(in_tiled(maps[name]), ours(maps[name]), project / name)


@pytest.mark.parametrize("name", NAMES)
def test_tiled_draws_the_tmj_as_the_tmx(maps, name):
    """Backdrops aside: up to 1.9.0, Tiled doesn't read from JSON that they repeat."""
    layers = read_json(f"{maps[name]}.tmj")["layers"]
    hidden = [f"--hide-layer={layer['name']}" for layer in layers if layer["type"] == "imagelayer"]
    assert_same(*(tiled.draw(f"{maps[name]}{ending}", *hidden) for ending in (".tmj", ".tmx")))


@pytest.mark.parametrize("name", NAMES)
def test_godot_draws_our_picture(project, maps, in_godot, name):
    assert_same(in_godot[name], ours(maps[name]), project / name)


@pytest.mark.parametrize("name", NAMES)
def test_phaser_draws_our_picture(project, maps, phaser, name):
    assert_same(web.draw(phaser, f"{maps[name]}.tmj", size_of(ours(maps[name]))), ours(maps[name]), project / name)


def test_phaser_draws_props_that_were_flipped_in_tiled(maps, phaser):
    data = read_json(f"{maps['props']}.tmj")
    for each in data["layers"][-1]["objects"]:
        each["gid"] += 2**31
    file = write(f"{maps['props']}_flipped.tmj", json.dumps(data))
    assert_same(web.draw(phaser, file, size_of(ours(maps["props"]))), tiled.draw(file))


def test_props_play_in_tiled_and_godot(maps, props_later, in_godot):
    assert not np.array_equal(props_later, ours(maps["props_padded"]))
    assert_same(in_tiled(maps["props_padded"], f"--advance-animations={LATER * 1000:.0f}"), props_later)
    assert_same(in_godot["later"], props_later)


def test_backdrops_scroll_as_parallax_in_godot_and_phaser(project, maps, in_godot, phaser):
    expected = Image.new("RGBA", VIEW, "#9edcf2")
    for stem, parallax, top in (("far", 0.25, 3), ("near", 0.5, VIEW[1] - 21)):
        pixels = rgba(project / f"backdrops/{stem}.png")
        columns = (np.arange(VIEW[0]) + int(SCROLL * parallax)) % pixels.shape[1]
        expected.alpha_composite(Image.fromarray(pixels[:, columns]), (0, top))
    tiles = tiled.draw(f"{maps['backdrops']}.tmx", "--show-layer=layer 1")
    expected.alpha_composite(Image.fromarray(tiles[: VIEW[1], SCROLL : SCROLL + VIEW[0]]))
    assert_same(in_godot["scrolled"], rgba(expected))
    assert_same(web.draw(phaser, f"{maps['backdrops']}.tmj", VIEW, (SCROLL, 0)), rgba(expected))


@pytest.mark.parametrize("ending", [".tmx", ".tmj"])
def test_tiled_reads_the_backdrops_and_the_background(maps, ending):
    seen = tiled.read(f"{maps['backdrops']}{ending}")
    backdrops = [(layer["name"], layer["offsety"], layer["parallaxx"]) for layer in seen["layers"][:2]]
    assert (seen["backgroundcolor"], backdrops) == ("#9edcf2", [("far", 3, 0.25), ("near", 43, 0.5)])


@pytest.mark.parametrize("ending", [".tmx", ".tmj"])
def test_tiled_reads_odd_names_as_they_are(maps, ending):
    seen = tiled.read(f"{maps['odd_names']}{ending}")
    assert seen["layers"][1]["name"] == f"{ODD_NAME} [x] $a/b:c"
    assert seen["layers"][2]["objects"][0]["name"] == f'"data": null{ODD_NAME}'
    assert [each["name"] for each in seen["tilesets"]] == [ODD_FILE, f"{ODD_FILE}_props"]
    assert seen["tilesets"][0]["wangsets"][0]["colors"][0]["name"] == ODD_NAME


def test_the_props_are_a_sound_collection_in_tiled(maps):
    folder = maps["props_scaled"].parent
    seen = tiled.read(folder / "world_props.tsx")
    by_id = {tile["id"]: tile for tile in seen["tiles"]}
    assert (seen["columns"], seen["tilecount"]) == (0, len(by_id))
    assert len(by_id) == 2 + 3 + 8 + 2
    frames = {}
    for tile in (tile for tile in by_id.values() if "type" in tile):
        shown = [by_id[frame["tileid"]] for frame in tile.get("animation", [])]
        frames |= {f"{tile['type']}_{number}": each for number, each in enumerate(shown)} or {tile["type"]: tile}
    cut = cells(folder / "world_props.png")
    assert frames.keys() == cut.keys()
    for name, tile in frames.items():
        assert_same(rgba(folder / tile["image"]), cut[name])
        assert (tile["imagewidth"], tile["imageheight"]) == size_of(cut[name])


@pytest.mark.parametrize("name", [*KITS, "corner16", "blob47"])
def test_tileds_wang_ids_agree_at_every_joint(maps, name):
    """A kit also has places that no wang id tells: where three grounds meet, or two that no terrain joins."""
    seen = tiled.read(f"{maps[name]}.tmx")
    joints = 0
    for wang_set in seen["tilesets"][0]["wangsets"]:
        wang_ids = np.zeros((seen["tilesets"][0]["tilecount"] + 1, 8), int)
        for tile in wang_set["wangtiles"]:
            wang_ids[tile["tileid"] + 1] = tile["wangid"]
        # No brush picks a slope, whose id is only that of the nearest tile.
        wang_ids[[tile["id"] + 1 for tile in seen["tilesets"][0]["tiles"] if tile.get("probability") == 0]] = 0
        terrains = [set(wang_id) - {0} for wang_id in wang_ids]
        is_buried = False
        for layer in (layer for layer in seen["layers"][::-1] if "data" in layer):
            ids = wang_ids[np.reshape(layer["data"], (layer["height"], layer["width"]))]
            # In a stack, a ground may end anywhere beneath a higher one.
            ids, is_buried = np.where(is_buried, 0, ids), is_buried | ids.any(axis=2, keepdims=True)
            across, down = (ids[:, :-1], ids[:, 1:], [1, 2, 3], [7, 6, 5]), (ids[:-1], ids[1:], [3, 4, 5], [1, 0, 7])
            for one, other, own, facing in (across, down):
                both = (one[..., own] > 0) & (other[..., facing] > 0)
                joints += both.sum()
                for y, x, _ in np.argwhere(both & (one[..., own] != other[..., facing])):
                    assert name in KITS, (x, y)
                    assert {*one[y, x], *other[y, x]} - {0} not in terrains, (layer["name"], x, y)
    assert joints > 100


@pytest.mark.parametrize(("ending", "kind"), [(".tmx", "tmx"), (".tmj", "json")])
def test_a_map_that_tiled_has_saved_is_not_replaced(cli, ending, kind):
    file = Path(f"{bake_level(cli, 'backdrops', '.')}{ending}")
    tiled.run("tiled", "--export-map", kind, file, file)
    saved = file.read_bytes()
    assert f"{file} is not pxbake's" in cli(f"map level.txt -o {file}", status=1)
    assert file.read_bytes() == saved
    cli(f"map level.txt -o {file} --force")
    assert file.read_bytes() != saved
