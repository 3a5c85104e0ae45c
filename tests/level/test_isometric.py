from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pxbake
from tests.atlas.specs import write_spec
from tests.support import cells, read_json, rgba, snapshot, write

TERRAINS = """
variants = 3
dither = "none"
tile = [
  { material = "water", symbol = "~" },
  { material = "sand", over = "water", symbol = "." },
  { material = "grass", over = "sand", edge = "fringe", edge_variants = 2, symbol = "g" },
]
"""
COAST = "~~~...g\n~..~.gg\n~.....g\n~.g.~..\n~...~~~\n"
BLOCKS = """
size = 16
projection = "isometric"
tile = [
  { image = "grey.png", side = "grey.png", symbol = "." },
  { image = "red.png", side = "red.png", symbol = "#" },
  { image = "red.png", name = "step", side = "red.png", side_height = 3, symbol = "s" },
  { image = "tree.png", symbol = "T" },
]
"""
RED, GREEN = (255, 0, 0), (0, 255, 0)


@pytest.fixture
def blocks():
    for name, size, color in (("grey", (16, 16), (99, 99, 99)), ("red", (16, 16), RED), ("tree", (10, 30), GREEN)):
        Image.new("RGB", size, color).save(f"{name}.png")
    return write("world.toml", BLOCKS)


def where(color, level):
    return (rgba(pxbake.bake_map(level, "world.toml"))[..., :3] == color).all(axis=2)


def on_a_floor(*layers):
    return ".....\n" * 5 + "".join(layers)


@pytest.mark.parametrize("size", [2, 4, 6, 10, 16, 30])
def test_diamonds_leave_no_gap_and_do_not_overlap(size):
    write("world.toml", f'size = {size}\nprojection = "isometric"\ntile = [{{ material = "stone", symbol = "#" }}]')
    drawn = rgba(pxbake.bake_map("###\n" * 3, "world.toml"))[..., 3] > 0
    assert np.array_equal(drawn, rgba(pxbake.bake("stone", 3 * size, projection="isometric"))[..., 3] > 0)
    assert drawn.sum() == 9 * (rgba(pxbake.bake("stone", size, projection="isometric"))[..., 3] > 0).sum()


@pytest.mark.parametrize("size", [16, 22])
def test_variants_and_terrains_meet_as_they_do_square(size):
    write("world.toml", f"size = {size}{TERRAINS}")
    square, slanted = (rgba(pxbake.bake_map(COAST, "world.toml", projection=each)) for each in ("square", "isometric"))
    y, x = np.indices(slanted.shape[:2])
    x -= 5 * size
    u, v = (2 * y + x + 1) // 2, (2 * y - x) // 2
    inside = (np.minimum(u, v) >= 0) & (u < 7 * size) & (v < 5 * size)
    assert np.array_equal(slanted[..., 3] > 0, inside)
    assert np.array_equal(slanted[inside], square[v[inside], u[inside]])


@pytest.mark.parametrize(("cell", "shown"), [("\n\n\n   T\n", 300), ("\n T\n", 0)])
@pytest.mark.parametrize("is_typed_first", [True, False])
def test_a_wall_hides_a_tree_behind_it_and_not_one_in_front(blocks, cell, shown, is_typed_first):
    """The tree stands on the floor, or a level up."""
    wall = "--- up\n\n\n  #\n"
    layers = (f"---\n{cell}", wall * 6) if is_typed_first else (wall + f"---\n{cell}", wall * 6)
    assert where(GREEN, on_a_floor(*layers)).sum() == shown


def test_a_nearer_prop_hides_one_on_a_higher_layer(blocks):
    Image.new("RGB", (10, 30), (0, 0, 255)).save("far.png")
    write(blocks, BLOCKS.replace("tile = [", 'tile = [{ image = "far.png", symbol = "F" },'))
    level = on_a_floor("---\n\n\n  T\n", "--- up\n\n #\n", "---\n\n F\n")
    assert (where(GREEN, level).sum(), where((0, 0, 255), level).sum()) == (300, 240)


def test_stacked_blocks_make_one_wall(blocks):
    stacked = where(RED, on_a_floor("--- up\n\n\n ###\n" * 2))
    write(blocks, BLOCKS.replace('symbol = "#"', 'side_height = 16, symbol = "#"'))
    assert np.array_equal(stacked, where(RED, on_a_floor("--- up\n\n\n ###\n")))


def test_blocks_at_one_height_hide_each_other_whatever_their_layers(blocks):
    assert np.array_equal(where(RED, " .\n..\n---\n#\n"), where(RED, "#.\n..\n"))


@pytest.mark.parametrize(("title", "symbol", "rise"), [("up", "#", 8), ("UP steps", "s", 3), ("up 11 high", "s", 11)])
def test_a_layer_goes_up_by_its_tallest_block_or_as_it_says(blocks, title, symbol, rise):
    assert np.argwhere(where(RED, on_a_floor(f"--- {title}\n\n\n  {symbol}\n")))[0, 0] == 32 - rise


def test_only_up_itself_raises_a_layer(cli, blocks):
    write("level.txt", "--- upland\n#\n--- up  the hill\n#\n")
    cli("map level.txt -o l.tmj")
    layers = [(layer["name"], layer["offsety"]) for layer in read_json("l.tmj")["layers"]]
    assert layers == [("upland", 4), ("the hill", -4)]


@pytest.mark.parametrize(
    ("trees", "names"),
    [
        ("\n\n\n\n    T\n", ["hill", "props"]),
        ("\n\n  T\n", ["hill", "props", "hill 2"]),
        ("    T\n", ["hill", "props"]),
    ],
)
def test_tiled_gets_a_layer_split_only_where_a_prop_stands_behind_it(cli, blocks, trees, names):
    write("level.txt", on_a_floor(f"---\n{trees}", "--- up hill\n\n #\n   #\n"))
    cli("map level.txt -o l.tmj")
    assert [layer["name"] for layer in read_json("l.tmj")["layers"]][1:] == names


def test_a_terrain_of_blocks_ends_sheer_against_nothing():
    lawn = {"material": "lawn", "over": "path", "symbol": "g"}
    picture = rgba(pxbake.bake_map("\n g\n", write_spec(lawn, size=16, projection="isometric", side="earth")))
    assert np.array_equal(picture[-24:, 16:48], rgba(pxbake.bake("lawn", 16, projection="isometric", side="earth")))


def test_a_raised_terrain_does_not_blend_into_its_base_on_the_floor():
    def picture(**over):
        entries = {"material": "path", "symbol": "."}, {"material": "lawn", "symbol": "g", **over}
        spec = write_spec(*entries, size=16, projection="isometric", side="earth")
        return rgba(pxbake.bake_map(on_a_floor("--- up\n\n\n  g\n"), spec))

    assert np.array_equal(picture(over="path"), picture())


@pytest.mark.parametrize(("title", "tiles"), [("", 25), ("up", 26)])
def test_a_tile_covers_only_those_at_its_own_height(cli, blocks, title, tiles):
    write(blocks, BLOCKS.replace('symbol = "#"', 'covers = true, symbol = "#"'))
    write("level.txt", on_a_floor(f"--- {title}\n\n\n  #\n"))
    cli("map level.txt -o l.tmj")
    assert sum(np.count_nonzero(layer["data"]) for layer in read_json("l.tmj")["layers"]) == tiles


def test_each_ground_of_a_terrain_has_its_own_side(cli, blocks):
    Image.new("RGB", (16, 16), GREEN).save("green.png")
    terrain = '{ material = "sand", over = "grey", side = "green.png", layout = "corner16" },'
    write(blocks, BLOCKS.replace("tile = [", f"tile = [{terrain}"))
    cli("atlas --spec world.toml -o x.png")
    tiles = cells("x.png")
    assert {tile.shape for tile in tiles.values()} == {(24, 32, 4)}
    # Only the SW corner, which is the diamond's left one, has the sand.
    faces = [tuple(tiles["sand-grey_m4"][y, x, :3]) for x, y in ((2, 13), (14, 19), (28, 14))]
    assert faces == [GREEN, (99, 99, 99), (99, 99, 99)]


def test_a_terrains_collision_is_its_square_one_on_the_diamond(cli):
    for name in ("square", "isometric"):
        cli(f"terrain beach sea --size 16 --edge shore --solid --projection {name} -o {name}.png")
    square, slanted = (read_json(f"{name}.json")["frames"]["beach-sea_m28_0"] for name in ("square", "isometric"))
    assert slanted["polygons"] == [[[16 + x - y, (x + y) / 2] for x, y in polygon] for polygon in square["polygons"]]


def test_a_sample_is_isometric_too(cli):
    cli("terrain grass dirt --size 16 --projection isometric --side stone --sample s.png")
    assert rgba("s.png").shape == (48 * 8 + 8, 48 * 16, 4)


@pytest.mark.parametrize(("first", "then"), [("square", "isometric"), ("isometric", "square")])
def test_the_lock_keeps_the_projection(cli, first, then):
    write("world.toml", f"size = 16{TERRAINS}")
    write("level.txt", COAST)
    cli(f"atlas --spec world.toml --projection {first}")
    before = snapshot()
    assert f"its tiles are {first}" in cli(f"atlas --spec world.toml --projection {then}", status=1)
    assert f"its tiles are {first}" in cli(f"map level.txt -o l.tmx --projection {then}", status=1)
    assert snapshot() == before
    cli(f"map level.txt -o l.png --projection {then}")
    cli(f"atlas --spec world.toml --projection {then} --lock other.lock -o other.png")
    assert Path("world.lock").read_bytes() == before[Path("world.lock")]


def test_a_taller_side_or_a_tile_that_becomes_a_prop_moves_no_tile(cli, blocks):
    cli("atlas --spec world.toml -o x.png --format json,tiled,godot")
    write(
        blocks, BLOCKS.replace("side_height = 3", "side_height = 20").replace('side = "grey.png"', "anchor = [8, 16]")
    )
    cli("atlas --spec world.toml -o x.png --format json,tiled,godot")
    frames = read_json("x.json")["frames"]
    assert {name: (each["frame"]["x"], each["frame"]["h"]) for name, each in frames.items()} == {
        "red": (32, 36),
        "step": (64, 36),
    }
    assert rgba("x.png")[:, :32, 3].any()


@pytest.mark.parametrize(("is_wide", "layers"), [(False, 2), (True, 3)])
def test_tiled_has_a_layer_split_only_where_a_block_hides_a_props_own_pixels(cli, blocks, is_wide, layers):
    tree = Image.new("RGBA", (80, 30), GREEN if is_wide else None)
    tree.paste(GREEN, (38, 0, 42, 30))
    tree.save("tree.png")
    write(blocks, BLOCKS.replace('symbol = "T"', 'symbol = "T", anchor = [40, 10]'))
    write("level.txt", "--- floor\n....\n....\n....\n--- up\n#\n T #\n")
    cli("map level.txt -o level.tmj")
    assert len(read_json("level.tmj")["layers"]) == 1 + layers
