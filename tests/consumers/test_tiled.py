"""Tiled itself reads the tileset. It exits 0 on nearly anything, so these compare pixels and count tiles."""

import random
import re
from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest

from docs.make import examples
from pxbake.color.rgb import FIRM
from tests.consumers import tiled, web
from tests.consumers.solids import SOLIDS, SPRITES, first_frames
from tests.consumers.worlds import ODD_NAME, bake_world
from tests.support import ROOT, cells, inside, rgba, stray, write

FIVE = "atlas stone grass dirt sand snow --size 16 --columns 4 --pot --format json,tiled"
RELEASED_LOCK = (
    "version = 1\ncolumns = 4\ntiled_columns = 6\ncells = {stone = 0, grass = 1, dirt = 2, sand = 3, snow = 4}"
)
NORTH = 1
BULKY = ("oak", "pine", "house", "tower", "well", "boulder", "ladder", "barrel")


def as_tiled_sees_it(file="atlas.tsx"):
    seen = tiled.read(file)
    return seen, {tile["type"]: tile for tile in seen["tiles"] if "type" in tile}


def render(rows, *flags):
    numbers = ",".join(str(tile["id"] + 1) for row in rows for tile in row)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    write(
        "map.tmx",
        f'<map version="1.8" orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        f'<tileset firstgid="1" source="atlas.tsx"/><layer {size}><data encoding="csv">{numbers}</data></layer></map>',
    )
    return tiled.draw("map.tmx", *flags)


def as_we_paint_it(rows, frame=0):
    sheet = cells("atlas.png")

    def picture(tile):
        return sheet[f"{tile['type']}_{frame}" if "animation" in tile else tile["type"]]

    return np.vstack([np.hstack([picture(tile) for tile in row]) for row in rows])


@pytest.mark.parametrize("flags", ["", "--extrude 1", "--padding 3", "--pot", "--extrude 2 --padding 1 --pot"])
def test_tiled_renders_every_tile_pixel_for_pixel(cli, flags):
    bake_world(cli, f"--layout corner16 {flags}")
    _, tiles = as_tiled_sees_it()
    assert len(tiles) == 1 + 2 + 1 + 16 + 18 + 16 + 1
    rows = [list(tiles.values())]
    assert np.array_equal(render(rows), as_we_paint_it(rows))


def test_tiled_reads_properties_collisions_and_probabilities(cli):
    bake_world(cli)
    _, tiles = as_tiled_sees_it()
    stone = tiles[ODD_NAME]
    properties = {each["name"]: each["value"] for each in stone["properties"]}
    assert properties == {"sound": ODD_NAME, "slip": 0.5, "damage": 2, "hot": False, "solid": True}
    assert [[box[key] for key in ("x", "y", "width", "height")] for box in stone["objectgroup"]["objects"]] == [
        [0, 0, 16, 16]
    ]
    assert (tiles["water_v1"]["probability"], tiles["grass-dirt_m0"]["probability"]) == (0.5, 0)


@pytest.mark.parametrize(("layout", "count"), [("corner16", 16), ("blob47", 48)])
def test_tiled_keeps_every_wang_tile_and_renders_a_random_map_of_them(cli, layout, count):
    bake_world(cli, f"--layout {layout} --frames 4 --fps 8")
    seen, tiles = as_tiled_sees_it()
    (wang_set,) = seen["wangsets"]
    assert [color["name"] for color in wang_set["colors"]] == ["water", "dirt", "grass", "snow", "transparent"]
    assert len(wang_set["wangtiles"]) == 3 * count + 2 + 2

    by_id = {tile["id"]: tile for tile in tiles.values()}
    dice = random.Random(1)
    rows = [[by_id[dice.choice(wang_set["wangtiles"])["tileid"]] for _ in range(12)] for _ in range(12)]
    for frame in range(4):
        assert np.array_equal(render(rows, "--advance-animations", str(125 * frame + 1)), as_we_paint_it(rows, frame))


def test_a_tileset_that_tiled_has_saved_is_not_replaced(cli):
    bake_world(cli)
    tiled.run("tiled", "--export-tileset", "tsx", "atlas.tsx", "atlas.tsx")
    assert "atlas.tsx is not pxbake's" in cli("atlas --spec world.toml", status=1)
    cli("atlas --spec world.toml --force")


@pytest.mark.parametrize("count", [254, 256, 300])
def test_hundreds_of_grounds_load_with_their_wang_sets(cli, count):
    entries = [f'{{ material = "stone", name = "s{seed}", seed = {seed}, variants = 2 }}' for seed in range(count)]
    entries.append(f'{{ material = "grass", over = "s{count - 1}" }}')
    cli("atlas --size 8 --format tiled --spec", write("w.toml", f"tile = [{', '.join(entries)}]"))
    seen, tiles = as_tiled_sees_it()
    colors = [color["name"] for wang_set in seen["wangsets"] for color in wang_set["colors"]]
    assert sorted(colors) == sorted(["grass", *(f"s{seed}" for seed in range(count))])
    painted = [tile["tileid"] for wang_set in seen["wangsets"] for tile in wang_set["wangtiles"]]
    assert sorted(painted) == sorted(tile["id"] for tile in tiles.values())


def test_tiled_and_phaser_count_the_same_columns_with_any_gaps(cli, phaser):
    """Both draw the last tile, which is in the second row, of each of these sheets."""
    gaps, tile_sets, last_tiles, first = list(product((0, 1, 2, 3, 5), (0, 1, 2, 4, 7))), "", [], 1
    for extrude, padding in gaps:
        name = f"gaps_{extrude}_{padding}"
        cli(f"{FIVE} --extrude {extrude} --padding {padding} -o {name}.png")
        tile_sets += f'<tileset firstgid="{first}" source="{name}.tsx"/>'
        last_tiles.append(first + int(ElementTree.parse(f"{name}.tsx").find("tile[@type='snow']").get("id")))
        first += 1000
    size = f'width="{len(gaps)}" height="1"'
    write(
        "map.tmx",
        f'<map version="1.8" orientation="orthogonal" {size} tilewidth="16" tileheight="16">{tile_sets}'
        f'<layer name="a" {size}><data encoding="csv">{",".join(map(str, last_tiles))}</data></layer></map>',
    )
    tiled.run("tiled", "--embed-tilesets", "--export-map", "json", "map.tmx", "map.tmj")
    snow = np.hstack([cells("gaps_0_0.png")["snow"]] * len(gaps))
    assert np.array_equal(tiled.draw("map.tmx"), snow)
    assert np.array_equal(web.draw(phaser, "map.tmj", snow.shape[1::-1]), snow)


def test_a_sheet_that_was_locked_with_two_counts_is_refused_and_the_hint_keeps_its_ids(cli, phaser):
    """Release 0.1.0 wrote this lock, with 6 columns for Tiled where Phaser counts 5."""
    write("old.lock", RELEASED_LOCK)
    error = cli(f"{FIVE} --lock old.lock --extrude 2 --padding 2", status=1)
    assert "Tiled counts 6 columns and Phaser 5" in error
    cli(f"{FIVE} --lock old.lock", *re.search(r"--extrude \d+ --padding \d+", error)[0].split())
    rows = [[{"id": 6, "type": "snow"}]]
    assert np.array_equal(render(rows), as_we_paint_it(rows))
    tiled.run("tiled", "--embed-tilesets", "--export-map", "json", "map.tmx", "map.tmj")
    assert np.array_equal(web.draw(phaser, "map.tmj", (16, 16)), as_we_paint_it(rows))

    assert "remove tiled_columns from the lock" in error
    write("old.lock", RELEASED_LOCK.replace("tiled_columns = 6", ""))
    cli(f"{FIVE} --lock old.lock --extrude 2 --padding 2")


@pytest.mark.parametrize("change", ["--extrude 2 --padding 2", "--padding 9", "--size 20"])
def test_no_change_of_a_locked_sheet_renumbers_it_in_silence(cli, change):
    cli(f"{FIVE} --lock a.lock --extrude 1")
    assert "renumber" in cli(f"{FIVE} --lock a.lock --extrude 1 {change}", status=1)


def test_the_manuals_map_is_drawn_as_its_picture(cli):
    list(examples.follow(ROOT / "docs/tiled.md"))
    cli("map level.txt")
    assert np.array_equal(tiled.draw("level.tmx"), rgba("level.png"))


def polygon_of(shape):
    x, y, width, height = (shape[key] for key in ("x", "y", "width", "height"))
    corners = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
    return [[x + point["x"], y + point["y"]] for point in shape.get("polygon", [])] or corners


@pytest.mark.parametrize("scale", [1, 3])
def test_tiled_has_the_polygons_of_the_json_and_they_follow_the_art(cli, scale):
    cli(f"atlas --format json,tiled --scale {scale} --spec", write("solids.toml", SOLIDS))
    for sheet in ("atlas", "atlas_props"):
        (_, tiles), pictures = as_tiled_sees_it(f"{sheet}.tsx"), cells(f"{sheet}.png")
        for name, frame in first_frames(f"{sheet}.json").items():
            polygons = [polygon_of(shape) for shape in tiles[name].get("objectgroup", {}).get("objects", [])]
            assert polygons == frame.get("polygons", polygons), name
            assert bool(polygons) == ("solid" in frame), name
            assert all(len(polygon) <= 16 for polygon in polygons), name
            picture = pictures.get(name, pictures.get(f"{name}_0"))[::scale, ::scale]
            covered = inside([np.divide(polygon, scale) for polygon in polygons], picture.shape[:2])
            assert_follows_the_art(name, covered, picture)


def assert_follows_the_art(name, covered, picture):
    drawn, (entry, _, part) = picture[..., 3] >= FIRM, name.partition("_")
    if name in SPRITES:
        # A dozen points can't go round each leaf of a wispy plant.
        least = 0.8 if name in BULKY else 0.5
        assert (covered & drawn).sum() >= least * (covered | drawn).sum() or stray(covered, drawn) <= 1, name
    elif entry in ("earth-transparent", "lawn-transparent", "snow-transparent") or (entry == "ledge" and covered.any()):
        assert stray(covered, drawn) <= 1, name
    elif entry == "beach-sea":
        blueness = picture[..., 2].astype(int) - picture[..., 0]
        is_foam = abs(blueness) < 40
        assert stray(covered, np.where(is_foam, covered, blueness > 0)) <= 1, name
    elif entry == "ledge":
        assert part.endswith(("under", "base")) or int(part[1:]) & NORTH, name
    elif entry in ("boards-transparent", "plank", "trunk", "box") and drawn.any():
        assert (covered & drawn).sum() > 0.6 * covered.sum(), name
